// What the files of query handlers share.
#pragma once

#include "engine/abilities/host.h"

// Most queries are one expression over some of the same two parameters.
#define QUERY(handler, answer)                                    \
    Value query_##handler(VmHost *host, const Value *arguments) { \
        (void)host, (void)arguments;                              \
        return (answer);                                          \
    }

static inline Value card_with_id(VmHost *host, Value id) {
    return id > 0 && id <= host->game->card_count ? card_value(&host->game->cards[id]) : 0;
}

// Card 0 stands in for no card. It has no zone, host or position.
static inline const Card *live_or_none(VmHost *host, Value value) {
    const Card *card = object_live(host->game, as_object(value));
    return card ? card : host->game->cards;
}

static inline Object facts(VmHost *host, Value value) {
    return object_facts(host->game, as_object(value));
}

// Another run may have begun since.
static inline bool speaks_of_ended_run(const VmHost *host) {
    return host->occurrence->event == EVENT_RUN_ENDS &&
           ability_of(host->table, host->instance)->kind == ABILITY_TRIGGER;
}
