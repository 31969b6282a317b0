// Tells a mistake from another way of saying the same thing.
//
// A dropped word leaves rules that say less than the print, and nothing else. Rules that are
// written another way also say things that the print does not: they count, compare and look back.
// The more of that a clause has, the less is made of what it lacks.
#include "toolkit/authoring/printed/comparer.h"

#include <ctype.h>

// How many such signs excuse a fact.
static const int SIGNS_TO_EXCUSE[] = {
    [SIGN] = 0,  [TACIT] = 1,        [NEEDED] = INT16_MAX, [LOOSE] = 1,
    [USUAL] = 2, [FIRM] = INT16_MAX, [BINDING] = INT16_MAX};

// Goes through the facts on one side of a group. A zeroed `previous` starts.
static Saying next_saying(const Clauses *clauses, int group, bool printed, Saying previous) {
    const Clause *clause = previous.clause ? previous.clause : clauses->items;
    int index = previous.fact ? (int)(previous.fact - clause->paragraph.facts) + 1 : 0;
    for (; clause < clauses->items + clauses->count; clause++, index = 0)
        if (clause->group == group && clause->printed == printed &&
            index < clause->paragraph.fact_count)
            return (Saying){clause, &clause->paragraph.facts[index]};
    return (Saying){0};
}

#define FOR_EACH_SAYING(saying, clauses, group, printed)                                 \
    for (Saying saying = next_saying(clauses, group, printed, (Saying){0}); saying.fact; \
         saying = next_saying(clauses, group, printed, saying))

static int count_agreeing(const Clauses *clauses, Saying saying, bool printed, bool implied_too) {
    int count = 0;
    FOR_EACH_SAYING (other, clauses, saying.clause->group, printed)
        count += (implied_too || !other.fact->implied) && facts_agree(other.fact, saying.fact);
    return count;
}

static bool is_figure(const Fact *fact) {
    return isdigit((unsigned char)fact->name[fact->name[0] == '-']);
}

// What narrows the rules down twice in print must do so twice in ours. The reverse holds only of
// numbers, as generated English repeats itself.
bool is_borne_out(const Clauses *clauses, Saying saying) {
    enum { MOST_NEEDED = 2 }; // After that, print is only referring back.
    bool printed = saying.clause->printed;
    Difference kind = saying.fact->kind;
    bool counted = is_figure(saying.fact) ||
                   (printed && kind != DIFFERENT_EFFECT && kind != DIFFERENT_TIMING &&
                    kind != DIFFERENT_DAMAGE && kind != DIFFERENT_COUNTER);
    int needed = counted ? count_agreeing(clauses, saying, printed, saying.fact->implied) : 1;
    if (needed > MOST_NEEDED && !is_figure(saying.fact))
        needed = MOST_NEEDED;
    return count_agreeing(clauses, saying, !printed, true) >= needed;
}

static int count_signs_of_rewording(const Clauses *clauses, int group) {
    int signs = 0;
    FOR_EACH_SAYING (ours, clauses, group, false)
        signs += (ours.fact->firmness == LOOSE || ours.fact->firmness == SIGN) &&
                 !ours.fact->implied && !is_borne_out(clauses, ours);
    return signs;
}

static int count_pronouns(const Clauses *clauses, int group, bool printed) {
    int count = 0;
    for (const Clause *clause = clauses->items; clause < END_OF(clauses->items, clauses->count);
         clause++)
        for (int i = 0; i < clause->paragraph.lemma_count; i++)
            count += clause->group == group && clause->printed == printed &&
                     !clause->paragraph.lemmas[i].reminder &&
                     same_text(clause->paragraph.lemmas[i].letters, "it");
    return count;
}

static const char *unit_of(const Fact *figure) {
    return figure->name + strspn(figure->name, "-0123456789");
}

// A number is firm if the other side has another of the same thing. If it has the same number of
// something else, one of them has likely been misread.
static Firmness firmness_of_figure(const Clauses *clauses, Saying saying) {
    const char *name = saying.fact->name;
    size_t digits = (size_t)(unit_of(saying.fact) - name);
    Firmness firmness = name[0] != '0' ? USUAL : saying.clause->printed ? LOOSE : SIGN;
    FOR_EACH_SAYING (other, clauses, saying.clause->group, !saying.clause->printed) {
        if (!is_figure(other.fact) || is_borne_out(clauses, other))
            continue;
        if (unit_of(other.fact) == other.fact->name + digits &&
            strncmp(name, other.fact->name, digits) == 0)
            firmness = LOOSE;
        else if (same_text(unit_of(other.fact), unit_of(saying.fact)))
            return FIRM;
    }
    return firmness;
}

bool is_a_difference(const Clauses *clauses, Saying saying) {
    if (is_borne_out(clauses, saying))
        return false;
    Firmness firmness =
        is_figure(saying.fact) ? firmness_of_figure(clauses, saying) : saying.fact->firmness;
    bool said_at_all = count_agreeing(clauses, saying, !saying.clause->printed, true);
    if (said_at_all && !is_figure(saying.fact) && saying.clause->printed &&
        count_pronouns(clauses, saying.clause->group, false) >
            count_pronouns(clauses, saying.clause->group, true))
        return false; // Print names it again where ours says "it".
    if (said_at_all && firmness == USUAL && !saying.clause->printed)
        firmness = LOOSE;
    if (!saying.clause->printed && firmness <= LOOSE && (said_at_all || !is_figure(saying.fact)))
        return false;
    return count_signs_of_rewording(clauses, saying.clause->group) < SIGNS_TO_EXCUSE[firmness];
}
