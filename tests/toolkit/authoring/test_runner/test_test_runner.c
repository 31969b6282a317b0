// The test runner must be able to fail, and say why.
#include "tests/support/testing.h"

TEST(a_false_expectation_fails_and_shows_the_value) {
    run_card_test("test \"\" { runner take credit\n expect runner.credits == 7 }",
                  "Expected: runner.credits == 7\n  Actual:   runner.credits is 6\n");
    run_card_test("test \"\" { expect runner cannot draw }", "the Runner can");
    run_card_test("test \"\" { expect runner can see \"Hedge Fund\" }", "the Runner cannot");
}

TEST(a_failure_shows_each_value_that_the_expectation_depends_on) {
    run_card_test("test \"\" { expect corp.credits > runner.credits or tagged }",
                  "corp.credits is 5; runner.credits is 5; tagged is false\n");
    run_card_test("test \"\" { given { remote1: \"Nico Campaign\" as nico }\n"
                  "expect nico is in archives }",
                  "nico is unrezzed in the root of remote 1\n");
    run_card_test("test \"\" { runner run rd\n expect attacked is hq }", "attacked is R&D\n");
}

TEST(a_question_left_unanswered_fails) {
    run_card_test("test \"\" { given { grip: \"Wildcat Strike\" }\n runner play \"Wildcat "
                  "Strike\"\n runner draw\n expect grip.count == 1 }",
                  "The game is asking the Corp: Wildcat Strike: Choose an option.");
}

TEST(finishing_a_turn_too_soon_says_what_to_do) {
    run_card_test("test \"\" { given { turn: corp }\n finish turn\n expect not tagged }",
                  "the Corp still has 3 clicks; spend them first, or add `clicks: 0`");
}

#define PIT                                                    \
    "asset \"Pit\" { faction: nbn, cost: 0, trash_cost: 1\n"   \
    "on turn_ends { may pay 2 credits { damage(1 net) } } }\n" \
    "test \"\" { given { turn: corp, clicks: 0, remote1: rezzed \"Pit\", grip: \"Cleaver\""

TEST(a_question_can_be_expected_of_one_player_or_of_nobody) {
    run_card_test(PIT " }\n expect corp is asked\n expect runner is not asked }", NULL);
    run_card_test(PIT " }\n expect corp is not asked }", "the Corp is asked");
    run_card_test(PIT ", corp.credits: 1 }\n expect corp is asked }", "the Corp is not asked");
}

TEST(a_shuffle_can_be_expected) {
#define FAVOR \
    "test \"\" { given { grip: \"Mutual Favor\", stack: [\"Cleaver\", 3 * \"Jailbreak\"] }\n"
    run_card_test(
        FAVOR "expect stack is not shuffled\n runner play \"Mutual Favor\"\n"
              "runner choose \"Cleaver\"\n expect stack is shuffled\n expect rd is not shuffled }",
        NULL);
    run_card_test(FAVOR "expect stack is shuffled }", "it is not shuffled");
}

TEST(one_copy_can_be_seen_and_another_not) {
#define COPIES                                                                              \
    "test \"\" { given { rd: [\"Tithe\" as upper, \"Tithe\" as lower] }\n runner run rd\n " \
    "continue to access\n"
    run_card_test(COPIES "expect runner can see upper now\n expect runner cannot see lower now }",
                  NULL);
    run_card_test(COPIES "expect corp can see upper now }", "the Corp cannot");
}

static bool is_hollow(const char *source) {
    Build build = link_cleanly(source);
    TestResult result = test_play(build.compilation->pool, build.compilation->tests, NULL, NULL);
    assert_true(result.passed);
    build_destroy(&build);
    return result.hollow;
}

TEST(a_cannot_whose_moment_never_comes_is_pointed_out) {
#define PUNISH                                                                                 \
    "test \"\" { given { turn: corp, runner.tags: 1, hq: \"Retribution\", rig: [\"Cleaver\", " \
    "\"Unity\", \"Red Team\"] }\n"
    assert_true(is_hollow(PUNISH "expect corp cannot choose \"Red Team\" }"));
    assert_false(is_hollow(PUNISH "expect corp cannot choose \"Red Team\" here }"));
    assert_false(
        is_hollow(PUNISH "corp play \"Retribution\"\n expect corp cannot choose \"Red Team\" }"));
}

