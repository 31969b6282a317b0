// Who might be listening: the cards with an ability at some hook, and the lingering effects. The
// game keeps the union of their hooks, so an event that nobody hears costs one test.
#include "engine/state/state.h"

static void hear_card(Game *game, const Definition *definition) {
    for (int kind = 0; kind < HOOKED_KIND_COUNT; kind++)
        game->heard[kind] |= definition->hooks[kind];
}

static void hear_lingering(Table *table, const Lingering *lingering) {
    const Ability *ability = &table->pool->abilities[lingering->instance.ability];
    ASSERT(ability->kind < HOOKED_KIND_COUNT, "only an ability that waits at a hook can linger");
    table->game->heard[ability->kind] |= ability->hooks | ability->own_hooks;
}

static void recount(Table *table) {
    Game *game = table->game;
    if (game->heard[ABILITY_STATIC] & BIT(STATIC_VARYING_MEMORY))
        game->unsettled |= UNSETTLED_MEMORY;
    memset(game->heard, 0, sizeof game->heard);
    game->heard[ABILITY_TRIGGER] = game->tallied;
    for (int i = 0; i < game->listener_count; i++)
        hear_card(game, definition_of(table, &game->cards[game->listeners[i]]));
    for (int i = 0; i < game->lingering_count; i++)
        hear_lingering(table, &game->lingering[i]);
}

static void note_change(Game *game, Card *card, const Definition *definition) {
    card->flags ^= CARD_LISTENING;
    if (definition->hooks[ABILITY_STATIC] & BIT(STATIC_MEMORY))
        game->unsettled |= UNSETTLED_MEMORY;
}

void audience_remove(Table *table, Card *card) {
    Game *game = table->game;
    ASSERT(card->flags & CARD_LISTENING, "only a listener is removed");
    int kept = 0;
    note_change(game, card, definition_of(table, card));
    for (int i = 0; i < game->listener_count; i++)
        if (game->listeners[i] != card->id)
            game->listeners[kept++] = game->listeners[i];
    game->listener_count = (uint8_t)kept;
    recount(table);
}

void audience_update(Table *table, Card *card) {
    Game *game = table->game;
    const Definition *definition = definition_of(table, card);
    bool listens =
        definition->has_hooks && (card_is_active(card) || zone_in(card->zone, definition->zones));
    if (!listens && card->flags & CARD_LISTENING)
        audience_remove(table, card);
    if (!listens || card->flags & CARD_LISTENING)
        return;
    note_change(game, card, definition);
    game->listeners[game->listener_count++] = card->id;
    hear_card(game, definition);
}

// These must see their event even while their card is nowhere in sight.
void audience_add_tallies(Table *table, const Definition *definition) {
    Game *game = table->game;
    for (int id = definition->first_ability;
         id < definition->first_ability + definition->ability_count; id++) {
        const Ability *ability = &table->pool->abilities[id];
        int at = 0;
        while (at < game->tally_count && game->tallies[at] != id)
            at++;
        if (!(ability->flags & ABILITY_TALLIED) || at < game->tally_count)
            continue;
        if (at == MAX_TALLIES)
            fault(table, FAULT_TALLIES);
        else
            game->tallies[game->tally_count++] = (AbilityId)id;
        game->heard[ABILITY_TRIGGER] |= game->tallied |= ability->hooks;
    }
}

bool same_instance(const Instance *a, const Instance *b) {
    return a->ability == b->ability && same_object(a->source, b->source) &&
           memcmp(a->captured, b->captured, sizeof a->captured) == 0;
}

static bool lasts(const Game *game, const Lingering *lingering, Duration duration) {
    return lingering->duration == duration &&
           (duration != FOR_THIS_ENCOUNTER || lingering->encounter == game->encounter_count);
}

void lingering_add(Table *table, const Instance *instance, int amount, Duration duration) {
    Game *game = table->game;
    for (int i = 0; i < game->lingering_count; i++) {
        Lingering *equal = &game->lingering[i];
        if (!lasts(game, equal, duration) || !same_instance(&equal->instance, instance))
            continue;
        equal->amount = (int16_t)clamp_amount((int64_t)equal->amount + amount);
        return;
    }
    if (game->lingering_count == MAX_LINGERING) {
        fault(table, FAULT_LINGERING);
        return;
    }
    Lingering *added = &game->lingering[game->lingering_count++];
    *added = (Lingering){*instance, (int16_t)clamp_amount(amount), (uint8_t)duration,
                         game->encounter_count};
    hear_lingering(table, added);
}

void lingering_expire(Table *table, Duration duration) {
    Game *game = table->game;
    int kept = 0;
    for (int i = 0; i < game->lingering_count; i++)
        if (!lasts(game, &game->lingering[i], duration))
            game->lingering[kept++] = game->lingering[i];
    if (kept == game->lingering_count)
        return;
    game->lingering_count = (uint8_t)kept;
    recount(table);
}
