// Choices that cards keep for their other abilities (9.10.3c).
#include "engine/state/state.h"

void remember_choice(Table *table, Object keeper, Object chosen) {
    Game *game = table->game;
    int kept = 0;
    for (int i = 0; i < game->remembered_count; i++)
        if (object_live(game, game->remembered[i].keeper) &&
            !same_object(game->remembered[i].keeper, keeper))
            game->remembered[kept++] = game->remembered[i];
    if (kept == MAX_REMEMBERED)
        fault(table, FAULT_REMEMBERED);
    else
        game->remembered[kept++] = (Remembered){keeper, chosen};
    game->remembered_count = (uint8_t)kept;
}

Object remembered_choice(const Game *game, Object keeper) {
    for (int i = 0; i < game->remembered_count; i++)
        if (same_object(game->remembered[i].keeper, keeper))
            return game->remembered[i].chosen;
    return NO_OBJECT;
}
