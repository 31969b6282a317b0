// The Corp's chance of winning a game in which the Runner is about to take their first action.
// It reads both hands, so it is only for samples.
#pragma once

#include "engine/ai/judgement/judgement.h"

typedef enum {
#define FEATURE(id, weight) FEATURE_##id,
#include "engine/ai/search/features.def"
#undef FEATURE
    FEATURE_COUNT
} Feature;

void measure_features(Table *table, Notes *notes, float features[FEATURE_COUNT]);

// From 0 to 1. It needs no library of mathematics but a square root, which is exact, so a search
// goes the same way on any machine.
static inline float chance_from(float advantage) {
    return 0.5F + 0.5F * advantage / __builtin_sqrtf(4 + advantage * advantage);
}

float evaluate(Table *table, Notes *notes);

// Whether the game has reached such a point, in the turn given or a later one.
static inline bool is_at_horizon(const Game *game, int turn) {
    return game->turn >= turn && game->active == RUNNER && game->decision.kind == IW_DECIDE_ACTION;
}
