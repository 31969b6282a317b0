// The one rule for who is listening (9.1.7, 9.1.8), and what is done with those who are.
#include "engine/rules/rules.h"

typedef struct {
    Table *table;
    AbilityKind kind;
    uint64_t hooks;
    Object subject;
    Listener *found;
    int count;
} Search;

static void add_listener(Search *search, Listener listener) {
    if (search->count == MAX_LISTENERS)
        fault(search->table, FAULT_LISTENERS);
    else
        search->found[search->count++] = listener;
}

bool ability_is_active(const Ability *ability, const Card *card) {
    return ability->zones ? zone_in(card->zone, ability->zones) : card_is_active(card);
}

static bool works_while_inactive(AbilityKind kind, uint64_t hook) {
    return word_at(kind == ABILITY_STATIC ? STATICS : EVENTS, __builtin_ctzll(hook))->flags &
           WHILE_INACTIVE;
}

// An ability about its own card goes by where that card was at the time, even if the event itself
// has moved it (9.1.8g).
static bool hears_own_card(const Search *search, const Ability *ability, const Card *card) {
    Object was = search->subject;
    if (ability->zones)
        return zone_in(object_zone(was), ability->zones);
    return active_in(object_zone(was), was.bits & OBJECT_FACEUP, card->type) ||
           works_while_inactive(search->kind, search->hooks);
}

static void search_card(Search *search, const Card *card, bool own) {
    const Definition *definition = definition_of(search->table, card);
    for (int id = definition->first_ability;
         id < definition->first_ability + definition->ability_count; id++) {
        const Ability *ability = &search->table->pool->abilities[id];
        if (ability->kind != search->kind || ability->flags & ABILITY_NESTED)
            continue;
        if (!((own ? ability->own_hooks : ability->hooks) & search->hooks))
            continue;
        if (!(own ? hears_own_card(search, ability, card) : ability_is_active(ability, card)))
            continue;
        // "This server" is the one that the card has just left, if it has (4.6.6i).
        bool departed = own && object_zone(search->subject) != card->zone;
        add_listener(search, (Listener){{.source = departed ? search->subject : object_of(card),
                                         .ability = (AbilityId)id}});
    }
}

static void search_lingering(Search *search, Lingering *lingering) {
    const Ability *ability = ability_of(search->table, &lingering->instance);
    bool own = same_object(lingering->instance.source, search->subject);
    if (ability->kind == search->kind &&
        (ability->hooks | (own ? ability->own_hooks : 0)) & search->hooks)
        add_listener(search, (Listener){lingering->instance, lingering});
}

int find_listeners(Table *table, AbilityKind kind, uint64_t hooks, Object subject,
                   Listener listeners[MAX_LISTENERS]) {
    Game *game = table->game;
    Search search = {table, kind, hooks, subject, listeners, 0};
    const Card *own = object_printed(game, subject);
    if (own && definition_of(table, own)->own_hooks[kind] & hooks)
        search_card(&search, own, true);
    if (!(game->heard[kind] & hooks))
        return search.count;
    for (int i = 0; i < game->listener_count; i++) {
        const Card *card = &game->cards[game->listeners[i]];
        if (definition_of(table, card)->hooks[kind] & hooks)
            search_card(&search, card, false);
    }
    for (int i = 0; i < game->lingering_count; i++)
        search_lingering(&search, &game->lingering[i]);
    return search.count;
}

static void add_pending(Table *table, const Listener *listener, const Occurrence *occurrence) {
    Game *game = table->game;
    if (game->pending_count == MAX_PENDING) {
        fault(table, FAULT_PENDING);
        return;
    }
    const Card *card = object_live(game, listener->instance.source);
    bool on_active_card = !listener->lingering && card &&
                          ability_is_active(ability_of(table, &listener->instance), card);
    game->pending[game->pending_count++] = (Pending){
        .instance = listener->instance,
        .occurrence = *occurrence,
        .times = (int16_t)(listener->lingering ? listener->lingering->amount : 1),
        .independent = !on_active_card,
    };
}

void mark_pending(Table *table, AbilityKind kind, const Occurrence *occurrence) {
    Listener listeners[MAX_LISTENERS];
    int count = find_listeners(table, kind, BIT(occurrence->event), occurrence->card, listeners);
    for (const Listener *listener = listeners; listener < listeners + count; listener++) {
        unsigned flags = ability_of(table, &listener->instance)->flags;
        if (flags & ABILITY_HAS_COST || !evaluate_guard(table, &listener->instance, occurrence))
            continue;
        add_pending(table, listener, occurrence);
        if (listener->lingering && flags & ABILITY_ONE_SHOT)
            listener->lingering->duration = SPENT;
    }
    lingering_expire(table, SPENT);
}

int sum_listeners(Table *table, AbilityKind kind, const Occurrence *about) {
    Listener listeners[MAX_LISTENERS];
    int count = find_listeners(table, kind, BIT(about->event), about->card, listeners);
    int64_t sum = 0;
    for (const Listener *listener = listeners; listener < listeners + count; listener++) {
        int64_t share = evaluate_guard(table, &listener->instance, about);
        if (share)
            watch_ability(table, listener->instance.ability);
        sum += listener->lingering ? share * listener->lingering->amount : share;
    }
    return clamp_amount(sum);
}
