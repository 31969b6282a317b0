// Making terms, and looking names up.
#include "grammar/check/checker.h"

#include <stdlib.h>

Term *constant(Checker *checker, Span span, Type type, int value) {
    return TERM(checker, span, TERM_CONSTANT, type, .value = value);
}

// One of the compiler's own queries.
Term *own_word(Checker *checker, Span span, Query query, Type type, Term *argument) {
    return TERM(checker, span, TERM_WORD, type, .word = word_at(QUERIES, query), .value = query,
                .arguments = {argument}, .zones = ZONES_ALL);
}

Term *as_variable(Checker *checker, Term *value) {
    Variable *variable = ARENA_NEW(checker->arena, Variable);
    *variable = (Variable){value->type, .value = value, .slot = NO_SLOT};
    return TERM(checker, value->span, TERM_VARIABLE, value->type, .variable = variable);
}

Term *this_card(Checker *checker, Span span) {
    if (!checker->card)
        return report(checker, span, "no-context",
                      "a test has no `this`\nname the card by its title or its label");
    const Definition *printed = &checker->card->printed;
    ZoneSet zones = checker->place.gainer
                        ? ZONES_ALL
                        : zones_open_to(printed->type, printed->side) | checker->place.converted;
    return TERM(checker, span, TERM_WORD, TYPE_CARD, .word = word_at(QUERIES, QUERY_THIS),
                .value = QUERY_THIS, .zones = zones);
}

Variable *bind_variable(Checker *checker, const char *name, Variable fields) {
    Variable *variable = ARENA_NEW(checker->arena, Variable);
    *variable = fields;
    variable->slot = NO_SLOT;
    variable->grants = checker->place.grants;
    Binding *binding = ARENA_NEW(checker->arena, Binding);
    *binding =
        (Binding){.name = name, .variable = variable, .outer = checker->place.names.bindings};
    checker->place.names.bindings = binding;
    return variable;
}

Binding *find_binding(const Checker *checker, const Node *node) {
    if (!is_bare_name(node))
        return NULL;
    Binding *binding = checker->place.names.bindings;
    while (binding && !same_text(binding->name, node->text))
        binding = binding->outer;
    return binding;
}

const Node *follow_parameters(Checker *checker, const Node *node) {
    for (const Binding *binding; (binding = find_binding(checker, node)) && binding->argument;) {
        checker->place.names = binding->names;
        node = binding->argument;
    }
    return node;
}

const char *word_of(Checker *checker, const Node *node) {
    Names names = checker->place.names;
    const Node *meant = follow_parameters(checker, node);
    checker->place.names = names;
    return is_bare_name(meant) ? meant->text : "";
}

int find_word(const char *word, const char *const *words, int count) {
    for (int i = 0; i < count; i++)
        if (words[i] && same_text(word, words[i]))
            return i;
    return UNSPECIFIED;
}

int find_zone(const char *word) {
    for (int zone = 0; zone < ZONE_COUNT; zone++)
        if (ZONE_NAMES[zone].word && same_text(word, ZONE_NAMES[zone].word))
            return zone;
    return UNSPECIFIED;
}

// Only a test can name a remote.
int find_server(const Checker *checker, const char *word) {
    static const char REMOTE[] = "remote";
    int zone = find_zone(word);
    if (zone != UNSPECIFIED)
        return zone_in((Zone)zone, ZONES_CENTRAL) ? central_server((Zone)zone) : UNSPECIFIED;
    if (!checker->test || strncmp(word, REMOTE, strlen(REMOTE)) != 0)
        return UNSPECIFIED;
    char *end;
    long number = strtol(word + strlen(REMOTE), &end, 10);
    return !*end && number >= 1 && number <= SERVER_SLOTS - FIRST_REMOTE
               ? SERVER_ARCHIVES + (int)number
               : UNSPECIFIED;
}

int find_player(const Checker *checker, const char *word) {
    return checker->card && same_text(word, "you") ? (int)checker->place.you
                                                   : find_word(word, SIDE_WORDS, SIDE_COUNT);
}

// ---- Declared words

void note_need(const Checker *checker, CardTree *card, Item *item) {
    for (int i = 0; i < card->need_count; i++)
        if (card->needs[i] == item)
            return;
    item->needed = true;
    ARENA_APPEND(checker->lasting, card->needs, card->need_count, item);
}

const Item *find_item(const Checker *checker, Span where, NameClass class, const char *name) {
    Item *item = scopes_find(&checker->program->scopes, where.source, class, name);
    if (item && checker->card)
        note_need(checker, checker->card, item);
    return item;
}

const KeywordTree *find_keyword(const Checker *checker, const Node *name) {
    const Item *item = find_item(checker, name->span, NAME_KEYWORD, name->text);
    return item ? item->meaning : NULL;
}

int find_declared(const Checker *checker, Span where, NameClass class, const char *word) {
    const Item *item = find_item(checker, where, class, word);
    if (item)
        return ((const Declared *)item->meaning)->kind;
    if (class == NAME_COUNTER)
        return find_word(word, RULE_COUNTER_WORDS, RULE_COUNTER_COUNT);
    return class == NAME_SUBTYPE ? find_word(word, RULE_SUBTYPE_WORDS, RULE_SUBTYPE_COUNT)
                                 : UNSPECIFIED;
}

bool is_own_word(const Checker *checker, const Node *name, NameClass class) {
    const Scope *scope = scope_of(&checker->program->scopes, name->span.source);
    return name_table_find(&scope->names[class], name->text) != UNSPECIFIED && !is_prelude(scope);
}

// ---- The vocabulary

void index_vocabulary(Checker *checker) {
    for (WordClass class = 0; class < WORD_CLASS_COUNT; class ++) {
        Rows *rows = &checker->rows[class];
        rows->next = arena_allocate(checker->arena, (size_t)VOCABULARY[class].count * sizeof(int));
        for (int row = VOCABULARY[class].count - 1; row >= 0; row--) {
            const char *name = word_at(class, row)->name;
            if (name)
                rows->next[row] = name_table_put(&rows->first, checker->arena, name, row);
        }
    }
}

// A definition hides any word of its name that it could stand for: never an event, and a value only
// if it is one too.
int first_row(const Checker *checker, WordClass class, const Node *name) {
    int row = name_table_find(&checker->rows[class].first, name->text);
    bool hideable = row != UNSPECIFIED && class != EVENTS && name->symbol != SYMBOL_IMPLIED;
    const KeywordTree *keyword = hideable ? find_keyword(checker, name) : NULL;
    return keyword && (class != QUERIES || keyword->body->kind != NODE_BLOCK) ? UNSPECIFIED : row;
}
