// The engine's side of the VM: a handler for every query and effect in the vocabulary.
//
// Verified bytecode can still pass any value as any argument, so no handler trusts one.
#pragma once

#include "engine/procedures/machine/machine.h"

// The ability on whose behalf the VM is running.
struct VmHost {
    Table *table;
    Game *game;
    const Instance *instance;
    const Occurrence *occurrence;
    bool began_with_source;
    bool at_once; // Nothing may wait for a player.
};

// An effect about to be carried out, or considered.
typedef struct {
    VmHost *host;
    Table *table;
    Game *game;
    Side actor;
    bool as_cost;
    const Value *arguments;
} Deed;

static inline Deed deed_of(VmHost *host, const Instruction *effect, const Value *arguments) {
    return (Deed){host, host->table, host->game, effect->actor, effect->in_full, arguments};
}

#define QUERY(id, handler, ...) Value query_##handler(VmHost *host, const Value *arguments);
#include "interp/vocabulary/queries.def"
#undef QUERY

extern VmQuery *const QUERY_HANDLERS[QUERY_COUNT];

typedef void EffectHandler(const Deed *deed);

// Rows may share a handler.
#define EFFECT(id, handler, ...) EffectHandler effect_##handler;
#include "interp/vocabulary/effects.def"
#undef EFFECT

// Whether the effect could do anything; or, as a cost, all that it says.
bool deed_is_possible(Effect effect, const Deed *deed);

// An argument that is an amount. Below 0, an effect does nothing (9.12.2b).
static inline int amount_at(const Deed *deed, int index) {
    return deed->arguments[index] > 0 ? clamp_amount(deed->arguments[index]) : 0;
}

static inline Card *card_at(const Deed *deed, int index) {
    return object_live(deed->game, as_object(deed->arguments[index]));
}
// Those of an install, a rez or a play, from the effect's arguments.
Terms terms_of(Effect effect, const Deed *deed);
Bill credit_bill(Effect effect, const Deed *deed);

static inline bool can_turn(const Card *card, bool faceup) {
    return card->zone == ZONE_HOSTED && !(card->flags & CARD_FACEUP) == faceup;
}

static inline Card *source_card(const Deed *deed) {
    return object_live(deed->game, deed->host->instance->source);
}
