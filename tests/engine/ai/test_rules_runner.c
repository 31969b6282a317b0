// What any club player would do as the Runner.
#include "tests/engine/ai/playing.h"

#define HAND "grip: 4 * 'Mutual Favor'"
#define AGENDA "remote1: 'Offworld Office' with 2 advancement counters"

TRIAL(plays_its_economy, .steps = "given { clicks: 1, grip: ['Sure Gamble', 3 * 'Cleaver'] }",
      RUNNER, .does = {"plays Sure Gamble"})

TRIAL(
    installs_the_breaker_that_it_needs_and_no_second_copy,
    .steps =
        "given { runner.credits: 12, rig: 'Unity', grip: ['Unity', 'Cleaver', 3 * 'Mutual Favor']\n"
        "rd: ['Hedge Fund', 3 * 'Offworld Office'], rd.ice: rezzed 'Palisade', hq.ice: rezzed "
        "'Whitespace' }",
    RUNNER, .does = {"installs Cleaver"}, .avoids = {"installs Unity"})

// Palisade has 4 strength on a remote: 2 credits to boost Cleaver, and 1 to break.
#define PALISADE(clicks, credits)                                                                \
    "given { clicks: " clicks ", runner.credits: " credits ", " HAND ", rig: 'Cleaver'\n" AGENDA \
    ", remote1.ice: rezzed 'Palisade' }"

TRIAL(contests_a_remote_that_it_can_afford, .steps = PALISADE("1", "3"), RUNNER,
      .does = {"steals Offworld Office"})
TRIAL(starts_no_run_that_it_cannot_finish, .steps = PALISADE("1", "2"), RUNNER,
      .avoids = {"runs remote 1"})
TRIAL(saves_up_for_it_first, .steps = PALISADE("3", "1"), RUNNER,
      .does = {"steals Offworld Office"})

// Cleaver breaks Kessleroid for 1, Marjanah for 4, and Mayfly for 2 and itself.
TRIAL(breaks_at_the_least_cost,
      .steps = "given { clicks: 1, runner.credits: 9, " HAND
               ", rig: ['Mayfly', 'Marjanah', 'Cleaver']\n" AGENDA
               ", remote1.ice: rezzed 'Kessleroid' }\n runner run remote1",
      RUNNER, .does = {"uses Cleaver", "steals"}, .avoids = {"uses Marjanah", "uses Mayfly"})

TRIAL(breaks_a_bioroid_with_clicks,
      .steps = "given { clicks: 3, runner.credits: 0, " HAND ", " AGENDA
               ", remote1.ice: rezzed 'Bran 1.0' }",
      RUNNER, .does = {"breaks subroutine 2", "breaks subroutine 3", "steals"})

TRIAL(weakens_ice_when_that_is_cheaper_than_boosting,
      .steps = "given { clicks: 1, runner.credits: 1, " HAND
               ", rig: ['Cleaver', 'Leech' with 1 virus counter]\n" AGENDA
               ", remote1.ice: rezzed 'Palisade' }",
      RUNNER, .does = {"uses Leech", "steals"})

TRIAL(does_not_run_again_at_a_card_that_it_has_seen,
      .steps = "given { " HAND
               ", rd: ['Hedge Fund', 5 * 'Offworld Office'] }\n runner run rd\n finish run",
      RUNNER, .avoids = {"runs R&D"})

TRIAL(trashes_a_campaign,
      .steps = "given { clicks: 1, " HAND
               ", remote1: rezzed 'Regolith Mining License' with 15 credits }",
      RUNNER, .does = {"trashes Regolith Mining License"})

TRIAL(clears_a_tag_that_the_corp_can_use,
      .steps = "given { runner.tags: 1, " HAND ", rig: 'Cleaver', rd: 3 * 'Retribution' }", RUNNER,
      .does = {"removes 1 tag"})

// Mayfly is lost when the run ends, however it ends.
TRIAL(goes_on_once_a_fragile_breaker_is_spent,
      .steps =
          "given { clicks: 1, runner.credits: 9, " HAND ", rig: 'Mayfly'\n"
          "rd: [12 * 'Hedge Fund', 'Offworld Office'], rd.ice: rezzed 'Ping' }\n"
          "runner run rd\n runner use 'Mayfly' to break\n runner break 1\n continue to movement",
      RUNNER, .does = {"accesses"}, .avoids = {"jacks out"})

// Karunā does 2, lets the Runner jack out, and does 2 more.
TRIAL(
    jacks_out_sooner_than_die,
    .steps =
        "given { clicks: 1, grip: 3 * 'Sure Gamble', rd: 5 * 'Send a Message', rd.ice: 'Karuna' }\n"
        "runner run rd\n corp rez 'Karuna'",
    RUNNER, .does = {"jacks out"})

TRIAL(does_not_run_into_ice_that_could_kill_it,
      .steps = "given { clicks: 1, grip: 'Mutual Favor', rd: [3 * 'Karuna', 3 * 'Offworld "
               "Office'], rd.ice: 'Karuna' }",
      RUNNER, .avoids = {"runs R&D"})

TRIAL(draws_out_of_range_of_a_clearinghouse,
      .steps = "given { clicks: 2, runner.credits: 0, grip: 2 * 'Sure Gamble'\n"
               "remote1.ice: rezzed 'Palisade', remote1: rezzed 'Clearinghouse' with 4 advancement "
               "counters }",
      RUNNER, .does = {"draws 1 card.\nThe Runner spends 1 click.\nThe Runner draws 1 card"})

// Neither card is in the pool, and nothing but their abilities tells them apart.
TRIAL(plays_fan_cards_by_what_they_do,
      "event 'Left' { faction: neutral_runner, cost: 1\n play { lose(1 click) } }\n"
      "event 'Right' { faction: neutral_runner, cost: 1\n play { gain(6 credits) } }\n"
      "program 'Latchkey' { faction: neutral_runner, cost: 2, memory: 1, strength: 0, subtypes: "
      "[icebreaker]\n"
      "interface 2 credits { break(1 barrier subroutine) }\n ability 1 credit { boost(4 strength) "
      "} }",
      "given { runner.credits: 1, grip: ['Left', 'Right', 'Latchkey', 3 * 'Sure Gamble']\n"
      "remote1: 'Offworld Office' with 1 advancement counter, remote1.ice: rezzed 'Palisade' }",
      RUNNER, .does = {"plays Right", "installs Latchkey", "steals"}, .avoids = {"plays Left"})

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plays_its_economy),
        cmocka_unit_test(installs_the_breaker_that_it_needs_and_no_second_copy),
        cmocka_unit_test(contests_a_remote_that_it_can_afford),
        cmocka_unit_test(starts_no_run_that_it_cannot_finish),
        cmocka_unit_test(saves_up_for_it_first),
        cmocka_unit_test(breaks_at_the_least_cost),
        cmocka_unit_test(breaks_a_bioroid_with_clicks),
        cmocka_unit_test(weakens_ice_when_that_is_cheaper_than_boosting),
        cmocka_unit_test(does_not_run_again_at_a_card_that_it_has_seen),
        cmocka_unit_test(trashes_a_campaign),
        cmocka_unit_test(clears_a_tag_that_the_corp_can_use),
        cmocka_unit_test(goes_on_once_a_fragile_breaker_is_spent),
        cmocka_unit_test(jacks_out_sooner_than_die),
        cmocka_unit_test(does_not_run_into_ice_that_could_kill_it),
        cmocka_unit_test(draws_out_of_range_of_a_clearinghouse),
        cmocka_unit_test(plays_fan_cards_by_what_they_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
