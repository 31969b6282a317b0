// Mutation testing: which mistakes in a card would its tests let through?
#pragma once

#include "toolkit/authoring/mutants/mutants.h"

typedef enum {
    CAUGHT,
    MISSED,
    INVALID,   // The card no longer compiles, so no test is needed.
    UNCHANGED, // It compiles to the same rules, so no test could tell.
    UNTESTED,  // Missed, as no test that judges it has the card in its position.
    FATE_COUNT
} Fate;

// Gives each mutant's fate, in an array that the caller frees. A card is judged by the tests in its
// own file, and a definition by those of the cards that use it; both also by files of tests alone
// that place such a card. Only tests that `only` selects take part.
Fate *mutants_judge(const Mutants *mutants, const Compilation *compilation, const char *only,
                    int threads);
