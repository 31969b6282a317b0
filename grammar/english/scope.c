// English has no closing brace. These words show where a statement's reach ends.
#include "grammar/english/writer.h"

typedef enum { SELF_CONTAINED, BRANCHING, REPEATING, LINKING, LASTING } Reach;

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
    case TERM_IF:
    case TERM_MAY:
    case TERM_PAY:
    case TERM_DONE: return BRANCHING;
    case TERM_REPEAT:
    case TERM_EACH: return REPEATING;
    case TERM_LINGER:
    case TERM_CHOOSE: return LASTING;
    case TERM_DEFINED: return argument_of_type(statement, TYPE_EFFECTS) ? LASTING : SELF_CONTAINED;
    default:
        if (!term_is_effect(statement) || !statement->body)
            return SELF_CONTAINED;
        return statement->word->linked == FOR_THE_COMING_RUN ? LINKING : LASTING;
    }
}

const char *closing_words(const Term *statement, const char *separator) {
    static const char *const CLOSINGS[] = {
        [BRANCHING] = "; either way, ",
        [REPEATING] = "; then, just once, ",
        [LINKING] = "; after that run, ",
        [LASTING] = "; separately, ",
    };
    Reach reach = reach_of(last_said(statement));
    if (reach == SELF_CONTAINED || separator[0] == ';')
        return NULL;
    if (separator[0] == '.')
        return reach == LINKING ? NEXT_SENTENCE "after that run, " : NULL;
    return same_text(separator, " or ") ? "; or else " : CLOSINGS[reach];
}

// A branch brackets its own branches.
bool needs_brackets(const Term *statement, const char *separator) {
    const Term *last = last_said(statement);
    bool encloses = last->kind == TERM_LINGER || last->kind == TERM_EACH;
    return encloses && closing_words(statement, separator) &&
           reach_of(last_said(last->body)) == reach_of(last);
}
