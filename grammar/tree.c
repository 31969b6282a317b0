#include "grammar/tree.h"

#include "interp/support/memory.h"

const char *const FOLD_WORDS[] = {"sum", "highest", "different", "most_alike", "latest"};

bool is_about_this(const Term *call) {
    return call->word->flags & OF_THIS || describes_this(argument_of_type(call, TYPE_CARD_FILTER));
}

const Term *static_amount(const Term *declaration) {
    for (int i = 0; declaration && i < MAX_PARAMETERS; i++) {
        Type type = declaration->word->parameters[i].type;
        if (type >= TYPE_CREDITS || type == TYPE_NUMBER || type == TYPE_KIND)
            return declaration->arguments[i];
    }
    return NULL;
}

bool describes_this(const Term *description) {
    if (!description)
        return false;
    FOR_EACH (trait, description->list)
        if (trait->kind == TERM_EXACTLY && term_is_word(trait->left, QUERIES, QUERY_THIS))
            return true;
    return false;
}

Term *argument_of_type(const Term *call, Type type) {
    for (int i = 0; i < MAX_PARAMETERS; i++)
        if (call->word->parameters[i].type == type)
            return call->arguments[i];
    return NULL;
}

// It names a value, or looks at something in order to decide.
static bool only_prepares(const Term *statement) {
    return statement->kind == TERM_LET &&
           (!term_is_effect(statement->right) || statement->right->value == EFFECT_LOOK);
}

const Term *first_statement(const Term *body) {
    const Term *first = term_expanded(body);
    while ((first->kind == TERM_BLOCK || first->kind == TERM_JOINED) && first->list) {
        first = first->list;
        while (only_prepares(first) && first->next)
            first = first->next;
        first = term_expanded(first);
    }
    return first;
}

void ability_walk(const AbilityTree *ability, TermVisitor *visit, void *context) {
    const Term *parts[] = {
        ability->declaration, ability->costs,     ability->discount,  ability->discount_condition,
        ability->against,     ability->condition, ability->enclosing, ability->added,
        ability->cap,         ability->body,      ability->grants};
    FOR_EACH (event, ability->declaration ? NULL : ability->events)
        term_walk(event, visit, context);
    for (int i = 0; i < COUNT_OF(parts); i++)
        term_walk(parts[i], visit, context);
}

typedef struct {
    const Word *word;
    bool found;
} WordSearch;

static void look_for_word(const Term *term, void *context) {
    WordSearch *search = context;
    search->found |= term->kind == TERM_WORD && term->word == search->word;
}

bool term_uses(const Term *term, WordClass class, int index) {
    WordSearch search = {word_at(class, index)};
    term_walk(term, look_for_word, &search);
    return search.found;
}

// The arguments of a definition are there for its wording; its body has its own copies.
static void walk_parts(const Term *term, TermVisitor *visit, void *context) {
    for (int i = 0; i < MAX_PARAMETERS && term->kind != TERM_DEFINED; i++)
        term_walk(term->arguments[i], visit, context);
    term_walk(term->cause, visit, context);
    term_walk(term->left, visit, context);
    term_walk(term->right, visit, context);
    term_walk(term->condition, visit, context);
    term_walk(term->body, visit, context);
    term_walk(term->otherwise, visit, context);
    FOR_EACH (item, term->list)
        term_walk(item, visit, context);
    if (term->ability)
        ability_walk(term->ability, visit, context);
}

void term_walk(const Term *term, TermVisitor *visit, void *context) {
    if (!term)
        return;
    visit(term, context);
    walk_parts(term, visit, context);
}

const Declared *declared_for(const Program *program, const CardTree *card, NameClass class,
                             int kind) {
    for (int i = 0; i < card->need_count; i++) {
        const Declared *declared = card->needs[i]->meaning;
        if (card->needs[i]->class == class && declared->kind == kind)
            return declared;
    }
    return &(class == NAME_SUBTYPE ? &program->subtypes : &program->counters)->items[kind];
}

bool needs_no_activity(const Term *call) {
    return call && call->word && call->word->flags & WHILE_INACTIVE && is_about_this(call);
}
