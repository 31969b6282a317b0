// Whole games between players.
#include "engine/inspection.h"

int iw_match_play(IwTable *table, const IwMatch *match, uint64_t index) {
    IwOptions options = match->options;
    options.seed = iw_random_seeded(match->options.seed, index).state;
    // Each player has a stream of their own, so that changing one does not disturb the other.
    IwRandom randoms[SIDE_COUNT] = {iw_random_seeded(options.seed, 1 + CORP),
                                    iw_random_seeded(options.seed, 1 + RUNNER)};
    if (!iw_game_start(table, match->decks, &options))
        return -1;
    const IwDecision *decision = iw_game_decision(table->game);
    int decisions = 0;
    while (decision->useful > 0) {
        if (match->halt && match->halt->asked)
            return -1;
        bool forced = decision->useful == 1;
        decisions += !forced;
        const IwPlayer *player = &match->players[decision->side];
        if (!iw_game_apply(table,
                           forced ? 0 : iw_player_choose(player, table, &randoms[decision->side])))
            return -1;
    }
    return decisions;
}
