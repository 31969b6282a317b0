// The card compiler: sources in; a pool, tests and diagnostics out. It does no I/O.
#pragma once

#include "grammar/arena.h"
#include "grammar/diagnostics.h"
#include "grammar/test_case.h"

enum { MAX_SOURCE_BYTES = 4 << 20 }; // All printed cards with their tests would fit in one file.

typedef struct {
    Pool *pool; // NULL if there were errors.
    Diagnostics diagnostics;
    int card_count;        // Cards that are not built in. They are the last in the pool.
    const char **replaced; // Titles of the built-in cards that others have replaced.
    int replaced_count;
    TestCase *tests; // Those that are not built in, if they were asked for.
    int test_count;
    Arena arena;
} Compilation;

// The sources must outlive the result. Tests are always checked, but the probes that they need are
// put in the pool only `with_tests`.
Compilation *compilation_create(const Source *sources, int count, bool with_tests);
void compilation_destroy(Compilation *compilation);
