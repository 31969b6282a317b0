// Decklists from other programs and from spreadsheets.
#include "tests/support/testing.h"

#define TAO "Tāo Salonga: Telepresence Magician"

static const IwPool *pool;

// The list is read as Tāo, 3 Sure Gamble and 2 Deus X, with `note` in its notes, or with none.
static void assert_read(const char *text, const char *note) {
    IwDeck clean = deck_from(pool, TAO "\n3 Sure Gamble\n2 Deus X\n");
    IwDeck deck;
    IwDecklist list = {"my.txt", text};
    iw_deck_import(&deck, pool, &list);
    assert_string_equal(text_string(&list.errors), "");
    if (note)
        assert_contains(text_string(&list.notes), note);
    else
        assert_string_equal(text_string(&list.notes), "");
    assert_memory_equal(&deck, &clean, sizeof deck);
    text_destroy(&list.notes);
}

TEST(reads_netrunnerdbs_download_of_all_decks) {
    assert_read(TAO " (System Gateway) x1\r\nSure Gamble (System Core 2019) x3\r\n"
                    "Deus X (A Study in Static) x2\r\n",
                NULL);
    assert_deck_refused(pool, TAO "\nSure Gambel (System Gateway) x3",
                        "did you mean \"Sure Gamble\"?");
}

TEST(reads_cardgamedb) {
    assert_read(
        "Deck Created with CardGameDB.com Netrunner Deck Builder\n\nIdentity:\n" TAO
        " (System Gateway)\n\nTotal Cards: (5)\n\nEvent: (3)\nSure Gamble (Core #50) x3\n\n"
        "Program (2)\nDeus X (A Study in Static) x2 ■■\n\nTotal Agenda Points: 0\n\n"
        "Influence Values Totals -\nAnarch: 0\nShaper: 2\nThe Weyland Consortium: 1\nNBN: 0",
        NULL);
    assert_read(TAO "\nTotal Cards (6)\n3 Sure Gamble\n2 Deus X", "this says 6 cards");
}

TEST(passes_over_marks_of_legality_and_printings) {
    assert_read(TAO " ♘\n3x Sure Gamble (Core Set) ♘ 2 sets needed\n2x Deus X 🦄 ●●",
                NULL);
    assert_read(TAO "\n3x Sure Gamble (2 sets needed)\nDeus X x2 [2 sets needed] ⚠️", NULL);
    assert_read(TAO "\n3 Sure Gamble [id: 30030, art: \"alt\"]\n2 Deus X [art: wc2015]", NULL);
}

TEST(an_x_can_end_a_title_or_start_a_count) {
    static const char *const LINES[] = {"Deus X 2",   "Deus X, 2",  "Deus X\t2", "Deus X x2",
                                        "Deus X x 2", "Deus X (2)", "2 x Deus X"};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        Text list = {0};
        text_format(&list, TAO "\n3 Sure Gamble\n%s", LINES[i]);
        assert_read(list.bytes, NULL);
        text_destroy(&list);
    }
    assert_int_equal(deck_from(pool, TAO "\n2 X Marks").size, 2);
}

TEST(reads_a_spreadsheet_by_the_names_of_its_columns) {
    assert_read("Type,Title,Cost,Qty,Notes\r\nIdentity,\"" TAO "\",,,\r\n"
                "Event,Sure Gamble,5,3,\"Good, or \"\"great\"\"\nin 2 turns\"\r\n"
                "Program,Deus X,3,2.00,\r\nEvent,Jailbreak,0,0,\r\n,,,,\r\n,Total,,5,\r\n",
                NULL);
    assert_read("sep=;\n#;Card Name;Copies;Influence\n1;" TAO ";1;\n;Events;;\n2;Sure Gamble;3;0\n"
                "3;Deus X;x2;1,0",
                NULL);
    assert_read("Tuesday's deck\t\t\nVersion 2\n\nCount\tName\tSet\n1\tTao Salonga\tSG\n"
                "3\tSure Gamble\tSG\n2\tDeus X\tASiS",
                "\"Version 2\" is passed over");
    assert_read("| Card | # |\n|---|---|\n| " TAO " | 1 |\n| Sure Gamble | 3 |\n| Deus X | 2 |",
                NULL);
}

TEST(a_spreadsheets_count_is_never_guessed) {
    assert_deck_refused(pool, "Title,Qty\n" TAO ",1\nSure Gamble,",
                        "my.txt:3: \"Sure Gamble\" needs a whole number");
    assert_deck_refused(pool, "Title,Qty\n" TAO ",1\nSure Gamble,1.5", "needs a whole number");
    assert_deck_refused(pool, "Title,Cost,Owned\n" TAO ",,1\nSure Gamble,5,3",
                        "no column says how many");
    assert_deck_refused(pool, "Title,Qty,,Title,Qty\n" TAO ",1,,Deus X,2",
                        "two columns have the same name");
    assert_deck_refused(pool, "Title,Qty\n" TAO ",1\nSure Gambel,3", "did you mean");
}

TEST(a_sideboard_is_no_part_of_the_deck) {
    assert_read(TAO
                "\n3 Sure Gamble\n2 Deus X\nSideboard:\nEvents:\n3 Jailbreak\n1 Not Printed Yet",
                "my.txt:4: \"Sideboard:\" and the cards under it are left out");
    assert_read(TAO "\nMaybe (3)\n3 Jailbreak\nMain deck\n3 Sure Gamble\n2 Deus X", "left out");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_netrunnerdbs_download_of_all_decks),
        cmocka_unit_test(reads_cardgamedb),
        cmocka_unit_test(passes_over_marks_of_legality_and_printings),
        cmocka_unit_test(an_x_can_end_a_title_or_start_a_count),
        cmocka_unit_test(reads_a_spreadsheet_by_the_names_of_its_columns),
        cmocka_unit_test(a_spreadsheets_count_is_never_guessed),
        cmocka_unit_test(a_sideboard_is_no_part_of_the_deck),
    };
    Build build = build_cleanly("program \"Deus X\" { faction: shaper, cost: 3, memory: 1 }\n"
                                "hardware \"X Marks\" { faction: shaper, cost: 0 }");
    pool = build.compilation->pool;
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    build_destroy(&build);
    return failures;
}
