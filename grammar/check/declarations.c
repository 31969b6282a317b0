// The words that sources add to the language: subtypes, counters, factions and definitions.
#include "grammar/check/declarations.h"

bool may_replace(Checker *checker, Span earlier, Span span, const char *what, const char *name) {
    if (!earlier.source || (earlier.source->built_in && !span.source->built_in))
        return true;
    report(checker, span, same_text(what, "title") ? "duplicate-title" : "duplicate-name",
           "the %s %s is already taken\nit is at %s:%u; rename or remove one of them", what, name,
           earlier.source->name, earlier.line);
    return false;
}

// ---- subtype, counter, faction

void append_declared(Arena *arena, Declarations *declarations, Declared declared) {
    name_table_put(&declarations->by_word, arena, declared.word, declarations->count);
    ARENA_APPEND(arena, declarations->items, declarations->count, declared);
}

static void add_declared(Checker *checker, Declarations *declarations, const char *what,
                         Declared declared) {
    int found = find_declared(declarations, declared.word);
    if (found != UNSPECIFIED) {
        if (may_replace(checker, declarations->items[found].span, declared.span, what,
                        declared.word))
            declarations->items[found] = declared;
    } else if (declarations->count == MAX_DECLARATIONS) {
        report(checker, declared.span, "out-of-range", "this is one %s too many\nthere can be %d",
               what, MAX_DECLARATIONS);
    } else {
        append_declared(checker->arena, declarations, declared);
    }
}

static const char *take_string(const Node **node) {
    if (!*node || (*node)->kind != NODE_STRING)
        return NULL;
    const char *text = (*node)->text;
    *node = (*node)->next;
    return text;
}

static void check_declaration(Checker *checker, const Node *node, Declarations *declarations) {
    const char *what = node->list->text;
    const Node *name = node->list->next;
    const Node *rest = name ? name->next : NULL;
    const char *english = take_string(&rest);
    bool faction = declarations == &checker->program->factions;
    const char *reminder = faction ? NULL : take_string(&rest);
    int side =
        faction && is_bare_name(rest) ? find_word(rest->text, SIDE_WORDS, SIDE_COUNT) : UNSPECIFIED;
    if (!is_bare_name(name) || node->body ||
        (faction ? side == UNSPECIFIED || rest->next : rest != NULL)) {
        report(checker, node->span, "syntax",
               "this is not how a %s is declared\nwrite `%s my_%s \"My Name\"%s`", what, what, what,
               faction ? " corp" : "");
        return;
    }
    add_declared(
        checker, declarations, what,
        (Declared){name->text, english ? english : name->text, reminder, (Side)side, name->span});
}

static Declarations *declarations_named(Program *program, const Node *node) {
    if (is_name(node, "subtype"))
        return &program->subtypes;
    if (is_name(node, "counter"))
        return &program->counters;
    return is_name(node, "faction") ? &program->factions : NULL;
}

bool declare_word(Checker *checker, const Node *node) {
    Declarations *declarations = declarations_named(checker->program, node->list);
    if (declarations)
        check_declaration(checker, node, declarations);
    return declarations;
}

// ---- define

static bool check_parameter(Checker *checker, const Node *node, Parameter *parameter) {
    bool labelled = node->kind == NODE_LABELLED && is_bare_name(node->left);
    for (Type type = 0; labelled && type < TYPE_COUNT; type++)
        if (TYPES[type].word && is_name(node->right, TYPES[type].word))
            *parameter = (Parameter){node->left->text, type};
    if (parameter->name)
        return true;
    Text types = {0};
    for (Type type = 0; type < TYPE_COUNT; type++)
        if (TYPES[type].word)
            text_format(&types, "%s%s", types.length ? ", " : "", TYPES[type].word);
    report(checker, node->span, "syntax", "a parameter is written `name: type`\nthe types are %s",
           text_string(&types));
    text_destroy(&types);
    return false;
}

static bool check_name(Checker *checker, const Node *signature) {
    for (WordClass class = 0; class < WORD_CLASS_COUNT; class ++) {
        if (!is_vocabulary(checker, class, signature->text))
            continue;
        report(checker, signature->span, "duplicate-name",
               "`%s` is already %s\nchoose another name", signature->text,
               VOCABULARY[class].english);
        return false;
    }
    return true;
}

static bool check_parameters(Checker *checker, const Node *signature, Word *word) {
    int count = 0;
    FOR_EACH (node, signature->list) {
        if (count == MAX_PARAMETERS)
            report(checker, node->span, "out-of-range",
                   "this is one parameter too many\na definition can have %d", MAX_PARAMETERS);
        if (count == MAX_PARAMETERS || !check_parameter(checker, node, &word->parameters[count++]))
            return false;
    }
    return true;
}

static void check_wording(Checker *checker, const Node *wording, const Word *word) {
    for (const char *at = strchr(wording->text, '{'); at; at = strchr(at + 1, '{')) {
        size_t length = strcspn(at + 1, ":}");
        char *name = arena_string(checker->arena, at + 1, length);
        bool known = same_text(name, "this") || same_text(name, "meaning") ||
                     same_text(name, "who") || same_text(name, "whose") ||
                     same_text(name, "their") || same_text(name, SIDE_NAMES[CORP]) ||
                     same_text(name, SIDE_NAMES[RUNNER]);
        for (int i = 0; i < MAX_PARAMETERS && word->parameters[i].name; i++)
            known |= same_text(name, word->parameters[i].name);
        if (known && strchr(at, '}'))
            continue;
        report(
            checker, wording->span, "unknown-word",
            "the wording mentions `{%s`, which is not a parameter\nit can use its parameters, "
            "`{meaning}`, `{this}`, `{who}`, `{whose}`, `{their}`, `{the Corp}` and `{the Runner}`",
            name);
        return;
    }
}

void abandon_definition(Checker *checker, KeywordTree *keyword) {
    Node *broken = ARENA_NEW(checker->arena, Node);
    *broken = (Node){NODE_ERROR, .span = keyword->body->span};
    keyword->body = broken;
}

static void add_keyword(Checker *checker, KeywordTree *keyword) {
    Program *program = checker->program;
    const char *name = keyword->word.name;
    int found = name_table_find(&checker->keywords, name);
    if (found == UNSPECIFIED) {
        name_table_put(&checker->keywords, checker->arena, name, program->keyword_count);
        ARENA_APPEND(checker->arena, program->keywords, program->keyword_count, keyword);
    } else if (may_replace(checker, program->keywords[found]->span, keyword->span, "name", name)) {
        program->keywords[found] = keyword;
    }
}

void check_definition(Checker *checker, const Node *node) {
    KeywordTree *keyword = ARENA_NEW(checker->arena, KeywordTree);
    *keyword =
        (KeywordTree){{.name = node->left->text, .english = node->right ? node->right->text : NULL},
                      node->body,
                      node->span};
    if (!check_name(checker, node->left))
        return;
    if (!check_parameters(checker, node->left, &keyword->word))
        abandon_definition(checker, keyword);
    else
        FOR_EACH (wording, node->right)
            check_wording(checker, wording, &keyword->word);
    if (node->right && node->right->next)
        keyword->reminder = node->right->next->text;
    add_keyword(checker, keyword);
}
