// Who might be listening: the cards with an ability at some hook, and the lingering effects. The
// game keeps the union of their hooks, so an event that nobody hears costs one test.
#include "engine/state/state.h"

// What is copied could be on any card in the game, but none of these can be.
static const Hooks NEVER_COPIED = HOOK(STATIC_BLANK) | HOOK(STATIC_INSTALL_FACEUP);

static void hear(Game *game, AbilityKind kind, Hooks hooks) {
    const Hooks restless =
        HOOK(STATIC_VARYING_MEMORY) | HOOK(STATIC_POINTS_TO_WIN) | HOOK(STATIC_IN_PLAIN_SIGHT);
    game->heard[kind] |= hooks;
    if (kind == ABILITY_STATIC && hooks & HOOK(STATIC_IGNORES_COST))
        game->contested |= HOOK(EVENT_INSTALL) | HOOK(EVENT_PLAY) | HOOK(EVENT_REZ);
    if (contests_events(kind))
        game->contested |= hooks;
    else if (hooks & (kind == ABILITY_STATIC    ? restless
                      : kind == ABILITY_TRIGGER ? HOOK(EVENT_STATE)
                                                : 0))
        game->restless = true;
}

static bool copies_abilities(Hooks statics) {
    const Hooks copying = HOOK(STATIC_COPIES) | HOOK(STATIC_LENDS);
    return (statics & copying) == copying;
}

static void hear_model(Game *game, const Definition *model) {
    for (int kind = 0; kind < HOOKED_KIND_COUNT; kind++)
        hear(game, kind,
             (model->hooks[kind] | model->own_hooks[kind]) &
                 (kind == ABILITY_STATIC ? ~NEVER_COPIED : ~(Hooks)0));
}

static void hear_models(Table *table) {
    for (int id = 1; id <= table->game->card_count; id++)
        hear_model(table->game, definition_of(table, &table->game->cards[id]));
}

static void hear_card(Table *table, const Definition *definition) {
    for (int kind = 0; kind < HOOKED_KIND_COUNT; kind++)
        hear(table->game, kind, definition->hooks[kind]);
    if (copies_abilities(definition->hooks[ABILITY_STATIC]))
        hear_models(table);
}

static void hear_lingering(Table *table, const Lingering *lingering) {
    const Ability *abilities = table->pool->abilities;
    const Ability *ability = &abilities[lingering->instance.ability];
    if (ability->kind == ABILITY_SUBROUTINE) {
        hear(table->game, ABILITY_STATIC, HOOK(STATIC_GAINS));
        return;
    }
    ASSERT(ability->kind < HOOKED_KIND_COUNT, "any other must wait at a hook to linger");
    hear(table->game, ability->kind, ability->hooks | ability->own_hooks);
    if (ability->kind != ABILITY_STATIC || !(ability->hooks & HOOK(STATIC_LENDS)))
        return;
    if (copies_abilities(ability->hooks))
        hear_models(table);
    FOR_EACH_ABILITY (id, &table->pool->definitions[ability->card])
        if (abilities[id].flags & ABILITY_GRANTED && abilities[id].kind < HOOKED_KIND_COUNT)
            hear(table->game, abilities[id].kind, abilities[id].hooks | abilities[id].own_hooks);
}

static void recount(Table *table) {
    Game *game = table->game;
    if (game->heard[ABILITY_STATIC] & HOOK(STATIC_VARYING_MEMORY))
        game->unsettled |= UNSETTLED_MEMORY;
    if (game->heard[ABILITY_PROHIBITION] & HOOK(EVENT_WIN))
        game->unsettled |= UNSETTLED_SCORE;
    if (game->heard[ABILITY_STATIC] & HOOK(STATIC_STAYS))
        game->unsettled |= UNSETTLED_PLAY_AREA;
    memset(game->heard, 0, sizeof game->heard);
    game->heard[ABILITY_TRIGGER] = game->tallied;
    game->contested = 0;
    game->restless = game->showing || game->tallied & HOOK(EVENT_STATE);
    for (int i = 0; i < game->listener_count; i++)
        hear_card(table, definition_of(table, &game->cards[game->listeners[i]]));
    for (int i = 0; i < game->lingering_count; i++)
        hear_lingering(table, &game->lingering[i]);
}

