// The checker turns the syntax tree into the checked tree.
#pragma once

#include "grammar/tree.h"

void check_program(Program *program, const Node *items, Arena *arena, Diagnostics *diagnostics);