TEST(each_choice_comes_with_its_step) {
    const char *wrong = PIT " }\n corp pay 2\n expect not tagged }";
    run_card_test(wrong, "Pay 2 credits.  `corp accept`\n");
    run_card_test(wrong, "Decline, and go on without it  `corp decline`\n");
    const char *idle = "test \"\" { given { grip: \"Cleaver\", remote1: \"Nico Campaign\" }\n"
                       "runner jack out\n expect not tagged }";
    run_card_test(idle, "Run R&D  `runner run rd`\n");
    run_card_test(idle, "Run remote 1  `runner run remote1`\n");
    run_card_test(idle, "`runner install \"Cleaver\"`\n");
    run_card_test("test \"\" { given { grip: \"Wildcat Strike\" }\n"
                  "runner play \"Wildcat Strike\"\n finish turn\n expect not tagged }",
                  "`corp choose option 2`\n");
}

TEST(a_turn_can_be_finished_after_its_last_question) {
    run_card_test(PIT " }\n corp accept\n finish turn\n expect runner.clicks == 4\n"
                      "expect runner can read \"The Corp trashes Cleaver from the grip.\" }",
                  NULL);
}

TEST(the_log_does_not_say_why_a_cost_went_unpaid) {
#define UNPAID "finish turn\n expect runner can read \"No option of Pit is taken\" }"
    run_card_test(PIT ", corp.credits: 0 }\n" UNPAID, NULL);
    run_card_test(PIT " }\n corp decline\n" UNPAID, NULL);
}

TEST(a_move_that_was_only_tried_is_not_in_the_log) {
    run_card_test("test \"\" { expect runner cannot take credit }",
                  "The log is empty.\n  Only as a trial, in a copy of the game:\n    The Runner");
}

TEST(choosing_too_few_fails) {
    run_card_test("test \"\" { given { turn: corp, hq: [\"Sprint\", \"Tithe\"] }\n corp play "
                  "\"Sprint\"\n corp choose \"Tithe\"\n expect hq.count == 2 }",
                  "more than these must be chosen");
}

TEST(a_test_that_needs_luck_fails) {
    run_card_test("test \"\" { given { hq: [\"Offworld Office\", \"Tithe\"] }\n runner run hq\n "
                  "finish run\n expect runner.points == 2 }",
                  "runner.points is 0");
}

TEST(a_position_that_no_game_could_reach_fails) {
    run_card_test("test \"\" { given { remote1: [\"Nico Campaign\", \"Urtica Cipher\"] }\n expect "
                  "not tagged }",
                  "shares a root");
    run_card_test("test \"\" { given { hq.root: \"Offworld Office\" }\n expect not tagged }",
                  "central server");
    run_card_test("test \"\" { given { grip: \"Hedge Fund\" }\n expect not tagged }",
                  "cannot be in that zone");
    run_card_test("test \"\" { given { rig: 5 * \"Leech\" }\n expect not tagged }", "memory limit");
    run_card_test("test \"\" { given { rig: 2 * \"Cookbook\" }\n expect not tagged }", "unique");
    run_card_test("test \"\" { given { rig: \"Botulus\" }\n expect not tagged }", "must be hosted");
    run_card_test("test \"\" { given { stolen: 4 * \"Offworld Office\" }\n expect not tagged }",
                  "already won");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_false_expectation_fails_and_shows_the_value),
        cmocka_unit_test(a_failure_shows_each_value_that_the_expectation_depends_on),
        cmocka_unit_test(a_question_left_unanswered_fails),
        cmocka_unit_test(finishing_a_turn_too_soon_says_what_to_do),
        cmocka_unit_test(a_question_can_be_expected_of_one_player_or_of_nobody),
        cmocka_unit_test(a_shuffle_can_be_expected),
        cmocka_unit_test(one_copy_can_be_seen_and_another_not),
        cmocka_unit_test(a_cannot_whose_moment_never_comes_is_pointed_out),
        cmocka_unit_test(each_choice_comes_with_its_step),
        cmocka_unit_test(a_turn_can_be_finished_after_its_last_question),
        cmocka_unit_test(the_log_does_not_say_why_a_cost_went_unpaid),
        cmocka_unit_test(a_move_that_was_only_tried_is_not_in_the_log),
        cmocka_unit_test(choosing_too_few_fails),
        cmocka_unit_test(a_test_that_needs_luck_fails),
        cmocka_unit_test(a_position_that_no_game_could_reach_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
