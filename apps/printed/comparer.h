// What the parts of the comparison share.
#pragma once

#include "apps/printed/facts.h"
#include "apps/printed/printed.h"

// One of our cards beside its printed version.
typedef struct {
    const Program *program;
    const CardTree *card;
    const PrintedCard *printed;
    Diagnostics *diagnostics;
    uint64_t found; // The kinds of difference so far, waived or not.
} Comparer;

// ---- compare.c

// Notes a difference of this kind, and returns whether the card waives it.
bool excuse(Comparer *comparer, Difference kind);

// Unless it is excused. The hint goes on to show the waiver. Destroys both texts.
void report_difference(Comparer *comparer, Difference kind, Span span, Text *message, Text *hint);

// ---- stats.c

// Returns false if it is another type of card altogether, and nothing else is worth comparing.
bool compare_stats(Comparer *comparer);

// ---- clauses.c

// A paragraph of the printed text, or of the English that is generated from the rules.
typedef struct {
    Paragraph paragraph;
    int heading; // The bytes at its start that were added to say which face it is on.
    Span span;   // Of the ability, or of the card if this is printed.
    bool printed, subroutine;
    bool chosen; // It is the closest match of some clause on the other side.
    int group;   // Clauses of one group are to say the same on both sides.
} Clause;

typedef struct {
    Clause *items;
    int count;
    Arena arena;
} Clauses;

// The printed clauses and then ours, in groups.
Clauses clauses_create(const Comparer *comparer);
void clauses_destroy(Clauses *clauses);

int count_subroutines(const Clauses *clauses, bool printed);

// NULL if there are not so many.
Clause *nth_subroutine(const Clauses *clauses, bool printed, int n);

// ---- groups.c

void group_clauses(Clauses *clauses);

// ---- text.c

void compare_text(Comparer *comparer);
