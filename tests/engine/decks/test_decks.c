// Reading decklists.
#include "tests/support/testing.h"

#define TAO "Tāo Salonga: Telepresence Magician"
#define OCTGN_ID "id=\"bc0f047c-01b1-427f-a439-d451eda"

static IwPool *pool;

// The list is read as Tāo, 3 Sure Gamble and 1 T400 Memory Diamond, with exactly these notes.
static void assert_noted(const char *text, const char *notes) {
    IwDeck clean = deck_from(pool, TAO "\n3 Sure Gamble\n1 T400 Memory Diamond\n");
    IwDeck deck;
    IwDecklist list = {"my.txt", text};
    bool read = iw_deck_import(&deck, pool, &list);
    assert_string_equal(text_string(&list.errors), "");
    assert_true(read);
    assert_string_equal(text_string(&list.notes), notes);
    assert_memory_equal(&deck, &clean, sizeof deck);
    text_destroy(&list.notes);
}

static void assert_same_deck(const char *list) {
    assert_noted(list, "");
}

static void assert_line_reads(const char *line, int copies, const char *title) {
    Text list = {0};
    Text error = {0};
    const Definition *card = &pool->definitions[pool_find(pool, title, &error)];
    text_format(&list, "%s\n%s", card->side == CORP ? "BANGUN" : TAO, line);
    IwDeck deck = deck_from(pool, list.bytes);
    assert_int_equal(deck.size, copies);
    assert_string_equal(pool_title(pool, deck.cards[0]), title);
    text_destroy(&list);
}

TEST(reads_counts_and_titles) {
    IwDeck deck = deck_from(pool, "The Syndicate: Profit over Principle\n2 Brân 1.0\n1 Tithe\n");
    assert_string_equal(pool_title(pool, deck.identity), "The Syndicate: Profit over Principle");
    assert_int_equal(deck.size, 3);
    assert_string_equal(pool_title(pool, deck.cards[1]), "Brân 1.0");
    assert_string_equal(pool_title(pool, deck.cards[2]), "Tithe");
}

TEST(reads_a_list_as_people_save_and_type_it) {
    assert_same_deck("\xEF\xBB\xBF" TAO "\r\n3 Sure Gamble\r\n1 T400 Memory Diamond");
    assert_same_deck("Tāo Salonga\r3 Sure Gamble\r1 T400 Memory Diamond\r");
    assert_same_deck("# Mine\n\n  tao salonga \n3x SURE GAMBLE\t\n\nT400 Memory Diamond\n\n");
    assert_same_deck(
        "2\xC2\xA0Sure\xC2\xA0Gamble\n1\tSure Gamble\n1 Ta\xCC\x84o Salonga\n1 30031\n");
    assert_same_deck("Identity: Tao Salonga\n-----\nEvents:\n- 3 Sure Gamble # always\n0 Leech\n"
                     "HARDWARE\n• T400 Memory Diamond\n");
}

TEST(a_count_can_stand_on_either_side) {
    const char *lines[] = {"3x Brân 1.0",  "3 x Brân 1.0",
                           "3× Brân 1.0",  "x3 Brân 1.0",
                           "3xBrân 1.0",   "Brân 1.0 x3",
                           "Brân 1.0 X 3", "Brân 1.0 (x3)",
                           "Brân 1.0 3x",  "Brân 1.0 (3)",
                           "Brân 1.0\t3",  "3,Brân 1.0",
                           "3 - Brân 1.0", "Brân 1.0 x3 (System Gateway)"};
    for (int i = 0; i < COUNT_OF(lines); i++)
        assert_line_reads(lines[i], 3, "Brân 1.0");
    assert_line_reads("Brân 1.0", 1, "Brân 1.0");
}

TEST(a_count_that_is_in_doubt_is_refused) {
    const char *lists[] = {TAO "\n-3 Leech", TAO "\n1.5 Leech",  TAO "\n2. Leech",
                           TAO "\nLeech -3", TAO "\n2 Leech x3", TAO "\nLeech (3 copies)",
                           TAO "\n2-3 Leech"};
    for (int i = 0; i < COUNT_OF(lists); i++)
        assert_deck_refused(pool, lists[i], "my.txt:2: no card is called");
}

