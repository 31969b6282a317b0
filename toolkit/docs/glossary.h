// The language reference: every word under what an author wants to do, with the cards that use it.
// Its prose marks code with `backticks`.
#pragma once

#include "toolkit/docs/catalogue/catalogue.h"

enum { MAX_EXAMPLES = 3 };

typedef struct {
    const Word *word;
    const KeywordTree *keyword; // NULL for a row of the vocabulary.
    Topic topic;
    const char *kind, *meaning;
    const Entry *examples[MAX_EXAMPLES]; // The shortest cards that use it; the rest are NULL.
    const Entry *last_user;
    int users;
} Gloss;

typedef struct {
    Gloss *items; // The rows in their tables' order, and then the definitions.
    int count;
    Arena arena;
} Glossary;

Glossary glossary_create(const Catalogue *catalogue);
void glossary_destroy(Glossary *glossary);

const char *topic_heading(Topic topic);

// Each part starts with a space.
void describe_parameters(const Word *word, Text *out);
void describe_uses(const Word *word, Text *out);
