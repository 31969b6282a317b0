// The top level of the sources: declarations and definitions first, then cards, then tests, so that
// nothing depends on the order of files.
#include "grammar/check/checker.h"

enum { MAX_PLAY_ABILITIES = 4 }; // They all wait on the stack at once. Printed cards have up to 3.

// Built-in names give way to the author's own; any other clash is a mistake.
static bool may_replace(Checker *checker, Span earlier, Span span, const char *what,
                        const char *name) {
    if (!earlier.source || (earlier.source->built_in && !span.source->built_in))
        return true;
    report(checker, span, "duplicate", "the %s %s is already taken\nit is at %s:%u", what, name,
           earlier.source->name, earlier.line);
    return false;
}

// ---- subtype, counter, faction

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
        ARENA_APPEND(checker->arena, declarations->items, declarations->count, declared);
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
    const char *reminder = declarations == &checker->program->subtypes ? take_string(&rest) : NULL;
    bool faction = declarations == &checker->program->factions;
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

// ---- define

static bool check_parameter(Checker *checker, const Node *node, Parameter *parameter) {
    Text types = {0};
    for (Type type = 0; type < TYPE_COUNT; type++) {
        if (!TYPES[type].word)
            continue;
        text_format(&types, "%s%s", types.length ? ", " : "", TYPES[type].word);
        if (node->kind == NODE_LABELLED && is_bare_name(node->left) &&
            is_name(node->right, TYPES[type].word))
            *parameter = (Parameter){node->left->text, type};
    }
    if (!parameter->name)
        report(checker, node->span, "wrong-type",
               "a parameter is written `name: type`\nthe types are %s", text_string(&types));
    text_destroy(&types);
    return parameter->name;
}

