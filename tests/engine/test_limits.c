// What legal play needs must fit, and reaching a limit must be a fault that names its cause.
#include "tests/support/testing.h"

#define RESOURCE_NAMED(title) "resource \"" title "\" { faction: shaper, cost: 0\n"

static void run_repeating(const char *before, const char *repeated, int times, const char *after,
                          const char *complaint) {
    Text source = {0};
    text_add(&source, before);
    while (times-- > 0)
        text_add(&source, repeated);
    text_add(&source, after);
    run_card_test(source.bytes, complaint);
    text_destroy(&source);
}

TEST(four_breaches_of_a_full_archives_fit_in_a_turn) {
    run_repeating(
        RESOURCE_NAMED("Ledger") "on turn_ends { gain(1 credit * count(access this turn)) } }\n"
                                 "test \"\" { given { rig: \"Ledger\", rd: \"Tithe\", archives: "
                                 "119 * \"Hedge Fund\", runner.credits: 0 }\n",
        "runner run archives\n", 4, "finish turn\n expect runner.credits == 4 * 119 }", NULL);
}

TEST(hundreds_of_pumps_merge) {
    run_repeating("test \"\" { given { rig: \"Unity\", hq.ice: rezzed \"Tithe\", runner.credits: "
                  "200 }\n runner run hq\n",
                  "runner use \"Unity\" to boost\n", 200, "expect \"Unity\".strength == 201 }",
                  NULL);
}

TEST(a_whole_deck_can_be_installed_in_remotes) {
    run_repeating(
        "test \"\" { given { turn: corp, clicks: 121, rd: [], hq: 120 * \"Nico Campaign\" }\n",
        "corp install \"Nico Campaign\" in new_remote\n", 120,
        "expect count(remote server) == 120 }", NULL);
}

TEST(remotes_that_come_and_go_reuse_their_slots) {
    run_repeating("asset \"Yo-yo\" { faction: nbn, cost: 0, trash_cost: 0\n on install(this) { "
                  "add(this, to: hq) } }\n"
                  "test \"\" { given { turn: corp, clicks: 301, hq: \"Yo-yo\" }\n",
                  "corp install \"Yo-yo\" in new_remote\n", 300,
                  "expect count(remote server) == 0 and corp.clicks == 1 }", NULL);
}

TEST(a_whole_hand_can_be_trashed_at_once) {
    run_card_test(
        RESOURCE_NAMED("Clear-out") "ability 1 click { trash(all cards in grip) }\n on "
                                    "runner.trash(event) { gain(1 credit) } }\n"
                                    "test \"\" { given { rig: \"Clear-out\", stack: [], grip: 119 "
                                    "* \"Sure Gamble\", runner.credits: 0 }\n"
                                    "runner use \"Clear-out\"\n expect runner.credits == 119 }",
        NULL);
}

TEST(too_many_accesses_is_a_fault) {
    run_card_test(
        "asset \"Loop\" { faction: nbn, cost: 0, trash_cost: 9\n"
        "on access(this) while in rd { shuffle(all cards in rd, into: rd) } }\n" RESOURCE_NAMED(
            "Lens") "on breach { access_more(500 cards) } }\n"
                    "test \"\" { given { rig: \"Lens\", rd: \"Loop\" }\n runner run rd\n finish "
                    "run\n expect tagged }",
        "fault: a run has too many accesses");
}

TEST(an_endless_chain_is_a_fault_that_names_the_card_and_line) {
    run_card_test(
        RESOURCE_NAMED(
            "Echo") "on tag {\n take(1 tag) }\n ability 1 click { take(1 tag) } }\n"
                    "test \"\" { given { rig: \"Echo\" }\n runner use \"Echo\"\n expect tagged }",
        "fault: too many abilities are resolving inside one another, in Echo (test.card:3)");
}

