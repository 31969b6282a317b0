// What any club player would do as the Corp.
#include "tests/engine/ai/playing.h"

#define DEEP_RD "rd: [16 * 'Hedge Fund', 4 * 'Offworld Office']"
#define CORP_TURN "given { turn: corp, " DEEP_RD ", grip: 5 * 'Sure Gamble', "
#define RUNNER_TURN "given { " DEEP_RD ", grip: 5 * 'Sure Gamble', "
#define CENTRALS "hq.ice: rezzed 'Palisade', rd.ice: rezzed 'Palisade'"

TRIAL(opens_with_money_and_ice_on_the_centrals,
      .steps = CORP_TURN
      "hq: ['Hedge Fund', 'Palisade', 'Whitespace', 'Offworld Office', 'Send a Message'] }",
      CORP, .does = {"plays Hedge Fund", "protecting HQ", "protecting R&D"})

TRIAL(installs_an_agenda_behind_ice,
      .steps = CORP_TURN "corp.credits: 10, hq: 'Offworld Office', " CENTRALS
                         ", remote1.ice: rezzed 'Palisade' }",
      CORP,
      .does = {"installs Offworld Office in the root of remote 1", "advances Offworld Office"})

TRIAL(keeps_it_back_from_a_server_that_the_runner_can_walk_into,
      .steps = CORP_TURN "corp.credits: 10, hq: 'Offworld Office', " CENTRALS
                         ", remote1.ice: rezzed 'Palisade'\n"
                         "rig: 'Cleaver', runner.credits: 15 }",
      CORP, .avoids = {"installs Offworld Office"})

TRIAL(scores_with_its_last_credits,
      .steps = CORP_TURN
      "corp.credits: 3, hq: 'Palisade', remote1: 'Offworld Office' with 1 advancement counter }",
      CORP, .does = {"scores Offworld Office"})

TRIAL(scores_with_an_operation,
      .steps = CORP_TURN "corp.credits: 3, hq: 'Seamless Launch', remote1: 'Offworld Office' }",
      CORP, .does = {"plays Seamless Launch", "scores Offworld Office"})

TRIAL(scores_from_hand_with_extra_clicks,
      .steps = CORP_TURN "corp.credits: 7, hq: ['Nanomanagement', 'Above the Law'] }", CORP,
      .does = {"scores Above the Law"})

TRIAL(bluffs_with_an_ambush_and_leaves_it_unrezzed,
      .steps = CORP_TURN "corp.credits: 12, hq: ['Urtica Cipher', 4 * 'Neurospike'],  " CENTRALS
                         ", remote1.ice: rezzed 'Palisade' }",
      CORP, .does = {"installs Urtica Cipher in the root of remote 1", "advances Urtica Cipher"},
      .avoids = {"rezzes"})

// No Runner with five cards can risk one that does 6 damage.
TRIAL(needs_no_ice_for_an_agenda_if_its_deck_holds_deadly_ambushes,
      "asset 'Deathtrap' { faction: jinteki, cost: 0, trash_cost: 1\n"
      "on access(this) while installed { damage(6 net) } }",
      "given { turn: corp, grip: 5 * 'Sure Gamble', corp.credits: 10, hq: 'Offworld Office'\n"
      "rd: [14 * 'Hedge Fund', 3 * 'Deathtrap', 3 * 'Offworld Office'], " CENTRALS " }",
      CORP, .does = {"installs Offworld Office"})

TRIAL(lets_the_runner_through_to_an_ambush,
      .steps = RUNNER_TURN
      "remote1: 'Urtica Cipher' with 4 advancement counters, remote1.ice: 'Palisade' }\n"
      "runner run remote1",
      CORP, .does = {"6 net damage"}, .avoids = {"rezzes"})

TRIAL(rezzes_ice_to_save_an_agenda,
      .steps = RUNNER_TURN
      "remote1: 'Offworld Office', remote1.ice: 'Palisade' }\n runner run remote1",
      CORP, .does = {"rezzes Palisade", "ends the run"})

TRIAL(keeps_its_credits_for_the_ice_that_will_stop_them,
      .steps = RUNNER_TURN
      "corp.credits: 3, remote1: 'Offworld Office', remote1.ice: ['Tithe', 'Palisade'] }\n"
      "runner run remote1",
      CORP, .does = {"rezzes Palisade"}, .avoids = {"rezzes Tithe"})

