// Marking the abilities whose conditions an event meets (9.6).
#include "engine/events/events.h"

static void add_pending(Table *table, const Listener *listener, const Occurrence *occurrence) {
    Game *game = table->game;
    ASSERT(game->pending_claimed <= game->pending_count, "a window claims only what is pending");
    if (game->pending_count == MAX_PENDING) {
        fault(table, FAULT_PENDING);
        return;
    }
    const Card *card = object_live(game, listener->instance.source);
    bool on_active_card = !listener->lingering && card &&
                          works_where_it_is(ability_of(table, &listener->instance), card);
    game->pending[game->pending_count++] = (Pending){
        .instance = listener->instance,
        .occurrence = *occurrence,
        .times = (int16_t)(listener->lingering ? listener->lingering->amount : 1),
        .independent = !on_active_card,
    };
}

// "1 or more cards" is met once by all the cards of an instruction.
static bool is_already_met(const Table *table, const Instance *instance,
                           const Occurrence *occurrence) {
    const Game *game = table->game;
    if (!(ability_of(table, instance)->flags & ABILITY_ONCE_FOR_ALL))
        return false;
    for (int i = game->pending_claimed; i < game->pending_count; i++)
        if (same_instance(&game->pending[i].instance, instance) &&
            game->pending[i].occurrence.event == occurrence->event)
            return true;
    return false;
}

static IwVerdict judge(Table *table, const Instance *instance, const Occurrence *occurrence) {
    if (is_already_met(table, instance, occurrence))
        return IW_ALREADY_MET;
    return evaluate_guard(table, instance, occurrence) ? IW_TRIGGERED : IW_UNMET;
}

static void mark_listeners(Table *table, const Listener *listeners, int count,
                           const Occurrence *occurrence) {
    for (const Listener *listener = listeners; listener < listeners + count; listener++) {
        unsigned flags = ability_of(table, &listener->instance)->flags;
        if (flags & ABILITY_HAS_COST)
            continue;
        IwVerdict verdict = judge(table, &listener->instance, occurrence);
        TRACE(table, verdict, &listener->instance, verdict);
        if (verdict != IW_TRIGGERED)
            continue;
        add_pending(table, listener, occurrence);
        if (listener->lingering && flags & ABILITY_ONE_SHOT)
            listener->lingering->duration = SPENT;
    }
    lingering_expire(table, SPENT);
}

void mark_pending(Table *table, AbilityKind kind, const Occurrence *occurrence) {
    Listener listeners[MAX_LISTENERS];
    mark_listeners(table, listeners,
                   find_listeners(table, kind, BIT(occurrence->event), occurrence->card, listeners),
                   occurrence);
}

void hear_while_leaving(Table *table, Object departed, const Occurrence *occurrence) {
    const Card *card = object_printed(table->game, departed);
    if (!(definition_of(table, card)->hooks[ABILITY_TRIGGER] & BIT(occurrence->event)))
        return;
    Listener listeners[MAX_LISTENERS];
    int count = find_departed_listeners(table, occurrence->event, departed, listeners);
    mark_listeners(table, listeners, count, occurrence);
}

// A first time is noted for every copy at once, wherever they are, as a use with no source.
static void keep_tallies(Table *table, const Occurrence *occurrence) {
    for (int i = 0; i < table->game->tally_count; i++) {
        Instance tally = {.ability = table->game->tallies[i]};
        if (ability_of(table, &tally)->hooks & BIT(occurrence->event) &&
            evaluate_guard(table, &tally, occurrence))
            history_mark_used(table, &tally);
    }
}

void hear_event(Table *table, const Occurrence *occurrence) {
    mark_pending(table, ABILITY_TRIGGER, occurrence);
    keep_tallies(table, occurrence);
}
