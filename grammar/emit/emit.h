// The code generator turns the checked tree into a pool.
#pragma once

#include "grammar/tree.h"

// With `with_tests`, also emits their probes and completes their steps. A card that needs more than
// the VM has is reported.
Pool *emit_program(Program *program, bool with_tests, Diagnostics *diagnostics);
