// Conditions that can never hold.
#include "grammar/check/liveness.h"

#include <limits.h>

enum { MAX_PARTS = 16 }; // Of a condition, joined by `and`. Any more are not looked at.

typedef struct {
    const Term *items[MAX_PARTS];
    int count;
} Parts;

// What a comparison with a fixed number allows.
typedef struct {
    const Term *subject;
    int least, most;
} Range;

static void add_parts(const Term *condition, Parts *parts) {
    const Term *term = term_expanded(condition);
    if (term->kind == TERM_BINARY && term->symbol == SYMBOL_AND) {
        add_parts(term->left, parts);
        add_parts(term->right, parts);
    } else if (parts->count < MAX_PARTS) {
        parts->items[parts->count++] = term;
    }
}

bool same_term(const Term *a, const Term *b) {
    if (!a || !b)
        return a == b;
    a = term_expanded(a);
    b = term_expanded(b);
    bool same = a->kind == b->kind && a->value == b->value && a->symbol == b->symbol &&
                a->word == b->word && a->actor == b->actor && a->during_run == b->during_run &&
                a->means == b->means && same_term(a->cause, b->cause) && a->zones == b->zones &&
                a->variable == b->variable && same_term(a->left, b->left) &&
                same_term(a->right, b->right) && same_term(a->condition, b->condition);
    for (int i = 0; same && i < MAX_PARAMETERS; i++)
        same = same_term(a->arguments[i], b->arguments[i]);
    for (a = a->list, b = b->list; same && a && b; a = a->next, b = b->next)
        same = same_term(a, b);
    return same && !a && !b;
}

static bool is_never_negative(const Term *number) {
    static const Query TALLIES[] = {QUERY_CREDITS, QUERY_HOSTED_CREDITS, QUERY_CLICKS,
                                    QUERY_TAGS,    QUERY_BAD_PUBLICITY,  QUERY_COUNTERS};
    for (int i = 0; i < COUNT_OF(TALLIES); i++)
        if (term_is_word(number, QUERIES, TALLIES[i]))
            return true;
    return number->kind == TERM_SUM && !number->right;
}

static Range range_of(const Term *term) {
    if (term->kind != TERM_BINARY || term_expanded(term->right)->kind != TERM_CONSTANT)
        return (Range){0};
    const Term *subject = term_expanded(term->left);
    int bound = term_expanded(term->right)->value;
    int floor = is_never_negative(subject) ? 0 : INT_MIN;
    switch (term->symbol) {
    case SYMBOL_EQUAL: return (Range){subject, bound < floor ? floor : bound, bound};
    case SYMBOL_LESS: return (Range){subject, floor, bound - 1};
    case SYMBOL_AT_MOST: return (Range){subject, floor, bound};
    case SYMBOL_GREATER: return (Range){subject, bound + 1, INT_MAX};
    case SYMBOL_AT_LEAST: return (Range){subject, bound, INT_MAX};
    default: return (Range){0};
    }
}

static bool rules_out(const Term *a, const Term *b) {
    Range first = range_of(a);
    Range second = range_of(b);
    if (first.subject && second.subject)
        return first.most < second.least && same_term(first.subject, second.subject);
    return a->kind == TERM_NOT && same_term(a->left, b);
}

const char *find_contradiction(const Term *condition) {
    Parts parts = {0};
    add_parts(condition, &parts);
    for (int i = 0; i < parts.count; i++) {
        Range range = range_of(parts.items[i]);
        if (range.least > range.most)
            return "that number is never below 0";
        for (int j = 0; j < parts.count; j++)
            if (rules_out(parts.items[i], parts.items[j]))
                return "one of its parts rules out another; was `or` meant, rather than `and`?";
    }
    return NULL;
}

static bool means_facedown(const Term *trait) {
    return term_is_word(trait, QUERIES, QUERY_IS_UNREZZED) ||
           term_is_word(trait, QUERIES, QUERY_IS_FACEDOWN);
}

bool implies_facedown(const Term *condition) {
    Parts parts = {0};
    if (condition)
        add_parts(condition, &parts);
    for (int i = 0; i < parts.count; i++)
        if (parts.items[i]->kind == TERM_IS && is_this(parts.items[i]->left))
            FOR_EACH (trait, parts.items[i]->right->list)
                if (means_facedown(trait))
                    return true;
    return false;
}

ZoneSet zones_implied(const Term *condition) {
    Parts parts = {0};
    ZoneSet zones = ZONES_ALL;
    if (condition)
        add_parts(condition, &parts);
    for (int i = 0; i < parts.count; i++)
        if (parts.items[i]->kind == TERM_IS && is_this(parts.items[i]->left))
            zones &= parts.items[i]->right->zones;
    return zones;
}
