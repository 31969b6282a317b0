// The card compiler: sources in; a pool, tests and diagnostics out. It does no I/O.
#pragma once

#include "grammar/tree.h"

enum { MAX_SOURCE_BYTES = 4 << 20 }; // About 2,000 cards with their tests.

typedef struct {
    Pool *pool; // NULL if there were errors.
    Diagnostics diagnostics;
    const Node *items; // The syntax tree of every source, in order.
    Program program;   // The checked tree. A card's place in it is its definition's in the pool.
    int card_count;    // Cards that were asked about. They are the last in the pool.
    TestCase *tests;   // Those that were asked about, if `with_tests`.
    int test_count;
    Arena arena;
} Compilation;

// The sources must outlive the result. Tests are always checked, but the probes that they need are
// put in the pool only `with_tests`.
Compilation *compilation_create(const Source *sources, int count, bool with_tests);
void compilation_destroy(Compilation *compilation);
