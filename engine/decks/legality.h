// What decks are judged by.
#pragma once

#include "engine/inspection.h"

enum { USUAL_DECK_SIZE = 40 }; // The least that the rules give agenda points for (1.4.6a).

typedef enum { ALLOWED, OUTSIDE_POOL, BANNED } Standing;

struct IwFormat {
    Text name;
    int max_3_point_agendas; // Cards worth 3 or more.
    Standing standings[];    // One for each definition.
};

// How one copy stands in a deck, with all that the deck's cards say of that.
typedef struct {
    int influence, limit;
    bool welcome; // It is in faction, has an influence cost, or is let in all the same.
} Inclusion;

// One for each card of the deck, and then for `extra` as if it were added, unless that is -1.
void judge_inclusions(const IwDeck *deck, const IwPool *pool, int extra,
                      Inclusion inclusions[IW_MAX_DECK + 1]);
