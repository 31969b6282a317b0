// The top level of the sources: declarations and definitions first, then cards, then tests, so that
// nothing depends on the order of files.
#include "grammar/check/declarations.h"
#include "grammar/check/liveness.h"
#include "grammar/check/unknown.h"

enum { MAX_PLAY_ABILITIES = 4 }; // They all wait on the stack at once. Printed cards have up to 3.

// A built-in card of the same title is taken out, and leaves a gap until index_titles().
static void add_card(Checker *checker, CardTree *card) {
    Program *program = checker->program;
    int found = name_table_find(&checker->titles, card->key.letters);
    if (found != UNSPECIFIED) {
        const CardTree *other = program->cards[found];
        if (!may_replace(checker, other->span, card->span, "title", card->title))
            return;
        if (source_layer(other->span.source) == LAYER_BUILT_IN && !card->span.source->kept)
            ARENA_APPEND(checker->arena, program->replaced, program->replaced_count, other->title);
        program->cards[found] = NULL;
    }
    name_table_put(&checker->titles, checker->arena, card->key.letters, program->card_count);
    ARENA_APPEND(checker->arena, program->cards, program->card_count, card);
    note_need(checker, card,
              add_item(checker, (Item){card->node, .class = NAME_CLASS_COUNT, .span = card->span}));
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
        report_unknown(checker, word, OF_TYPES | OF_ITEMS, "a card type", "asset");
        return;
    }
    if (!node->body && node->next && node->next->kind == NODE_ERROR)
        return; // Its block is on the next line, which has been reported.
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
    else
        add_card(checker, card);
}

static bool has_code(const CardTree *card, const char *code) {
    FOR_EACH (reprint, card->reprints)
        if (same_text(reprint->text, code))
            return true;
    return same_text(card->code, code);
}

static void check_code(Checker *checker, const CardTree *card, const char *code, Span span) {
    if (!code[0] || name_table_put(&checker->codes, checker->arena, code, card->id) == UNSPECIFIED)
        return;
    for (int i = 0; i < card->id; i++)
        if (has_code(checker->program->cards[i], code))
            report(checker, span, "duplicate-code",
                   "the code %s belongs to %s\nchange it, or leave `code` out", code,
                   checker->program->cards[i]->title);
}

typedef struct {
    WordsUsed *uses;
    int abilities[ABILITY_KIND_COUNT];
} Census;

static void count_term(const Term *term, void *context) {
    Census *census = context;
    if (term->ability && !(term->ability->flags & ABILITY_NESTED))
        census->abilities[term->ability->kind]++;
    if (term_is_of(term, EFFECTS))
        census->uses->effects[term->value] = true;
    else if (term_is_of(term, QUERIES))
        census->uses->queries[term->value] = true;
    else if (term_is_of(term, STATICS))
        census->uses->statics[term->value] = true;
}

static void check_x_is_defined(Checker *checker, const CardTree *card) {
    for (Static row = 0; row < STATIC_COUNT; row++) {
        const Word *word = word_at(STATICS, row);
        if (word->stat && card->printed.x_stats & BIT(word->stat - 1) && !card->uses.statics[row] &&
            (!card->uses.statics[STATIC_X] || row == STATIC_MEMORY_COST) && !card->draft_count)
            report(checker, card->span, "missing-stat",
                   "nothing says what X is for this card's %s\nadd a line such as `%s`", word->noun,
                   row == STATIC_MEMORY_COST ? "memory_cost(this, exactly grip.count)"
                                             : "x_is(grip.count)");
    }
}

// A game that holds a card needs the sources of those that it can create, and so on.
static void need_creations(Checker *checker) {
    for (bool grew = true; grew;) {
        grew = false;
        for (int i = 0; i < checker->program->card_count; i++) {
            CardTree *card = checker->program->cards[i];
            int before = card->need_count;
            for (int made = 0; made < card->creation_count; made++)
                for (int need = 0; need < card->creations[made]->need_count; need++)
                    note_need(checker, card, card->creations[made]->needs[need]);
            grew |= card->need_count > before;
        }
    }
}

