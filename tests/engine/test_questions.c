// What a player is told of their choices: what follows from each, what lingers, and why not.
#include "tests/support/scene.h"

#define LABELS "decision.choices.*.label"

// ---- Passing

#define ACCESSING(given) "given { rd: " given " }\n runner run rd\n continue to access"

SCENE_TEST(an_agenda_is_stolen, "", ACCESSING("'Offworld Office'")) {
    assert_shown(table, RUNNER, LABELS, "'Go on to steal it'");
}

SCENE_TEST(unless_it_has_a_cost, "", ACCESSING("'Bellona'")) {
    assert_shown(table, RUNNER, LABELS, "'Go on to the cost of stealing it'");
    iw_game_apply(table, 0);
    assert_shown(table, RUNNER, LABELS, "'Yes' 'No, do not steal it'");
}

SCENE_TEST(or_a_cost_that_cannot_be_paid, "", ACCESSING("'Bellona', runner.credits: 4")) {
    assert_shown(table, RUNNER, LABELS, "'Go on: you cannot pay to steal it'");
}

SCENE_TEST(or_a_card_forbids_it, "resource 'Shy' { faction: shaper, cost: 0\n cannot steal }",
           ACCESSING("'Offworld Office', rig: 'Shy'")) {
    assert_shown(table, RUNNER, LABELS, "'Go on: it cannot be stolen'");
}

SCENE_TEST(declining_says_what_follows, "", "given { hq.ice: rezzed 'Funhouse' }\n runner run hq") {
    while (iw_game_decision(table->game)->kind != IW_DECIDE_OPTION)
        iw_game_apply(table, iw_game_decision(table->game)->useful - 1);
    assert_shown(table, RUNNER, LABELS,
                 "'Option 1: Take 1 tag.' 'Decline: The Corp ends the run.'");
}

// Caduceus traces for 3.
SCENE_TEST(a_trace_gives_both_strengths, "",
           "given { hq.ice: rezzed 'Caduceus', rig: 'Access to Globalsec' }\n runner run hq\n corp "
           "choose 4") {
    assert_int_equal(mentions(table, RUNNER, "decision.prompt", "trace 7 against link 1"), 1);
}

// ---- Twins

SCENE_TEST(copies_in_archives_say_how_they_lie, "",
           "given { turn: corp, hq: 'Archived Memories', archives: [faceup 'Tithe', 'Tithe'] }\n"
           "corp play 'Archived Memories'") {
    assert_int_equal(mentions(table, CORP, LABELS, "Tithe in Archives (faceup)"), 1);
    assert_int_equal(mentions(table, CORP, LABELS, "Tithe in Archives (facedown)"), 1);
}

// ---- Lingering effects

#define AT_PHAROS(given) \
    "given { hq.ice: rezzed 'Pharos', " given " }\n runner run hq\n continue to encounter\n"

SCENE_TEST(
    boosts_linger_as_one, "",
    AT_PHAROS("rig: 'Cleaver'") "runner use 'Cleaver' to boost\n runner use 'Cleaver' to boost") {
    assert_shown(table, NOBODY, "effects",
                 "[{'title':'Cleaver','text':'This program gets +1 "
                 "strength.','lasts':'encounter','cards':[],"
                 "'amount':2}]");
}

// ---- Breaking all

#define AT(ice, rig)                                                 \
    "given { runner.credits: 9, hq.ice: rezzed '" ice "', rig: " rig \
    " }\n runner run hq\n continue to encounter"

static void assert_full_break(IwTable *table, int credits, int clicks) {
    IwFullBreak plan;
    assert_true(iw_plan_full_break(table, &plan));
    assert_int_equal(plan.cost.credits, credits);
    assert_int_equal(plan.cost.clicks, clicks);
}

// Eli has strength 4 and two subroutines. Corroder has 2, and pays 1 for each more and for each
// break.
SCENE_TEST(credits_go_before_clicks, "", AT("Eli 1.0", "'Corroder'")) {
    assert_full_break(table, 4, 0);
}

SCENE_TEST(clicks_do_if_nothing_else_will, "", AT("Eli 1.0", "'Mimic'")) {
    assert_full_break(table, 0, 2);
}

// Faerie would break both for nothing, and be trashed.
SCENE_TEST(credits_go_before_cards, "", AT("Rototurret", "['Faerie', 'Mimic']")) {
    assert_full_break(table, 2, 0);
}

// Paperclip has strength 1, and the wall 3.
SCENE_TEST(x_is_as_low_as_will_do, "", AT("Wall of Static", "'Paperclip'")) {
    assert_full_break(table, 2, 0);
}

// ---- Why not

