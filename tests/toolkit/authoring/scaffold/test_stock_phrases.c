// Each stock phrase must become rules on some card, or its words have drifted from the English.
#include "interp/support/memory.h"
#include "tests/support/scene.h"
#include "toolkit/authoring/scaffold/sheet/import.h"

#define OPENING(words) words ", gain 1 credit"
#define COST(words) words ": gain 1 credit"
#define EFFECT(words) words
#define RULE(words) words

static const char *const LINES[] = {
#define PHRASE(kind, words, source) kind(words),
#include "toolkit/authoring/scaffold/sheet/phrases.def"
#undef PHRASE
};

// A card's type and subtypes, and what comes before the phrase.
static const char *const SETTINGS[][2] = {
    {"event,", ""},
    {"operation,", ""},
    {"resource,", ""},
    {"asset,", ""},
    {"agenda,", ""},
    {"ice,", ""},
    {"ice,", "-> "},
    {"program,fracter", "1 credit: "},
    {"program,fracter", "Interface -> 1 credit: "},
};

static bool has_no_file(const void *context, const char *name) {
    (void)context, (void)name;
    return false;
}

static bool becomes_rules(const Program *program, const char *const setting[2], const char *line) {
    Import import = {program, has_no_file};
    Text sheet = {0};
    Text error = {0};
    text_format(&sheet, "Title,Type,Subtypes,Text\nSample,%s,\"%s", setting[0], setting[1]);
    for (; *line; line++)
        text_add_char(&sheet, *line == '#' ? '2' : *line);
    assert_true(import_sheet(&import, &sheet, &error));
    bool whole = import.clauses == 1 && import.drafts == 0;
    import_destroy(&import);
    text_destroy(&sheet);
    return whole;
}

TEST(every_stock_phrase_becomes_rules) {
    Build build = build_on_prelude("set.card", "", 0);
    Text idle = {0};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        int setting = 0;
        while (setting < COUNT_OF(SETTINGS) &&
               !becomes_rules(&build.compilation->program, SETTINGS[setting], LINES[i]))
            setting++;
        if (setting == COUNT_OF(SETTINGS))
            text_format(&idle, "%s\n", LINES[i]);
    }
    assert_string_equal(text_string(&idle), "");
    build_destroy(&build);
}

TEST(a_line_that_only_starts_like_one_stays_a_draft) {
    static const char *const NEAR[] = {"Gain 2 credits for each tag.",
                                       "Gain 2 credits. If you do, draw 1 card.",
                                       "Do 2 net damage instead.", "End the run."};
    Build build = build_on_prelude("set.card", "", 0);
    for (int i = 0; i < COUNT_OF(NEAR); i++)
        assert_false(becomes_rules(&build.compilation->program, SETTINGS[1], NEAR[i]));
    build_destroy(&build);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_stock_phrase_becomes_rules),
        cmocka_unit_test(a_line_that_only_starts_like_one_stays_a_draft),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
