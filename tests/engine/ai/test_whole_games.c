// Both players, with every kind of deck.
#include "engine/ai/rules/weighing.h"
#include "tests/support/matches.h"
#include "tests/support/testing.h"

enum { GAMES = 120, SEARCHED_GAMES = 6 };

static Matches matches;

// The search weighs choices in the game that it is playing on, so all that is supposed must be
// undone.
static int checked_player(const IwPlayer *player, const IwTable *table, IwRandom *random) {
    static Game weighed;
    static Game copies[2];
    static Notes notes;
    float worths[IW_MAX_CHOICES];
    Mind mind;
    iw_game_copy(&weighed, table->game);
    notes_reset(&notes);
    mind_open(&mind, &(Table){&weighed, table->pool}, weighed.decision.side, &notes);
    weigh_choices(&mind, worths);
    assert_memory_equal(&weighed.run, &table->game->run,
                        offsetof(Run, breaker) + sizeof weighed.run.breaker);
    memcpy(&weighed.run, &table->game->run, sizeof weighed.run); // For its padding.
    weighed.budget = table->game->budget;
    memset(copies, 0, sizeof copies); // A copy takes only what is in use.
    iw_game_copy(&copies[0], table->game);
    iw_game_copy(&copies[1], &weighed);
    assert_true(memcmp((char *)&copies[0], (char *)&copies[1], sizeof *copies) == 0);
    for (int i = 0; i < weighed.decision.count; i++)
        assert_true(worths[i] >= 2 * NEVER && worths[i] < -NEVER);
    return iw_rules_player(player, table, random);
}

static void play_games(IwPlayer player, int games, IwStopPolicy stops) {
    IwTable table = {iw_game_create(), matches.pool};
    for (int seed = 0; seed < games; seed++) {
        IwMatch match = matches_pick(&matches, (uint64_t)seed + 1000 * stops);
        match.players[CORP] = match.players[RUNNER] = player;
        match.options.stops = stops;
        assert_true(iw_match_play(&table, &match, 0) > 0);
        assert_true(iw_game_status(table.game).winner != NOBODY);
    }
    iw_game_destroy(table.game);
}

TEST(rules_plays_any_decks_to_a_win_and_leaves_the_game_as_it_found_it) {
    play_games((IwPlayer){checked_player}, GAMES, IW_STOP_AT_CHOICES);
}

TEST(so_does_the_search_at_a_table) {
    play_games((IwPlayer){iw_mcts_player, .iterations = 8}, SEARCHED_GAMES, IW_STOP_AT_TABLE);
}

int main(void) {
    IwPool *pool = load_built_in_pool();
    matches_gather(&matches, pool, NULL);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rules_plays_any_decks_to_a_win_and_leaves_the_game_as_it_found_it),
        cmocka_unit_test(so_does_the_search_at_a_table),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    iw_pool_destroy(pool);
    return failed;
}
