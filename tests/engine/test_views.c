// What each side is shown and remembers, and what a sample keeps of it.
#include "engine/state/game.h"
#include "tests/support/scene.h"

enum { SAMPLES = 40 };

SCENE_TEST(the_board_shows_counters_and_hides_titles, "",
           "given { scored: 'Proprionegation' with 1 agenda counter, hq: 'Tithe', grip: 'Leech'\n"
           "remote1: 'Urtica Cipher' with 2 advancement counters\n"
           "remote1.ice: ['Whitespace', rezzed 'Palisade'] }") {
    assert_shown(table, NOBODY, "zones.scored.cards.0.counters", "{'agenda':1}");
    assert_shown(table, RUNNER, "servers.3.root",
                 "[{'handle':'remote1.root.1','title':null,'faceup':false,"
                 "'counters':{'advancement':2}}]");
    assert_shown(table, RUNNER, "servers.3.ice.*.title", "null 'Palisade'");
    assert_shown(table, RUNNER, "servers.3.ice.*.strength", "absent 4");
    assert_shown(table, CORP, "servers.3.ice.*.title", "'Whitespace' 'Palisade'");
    assert_shown(table, NOBODY, "zones.grip", "{'count':1,'cards':[]}");
    assert_shown(table, NOBODY, "zones.hq", "{'count':1,'cards':[]}");
    assert_shown(table, RUNNER, "zones.stack", "{'count':6,'cards':[]}");
}

SCENE_TEST(only_the_deciding_side_is_shown_choices, "",
           "given { grip: 'Sure Gamble' }\n continue to action") {
    assert_int_equal(
        mentions(table, RUNNER, "decision.choices", "{'kind':'play','label':'Play Sure Gamble"), 1);
    assert_shown(table, CORP, "waiting_for", "'runner'");
    assert_shown(table, CORP, "decision", "null");
}

// ---- Memory

#define SAW_RD                                                                      \
    "given { rd: ['Palisade', 'Tithe'], clicks: 1, remote1: rezzed 'Spin Doctor'\n" \
    "archives: 'Hedge Fund' }\n runner run rd\n finish run\n"

SCENE_TEST(the_top_of_rd_is_remembered, "", SAW_RD) {
    assert_shown(table, RUNNER, "zones.rd.cards", "[{'handle':'rd.1','title':'Palisade'}]");
}

SCENE_TEST(a_shuffle_takes_that_away, "",
           SAW_RD "corp use 'Spin Doctor'\n corp choose 'Hedge Fund'") {
    assert_shown(table, RUNNER, "zones.rd", "{'count':3,'cards':[]}");
}

SCENE_TEST(a_known_card_is_followed_into_hq, "", SAW_RD "finish turn") {
    assert_shown(table, RUNNER, "zones.hq.at_least", "{'Palisade':1}");
}

SCENE_TEST(a_hidden_move_takes_that_away, "",
           SAW_RD "finish turn\n corp draw\n corp install 'Tithe' in hq") {
    assert_shown(table, RUNNER, "zones.hq.at_least", "{}");
    assert_shown(table, RUNNER, "servers.0.ice.*.title", "null");
}

SCENE_TEST(derezzed_ice_is_remembered,
           "resource 'Off' { faction: shaper, cost: 0\n ability 1 click { derez(1 rezzed ice) } }",
           "given { rig: 'Off', hq.ice: rezzed 'Tithe' }\n runner use 'Off'\n continue to action") {
    assert_shown(table, RUNNER, "servers.0.ice",
                 "[{'handle':'hq.ice.1','title':'Tithe','faceup':false}]");
}

SCENE_TEST(a_revealed_hand_is_remembered_by_count,
           "resource 'Candour' { faction: shaper, cost: 0\n ability 1 click { reveal(all cards in "
           "grip) } }",
           "given { rig: 'Candour', grip: [2 * 'Leech', 'Unity'] }\n runner use 'Candour'\n runner "
           "use 'Candour'\n runner install 'Leech'\n runner draw") {
    assert_shown(table, CORP, "zones.grip",
                 "{'count':3,'cards':[],'at_least':{'Leech':1,'Unity':1}}");
}

// ---- The log

SCENE_TEST(the_log_says_where_credits_came_from, "",
           "given { grip: 'Overclock', remote1: 'Nico Campaign', runner.credits: 1 }\n"
           "runner play 'Overclock'\n runner run remote1\n runner trash 'Nico Campaign'\n"
           "continue to action") {
    assert_int_equal(mentions(table, CORP, "log", "pays 2 credits from Overclock"), 1);
}

