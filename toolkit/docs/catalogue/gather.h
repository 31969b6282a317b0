// The steps that fill a catalogue in.
#pragma once

#include "toolkit/docs/catalogue/catalogue.h"

// The slugs of one kind of page.
typedef struct {
    Arena *arena;
    const char **taken;
    int count;
} Slugs;

// `fallback` serves for a name with no Latin letters or digits.
const char *slug_for(Slugs *slugs, const char *name, const char *fallback);

void gather_mechanics(Catalogue *catalogue);
void gather_tests(Catalogue *catalogue, const Node *items);
