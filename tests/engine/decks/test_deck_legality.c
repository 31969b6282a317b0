// The rules of deck construction, and formats.
#include "tests/support/testing.h"

#include "toolkit/built_in/built_in.h"

#define JINTEKI "Jinteki: Restoring Humanity\n" // 40 cards and 15 influence.

static IwPool *pool;

static const char *built_in_format(const char *file) {
    const char *text = NULL;
    for (int i = 0; i < BUILT_IN_FORMATS_COUNT; i++)
        if (strstr(BUILT_IN_FORMATS[i].name, file))
            text = BUILT_IN_FORMATS[i].text;
    return text;
}

static IwFormat *startup_on(const char *date) {
    const char *startup = built_in_format("/startup.json");
    Text messages = {0};
    IwFormat *format = iw_format_read(pool, startup, date, &messages, &messages);
    assert_string_equal(text_string(&messages), "");
    return format;
}

// Most of these decks break several rules, so each case looks for one. `date` is for Startup.
static bool has_problem(IwDeck deck, const char *date, const char *problem) {
    IwFormat *format = date ? startup_on(date) : NULL;
    Text problems = {0};
    bool legal = iw_deck_is_legal(&deck, pool, format, &problems);
    bool found = strstr(text_string(&problems), problem);
    assert_int_equal(legal, problems.length == 0);
    text_destroy(&problems);
    iw_format_destroy(format);
    return found;
}

static bool breaks(const char *list, const char *problem) {
    return has_problem(deck_from(pool, list), NULL, problem);
}

static bool breaks_on(const char *date, const char *list, const char *problem) {
    return has_problem(deck_from(pool, list), date, problem);
}

TEST(every_built_in_deck_but_the_starters_is_legal) {
    for (int i = 0; i < BUILT_IN_DECKS_COUNT; i++) {
        bool starter = strstr(BUILT_IN_DECKS[i].name, "-starter");
        assert_int_equal(breaks(BUILT_IN_DECKS[i].text, "\n"), starter);
        assert_int_equal(breaks(BUILT_IN_DECKS[i].text, "1.4.1a"), starter);
    }
}

TEST(a_deck_has_a_minimum_size) {
    assert_true(
        breaks(JINTEKI "39 Tithe", "size is 39, and the identity's minimum is 40 (CR 1.4.3)"));
    assert_false(breaks(JINTEKI "40 Tithe", "1.4.3"));
}

TEST(only_cards_with_an_influence_cost_can_leave_their_faction) {
    assert_true(breaks(JINTEKI "Above the Law", "Above the Law is out of faction"));
    assert_false(breaks(JINTEKI "Longevity Serum\nOffworld Office", "1.4.4"));
}

TEST(a_deck_holds_no_identity_and_nothing_of_the_other_side) {
    IwDeck deck = deck_from(pool, JINTEKI "Tithe");
    deck.cards[0] = deck.identity;
    assert_true(has_problem(deck, NULL, "Restoring Humanity cannot be in a deck for the Corp"));
    deck.cards[0] = deck_from(pool, "Zahya Sadeghi\nLeech").cards[0];
    assert_true(has_problem(deck, NULL, "Leech cannot be in a deck for the Corp"));
}

// Spin Doctor is NBN's, at 1 influence; Let Them Dream is neutral, at 1.
TEST(influence_is_counted_by_copy_and_for_neutral_cards) {
    assert_false(breaks(JINTEKI "15 Spin Doctor\n3 Urtica Cipher", "1.4.5"));
    assert_true(breaks(JINTEKI "15 Spin Doctor\nLet Them Dream", "uses 16 influence"));
    IwDeck neutral = deck_from(pool, "The Syndicate\n2 Let Them Dream\n20 Spin Doctor");
    assert_int_equal(iw_deck_influence(&neutral, pool), 22);
    assert_false(has_problem(neutral, NULL, "1.4.5"));
}

TEST(agenda_points_follow_the_size_of_the_deck) {
    static const int LEAST[][2] = {{40, 18}, {44, 18}, {45, 20}, {49, 20}, {50, 22},
                                   {54, 22}, {55, 24}, {59, 24}, {60, 26}, {120, 50}};
    for (int i = 0; i < COUNT_OF(LEAST); i++) {
        for (int extra = -1; extra <= 2; extra++) {
            Text list = {0};
            int points = LEAST[i][1] + extra;
            text_format(&list, JINTEKI "%d Superconducting Hub\n%d Tithe", points,
                        LEAST[i][0] - points);
            assert_int_equal(breaks(list.bytes, "1.4.6"), extra == -1 || extra == 2);
            text_destroy(&list);
        }
    }
    assert_false(breaks("Zahya Sadeghi\n40 Leech", "1.4.6"));
}

TEST(copies_are_limited_by_name) {
    assert_false(breaks(JINTEKI "3 Tithe\nLongevity Serum", "1.4.7"));
    assert_true(breaks(JINTEKI "2 Tithe\n2 30073", "4 copies of Tithe, and the limit is 3"));
    assert_true(
        breaks(JINTEKI "2 Longevity Serum", "2 copies of Longevity Serum, and the limit is 1"));
}

