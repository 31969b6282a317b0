// The built-in cards, joined by a user's own.
#pragma once

#include "apps/files/files.h"
#include "engine/inspection.h"
#include "grammar/compiler.h"

typedef enum {
    FOR_USE,   // The built-in bytecode will do when there are no paths. Warnings are not shown.
    FOR_CHECK, // Compile in any case.
    FOR_TESTS,
    FOR_NAMES, // Compile, with the built-in cards marked as such even if they are alone.
} Purpose;

typedef struct {
    Purpose purpose;
    const IwPool *pool; // NULL on failure.
    int first;          // Reports cover the definitions from here on.
    Text problem;       // A failure that is not a diagnostic.
    Compilation *compilation;
    IwPool *loaded;
    Sources sources;
} Cards;

// Loads the built-in cards joined by those at the paths, and reports nothing.
void cards_load(Cards *cards, const char *const *paths, int count, Purpose purpose);

// The same for sources that are in memory, or in a record. Either must outlive the cards.
void cards_compile(Cards *cards, const IwCardSource *sources, int count, Purpose purpose);
void cards_load_recorded(Cards *cards, const IwRecord *record);
void cards_destroy(Cards *cards);

// Gives the sources that are not built in, one at a time, as a record keeps them.
bool cards_own_source(const Cards *cards, int index, IwCardSource *source);
