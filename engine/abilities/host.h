// The engine's side of the VM: a handler for every query and effect in the vocabulary.
//
// Verified bytecode can still pass any value as any argument, so no handler trusts one.
#pragma once

#include "engine/procedures/changes/changes.h"

// The ability on whose behalf the VM is running.
struct VmHost {
    Table *table;
    Game *game;
    const Instance *instance;
    const Occurrence *occurrence;
    Resolution *resolution; // NULL for a guard.
};

// An effect about to be carried out, or considered.
typedef struct {
    VmHost *host;
    Table *table;
    Game *game;
    Effect effect;
    Side actor;
    unsigned manner;
    const Value *arguments;
} Deed;

static inline Deed deed_of(VmHost *host, const Instruction *effect, const Value *arguments) {
    return (Deed){host,          host->table,    host->game, (Effect)effect->operand,
                  effect->actor, effect->manner, arguments};
}

#define QUERY(id, handler, ...) VmQuery query_##handler;
#include "interp/vocabulary/queries.def"
#undef QUERY
extern VmQuery *const QUERY_HANDLERS[QUERY_COUNT];

typedef void EffectHandler(const Deed *deed);
// Whether the effect could do anything; or, as a cost, all that it says.
typedef bool Possibility(const Deed *deed);
// Makes an occurrence, which has its event, player and card, into what a CHANGE would bring about.
// Fails if something that it needs has gone.
typedef bool Intent(const Deed *deed, const Card *card, Occurrence *occurrence);

// Rows may share any of them.
#define EFFECT(id, handler, possible, ...) \
    EffectHandler effect_##handler;        \
    Possibility possible_##possible;
#include "interp/vocabulary/effects.def"
#undef EFFECT

bool deed_is_possible(const Deed *deed);

static inline bool is_cost(const Deed *deed) {
    return deed->manner & IN_FULL;
}

static inline bool is_trigger_cost(const Deed *deed) {
    return ability_of(deed->table, deed->host->instance)->flags & ABILITY_HAS_COST &&
           !(deed->host->resolution && deed->host->resolution->used);
}

static inline bool may_decline_costs(const Deed *deed) {
    return !(deed->manner & (IN_FULL | PICKED));
}

// An argument that is an amount. Below 0, an effect does nothing (9.12.2b).
static inline int amount_at(const Deed *deed, int index) {
    return deed->arguments[index] > 0 ? clamp_amount(deed->arguments[index]) : 0;
}

// A cost must be paid in full, which `all` always is; anything else need only do something (1.2.4).
static inline bool is_enough(const Deed *deed, int available, int amount) {
    return is_cost(deed) ? available >= amount || amount == MAX_AMOUNT
                         : available > 0 && amount > 0;
}

static inline Card *card_at(const Deed *deed, int index) {
    return object_live(deed->game, as_object(deed->arguments[index]));
}

static inline Card *source_card(const Deed *deed) {
    return object_live(deed->game, deed->host->instance->source);
}

// ---- changes.c

// What the deed would bring about: `occurrence`, with its cause and its manner.
Occurrence as_done_by(const Deed *deed, Occurrence occurrence);
Occurrence gain_through_source(const Deed *deed, int credits);
// Whether the ability names advanceable cards. Both players can read that on it, so where it puts
// advancement counters tells them as much as advancing would.
bool asks_for_advanceable(const Deed *deed);
// Where a pile that an ability names is, for this card: it goes only to its owner's.
Zone own_pile(const Card *card, Value named);

typedef bool CardTest(const Deed *deed, const Card *card);
// Whether some of the cards pass, or for a cost all of them.
bool has_targets(const Deed *deed, Value targets, CardTest *test);

// ---- board_effects.c, player_effects.c

// Those of an install, a rez or a play, from the effect's arguments.
Terms terms_of(const Deed *deed);
Bill credit_bill(const Deed *deed);