static void check_card(Checker *checker, CardTree *card) {
    checker->card = card;
    checker->work = checker->let_count = 0;
    checker->place = (Place){0};
    check_stats(checker, card);
    check_code(checker, card, card->code, card->span);
    FOR_EACH (reprint, card->reprints)
        check_code(checker, card, reprint->text, reprint->span);
    check_annotations(checker, card);
    card->set = find_set(checker, card);
    if (card->printed.type == IDENTITY && !card->faction)
        return; // Nobody knows whose it is.
    checker->place = (Place){.you = card->printed.side};
    int blame = checker->blame;
    card->abilities = check_abilities(checker, card->node->body);
    card->sound &= checker->blame == blame;
    Census census = {&card->uses};
    term_walk(card->abilities, count_term, &census);
    if (card->sound)
        check_x_is_defined(checker, card);
    if (census.abilities[ABILITY_SUBROUTINE] > MAX_SUBROUTINES)
        report(checker, card->span, "out-of-range",
               "this ice has too many subroutines\nit can have %d", MAX_SUBROUTINES);
    if (census.abilities[ABILITY_PLAY] == 0 && card->sound && !card->draft_count &&
        (card->printed.type == EVENT || card->printed.type == OPERATION)) {
        card->sound = false;
        report(checker, card->span, "no-play-ability",
               "this %s does nothing when it is played, and is then trashed\n"
               "put its effects in `play { ... }`; for something that lasts, use `for this turn { "
               "... }` there",
               CARD_TYPE_WORDS[card->printed.type]);
    }
    if (census.abilities[ABILITY_PLAY] > MAX_PLAY_ABILITIES)
        report(checker, card->span, "out-of-range",
               "this card has more than %d of `play`\nput some of their effects together",
               MAX_PLAY_ABILITIES);
}

static void check_for_dead_parts(Checker *checker) {
    checker->work = 0;
    for (int i = 0; i < checker->program->card_count; i++) {
        CardTree *card = checker->program->cards[i];
        const Source *source = card->span.source; // One that a game kept must go on compiling.
        if (!card->sound || card->draft_count || !source_is_asked_about(source) || source->kept)
            continue;
        int blame = checker->blame;
        check_liveness(checker, card);
        check_futility(checker, card);
        check_supplies(checker, card);
        check_oversights(checker, card);
        card->sound = checker->blame == blame;
    }
}

// A set's last are the ones that count.
static void declare_test_defaults(Checker *checker, const Node *node) {
    Scopes *scopes = &checker->program->scopes;
    name_table_put(&scope_of(scopes, node->span.source)->names[NAME_TEST_DEFAULTS], checker->arena,
                   "", scopes->item_count);
    add_item(checker, (Item){node, .class = NAME_TEST_DEFAULTS, "", node->span});
}

static void declare(Checker *checker, const Node *node) {
    if (node->kind == NODE_DEFINITION)
        check_definition(checker, node);
    if (node->kind != NODE_DECLARATION || declare_word(checker, node))
        return;
    if (is_name(node->list, "set"))
        check_manifest(checker, node);
    else if (is_name(node->list, "card_names"))
        declare_card_names(checker, node);
    else if (is_name(node->list, "test_defaults") && node->body)
        declare_test_defaults(checker, node);
    else
        declare_card(checker, node);
}

// Tests are most of a tree, so those that will not be run take turns in the same memory.
static void check_tests(Checker *checker, const Node *items, bool keep) {
    Program *program = checker->program;
    Arena scratch = {0};
    checker->arena = keep ? checker->lasting : &scratch;
    FOR_EACH (item, items) {
        if (item->kind != NODE_TEST || !source_is_asked_about(item->span.source))
            continue;
        arena_prefetch(item, item->next); // The nodes of the next test, long out of the cache.
        TestTree *test = check_test(checker, item);
        if (keep)
            ARENA_APPEND(checker->lasting, program->tests, program->test_count, test);
        arena_empty(&scratch);
    }
    arena_destroy(&scratch);
    checker->arena = checker->lasting;
}

void check_program(Program *program, const Node *items, bool with_tests, Arena *arena,
                   Diagnostics *diagnostics) {
    Checker checker = {program, arena, arena, diagnostics};
    index_vocabulary(&checker);
    reserve_for_rules(&checker, NAME_COUNTER, RULE_COUNTER_WORDS, RULE_COUNTER_COUNT);
    reserve_for_rules(&checker, NAME_SUBTYPE, RULE_SUBTYPE_WORDS, RULE_SUBTYPE_COUNT);
    FOR_EACH (item, items)
        declare(&checker, item);
    index_titles(&checker);
    checker.unparsed = diagnostics->error_count > 0;
    check_recursion(&checker);
    for (int i = 0; i < program->card_count; i++)
        check_card(&checker, program->cards[i]);
    checker.card = NULL;
    need_creations(&checker);
    if (!checker.card_names)
        program->name_count = 0;
    check_tests(&checker, items, with_tests);
    checker.place = (Place){0};
    check_for_dead_parts(&checker);
}
