// Determinisation: making up the part of a game that one side cannot know.
//
// Every card keeps its place, its counters and whatever refers to it. What changes is what is
// printed on those that the viewer does not know. Each step goes by places and titles, and never by
// card ids, so that the result depends only on what the viewer knows and on the seed.
#pragma once

#include "engine/characteristics/characteristics.h"

typedef struct {
    Table *table;
    Game *game;
    Side viewer;
    IwRandom random;
    const IwDeck *guess;        // At the opponent's decklist; or NULL if the viewer knows it.
    bool pinned[MAX_CARDS + 1]; // The source of an ability that is still to finish.
    // The unknown cards of hands and Archives that resolving abilities have named, the latest
    // first.
    CardId named[MAX_CARDS];
    int named_count;
} Sample;

static inline bool is_unknown(const Sample *sample, const Card *card) {
    return !(card_knowers(sample->game, card) & BIT(sample->viewer)) && !sample->pinned[card->id];
}

// Deals a side's unknown cards anew. Fails if it finds no way that fits what the viewer has seen.
bool sample_cards(Sample *sample, Side owner);

// ---- guessing.c

// The cards of the guess that the viewer cannot account for, the likeliest first, leaving out of
// account the `undealt` places. With `spares`, the whole guess follows again. Returns how many.
int list_suspects(const Sample *sample, Card *const *undealt, int undealt_count, bool spares,
                  DefinitionId *cards);
// Just enough of those for the places, with the agenda points that are still to be found.
void guess_cards(const Sample *sample, Card *const *places, int count, DefinitionId *cards);
// What the opponent brought from outside the game is no more known than their deck is.
void forget_outside_cards(Sample *sample);
