// Sources as editors save them, and sources that are damaged or too large.
#include "tests/support/testing.h"

#include "grammar/format/format.h"
#include "tests/support/multiplied.h"
#include "toolkit/built_in/built_in.h"

#define HEAD "asset \"A\" { faction: nbn, cost: 0, trash_cost: 0\n"

static Text bytecode_of(const char *source) {
    Build build = link_cleanly(source);
    Text file = {0};
    forget_sources(build.compilation->pool);
    pool_write(build.compilation->pool, &file);
    build_destroy(&build);
    return file;
}

static void assert_compiles_the_same(const char *source) {
    Text clean = bytecode_of("asset \"The “Big” One\" {\nfaction: nbn, cost: 0, trash_cost: "
                             "0\n\nhand_size(-1) // Less.\n}\n");
    Text other = bytecode_of(source);
    assert_int_equal(other.length, clean.length);
    assert_memory_equal(other.bytes, clean.bytes, clean.length);
    text_destroy(&clean);
    text_destroy(&other);
}

static void assert_first_error(const char *source, size_t length, const char *code) {
    Build build = link_with("test.card", source, length);
    assert_true(build.compilation->diagnostics.count > 0);
    assert_string_equal(build.compilation->diagnostics.items[0].code, code);
    build_destroy(&build);
}

static void assert_refuses_repeated(const char *before, const char *repeated, int times,
                                    const char *after, const char *code) {
    Text source = {0};
    text_add(&source, before);
    for (int i = 0; i < times; i++)
        text_format(&source, repeated, i + 1, i, i);
    text_add(&source, after);
    assert_first_error(source.bytes, source.length, code);
    text_destroy(&source);
}

TEST(line_ends_marks_and_typography_make_no_difference) {
    assert_compiles_the_same("\xEF\xBB\xBF"
                             "asset \"The “Big” One\" {\r\nfaction: nbn, cost: 0, trash_cost: "
                             "0\r\n\r\nhand_size(-1) // Less.\r\n}");
    assert_compiles_the_same("asset \"The “Big” One\" {\rfaction: nbn, cost: 0, trash_cost: "
                             "0\r\rhand_size(-1) // Less.\r}\r");
    assert_compiles_the_same("asset “The “Big” One” {\n\tfaction:\xC2\xA0nbn,\ncost: 0; "
                             "trash_cost: 0  \nhand_size(−1)\n}\n\n");
}

TEST(comments_and_blank_lines_may_come_before_else) {
    static const char *const BETWEEN[] = {"\n", " // One.\n", "\n  // One.\n\n  # Two.\n  ",
                                          "\r\n// One.\r\n\r\n", "\r// One.\r"};
    for (int i = 0; i < COUNT_OF(BETWEEN); i++) {
        Text source = {0};
        text_format(&source,
                    HEAD
                    "on turn_begins { if tagged { gain(2 credits) }%selse { gain(1 credit) } } }",
                    BETWEEN[i]);
        Build build = link_cleanly(source.bytes);
        const Program *program = &build.compilation->program;
        const AbilityTree *ability =
            program->cards[program->card_count - 1]->abilities->list->ability;
        assert_non_null(first_statement(ability->body)->otherwise);
        build_destroy(&build);
        text_destroy(&source);
    }
}

TEST(a_comment_before_else_lines_up_with_it) {
    const char *text = "ice \"A\" {\n  if a {\n    b\n  }\n  // Why.\n  else {\n    c\n  }\n}\n";
    Text laid_out = {0};
    assert_true(
        format_source(&(Source){"test.card", text, strlen(text)}, &laid_out, &(Diagnostics){0}));
    assert_string_equal(laid_out.bytes, text);
    text_destroy(&laid_out);
}

TEST(columns_count_characters) {
    const char *source = "asset \"Āāā\" { faction: nbm, cost: 0, trash_cost: 0 }";
    Build build = link_with("test.card", source, strlen(source));
    assert_int_equal(span_column(build.compilation->diagnostics.items[0].span), 24);
    build_destroy(&build);
}

TEST(other_encodings_are_named_as_the_cause) {
    assert_first_error("asset \"Br\xE2n\" {}", 15, "encoding");
    assert_first_error("a\0s\0s\0", 6, "encoding");
}

TEST(sources_past_the_limits_are_refused) {
    assert_refuses_repeated("", "// Nothing but a comment.\n", MAX_SOURCE_BYTES / 20, "",
                            "too-large");
    assert_refuses_repeated(HEAD "hand_size(", "(", 100000, "", "too-complex");
    assert_refuses_repeated(HEAD "hand_size(1", " + 1", 100000, ") }", "too-complex");
    assert_refuses_repeated(HEAD "hand_size(this", ".host", 100000, ".strength) }", "too-complex");
    assert_refuses_repeated("define f0 = 1\n", "define f%d = f%d + f%d\n", 60,
                            HEAD "hand_size(f60) }", "too-complex");
    assert_refuses_repeated(HEAD "on tag {\n", "let x%d = 1\n", 17, "} }", "too-complex");
    assert_refuses_repeated("ice \"A\" { faction: nbn, cost: 0, strength: 0\n", "sub { end_run }\n",
                            33, "}", "out-of-range");
    assert_refuses_repeated("define f0 = 1\n", "define f%d = f%d\n", 2000,
                            HEAD "hand_size(f2000) }", "too-complex");
    assert_refuses_repeated(HEAD, "a b; ", 100000, "}", "syntax");
    assert_refuses_repeated(HEAD, "\n//\n", 200000, "a b }", "syntax");
    assert_refuses_repeated("", "subtype s%d\n", 255, "", "out-of-range");
    assert_refuses_repeated("asset \"", "x", 201, "\" {}", "out-of-range");
}

