// The cards that docs are about, in order, with all that links them.
#pragma once

#include "grammar/compiler.h"
#include "toolkit/authoring/printed/printed.h"

typedef enum {
    MECHANIC_KEYWORD,
    MECHANIC_SUBTYPE, // One with a rule of its own.
    MECHANIC_COUNTER,
    MECHANIC_EFFECT,
    MECHANIC_TRIGGER,
    MECHANIC_STATIC,
    MECHANIC_SHORTHAND, // A definition whose name is not in the text of its cards.
    MECHANIC_KIND_COUNT
} MechanicKind;

extern const char *const MECHANIC_HEADINGS[MECHANIC_KIND_COUNT];

typedef struct Entry Entry;

// Something in the language that cards have in common.
typedef struct {
    MechanicKind kind;
    const char *name;
    const char *slug;           // NULL for a definition that is only one card's own shorthand.
    const char *reminder;       // Or NULL.
    const Word *word;           // For a row of the vocabulary.
    const KeywordTree *keyword; // For a definition.
    const Entry **entries;
    int entry_count;
} Mechanic;

typedef struct {
    const char *name, *slug;
    const char *author, *version; // NULL if not given.
    const Entry *entries;
    int entry_count;
    const char *const *codes; // As in its manifest, if it has one.
} CardSet;

// A slug names a page. It is of lower-case ASCII letters, digits and hyphens, and is unique among
// those of its kind.
struct Entry {
    const Definition *card;
    const char *title, *slug;
    const CardSet *set;
    const PrintedCard *printed; // Or NULL.

    // Bytecode gives none of these.
    const CardTree *tree;
    Mechanic **mechanics;
    const Node **tests;
    int mechanic_count, test_count;
};

typedef struct {
    const Pool *pool;
    const Program *program; // NULL for bytecode.
    Entry *entries;         // By set, code and title.
    CardSet *sets;
    Mechanic **mechanics; // By kind and name.
    int entry_count, set_count, mechanic_count;
    Arena arena;
} Catalogue;

// Covers the definitions from `first` on. `compilation` and `printed` can be NULL.
Catalogue *catalogue_create(const Pool *pool, int first, const Compilation *compilation,
                            const PrintedCards *printed);
void catalogue_destroy(Catalogue *catalogue);

// So that a test that fails is nobody's worked example.
void catalogue_drop_test(Catalogue *catalogue, const TestCase *test);
