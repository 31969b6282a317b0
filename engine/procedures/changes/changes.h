// The one path that every change to a game takes (9.9.4). An instruction proposes its events. Bans
// drop some, costs are paid for others, and one window lets replacements and interrupts act on the
// rest. What is left then happens, and `result` is what came of it.
#pragma once

#include "engine/procedures/machine/machine.h"

// Each carries an event out, or says how much of it there is room for: 0 if it is impossible, and
// otherwise at least 1. The first may suspend. Rows may share them.
typedef void Happen(Table *table, const Occurrence *occurrence);
typedef int Room(Table *table, const Occurrence *occurrence);
#define EVENT(id, happen, room, ...) \
    Happen happen_##happen;          \
    Room room_##room;
#include "interp/vocabulary/events.def"
#undef EVENT

// How a card moves, as the detail of EVENT_MOVE.
typedef enum {
    MOVE_PLAINLY,
    MOVE_FACEUP,
    MOVE_TO_TOP,
    MOVE_TO_BOTTOM,
    MOVE_AS_AGENDA,
    MOVE_AS_CONDITION
} Movement;

static inline Occurrence trashing(Side side, const Card *card) {
    Occurrence trash = about_move(EVENT_TRASH, side, card, discard_of(card->owner));
    trash.detail = DAMAGE_KIND_COUNT;
    return trash;
}

static inline Occurrence trashing_by_rule(Side side, const Card *card) {
    Occurrence trash = trashing(side, card);
    trash.marks |= BY_RULE | UNCAUSED;
    return trash;
}

static inline Occurrence use_of(const Table *table, const Instance *instance) {
    const Ability *ability = ability_of(table, instance);
    const Card *card = object_printed(table->game, instance->source);
    bool printed = card && card->definition == ability->card && !(ability->flags & ABILITY_GRANTED);
    Occurrence use = {
        object_frozen(object_facts(table->game, instance->source)), .event = EVENT_USE,
        .player = ability->controller, .server = object_server(instance->source),
        .detail =
            (ability->flags & ABILITY_HAS_COST ? FIRST_SWITCH : 0) | (printed ? SECOND_SWITCH : 0) |
            (ability->flags & ABILITY_TRASHES_SOURCE ? THIRD_SWITCH : 0) |
            (summary_has(&ability->summary, EFFECT_BREAK) ? FOURTH_SWITCH : 0) |
            (ability->kind == ABILITY_PAID && ability->hooks & paid_hook(RUNNER, TIMING_ACCESS)
                 ? 0
                 : FIFTH_SWITCH)};
    use.card.bits &= ~OBJECT_DEPARTED;
    credit_to(&use, instance);
    return use;
}

// ---- proposals.c

// How much of it the game has room for, and bans allow.
int amount_possible(Table *table, const Occurrence *occurrence);
// Adds to the instruction that is being announced, if any of it is possible.
void add_proposal(Table *table, Occurrence occurrence);
void resolve_proposals(Table *table);                    // May suspend.
void happen(Table *table, const Occurrence *occurrence); // May suspend.

void happen_after_noting(
    Table *table, Occurrence occurrence); // The same, for history to know that it was imminent.

// Whether any card, or a table's need to keep a secret, could have a say in it.
static inline bool is_contested(const Table *table, const Occurrence *occurrence) {
    Game *game = table->game;
    const Card *card = object_printed(game, occurrence->card);
    Hooks contested = game->contested | (card ? definition_of(table, card)->contests : 0);
    return contested & hooks_of(occurrence) || game->replacing || table->tracer ||
           keeps_up_appearances(game);
}

// Whether some card will ask if it was ever about to happen (9.9.5a).
static inline bool is_noted_if_imminent(const Game *game, const Occurrence *occurrence) {
    return game->recalls[KEPT_IF_IMMINENT] & hooks_of(occurrence);
}

// An instruction of one event. May suspend.
static inline void propose(Table *table, Occurrence occurrence) {
    if (is_contested(table, &occurrence)) {
        add_proposal(table, occurrence);
        resolve_proposals(table);
    } else if (is_noted_if_imminent(table->game, &occurrence)) {
        happen_after_noting(table, occurrence);
    } else {
        happen(table, &occurrence);
    }
}

// ---- interrupts.c

// Whether an interrupt would be bound to prevent this, so that it cannot be a cost (1.16.1b).
bool would_be_prevented(Table *table, Occurrence occurrence);
// The proposal that an interrupt was set off by, as it now stands; or NULL.
Occurrence *proposal_of(Game *game, const Occurrence *occasion);
// Goes through those that it answers: that one, or all that fit if it is for "1 or more". NULL
// starts.
Occurrence *next_answered(Table *table, const Instance *instance, const Occurrence *occasion,
                          Occurrence *previous);
bool is_relevant(Table *table, const Instance *instance, const Occurrence *occasion); // 9.9.3

// Stops all that a replacement answers, which then takes its place.
void stop_answered(Table *table, const Instance *instance, const Occurrence *occasion);

// Applies a replacement that an interrupt has just made, if it fits (9.9.10). May suspend.
void replace_at_once(Table *table, Lingering *replacement, const Occurrence *occasion);
// Marks the replacements or the interrupts that a window's proposals set off.
void claim_answers(Table *table, Frame *window, AbilityKind kind);
bool may_be_interrupted(Table *table, const Frame *window);
// The window's proposals that a paid interrupt could be used on. Returns how many.
int find_occasions(Table *table, const Frame *window, const Instance *instance,
                   Occurrence *occasions);
// Each player's turn to use one. The second returns whether the window has closed.
void offer_interrupts(Table *table, Frame *window);
bool take_interrupt(Table *table, Frame *window);