TEST(a_value_that_depends_on_itself_is_a_fault) {
    run_card_test(
        "ice \"Mirror\" { faction: nbn, cost: 0, strength: 1\n strength(this, this.strength) }\n"
        "test \"\" { given { hq.ice: rezzed \"Mirror\" }\n expect \"Mirror\".strength == 2 }",
        "fault: a value depends on itself, in Mirror (test.card:2)");
}

TEST(too_much_work_for_one_decision_is_a_fault) {
    run_card_test(
        RESOURCE_NAMED(
            "Census") "ability 1 click {\n gain(sum(stack, sum(stack, stack.count)) credits) } }\n"
                      "test \"\" { given { rig: \"Census\", stack: 100 * \"Sure Gamble\" }\n "
                      "runner use \"Census\"\n expect runner.credits > 0 }",
        "fault: the game went on and on without a decision, in Census (test.card:3)");
}

TEST(too_many_pending_abilities_is_a_fault) {
    run_card_test(
        RESOURCE_NAMED("Echo") "on runner.trash(event) { gain(1 credit) } }\n" RESOURCE_NAMED(
            "Clear-out") "ability 1 click { trash(all cards in grip) } }\n"
                         "test \"\" { given { rig: [\"Clear-out\", 3 * \"Echo\"], grip: 86 * "
                         "\"Sure Gamble\" }\n"
                         "runner use \"Clear-out\"\n expect runner.credits > 0 }",
        "fault: too many abilities are pending");
}

TEST(too_many_lingering_effects_is_a_fault) {
    run_card_test(RESOURCE_NAMED("Whim") "on draw { for this turn { hand_size(+1) } } }\n"
                                         "test \"\" { given { rig: 65 * \"Whim\" }\n runner draw\n "
                                         "expect runner.hand_size == 70 }",
                  "fault: too many different lingering effects exist, in Whim");
}

TEST(too_many_listeners_is_a_fault) {
    run_card_test(RESOURCE_NAMED("Crowd") "hand_size(+1); hand_size(+1); hand_size(+1) }\n"
                                          "test \"\" { given { rig: 100 * \"Crowd\" }\n expect "
                                          "runner.hand_size == 305 }",
                  "fault: too many abilities wait for one event");
}

TEST(too_many_stacks_of_counters_is_a_fault) {
    run_card_test(RESOURCE_NAMED("Hoard") "on draw { place(1 power counter) and place(1 virus "
                                          "counter) and place(1 credit) } }\n"
                                          "test \"\" { given { rig: 100 * \"Hoard\" }\n runner "
                                          "draw\n expect grip.count == 1 }",
                  "fault: too many stacks of counters exist, in Hoard");
}

TEST(too_many_created_cards_is_a_fault) {
    run_card_test(
        RESOURCE_NAMED("Press") "ability 1 click { repeat 250 times {\n"
                                "let made = create(\"Sure Gamble\"); add(made, to: grip) } } }\n"
                                "test \"\" { given { rig: \"Press\" }\n runner use \"Press\"\n "
                                "expect tagged }",
        "fault: too many cards have been created");
}

TEST(too_many_chosen_cards_is_a_fault) {
    run_card_test(
        RESOURCE_NAMED(
            "Parade") "ability 1 click { repeat 5 times { reveal(all cards in grip) } } }\n"
                      "test \"\" { given { rig: \"Parade\", stack: [], grip: 110 * \"Sure Gamble\" "
                      "}\n runner use \"Parade\"\n expect grip.count == 110 }",
        "fault: too many cards are chosen at once, in Parade");
}

TEST(too_much_history_is_a_fault) {
    run_repeating(
        RESOURCE_NAMED("Diary") "on first tag each turn { gain(1 credit) }\n"
                                "ability 1 click { repeat 6 times { place(1 power counter); "
                                "take(this.counters(power) tags); remove(all tags) } } }\n"
                                "test \"\" { given { rig: \"Diary\", clicks: 400 }\n",
        "runner use \"Diary\"\n", 200, "expect tagged }",
        "fault: too much has happened to remember, in Diary");
}

