// What decks are judged by.
#pragma once

#include "engine/state/game.h"

enum { USUAL_DECK_SIZE = 40 }; // The least that the rules give agenda points for (1.4.6a).

typedef enum { ALLOWED, OUTSIDE_POOL, BANNED } Standing;

// What a list can charge for a card.
typedef enum {
    EXTRA_INFLUENCE, // For each copy, in faction or out.
    LOWERED_LIMIT,   // Of influence, for each copy. It stays at 1 or more.
    POINTS,          // Once, however many copies there are.
    CHARGE_COUNT
} Charge;

typedef struct {
    Standing standing;
    bool restricted; // A deck can have only one such title.
    int charges[CHARGE_COUNT];
} Listing;

struct IwFormat {
    Text name;
    int max_3_point_agendas; // Cards worth 3 or more.
    int point_limit;
    Listing listings[]; // One for each definition.
};

// Adds a line for each of the format's own rules that the deck breaks (1.4.8).
void check_format(const IwDeck *deck, const IwPool *pool, const IwFormat *format, Text *problems);

// How one copy stands in a deck, with all that the deck's cards say of that.
typedef struct {
    int influence, limit;
    bool welcome; // It is in faction, has an influence cost, or is let in all the same.
} Inclusion;

// One for each card of the deck, and then for `extra` as if it were added, unless that is -1.
void judge_inclusions(const IwDeck *deck, const IwPool *pool, int extra,
                      Inclusion inclusions[IW_MAX_DECK + 1]);
int influence_spent(const IwDeck *deck, const Inclusion *inclusions);
// A game with only that deck in it, which the caller destroys.
IwTable lay_out_deck(const IwDeck *deck, const IwPool *pool, int extra);

// 0 if no card of the game brings this one from outside it. Otherwise, how many different cards
// like it must be brought, with 1 for any number.
int times_brought(IwTable *table, const Card *card);
// Adds a line for each card that is brought for nothing, and one if there are too few.
void check_outside(const IwDeck *deck, const IwPool *pool, Text *problems);
