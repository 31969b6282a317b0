// Varied decks and players, for the tests that play many games.
#pragma once

#include "tests/support/support.h"

enum { MAX_DECKS = 32 };

typedef struct {
    const IwPool *pool;
    IwDeck decks[SIDE_COUNT][MAX_DECKS];
    uint32_t deck_counts[SIDE_COUNT];
} Matches;

void matches_gather(Matches *matches, const IwPool *pool);
IwMatch matches_pick(const Matches *matches, uint64_t seed);
