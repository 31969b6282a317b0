// The edits that mutants are made of.
#pragma once

#include "toolkit/authoring/mutants/extent.h"
#include "toolkit/authoring/mutants/mutants.h"

typedef struct {
    Mutants *mutants;
    const CardTree *card;
    const KeywordTree *keyword;
    Span within; // What the next thing to be lost is part of, if it means little alone.
} Mutator;

// In `pattern`, each `$` stands for the text of the next of `parts`.
void edit_rewrite(Mutator *mutator, Mutation kind, Span span, const char *pattern,
                  const Node *const *parts);

static inline void edit_replace(Mutator *mutator, Mutation kind, Span span, const char *text) {
    edit_rewrite(mutator, kind, span, text, NULL);
}

// Replaces `span`, in a way that comes down to doing without `lost`.
void edit_without(Mutator *mutator, Mutation kind, Span span, Span lost, const char *pattern,
                  const Node *const *parts);

static inline void edit_delete(Mutator *mutator, Mutation kind, Span span) {
    edit_without(mutator, kind, span, span, "", NULL);
}

// Makes what follows a `then` happen whatever came of the effect before it.
void edit_ignore_then(Mutator *mutator, const Node *then);

// Deletes one of a list of two or more, with what separates it from its neighbour.
void edit_delete_item(Mutator *mutator, Mutation kind, const Node *first, const Node *item);

#define PARTS(...) ((const Node *const[]){__VA_ARGS__})

// ---- values.c

void mutate_value(Mutator *mutator, const Node *node);
void mutate_events(Mutator *mutator, const Node *first);
void mutate_costs(Mutator *mutator, const Node *costs);