TEST(the_date_chooses_the_bans_and_the_card_pool) {
    assert_false(breaks_on("2026-04-30", JINTEKI "Offworld Office", "banned"));
    assert_true(
        breaks_on("2026-05-01", JINTEKI "Offworld Office", "Office is banned in Startup 26.05"));
    assert_true(breaks_on("2026-05-01", "NBN: Reality Plus\nTithe", "Reality Plus is banned"));
    assert_true(
        breaks_on("2026-03-01", JINTEKI "Esca", "Esca is not in the card pool of Startup 25.11"));
    assert_false(breaks_on("2026-03-02", JINTEKI "Esca", "card pool"));
}

TEST(startup_limits_agendas_worth_three_points) {
    const char *four = JINTEKI "3 Send a Message\n1 Next Big Thing\n3 Orbital Superiority";
    assert_true(breaks_on("2026-03-02", four, "Startup 26.03 allows 3 agendas"));
    assert_false(breaks_on("2026-05-01", four, "allows"));
    assert_true(breaks_on("2026-05-01", JINTEKI "3 Send a Message\n2 Next Big Thing", "allows 4"));
}

static bool breaks_format(const char *json, const char *date, const char *list,
                          const char *problem) {
    Text problems = {0};
    IwFormat *format = iw_format_read(pool, json, date, &problems, &problems);
    IwDeck deck = deck_from(pool, list);
    iw_deck_is_legal(&deck, pool, format, &problems);
    bool found = strstr(text_string(&problems), problem);
    text_destroy(&problems);
    iw_format_destroy(format);
    return found;
}

static bool breaks_standard(const char *date, const char *list, const char *problem) {
    return breaks_format(built_in_format("/standard.json"), date, list, problem);
}

TEST(standard_has_its_rotations_and_bans) {
    const char *list = JINTEKI "Hedge Fund\nSundew\nExtract";
    assert_false(breaks_standard("2013-12-01", list, "Hedge Fund is")); // By its first printing.
    assert_true(breaks_standard("2013-12-01", list, "Extract is not in the card pool"));
    assert_false(breaks_standard("2019-03-01", list, "Sundew is"));
    assert_true(breaks_standard("2026-05-01", list, "Sundew is not in the card pool"));
    assert_false(breaks_standard("2026-04-30", list, "Extract is"));
    assert_true(breaks_standard("2026-08-01", list, "Extract is banned in Standard 26.08"));
}

TEST(eternal_has_every_set_and_a_limit_on_points) {
    const char *eternal = built_in_format("/eternal.json");
    const char *seven = "Noise\nRumor Mill\n3 Account Siphon";
    assert_false(breaks_format(eternal, "2026-03-02", seven, "Eternal"));
    assert_true(breaks_format(eternal, "2026-03-02", "Noise\nRumor Mill\nAccount Siphon\nSnitch",
                              "the deck has 8"));
    assert_true(breaks_format(eternal, "2026-03-02", "Noise\nAghora", "Aghora is banned"));
}

TEST(snapshot_ends_in_2018_and_restricts_cards) {
    const char *snapshot = built_in_format("/snapshot.json");
    assert_true(breaks_format(snapshot, "2026-01-01", "Omar Keung\nCleaver",
                              "Cleaver is not in the card pool"));
    assert_true(breaks_format(snapshot, "2026-01-01", "Omar Keung\nFaust", "Faust is banned"));
    assert_false(breaks_format(snapshot, "2026-01-01", "Omar Keung\n3 Mad Dash", "restricted"));
    assert_true(
        breaks_format(snapshot, "2026-01-01", "Omar Keung\nMad Dash\nRumor Mill", "restricted"));
}

TEST(the_decks_of_the_2025_final_were_legal_then) {
    int decks = 0;
    for (int i = 0; i < BUILT_IN_DECKS_COUNT; i++) {
        if (!strstr(BUILT_IN_DECKS[i].name, "worlds-2025"))
            continue;
        assert_false(breaks_standard("2025-10-19", BUILT_IN_DECKS[i].text, "\n"));
        decks++;
    }
    assert_int_equal(decks, 3);
}

static bool breaks_list(const char *keys, const char *list, const char *problem) {
    Text json = {0};
    text_format(
        &json,
        "{\"name\": \"X\", \"periods\": [{\"name\": \"1\", \"from\": \"2026-01-01\", \"sets\": "
        "[], \"banned\": [], \"max_3_point_agendas\": null, %s}]}",
        keys);
    bool found = breaks_format(json.bytes, "2026-01-01", list, problem);
    text_destroy(&json);
    return found;
}

