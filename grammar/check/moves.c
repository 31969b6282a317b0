// What a player does in a test: the words after `corp` or `runner`.
#include "grammar/check/checker.h"

typedef enum { NOTHING, CARD, MAYBE_CARD, SERVER, NUMBER, KIND } Object;

static const struct {
    const char *verb, *particle;
    MoveKind kind;
    Object object;
} VERBS[] = {
    {"pass", NULL, MOVE_PASS, NOTHING},          {"decline", NULL, MOVE_DECLINE, NOTHING},
    {"accept", NULL, MOVE_ACCEPT, NOTHING},      {"take", "credit", MOVE_GAIN_CREDIT, NOTHING},
    {"draw", NULL, MOVE_DRAW, NOTHING},          {"purge", NULL, MOVE_PURGE, NOTHING},
    {"remove", "tag", MOVE_REMOVE_TAG, NOTHING}, {"jack", "out", MOVE_JACK_OUT, NOTHING},
    {"install", NULL, MOVE_INSTALL, CARD},       {"play", NULL, MOVE_PLAY, CARD},
    {"advance", NULL, MOVE_ADVANCE, CARD},       {"rez", NULL, MOVE_REZ, CARD},
    {"score", NULL, MOVE_SCORE, CARD},           {"trash", NULL, MOVE_TRASH, MAYBE_CARD},
    {"access", NULL, MOVE_ACCESS, MAYBE_CARD},   {"use", NULL, MOVE_USE, CARD},
    {"resolve", NULL, MOVE_RESOLVE, CARD},       {"run", NULL, MOVE_RUN, SERVER},
    {"break", NULL, MOVE_BREAK, NUMBER},         {"pay", NULL, MOVE_PAY, NUMBER},
    {"choose", "option", MOVE_OPTION, NUMBER},   {"choose", "none", MOVE_DECLINE, NOTHING},
    {"choose", NULL, MOVE_PICK, CARD},           {"name", NULL, MOVE_NAME, KIND},
};

typedef struct {
    Checker *checker;
    TestStep *step;
    StepTree *tree;
    const Node *next; // The words still to be read.
    Span span;
} Reader;

static const CardName NO_CARD = {0, UNSPECIFIED};

static Move *add_move(Reader *reader, MoveKind kind, CardName card, int value) {
    TestStep *step = reader->step;
    ARENA_APPEND(reader->checker->arena, step->moves, step->move_count, (Move){kind, card, value});
    return &step->moves[step->move_count - 1];
}

static const Node *take(Reader *reader) {
    const Node *node = reader->next;
    if (node)
        reader->next = node->next;
    return node;
}

static bool take_word(Reader *reader, const char *word) {
    return is_name(reader->next, word) && take(reader);
}

static int find_destination(const Checker *checker, const Node *node) {
    if (is_name(node, "new_remote"))
        return NO_SERVER;
    return is_bare_name(node) ? find_server(checker, node->text) : UNSPECIFIED;
}

static void add_server(Reader *reader, MoveKind kind, const Node *node) {
    int server = find_destination(reader->checker, node);
    if (server == UNSPECIFIED)
        report(reader->checker, node->span, "wrong-step",
               "expected a server\nwrite just `hq`, `rd`, `archives`, `remote1` or `new_remote`, "
               "in small letters");
    add_move(reader, kind, NO_CARD, server);
}

static void add_object(Reader *reader, MoveKind kind, Object object, const Node *node) {
    if (object == NOTHING || (object == MAYBE_CARD && !node))
        add_move(reader, kind, NO_CARD, UNSPECIFIED);
    else if (!node)
        report(
            reader->checker, reader->span, "wrong-step",
            "this step is not finished\nname the card, the server or the number that it is about");
    else if (object == SERVER ||
             (kind == MOVE_PICK && find_destination(reader->checker, node) != UNSPECIFIED))
        add_server(reader, object == SERVER ? kind : MOVE_SERVER, node);
    else if (kind == MOVE_PICK && node->kind == NODE_NUMBER)
        add_move(reader, MOVE_NUMBER, NO_CARD, node->number);
    else if (object == KIND && node->kind != NODE_STRING)
        add_move(reader, kind, NO_CARD, check_value(reader->checker, node, TYPE_KIND)->value);
    else if (object != NUMBER)
        add_move(reader, kind, check_card_name(reader->checker, node), UNSPECIFIED);
    else if (node->kind == NODE_NUMBER)
        add_move(reader, kind, NO_CARD, node->number);
    else
        report_mismatch(reader->checker, node, TYPE_NUMBER);
}

// ---- `use CARD to WORD` picks a paid ability by its effect, and `use CARD number 2` by its place.

typedef struct {
    const char *word; // Or NULL, to go by `place`.
    int place;
    bool copies; // The card that is used can copy those of others.
    bool fits;
    StepTree *found;
} AbilitySearch;

static void look_for_word(const Term *term, void *context) {
    AbilitySearch *search = context;
    bool in_passing = search->found->ability_count && term_is_of(term, QUERIES);
    search->fits |=
        term->word && term->word->name && same_text(term->word->name, search->word) && !in_passing;
}

static void look_in_ability(const Term *term, void *context) {
    AbilitySearch *search = context;
    if (!term->ability || !(term->ability->flags & ABILITY_HAS_COST))
        return;
    search->fits = !search->word && --search->place == 0;
    if (search->word)
        term_walk(term->ability->body, look_for_word, search);
    if (search->fits && search->found->ability_count < MAX_MEANT)
        search->found->abilities[search->found->ability_count++] = term->ability;
}