// All printed cards number about 2,000, and 3,000 of fans' must fit beside them.
TEST(five_thousand_cards_fit_in_a_pool_with_their_tests) {
    int times = 5100 / BUILT_IN_CARDS_COUNT + 1;
    Multiplied sources = multiplied_create(times);
    Compilation *once = compilation_create(sources.items, BUILT_IN_CARDS_COUNT, true);
    Compilation *many = compilation_create(sources.items, sources.count, true);
    Text errors = {0};
    diagnostics_describe(&many->diagnostics, false, &errors);
    assert_string_equal(text_string(&errors), "");
    assert_int_equal(many->pool->definition_count, times * once->pool->definition_count);
    assert_int_equal(many->test_count, times * once->test_count);
    compilation_destroy(once);
    compilation_destroy(many);
    multiplied_destroy(&sources);
}

TEST(passing_over_built_in_tests_loses_no_card) {
    const char *text = "test \"a\" { given { hq: \"}\" } // }\n}\n" HEAD "}\ntest \"b\" {}";
    Source source = {"built_in.card", text, strlen(text), .built_in = true, .beside = true};
    Compilation *compilation = compilation_create(&source, 1, true);
    assert_int_equal(compilation->program.card_count, 1);
    assert_int_equal(compilation->program.test_count, 0);
    compilation_destroy(compilation);
}

static bool ends_word(char byte) {
    return strchr(" \n(){},", byte);
}

// Drops a word of a source, or puts another of its words there.
static void damage(Text *source, IwRandom *random) {

    size_t starts[2];
    size_t ends[2];
    for (int i = 0; i < 2; i++) {
        starts[i] = ends[i] = iw_random_below(random, (uint32_t)source->length);
        while (starts[i] > 0 && !ends_word(source->bytes[starts[i]]) &&
               !ends_word(source->bytes[starts[i] - 1]))
            starts[i]--;
        do
            ends[i]++;
        while (ends[i] < source->length && !ends_word(source->bytes[starts[i]]) &&
               !ends_word(source->bytes[ends[i]]));
    }
    Text damaged = {0};
    text_add_bytes(&damaged, source->bytes, starts[0]);
    if (iw_random_below(random, 4))
        text_add_bytes(&damaged, source->bytes + starts[1], ends[1] - starts[1]);
    text_add(&damaged, source->bytes + ends[0]);
    text_destroy(source);
    *source = damaged;
}

// Most rounds leave out the file's tests, and with them the need for the other cards.
TEST(a_damaged_card_either_compiles_or_is_told_why_not) {
    IwRandom random = iw_random_seeded(1, 0);
    for (int round = 0; round < 4000; round++) {
        const Source *file =
            &BUILT_IN_CARDS[iw_random_below(&random, (uint32_t)BUILT_IN_CARDS_COUNT)];
        const char *tests = round % 20 ? strstr(file->text, "\ntest ") : NULL;
        Text source = {0};
        Text messages = {0};
        text_add_bytes(&source, file->text, tests ? (size_t)(tests - file->text) : file->length);
        damage(&source, &random);
        Build build =
            (tests ? build_on_prelude : link_with)("damaged.card", source.bytes, source.length);
        diagnostics_describe(&build.compilation->diagnostics, false, &messages);
        assert_int_equal(build.compilation->pool == NULL,
                         strstr(text_string(&messages), ": error: ") != NULL);
        assert_null(strstr(text_string(&messages), "hint: \n"));
        assert_null(strstr(text_string(&messages), "bytecode is invalid"));
        build_destroy(&build);
        text_destroy(&messages);
        text_destroy(&source);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(line_ends_marks_and_typography_make_no_difference),
        cmocka_unit_test(comments_and_blank_lines_may_come_before_else),
        cmocka_unit_test(a_comment_before_else_lines_up_with_it),
        cmocka_unit_test(columns_count_characters),
        cmocka_unit_test(other_encodings_are_named_as_the_cause),
        cmocka_unit_test(sources_past_the_limits_are_refused),
        cmocka_unit_test(five_thousand_cards_fit_in_a_pool_with_their_tests),
        cmocka_unit_test(passing_over_built_in_tests_loses_no_card),
        cmocka_unit_test(a_damaged_card_either_compiles_or_is_told_why_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
