// Things that happen, and what waits for them or forbids them. Nothing here pushes a frame.
#pragma once

#include "engine/characteristics/characteristics.h"

// Marks as pending each ability of this kind whose condition the occurrence meets.
void mark_pending(Table *table, AbilityKind kind, const Occurrence *occurrence);

void hear_event(Table *table, const Occurrence *occurrence);
// For a card that has left play at the same time as the one that the event is about (9.1.8g).
void hear_while_leaving(Table *table, Object departed, const Occurrence *occurrence);

// The one path that events take.
static inline void raise_event(Table *table, Occurrence occurrence) {
    history_record(table, &occurrence);
    TRACE(table, event, &occurrence);
    const Card *card = object_printed(table->game, occurrence.card);
    if (heard(table, ABILITY_TRIGGER, BIT(occurrence.event), card) ||
        (card && occurrence.card.bits & OBJECT_DEPARTED &&
         definition_of(table, card)->hooks[ABILITY_TRIGGER] & BIT(occurrence.event)))
        hear_event(table, &occurrence);
}

// Whether a "cannot" stops this from happening (1.2.2).
static inline bool prohibited(Table *table, Occurrence about) {
    return heard(table, ABILITY_PROHIBITION, BIT(about.event),
                 object_printed(table->game, about.card)) &&
           sum_listeners(table, ABILITY_PROHIBITION, &about) > 0;
}

static inline bool forbidden(Table *table, Event event, Side player, const Card *card) {
    return heard(table, ABILITY_PROHIBITION, BIT(event), card) &&
           prohibited(table, about_card(event, player, card));
}
