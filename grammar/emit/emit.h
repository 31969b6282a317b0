// The code generator turns the checked tree into a pool.
#pragma once

#include "grammar/tree.h"

// Also emits the probes of its tests, and completes their steps. A card that needs more than the VM
// has is reported.
Pool *emit_program(Program *program, Diagnostics *diagnostics);
