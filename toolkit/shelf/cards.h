// The built-in cards, joined by a user's own.
#pragma once

#include "engine/inspection.h"
#include "grammar/compiler.h"
#include "toolkit/files/files.h"
#include "toolkit/shelf/salvage.h"

enum { MAX_RECORD_BYTES = 32 << 20 }; // A long game takes under 1 MiB.

typedef enum {
    FOR_USE,   // The built-in bytecode will do when there are no paths. Warnings are not shown.
    FOR_CHECK, // Compile in any case.
    FOR_TESTS,
    FOR_SITE,  // As for a check, with the tests ready to run.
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
    Sources decks;       // That the user's sets ship.
    Compilation *failed; // With the errors, if `compilation` is only what could be salvaged.
    Salvage salvage;
} Cards;

// Loads the built-in cards joined by those at the paths, and reports nothing.
void cards_load(Cards *cards, const char *const *paths, int count, Purpose purpose);

// For playing: it also gathers the sets' decks, and leaves out any cards that have errors.
void cards_load_to_play(Cards *cards, const char *const *paths, int count, Purpose purpose);

// The same as cards_load(), with only those built-in cards that the others name. That is all that
// checking and testing need, and costs no more in a larger pool.
void cards_link(Cards *cards, const char *const *paths, int count, Purpose purpose);

// As cards_load(), for sources that are in memory, which must outlive the cards.
void cards_compile(Cards *cards, const IwCardSource *sources, int count, Purpose purpose);

// A record's own cards, joined by those at the paths. It must outlive them.
void cards_load_recorded(Cards *cards, const IwRecord *record, const char *const *paths, int count);
void cards_destroy(Cards *cards);

// Cards that were kept with a game are compiled over today's prelude, which has any word that has
// since left the vocabulary. In the first release all sets shared their words.
void sources_add_prelude(Sources *sources);
void sources_add_kept(Sources *sources, Source source, bool from_first_release);
void sources_add_recorded(Sources *sources, const IwRecord *record);
