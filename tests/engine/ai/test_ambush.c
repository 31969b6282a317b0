// The estimate of access damage, and the two decisions that it serves.
#include "engine/ai/judgement/judgement.h"
#include "tests/engine/ai/playing.h"

static int estimate(const char *steps, Server server) {
    static Notes notes;
    Scene scene;
    Mind mind;
    scene_open(&scene, "", steps);
    notes_reset(&notes);
    mind_open(&mind, &scene.session.table, RUNNER, &notes);
    int damage = access_damage(&mind, server, &(Outcome){0});
    scene_close(&scene);
    return damage;
}

#define GRIP "grip: 9 * 'Sure Gamble'"

TEST(a_known_ambush_counts_its_own_counters) {
    const char *two = "given { remote1: rezzed 'Urtica Cipher' with 3 advancement counters\n"
                      "remote2: rezzed 'Urtica Cipher' with 1 advancement counter }";
    assert_int_equal(estimate(two, FIRST_REMOTE), 5);
    assert_int_equal(estimate(two, FIRST_REMOTE + 1), 3);
}

TEST(a_known_card_that_does_no_damage_counts_nothing) {
    assert_int_equal(estimate("given { remote1: 'Clearinghouse' with 4 advancement counters }\n"
                              "runner run remote1\n finish run",
                              FIRST_REMOTE),
                     0);
}

TEST(an_installed_only_ambush_counts_nothing_in_a_central_server) {
    const char *seen = "given { " GRIP ", hq: 'Urtica Cipher', rd: 2 * 'Urtica Cipher'\n"
                       "archives: faceup 'Urtica Cipher'\n"
                       "remote1: rezzed 'Urtica Cipher' with 4 advancement counters }\n"
                       "runner run hq\n finish run\n runner run rd\n finish run";
    for (int server = SERVER_HQ; server < FIRST_REMOTE; server++)
        assert_int_equal(estimate(seen, server), 0);
    assert_int_equal(estimate(seen, FIRST_REMOTE), 6);
}

// Byte! does 3 anywhere but in Archives, if the Corp pays 4.
TEST(an_ambush_that_works_in_a_central_server_counts_once_it_is_known) {
#define BYTES(credits) \
    "given { " GRIP ", corp.credits: " credits ", hq: 'Byte!', archives: faceup 'Byte!' }\n"
#define SEEN "runner run hq\n continue to question\n corp decline\n finish run"
    assert_int_equal(estimate(BYTES("4"), SERVER_HQ), 0);
    assert_int_equal(estimate(BYTES("4") SEEN, SERVER_HQ), 3);
    assert_int_equal(estimate(BYTES("4") SEEN, SERVER_ARCHIVES), 0);
    assert_int_equal(estimate(BYTES("3") "runner run hq\n finish run", SERVER_HQ), 0);
}

TEST(an_unknown_card_in_a_remote_counts_two_and_its_counters_whatever_it_is) {
    assert_int_equal(estimate("given { remote1: 'Nico Campaign' }", FIRST_REMOTE), 2);
    assert_int_equal(estimate("given { remote1: 'Urtica Cipher' }", FIRST_REMOTE), 2);
    assert_int_equal(
        estimate("given { remote1: 'Send a Message' with 3 advancement counters }", FIRST_REMOTE),
        5);
    assert_int_equal(estimate("given { hq.root: 'Manegarm Skunkworks' }", SERVER_HQ), 0);
}

// The Corp's decklist has no ambush at all, and the card can only be an agenda.
#define TEMPTING(counters, cards)                                             \
    "given { clicks: 1, runner.credits: 0, grip: " cards " * 'Sure Gamble'\n" \
    "remote1: 'Send a Message' with " counters " advancement counters }\n"
#define AT_THE_DOOR "runner run remote1\n continue to movement"

static void check_boundary(const char *start, const char *started, bool safe) {
    static const char *const PLAYERS[] = {"rules", "mcts:iterations=40"};
    const char *steal = "steals Send a Message";
    for (int i = 0; i < COUNT_OF(PLAYERS); i++) {
        run_trial((Trial){NULL, start, RUNNER, PLAYERS[i], .does = {safe ? steal : NULL},
                          .avoids = {safe ? NULL : "runs remote 1"}});
        run_trial((Trial){NULL, started, RUNNER, PLAYERS[i], .does = {safe ? steal : "jacks out"}});
    }
}

