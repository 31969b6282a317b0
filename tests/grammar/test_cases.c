// Runs the plain-text cases in cases/. A case is a name, a source and what should come of it:
//
//   === what it shows
//   the source
//   --- errors | english | bytecode
//   exactly that output
#include "tests/support/testing.h"

#include "toolkit/files/files.h"

enum { MAX_FILE_BYTES = 1 << 20 };

typedef struct {
    char *name, *source, *kind, *expected;
} Case;

static void describe(const Compilation *compilation, const char *kind, Text *out) {
    const Pool *pool = compilation->pool;
    diagnostics_describe(&compilation->diagnostics, false, out);
    for (int id = pool ? pool->definition_count - compilation->card_count : 0;
         pool && id < pool->definition_count; id++) {
        if (same_text(kind, "english"))
            text_format(out, "%s\n", pool_string(pool, pool->definitions[id].text));
        if (same_text(kind, "bytecode"))
            pool_disassemble(pool, id, out);
    }
}

// The rest need only the prelude.
static bool involves_other_cards(const Case *test) {
    return same_text(test->kind, "errors") &&
           (strstr(test->source, "test ") || strstr(test->source, "code:") ||
            strstr(test->expected, "[never-placed]"));
}

static void run_case(void **state) {
    const Case *test = *state;
    Build build = (involves_other_cards(test) ? link_with : build_on_prelude)(
        "case.card", test->source, strlen(test->source));
    Text actual = {0};
    describe(build.compilation, test->kind, &actual);
    text_truncate(&actual, actual.length ? actual.length - 1 : 0);
    if (!same_text(text_string(&actual), test->expected))
        fail_msg("expected:\n%s\nbut got:\n%s", test->expected, text_string(&actual));
    text_destroy(&actual);
    build_destroy(&build);
}

// Ends the text at the separator, and returns what follows that; or NULL.
static char *cut(char *text, const char *separator) {
    char *at = text ? strstr(text, separator) : NULL;
    if (at)
        *at = '\0';
    return at ? at + strlen(separator) : NULL;
}

// Returns the rest of the file.
static char *read_case(char *text, Case *test) {
    char *rest = cut(text, "\n\n=== ");
    if (!rest)
        text[strlen(text) - 1] = '\0';
    test->name = text;
    test->source = cut(test->name, "\n");
    test->kind = cut(test->source, "\n--- ");
    test->expected = cut(test->kind, "\n");
    return rest;
}

int main(void) {
    Sources files = {0};
    Case *cases = NULL;
    int count = 0;
    bool readable = sources_gather(&files, SOURCE_DIR "/tests/grammar/cases", ".case",
                                   MAX_FILE_BYTES, &(Text){0});
    for (int i = 0; i < files.count; i++) {
        for (char *rest = cut((char *)files.items[i].text, "=== "); rest;) {
            APPEND(cases, count, (Case){0});
            rest = read_case(rest, &cases[count - 1]);
            readable &= cases[count - 1].expected != NULL;
        }
    }
    struct CMUnitTest *tests = memory_allocate((size_t)count, sizeof *tests);
    for (int i = 0; i < count; i++)
        tests[i] = (struct CMUnitTest){cases[i].name, run_case, .initial_state = &cases[i]};
    int failures =
        readable && count ? _cmocka_run_group_tests("cases", tests, (size_t)count, NULL, NULL) : 1;
    memory_free(tests);
    memory_free(cases);
    sources_destroy(&files);
    return failures != 0;
}
