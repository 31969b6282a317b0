#include "grammar/format/format.h"
#include "grammar/syntax/tokens.h"
#include "tests/support/testing.h"
#include "toolkit/built_in/built_in.h"
#include "toolkit/files/files.h"

static Text formatted(const char *text) {
    Text out = {0};
    Diagnostics diagnostics = {0};
    if (!format_source(&(Source){"t.card", text, strlen(text)}, &out, &diagnostics))
        fail_msg("%s, in:\n%s", diagnostics.items->message, text);
    text_add(&out, "");
    return out;
}

static void expect_layout(const char *text, const char *expected) {
    const char *const both[] = {text, expected};
    for (int i = 0; i < COUNT_OF(both); i++) {
        Text out = formatted(both[i]);
        assert_string_equal(out.bytes, expected);
        text_destroy(&out);
    }
}

static void expect_refusal(const char *text, const char *message) {
    Text out = {0};
    Diagnostics diagnostics = {0};
    assert_false(format_source(&(Source){"t.card", text, strlen(text)}, &out, &diagnostics));
    assert_int_equal(out.length, 0);
    assert_contains(diagnostics.items->message, message);
    diagnostics_destroy(&diagnostics);
}

TEST(spacing_is_canonical) {
    expect_layout("", "");
    expect_layout(
        "ice\"A\"{cost :1,subtypes:[ a,b, ];sub{f( + 1,x . y-2*- z, up  to(3))}}",
        "ice \"A\" { cost: 1, subtypes: [a, b]; sub { f(+1, x.y - 2 * -z, up to (3)) } }\n");
    expect_layout("define a = b   (c)+d(e)", "define a = b (c) + d(e)\n");
    expect_layout("\xEF\xBB\xBF"
                  "counter\xC2\xA0"
                  "a “say \"hi\" “twice””\r\n",
                  "counter a \"say \\\"hi\\\" “twice”\"\n");
}

TEST(the_author_opens_blocks_and_parts_statements) {
    expect_layout("\n\ncounter a; counter b\nice \"A\" {\n\n\tx; y\n\n\n\n if a { b }\n\xC2\xA0 "
                  "else { c\n}\n\n}\n// Next.\ncounter c",
                  "counter a\ncounter b\n\nice \"A\" {\n  x\n  y\n\n  if a {\n    b\n  } else {\n  "
                  "  c\n  }\n}\n\n// Next.\ncounter c\n");
}

#define LONG "a_name_that_is_forty_characters_long_xxx"

TEST(lines_break_only_where_they_must) {
    expect_layout("define a =\n b and\n f(c,\n d)", "define a = b and f(c, d)\n");
    expect_layout("define " LONG " = " LONG " or " LONG,
                  "define " LONG " =\n  " LONG " or " LONG "\n");
    expect_layout("ice \"A\" { k: [" LONG ", " LONG ", " LONG "] }",
                  "ice \"A\" {\n  k: [" LONG ", " LONG ",\n      " LONG "]\n}\n");
    expect_layout("ice \"A\" { on " LONG " or " LONG " or " LONG " { x } }",
                  "ice \"A\" {\n  on " LONG " or " LONG " or\n      " LONG " {\n    x\n  }\n}\n");
}

TEST(comments_stay_where_they_are) {
    expect_layout("# 1  \nice \"A\" {// 2\n// 3\nk: [a,// 4\n// 5\nb, // 6\n]; // 7\nif a { b } // "
                  "8\nelse { c }\n    // 9\n}//10",
                  "# 1\nice \"A\" { // 2\n  // 3\n  k: [a, // 4\n      // 5\n      b // 6\n      ] "
                  "// 7\n  if a {\n    b\n  } // 8\n  else {\n    c\n  }\n  // 9\n} //10\n");
}

TEST(what_cannot_be_kept_is_refused) {
    expect_refusal("ice \"A\" {\n", "never closed");
    expect_refusal("define a = (b is\n not c)", "would change what it means");
}

TEST(stray_characters_are_named) {
    expect_refusal("ice ‘A’ { }", "single quotes");
    expect_refusal("ice 'A' { }", "single quotes");
    expect_refusal("ice “A\n", "curly quote is never closed");
    expect_refusal("ice “A\" { }", "ends with a straight one");
    expect_refusal("ice \"A” { }", "ends with a curly one");
    expect_refusal("ice „A“ { }", "quotation marks");
    expect_refusal("/* a\n b */", "`/*`");
    expect_refusal("ice \"A\" { cost： 1 }", "only looks like `:`");
    expect_refusal("ic\xD0\xB5 \"A\" { }", "(U+0435) only looks like `e`");
    expect_refusal("ice\xE2\x81\xA0 \"A\" { }", "invisible character here (U+2060)");
}

