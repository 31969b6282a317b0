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

static int change_stack(Game *game, int index, int change) {
    ASSERT(index >= 0 && index < game->counter_count, "the stack exists");
    int changed = adjust(&game->counters[index].amount, change);
    if (game->counters[index].amount == 0)
        game->counters[index] = game->counters[--game->counter_count];
    return changed;
}

int counters_take_departed(Game *game, Object object, int kind, int amount) {
    int found = find_stack(game, object, kind);
    return found < 0 ? 0 : -change_stack(game, found, -amount);
}

int counters_change_on(Table *table, Object holder, int kind, int change) {
    Game *game = table->game;
    int found = find_stack(game, holder, (uint8_t)kind);
    if (found < 0) {
        if (change <= 0)
            return 0;
        if (game->counter_count == MAX_COUNTER_STACKS) {
            fault(table, FAULT_COUNTERS);
            return 0;
        }
        found = game->counter_count++;
        game->counters[found] =
            (CounterStack){object_id(holder), object_generation(holder), (uint8_t)kind, 0};
    }
    return change_stack(game, found, change);
}

int counters_change(Table *table, Card *card, int kind, int change) {
    int changed = counters_change_on(table, object_of(card), kind, change);
    if (changed > 0)
        card->flags |= CARD_COUNTERS;
    if (changed && zone_in(card->zone, ZONES_SCORED))
        table->game->unsettled |= UNSETTLED_SCORE; // They can decide what it is worth.
    return changed;
}

void counters_follow(Game *game, Object before, Card *card) {
    for (CounterStack *stack = game->counters; stack < game->counters + game->counter_count;
         stack++) {
        if (stack->card != card->id || stack->generation != object_generation(before))
            continue;
        stack->generation = card->generation;
        card->flags |= CARD_COUNTERS;
    }
}

void counters_forget_departed(Game *game) {
    game->stray_counters = false;
    for (int i = game->counter_count - 1; i >= 0; i--)
        if (game->cards[game->counters[i].card].generation != game->counters[i].generation &&
            game->counters[i].card)
            game->counters[i] = game->counters[--game->counter_count];
}