TRIAL(rezzes_an_upgrade_at_the_last_moment,
      .steps = RUNNER_TURN
      "clicks: 1, runner.credits: 2, remote1: ['Offworld Office', 'Manegarm Skunkworks'] }\n"
      "runner run remote1",
      CORP, .does = {"rezzes Manegarm Skunkworks", "ends the run"})

TRIAL(keeps_a_campaign_facedown_through_the_runners_turn,
      .steps = RUNNER_TURN "remote1: 'Nico Campaign' }\n runner run hq", CORP, .avoids = {"rezzes"})

TRIAL(and_rezzes_it_in_time_to_be_paid,
      .steps = RUNNER_TURN "clicks: 0, remote1: 'Nico Campaign' }\n corp pass\n corp pass", CORP,
      .actions = 1, .does = {"rezzes Nico Campaign", "gains 3 credits"})

#define PROPRIONEGATION \
    RUNNER_TURN "scored: 'Proprionegation' with 1 agenda counter, remote1: 'Send a Message' }\n"

TRIAL(sends_the_runner_away_from_an_agenda, .steps = PROPRIONEGATION "runner run remote1", CORP,
      .does = {"uses Proprionegation"}, .avoids = {"steals"})
TRIAL(but_not_from_an_empty_hq, .steps = PROPRIONEGATION "runner run hq", CORP,
      .avoids = {"uses Proprionegation"})

TRIAL(takes_a_kill,
      .steps = "given { turn: corp, corp.credits: 6, grip: 'Sure Gamble', hq: 'Neurospike'\n"
               "remote1: 'Offworld Office' with 3 advancement counters }",
      CORP, .does = {"plays Neurospike"})

TRIAL(discards_anything_before_an_agenda,
      .steps = CORP_TURN "clicks: 0, hq: [3 * 'Offworld Office', 3 * 'Hedge Fund'] }", CORP,
      .does = {"discards Hedge Fund"})

TRIAL(does_not_draw_its_last_card,
      .steps = "given { turn: corp, corp.credits: 30, rd: 'Hedge Fund' }", CORP,
      .avoids = {"draws"})

TRIAL(advances_past_the_requirement_for_dividends,
      .steps = "given { turn: corp, clicks: 1, corp.credits: 9, remote1: 'Project Ingatan' with 3 "
               "advancement counters }",
      CORP, .does = {"scores Project Ingatan", "1 agenda counter"})

TRIAL(
    uses_up_a_card_that_is_about_to_be_trashed,
    .steps =
        "given { remote1: rezzed 'Spin Doctor', archives: 2 * 'Hedge Fund' }\n runner run remote1",
    CORP, .does = {"uses Spin Doctor"})

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(advances_past_the_requirement_for_dividends),
        cmocka_unit_test(uses_up_a_card_that_is_about_to_be_trashed),
        cmocka_unit_test(opens_with_money_and_ice_on_the_centrals),
        cmocka_unit_test(installs_an_agenda_behind_ice),
        cmocka_unit_test(keeps_it_back_from_a_server_that_the_runner_can_walk_into),
        cmocka_unit_test(scores_with_its_last_credits),
        cmocka_unit_test(scores_with_an_operation),
        cmocka_unit_test(scores_from_hand_with_extra_clicks),
        cmocka_unit_test(bluffs_with_an_ambush_and_leaves_it_unrezzed),
        cmocka_unit_test(lets_the_runner_through_to_an_ambush),
        cmocka_unit_test(rezzes_ice_to_save_an_agenda),
        cmocka_unit_test(keeps_its_credits_for_the_ice_that_will_stop_them),
        cmocka_unit_test(rezzes_an_upgrade_at_the_last_moment),
        cmocka_unit_test(keeps_a_campaign_facedown_through_the_runners_turn),
        cmocka_unit_test(and_rezzes_it_in_time_to_be_paid),
        cmocka_unit_test(sends_the_runner_away_from_an_agenda),
        cmocka_unit_test(but_not_from_an_empty_hq),
        cmocka_unit_test(takes_a_kill),
        cmocka_unit_test(discards_anything_before_an_agenda),
        cmocka_unit_test(does_not_draw_its_last_card),
        cmocka_unit_test(needs_no_ice_for_an_agenda_if_its_deck_holds_deadly_ambushes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
