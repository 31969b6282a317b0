// Types, subtypes, factions and names, as things that a player can choose (1.15.1b).
#include "grammar/check/declarations.h"

#include <stdlib.h>

int find_kind(const Checker *checker, const Node *node) {
    int found = find_word(node->text, CARD_TYPE_WORDS, CARD_TYPE_COUNT);
    if (found != UNSPECIFIED)
        return kind_of(KIND_TYPE, found);
    found = find_declared(checker, node->span, NAME_SUBTYPE, node->text);
    if (found != UNSPECIFIED)
        return kind_of(KIND_SUBTYPE, found);
    found = find_declared(checker, node->span, NAME_FACTION, node->text);
    return found == UNSPECIFIED ? UNSPECIFIED : kind_of(KIND_FACTION, found);
}

// ---- Names
//
// A game may be compiled from little more than its two decks. The list of names goes with any card
// that asks for one, so that it is the same whatever is in those.

void declare_card_names(Checker *checker, const Node *node) {
    Program *program = checker->program;
    const Node *list = node->list->next;
    FOR_EACH (title, list && list->kind == NODE_LIST ? list->list : NULL)
        if (title->kind == NODE_STRING && program->name_count < KINDS_IN_CLASS)
            ARENA_APPEND(checker->lasting, program->names, program->name_count, title->text);
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void gather_names(Checker *checker) {
    Program *program = checker->program;
    for (int i = 0; i < title_count(program); i++)
        ARENA_APPEND(checker->lasting, program->names, program->name_count, nth_title(program, i));
    qsort(program->names, (size_t)program->name_count, sizeof *program->names, compare_names);
    int kept = 0;
    for (int i = 0; i < program->name_count; i++)
        if (!kept || !same_text(program->names[kept - 1], program->names[i]))
            program->names[kept++] = program->names[i];
    program->name_count = kept;
}

static const char *names_as_written(Checker *checker) {
    Text text = {0};
    text_add(&text, "card_names [");
    for (int i = 0; i < checker->program->name_count; i++) {
        text_add(&text, i ? ", \"" : "\"");
        for (const char *at = checker->program->names[i]; *at;) {
            size_t plain = 1 + strcspn(at + 1, "\"\\");
            text_add(&text, strchr("\"\\", *at) ? "\\" : "");
            text_add_bytes(&text, at, plain);
            at += plain;
        }
        text_add(&text, "\"");
    }
    text_add(&text, "]");
    const char *written = arena_string(checker->lasting, text.bytes, text.length);
    text_destroy(&text);
    return written;
}

static void need_names(Checker *checker) {
    if (!checker->card_names) {
        gather_names(checker);
        Node *node = ARENA_NEW(checker->lasting, Node);
        *node = (Node){NODE_DECLARATION, .span = checker->card->span,
                       .text = names_as_written(checker)};
        checker->card_names =
            add_item(checker, (Item){node, .class = NAME_CLASS_COUNT, .span = node->span});
    }
    note_need(checker, checker->card, checker->card_names);
}

// ---- Choices

static int compare_subtypes(const void *a, const void *b) {
    return strcmp(((const Declared *)a)->english, ((const Declared *)b)->english);
}

// They go by name, as their numbers depend on what else was compiled.
static void list_subtypes(Checker *checker, Term *choice) {
    const Program *program = checker->program;
    Declared sorted[MAX_DECLARATIONS];
    Term **end = &choice->list;
    memcpy(sorted, program->subtypes.items, (size_t)program->subtypes.count * sizeof *sorted);
    qsort(sorted, (size_t)program->subtypes.count, sizeof *sorted, compare_subtypes);
    for (int i = 0; i < program->subtypes.count; i++)
        end = append(
            end, constant(checker, choice->span, TYPE_KIND, kind_of(KIND_SUBTYPE, sorted[i].kind)));
    for (int i = 0; i < program->scopes.item_count; i++)
        if (program->scopes.items[i]->class == NAME_SUBTYPE)
            note_need(checker, checker->card, program->scopes.items[i]);
}

// `subtype non barrier non sentry`. Those that are ruled out go in the choice's `right`.
static void rule_out(Checker *checker, Term *choice, const Node *exceptions) {
    Term **end = &choice->right;
    FOR_EACH (node, exceptions) {
        Term *kind = node_is(node, NODE_PREFIX, SYMBOL_NON)
                         ? check_value(checker, node->right, TYPE_KIND)
                         : report_mismatch(checker, node, TYPE_KINDS);
        Term **link = &choice->list;
        while (*link && (*link)->value != kind->value)
            link = &(*link)->next;
        *link = *link ? (*link)->next : NULL;
        end = append(end, kind);
    }
}

static Term **add_kinds(Checker *checker, const Node *node, Term **end) {
    if (node_is(node, NODE_BINARY, SYMBOL_OR) && descend(checker, node->span)) {
        Term **after = add_kinds(checker, node->right, add_kinds(checker, node->left, end));
        ascend(checker, NULL);
        return after;
    }
    Term *kind = check_value(checker, node, TYPE_KIND);
    if (!failed(kind) && kind->kind != TERM_CONSTANT)
        report(checker, node->span, "wrong-type",
               "a list to choose from is of plain words\nfor example, `barrier or sentry`");
    return append(end, kind);
}

Term *check_kinds(Checker *checker, const Node *node) {
    Term *choice = TERM(checker, node->span, TERM_KINDS, TYPE_KINDS);
    if (node_is(node, NODE_BINARY, SYMBOL_OR)) {
        add_kinds(checker, node, &choice->list);
    } else if (is_name(node, "card_name")) {
        choice->value = KIND_NAME;
        need_names(checker);
    } else if (is_name(node, "subtype")) {
        choice->value = KIND_SUBTYPE;
        list_subtypes(checker, choice);
    } else if (node->kind == NODE_PHRASE && is_name(node->list, "subtype")) {
        choice->value = KIND_SUBTYPE;
        list_subtypes(checker, choice);
        rule_out(checker, choice, node->list->next);
    } else if (is_name(node, "card_type")) {
        choice->value = KIND_TYPE;
        Term **end = &choice->list;
        for (CardType type = AGENDA; type < CARD_TYPE_COUNT; type++)
            end = append(end, constant(checker, node->span, TYPE_KIND, kind_of(KIND_TYPE, type)));
    } else if (node->kind == NODE_NAME && find_keyword(checker, node) &&
               !find_binding(checker, node)) {
        return check_keyword(checker, node, NULL, check_value, TYPE_KINDS);
    } else {
        return check_value(checker, node, TYPE_KIND); // One that has been chosen already.
    }
    return choice;
}