TEST(any_bytes_can_be_scanned) {
    static const char TEXT[] = "if x(1 // c\n\"s\"\xFF\0;\r\n\"open";
    static const TokenKind KINDS[] = {TOKEN_KEYWORD,     TOKEN_NAME,    TOKEN_PUNCTUATION,
                                      TOKEN_NUMBER,      TOKEN_COMMENT, TOKEN_NEWLINE,
                                      TOKEN_STRING,      TOKEN_ERROR,   TOKEN_ERROR,
                                      TOKEN_PUNCTUATION, TOKEN_NEWLINE, TOKEN_ERROR};
    int count;
    Token *tokens = tokens_scan(&(Source){"t.card", TEXT, sizeof TEXT - 1}, &count);
    assert_int_equal(count, COUNT_OF(KINDS));
    for (int i = 0; i < count; i++)
        assert_int_equal(tokens[i].kind, KINDS[i]);
    assert_int_equal(tokens[count - 1].span.line, 3);
    assert_int_equal(tokens[count - 1].span.end, sizeof TEXT - 1);
    memory_free(tokens);
}

// ---- Every card file of the project

// Changes all the spacing, and breaks lines wherever they can go on.
static Text mangled(const Source *source) {
    static const char *const GAPS[] = {" ", "\t", "   ", "\xC2\xA0"};
    int count;
    Token *tokens = tokens_scan(source, &count);
    Text out = {0};
    text_add(&out, "\xEF\xBB\xBF");
    for (int i = 0; i < count; i++) {
        const Token *token = &tokens[i];
        bool goes_on = (token_is(token, ",") || token_is(token, "and")) && i + 1 < count &&
                       token[1].kind != TOKEN_COMMENT;
        text_add(&out, token->kind == TOKEN_NEWLINE ? "\r" : "");
        text_add_bytes(&out, token_start(token), token_length(token));
        if (!token->called && token->kind != TOKEN_COMMENT)
            text_add(&out, goes_on && i % 3 == 0 ? "\r\n" : GAPS[i % COUNT_OF(GAPS)]);
    }
    memory_free(tokens);
    return out;
}

TEST(every_file_has_one_layout_however_it_is_spaced) {
    Sources files = {0};
    Text error = {0};
    assert_true(sources_gather(&files, SOURCE_DIR "/cards.dsl", ".card", MAX_SOURCE_BYTES, &error));
    assert_true(sources_gather(&files, SOURCE_DIR "/tests", ".card", MAX_SOURCE_BYTES, &error));
    assert_true(files.count > BUILT_IN_CARDS_COUNT);
    for (int i = 0; i < files.count; i++) {
        Text tidy = formatted(files.items[i].text);
        Text messy = mangled(&files.items[i]);
        expect_layout(messy.bytes, tidy.bytes);
        text_destroy(&messy);
        text_destroy(&tidy);
    }
    sources_destroy(&files);
}

// Without the numbers of the lines that it came from.
static Text bytecode_of(const Source *sources) {
    Compilation *compilation = compilation_create(sources, BUILT_IN_CARDS_COUNT, false);
    Pool *pool = compilation->pool;
    assert_non_null(pool);
    memset(pool->lines, 0, (size_t)pool->code_length * sizeof *pool->lines);
    for (int i = 0; i < pool->ability_count; i++)
        pool->abilities[i].line = 0;
    Text bytes = {0};
    pool_write(pool, &bytes);
    compilation_destroy(compilation);
    return bytes;
}

TEST(the_shipped_cards_compile_to_the_same_bytecode) {
    Source *sources = sources_as_authors();
    Text before = bytecode_of(sources);
    for (int i = 0; i < BUILT_IN_CARDS_COUNT; i++) {
        Text messy = mangled(&sources[i]);
        Text tidy = formatted(messy.bytes);
        sources[i].text = tidy.bytes;
        sources[i].length = tidy.length;
        text_destroy(&messy);
    }
    Text after = bytecode_of(sources);
    assert_int_equal(after.length, before.length);
    assert_memory_equal(after.bytes, before.bytes, before.length);
    for (int i = 0; i < BUILT_IN_CARDS_COUNT; i++)
        memory_free((char *)sources[i].text);
    memory_free(sources);
    text_destroy(&before);
    text_destroy(&after);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spacing_is_canonical),
        cmocka_unit_test(the_author_opens_blocks_and_parts_statements),
        cmocka_unit_test(lines_break_only_where_they_must),
        cmocka_unit_test(comments_stay_where_they_are),
        cmocka_unit_test(what_cannot_be_kept_is_refused),
        cmocka_unit_test(stray_characters_are_named),
        cmocka_unit_test(any_bytes_can_be_scanned),
        cmocka_unit_test(every_file_has_one_layout_however_it_is_spaced),
        cmocka_unit_test(the_shipped_cards_compile_to_the_same_bytecode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
