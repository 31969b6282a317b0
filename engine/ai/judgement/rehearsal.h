// A host for the VM that answers queries from the game, and only notes what effects would do.
#pragma once

#include "engine/abilities/host.h"
#include "engine/ai/judgement/judgement.h"

enum { MAX_OFFERS = 12 }; // The rest are overlooked.

typedef struct {
    VmHost host; // First, as the VM hands back a pointer to it.
    Mind *mind;
    Vm vm;
    Forecast forecast;
    int *forks_left;
    bool typical;
    bool *interfaces; // If not NULL, any strength will do, and this notes that it was asked for.
    int offer_count;
    Value offers[MAX_OFFERS];
} Rehearsal;

static inline void change(int16_t *amount, int by) {
    *amount = (int16_t)clamp_amount(*amount + by);
}

static inline Outcome *outcome_of(Rehearsal *rehearsal) {
    return &rehearsal->forecast.outcome;
}

// Each notes an effect that asks nobody anything, and sets its result. The first returns whether it
// was one of its own.
bool note_player_effect(Rehearsal *rehearsal, Effect effect, const Deed *deed);
void note_card_effect(Rehearsal *rehearsal, Effect effect, const Deed *deed);
void note_effect(Rehearsal *rehearsal, Effect effect, const Deed *deed);

// Whether it is of the decision in hand, and so worth the time to look into installs and runs.
static inline bool is_outermost_rehearsal(const Mind *mind) {
    return mind->depth <= 1;
}