TEST(a_list_can_restrict_cards_or_charge_for_them) {
    const char *restricted = "\"restricted\": [\"Tithe\", \"Palisade\"]";
    assert_false(breaks_list(restricted, JINTEKI "3 Tithe", "restricted"));
    assert_true(breaks_list(restricted, JINTEKI "Tithe\nPalisade", "one restricted card"));
    const char *points = "\"points\": {\"Tithe\": 2, \"Palisade\": 1}, \"point_limit\": 2";
    assert_false(breaks_list(points, JINTEKI "3 Tithe", "listed cards"));
    assert_true(breaks_list(points, JINTEKI "Tithe\nPalisade",
                            "2 points of listed cards, and the deck has 3"));
    const char *extra = "\"extra_influence\": {\"Tithe\": 6}";
    assert_false(breaks_list(extra, JINTEKI "2 Tithe", "its limit"));
    assert_true(breaks_list(extra, JINTEKI "3 Tithe", "uses 18 influence, and its limit is 15"));
    const char *lowers = "\"lowers_influence_limit\": {\"Tithe\": 6}";
    assert_false(breaks_list(lowers, JINTEKI "3 Tithe", "its limit"));
    assert_true(
        breaks_list(lowers, JINTEKI "3 Tithe\nPing", "uses 2 influence, and its limit is 1"));
}

TEST(a_date_is_a_day_of_the_calendar) {
    const char *wrong[] = {"",           "2026-5-1",   "2026-13-01", "2026-00-01",
                           "2026-04-31", "2026-02-29", "2100-02-29", "2026-05-011"};
    for (int i = 0; i < COUNT_OF(wrong); i++)
        assert_false(iw_is_date(wrong[i]));
    assert_true(iw_is_date("2028-02-29"));
}

TEST(a_bad_format_file_is_refused_with_the_cause) {
#define PERIOD(fields) "{\"name\": \"X\", \"periods\": [{\"name\": \"1\", " fields "}]}"
    const char *cases[][2] = {
        {"{\n\"name\"", "damaged at line 2"},
        {"[]", "a format needs a `name`"},
        {PERIOD("\"from\": \"May\""), "period 1 needs a `from` date"},
        {PERIOD("\"from\": \"2026-01-01\", \"sets\": [1]"), "needs `sets`"},
        {PERIOD("\"from\": \"2026-01-01\", \"sets\": [], \"bans\": []"), "needs `banned`"},
        {PERIOD("\"from\": \"2026-01-01\", \"sets\": [], \"banned\": []"), "needs `max_3_point"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Text error = {0};
        assert_null(iw_format_read(pool, cases[i][0], "2026-05-01", &error, &error));
        assert_contains(text_string(&error), cases[i][1]);
        text_destroy(&error);
    }
}

// Cards that have a say in their decks.
static const char DECK_BUILDERS[] =
    "identity \"Purist\" { faction: nbn, deck_size: 1, influence_limit: 15\n"
    "  copy_limit(jinteki card, at_most 0) }\n"
    "identity \"Collector\" { faction: nbn, deck_size: 1, influence_limit: 1\n"
    "  influence(first_copy ice, exactly 0); may_include(weyland_consortium agenda) }\n";

TEST(an_identity_can_change_what_its_deck_may_hold) {
    Build build = build_cleanly(DECK_BUILDERS);
    IwPool *built_in = pool;
    pool = build.compilation->pool;
    assert_true(breaks("Purist\nDiviner", "1 copy of Diviner, and a deck for Purist can have 0"));
    assert_false(breaks("Purist\nBallista", "1.4.1"));
    assert_false(breaks("Collector\nDiviner\nBallista", "1.4.5"));
    assert_true(breaks("Collector\n2 Diviner\nBallista", "uses 2 influence"));
    assert_false(breaks("Collector\nAbove the Law", "1.4.4"));
    assert_true(breaks("Collector\nLongevity Serum", "1.4.4"));
    pool = built_in;
    build_destroy(&build);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_built_in_deck_but_the_starters_is_legal),
        cmocka_unit_test(a_deck_has_a_minimum_size),
        cmocka_unit_test(only_cards_with_an_influence_cost_can_leave_their_faction),
        cmocka_unit_test(a_deck_holds_no_identity_and_nothing_of_the_other_side),
        cmocka_unit_test(influence_is_counted_by_copy_and_for_neutral_cards),
        cmocka_unit_test(agenda_points_follow_the_size_of_the_deck),
        cmocka_unit_test(copies_are_limited_by_name),
        cmocka_unit_test(an_identity_can_change_what_its_deck_may_hold),
        cmocka_unit_test(the_date_chooses_the_bans_and_the_card_pool),
        cmocka_unit_test(startup_limits_agendas_worth_three_points),
        cmocka_unit_test(standard_has_its_rotations_and_bans),
        cmocka_unit_test(eternal_has_every_set_and_a_limit_on_points),
        cmocka_unit_test(snapshot_ends_in_2018_and_restricts_cards),
        cmocka_unit_test(the_decks_of_the_2025_final_were_legal_then),
        cmocka_unit_test(a_list_can_restrict_cards_or_charge_for_them),
        cmocka_unit_test(a_date_is_a_day_of_the_calendar),
        cmocka_unit_test(a_bad_format_file_is_refused_with_the_cause),
    };
    pool = load_built_in_pool();
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    iw_pool_destroy(pool);
    return failures;
}
