// What the parts of the comparison share.
#pragma once

#include "interp/support/memory.h"
#include "toolkit/authoring/printed/facts.h"
#include "toolkit/authoring/printed/printed.h"

// One way in which a stat or an ability differs.
typedef struct {
    Difference kind;
    Span span;
    Text message, hint;
    bool sequel; // It is about the same ability as the one before, and may follow from it.
} Finding;

// One of our cards beside its printed version.
typedef struct {
    const Program *program;
    const CardTree *card;
    const PrintedCard *printed;
    Finding *findings;
    int finding_count;
} Comparer;

// Adds one for the caller to describe. It stays where it is until the next is added.
static inline Finding *add_finding(Comparer *comparer, Difference kind, Span span) {
    APPEND(comparer->findings, comparer->finding_count, (Finding){kind, span});
    return &comparer->findings[comparer->finding_count - 1];
}

// ---- waivers.c

int count_waivers(const CardTree *card, Difference kind);

// Diagnoses the findings that are not waived, and returns whether there were any.
bool report_findings(const Comparer *comparer, Diagnostics *diagnostics);

// Only the kinds before `judged` were looked for, so only their waivers can be needless.
void report_stale_waivers(const Comparer *comparer, Difference judged, Diagnostics *diagnostics);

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

// ---- weighing.c

// A fact, and where it is said.
typedef struct {
    const Clause *clause;
    const Fact *fact;
} Saying;

// Whether the other side of its group says so too.
bool is_borne_out(const Clauses *clauses, Saying saying);
// Whether it does not, and that cannot be put down to wording.
bool is_a_difference(const Clauses *clauses, Saying saying);

// ---- text.c

void compare_text(Comparer *comparer);
