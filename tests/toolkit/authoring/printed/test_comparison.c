// Invented cards beside invented printed text.
#include "tests/support/testing.h"

#include "toolkit/authoring/printed/compare.h"
#include "toolkit/authoring/printed/record.h"

// Fields that every card here has, as a card file and as a pack file give them.
#define ASSET_STATS "asset \"Tide Pool\" { faction: jinteki, cost: 1, trash_cost: 2\n"
#define ASSET_RECORD "\"type_code\": \"asset\", \"cost\": 1, \"trash_cost\": 2"
#define ICE_STATS "ice \"Tide Pool\" { faction: jinteki, cost: 1, strength: 2\n"
#define ICE_RECORD "\"type_code\": \"ice\", \"cost\": 1, \"strength\": 2"

// Expects one diagnostic that holds `complaint`, or none if that is NULL.
static void compare(const char *card, const char *fields, const char *text, const char *complaint) {
    Text written = {0};
    text_format(&written, "{%s, \"title\": \"Tide Pool\", \"faction_code\": \"jinteki\"}", fields);
    cJSON *record = cJSON_Parse(written.bytes);
    cJSON_AddStringToObject(record, "text", text);
    PrintedCard one;
    PrintedCards printed = {&one, .card_count = 1};
    assert_true(record_read_card(record, true, &printed.arena, &one, &written));
    one.codes = (const char *[]){"90001"};
    one.code_count = 1;

    Build build = build_on_prelude("pool.card", card, strlen(card));
    Diagnostics found = {0};
    Text report = {0};
    if (build.compilation->pool)
        compare_with_printed(&build.compilation->program, &printed, &found);
    diagnostics_describe(build.compilation->pool ? &found : &build.compilation->diagnostics, false,
                         &report);
    if (found.count != (complaint != NULL) || !build.compilation->pool)
        fail_msg("%s\ngives:\n%s", card, text_string(&report));
    if (complaint)
        assert_contains(text_string(&report), complaint);

    text_destroy(&report);
    diagnostics_destroy(&found);
    build_destroy(&build);
    arena_destroy(&printed.arena);
    cJSON_Delete(record);
    text_destroy(&written);
}

#define ASSET(rules, text, complaint) \
    compare(ASSET_STATS rules "\n}", ASSET_RECORD, text, complaint)
#define ICE(rules, text, complaint) compare(ICE_STATS rules "\n}", ICE_RECORD, text, complaint)

#define INCOME "When your turn begins, gain 2[credit]."
#define GAIN(amount) "on turn_begins { gain(" #amount " credits) }\n"

TEST(stats_must_agree) {
    static const char CARD[] = ASSET_STATS GAIN(2) "}";
    compare(CARD, ASSET_RECORD, INCOME, NULL);
    compare(CARD, "\"type_code\": \"asset\", \"cost\": 1, \"trash_cost\": 3", INCOME,
            "1:48: error: the printed card has `trash_cost: 3`, and this has 2 [printed-stat]");
    compare(CARD, ASSET_RECORD ", \"faction_cost\": 2", INCOME,
            "`influence: 2`, and this has none");
    compare(CARD, ASSET_RECORD ", \"deck_limit\": 1", INCOME, "`limit: 1`, and this has 3");
    compare(CARD, ASSET_RECORD ", \"uniqueness\": true", INCOME, "`unique asset \"Tide Pool\"`");
    compare(CARD, ASSET_RECORD ", \"faction_code\": \"nbn\"", INCOME, "`faction: nbn`");
    compare(CARD, ICE_RECORD, "[subroutine] End the run.", "start it with `ice \"Tide Pool\"`");
}

TEST(subtypes_must_agree_in_any_order) {
    static const char CARD[] = ASSET_STATS "subtypes: [hostile, off_site]\n" GAIN(2) "}";
    compare(CARD, ASSET_RECORD ", \"keywords\": \"Off-site - Hostile\"", INCOME, NULL);
    compare(CARD, ASSET_RECORD ", \"keywords\": \"Hostile\"", INCOME, "`subtypes: [hostile]`");
    compare(CARD, ASSET_RECORD, INCOME, "the printed card has no `subtypes`");
}

