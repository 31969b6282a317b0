// Compares the facts of a card's printed text with those of its rules.
#include "toolkit/authoring/printed/comparer.h"

// The first fact of this kind that one side of the group has and the other lacks.
static Saying find_lone_fact(const Clauses *clauses, int group, bool printed, Difference kind,
                             bool implied_too) {
    for (const Clause *clause = clauses->items; clause < END_OF(clauses->items, clauses->count);
         clause++) {
        if (clause->group != group || clause->printed != printed)
            continue;
        for (int i = 0; i < clause->paragraph.fact_count; i++) {
            Saying saying = {clause, &clause->paragraph.facts[i]};
            if (saying.fact->kind == kind && (implied_too || !saying.fact->implied) &&
                (implied_too ? !is_borne_out(clauses, saying) : is_a_difference(clauses, saying)))
                return saying;
        }
    }
    return (Saying){0};
}

// Preferably one that has a true counterpart. NULL if that side of the group is empty.
static const Clause *clause_of(const Clauses *clauses, int group, bool printed) {
    const Clause *found = NULL;
    for (const Clause *clause = clauses->items; clause < END_OF(clauses->items, clauses->count);
         clause++)
        if (clause->group == group && clause->printed == printed &&
            (!found || clause->chosen > found->chosen))
            found = clause;
    return found;
}

static void quote_clause(const Clause *clause, Text *out) {
    text_add(out, "“");
    text_add_printable(out, clause->paragraph.text + clause->heading, SIZE_MAX);
    text_add(out, "”");
}

static void quote_fact(Saying saying, Text *out) {
    const char *text = saying.clause->paragraph.text;
    Extent extent = saying.fact->extent;
    extent.end += text[extent.end] == ']'; // Of "Trace[3]".
    text_format(out, "“%.*s”", extent.end - extent.start, text + extent.start);
}

static void describe_difference(Saying printed, Saying ours, Text *message) {
    if (printed.fact) {
        text_add(message, "the printed card says ");
        quote_fact(printed, message);
        text_add(message, ours.fact ? " where " : ", and these rules do not");
    }
    if (ours.fact) {
        text_add(message, "these rules say ");
        quote_fact(ours, message);
        text_add(message, printed.fact ? "" : ", and the printed card does not");
    }
    if (printed.clause) {
        text_add(message, ": ");
        quote_clause(printed.clause, message);
    }
}

static Finding *note_facts(Comparer *comparer, const Clauses *clauses, int group, Difference kind) {
    Saying sides[2]; // Ours, and the printed one.
    for (int printed = 0; printed < 2; printed++)
        sides[printed] = find_lone_fact(clauses, group, printed, kind, false);
    for (int printed = 0; printed < 2; printed++) {
        if (!sides[printed].fact && kind == DIFFERENT_NUMBER) // It may be a 1.
            sides[printed] = find_lone_fact(clauses, group, printed, kind, true);
        if (!sides[printed].fact)
            sides[printed].clause = clause_of(clauses, group, printed);
    }
    Finding *finding = add_finding(comparer, kind, comparer->card->span);
    describe_difference(sides[true], sides[false], &finding->message);
    const Clause *ours = sides[false].clause;
    text_add(&finding->hint, ours ? "these rules read " : "write it as an ability");
    if (ours) {
        finding->span = ours->span;
        quote_clause(ours, &finding->hint);
    }
    return finding;
}

// Whether the clause has no counterpart, and most of what it says is nowhere on the other side.
static bool is_stray(const Clauses *clauses, const Clause *clause) {
    int balance = 0;
    for (int i = 0; i < clause->paragraph.fact_count; i++) {
        Saying saying = {clause, &clause->paragraph.facts[i]};
        if (!saying.fact->implied && saying.fact->firmness >= USUAL)
            balance += is_borne_out(clauses, saying) ? -1 : 1;
    }
    return !clause->chosen && balance > 0;
}

static void note_stray(Comparer *comparer, const Clause *clause) {
    Finding *finding = add_finding(comparer, DIFFERENT_ABILITY, clause->span);
    text_add(&finding->message, clause->printed ? "no ability does what is printed: "
                                                : "the printed card has no such ability: ");
    quote_clause(clause, &finding->message);
    text_add(&finding->hint, clause->printed ? "write it as an ability" : "remove it");
}

static void compare_group(Comparer *comparer, const Clauses *clauses, int group) {
    int found = 0;
    for (Difference kind = 0; kind < DIFFERENCE_COUNT; kind++)
        if (find_lone_fact(clauses, group, true, kind, false).fact ||
            find_lone_fact(clauses, group, false, kind, false).fact)
            note_facts(comparer, clauses, group, kind)->sequel = found++ > 0;
}

static bool say_the_same(const Clause *printed, const Clause *ours) {
    Clause pair[] = {*printed, *ours};
    Clauses alone = {pair, 2};
    pair[0].group = pair[1].group = 0;
    for (Difference kind = 0; kind < DIFFERENCE_COUNT; kind++)
        if (find_lone_fact(&alone, 0, true, kind, false).fact)
            return false;
    return true;
}

// Shows the first place where the two lists part.
static void note_subroutines(Comparer *comparer, const Clauses *clauses, int printed, int ours) {
    int n = 0;
    while (n < printed && n < ours &&
           say_the_same(nth_subroutine(clauses, true, n), nth_subroutine(clauses, false, n)))
        n++;
    const Clause *odd = nth_subroutine(clauses, printed > ours, n);
    Finding *finding = add_finding(comparer, DIFFERENT_SUBROUTINES, odd->span);
    text_format(&finding->message,
                "the printed card has %d subroutine%s, and this has %d; number %d is %s ", printed,
                printed == 1 ? "" : "s", ours, n + 1,
                odd->printed ? "printed as" : "not printed there:");
    quote_clause(odd, &finding->message);
    text_add(&finding->hint, "write one `sub { }` for each, in the printed order");
}

void compare_text(Comparer *comparer) {
    enum { NO_GROUP = -1 };
    Clauses clauses = clauses_create(comparer);
    int printed = count_subroutines(&clauses, true);
    int ours = count_subroutines(&clauses, false);
    if (printed != ours)
        note_subroutines(comparer, &clauses, printed, ours);
    for (int i = 0; i < clauses.count; i++) {
        Clause *clause = &clauses.items[i];
        if (clause->subroutine && printed != ours) {
            clause->group = NO_GROUP;
        } else if (is_stray(&clauses, clause)) {
            note_stray(comparer, clause);
            clause->group = NO_GROUP;
        }
    }
    for (int group = 0; group < clauses.count; group++)
        compare_group(comparer, &clauses, group);
    clauses_destroy(&clauses);
}
