// Whole games between players.
#include "engine/ai/rules/weighing.h"

static bool keeps_notes(const IwPlayer *player) {
    return !player->choose || player->choose == iw_rules_player;
}

int player_choose(const IwPlayer *player, const IwTable *table, Notes *notes, IwRandom *random) {
    return keeps_notes(player) ? choose_by_rules(table, notes, random)
                               : player->choose(player, table, random);
}

int iw_match_play(IwTable *table, const IwMatch *match, uint64_t index) {
    IwOptions options = match->options;
    options.seed = iw_random_seeded(match->options.seed, index).state;
    // Each player has a stream of their own, so that changing one does not disturb the other.
    IwRandom randoms[SIDE_COUNT] = {iw_random_seeded(options.seed, 1 + CORP),
                                    iw_random_seeded(options.seed, 1 + RUNNER)};
    if (!iw_game_start(table, match->decks, &options))
        return -1;
    const IwDecision *decision = iw_game_decision(table->game);
    Notes notes[SIDE_COUNT];
    for (Side side = CORP; side < SIDE_COUNT; side++)
        if (keeps_notes(&match->players[side]))
            notes_reset(&notes[side]);
    int decisions = 0;
    while (decision->useful > 0) {
        if (match->halt && match->halt->asked)
            return -1;
        bool forced = decision->useful == 1;
        decisions += !forced;
        Side side = decision->side;
        int choice =
            forced ? 0 : player_choose(&match->players[side], table, &notes[side], &randoms[side]);
        if (!iw_game_apply(table, choice))
            return -1;
    }
    return decisions;
}
