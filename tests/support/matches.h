// Varied decks and players, for the tests that play many games.
#pragma once

#include "tests/support/support.h"

enum { MAX_DECKS = 128 };

typedef struct {
    const IwPool *pool;
    IwDeck decks[SIDE_COUNT][MAX_DECKS];
    uint32_t deck_counts[SIDE_COUNT];
} Matches;

// Takes the built-in decks, the tests' own, and the `.txt` lists in `folder` unless it is NULL.
void matches_gather(Matches *matches, const IwPool *pool, const char *folder);
IwMatch matches_pick(const Matches *matches, uint64_t seed);

// FIRST_SEED in the environment, or 0: for sharing out a long run, or going straight to a failure.
uint64_t first_seed(void);
