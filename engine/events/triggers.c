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

static void end_lingering(Game *game, uint16_t until) {
    for (int i = 0; i < game->lingering_count; i++)
        if (game->lingering[i].until == until)
            game->lingering[i].duration = SPENT;
}

// To offer an option for only some cards would tell the Corp what was privately accessed. So they
// hear of it only if it is taken; and at a table, the Runner is asked about the other cards too.
static bool is_private_option(const Table *table, const Instance *instance,
                              const Occurrence *occurrence) {
    const Ability *ability = ability_of(table, instance);
    return ability->kind == ABILITY_TRIGGER && ability->controller == RUNNER &&
           ability->flags & ABILITY_OPTIONAL &&
           has_hook(HOOK(EVENT_ACCESS) | HOOK(EVENT_ACCESS_ENDS), occurrence->event) &&
           !(access_witnesses(table->game, occurrence->card) & BIT(CORP));
}

Mention mention_trigger(Table *table, const Instance *instance, const Occurrence *occasion) {
    Mention source = mention_source(table->game, instance->source);
    if (occasion->marks & FEIGNED)
        source.witnesses = 0;
    else if (is_private_option(table, instance, occasion))
        source.witnesses &= BIT(RUNNER);
    return source;
}

static void feign(Table *table, const Listener *listener, Occurrence occurrence) {
    occurrence.marks |= FEIGNED;
    add_pending(table, listener, &occurrence);
}

static void mark_listeners(Table *table, const Listener *listeners, int count,
                           const Occurrence *occurrence) {
    for (const Listener *listener = listeners; listener < listeners + count; listener++) {
        unsigned flags = ability_of(table, &listener->instance)->flags;
        if (flags & ABILITY_HAS_COST)
            continue;
        IwVerdict verdict = judge(table, &listener->instance, occurrence);
        TRACE(table, verdict, &listener->instance, verdict);
        if (verdict == IW_UNMET && keeps_up_appearances(table->game) &&
            is_private_option(table, &listener->instance, occurrence))
            feign(table, listener, *occurrence);
        if (verdict != IW_TRIGGERED)
            continue;
        if (listener->lingering && flags & ABILITY_ENDS_OTHERS) {
            watch_ability(table, listener->instance.ability);
            end_lingering(table->game, listener->lingering->until);
        } else {
            add_pending(table, listener, occurrence);
        }
        if (listener->lingering && flags & ABILITY_ONE_SHOT)
            listener->lingering->duration = SPENT;
    }
    lingering_expire(table, SPENT);
}

void mark_pending(Table *table, AbilityKind kind, const Occurrence *occurrence) {
    Listener listeners[MAX_LISTENERS];
    mark_listeners(
        table, listeners,
        find_listeners(table, kind, HOOK(occurrence->event), occurrence->card, listeners),
        occurrence);
}

void hear_while_leaving(Table *table, Object departed, Occurrence occurrence) {
    const Card *card = object_printed(table->game, departed);
    if (!(definition_of(table, card)->hooks[ABILITY_TRIGGER] & HOOK(occurrence.event)))
        return;
    Listener listeners[MAX_LISTENERS];
    int count = find_departed_listeners(table, occurrence.event, departed, listeners);
    attribute(table, &occurrence);
    mark_listeners(table, listeners, count, &occurrence);
}

// A first time is noted for every copy at once, wherever they are, as a use with no source.
static void keep_tallies(Table *table, const Occurrence *occurrence) {
    for (int i = 0; i < table->game->tally_count; i++) {
        Instance tally = {.ability = table->game->tallies[i]};
        if (ability_of(table, &tally)->hooks & HOOK(occurrence->event) &&
            evaluate_guard(table, &tally, occurrence))
            history_mark_used(table, &tally);
    }
}

void witness(Table *table, Occurrence occurrence, bool awaited) {
    const Card *card =
        occurrence.card.bits & OBJECT_DEPARTED ? NULL : object_live(table->game, occurrence.card);
    attribute(table, &occurrence);
    if (card)
        occurrence.card = object_in_full(table, occurrence.card, card);
    if (has_hook(table->game->recalled, occurrence.event))
        history_add(table, &occurrence);
    TRACE(table, event, &occurrence);
    if (!awaited)
        return;
    mark_pending(table, ABILITY_TRIGGER, &occurrence);
    keep_tallies(table, &occurrence);
}

// 9.6.7c
static bool is_under_way(const Game *game, const Instance *instance) {
    for (int i = 0; i < game->pending_count; i++)
        if (game->pending[i].times > 0 && same_instance(&game->pending[i].instance, instance))
            return true;
    for (int i = 0; i < game->resolution_count; i++)
        if (same_instance(&game->resolutions[i].instance, instance))
            return true;
    return false;
}

void hear_states(Table *table) {
    const Occurrence state = {.event = EVENT_STATE};
    Listener listeners[MAX_LISTENERS];
    int count = find_listeners(table, ABILITY_TRIGGER, HOOK(EVENT_STATE), NO_OBJECT, listeners);
    for (const Listener *listener = listeners; listener < listeners + count; listener++) {
        const Instance *instance = &listener->instance;
        if (is_under_way(table->game, instance) ||
            history_count_uses(table->game, instance, JUST_NOW) ||
            !evaluate_guard(table, instance, &state))
            continue; // 9.6.7d
        // Each time that it fails to end its own condition, another window opens inside the last.
        if (table->game->frame_count >= MAX_FRAMES - LOOP_TURNS)
            fault_in(table, FAULT_STEP_BUDGET, instance->ability,
                     ability_of(table, instance)->line);
        add_pending(table, listener, &state);
        if (listener->lingering && ability_of(table, instance)->flags & ABILITY_ONE_SHOT)
            listener->lingering->duration = SPENT;
    }
    lingering_expire(table, SPENT);
    keep_tallies(table, &state);
}
