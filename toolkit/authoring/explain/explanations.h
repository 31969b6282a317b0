// What each diagnostic's code means, read from the built-in copy of docs/errors.md.
#pragma once

#include "interp/support/text.h"

typedef struct {
    Text code;
    Text summary; // The first line under its heading.
    Text body;    // All that is under its heading, in Markdown.
} Explanation;

typedef struct {
    Explanation *items;
    int count;
} Explanations;

Explanations explanations_create(void);
void explanations_destroy(Explanations *explanations);

// Or NULL. Capitals make no difference.
const Explanation *explanations_find(const Explanations *explanations, const char *code);
