// Plays many games of a match, on several threads.
#pragma once

#include "engine/icewright.h"

enum { MAX_THREADS = 256 };

// Sums over games, so the same however the games were shared out.
typedef struct {
    uint64_t games, decisions, turns;
    uint64_t wins[SIDE_COUNT];
    uint64_t endings[IW_ENDING_COUNT];
    uint64_t first_fault; // The lowest-numbered game that ended in a fault, if any did.
} Tally;

// Plays the games numbered from `first`. Uses fewer threads if the system will not give more.
Tally simulate(const IwPool *pool, const IwMatch *match, uint64_t first, uint64_t games,
               int threads);
