// Compiling what can be of a set with errors, so that one broken card holds up only its own decks.
#pragma once

#include "engine/inspection.h"
#include "grammar/compiler.h"

typedef struct {
    const char *title;
    const char *reason; // Its first error, with the file and line.
} BrokenCard;

// It starts zeroed.
typedef struct {
    BrokenCard *cards;
    int count;
    Arena arena; // It also holds the sources as they were compiled.
} Salvage;

// Leaves out each of the author's cards, tests and declarations that has an error, and then those
// that relied on them. Gives NULL if even that does not compile. The salvage must outlive the
// result.
Compilation *salvage_compile(Salvage *salvage, const Compilation *failed, bool with_tests);
void salvage_destroy(Salvage *salvage);

// As iw_deck_import(), but a broken card is named as such, and no built-in one takes its place.
bool salvage_import_deck(const Salvage *salvage, IwDeck *deck, const IwPool *pool,
                         IwDecklist *list);
