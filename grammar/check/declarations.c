// The words that sources add to the language: subtypes, counters, factions and definitions.
#include "grammar/check/declarations.h"

bool may_replace(Checker *checker, Span earlier, Span span, const char *what, const char *name) {
    if (source_layer(earlier.source) < source_layer(span.source))
        return true;
    bool given = earlier.source->beside && earlier.source->set && span.source->set &&
                 !same_text(earlier.source->set, span.source->set);
    report(checker, span, same_text(what, "title") ? "duplicate-title" : "duplicate-name",
           "the %s %s is already taken\nit is at %s:%u; rename or remove one of them%s", what, name,
           earlier.source->name, earlier.line,
           given ? ", or do not give that other set with --cards" : "");
    return false;
}

Item *add_item(Checker *checker, Item fields) {
    Scopes *scopes = &checker->program->scopes;
    Item *item = ARENA_NEW(checker->arena, Item);
    *item = fields;
    item->scope = scope_of(scopes, item->span.source);
    ARENA_APPEND(checker->arena, scopes->items, scopes->item_count, item);
    return item;
}

bool declare_name(Checker *checker, Item item, const char *what, const char *shown) {
    Scopes *scopes = &checker->program->scopes;
    NameTable *names = &scope_of(scopes, item.span.source)->names[item.class];
    int earlier = name_table_find(names, item.name);
    if (earlier != UNSPECIFIED &&
        !may_replace(checker, scopes->items[earlier]->span, item.span, what, shown))
        return false;
    name_table_put(names, checker->arena, item.name, scopes->item_count);
    add_item(checker, item);
    return true;
}

// ---- subtype, counter, faction

static Declarations *kinds_of(Program *program, NameClass class) {
    return class == NAME_SUBTYPE   ? &program->subtypes
           : class == NAME_COUNTER ? &program->counters
                                   : &program->factions;
}

// Each side has a faction that reads "Neutral".
static const char *as_printed(Checker *checker, NameClass class, const Declared *declared) {
    Text key = {0};
    text_format(&key, "%s %s", class == NAME_FACTION ? SIDE_WORDS[declared->side] : "",
                title_key(declared->english, strlen(declared->english)).letters);
    const char *kept = arena_string(checker->arena, key.bytes, key.length);
    text_destroy(&key);
    return kept;
}

// Gives it the kind that reads the same, or a new one. Fails if there is no room for that.
static bool settle_kind(Checker *checker, NameClass class, Declared *declared) {
    Declarations *kinds = kinds_of(checker->program, class);
    const char *printed = as_printed(checker, class, declared);
    declared->kind = name_table_find(&kinds->by_english, printed);
    if (declared->kind == UNSPECIFIED && kinds->count < MAX_DECLARATIONS) {
        declared->kind = kinds->count;
        name_table_put(&kinds->by_english, checker->arena, printed, declared->kind);
        ARENA_APPEND(checker->arena, kinds->items, kinds->count, *declared);
    } else if (declared->kind != UNSPECIFIED && !kinds->items[declared->kind].span.source) {
        kinds->items[declared->kind] = *declared; // It was only reserved.
    }
    return declared->kind != UNSPECIFIED;
}

void reserve_for_rules(Checker *checker, NameClass class, const char *const *words, int count) {
    for (int i = 0; i < count; i++)
        settle_kind(checker, class, &(Declared){words[i], words[i]});
}

static void add_declared(Checker *checker, const Node *node, NameClass class, Declared fields) {
    const char *what = node->list->text;
    Declared *declared = ARENA_NEW(checker->arena, Declared);
    *declared = fields;
    if (settle_kind(checker, class, declared))
        declare_name(checker,
                     (Item){node, .class = class, declared->word, declared->span, declared}, what,
                     declared->word);
    else
        report(checker, declared->span, "out-of-range", "this is one %s too many\nthere can be %d",
               what, MAX_DECLARATIONS);
}

static const char *take_string(const Node **node) {
    if (!*node || (*node)->kind != NODE_STRING)
        return NULL;
    const char *text = (*node)->text;
    *node = (*node)->next;
    return text;
}

static void check_declaration(Checker *checker, const Node *node, NameClass class) {
    const char *what = node->list->text;
    const Node *name = node->list->next;
    const Node *rest = name ? name->next : NULL;
    const char *english = take_string(&rest);
    bool faction = class == NAME_FACTION;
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
    add_declared(checker, node, class,
                 (Declared){name->text, english ? english : name->text, reminder, (Side)side,
                            .span = name->span});
}

bool declare_word(Checker *checker, const Node *node) {
    static const char *const HEADS[] = {
        [NAME_SUBTYPE] = "subtype", [NAME_COUNTER] = "counter", [NAME_FACTION] = "faction"};
    int class = is_bare_name(node->list) ? find_word(node->list->text, HEADS, COUNT_OF(HEADS))
                                         : UNSPECIFIED;
    if (class != UNSPECIFIED)
        check_declaration(checker, node, (NameClass) class);
    return class != UNSPECIFIED;
}

// ---- define

// `name: type`, or `name: type or DEFAULT`.
static bool check_parameter(Checker *checker, const Node *node, Parameter *parameter,
                            const Node **by_default) {
    bool labelled = node->kind == NODE_LABELLED && is_bare_name(node->left);
    *by_default =
        labelled && node_is(node->right, NODE_BINARY, SYMBOL_OR) ? node->right->right : NULL;
    for (Type type = 0; labelled && type < TYPE_COUNT; type++)
        if (TYPES[type].word &&
            is_name(*by_default ? node->right->left : node->right, TYPES[type].word))
            *parameter = (Parameter){node->left->text, type, *by_default ? OPTIONAL : REQUIRED};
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

static bool check_parameters(Checker *checker, const Node *signature, KeywordTree *keyword) {
    int count = 0;
    FOR_EACH (node, signature->list) {
        if (count == MAX_PARAMETERS)
            report(checker, node->span, "out-of-range",
                   "this is one parameter too many\na definition can have %d", MAX_PARAMETERS);
        if (count == MAX_PARAMETERS ||
            !check_parameter(checker, node, &keyword->word.parameters[count],
                             &keyword->defaults[count]))
            return false;
        count++;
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

static void add_keyword(Checker *checker, const Node *node, KeywordTree *keyword) {
    Program *program = checker->program;
    const char *name = keyword->word.name;
    keyword->id = program->keyword_count;
    if (declare_name(checker, (Item){node, .class = NAME_KEYWORD, name, keyword->span, keyword},
                     "name", name))
        ARENA_APPEND(checker->arena, program->keywords, program->keyword_count, keyword);
}

void check_definition(Checker *checker, const Node *node) {
    KeywordTree *keyword = ARENA_NEW(checker->arena, KeywordTree);
    *keyword =
        (KeywordTree){{.name = node->left->text, .english = node->right ? node->right->text : NULL},
                      node->body,
                      node->span};
    if (!check_parameters(checker, node->left, keyword))
        abandon_definition(checker, keyword);
    else
        FOR_EACH (wording, node->right)
            check_wording(checker, wording, &keyword->word);
    if (node->right && node->right->next)
        keyword->word.reminder = node->right->next->text;
    add_keyword(checker, node, keyword);
}
