// Checkpoints, and the windows in which abilities are triggered or used.
#pragma once

#include "engine/procedures/machine/machine.h"

// ---- checkpoint.c

void begin_checkpoint(Table *table);

int excess_memory(Table *table);

static inline bool checkpoint_is_due(Table *table) {
    Game *game = table->game;
    if (heard(table, ABILITY_STATIC, BIT(STATIC_VARYING_MEMORY), NULL) && excess_memory(table))
        game->unsettled |= UNSETTLED_MEMORY;
    return game->unsettled || game->pending_count > game->pending_claimed;
}

// May suspend.
static inline void checkpoint(Table *table) {
    if (checkpoint_is_due(table))
        begin_checkpoint(table);
}

// An event that is a whole step of a timing structure, and so is followed by a checkpoint.
static inline void announce(Table *table, Occurrence occurrence) {
    raise_event(table, occurrence);
    checkpoint(table);
}

// ---- reaction.c

// Pushes a window whose pending abilities are those from `first` on.
Frame *begin_window(Table *table, FrameKind kind, int first);
void close_window(Table *table, const Frame *frame);

// Offers the window's abilities that `side` controls, or all of them for NOBODY.
void offer_pending(Table *table, const Frame *frame, Side side);
void trigger_pending(Table *table, int index); // May suspend.
void resolve_pending(Table *table, int index);

// ---- interrupt.c

// Brings an event about, once any replacements and interrupts have had their say. One that is not
// of so many things has an amount of 1. May suspend.
void attempt(Table *table, Occurrence occurrence);
void carry_out_now(Table *table, Occurrence occurrence);

// Whether an interrupt would be bound to prevent this, so that it cannot be a cost (1.16.1b).
bool would_be_prevented(Table *table, Occurrence occurrence);

// For an IMMEDIATE event, which cannot wait for a window.
void interrupt_at_once(Table *table, Occurrence occurrence);
// The effect that the resolving interrupt is about, or NULL.
Occurrence *imminent_effect(Game *game);

// ---- paid_window.c

enum { MAY_REZ = 1 << 0, MAY_SCORE = 1 << 1, MAY_REZ_ICE = 1 << 2 };

void open_paid_window(Table *table, unsigned options); // May suspend.

void offer_uses(Table *table, uint64_t hooks);

// Offers the paid abilities waiting at these hooks that can be used now.
static inline void offer_paid_abilities(Table *table, uint64_t hooks) {
    TRACE(table, unheard, ABILITY_PAID, hooks, NO_OBJECT);
    if (heard(table, ABILITY_PAID, hooks, NULL))
        offer_uses(table, hooks);
}

void offer_use(Table *table, const Instance *instance, const Occurrence *imminent);
void use_paid_ability(Table *table, IwChoice choice, const Occurrence *imminent);
