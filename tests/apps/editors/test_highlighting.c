// The VS Code extension's grammar has to list the scanner's keywords, no more and no fewer.
#include "grammar/syntax/tokens.h"
#include "tests/support/testing.h"
#include "toolkit/authoring/lsp/messages.h"
#include "toolkit/files/files.h"

#define GRAMMAR SOURCE_DIR "/apps/editors/vscode/syntaxes/icewright.tmLanguage.json"

// From `\b(?:up\s+to|or)\b` to `|up to|or|`.
static Text alternatives_in(const char *pattern) {
    Text words = {0};
    text_add(&words, "|");
    for (const char *at = strchr(pattern, ':') + 1; *at != ')'; at++) {
        text_add_bytes(&words, *at == '\\' ? " " : at, 1);
        at += *at == '\\' ? strlen("s+") : 0;
    }
    text_add(&words, "|");
    return words;
}

static void expect_keywords(const cJSON *rule, KeywordScope wanted) {
    Text listed = alternatives_in(json_string(rule, "match"));
    size_t length = 1;
    KeywordScope scope;
    for (int i = 0; keyword_at(i, &scope); i++) {
        if (scope != wanted)
            continue;
        Text word = {0};
        text_format(&word, "|%s|", keyword_at(i, &scope));
        assert_contains(listed.bytes, word.bytes);
        length += word.length - 1;
        text_destroy(&word);
    }
    if (listed.length != length)
        fail_msg("some of these are not keywords: %s", listed.bytes);
    text_destroy(&listed);
}

TEST(the_grammar_has_the_scanners_keywords) {
    Text json = {0};
    Text error = {0};
    assert_true(read_file(GRAMMAR, MAX_SOURCE_BYTES, &json, &error));
    cJSON *grammar = cJSON_Parse(json.bytes);
    const cJSON *rules = json_member(grammar, "repository");
    expect_keywords(json_member(rules, "shared-keywords"), EVERYWHERE);
    expect_keywords(json_member(rules, "card-keywords"), IN_CARDS);
    expect_keywords(json_member(rules, "test-keywords"), IN_TESTS);
    cJSON_Delete(grammar);
    text_destroy(&json);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_grammar_has_the_scanners_keywords)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
