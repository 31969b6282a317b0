// A set's words are its own.
#include "tests/support/testing.h"

#define ASSET(title, rest) "asset \"" title "\" { faction: nbn, cost: 0, trash_cost: 0" rest " }\n"
#define FILE_OF(folder, source) \
    { folder "/cards.card", source, sizeof(source) - 1, .set = folder }

static Build build_sets(const Source *sets, int count) {
    Build build = build_on("/", sets, count);
    Text errors = {0};
    diagnostics_describe(&build.compilation->diagnostics, false, &errors);
    assert_string_equal(text_string(&errors), "");
    return build;
}

static const char *english_of(const IwPool *pool, const char *title) {
    Text error = {0};
    return iw_pool_english(pool, (IwDefinition)iw_pool_find(pool, title, &error));
}

static void assert_tests_pass(const Build *build, int count) {
    assert_int_equal(build->compilation->test_count, count);
    for (int i = 0; i < count; i++) {
        Text report = {0};
        test_run(build->compilation->pool, &build->compilation->tests[i], NULL, &report);
        assert_string_equal(text_string(&report), "");
    }
}

#define REWRITES                                                                             \
    "set system_gateway \"Mine\"\n"                                                          \
    "define tagged \"the sky [be] blue\" = runner.tags >= 0\n"                               \
    "define boost(amount: strength) { gain(9 credits) }\n"                                   \
    "subtype barrier \"Wall\"\ncounter virus \"germ\"\nfaction anarch \"Punk\" runner\n"     \
    "subtype console \"Console\" \"Mind the cables.\"\n"                                     \
    "operation \"Own\" { faction: nbn, cost: 0\n play { if tagged { gain(2 credits) } } }\n" \
    "test \"own\" { given { turn: corp, hq: \"Own\" }\n corp play \"Own\"\n"                 \
    "  expect corp.credits == 7 }\n"                                                         \
    "test \"built in\" { given { turn: corp, hq: \"Retribution\", rig: \"Cleaver\" }\n"      \
    "  expect corp cannot play \"Retribution\" }\n"

TEST(no_declaration_reaches_a_built_in_card_whatever_its_folder_is_called) {
    const Source sets[] = {FILE_OF("mine", REWRITES), FILE_OF("system_gateway", REWRITES),
                           FILE_OF("prelude", REWRITES)};
    IwPool *shipped = load_built_in_pool();
    for (int i = 0; i < COUNT_OF(sets); i++) {
        Build build = build_sets(&sets[i], 1);
        const IwPool *pool = build.compilation->pool;
        for (int card = 0; card < shipped->definition_count; card++) {
            assert_string_equal(iw_pool_english(pool, card), iw_pool_english(shipped, card));
            assert_string_equal(pool_string(pool, pool->definitions[card].faction),
                                pool_string(shipped, shipped->definitions[card].faction));
            assert_string_not_equal(build.compilation->program.cards[card]->set->name, "Mine");
        }
        assert_tests_pass(&build, 2);
        build_destroy(&build);
    }
    iw_pool_destroy(shipped);
}

TEST(a_built_in_definition_keeps_its_meaning_and_takes_a_sets_words_as_arguments) {
    run_card_test("counter heat\ndefine place(amount: counters) { draw(1 card) }\n"
                  "resource \"Stove\" { faction: shaper, cost: 0\n"
                  "  on install(this) { load(2 heat counters) } }\n"
                  "test \"t\" { given { grip: \"Stove\" }\n runner install \"Stove\"\n"
                  "  expect \"Stove\".counters(heat) == 2 and grip.count == 0 }",
                  NULL);
}

TEST(two_sets_can_give_one_word_two_meanings) {
    const Source sets[] = {
        FILE_OF("a",
                "define pay_day { gain(1 credit) }\n" ASSET("A", "\n on turn_begins { pay_day }")),
        FILE_OF("b",
                "define pay_day { draw(1 card) }\n" ASSET("B", "\n on turn_begins { pay_day }"))};
    Build build = build_sets(sets, 2);
    assert_contains(english_of(build.compilation->pool, "A"), "gain 1 credit");
    assert_contains(english_of(build.compilation->pool, "B"), "draw 1 card");
    build_destroy(&build);
}

TEST(another_sets_word_is_unknown_and_the_error_says_whose_it_is) {
    const Source sets[] = {FILE_OF("a", "subtype stall \"Stall\"\n"),
                           FILE_OF("b", ASSET("B", ", subtypes: [stall]"))};
    Build build = build_on("/", sets, 2);
    const Diagnostic *error = build.compilation->diagnostics.items;
    assert_string_equal(error->code, "unknown-word");
    assert_contains(error->hint, "it belongs to the set `a`");
    assert_contains(error->hint, "a/cards.card:1");
    build_destroy(&build);
}

