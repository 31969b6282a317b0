// A set that is linked against the built-in cards is judged as if it were compiled with them all.
#include "tests/support/testing.h"
#include "toolkit/built_in/built_in.h"

static Build link_own(const char *text) {
    return link_with("own.card", text, strlen(text));
}

static void assert_says(const char *text, const char *expected) {
    Build builds[] = {link_own(text), build_with("own.card", text, strlen(text))};
    Text said[2] = {0};
    for (int i = 0; i < 2; i++) {
        diagnostics_describe(&builds[i].compilation->diagnostics, false, &said[i]);
        build_destroy(&builds[i]);
    }
    assert_string_equal(text_string(&said[0]), text_string(&said[1]));
    assert_contains(text_string(&said[0]), expected);
    text_destroy(&said[0]);
    text_destroy(&said[1]);
}

#define TEST_WITH(title) "test \"t\" { given { grip: \"" title "\" }\n expect grip.count == 1 }"

TEST(only_the_cards_that_are_named_are_compiled) {
    Build bare = link_own("");
    Build naming = link_own(TEST_WITH("cleaver"));
    const Pool *pool = naming.compilation->pool;
    Text error = {0};
    assert_true(pool->definition_count < 20);
    assert_int_equal(pool->definition_count, bare.compilation->pool->definition_count + 1);
    assert_true(pool_find(pool, "Cleaver", &error) >= 0);
    build_destroy(&bare);
    build_destroy(&naming);
}

TEST(titles_and_codes_are_known_without_their_cards) {
    assert_says(TEST_WITH("Cleever"), "did you mean \"Cleaver\"?");
    assert_says(TEST_WITH("Pennysh"), "did you mean \"Pennyshaver\"?");
    assert_says("asset \"Mine\" { code: 30075, faction: nbn, cost: 1, trash_cost: 1 }",
                "belongs to Hedge Fund");
}

TEST(a_card_that_could_give_counters_is_found_though_nothing_names_it) {
    assert_says("asset \"Jar\" { faction: nbn, cost: 1, trash_cost: 1\n"
                "  ability spend(1 advancement counter) { gain(1 credit) } }",
                "only if another, such as");
}

TEST(a_player_can_name_a_card_that_was_left_out) {
    Build build =
        link_own("event \"Guess\" { faction: shaper, cost: 0\n"
                 "  play { let named = choose(card_name); trash(all named cards in grip) } }");
    const Program *program = &build.compilation->program;
    assert_int_equal(build.compilation->pool->name_count, title_count(program));
    assert_true(program->unlinked_count > 600);
    build_destroy(&build);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_cards_that_are_named_are_compiled),
        cmocka_unit_test(titles_and_codes_are_known_without_their_cards),
        cmocka_unit_test(a_card_that_could_give_counters_is_found_though_nothing_names_it),
        cmocka_unit_test(a_player_can_name_a_card_that_was_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