SCENE_TEST(
    the_log_says_what_was_chosen, "",
    "given { grip: 'Wildcat Strike' }\n runner play 'Wildcat Strike'\n corp choose option 2") {
    assert_int_equal(mentions(table, RUNNER, "log",
                              "The Corp chooses, for Wildcat Strike: The Runner draws 4 cards"),
                     1);
}

SCENE_TEST(the_log_says_what_was_declined, "",
           "given { rig: 'Conduit' }\n runner run rd\n runner decline") {
    assert_int_equal(mentions(table, RUNNER, "log", "not take the option that Conduit offers"), 1);
    assert_int_equal(mentions(table, CORP, "log", "No option of Conduit is taken"), 1);
}

// Her option needs a full memory.
SCENE_TEST(the_log_does_not_say_that_what_was_never_offered_was_declined, "",
           "given { runner: 'Dewi Subrotoputri' }\n runner run archives\n finish run") {
    assert_int_equal(mentions(table, RUNNER, "log", "option"), 0);
    assert_int_equal(mentions(table, CORP, "log", "does not take"), 0);
}

SCENE_TEST(the_log_says_what_was_swapped_as_each_may_know, "",
           "given { runner: 'Tao Salonga', archives: 'Offworld Office'\n"
           "hq.ice: 'Tithe', rd.ice: rezzed 'Palisade' }\n"
           "runner run archives\n runner accept\n continue to action") {
    assert_int_equal(mentions(table, RUNNER, "log", "swaps"), 1);
    assert_int_equal(mentions(table, RUNNER, "", "Tithe"), 0);
    assert_int_not_equal(mentions(table, CORP, "log", "Tithe"), 0);
}

// ---- Pauses

// Takes the first action of a kind, and then the last choice each time. Adds what a spectator is
// shown at each pause, unless that is as it was at the one before.
static void watch_action(const char *given, IwChoiceKind action, Text *seen) {
    Text steps = {0};
    Text last = {0};
    Scene scene;
    text_format(&steps, "given { %s }\n continue to action", given);
    scene_open(&scene, "", steps.bytes);
    IwTable *table = &scene.session.table;
    const IwDecision *decision = iw_game_decision(table->game);
    table->game->options.stops = IW_STOP_AT_TABLE;
    int choice = 0;
    while (decision->choices[choice].kind != action)
        choice++;
    for (iw_game_apply(table, choice); decision->kind != IW_DECIDE_ACTION;
         iw_game_apply(table, decision->useful - 1)) {
        Text view = view_at(table, NOBODY, "");
        text_add(seen, same_text(view.bytes, text_string(&last)) ? "" : view.bytes);
        text_destroy(&last);
        last = view;
    }
    scene_close(&scene);
    text_destroy(&last);
    text_destroy(&steps);
}

static void assert_look_alike(IwChoiceKind action, const char *given, const char *other) {
    Text seen[2] = {0};
    watch_action(given, action, &seen[0]);
    watch_action(other, action, &seen[1]);
    assert_string_equal(seen[0].bytes, seen[1].bytes);
    text_destroy(&seen[0]);
    text_destroy(&seen[1]);
}

TEST(a_search_pauses_alike_when_there_is_nothing_to_find) {
    assert_look_alike(IW_PLAY, "grip: 'Mutual Favor', stack: 'Leech'",
                      "grip: 'Mutual Favor', stack: 'Cleaver'");
}

TEST(an_option_that_is_declined_tells_nothing_of_a_private_access) {
    assert_look_alike(IW_RUN, "rig: 'Aeneas Informant', hq: 'PAD Campaign'",
                      "rig: 'Aeneas Informant', hq: 'Hedge Fund'");
}

TEST(a_shard_that_stays_in_the_grip_is_not_given_away) {
    assert_look_alike(IW_RUN, "hq: 'Hedge Fund', grip: 'Utopia Shard', stack: 'Diesel'",
                      "hq: 'Hedge Fund', grip: 'Diesel', stack: 'Utopia Shard'");
}

// ---- Samples

// Counts the samples in which a part of the viewer's view has these words.
static int samples_with(IwTable *table, Side viewer, const char *path, const char *words) {
    IwTable sample = {iw_game_create(), table->pool};
    int count = 0;
    for (uint64_t seed = 0; seed < SAMPLES; seed++) {
        assert_true(iw_game_determinise(&sample, table->game, seed));
        count += mentions(&sample, viewer, path, words) > 0;
    }
    iw_game_destroy(sample.game);
    return count;
}