#define BOUNDARY(counters, cards, safe) \
    check_boundary(TEMPTING(counters, cards), TEMPTING(counters, cards) AT_THE_DOOR, safe)

TEST(one_card_in_the_grip_is_too_few_for_an_unadvanced_card) {
    BOUNDARY("0", "1", false);
    BOUNDARY("0", "2", true);
}

TEST(four_cards_in_the_grip_are_too_few_for_three_counters) {
    BOUNDARY("3", "4", false);
    BOUNDARY("3", "5", true);
}

// Tithe would take one of the two, and the Runner would turn back having lost it.
TRIAL(damage_on_the_way_in_counts_from_the_start,
      .steps = "given { clicks: 1, runner.credits: 0, grip: 2 * 'Sure Gamble'\n"
               "remote1: 'Send a Message', remote1.ice: rezzed 'Tithe' }",
      RUNNER, .avoids = {"runs remote 1"})

TRIAL(
    so_does_the_event_that_would_make_the_run,
    .steps =
        "given { clicks: 1, runner.credits: 1, grip: ['Overclock', 'Sure Gamble'], rig: 'Cleaver'\n"
        "remote1: 'Send a Message', remote1.ice: rezzed 'Palisade' }",
    RUNNER, .avoids = {"runs remote 1"})

// Semak-samun ends the run unless the Runner suffers 3, which would leave one card.
TRIAL(no_damage_is_suffered_to_reach_a_card_that_would_then_be_too_dangerous,
      .steps = "given { clicks: 1, runner.credits: 0, grip: 4 * 'Sure Gamble'\n"
               "remote1: 'Send a Message', remote1.ice: 'Semak-samun' }\n"
               "runner run remote1\n corp rez 'Semak-samun'",
      RUNNER, .avoids = {"from the grip", "jacks out"})

TRIAL(a_subroutine_is_broken_if_its_damage_would_rule_out_the_breach,
      .steps =
          "given { clicks: 1, runner.credits: 4, grip: 5 * 'Sure Gamble', rig: 'Carmen'\n"
          "remote1: 'Send a Message' with 3 advancement counters, remote1.ice: rezzed 'Tithe' }",
      RUNNER, .does = {"uses Carmen", "steals"})

// Syailendra does 1 and adds a counter: 2 cards are left against 2 + 1.
TRIAL(counters_that_ice_would_place_count_from_the_start,
      .steps = "given { clicks: 1, runner.credits: 0, grip: 3 * 'Sure Gamble'\n"
               "remote1: 'Send a Message', remote1.ice: rezzed 'Syailendra' }",
      RUNNER, .avoids = {"runs remote 1"})

TRIAL(the_runner_draws_up_to_make_the_run_safe,
      .steps = "given { clicks: 2, runner.credits: 0, grip: 4 * 'Sure Gamble'\n"
               "remote1: 'Send a Message' with 3 advancement counters }",
      RUNNER, .does = {"draws 1 card", "steals Send a Message"})

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_known_ambush_counts_its_own_counters),
        cmocka_unit_test(a_known_card_that_does_no_damage_counts_nothing),
        cmocka_unit_test(an_installed_only_ambush_counts_nothing_in_a_central_server),
        cmocka_unit_test(an_ambush_that_works_in_a_central_server_counts_once_it_is_known),
        cmocka_unit_test(an_unknown_card_in_a_remote_counts_two_and_its_counters_whatever_it_is),
        cmocka_unit_test(one_card_in_the_grip_is_too_few_for_an_unadvanced_card),
        cmocka_unit_test(four_cards_in_the_grip_are_too_few_for_three_counters),
        cmocka_unit_test(damage_on_the_way_in_counts_from_the_start),
        cmocka_unit_test(so_does_the_event_that_would_make_the_run),
        cmocka_unit_test(no_damage_is_suffered_to_reach_a_card_that_would_then_be_too_dangerous),
        cmocka_unit_test(a_subroutine_is_broken_if_its_damage_would_rule_out_the_breach),
        cmocka_unit_test(counters_that_ice_would_place_count_from_the_start),
        cmocka_unit_test(the_runner_draws_up_to_make_the_run_safe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