TEST(accents_and_punctuation_do_not_matter) {
    assert_line_reads("Tomorrow's Headline", 1, "Tomorrowʼs Headline");
    assert_line_reads("Tomorrow’s Headline", 1, "Tomorrowʼs Headline");
    assert_line_reads("tomorrows headline", 1, "Tomorrowʼs Headline");
    assert_line_reads("2 Br\xE2n 1.0", 2, "Brân 1.0"); // Windows-1252
    assert_line_reads("2 gamedragon pro", 2, "GAMEDRAGON™ Pro");
    assert_line_reads("2 semak samun", 2, "Semak-samun");
    assert_line_reads("2 byte", 2, "Byte!");
}

TEST(brackets_in_a_title_are_told_from_those_after_it) {
    const char *rapid = "Maglectric Rapid (748 Mod)";
    assert_line_reads(rapid, 1, rapid);
    assert_line_reads("2x Maglectric Rapid (748 Mod) (Elevation) ••", 2, rapid);
    assert_line_reads("2x Maglectric Rapid (748 Mod)( 19)", 2, rapid);
    assert_line_reads("2x realloc() (Vantage Point)", 2, "realloc()");
    assert_line_reads("realloc() x2", 2, "realloc()");
}

TEST(a_reprint_is_the_same_card) {
    assert_line_reads("3 01050", 3, "Sure Gamble");
    assert_same_deck("{\"cards\": {\"30019\": 1, \"25059\": 1, \"30030\": 2, \"30031\": 1}}");
}

TEST(an_identity_can_go_by_a_short_name) {
    const char *names[][2] = {{"Loup", "René “Loup” Arcemont: Party Animal"},
                              {"HB: Precision Design", "Haas-Bioroid: Precision Design"},
                              {"weyland built to last", "Weyland Consortium: Built to Last"},
                              {"zwicky", "The Zwicky Group: Invisible Hands"},
                              {"AU Co", "AU Co.: The Gold Standard in Clones"}};
    Text error = {0};
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_string_equal(pool_title(pool, iw_identity_find(pool, names[i][0], &error)),
                            names[i][1]);
    assert_int_equal(iw_identity_find(pool, "the", &error), -1);
    assert_contains(error.bytes, "\" or \"");
    text_destroy(&error);
    assert_noted("tao\n3 Sure Gamble\nT400 Memory Diamond",
                 "my.txt:1: the identity is taken to be " TAO "\n");
}

TEST(says_what_it_takes_for_a_name_or_a_heading) {
    assert_noted("1000 swaps\n" TAO "\nMoney (3)\n3 Sure Gamble\n== Rig ==\nT400 Memory Diamond",
                 "my.txt:1: \"1000 swaps\" is taken as the deck's name\n"
                 "my.txt:3: \"Money (3)\" is taken as a heading\n"
                 "my.txt:5: \"== Rig ==\" is taken as a heading\n");
    assert_same_deck("3 Sure Gamble\n" TAO "\nT400 Memory Diamond\n4 cards");
    assert_deck_refused(pool, TAO "\nTrojan\n3 Leech", "my.txt:2: no card is called");
    assert_deck_refused(pool, "3 Account Heist\n" TAO "\n3 Leech", "my.txt:1: no card is called");
    assert_deck_refused(pool, TAO "\nSure Gambel (3)\n3 Leech", "my.txt:2: no card is called");
    assert_deck_refused(pool, TAO "\nAccount Heist (3)\nLeech (3)", "my.txt:2: no card is called");
}

TEST(reads_netrunnerdbs_text_exports_whatever_the_deck_is_called) {
    const char *names[] = {"Sure Gamble", "3 Leech",       "[Startup] Swaps",
                           "{v2} <3",     "Zahya Sadeghi", "45 cards"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Text list = {0};
        text_format(&list,
                    "%s\n\n" TAO " (System Gateway)\n\nShaper (3)\n3x Sure Gamble( 30)  ●●●●● ●\n\n"
                    "System Gateway (1)\n1x T400 Memory Diamond (System Gateway) \n\n"
                    "0 influence spent (max 15, available 15)\n4 cards (min 40)\n"
                    "Cards up to System Gateway\n\nDecklist published on https://netrunnerdb.com.",
                    names[i]);
        assert_same_deck(list.bytes);
        text_destroy(&list);
    }
    assert_noted(TAO
                 "\n3x Sure Gamble\n1x T400 Memory Diamond\n40 cards (min 40)\nWarning: too few",
                 "my.txt:5: \"Warning: too few\" is passed over\n"
                 "my.txt:4: this says 40 cards, but the list has 4\n");
}

