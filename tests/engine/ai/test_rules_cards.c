// Kinds of card that take more than a glance to judge.
#include "tests/engine/ai/playing.h"

#define HAND "grip: 4 * 'Mutual Favor'"
#define AGENDA "remote1: 'Offworld Office' with 1 advancement counter"
#define LAST_CLICK(credits) "given { clicks: 1, runner.credits: " credits ", " AGENDA ", "
#define DEEP_RD "rd: [16 * 'Hedge Fund', 4 * 'Offworld Office']"

// ---- Breakers

// Palisade has 4 strength on a remote, and Paperclip 1, so X is 3.
TRIAL(an_x_is_no_more_than_it_needs_to_be,
      .steps = LAST_CLICK("9") HAND ", rig: 'Paperclip', remote1.ice: rezzed 'Palisade' }", RUNNER,
      .does = {"pays 3 credits", "steals"}, .avoids = {"pays 9 credits"})

// It takes 4 to install and 3 to use.
TRIAL(a_breaker_in_the_heap_counts_toward_a_run,
      .steps = LAST_CLICK("7") HAND ", heap: 'Paperclip', remote1.ice: rezzed 'Palisade' }", RUNNER,
      .does = {"installs Paperclip", "steals"})
TRIAL(but_only_if_it_can_be_installed_and_used,
      .steps = LAST_CLICK("6") HAND ", heap: 'Paperclip', remote1.ice: rezzed 'Palisade' }", RUNNER,
      .avoids = {"runs remote 1"})

// Pharos has 5 strength, and two subroutines that end the run.
TRIAL(a_breaker_can_ask_for_strong_ice,
      .steps = LAST_CLICK("0") HAND
      ", rig: 'D4v1d' with 3 power counters, remote1.ice: rezzed 'Pharos' }",
      RUNNER, .does = {"uses D4v1d", "steals"})

// Cleaver pays 3 for each Palisade. Its strength does not last from one to the next.
TRIAL(no_ice_is_paid_for_if_the_next_would_stop_the_run,
      .steps = LAST_CLICK("5") HAND
      ", rig: 'Cleaver', remote1.ice: [rezzed 'Palisade', rezzed 'Palisade'] }\n"
      "runner run remote1",
      RUNNER, .avoids = {"uses Cleaver"})

// Faust pays in cards: 1 to boost past Palisade's 4, and 1 to break. That would leave too few.
TRIAL(cards_that_a_breaker_takes_count_from_the_start,
      .steps = LAST_CLICK("0") HAND ", rig: 'Faust', remote1.ice: rezzed 'Palisade' }", RUNNER,
      .avoids = {"runs remote 1"})

TRIAL(a_breaker_that_is_used_up_counts_for_one_piece_of_ice,
      .steps = LAST_CLICK("9") HAND
      ", rig: 'Faerie', remote1.ice: [rezzed 'Guard', rezzed 'Guard'] }",
      RUNNER, .avoids = {"runs remote 1"})

// Passing Kakugo does 1 damage, which would leave 2 cards against an advanced card.
TRIAL(damage_from_passing_ice_counts_from_the_start,
      .steps = LAST_CLICK(
          "9") "grip: 3 * 'Mutual Favor', rig: 'Cleaver', remote1.ice: rezzed 'Kakugo' }",
      RUNNER, .avoids = {"runs remote 1"})

// The agenda is behind ice that takes both breakers.
TRIAL(a_breaker_is_not_trashed_to_host_another,
      .steps = "given { clicks: 3, runner.credits: 14, rig: 'Dinosaurus', grip: ['Cleaver', "
               "'Unity', 3 * 'Mutual Favor']\n" AGENDA
               ", remote1.ice: [rezzed 'Palisade', rezzed 'Whitespace']\n"
               "hq.ice: rezzed 'Whitespace', rd.ice: rezzed 'Whitespace', " DEEP_RD " }",
      RUNNER, .does = {"installs Cleaver", "installs Unity", "on Dinosaurus"},
      .avoids = {"trashes"})

// ---- Runs

TRIAL(a_bypass_gets_past_ice_that_nothing_breaks,
      .steps = LAST_CLICK(
          "2") "grip: ['Inside Job', 4 * 'Mutual Favor'], remote1.ice: rezzed 'Palisade' }",
      RUNNER, .does = {"plays Inside Job", "steals"})
