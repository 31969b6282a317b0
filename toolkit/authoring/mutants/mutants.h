// Mutants: small mistakes planted in a card's rules, to see whether anything notices them.
#pragma once

#include "grammar/link.h"

typedef enum { NUMBER_ALTERED, QUALIFIER_DROPPED, EFFECT_REMOVED, MUTATION_COUNT } Mutation;

extern const char *const MUTATION_NAMES[MUTATION_COUNT]; // "number", "qualifier" and "effect".

// One edit of one source. It may not compile.
typedef struct {
    Mutation kind;
    const CardTree *card;       // Whose rules it changes, or else
    const KeywordTree *keyword; // the definition that it changes.
    Span span;                  // What it replaces.
    char *replacement;
    char *description; // One line, such as "without `once per turn`".
} Mutant;

typedef struct {
    Mutant *items;
    int count;
} Mutants;

// These add to a list that starts zeroed, in the order of the source. The compilation must have no
// errors, and outlive the list.
void mutants_of_cards(Mutants *mutants, const Compilation *compilation); // Those asked about.
void mutants_of_keywords(Mutants *mutants, const Compilation *compilation);
void mutants_destroy(Mutants *mutants);

// The mutant's source with the edit made. Its text is held by `text`, which starts empty.
Source mutant_source(const Mutant *mutant, Text *text);

// ---- Compiling mutants cheaply

// Adds a source to a growing list, unless it is there.
void source_list_add(const Source ***list, int *count, const Source *source);

// Some sources, and a library that gives them what they need of the rest. It is only read once it
// is made, so threads can share it.
typedef struct {
    Source *sources;
    const Source *const *subjects; // The last of the sources are copies of these.
    int count, subject_count;
} Excerpt;

// The subjects are sources of the library's compilation. Their list must outlive the result.
Excerpt excerpt_create(const Library *library, const Source *const *subjects, int count);
void excerpt_destroy(Excerpt *excerpt);

// An excerpt, compiled. Only its subjects are asked about.
typedef struct {
    Compilation *compilation;
    Source *sources;
    Text edited;
} Variant;

// `mutant` can be NULL, for the sources as they are.
Variant variant_create(const Excerpt *excerpt, const Mutant *mutant, bool with_tests);
void variant_destroy(Variant *variant);

// Whether its errors, if it has any, are all in tests.
bool variant_has_sound_cards(const Variant *variant);

// Whether two variants' pools would play alike.
bool same_rules(const Pool *a, const Pool *b);
