// What practice has taught `rules`: how much more or less than its reckoned worth each kind of
// choice should count, for each thing that the player can see at a glance. `./dev train` learns the
// amounts.
#pragma once

#include "engine/ai/judgement/judgement.h"

typedef enum {
    NO_PLOY, // One that is taken at its reckoned worth.
#define PLOY(name) PLOY_##name,
#include "engine/ai/rules/ploys.def"
#undef PLOY
    PLOY_COUNT
} Ploy;

typedef enum {
#define CUE(name, most) CUE_##name,
#include "engine/ai/rules/cues.def"
#undef CUE
    CUE_COUNT
} Cue;

typedef struct {
    float credits[PLOY_COUNT][CUE_COUNT]; // For each unit of the cue.
} Leanings;

// One choice, as the leanings see it.
typedef struct {
    Ploy ploy;
    float cues[CUE_COUNT];
} Glance;

// In training: the leanings that are being tried, and how they saw each choice of a decision.
struct Lesson {
    const Leanings *leanings;
    Glance glances[IW_MAX_CHOICES];
};

// ---- ploys.c

// Whether the decision in hand is of a kind that has any.
bool has_leanings(const Game *game);
// `card` and `server` are those that the choice is about, if any.
Ploy ploy_of(Mind *mind, IwChoice choice, const Card *card, Server server);

static inline bool is_breaker(const Mind *mind, const Card *card) {
    return card->type == PROGRAM && has_effect(mind, card, EFFECT_BREAK);
}

// ---- leanings.c

// Notes the cues that all the choices of a decision share.
void glance_at_game(Mind *mind, Glance *glance);
// What to add to the worth of the choice that has just been reckoned, given those.
float lean(Mind *mind, int index, float worth, Glance *glance);