TEST(a_code_must_be_that_of_the_title) {
    ASSET("code: [90007, 90001]\n" GAIN(2), INCOME, NULL);
    ASSET("code: 90007\n" GAIN(2), INCOME, "`code: 90001`");
    compare("event \"Tied Pool\" { code: 90001, faction: shaper, cost: 0; play { draw(1 card) } }",
            ASSET_RECORD, INCOME, "the printed card with the code 90001 is \"Tide Pool\"");
}

TEST(numbers_must_agree) {
    ASSET(GAIN(3), INCOME,
          "2:4: error: the printed card says “gain 2[credit]” where these rules say “gain 3 "
          "credits”: “" INCOME "” [printed-text]");
    ASSET(GAIN(1), INCOME, "where these rules say “gain 1 credit”");
    ASSET("ability 2 clicks { draw(3 cards) }", "[click][click]: Draw 3 cards.", NULL);
    ASSET("ability 3 clicks { draw(2 cards) }", "[click][click]: Draw 3 cards.", "waive(number");
    ASSET("ability 4 credits { runner.lose(2 credits) }", "2[credit]: The Runner loses 4[credit].",
          "waive(number");
}

TEST(kinds_of_damage_and_counter_must_agree) {
    ICE("sub { damage(2 core) }", "[subroutine] Do 2 brain damage.", NULL);
    ICE("sub { damage(2 meat) }", "[subroutine] Do 2 core damage.", "says “core damage” where");
    ICE("sub { place(2 virus counters) }", "[subroutine] Place 2 power counters on Tide Pool.",
        "says “power counters” where these rules say “virus counters”");
}

TEST(subroutines_must_agree_in_number_and_order) {
    static const char TEXT[] = "[subroutine] Gain 2[credit].\n[subroutine] Draw 3 cards.\n"
                               "[subroutine] Gain 2[credit].";
    ICE("sub { gain(2 credits) }; sub { draw(3 cards) }; sub { gain(2 credits) }", TEXT, NULL);
    ICE("sub { gain(2 credits) }; sub { gain(2 credits) }", TEXT,
        "has 3 subroutines, and this has 2; number 2 is printed as “[subroutine] Draw 3 cards.”");
    ICE("sub { gain(2 credits) }; sub { draw(3 cards) }; sub { draw(3 cards) }", TEXT, "2:49");
}

TEST(optionality_must_agree) {
    ASSET(GAIN(2), "When your turn begins, you may gain 2[credit].", "says “may”, and these rules");
    ASSET("on turn_begins { may gain(2 credits) }", INCOME,
          "these rules say “may”, and the printed");
}

TEST(qualifiers_must_agree) {
#define AMBUSH(where) "on access(this) " where " { runner.lose(6 credits) }"
#define WHEN_ACCESSED(where) "When the Runner accesses this asset " where ", they lose 6[credit]."
    ASSET(AMBUSH("while installed"), WHEN_ACCESSED("while it is installed"), NULL);
    ASSET(AMBUSH("anywhere"), WHEN_ACCESSED("while it is installed"),
          "“while it is installed”, and");
    ASSET(AMBUSH("except in archives"), WHEN_ACCESSED("anywhere except in Archives"), NULL);
    ASSET(AMBUSH("except in rd"), WHEN_ACCESSED("anywhere except in Archives"), "waive(qualifier");

    static const char GUARD[] =
        "[trash]: Draw 5 cards. Use this ability only during a run against this server.";
    ASSET("ability trash(this) during run against this.server { draw(5 cards) }", GUARD, NULL);
    ASSET("ability trash(this) during run { draw(5 cards) }", GUARD,
          "run against this server”, and");
    ASSET("ability 1 credit { draw(5 cards) }",
          "1[credit]: Draw 5 cards. Use this ability only during a run.", "“during a run”, and");

    static const char FIRST[] = "The first time each turn the Runner takes a tag, draw 5 cards.";
    ASSET("on first tag each turn { draw(5 cards) }", FIRST, NULL);
    ASSET("on tag { draw(5 cards) }", FIRST, "“first time each turn”, and");
    ASSET("on tag once per turn { may draw(5 cards) }", FIRST,
          "where these rules say “Once per turn”");
}

