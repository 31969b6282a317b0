// Things that happen, and what waits for them or forbids them. Nothing here pushes a frame.
#pragma once

#include "engine/characteristics/characteristics.h"

// An event that takes a card to another zone.
static inline Occurrence about_move(Event event, Side player, const Card *card, Zone zone) {
    Occurrence move = about_card(event, player, card);
    move.zone = (uint8_t)zone;
    move.marks = MOVING;
    return move;
}

// Whether no card could forbid any of these events, interrupt it or change what it costs. `subject`
// may be NULL.
static inline bool is_unopposed(const Table *table, Hooks events, const Card *subject) {
    return !((table->game->contested | (subject ? definition_of(table, subject)->contests : 0)) &
             events);
}

// Trashing an installed card is also moving it, and uninstalling it.
static inline Hooks hooks_of(const Occurrence *occurrence) {
    Hooks hooks = HOOK(occurrence->event);
    if (!(occurrence->marks & MOVING))
        return hooks;
    bool uninstalls = zone_in(object_zone(occurrence->card), ZONES_INSTALLED) &&
                      !zone_in(occurrence->zone, ZONES_INSTALLED);
    return hooks | HOOK(EVENT_MOVE) | (uninstalls ? HOOK(EVENT_UNINSTALL) : 0);
}

static inline bool has_amount(const Occurrence *occurrence) {
    return word_at(EVENTS, occurrence->event)->provides & HAS_AMOUNT;
}

// What it counts for against a cap.
static inline int size_of(const Occurrence *occurrence) {
    return is_counted(word_at(EVENTS, occurrence->event)) ? occurrence->amount : 1;
}

// 9.9.7d
static inline bool amounts_to_nothing(const Occurrence *occurrence) {
    return size_of(occurrence) <= 0;
}

// Whether the game pauses even with nothing to choose, where going on would give a secret away.
// Once it is over, a pause would leave the last checkpoint half done under some policies only.
static inline bool keeps_up_appearances(const Game *game) {
    return game->options.stops != IW_STOP_AT_CHOICES && game->ending == IW_PLAYING &&
           (game->options.stops == IW_STOP_AT_TABLE || game->options.wary);
}

// ---- causes.c

static inline void credit_to(Occurrence *occurrence, const Instance *instance) {
    occurrence->cause = object_id(instance->source);
    occurrence->ability = instance->ability;
}

// What an ability that is resolving for `occasion` does is put down to this.
void credit_to_resolving(const Table *table, Occurrence *occurrence, const Instance *instance,
                         const Occurrence *occasion);
const Frame *whole_frame(const Game *game); // The innermost that is no part of another.
// Fills in its moment, and its cause unless it has one: whatever the innermost procedures are part
// of.
void attribute(const Table *table, Occurrence *occurrence);

// ---- triggers.c

// Marks as pending each ability of this kind whose condition the occurrence meets.
void mark_pending(Table *table, AbilityKind kind, const Occurrence *occurrence);
void witness(Table *table, Occurrence occurrence, bool awaited);
// For a card that has left play at the same time as the one that the event is about (9.1.8g).
void hear_while_leaving(Table *table, Object departed, Occurrence occurrence);
// For a line that only those read who may know that the ability has triggered.
Mention mention_trigger(Table *table, const Instance *instance, const Occurrence *occasion);
// Marks those whose condition is a state that now holds (9.6.7).
void hear_states(Table *table);

// Whether some ability could trigger.
static inline bool is_awaited(const Table *table, const Occurrence *occurrence) {
    const Card *card = object_printed(table->game, occurrence->card);
    Hooks hooks = table->game->heard[ABILITY_TRIGGER];
    if (card)
        hooks |= definition_of(table, card)->own_hooks[ABILITY_TRIGGER];
    if (card && occurrence->card.bits & OBJECT_DEPARTED)
        hooks |= definition_of(table, card)->hooks[ABILITY_TRIGGER];
    return has_hook(hooks, occurrence->event);
}

// The one path that events take once they have happened.
static inline void raise_event(Table *table, Occurrence occurrence) {
    bool awaited = is_awaited(table, &occurrence);
    if (awaited || has_hook(table->game->recalled, occurrence.event) || table->tracer)
        witness(table, occurrence, awaited);
}

// ---- bans.c

// The most of it that every "cannot" leaves, after what is already proposed (1.2.2).
int amount_left_by_bans(Table *table, Occurrence about);

static inline int amount_allowed(Table *table, Occurrence about) {
    return heard(table, ABILITY_PROHIBITION, hooks_of(&about),
                 object_printed(table->game, about.card))
               ? amount_left_by_bans(table, about)
               : MAX_AMOUNT;
}

static inline bool prohibited(Table *table, Occurrence about) {
    return amount_allowed(table, about) <= 0;
}

static inline bool forbidden(Table *table, Event event, Side player, const Card *card) {
    return heard(table, ABILITY_PROHIBITION, HOOK(event), card) &&
           prohibited(table, about_card(event, player, card));
}