TRIAL(but_only_past_the_first,
      .steps = LAST_CLICK("2") "grip: ['Inside Job', 4 * 'Mutual Favor']\n"
                               "remote1.ice: [rezzed 'Palisade', rezzed 'Palisade'] }",
      RUNNER, .avoids = {"runs remote 1"})

TRIAL(
    what_a_successful_run_pays_at_its_end_is_counted,
    .steps = "given { clicks: 1, runner.credits: 2, grip: ['Dirty Laundry', 4 * 'Mutual Favor'] }",
    RUNNER, .does = {"plays Dirty Laundry", "gains 5 credits"})

// ---- Lasting abilities

#define PATRON(kind) \
    "resource 'Patron' { faction: neutral_runner, cost: 2\n install_cost(" kind ", -4 credits) }"
#define PROGRAMS                                                                                   \
    "given { clicks: 1, runner.credits: 3, grip: ['Patron', 4 * 'Carmen'], stack: 20 * 'Carmen'\n" \
    "hq.ice: rezzed 'Palisade', rd.ice: rezzed 'Palisade', " DEEP_RD " }"

TRIAL(a_discount_is_bought_for_a_deck_that_can_use_it, PATRON("program"), PROGRAMS, RUNNER,
      .does = {"installs Patron"})
TRIAL(and_a_surcharge_on_its_own_cards_is_not,
      "resource 'Patron' { faction: neutral_runner, cost: 2\n install_cost(program, +4 credits) }",
      PROGRAMS, RUNNER, .avoids = {"installs Patron"})

// The Corp's cards cost next to nothing to install, so it gains little by this.
TRIAL(a_discount_for_both_players_is_good_for_the_one_who_pays_more, PATRON("card"), PROGRAMS,
      RUNNER, .does = {"installs Patron"})

TRIAL(a_breaker_for_one_server_is_not_wasted_on_archives,
      .steps = "given { clicks: 1, runner.credits: 9, grip: ['Cyber-Cypher', 4 * 'Mutual Favor']\n"
               "hq.ice: rezzed 'Enigma', rd.ice: rezzed 'Enigma', " DEEP_RD " }",
      RUNNER, .does = {"installs Cyber-Cypher"}, .avoids = {"chooses Archives"})

TRIAL(a_second_copy_of_a_breaker_is_discarded_before_the_only_one_of_another,
      .steps = "given { clicks: 0, grip: [5 * 'Cleaver', 'Unity']\n"
               "hq.ice: rezzed 'Palisade', rd.ice: rezzed 'Palisade', rd: 9 * 'Enigma' }",
      RUNNER, .does = {"discards Cleaver"})

#define CURRENT                                                                    \
    "event 'Boom Times' { faction: neutral_runner, cost: 2, subtypes: [current]\n" \
    "runner_current\n on turn_begins { gain(3 credits) } }"

TRIAL(a_current_is_worth_what_it_does_while_it_stays, CURRENT,
      "given { clicks: 2, runner.credits: 9, grip: [2 * 'Boom Times', 3 * 'Mutual Favor'] }",
      RUNNER, .does = {"plays Boom Times"}, .avoids = {"Boom Times is trashed"})

// ---- Traces and tags

// SEA Source is 2, and Scorched Earth 3. Trace 3 needs 2 more to beat the Runner's 4 credits.
#define HUNTED(credits)                                                                           \
    "given { clicks: 1, runner.credits: 4, grip: 3 * 'Mutual Favor', corp.credits: " credits "\n" \
    "hq: ['SEA Source', 'Scorched Earth'], " DEEP_RD                                              \
    " }\n runner run archives\n finish run\n continue to action"

TRIAL(a_trace_is_won_by_just_enough_to_leave_credits_for_the_kill, .steps = HUNTED("7"), CORP,
      .does = {"plays SEA Source", "The trace strength is 5", "plays Scorched Earth"})