TEST(reads_markdown_and_bbcode) {
    assert_same_deck(
        "## [v2] Swaps\n[" TAO "](https://x.test/en/card/30019) _(System Gateway)_\n"
        "###Event (3)\n* 3x [Sure Gamble](https://x.test/en/card/30030) _(Core Set)_ ●\n"
        "* **1x** [T400 Memory Diamond](https://x.test/en/card/30031)\n4 cards (min 40)  \n");
    assert_noted(
        "[b][v2] Swaps[/b]\n[url=https://x.test/en/card/30019]" TAO "[/url] (System Gateway)\n"
        "[b]Event (3)[/b]\n3x [url=https://x.test/fr/card/30030]Pari Sûr[/url] [i](Core Set)[/i]\n"
        "1x T400 Memory Diamond [color=#32CD32]●[/color]\n4 cards (min 40)\n",
        "my.txt:4: \"Pari Sûr\" is read as Sure Gamble, by its code\n");
    assert_deck_refused(pool, TAO "\n3x [Leech](https://x.test/en/card/30030)",
                        "my.txt:2: \"Leech\" has the code of Sure Gamble\n");
}

TEST(reads_jintekis_metadata) {
    assert_same_deck(";; title: Leech\n;; identity: " TAO "\n;; identity-code: 30019\n;; Leech\n"
                     "3 Sure Gamble\n1 T400 Memory Diamond\n");
}

TEST(reads_netrunnerdbs_api) {
    assert_same_deck("{\"data\": [{\"cards\": {\"30030\": 3, \"30019\": 1, \"30031\": 1}}]}");
    assert_same_deck("\n{\"data\": {\"attributes\": {\"identity_card_id\": "
                     "\"tao_salonga_telepresence_magician\","
                     "\"card_slots\": {\"sure_gamble\": 3, \"t400_memory_diamond\": 1,"
                     "\"tao_salonga_telepresence_magician\": 1}}}}");
    assert_deck_refused(pool, "{\"data\": [{}, {}]}", "this JSON lists 2 entries");
    assert_deck_refused(pool, "{\"data\": [{\"code\": \"30030\"}]}", "this JSON is not a deck");
    assert_deck_refused(pool, "{\"cards\": {\"99999\": 1}}", "no card is called \"99999\"");
    assert_deck_refused(pool, "{\"cards\": {\"30030\": 1.5}}", "\"30030\" needs a count");
    assert_deck_refused(pool, "{\"cards\":\n{\"30030\": 3", "my.txt:2: the JSON is cut short");
}

TEST(reads_octgn) {
    assert_same_deck("<?xml version=\"1.0\" encoding=\"utf-16\"?><deck><section name=\"R&amp;D\">"
                     "<card qty=\"1\" " OCTGN_ID
                     "30019\">T&#257;o Salonga: Telepresence Magician</card>"
                     "<card qty=\"3\" " OCTGN_ID "30030\"/><card qty='1'>T400 Memory Diamond</card>"
                     "</section><notes><![CDATA[<card>Leech</card>]]></notes></deck>");
    assert_deck_refused(pool, "<deck>\n<card qty=\"1\">Leach</card></deck>",
                        "my.txt:2: no card is called \"Leach\"");
    assert_deck_refused(pool, "<deck><card>Leech</card></deck>", "\"Leech\" needs a `qty`");
    assert_deck_refused(pool, "<deck>\n<card qty=\"1\">Leech", "my.txt:2: the XML is cut short");
    assert_deck_refused(pool, "<!DOCTYPE html><html></html>", "this is a web page");
    assert_deck_refused(pool, "<?xml version=\"1.0\"?><cube/>", "not an OCTGN deck");
}

