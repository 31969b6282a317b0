#include "tests/support/testing.h"

static IwPool *pool;

static void assert_same_deck(const char *list) {
    IwDeck clean = deck_from(
        pool, "Tāo Salonga: Telepresence Magician\n3 Sure Gamble\n1 T400 Memory Diamond\n");
    IwDeck deck = deck_from(pool, list);
    assert_memory_equal(&deck, &clean, sizeof deck);
}

static void assert_refused(const char *list, const char *message) {
    IwDeck deck;
    Text errors = {0};
    assert_false(iw_deck_read(&deck, pool, "my.txt", list, &errors));
    assert_string_equal(text_string(&errors), message);
    text_destroy(&errors);
}

TEST(reads_counts_and_titles) {
    IwDeck deck = deck_from(pool, "The Syndicate: Profit over Principle\n2 Brân 1.0\n1 Tithe\n");
    assert_string_equal(pool_title(pool, deck.identity), "The Syndicate: Profit over Principle");
    assert_int_equal(deck.size, 3);
    assert_string_equal(pool_title(pool, deck.cards[1]), "Brân 1.0");
    assert_string_equal(pool_title(pool, deck.cards[2]), "Tithe");
}

TEST(reads_a_list_as_people_save_and_type_it) {
    assert_same_deck(
        "\xEF\xBB\xBFTāo Salonga: Telepresence Magician\r\n3 Sure Gamble\r\n1 T400 Memory Diamond");
    assert_same_deck("Tāo Salonga\r3 Sure Gamble\r1 T400 Memory Diamond\r");
    assert_same_deck("# Mine\n\n  tao salonga \n3x SURE GAMBLE\t\n\nT400 Memory Diamond\n\n");
    assert_same_deck(
        "2\xC2\xA0Sure\xC2\xA0Gamble\n1\tSure Gamble\n1 Ta\xCC\x84o Salonga\n1 30031\n");
}

TEST(any_apostrophe_will_do) {
    const char *lists[] = {"BANGUN\nTomorrow's Headline", "BANGUN\nTomorrow’s Headline",
                           "BANGUN\nTomorrowʼs Headline"};
    for (int i = 0; i < COUNT_OF(lists); i++)
        assert_string_equal(pool_title(pool, deck_from(pool, lists[i]).cards[0]),
                            "Tomorrowʼs Headline");
}

TEST(names_every_bad_line) {
    assert_refused("The Catalyst\n3 Sure Gambel\n\n2 Hedge Fund\n1 Zzz\033[0m\nZahya Sadeghi\n",
                   "my.txt:2: no card is called \"Sure Gambel\"; did you mean \"Sure Gamble\"?\n"
                   "my.txt:4: Hedge Fund is a card for the Corp, in a deck for the Runner\n"
                   "my.txt:5: no card is called \"Zzz?[0m\"\n"
                   "my.txt:6: a deck has one identity, and this is a second\n");
}

TEST(needs_an_identity_and_cards) {
    assert_refused("3 Sure Gamble\n",
                   "my.txt: the deck has no identity; put its title on the first line\n");
    assert_refused("The Catalyst\n", "my.txt: the deck has no cards\n");
}

TEST(holds_up_to_120_cards) {
    assert_int_equal(deck_from(pool, "The Catalyst\n120 Sure Gamble").size, 120);
    assert_refused("The Catalyst\n120 Sure Gamble\n1 Leech",
                   "my.txt:3: a deck can hold at most 120 cards\n");
    assert_refused("The Catalyst\n99999999999999999999 Leech",
                   "my.txt:2: a deck can hold at most 120 cards\n");
}

TEST(only_the_starter_game_is_to_six_points) {
    const char *names[] = {"corp-starter.deck", "corp-starter-boosted", "corp-sg-advanced-yomi"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        IwDeck deck = built_in_deck(pool, names[i]);
        assert_int_equal(iw_deck_points_to_win(&deck, pool), i == 0 ? 6 : 7);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_counts_and_titles),
        cmocka_unit_test(reads_a_list_as_people_save_and_type_it),
        cmocka_unit_test(any_apostrophe_will_do),
        cmocka_unit_test(names_every_bad_line),
        cmocka_unit_test(needs_an_identity_and_cards),
        cmocka_unit_test(holds_up_to_120_cards),
        cmocka_unit_test(only_the_starter_game_is_to_six_points),
    };
    pool = load_built_in_pool();
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    iw_pool_destroy(pool);
    return failures;
}
