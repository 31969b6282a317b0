// Cards that lose their abilities (9.1.9), which may be the very ones that blank others (9.12.1d).
#include "engine/characteristics/characteristics.h"

enum { LONGEST_CHAIN = 4 }; // Printed cards make a chain of 2.

// The cards whose abilities depend on the answer.
typedef struct Chain {
    CardId card;
    int length;
    const struct Chain *outer;
} Chain;

static bool is_in_chain(const Chain *chain, CardId card) {
    while (chain && chain->card != card)
        chain = chain->outer;
    return chain;
}

static bool is_blanked(Table *table, Object card, bool of_printed, const Chain *outer) {
    Chain chain = {object_id(card), outer ? outer->length + 1 : 1, outer};
    Occurrence about = {object_frozen(card), .event = STATIC_BLANK, .server = object_server(card),
                        .detail = of_printed ? FIRST_SWITCH : 0};
    Listener listeners[MAX_LISTENERS];
    int count = find_listeners(table, ABILITY_STATIC, HOOK(STATIC_BLANK), about.card, listeners);
    for (const Listener *listener = listeners; listener < listeners + count; listener++) {
        if (!evaluate_guard(table, &listener->instance, &about))
            continue;
        const Card *source =
            listener->lingering ? NULL : object_live(table->game, listener->instance.source);
        // In a loop, the hosted card's effect goes first (9.12.1e).
        bool applies = !source || chain.length == LONGEST_CHAIN ||
                       (is_in_chain(&chain, source->id)
                            ? source->host == chain.card || source->id == chain.card
                            : !is_blanked(table, object_of(source), true, &chain));
        if (!applies)
            continue;
        watch_ability(table, listener->instance.ability);
        return true;
    }
    return false;
}

bool is_blank(Table *table, Object card, bool of_printed) {
    return zone_in(object_zone(card), ZONES_HOSTING) && is_blanked(table, card, of_printed, NULL);
}