TEST(names_every_bad_line) {
    assert_deck_refused(
        pool,
        "2 Hedge Fund\n3 Sure Gambel\n\nThe Catalyst\n1 Zzz\033[0m\xC2\x9B\x7F\nZahya "
        "Sadeghi\nDocklands x2",
        "my.txt:1: Hedge Fund is a card for the Corp, in a deck for the Runner (CR 1.4.4)\n"
        "my.txt:2: no card is called \"Sure Gambel\"; did you mean \"Sure Gamble\"?\n"
        "my.txt:5: no card is called \"Zzz?[0m?"
        "?\"\n"
        "my.txt:6: a deck has one identity, and Zahya Sadeghi: Versatile Smuggler is a second (CR "
        "1.4.4)\n"
        "my.txt:7: no card is called \"Docklands\"; did you mean \"Docklands Pass\"?\n");
    assert_deck_refused(pool, "Tao Salonge\n3 Leech",
                        "my.txt:1: no card is called \"Tao Salonge\"; did you mean \"" TAO);
}

TEST(needs_an_identity_and_cards) {
    assert_deck_refused(pool, "3 Sure Gamble\n", "my.txt: the list names no identity\n");
    assert_deck_refused(pool, "The Catalyst\n", "my.txt: the deck has no cards\n");
    assert_deck_refused(pool, "", "my.txt: the deck has no cards\n");
}

TEST(an_identity_can_be_given_apart) {
    IwDeck deck;
    DefinitionId tao = deck_from(pool, TAO "\nLeech").identity;
    const char *cases[][3] = {
        {"3 Leech", "", ""},
        {"The Catalyst\n3 Leech", "replaces the list's own identity, The Catalyst", ""},
        {"3 Tithe", "", "this is a deck for the Corp, and " TAO " is an identity for the Runner"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        IwDecklist list = {"my.txt", cases[i][0], &tao};
        assert_int_equal(iw_deck_import(&deck, pool, &list), !*cases[i][2]);
        assert_int_equal(deck.identity, tao);
        assert_contains(text_string(&list.notes), cases[i][1]);
        assert_contains(text_string(&list.errors), cases[i][2]);
        text_destroy(&list.notes);
        text_destroy(&list.errors);
    }
}

TEST(holds_up_to_120_cards) {
    assert_int_equal(deck_from(pool, "The Catalyst\n120 Sure Gamble").size, 120);
    assert_deck_refused(pool, "The Catalyst\n120 Sure Gamble\n1 Leech",
                        "my.txt:3: a deck can hold at most 120 cards\n");
    assert_deck_refused(pool, "The Catalyst\n99999999999999999999 Leech",
                        "my.txt:2: a deck can hold at most 120 cards\n");
}

static void assert_repeats_refused(const char *piece, int times, const char *message) {
    Text list = {0};
    while (times-- > 0)
        text_add(&list, piece);
    assert_deck_refused(pool, list.bytes, message);
    text_destroy(&list);
}

TEST(gives_up_on_what_is_no_decklist) {
    assert_repeats_refused("0 Leech\n", 501,
                           "my.txt:501: the list is longer than the limit of 500 lines");
    assert_repeats_refused("[", 2001, "my.txt:1: this line is longer than the limit of 2000 bytes");
    assert_repeats_refused(
        "1 Zzz\n", 21, "my.txt:20: no card is called \"Zzz\"\nmy.txt: there are too many errors");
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
        cmocka_unit_test(a_count_can_stand_on_either_side),
        cmocka_unit_test(a_count_that_is_in_doubt_is_refused),
        cmocka_unit_test(accents_and_punctuation_do_not_matter),
        cmocka_unit_test(brackets_in_a_title_are_told_from_those_after_it),
        cmocka_unit_test(a_reprint_is_the_same_card),
        cmocka_unit_test(an_identity_can_go_by_a_short_name),
        cmocka_unit_test(says_what_it_takes_for_a_name_or_a_heading),
        cmocka_unit_test(reads_netrunnerdbs_text_exports_whatever_the_deck_is_called),
        cmocka_unit_test(reads_markdown_and_bbcode),
        cmocka_unit_test(reads_jintekis_metadata),
        cmocka_unit_test(reads_netrunnerdbs_api),
        cmocka_unit_test(reads_octgn),
        cmocka_unit_test(names_every_bad_line),
        cmocka_unit_test(needs_an_identity_and_cards),
        cmocka_unit_test(an_identity_can_be_given_apart),
        cmocka_unit_test(holds_up_to_120_cards),
        cmocka_unit_test(gives_up_on_what_is_no_decklist),
        cmocka_unit_test(only_the_starter_game_is_to_six_points),
    };
    pool = load_built_in_pool();
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    iw_pool_destroy(pool);
    return failures;
}
