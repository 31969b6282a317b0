// Works out which of our clauses stand for which printed ones. One paragraph can be several
// abilities, or the reverse, and their order is the author's choice. So each clause joins the one
// on the other side that is most like it, and what ends up joined is compared as a whole.
#include "toolkit/authoring/printed/comparer.h"

#include <limits.h>

static bool same_lemma(const Lemma *a, const Lemma *b) {
    return same_text(a->letters, b->letters);
}

static bool is_within(Extent part, Extent whole) {
    return part.start >= whole.start && part.start < whole.end;
}

// Counts the lemmas, the pairs of lemmas and the facts in a part of `a` that `b` has too.
static int count_shared(const Paragraph *a, Extent part, const Paragraph *b) {
    int shared = 0;
    for (int i = 0; i < a->lemma_count; i++) {
        bool alone = false;
        bool paired = false;
        for (int j = 0; j < b->lemma_count && is_within(a->lemmas[i].extent, part); j++) {
            bool same = same_lemma(&a->lemmas[i], &b->lemmas[j]);
            alone |= same;
            paired |= same && i && j && same_lemma(&a->lemmas[i - 1], &b->lemmas[j - 1]);
        }
        shared += alone + paired;
    }
    for (int i = 0; i < a->fact_count; i++) {
        bool found = false;
        for (int j = 0; j < b->fact_count && is_within(a->facts[i].extent, part); j++)
            found |= same_text(a->facts[i].name, b->facts[j].name);
        shared += 2 * found;
    }
    return shared;
}

// Of two that share as much, the shorter is the closer, unless one is the `favourite`.
static Clause *closest_to(const Clauses *clauses, const Clause *clause, Extent part,
                          Clause *favourite) {
    Clause *closest = favourite;
    int most = favourite ? count_shared(&clause->paragraph, part, &favourite->paragraph) : -1;
    for (Clause *other = clauses->items; other < END_OF(clauses->items, clauses->count); other++) {
        if (other->printed == clause->printed || other->subroutine)
            continue;
        int shared = count_shared(&clause->paragraph, part, &other->paragraph);
        if (shared > most || (shared == most && closest && closest != favourite &&
                              other->paragraph.lemma_count < closest->paragraph.lemma_count)) {
            closest = other;
            most = shared;
        }
    }
    return closest;
}

static void join(Clauses *clauses, const Clause *clause, Clause *other) {
    int absorbed = other->group;
    other->chosen = true;
    for (int i = 0; i < clauses->count; i++)
        if (clauses->items[i].group == absorbed)
            clauses->items[i].group = clause->group;
}

// A sentence of it may belong somewhere else than the rest.
static void join_closest(Clauses *clauses, const Clause *clause) {
    const Paragraph *paragraph = &clause->paragraph;
    Clause *closest = closest_to(clauses, clause, (Extent){0, INT_MAX}, NULL);
    if (!closest)
        return;
    join(clauses, clause, closest);
    Extent sentence = {0};
    for (int i = 0; i < paragraph->lemma_count && !paragraph->lemmas[i].reminder; i++) {
        if (!same_text(paragraph->lemmas[i].letters, "."))
            continue;
        sentence = (Extent){sentence.end, paragraph->lemmas[i].extent.end};
        join(clauses, clause, closest_to(clauses, clause, sentence, closest));
    }
}

// The order of subroutines is part of the rules, so they are matched by it.
void group_clauses(Clauses *clauses) {
    for (int i = 0; i < clauses->count; i++)
        clauses->items[i].group = i;
    for (int n = 0; nth_subroutine(clauses, true, n) && nth_subroutine(clauses, false, n); n++) {
        join(clauses, nth_subroutine(clauses, true, n), nth_subroutine(clauses, false, n));
        nth_subroutine(clauses, true, n)->chosen = true;
    }
    for (int i = 0; i < clauses->count; i++)
        if (!clauses->items[i].subroutine)
            join_closest(clauses, &clauses->items[i]);
}
