// Linking. Like the members of a C library, a source that is `on_demand` is compiled only if
// another names one of its cards, so checking a set costs the same whatever is in the pool.
#pragma once

#include "grammar/compiler.h"

// Which of the sources on demand are wanted even if nothing names them.
typedef enum { LINK_NAMED, LINK_COUNTER_GIVERS } Linking;

// The top-level items of all the sources that are needed, in order. The offers of the rest become
// the program's `unlinked`.
Node *link_sources(Program *program, Linking linking, Arena *arena, Diagnostics *diagnostics);

// A compilation's sources, for others to be linked against. Each is on demand if it can be.
typedef struct {
    const Compilation *compilation;
    Source *sources;
    int count;
    Arena arena;
} Library;

// The compilation must have no errors, and outlive the result.
Library library_create(const Compilation *compilation);
void library_destroy(Library *library);
