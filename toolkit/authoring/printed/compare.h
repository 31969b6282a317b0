// Comparing our cards with the published ones.
#pragma once

#include "grammar/tree.h"
#include "toolkit/authoring/printed/printed.h"

typedef struct {
    int compared;
    int waived;      // Of those, the cards that need a waiver.
    int drafts;      // Of those, the cards whose text was left alone.
    int not_printed; // Cards that the data does not have.
} Comparison;

// Diagnoses how each card that was asked about differs. The program must have no errors.
Comparison compare_with_printed(const Program *program, const PrintedCards *printed,
                                Diagnostics *diagnostics);

// Says for each of the printed cards whether the program has it, built in or not, other than as a
// draft. The caller frees the result.
bool *find_implemented(const Program *program, const PrintedCards *printed);