TRIAL(
    two_lots_of_damage_make_a_kill,
    .steps =
        "given { turn: corp, clicks: 2, corp.credits: 6, runner.tags: 1, grip: 7 * 'Mutual Favor'\n"
        "hq: ['Hedge Fund', 2 * 'Scorched Earth'], " DEEP_RD " }",
    CORP, .does = {"plays Scorched Earth"}, .avoids = {"Hedge Fund"})

#define SNARE(harm) \
    "ice 'Gin Trap' { faction: nbn, cost: 0, strength: 9\n sub { trace(3) { " harm " } } }"
#define CAUGHT                                                     \
    "given { clicks: 1, runner.credits: 6, corp.credits: 0, " HAND \
    ", archives.ice: rezzed 'Gin Trap' }\n"                        \
    "runner run archives"

TRIAL(the_runner_pays_to_escape_a_trace_that_would_kill, SNARE("damage(9 meat)"), CAUGHT, RUNNER,
      .does = {"pays 3 credits"})
TRIAL(and_not_one_that_takes_less_than_paying_would, SNARE("runner.lose(1 credit)"), CAUGHT, RUNNER,
      .does = {"loses 1 credit"}, .avoids = {"pays"})

// ---- The Corp's roots

TRIAL(an_upgrade_is_rezzed_to_score_an_agenda_a_counter_early,
      .steps = "given { turn: corp, corp.credits: 9, remote1: ['Offworld Office', 'SanSan City "
               "Grid'], " DEEP_RD " }",
      CORP, .does = {"rezzes SanSan City Grid", "scores Offworld Office"})

TRIAL(an_x_is_what_it_takes_to_score,
      .steps =
          "given { turn: corp, clicks: 1, corp.credits: 9, runner.tags: 9, hq: 'Psychographics'\n"
          "remote1: 'Send a Message', " DEEP_RD " }",
      CORP, .does = {"pays 5 credits", "scores Send a Message"})

TRIAL(an_advanced_asset_is_cashed_in_before_it_is_trashed,
      .steps = "given { " HAND
               ", remote1: 'NGO Front' with 2 advancement counters }\n runner run remote1",
      CORP, .does = {"gains 8 credits"})

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_x_is_no_more_than_it_needs_to_be),
        cmocka_unit_test(a_breaker_in_the_heap_counts_toward_a_run),
        cmocka_unit_test(but_only_if_it_can_be_installed_and_used),
        cmocka_unit_test(a_breaker_can_ask_for_strong_ice),
        cmocka_unit_test(no_ice_is_paid_for_if_the_next_would_stop_the_run),
        cmocka_unit_test(cards_that_a_breaker_takes_count_from_the_start),
        cmocka_unit_test(a_breaker_that_is_used_up_counts_for_one_piece_of_ice),
        cmocka_unit_test(damage_from_passing_ice_counts_from_the_start),
        cmocka_unit_test(a_breaker_is_not_trashed_to_host_another),
        cmocka_unit_test(a_bypass_gets_past_ice_that_nothing_breaks),
        cmocka_unit_test(but_only_past_the_first),
        cmocka_unit_test(what_a_successful_run_pays_at_its_end_is_counted),
        cmocka_unit_test(a_discount_is_bought_for_a_deck_that_can_use_it),
        cmocka_unit_test(and_a_surcharge_on_its_own_cards_is_not),
        cmocka_unit_test(a_current_is_worth_what_it_does_while_it_stays),
        cmocka_unit_test(a_trace_is_won_by_just_enough_to_leave_credits_for_the_kill),
        cmocka_unit_test(two_lots_of_damage_make_a_kill),
        cmocka_unit_test(the_runner_pays_to_escape_a_trace_that_would_kill),
        cmocka_unit_test(and_not_one_that_takes_less_than_paying_would),
        cmocka_unit_test(an_upgrade_is_rezzed_to_score_an_agenda_a_counter_early),
        cmocka_unit_test(an_x_is_what_it_takes_to_score),
        cmocka_unit_test(an_advanced_asset_is_cashed_in_before_it_is_trashed),
        cmocka_unit_test(a_discount_for_both_players_is_good_for_the_one_who_pays_more),
        cmocka_unit_test(a_breaker_for_one_server_is_not_wasted_on_archives),
        cmocka_unit_test(a_second_copy_of_a_breaker_is_discarded_before_the_only_one_of_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