static void look_in_lender(const Term *term, void *context) {
    if (term->ability &&
        (term->ability->flags & ABILITY_GRANTED || ((const AbilitySearch *)context)->copies))
        look_in_ability(term, context);
}

static void read_ability(Reader *reader, const Move *move, bool by_place) {
    const Node *word = take(reader);
    if (move->card.definition == UNSPECIFIED)
        return;
    const Program *program = reader->checker->program;
    const Position *position = &reader->checker->test->test.position;
    const CardTree *card = program->cards[move->card.definition];
    AbilitySearch search = {.copies = card->uses.statics[STATIC_COPIES], .found = reader->tree};
    if (by_place)
        search.place = word && word->kind == NODE_NUMBER ? word->number : 0;
    else
        search.word = is_bare_name(word) ? word->text : "";
    term_walk(card->abilities, look_in_ability, &search);
    for (int i = 0; i < position->card_count && !reader->tree->ability_count && !by_place; i++)
        term_walk(program->cards[position->cards[i].definition]->abilities, look_in_lender,
                  &search);
    if (!reader->tree->ability_count && card->sound)
        report(reader->checker, word ? word->span : reader->span, "wrong-step",
               by_place ? "that card has no such paid ability\ncount them from the top, from 1"
                        : "no paid ability of that card does this\nname an effect in the ability, "
                          "as in `to break` or `to boost`");
}

static void read_details(Reader *reader, Move *move) {
    const Node *next = reader->next;
    bool places = move->kind == MOVE_INSTALL || move->kind == MOVE_PICK;
    if (!next)
        return;
    if (places && node_is(next, NODE_PREFIX, SYMBOL_IN))
        add_server(reader, MOVE_SERVER, take(reader)->right);
    else if (places && node_is(next, NODE_PREFIX, SYMBOL_ON))
        add_object(reader, MOVE_PICK, CARD, take(reader)->right);
    else if (move->kind == MOVE_USE && take_word(reader, "to"))
        read_ability(reader, move, false);
    else if (move->kind == MOVE_USE && take_word(reader, "number"))
        read_ability(reader, move, true);
    else if (move->kind == MOVE_PAY && next->next && take_word(reader, "from"))
        move->card = check_card_name(reader->checker, take(reader));
}

bool is_move(const char *verb) {
    for (int i = 0; i < COUNT_OF(VERBS); i++)
        if (same_text(verb, VERBS[i].verb))
            return true;
    return false;
}

static int read_verb(Reader *reader) {
    const Node *verb = take(reader);
    Suggestion suggestion = {.typed = is_bare_name(verb) ? verb->text : ""};
    for (int i = 0; i < COUNT_OF(VERBS); i++)
        if (same_text(suggestion.typed, VERBS[i].verb) &&
            (!VERBS[i].particle || take_word(reader, VERBS[i].particle)))
            return i;
    for (int i = 0; i < COUNT_OF(VERBS); i++)
        if (!VERBS[i].particle)
            suggestion_consider(&suggestion, VERBS[i].verb);
    Span span = verb ? verb->span : reader->span;
    if (suggestion.nearest)
        report(reader->checker, span, "wrong-step", "a player cannot do this\ndid you mean `%s`?",
               suggestion.nearest);
    else
        report(reader->checker, span, "wrong-step",
               "a player cannot do this\nsteps are like `play \"Title\"`, `run hq`, `take credit`, "
               "`use \"Title\"`, `accept` and `choose \"Title\"`");
    return UNSPECIFIED;
}

void check_moves(Checker *checker, Span span, const Node *first, const Node *more, TestStep *step,
                 StepTree *tree) {
    Reader reader = {checker, step, tree, first, span};
    int blame = checker->blame;
    int verb = read_verb(&reader);
    if (verb == UNSPECIFIED)
        return;
    MoveKind kind = VERBS[verb].kind;
    bool ends = is_name(reader.next, "now") || is_name(reader.next, "anyway") ||
                (is_name(reader.next, "here") && !find_label(checker, "here"));
    bool has_object = VERBS[verb].object != NOTHING && !ends;
    add_object(&reader, kind, VERBS[verb].object, has_object ? take(&reader) : NULL);
    if (checker->blame != blame)
        return;
    read_details(&reader, step->moves);
    step->has_destination = step->move_count > 1;
    step->anyway = take_word(&reader, "anyway");
    bool alone = step->kind == EXPECT_LEGAL && take_word(&reader, "alone");
    step->now = step->kind == EXPECT_LEGAL && take_word(&reader, "now");
    step->anyway |= take_word(&reader, "anyway");
    step->here = step->now || (step->negated && take_word(&reader, "here"));

    bool series = step->move_count == 1 && (step->moves->kind == MOVE_PICK || kind == MOVE_BREAK);
    const Node *extra = reader.next ? reader.next : series ? NULL : more;
    if (extra)
        report(checker, extra->span, "wrong-step",
               "the step should end before this\nwrite one step to a line");
    if (!series)
        return;
    FOR_EACH (item, more) {
        bool closes = step->kind == EXPECT_LEGAL && item->kind == NODE_PHRASE &&
                      is_name(item->list->next, "alone") && !item->list->next->next && !item->next;
        add_object(&reader, kind, VERBS[verb].object, closes ? item->list : item);
        alone |= closes;
    }
    if (step->kind == STEP_ACT || alone)
        add_move(&reader, MOVE_NO_MORE, NO_CARD, UNSPECIFIED);
}