TEST(a_folder_called_prelude_is_shared_by_the_sets_given_with_it) {
    const Source sets[] = {FILE_OF("b", ASSET("B", ", subtypes: [stall]")),
                           FILE_OF("prelude", "subtype stall \"Stall\"\n")};
    Build build = build_sets(sets, 2);
    build_destroy(&build);
}

TEST(subtypes_that_read_the_same_are_one_and_each_set_has_its_own_reminder) {
    const Source sets[] = {
        FILE_OF(
            "a",
            "subtype stall \"Stall\" \"Open late.\"\nsubtype barrier \"Wall\"\n" ASSET(
                "A", ", subtypes: [stall]") "ice \"Fence\" { faction: nbn, cost: 0, "
                                            "strength: 0, subtypes: [barrier]\n sub { end_run } }"),
        FILE_OF(
            "b",
            "subtype booth \"Stall\"\n" ASSET(
                "B",
                ", subtypes: [booth]") "test \"t\" { given { remote1: rezzed \"A\", hq.ice: rezzed "
                                       "\"Fence\" }\n"
                                       "  expect \"A\" is booth and \"Fence\" is not barrier }")};
    Build build = build_sets(sets, 2);
    assert_tests_pass(&build, 1);
    assert_contains(english_of(build.compilation->pool, "A"), "Open late.");
    assert_string_equal(english_of(build.compilation->pool, "B"), "");
    build_destroy(&build);
}

TEST(test_defaults_are_a_sets_own) {
    const Source sets[] = {
        FILE_OF("a", "test_defaults { corp: \"The Syndicate\", runner: \"The Catalyst\", "
                     "runner.credits: 9 }\ntest \"a\" { expect runner.credits == 9 }"),
        FILE_OF("b", "test \"b\" { expect runner.credits == 5 }")};
    Build build = build_sets(sets, 2);
    assert_tests_pass(&build, 2);
    build_destroy(&build);
}

// Each `@` is the word.
static void assert_means_its_own(const char *word, const char *declaration, const char *effects,
                                 const char *english) {
    Text source = {0};
    Text pattern = {0};
    text_format(&pattern,
                "%s\nasset \"A\" { faction: nbn, cost: 0, trash_cost: 0\n"
                " ability 1 click { %s } }",
                declaration, effects);
    for (const char *at = pattern.bytes; *at; at++)
        text_add_bytes(&source, *at == '@' ? word : at, *at == '@' ? strlen(word) : 1);
    Build build = build_on_prelude("own.card", source.bytes, source.length);
    if (!build.compilation->pool || !strstr(english_of(build.compilation->pool, "A"), english))
        fail_msg("this is not read as it was meant:\n%s", source.bytes);
    build_destroy(&build);
    text_destroy(&pattern);
    text_destroy(&source);
}

// So any word that a later release adds leaves a set that already has it as it was.
TEST(every_word_of_the_vocabulary_can_be_a_sets_own) {
    for (WordClass class = 0; class < WORD_CLASS_COUNT; class ++) {
        for (int row = 0; row < VOCABULARY[class].count; row++) {
            const char *word = word_at(class, row)->name;
            if (!word || same_text(word, "this") || same_text(word, "x") ||
                same_text(word, "choose"))
                continue;
            assert_means_its_own(word, "define @ { load(7 credits) }", "@", "7 credits");
            assert_means_its_own(word, "define @(n: number) = n + 6",
                                 "let n = @(1); load(n credits)", "1 plus 6");
            assert_means_its_own(word, "counter @ \"own\"", "load(1 @ counter)", "1 own counter");
            if (!same_text(word, "rezzed"))
                assert_means_its_own(word, "subtype @ \"own\"",
                                     "if any(rezzed @) { load(1 credit) }", " own");
        }
    }
}

TEST(a_card_that_a_game_kept_is_not_blamed_for_parts_that_do_nothing) {
    Source kept = FILE_OF("old", ASSET("Amplifier", "\n before damage { prevent(-1) }"));
    kept.kept = true;
    Build build = build_sets(&kept, 1);
    assert_contains(english_of(build.compilation->pool, "Amplifier"), "prevent");
    build_destroy(&build);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_declaration_reaches_a_built_in_card_whatever_its_folder_is_called),
        cmocka_unit_test(
            a_built_in_definition_keeps_its_meaning_and_takes_a_sets_words_as_arguments),
        cmocka_unit_test(two_sets_can_give_one_word_two_meanings),
        cmocka_unit_test(another_sets_word_is_unknown_and_the_error_says_whose_it_is),
        cmocka_unit_test(a_folder_called_prelude_is_shared_by_the_sets_given_with_it),
        cmocka_unit_test(subtypes_that_read_the_same_are_one_and_each_set_has_its_own_reminder),
        cmocka_unit_test(a_card_that_a_game_kept_is_not_blamed_for_parts_that_do_nothing),
        cmocka_unit_test(test_defaults_are_a_sets_own),
        cmocka_unit_test(every_word_of_the_vocabulary_can_be_a_sets_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
