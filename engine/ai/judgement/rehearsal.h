// A host for the VM that answers queries from the game, and only notes what effects would do.
#pragma once

#include "engine/abilities/host.h"
#include "engine/ai/judgement/judgement.h"

enum { MAX_OFFERS = 12 }; // The rest are overlooked.

typedef struct {
    VmHost host; // First, as the VM hands back a pointer to it.
    Mind *mind;
    Resolution resolution;
    Forecast forecast;
    int *forks_left;
    int answered; // Questions, on the way to here.
    bool typical;
    bool branched;     // A question has played the rest of it out, once for each answer.
    bool any_strength; // Its card is taken to be as strong as it needs to be.
    int offer_count;
    Value offers[MAX_OFFERS];
} Rehearsal;

static inline void change(int16_t *amount, int by) {
    *amount = (int16_t)clamp_amount(*amount + by);
}

static inline Outcome *outcome_of(Rehearsal *rehearsal) {
    return &rehearsal->forecast.outcome;
}

// What it would come to, were the rest of it played out with this result.
Forecast answering(const Rehearsal *rehearsal, Value answer);
// Takes off the worth of the breach that an ability replaces, if it does.
void forgo_breach(Mind *mind, const Ability *ability, Forecast *forecast);

// Notes what an effect would come to, and sets its result. Each row of the vocabulary names one.
typedef void Judge(Rehearsal *rehearsal, const Deed *deed);
#define EFFECT(id, handler, possible, judge, ...) Judge judge_##judge;
#include "interp/vocabulary/effects.def"
#undef EFFECT

// Most are one statement over the same two parameters.
#define JUDGE(name, statement)                                  \
    void judge_##name(Rehearsal *rehearsal, const Deed *deed) { \
        (void)rehearsal, (void)deed;                            \
        statement;                                              \
    }

static inline float rough_worth(const Deed *deed) {
    return word_at(EFFECTS, deed->effect)->worth;
}

// Whether it is of the decision in hand, and so worth the time to look into installs and runs.
static inline bool is_outermost_rehearsal(const Mind *mind) {
    return mind->depth <= 1;
}