TEST(abilities_are_matched_in_any_order_and_must_all_be_there) {
    static const char TEXT[] = INCOME "\n[click], [trash]: Give the Runner 2 tags.";
#define TAGS "ability 1 click, trash(this) { give(2 tags) }\n"
    ASSET(TAGS GAIN(2), TEXT, NULL);
    ASSET(GAIN(2), TEXT, "no ability does what is printed: “[click], [trash]: Give");
    ASSET(GAIN(2) TAGS, INCOME, "3:1: error: the printed card has no such ability");
}

TEST(the_rules_are_compared_and_not_the_wording_or_a_draft) {
    ASSET("wording: \"" INCOME "\"\n" GAIN(3), INCOME, "gain 3 credits");
    ASSET("draft(\"Something else.\")", INCOME, NULL);
    ASSET("influence: 4\ndraft(\"Something else.\")", INCOME, "has no `influence`");
}

TEST(older_wordings_are_read_and_still_checked) {
    static const char CLICKS[] = "[click],[click]: Gain 3[credit].";
    static const char HAND[] = "The Runner's maximum hand size is reduced by 1.";
    static const char RANGE[] = "When your turn begins, if you have 2-6[credit], draw 1 card.";
    ASSET("ability 2 clicks { gain(3 credits) }", CLICKS, NULL);
    ASSET("ability 3 clicks { gain(3 credits) }", CLICKS, "3 clicks");
    ASSET("runner.hand_size(-1)", HAND, NULL);
    ASSET("runner.hand_size(-2)", HAND, "-2 maximum hand size");
    ASSET("on turn_begins { if corp.credits >= 2 and corp.credits <= 6 { draw(1 card) } }", RANGE,
          NULL);
    ASSET("on turn_begins { if corp.credits >= 2 and corp.credits <= 7 { draw(1 card) } }", RANGE,
          "7 or fewer");
}

TEST(a_rule_in_brackets_is_no_reminder) {
    static const char TEXT[] = "When your turn begins, do 1 meat damage (cannot be prevented).";
    ASSET("on turn_begins { damage(1 meat, unpreventable) }", TEXT, NULL);
    ASSET("on turn_begins { damage(1 meat) }", TEXT, "cannot be prevented");
}

TEST(a_waiver_covers_one_kind_and_must_be_needed) {
    ASSET("waive(number, \"A house rule.\")\n" GAIN(3), INCOME, NULL);
    ASSET("waive(number, \"A house rule.\")\non turn_begins { may gain(3 credits) }", INCOME,
          "give the card `waive(optional, \"reason\")`\n");
    ASSET("waive(number, \"A house rule.\")\n" GAIN(2), INCOME, "to waive [stale-waiver]");
    ASSET("waive(numbers, \"A house rule.\")\n" GAIN(2), INCOME, "did you mean `number`?");
    ASSET("waive(number, \"One.\")\nwaive(number, \"Two.\")\n" GAIN(3), INCOME, "3:1: error");
    ASSET("influence: 4\nwaive(stat, \"A house rule.\")\n" GAIN(2), INCOME, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stats_must_agree),
        cmocka_unit_test(subtypes_must_agree_in_any_order),
        cmocka_unit_test(a_code_must_be_that_of_the_title),
        cmocka_unit_test(numbers_must_agree),
        cmocka_unit_test(kinds_of_damage_and_counter_must_agree),
        cmocka_unit_test(subroutines_must_agree_in_number_and_order),
        cmocka_unit_test(optionality_must_agree),
        cmocka_unit_test(qualifiers_must_agree),
        cmocka_unit_test(abilities_are_matched_in_any_order_and_must_all_be_there),
        cmocka_unit_test(the_rules_are_compared_and_not_the_wording_or_a_draft),
        cmocka_unit_test(older_wordings_are_read_and_still_checked),
        cmocka_unit_test(a_rule_in_brackets_is_no_reminder),
        cmocka_unit_test(a_waiver_covers_one_kind_and_must_be_needed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
