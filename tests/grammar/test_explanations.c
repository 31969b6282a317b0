// docs/errors.md explains exactly the codes that are used, and its examples do what it says.
#include "tests/support/testing.h"

#include "toolkit/authoring/explain/explanations.h"
#include "toolkit/files/files.h"

#include <ctype.h>

// These come of files, folders or printed data, so no source alone can show them.
static const char NOT_FROM_SOURCES[] = " unreadable encoding too-large bad-art printed-stat "
                                       "printed-text stale-waiver not-printed ";

// The functions that raise a diagnostic, and which of their arguments is its code.
static const struct {
    const char *call;
    int code_argument;
} RAISERS[] = {
    {"report(", 2}, {"caution(", 2}, {"diagnose(", 2}, {"warn(", 2}, {"add_diagnostic(", 4}};

static bool has_word(const char *list, const char *word) {
    for (const char *at = list; (at = strstr(at, word)); at++)
        if (at[-1] == ' ' && at[strlen(word)] == ' ')
            return true;
    return false;
}

static Build build_example(const Explanation *entry, const char *fence, Text *source) {
    const char *start = strstr(entry->body.bytes, fence);
    if (!start)
        fail_msg("%s has no example that starts with %s", entry->code.bytes, fence);
    start = start ? start + strlen(fence) : "";
    text_add_bytes(source, start, strcspn(start, "`"));
    bool involves_other_cards = strstr(source->bytes, "test ") || strstr(source->bytes, "code:");
    return (involves_other_cards ? build_with : build_on_prelude)("example.card", source->bytes,
                                                                  source->length);
}

static void assert_example_gives(const Explanation *entry, const char *fence, int count) {
    Text source = {0};
    Text messages = {0};
    Build build = build_example(entry, fence, &source);
    const Diagnostics *found = &build.compilation->diagnostics;
    diagnostics_describe(found, false, &messages);
    if (found->count != count || (count && !same_text(found->items[0].code, entry->code.bytes)))
        fail_msg("an example of %s gave:\n%s", entry->code.bytes, text_string(&messages));
    build_destroy(&build);
    text_destroy(&messages);
    text_destroy(&source);
}

TEST(each_wrong_example_gives_its_code_alone_and_each_mended_one_nothing) {
    Explanations explanations = explanations_create();
    for (int i = 0; i < explanations.count; i++) {
        const Explanation *entry = &explanations.items[i];
        assert_ptr_equal(explanations_find(&explanations, entry->code.bytes), entry);
        assert_contains(entry->body.bytes, "Wrong:\n\n```");
        assert_contains(entry->body.bytes, "Mended:\n\n```");
        if (has_word(NOT_FROM_SOURCES, entry->code.bytes))
            continue;
        assert_example_gives(entry, "```wrong\n", 1);
        assert_example_gives(entry, "```card\n", 0);
    }
    explanations_destroy(&explanations);
}

// Adds the literals in one argument of a call, each followed by a space.
static void add_literals(const char *at, int wanted, Text *out) {
    for (int depth = 0, argument = 0; *at && depth >= 0 && argument <= wanted; at++) {
        depth += (*at == '(') - (*at == ')');
        argument += *at == ',' && depth == 0;
        if (*at != '"')
            continue;
        int length = (int)strcspn(at + 1, "\"");
        if (argument == wanted && depth == 0)
            text_format(out, "%.*s ", length, at + 1);
        at += length + (at[length + 1] != '\0');
    }
}

static void add_codes_used(const Source *file, Text *codes) {
    for (int i = 0; i < COUNT_OF(RAISERS); i++)
        for (const char *at = file->text; (at = strstr(at, RAISERS[i].call)); at++)
            if (at > file->text && at[-1] != '_' && !isalpha((unsigned char)at[-1]))
                add_literals(at + strlen(RAISERS[i].call), RAISERS[i].code_argument, codes);
}

static Text codes_used(void) {
    static const char *const PLACES[][2] = {{SOURCE_DIR "/grammar", ".c"},
                                            {SOURCE_DIR "/grammar", ".l"},
                                            {SOURCE_DIR "/grammar", ".y"},
                                            {SOURCE_DIR "/toolkit", ".c"},
                                            {SOURCE_DIR "/apps", ".c"}};
    Sources files = {0};
    Text codes = {0};
    text_add(&codes, " ");
    for (int i = 0; i < COUNT_OF(PLACES); i++)
        assert_true(
            sources_gather(&files, PLACES[i][0], PLACES[i][1], MAX_SOURCE_BYTES, &(Text){0}));
    for (int i = 0; i < files.count; i++)
        add_codes_used(&files.items[i], &codes);
    sources_destroy(&files);
    return codes;
}

TEST(the_codes_that_are_used_are_those_that_are_explained) {
    Explanations explanations = explanations_create();
    Text codes = codes_used();
    for (int i = 0; i < explanations.count; i++)
        if (!has_word(codes.bytes, explanations.items[i].code.bytes))
            fail_msg("%s is explained, and never used", explanations.items[i].code.bytes);
    for (char *rest, *code = strtok_r(codes.bytes, " ", &rest); code;
         code = strtok_r(NULL, " ", &rest))
        if (!explanations_find(&explanations, code))
            fail_msg("%s is used, and has no entry in docs/errors.md", code);
    text_destroy(&codes);
    explanations_destroy(&explanations);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_wrong_example_gives_its_code_alone_and_each_mended_one_nothing),
        cmocka_unit_test(the_codes_that_are_used_are_those_that_are_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