static Text reasons_for(IwTable *table, Side side, const char *handle) {
    cJSON *hindrances = iw_card_hindrances(table, side, handle);
    Text reasons = {0};
    add_json_at(hindrances, "*.why", &reasons);
    cJSON_Delete(hindrances);
    return reasons;
}

#define assert_reasons(side, handle, expected)                \
    do {                                                      \
        Text reasons = reasons_for(table, side, handle);      \
        assert_string_equal(text_string(&reasons), expected); \
        text_destroy(&reasons);                               \
    } while (0)

// Pharos is a barrier of strength 5. Cleaver has 3, and a boost costs 2.
SCENE_TEST(a_breaker_is_told_what_it_lacks, "",
           AT_PHAROS("rig: ['Cleaver', 'Unity', 'Leech', 'Red Team'], runner.credits: 1")) {
    assert_reasons(
        RUNNER, "rig.1",
        "'The strengths do not allow it. Pharos has strength 5 (Barrier), and this card has 3.' "
        "'You cannot pay the credits that it takes.'");
    assert_reasons(
        RUNNER, "rig.2",
        "'It is for another subtype. Pharos has strength 5 (Barrier), and this card has 1.'");
    assert_reasons(RUNNER, "rig.3", "'There are too few counters to spend.'");
    assert_reasons(RUNNER, "rig.4",
                   "'It is an action: take it in your own turn, when nothing else is under way.'");
    assert_reasons(CORP, "rig.1", "");
}

SCENE_TEST(a_hand_is_told_its_prices_and_conditions, "",
           "given { grip: ['Cleaver', 'Emergency Shutdown', 'Sure Gamble'], runner.credits: 4 }\n"
           "continue to action") {
    assert_reasons(RUNNER, "grip.1", "");
    assert_reasons(RUNNER, "grip.2", "'A condition in its own text is not met.'");
    assert_reasons(RUNNER, "grip.3", "'It costs 5, and you can pay 4.'");
    assert_reasons(CORP, "grip.3", "");
}

SCENE_TEST(the_corp_is_told_of_its_facedown_cards_and_the_runner_is_not, "",
           "given { turn: corp, corp.credits: 1, hq.ice: 'Tithe', remote2: 'PAD Campaign'\n"
           "remote1: 'Offworld Office' with 3 advancement counters }\n continue to action") {
    assert_reasons(CORP, "hq.ice.1", "'Ice is rezzed as the Runner approaches it.'");
    assert_reasons(CORP, "remote1.root.1",
                   "'It has 3 of the 4 advancement counters that it needs.'");
    assert_reasons(CORP, "remote2.root.1", "'It costs 2, and you can pay 1.'");
    assert_reasons(RUNNER, "remote1.root.1", "");
}

SCENE_TEST(a_ban_is_named, "",
           AT("Afshar",
              "'Gordian Blade'") "\n runner use 'Gordian Blade' to break\n runner break 1") {
    Text ban = reasons_for(table, RUNNER, "rig.1");
    assert_contains(text_string(&ban), "Afshar: ");
    text_destroy(&ban);
}

SCENE_TEST(a_run_event_warns_when_no_run_can_be_made, "",
           "given { grip: ['Peace in Our Time', 'Dirty Laundry'] }\n runner play 'Peace in Our "
           "Time'\n continue to action") {
    assert_int_equal(mentions(table, RUNNER, "decision.choices.*.warning", "cannot make a run"), 1);
}

SCENE_TEST(once_is_once, "",
           "given { rig: 'Telework Contract' with 9 credits }\n runner use 'Telework Contract'\n"
           "continue to action") {
    assert_reasons(RUNNER, "rig.1", "'It has been used already, and works only once.'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_agenda_is_stolen),
        cmocka_unit_test(unless_it_has_a_cost),
        cmocka_unit_test(or_a_cost_that_cannot_be_paid),
        cmocka_unit_test(or_a_card_forbids_it),
        cmocka_unit_test(declining_says_what_follows),
        cmocka_unit_test(a_trace_gives_both_strengths),
        cmocka_unit_test(copies_in_archives_say_how_they_lie),
        cmocka_unit_test(boosts_linger_as_one),
        cmocka_unit_test(credits_go_before_clicks),
        cmocka_unit_test(clicks_do_if_nothing_else_will),
        cmocka_unit_test(credits_go_before_cards),
        cmocka_unit_test(x_is_as_low_as_will_do),
        cmocka_unit_test(a_breaker_is_told_what_it_lacks),
        cmocka_unit_test(a_hand_is_told_its_prices_and_conditions),
        cmocka_unit_test(the_corp_is_told_of_its_facedown_cards_and_the_runner_is_not),
        cmocka_unit_test(a_ban_is_named),
        cmocka_unit_test(a_run_event_warns_when_no_run_can_be_made),
        cmocka_unit_test(once_is_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