SCENE_TEST(unseen_installed_cards_are_of_types_that_could_be_there, "",
           "given { hq.ice: 'Tithe', hq.root: 'Manegarm Skunkworks', remote1: 'Nico Campaign'\n"
           "rd: ['Palisade', 'Offworld Office', 'Hedge Fund'] }\n continue to action") {
    int tithes = samples_with(table, CORP, "servers.0.ice", "Tithe");
    assert_in_range(tithes, 1, SAMPLES - 1);
    assert_int_equal(samples_with(table, CORP, "servers.0.ice", "Palisade"), SAMPLES - tithes);
    assert_int_equal(samples_with(table, CORP, "servers.0.root", "Manegarm"), SAMPLES);
    assert_in_range(samples_with(table, CORP, "servers.3.root", "Offworld"), 1, SAMPLES - 1);
}

SCENE_TEST(the_accessed_card_stays_and_is_its_servers_asset, "",
           "given { remote1: ['Nico Campaign', 'Manegarm Skunkworks']\n"
           "rd: ['Anoetic Void', 3 * 'Offworld Office'] }\n"
           "runner run remote1\n runner access 'Nico Campaign'") {
    assert_int_equal(samples_with(table, CORP, "servers.3.root.0", "Nico"), SAMPLES);
    assert_int_equal(samples_with(table, CORP, "servers.3.root", "Offworld"), 0);
    assert_in_range(samples_with(table, CORP, "servers.3.root.1", "Anoetic"), 1, SAMPLES - 1);
}

SCENE_TEST(a_card_known_to_be_in_hq_stays_there, "",
           "given { hq: 'Tithe' }\n runner run hq\n continue to action") {
    assert_int_equal(samples_with(table, CORP, "zones.hq", "Tithe"), SAMPLES);
}

SCENE_TEST(a_later_access_in_hq_takes_another_card, "",
           "given { grip: 'Jailbreak', hq: ['Tithe', 'Palisade'] }\n runner play 'Jailbreak'\n"
           "chance picks 'Tithe'\n runner run hq\n continue to access") {
    IwTable sample = {iw_game_create(), table->pool};
    const IwDecision *decision = iw_game_decision(sample.game);
    for (uint64_t seed = 0; seed < SAMPLES; seed++) {
        assert_true(iw_game_determinise(&sample, table->game, seed));
        while (decision->kind != IW_DECIDE_ACTION)
            assert_true(iw_game_apply(&sample, decision->useful - 1));
        assert_shown(&sample, RUNNER, "last_run.accesses.*.ordinal", "1 2");
        assert_int_equal(mentions(&sample, RUNNER, "last_run", "Tithe"), 1);
    }
    iw_game_destroy(sample.game);
}

SCENE_TEST(playing_a_card_does_not_tell_the_corp_that_it_was_accessed, "",
           "given { rd: ['Sprint', 'Tithe', 'Palisade', 4 * 'Hedge Fund'], clicks: 1 }\n"
           "runner run rd\n finish run\n finish turn\n corp play 'Sprint'\n continue to question") {
    assert_shown(table, RUNNER, "last_run.accesses.*.title", "'Sprint'");
    assert_int_equal(samples_with(table, RUNNER, "last_run", "Sprint"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_board_shows_counters_and_hides_titles),
        cmocka_unit_test(only_the_deciding_side_is_shown_choices),
        cmocka_unit_test(the_top_of_rd_is_remembered),
        cmocka_unit_test(a_shuffle_takes_that_away),
        cmocka_unit_test(a_known_card_is_followed_into_hq),
        cmocka_unit_test(a_hidden_move_takes_that_away),
        cmocka_unit_test(derezzed_ice_is_remembered),
        cmocka_unit_test(a_revealed_hand_is_remembered_by_count),
        cmocka_unit_test(the_log_says_where_credits_came_from),
        cmocka_unit_test(the_log_says_what_was_chosen),
        cmocka_unit_test(the_log_says_what_was_declined),
        cmocka_unit_test(the_log_does_not_say_that_what_was_never_offered_was_declined),
        cmocka_unit_test(the_log_says_what_was_swapped_as_each_may_know),
        cmocka_unit_test(unseen_installed_cards_are_of_types_that_could_be_there),
        cmocka_unit_test(the_accessed_card_stays_and_is_its_servers_asset),
        cmocka_unit_test(a_card_known_to_be_in_hq_stays_there),
        cmocka_unit_test(a_later_access_in_hq_takes_another_card),
        cmocka_unit_test(playing_a_card_does_not_tell_the_corp_that_it_was_accessed),
        cmocka_unit_test(a_search_pauses_alike_when_there_is_nothing_to_find),
        cmocka_unit_test(an_option_that_is_declined_tells_nothing_of_a_private_access),
        cmocka_unit_test(a_shard_that_stays_in_the_grip_is_not_given_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