static void note_change(Game *game, Card *card, const Definition *definition) {
    card->flags ^= CARD_LISTENING;
    if (definition->hooks[ABILITY_STATIC] & HOOK(STATIC_MEMORY))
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
    bool listens = definition->has_hooks && card->zone != ZONE_OUTSIDE &&
                   (card_is_active(card) || zone_in(card->zone, definition->zones));
    if (!listens && card->flags & CARD_LISTENING)
        audience_remove(table, card);
    if (!listens || card->flags & CARD_LISTENING)
        return;
    note_change(game, card, definition);
    game->listeners[game->listener_count++] = card->id;
    hear_card(table, definition);
}

// These must see their event even while their card is nowhere in sight.
static void add_tallies(Table *table, const Definition *definition) {
    Game *game = table->game;
    FOR_EACH_ABILITY (id, definition) {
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
        game->restless |= has_hook(ability->hooks, EVENT_STATE);
    }
}

void audience_recall(Game *game, const Hooks recalls[KEEPING_COUNT]) {
    for (int keeping = 0; keeping < KEEPING_COUNT; keeping++) {
        game->recalls[keeping] |= recalls[keeping];
        game->recalled |= keeping <= KEPT_FOR_GAME ? recalls[keeping] : 0;
    }
}

void audience_expect(Table *table, const Definition *definition) {
    Game *game = table->game;
    if (copies_abilities(game->heard[ABILITY_STATIC]))
        hear_model(game, definition);
    audience_recall(game, definition->recalls);
    game->rezzes_ice_early |=
        (definition->own_hooks[ABILITY_STATIC] & HOOK(STATIC_REZ_ANY_TIME)) != 0;
    if (definition->has_tallies)
        add_tallies(table, definition);
}

bool same_instance(const Instance *a, const Instance *b) {
    return a->ability == b->ability && same_object(a->source, b->source) &&
           memcmp(a->captured, b->captured, sizeof a->captured) == 0;
}

static uint8_t depth_of(const Game *game, Duration duration) {
    return duration == FOR_THIS_ENCOUNTER ? game->encounter_count
           : duration == FOR_THIS_BREACH  ? game->breach.depth
           : duration == FOR_THIS_ACCESS  ? game->access_depth
                                          : 0;
}

static bool lasts(const Game *game, const Lingering *lingering, Duration duration) {
    return lingering->duration == duration &&
           (duration == SPENT || lingering->depth == depth_of(game, duration));
}

// Changes add up, where a value that is set twice is just set.
static bool merge(const Ability *ability, Lingering *equal, int amount) {
    if (ability->operation != CHANGES_BY)
        return equal->amount == amount;
    equal->amount = (int16_t)clamp_amount((int64_t)equal->amount + amount);
    return true;
}

void lingering_convert(Game *game, Duration coming, Duration duration) {
    for (Lingering *linked = game->lingering; linked < game->lingering + game->lingering_count;
         linked++) {
        if (linked->duration != coming)
            continue;
        linked->duration = (uint8_t)duration;
        linked->depth = depth_of(game, duration);
    }
}

Lingering *lingering_add(Table *table, const Instance *instance, int amount, Duration duration,
                         uint16_t until) {
    Game *game = table->game;
    const Ability *ability = &table->pool->abilities[instance->ability];
    for (Lingering *equal = game->lingering; equal < game->lingering + game->lingering_count;
         equal++)
        if (lasts(game, equal, duration) && same_instance(&equal->instance, instance) &&
            (equal->until == until || ability->flags & ABILITY_ENDS_OTHERS) &&
            merge(ability, equal, amount))
            return equal;
    if (game->lingering_count == MAX_LINGERING) {
        fault(table, FAULT_LINGERING);
        return NULL;
    }
    Lingering *added = &game->lingering[game->lingering_count++];
    *added = (Lingering){*instance, (int16_t)clamp_amount(amount), (uint8_t)duration,
                         depth_of(game, duration), until};
    hear_lingering(table, added);
    return added;
}

void lingering_remove(Table *table, Duration duration) {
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
