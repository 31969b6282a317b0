// English has no closing brace. These words show where a statement's reach ends.
#include "grammar/english/writer.h"

typedef enum { SELF_CONTAINED, OFFERING, BRANCHING, REPEATING, LINKING, LASTING } Reach;

// The statement whose words come last in those of this one.
static const Term *last_said(const Term *term) {
    if (term->kind == TERM_LET)
        return term_is_effect(term->right) ? term->right : term;
    if (term->kind == TERM_DEFINED && !term->word->english)
        return last_said(term->body);
    if (term->ability && term->ability->body)
        return last_said(term->ability->body);
    if ((term->kind != TERM_BLOCK && term->kind != TERM_JOINED) || !term->list)
        return term;
    const Term *last = term->list;
    while (last->next)
        last = last->next;
    return last_said(last);
}

static Reach reach_of(const Term *statement) {
    switch (statement->kind) {
    case TERM_MAY:
        return statement->body || statement->otherwise || statement->condition ? BRANCHING
                                                                               : OFFERING;
    case TERM_IF:
    case TERM_PAY:
    case TERM_DONE: return BRANCHING;
    case TERM_REPEAT:
    case TERM_EACH: return REPEATING;
    case TERM_LINGER: return ends_with_its_duration(statement) ? SELF_CONTAINED : LASTING;
    case TERM_CHOOSE: return OFFERING;
    case TERM_DEFINED: return argument_of_type(statement, TYPE_EFFECTS) ? LASTING : SELF_CONTAINED;
    default:
        if (!term_is_effect(statement) || !statement->body)
            return SELF_CONTAINED;
        return statement->word->linked == FOR_THE_COMING_RUN ? LINKING : OFFERING;
    }
}

// Whether it has a subject or a condition of its own, which "then" would run into.
static bool is_a_sentence(const Term *statement) {
    return statement->kind == TERM_LINGER || reach_of(statement) != SELF_CONTAINED ||
           (statement->kind == TERM_DEFINED && argument_of_type(statement, TYPE_ABILITIES));
}

// The part of a statement that its first sentence says.
static const Term *opening_of(const Term *statement) {
    if (statement->kind == TERM_IF)
        return statement->condition;
    bool offers = statement->kind == TERM_MAY && statement->right->kind == TERM_WORD;
    return offers ? statement->right->arguments[0] : statement;
}

// What shows that a statement's reach has ended: inside a sentence, and at the start of the next.
static const struct {
    const char *within, *opening;
} CLOSINGS[] = {
    [SELF_CONTAINED] = {THEN, NEXT_SENTENCE "then "},
    [OFFERING] = {"; either way, ", NEXT_SENTENCE "then, "},
    [BRANCHING] = {"; either way, ", NEXT_SENTENCE "either way, "},
    [REPEATING] = {"; then, just once, ", NEXT_SENTENCE "then, just once, "},
    [LINKING] = {"; after that run, ", NEXT_SENTENCE "after that run, "},
    [LASTING] = {"; meanwhile, ", NEXT_SENTENCE "meanwhile, "},
};

// Steps inside a branch are tied to it by "then". A sentence with no such word is outside it.
// One that speaks of what the last step chose is plainly inside too.
static const char *link_inside(Writer *writer, Reach reach, const Term *statement, bool first) {
    const Term *next = statement->next;
    if (reach == SELF_CONTAINED && writer->optional)
        return ", and then ";
    if (reach == OFFERING && next->kind == TERM_MAY && next->actor != statement->actor)
        return " and ";
    if (statement->kind == TERM_LET && term_is_effect(statement->right) &&
        reach == SELF_CONTAINED && !writer->one_sentence && is_a_sentence(next) &&
        uses_in(opening_of(next), statement->variable))
        return NEXT_SENTENCE;
    bool brief = reach == SELF_CONTAINED && first && next->kind != TERM_IF;
    if (writer->one_sentence || brief)
        return CLOSINGS[reach].within;
    return CLOSINGS[reach == SELF_CONTAINED && next->kind == TERM_IF ? OFFERING : reach].opening;
}

// An "if" that follows the outcome of a trace would seem to depend on that.
static bool is_if_after_trace(const Term *statement) {
    return statement->kind == TERM_DONE && statement->right->word->flags & TWO_OUTCOMES &&
           statement->next->kind == TERM_IF;
}

const char *link_after(Writer *writer, const Term *statement, const char *separator, bool first) {
    Reach reach = reach_of(last_said(statement));
    switch (separator[0]) {
    case ';': return separator;
    case ',': return link_inside(writer, reach, statement, first);
    case '.':
        return reach == LINKING || is_if_after_trace(statement)       ? CLOSINGS[reach].opening
               : reach != SELF_CONTAINED && writer->discourse->ran_on ? NEXT_SENTENCE
                   "in any case, "
                                                                      : separator;
    default:
        if (reach != SELF_CONTAINED)
            return same_text(separator, " or ") ? "; or else " : CLOSINGS[reach].within;
        return statement->next->next ? ", " : separator;
    }
}

// A branch brackets its own branches.
bool needs_brackets(const Term *statement, const char *separator) {
    const Term *last = last_said(statement);
    bool encloses = last->kind == TERM_LINGER || last->kind == TERM_EACH;
    return encloses && separator[0] != '.' && separator[0] != ';' &&
           reach_of(last) != SELF_CONTAINED && reach_of(last_said(last->body)) == reach_of(last);
}