TEST(too_many_subroutines_is_a_fault) {
    run_card_test("ice \"Hydra\" { faction: nbn, cost: 0, strength: 0\n"
                  "gains_first_subroutine(this, 251) { gain(1 credit) } }\n"
                  "test \"\" { given { hq.ice: rezzed \"Hydra\" }\n runner run hq\n finish run\n "
                  "expect tagged }",
                  "fault: a piece of ice has too many subroutines");
}

TEST(too_many_encounters_is_a_fault) {
    run_card_test("ice \"Maze\" { faction: nbn, cost: 0, strength: 0\n sub { encounter(this) } }\n"
                  "test \"\" { given { hq.ice: rezzed \"Maze\" }\n runner run hq\n finish run\n "
                  "expect tagged }",
                  "fault: too many encounters are inside one another");
}

TEST(too_many_remembered_cards_is_a_fault) {
    run_card_test(
        RESOURCE_NAMED(
            "Grudge") "on draw { remember(1 installed ice); remember(2) }\n strength(remembered, "
                      "-1) }\n"
                      "test \"\" { given { rig: 65 * \"Grudge\", hq.ice: \"Tithe\" }\n runner "
                      "draw\n expect tagged }",
        "fault: too many cards are remembering a choice, in Grudge");
}

TEST(too_many_first_times_with_a_condition_is_a_fault) {
    run_repeating(RESOURCE_NAMED("Fuss"),
                  "on first break(ice) each turn if it.strength <= 0 { gain(1 credit) }\n", 129,
                  "}\n test \"\" { given { rig: \"Fuss\" }\n expect tagged }",
                  "fault: too many different abilities wait for a first time");
}

TEST(an_endless_turn_is_a_fault) {
    Build build = build_cleanly(
        "identity \"Sleepless\" { faction: nbn, deck_size: 1, influence_limit: 0\n on "
        "turn_begins { gain(30000 clicks) } }");
    IwTable table = {iw_game_create(), build.compilation->pool};
    IwMatch match = starter_match(table.pool);
    Text ending = {0};
    match.decks[CORP] = deck_from(table.pool, "Sleepless\n9 Hedge Fund");
    iw_game_start(&table, match.decks, &match.options);
    while (iw_game_apply(&table, 0)) {
    } // The first action is to take a credit.
    iw_ending_describe(&table, &ending);
    assert_contains(text_string(&ending), "fault: a turn went on and on");
    text_destroy(&ending);
    iw_game_destroy(table.game);
    build_destroy(&build);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_breaches_of_a_full_archives_fit_in_a_turn),
        cmocka_unit_test(hundreds_of_pumps_merge),
        cmocka_unit_test(a_whole_deck_can_be_installed_in_remotes),
        cmocka_unit_test(remotes_that_come_and_go_reuse_their_slots),
        cmocka_unit_test(a_whole_hand_can_be_trashed_at_once),
        cmocka_unit_test(an_endless_chain_is_a_fault_that_names_the_card_and_line),
        cmocka_unit_test(a_value_that_depends_on_itself_is_a_fault),
        cmocka_unit_test(too_much_work_for_one_decision_is_a_fault),
        cmocka_unit_test(too_many_pending_abilities_is_a_fault),
        cmocka_unit_test(too_many_lingering_effects_is_a_fault),
        cmocka_unit_test(too_many_listeners_is_a_fault),
        cmocka_unit_test(too_many_stacks_of_counters_is_a_fault),
        cmocka_unit_test(too_many_created_cards_is_a_fault),
        cmocka_unit_test(too_many_accesses_is_a_fault),
        cmocka_unit_test(too_many_chosen_cards_is_a_fault),
        cmocka_unit_test(too_much_history_is_a_fault),
        cmocka_unit_test(too_many_subroutines_is_a_fault),
        cmocka_unit_test(too_many_encounters_is_a_fault),
        cmocka_unit_test(too_many_remembered_cards_is_a_fault),
        cmocka_unit_test(too_many_first_times_with_a_condition_is_a_fault),
        cmocka_unit_test(an_endless_turn_is_a_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
