// The decks that the players are tuned and measured on, and games shared out among processors.
#pragma once

#include "tests/support/matches.h"

typedef enum { FOR_TUNING, HELD_OUT, FROM_TOURNAMENTS } DeckUse;

// The built-in decks, and the championship decks under ICEWRIGHT_REFERENCE if that is set. Every
// third of each side is held out. Starter and sample decks are not from tournaments.
void gather_rivals(Matches *rivals, const IwPool *pool, DeckUse use);

// Two of them at random, to be played by `rules`.
IwMatch pair_rivals(const Matches *rivals, uint64_t seed);

// Calls `work` once for each number below `count`, from as many threads as there are processors.
typedef void Work(void *context, IwGame *game, int number);
void share_out(Work *work, void *context, int count);