static bool check_signature(Checker *checker, const Node *signature, Word *word) {
    for (WordClass class = 0; class < WORD_CLASS_COUNT; class ++) {
        if (!is_vocabulary(class, word->name))
            continue;
        report(checker, signature->span, "duplicate", "`%s` is already %s\nchoose another name",
               word->name, VOCABULARY[class].english);
        return false;
    }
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
        for (int i = 0; i < word_parameter_count(word); i++)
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

static void check_definition(Checker *checker, const Node *node) {
    Program *program = checker->program;
    KeywordTree *keyword = ARENA_NEW(checker->arena, KeywordTree);
    *keyword =
        (KeywordTree){{.name = node->left->text, .english = node->right ? node->right->text : NULL},
                      node->body,
                      node->span};
    if (!check_signature(checker, node->left, &keyword->word))
        return;
    if (node->right)
        check_wording(checker, node->right, &keyword->word);
    for (int i = 0; i < program->keyword_count; i++) {
        if (!same_text(program->keywords[i]->word.name, keyword->word.name))
            continue;
        if (may_replace(checker, program->keywords[i]->span, node->span, "name",
                        keyword->word.name))
            program->keywords[i] = keyword;
        return;
    }
    ARENA_APPEND(checker->arena, program->keywords, program->keyword_count, keyword);
}

// ---- Cards

// Takes out the built-in card of the same title, if there is one.
static bool make_room_for(Checker *checker, const CardTree *card) {
    Program *program = checker->program;
    for (int i = 0; i < program->card_count; i++) {
        const CardTree *other = program->cards[i];
        if (!same_text(other->key.letters, card->key.letters))
            continue;
        if (!may_replace(checker, other->span, card->span, "title", card->title))
            return false;
        ARENA_APPEND(checker->arena, program->replaced, program->replaced_count, other->title);
        for (program->card_count--; i < program->card_count; i++)
            program->cards[i] = program->cards[i + 1];
    }
    return true;
}

// [unique] [starter] TYPE "Title" { ... }
static void declare_card(Checker *checker, const Node *node) {
    const Node *word = node->list;
    unsigned flags = 0;
    for (; word->next && (is_name(word, "unique") || is_name(word, "starter")); word = word->next)
        flags |= is_name(word, "unique") ? DEFINITION_UNIQUE : DEFINITION_STARTER;
    int type =
        is_bare_name(word) ? find_word(word->text, CARD_TYPE_WORDS, CARD_TYPE_COUNT) : UNSPECIFIED;
    const Node *title = word->next;
    if (type == UNSPECIFIED && is_bare_name(word)) {
        report_unknown(checker, word, "a card type", "asset");
        return;
    }
    if (type == UNSPECIFIED || !title || title->kind != NODE_STRING || title->next || !node->body) {
        report(checker, node->span, "syntax",
               "this is not how a card starts\nwrite its type, its title in quotes and `{` on one "
               "line: `asset \"My Card\" {`");
        return;
    }
    CardTree *card = ARENA_NEW(checker->arena, CardTree);
    *card = (CardTree){.span = title->span,
                       .title = title->text,
                       .key = title_key(title->text, strlen(title->text)),
                       .code = "",
                       .node = node,
                       .printed = {.type = (uint8_t)type,
                                   .side = (uint8_t)side_of_type((CardType)type),
                                   .flags = (uint8_t)flags}};
    if (!card->key.letters[0] || strlen(card->title) > MAX_TITLE)
        report(checker, card->span, "out-of-range",
               "this title is empty or too long\na title can have up to %d bytes", MAX_TITLE);
    else if (make_room_for(checker, card))
        ARENA_APPEND(checker->arena, checker->program->cards, checker->program->card_count, card);
}

static void check_code(Checker *checker, const CardTree *card) {
    for (int i = 0; card->code[0] && i < card->id; i++) {
        const CardTree *other = checker->program->cards[i];
        if (same_text(other->code, card->code))
            report(checker, card->span, "duplicate",
                   "the code %s belongs to %s\nchange it, or leave `code` out", card->code,
                   other->title);
    }
}

static void count_resolved(const Term *term, void *counts) {
    if (term->ability)
        ((int *)counts)[term->ability->kind]++;
}

static void check_card(Checker *checker, CardTree *card) {
    checker->card = card;
    checker->work = 0;
    check_stats(checker, card);
    check_code(checker, card);
    if (card->printed.type == IDENTITY && !card->faction)
        return; // Nobody knows whose it is.
    checker->place = (Place){.you = card->printed.side};
    int blame = checker->blame;
    card->abilities = check_abilities(checker, card->node->body);
    card->sound &= checker->blame == blame;
    int counts[ABILITY_KIND_COUNT] = {0};
    term_walk(card->abilities, count_resolved, counts);
    if (counts[ABILITY_SUBROUTINE] > MAX_SUBROUTINES)
        report(checker, card->span, "out-of-range",
               "this ice has too many subroutines\nit can have %d", MAX_SUBROUTINES);
    if (counts[ABILITY_PLAY] == 0 && card->sound &&
        (card->printed.type == EVENT || card->printed.type == OPERATION))
        report(checker, card->span, "never",
               "this %s does nothing when it is played, and is then trashed\n"
               "put its effects in `play { ... }`; for something that lasts, use `for this turn { "
               "... }` there",
               CARD_TYPE_WORDS[card->printed.type]);
    if (counts[ABILITY_PLAY] > MAX_PLAY_ABILITIES)
        report(checker, card->span, "out-of-range",
               "this card has more than %d of `play`\nput some of their effects together",
               MAX_PLAY_ABILITIES);
}

static void declare(Checker *checker, const Node *node) {
    if (node->kind == NODE_DEFINITION)
        check_definition(checker, node);
    if (node->kind != NODE_DECLARATION)
        return;
    Declarations *declarations = declarations_named(checker->program, node->list);
    if (declarations)
        check_declaration(checker, node, declarations);
    else if (is_name(node->list, "test_defaults") && node->body)
        checker->test_defaults = node->body;
    else
        declare_card(checker, node);
}

static void reserve_for_rules(Checker *checker, Declarations *declarations,
                              const char *const *words, int count) {
    for (int i = 0; i < count; i++)
        ARENA_APPEND(checker->arena, declarations->items, declarations->count,
                     (Declared){words[i], words[i]});
}

void check_program(Program *program, const Node *items, Arena *arena, Diagnostics *diagnostics) {
    Checker checker = {program, arena, diagnostics};
    reserve_for_rules(&checker, &program->counters, RULE_COUNTER_WORDS, RULE_COUNTER_COUNT);
    reserve_for_rules(&checker, &program->subtypes, RULE_SUBTYPE_WORDS, RULE_SUBTYPE_COUNT);
    FOR_EACH (item, items)
        declare(&checker, item);
    checker.unparsed = diagnostics->error_count > 0;
    for (int i = 0; i < program->card_count; i++) {
        program->cards[i]->id = i;
        check_card(&checker, program->cards[i]);
    }
    checker.card = NULL;
    FOR_EACH (item, items)
        if (item->kind == NODE_TEST && source_is_asked_about(item->span.source))
            check_test(&checker, item);
}
