// Cards that a deck brings from outside the game (CR 1.5), from its list to its record.
#include "tests/support/testing.h"

#include "toolkit/shelf/shelf.h"

#define ADAM "Adam: Compulsive Hacker\n45 Sure Gamble\n"
#define REBORN "Zahya Sadeghi\nRebirth\n39 Sure Gamble\n"

static IwPool *pool;

static bool brings(const IwDeck *deck, const char *title) {
    for (int i = deck->size; i < deck->size + deck->outside; i++)
        if (starts_with(pool_title(pool, deck->cards[i]), title))
            return true;
    return false;
}

static bool has_problem(const char *list, const IwFormat *format, const char *problem) {
    IwDeck deck = deck_from(pool, list);
    Text problems = {0};
    iw_deck_is_legal(&deck, pool, format, &problems);
    bool found = strstr(text_string(&problems), problem);
    text_destroy(&problems);
    return found;
}

static IwFormat *snapshot(void) {
    Text messages = {0};
    IwFormat *format = iw_format_read(pool, shelf_find(FORMAT_SHELF, "snapshot")->text,
                                      "2019-01-01", &messages, &messages);
    text_destroy(&messages);
    return format;
}

TEST(a_list_that_names_none_gets_all_that_it_could_use) {
    IwDeck adam = deck_from(pool, ADAM);
    assert_int_equal(adam.size, 45);
    assert_int_equal(adam.outside, 4);
    assert_true(brings(&adam, "Find the Truth"));
    IwDeck reborn = deck_from(pool, REBORN);
    assert_true(brings(&reborn, "Andromeda"));
    assert_false(brings(&reborn, "Noise") || brings(&reborn, "Zahya"));
    assert_int_equal(deck_from(pool, "Zahya Sadeghi\n40 Sure Gamble").outside, 0);
}

TEST(the_identity_can_have_a_nickname_though_another_is_listed) {
    IwDeck deck = deck_from(pool, "Ayla\nRebirth\nOutside the game:\nChaos Theory");
    assert_true(starts_with(pool_title(pool, deck.identity), "Ayla"));
    assert_true(brings(&deck, "Chaos Theory"));
}

TEST(a_format_limits_them) {
    IwFormat *format = snapshot();
    IwDecklist list = {"deck", REBORN, .format = format};
    IwDeck deck;
    assert_true(iw_deck_import(&deck, pool, &list));
    assert_true(brings(&deck, "Leela Patel"));
    assert_false(brings(&deck, "Andromeda"));
    assert_true(has_problem(REBORN "Outside the game\nAndromeda: Dispossessed Ristie", format,
                            "Andromeda: Dispossessed Ristie is not in the card pool"));
    iw_format_destroy(format);
}

TEST(a_list_can_name_them_anywhere) {
    IwDeck deck = deck_from(pool, "Outside the game (1)\n1 Gabriel Santiago\nDeck\n" REBORN);
    assert_string_equal(pool_title(pool, deck.identity), "Zahya Sadeghi: Versatile Smuggler");
    assert_int_equal(deck.size, 40);
    assert_int_equal(deck.outside, 1);
    assert_true(brings(&deck, "Gabriel Santiago"));
}

TEST(they_are_no_part_of_the_deck) {
    const char *list = ADAM "3 Safety First\nOutside the game:\nSafety First\nFind the Truth\n"
                            "Always Be Running";
    assert_false(has_problem(list, NULL, "Safety First"));
    assert_false(has_problem(list, NULL, "CR 1.5"));
}

TEST(too_few_or_the_wrong_ones_are_not_legal) {
    assert_true(has_problem(ADAM "Outside the game\n2 Safety First\nFind the Truth", NULL,
                            "must bring 3 different cards from outside the game, and has 2"));
    assert_true(has_problem(REBORN "Outside the game\nNoise", NULL,
                            "no card of the deck brings Noise: Hacker Extraordinaire"));
}

TEST(a_deck_with_no_room_for_them_is_refused) {
    IwDeck deck;
    Text errors = {0};
    assert_false(iw_deck_read(&deck, pool, "deck", ADAM "72 Cleaver", &errors));
    assert_contains(errors.bytes, "could bring 4 cards from outside the game, and has room for 3");
    text_destroy(&errors);
}

static bool is_in_view(IwTable *table, Side viewer, const char *text) {
    Text view = {0};
    iw_game_view(table, viewer, &view);
    bool found = strstr(view.bytes, text);
    text_destroy(&view);
    return found;
}

TEST(only_their_owner_knows_of_them_and_a_record_has_them) {
    IwDeck decks[] = {deck_from(pool, "Jinteki: Restoring Humanity\n40 Tithe"),
                      deck_from(pool, REBORN "Outside the game\nGabriel Santiago")};
    IwTable table = {iw_game_create(), pool};
    Text error = {0};
    assert_true(iw_game_start(&table, decks, NULL));
    assert_false(is_in_view(&table, CORP, "outside") || is_in_view(&table, NOBODY, "outside"));
    cJSON *start = iw_record_start(&table, decks);
    assert_true(iw_game_start_as_recorded(&table, start, (IwOptions){0}, &error));
    assert_true(is_in_view(&table, RUNNER, "Gabriel Santiago"));
    cJSON_Delete(start);
    iw_game_destroy(table.game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_list_that_names_none_gets_all_that_it_could_use),
        cmocka_unit_test(the_identity_can_have_a_nickname_though_another_is_listed),
        cmocka_unit_test(a_format_limits_them),
        cmocka_unit_test(a_list_can_name_them_anywhere),
        cmocka_unit_test(they_are_no_part_of_the_deck),
        cmocka_unit_test(too_few_or_the_wrong_ones_are_not_legal),
        cmocka_unit_test(a_deck_with_no_room_for_them_is_refused),
        cmocka_unit_test(only_their_owner_knows_of_them_and_a_record_has_them),
    };
    pool = load_built_in_pool();
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    iw_pool_destroy(pool);
    return failures;
}
