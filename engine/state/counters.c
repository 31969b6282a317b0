#include "engine/state/state.h"

static int find_stack(const Game *game, Object object, int kind) {
    for (int i = 0; i < game->counter_count; i++) {
        const CounterStack *stack = &game->counters[i];
        if (stack->card == object_id(object) && stack->generation == object_generation(object) &&
            stack->kind == kind)
            return i;
    }
    return -1;
}

int counters_on(const Game *game, Object object, int kind) {
    int found = find_stack(game, object, kind);
    return found < 0 ? 0 : game->counters[found].amount;
}

int counters_change(Table *table, Card *card, int kind, int change) {
    Game *game = table->game;
    int found = find_stack(game, object_of(card), (uint8_t)kind);
    if (found < 0) {
        if (change <= 0)
            return 0;
        if (game->counter_count == MAX_COUNTER_STACKS) {
            fault(table, FAULT_COUNTERS);
            return 0;
        }
        found = game->counter_count++;
        game->counters[found] = (CounterStack){card->id, card->generation, (uint8_t)kind, 0};
        card->flags |= CARD_COUNTERS;
    }
    int changed = adjust(&game->counters[found].amount, change);
    if (game->counters[found].amount == 0)
        game->counters[found] = game->counters[--game->counter_count];
    return changed;
}

void counters_forget_departed(Game *game) {
    for (int i = game->counter_count - 1; i >= 0; i--)
        if (game->cards[game->counters[i].card].generation != game->counters[i].generation)
            game->counters[i] = game->counters[--game->counter_count];
}
