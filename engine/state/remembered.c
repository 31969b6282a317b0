// Choices that cards keep for their other abilities (9.10.3c).
#include "engine/state/state.h"

// Drops the keeper's of one type, or of all for TYPE_NOTHING, and any whose card has gone.
static void forget(Game *game, Object keeper, Type type) {
    int kept = 0;
    for (int i = 0; i < game->remembered_count; i++) {
        const Remembered *choice = &game->remembered[i];
        if (object_live(game, choice->keeper) &&
            !(same_object(choice->keeper, keeper) && (!type || choice->type == type)))
            game->remembered[kept++] = *choice;
    }
    game->remembered_count = (uint8_t)kept;
}

void forget_choices(Game *game, Object keeper) {
    forget(game, keeper, TYPE_NOTHING);
}

void forget_choices_of_turn(Game *game) {
    for (int i = game->remembered_count; i-- > 0;)
        if (i < game->remembered_count && game->remembered[i].for_turn)
            forget(game, game->remembered[i].keeper, game->remembered[i].type);
}

void remember_choice(Table *table, Remembered choice) {
    Game *game = table->game;
    forget(game, choice.keeper, choice.type);
    if (game->remembered_count == MAX_REMEMBERED)
        fault(table, FAULT_REMEMBERED);
    else
        game->remembered[game->remembered_count++] = choice;
}

const Remembered *remembered_choice(const Game *game, Object keeper, Type type) {
    for (int i = 0; i < game->remembered_count; i++)
        if (same_object(game->remembered[i].keeper, keeper) && game->remembered[i].type == type)
            return &game->remembered[i];
    return NULL;
}
