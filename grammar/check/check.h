// The checker turns the syntax tree into the checked tree.
#pragma once

#include "grammar/tree.h"

// The program starts with its scopes alone. Tests are always checked, but put in the program only
// `with_tests`.
void check_program(Program *program, const Node *items, bool with_tests, Arena *arena,
                   Diagnostics *diagnostics);

// Whether it could put counters on another card.
bool gives_counters_to_others(const CardTree *card);
