// The search player, its budgets, and the names of players.
#include "engine/ai/search/search.h"
#include "tests/engine/ai/playing.h"

// Two copies of Seamless Launch and an advance score it. Neither copy looks as if it will.
#define TWO_LAUNCHES                                                                          \
    "given { turn: corp, corp.credits: 3, scored: 2 * 'Offworld Office', remote1: 'Send a "   \
    "Message'\n"                                                                              \
    "hq: [2 * 'Seamless Launch', 2 * 'Palisade'], grip: 5 * 'Sure Gamble', rd: [12 * 'Hedge " \
    "Fund', 3 * 'Offworld Office'] }"

TRIAL(finds_a_win_that_takes_three_actions, .steps = TWO_LAUNCHES, CORP, "mcts",
      .does = {"scores Send a Message"})
TRIAL(and_finds_it_against_the_clock, .steps = TWO_LAUNCHES, CORP, "mcts:ms=5,threads=2",
      .does = {"scores Send a Message"})

static Text play_game(const IwPool *pool, const char *name) {
    IwMatch match = starter_match(pool);
    IwTable table = {iw_game_create(), pool};
    Text snapshot = {0};
    match.options.turn_limit = 8;
    for (Side side = CORP; side < SIDE_COUNT; side++)
        assert_true(iw_player_read(&match.players[side], name, &snapshot));
    assert_true(iw_match_play(&table, &match, 0) > 20);
    iw_game_snapshot(&table, &snapshot);
    iw_game_destroy(table.game);
    return snapshot;
}

TEST(a_budget_of_iterations_plays_the_same_game_on_any_number_of_threads) {
    IwPool *pool = load_built_in_pool();
    Text alone = play_game(pool, "mcts:iterations=48");
    Text shared = play_game(pool, "mcts:threads=3,iterations=48");
    assert_string_equal(alone.bytes, shared.bytes);
    text_destroy(&alone);
    text_destroy(&shared);
    iw_pool_destroy(pool);
}

static int count_searched(IwTable *table, IwChoiceKind kind, int least_value) {
    static Notes notes;
    float worths[IW_MAX_CHOICES];
    int options[IW_MAX_CHOICES];
    Mind mind;
    notes_reset(&notes);
    mind_open(&mind, table, RUNNER, &notes);
    weigh_choices(&mind, worths);
    int count = 0;
    for (int i = list_options(&mind, worths, IW_MAX_CHOICES, options); i-- > 0;) {
        IwChoice choice = table->game->decision.choices[options[i]];
        count += choice.kind == kind && choice.value >= least_value;
    }
    return count;
}

SCENE_TEST(twin_cards_are_searched_once, "",
           "given { rig: 2 * 'Telework Contract' with 9 credits }\n continue to action") {
    assert_int_equal(count_searched(table, IW_USE, 0), 1);
}

SCENE_TEST(
    so_are_remotes_that_look_alike, "",
    "given { grip: 5 * 'Sure Gamble', remote1: 'Nico Campaign', remote2: 'Offworld Office' }\n"
    "continue to action") {
    assert_int_equal(count_searched(table, IW_RUN, FIRST_REMOTE), 1);
}

TEST(a_name_gives_a_budget) {
    IwPlayer player;
    Text error = {0};
    assert_true(iw_player_read(&player, "mcts:ms=250,threads=4", &error));
    assert_true(player.choose == iw_mcts_player);
    assert_int_equal(player.milliseconds, 250);
    assert_int_equal(player.threads, 4);
    assert_int_equal(player.iterations, 0);
}

TEST(a_bad_name_is_refused_with_its_cause) {
    static const char *const CASES[][2] = {
        {"", "no player called ``"},
        {"mct", "no player called `mct`"},
        {"rules:threads=2", "only `mcts` has settings"},
        {"mcts:", "no setting ``"},
        {"mcts:500", "no setting `500`"},
        {"mcts:ms=5,", "no setting ``"},
        {"mcts:ms=", "from 1 to 60000"},
        {"mcts:ms=5s", "`ms=5s` needs a whole number"},
        {"mcts:threads=-1", "from 1 to 8"},
        {"mcts:iterations=4294967297", "from 1 to 1000000"},
        {"mcts:iterations=9,ms=9", "not both"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        IwPlayer player;
        Text error = {0};
        assert_false(iw_player_read(&player, CASES[i][0], &error));
        assert_contains(text_string(&error), CASES[i][1]);
        text_destroy(&error);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_a_win_that_takes_three_actions),
        cmocka_unit_test(and_finds_it_against_the_clock),
        cmocka_unit_test(a_budget_of_iterations_plays_the_same_game_on_any_number_of_threads),
        cmocka_unit_test(twin_cards_are_searched_once),
        cmocka_unit_test(so_are_remotes_that_look_alike),
        cmocka_unit_test(a_name_gives_a_budget),
        cmocka_unit_test(a_bad_name_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
