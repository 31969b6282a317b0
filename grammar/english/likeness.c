// Questions about the tree that decide what need not be said twice.
#include "grammar/english/writer.h"

static bool lists_alike(const Term *a, const Term *b) {
    for (; a && b; a = a->next, b = b->next)
        if (!terms_alike(a, b))
            return false;
    return a == b;
}

// Each `copy_of` keeps its card's name in a variable of its own.
static bool same_name(const Variable *a, const Variable *b) {
    return a == b ||
           (a && b && !a->name && !b->name && a->value && terms_alike(a->value, b->value));
}

bool terms_alike(const Term *a, const Term *b) {
    if (!a || !b)
        return a == b;
    bool alike = a->kind == b->kind && a->value == b->value && a->symbol == b->symbol &&
                 a->actor == b->actor && a->word == b->word &&
                 same_name(a->variable, b->variable) && a->one_or_more == b->one_or_more &&
                 a->card == b->card &&
                 ((a->kind != TERM_IN && a->kind != TERM_AT && a->kind != TERM_CONSTANT) ||
                  a->zones == b->zones);
    for (int i = 0; i < MAX_PARAMETERS && alike; i++)
        alike = terms_alike(a->arguments[i], b->arguments[i]);
    return alike && terms_alike(a->left, b->left) && terms_alike(a->right, b->right) &&
           terms_alike(a->condition, b->condition) && lists_alike(a->list, b->list);
}

const Term *sole_trait(const Term *description) {
    return description && description->kind == TERM_DESCRIPTION && description->list &&
                   !description->list->next
               ? description->list
               : NULL;
}

typedef struct {
    const Variable *variable;
    const Term *let;
    int uses;
} Search;

static void note_use(const Term *term, void *context) {
    Search *search = context;
    search->uses += term->kind == TERM_VARIABLE && term->variable == search->variable;
    if (term->kind == TERM_LET && term->variable == search->variable)
        search->let = term;
}

int uses_in(const Term *term, const Variable *variable) {
    Search search = {variable};
    term_walk(term, note_use, &search);
    return search.uses;
}

static bool names_a_value(const Term *term) {
    return term->kind == TERM_LET && !term_is_effect(term->right);
}

// A value that only the very next effect uses cannot have changed by then.
bool is_said_where_used(const Term *let) {
    const Term *user = let->next;
    if (!names_a_value(let))
        return false;
    if (term_is_word(let->right, QUERIES, QUERY_X)) // Nor can this, ever.
        return true;
    while (user && names_a_value(user) && !uses_in(user, let->variable))
        user = user->next;
    const Term *effect = user && user->kind == TERM_LET ? user->right : user;
    if (!user || !term_is_effect(effect) || effect->body || uses_in(user, let->variable) != 1)
        return false;
    FOR_EACH (later, user->next)
        if (uses_in(later, let->variable))
            return false;
    return true;
}

static const Term *stood_for(const Writer *writer, const Variable *variable) {
    Search search = {variable};
    if (variable->fixed_at_creation)
        return variable->value;
    if (variable->origin && variable->origin->kind == TERM_VARIABLE)
        return variable->origin;
    if (variable->origin && !term_is_effect(variable->origin) && writer->whole)
        term_walk(writer->whole, note_use, &search);
    return search.let && is_said_where_used(search.let) ? variable->origin : NULL;
}

const Term *plainly(const Writer *writer, const Term *term) {
    if (term->kind == TERM_DEFINED && !term->word->english)
        return plainly(writer, term->body);
    const Term *meant =
        term->kind == TERM_VARIABLE && !term->remainder ? stood_for(writer, term->variable) : NULL;
    return meant ? plainly(writer, meant) : term;
}

const Term *description_of(const Term *cards) {
    if (!cards || cards->kind == TERM_DESCRIPTION)
        return cards;
    if (cards->kind == TERM_SELECTION)
        return cards->right;
    if (cards->kind == TERM_SUM && cards->left->kind == TERM_HISTORY)
        return description_of(cards->left->list->next ? NULL : cards->left->list->arguments[0]);
    if (term_is_effect(cards)) {
        // The result is what the last choice of cards was, but for a place to put them.
        int index = cards->word->cards_at && cards->word->parameters[0].type != TYPE_CARDS ? 1 : 0;
        return description_of(
            cards->arguments[term_is_word(cards, EFFECTS, EFFECT_SWAP_WITH) ? 1 : index]);
    }
    if (cards->kind != TERM_VARIABLE)
        return NULL;
    const Term *event = cards->variable->event;
    return description_of(event ? event->next ? NULL : event->arguments[0]
                                : cards->variable->origin);
}
