// Checkpoints, and the windows in which abilities are triggered or used.
#pragma once

#include "engine/procedures/machine/machine.h"

// ---- checkpoint.c

void begin_checkpoint(Table *table);

void look_for_changes(Table *table);

// Each call is a new moment, so that no two instructions share one.
static inline bool checkpoint_is_due(Table *table) {
    Game *game = table->game;
    game->moment++;
    if (game->restless)
        look_for_changes(table);
    return game->unsettled || game->pending_count > game->pending_claimed;
}

// May suspend.
static inline void checkpoint(Table *table) {
    if (checkpoint_is_due(table))
        begin_checkpoint(table);
}

// ---- pretence.c

// Whether a card that the opponent does not know could have an ability that applies to this.
bool could_be_lurking(Table *table, AbilityKind kind, const Card *card,
                      const Occurrence *occurrence);
// Whether, at a table, a side's hidden card could be waiting for this, for all the other knows.
bool could_lurk(Table *table, Side side, AbilityKind kind, const Occurrence *occurrence);
// If so, that side is asked in any case, once all that it sets off has resolved.
void allow_for_lurkers(Table *table, Occurrence occurrence);
// Has history keep what such cards would ask about, whether or not a deck holds them.
void expect_lurkers(Table *table);

// An event that is a whole step of a timing structure, and so is followed by a checkpoint.
static inline void announce(Table *table, Occurrence occurrence) {
    raise_event(table, occurrence);
    if (keeps_up_appearances(table->game))
        allow_for_lurkers(table, occurrence);
    checkpoint(table);
}

// ---- reaction.c

// Pushes a window whose pending abilities are those from `first` on.
Frame *begin_window(Table *table, FrameKind kind, int first);
void release_pending(Table *table, const Frame *frame); // As a window closes.

// Offers the window's abilities that `side` controls, or all of them for NOBODY.
void offer_pending(Table *table, const Frame *frame, Side side);
void trigger_pending(Table *table, int index); // May suspend.

// ---- paid_window.c

enum { MAY_REZ = 1 << 0, MAY_SCORE = 1 << 1, MAY_REZ_ICE = 1 << 2 };

// Those at which a paid window finds the abilities of a player.
static inline Hooks window_hooks(const Game *game, Side side) {
    return paid_hook(side, TIMING_ANY_WINDOW) |
           (game->run.phase != IW_NO_RUN ? paid_hook(side, TIMING_RUN) : 0) |
           (game->encounter_count ? paid_hook(side, TIMING_ENCOUNTER) : 0);
}

void open_paid_window(Table *table, unsigned options); // May suspend.
void rewind_paid_window(Frame *frame); // As if the player with priority had used an ability.

// ---- uses.c

void offer_uses(Table *table, Hooks hooks);

// Offers the paid abilities waiting at these hooks that can be used now.
static inline void offer_paid_abilities(Table *table, Hooks hooks) {
    TRACE(table, unheard, ABILITY_PAID, hooks, NO_OBJECT);
    if (heard(table, ABILITY_PAID, hooks, NULL))
        offer_uses(table, hooks);
}

Value best_verdict(Table *table, const Instance *instance,
                   const Occurrence *occasion);       // For any X.
bool may_use(Table *table, const Instance *instance); // As far as other cards have a say.
void offer_use(Table *table, const Instance *instance, const Occurrence *occasion);
// The ability's occurrence gets the `marks`. An interrupt is used in the innermost window.
void use_paid_ability(Table *table, IwChoice choice, unsigned marks);
// Another ability has one of the card's resolved as if the event had happened to it; or for
// EVENT_TAKE_ACTION, has one of its actions used with no clicks.
bool can_invoke(Table *table, Side side, const Card *card, Event event);
void begin_invoking(Table *table, Side side, const Card *card, Event event);
