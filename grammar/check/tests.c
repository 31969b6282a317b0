// Tests: their steps and expectations.
#include "grammar/check/unknown.h"

enum { MAX_LABELS = UINT8_MAX };

static const struct {
    const char *words[3];
    Goal goal;
} GOALS[] = {
    {{"finish", "run"}, GOAL_RUN_END},
    {{"finish", "turn"}, GOAL_NEXT_TURN},
    {{"continue", "to", "approach"}, GOAL_APPROACH},
    {{"continue", "to", "encounter"}, GOAL_ENCOUNTER},
    {{"continue", "to", "movement"}, GOAL_MOVEMENT},
    {{"continue", "to", "server"}, GOAL_SERVER},
    {{"continue", "to", "access"}, GOAL_ACCESS},
    {{"continue", "to", "question"}, GOAL_QUESTION},
    {{"continue", "to", "action"}, GOAL_ACTION},
};

static void check_goal(Checker *checker, const Node *phrase, TestStep *step) {
    step->kind = STEP_CONTINUE;
    for (int i = 0; i < COUNT_OF(GOALS); i++) {
        const Node *word = phrase->list;
        int matched = 0;
        for (; matched < 3 && GOALS[i].words[matched] && is_name(word, GOALS[i].words[matched]);
             matched++)
            word = word->next;
        step->goal = GOALS[i].goal;
        if (!word && !phrase->next && (matched == 3 || !GOALS[i].words[matched]))
            return;
    }
    report(checker, phrase->span, "wrong-step",
           "a test cannot go on to that\n"
           "write `finish run`, `finish turn`, or `continue to` approach, encounter, movement, "
           "server, access, question or action");
}

static void check_chance(Checker *checker, const Node *first, const Node *more, TestStep *step) {
    step->kind = STEP_CHANCE;
    for (const Node *card = first; card; card = card == first ? more : card->next) {
        int server = is_bare_name(card) ? find_server(checker, card->text) : UNSPECIFIED;
        Move pick = server == UNSPECIFIED ? (Move){MOVE_PICK, check_card_name(checker, card)}
                                          : (Move){MOVE_SERVER, .value = server};
        ARENA_APPEND(checker->arena, step->moves, step->move_count, pick);
    }
}

static const char *advice_for_step(const Checker *checker, const Node *step) {
    while (step->kind == NODE_BINARY)
        step = step->left;
    const Node *first = step->kind == NODE_PHRASE ? step->list : step;
    const char *word = first->kind == NODE_NAME ? first->text : "";
    if (is_listed(word, "assert check should verify expects expected"))
        return "an expectation starts with `expect`";
    if (is_move(word) && is_bare_name(first->left) &&
        find_player(checker, first->left->text) != UNSPECIFIED)
        return "a step has no dot and no brackets, as in `runner play \"Title\"`";
    if (is_move(word))
        return "say who does it: start with `corp` or `runner`";
    return "start with `corp`, `runner`, `expect`, `continue to`, `finish` or `chance picks`";
}

static void check_step(Checker *checker, const Node *node, TestStep *step, StepTree *tree) {
    const Node *phrase = node->list;
    const Node *first = phrase->kind == NODE_PHRASE ? phrase->list : NULL;
    int side = is_bare_name(first) ? find_player(checker, first->text) : UNSPECIFIED;
    if (side != UNSPECIFIED) {
        step->side = (Side)side;
        check_moves(checker, phrase->span, first->next, phrase->next, step, tree);
    } else if (is_name(first, "finish") || is_name(first, "continue")) {
        check_goal(checker, phrase, step);
    } else if (is_name(first, "chance") && is_name(first->next, "picks") && first->next->next &&
               !first->next->next->next) {
        check_chance(checker, first->next->next, phrase->next, step);
    } else {
        report(checker, node->span, "wrong-step", "this is not a step of a test\n%s",
               advice_for_step(checker, phrase));
    }
}

// SIDE can MOVE, SIDE can see CARD, or SIDE can read "text"; or `cannot`.
static void check_capability(Checker *checker, const Node *node, TestStep *step, StepTree *tree) {
    const Node *first = node->right->kind == NODE_PHRASE ? node->right->list : node->right;
    const Node *object = first->next && !first->next->next ? first->next : NULL;
    step->side = check_player(checker, node->left);
    step->negated = node->symbol == SYMBOL_CANNOT;
    if (is_name(first, "see") && first->next && is_name(first->next->next, "now") &&
        !first->next->next->next) {
        step->kind = EXPECT_SEEN;
        step->now = true;
        ARENA_APPEND(checker->arena, step->moves, step->move_count,
                     (Move){.card.placed = check_placed_card(checker, first->next)});
    } else if (is_name(first, "see") && object) {
        step->kind = EXPECT_SEEN;
        ARENA_APPEND(checker->arena, step->moves, step->move_count,
                     (Move){.card = check_card_name(checker, object)});
    } else if (is_name(first, "read") && object && object->kind == NODE_STRING) {
        step->kind = EXPECT_LOGGED;
        step->text = object->text;
    } else {
        step->kind = EXPECT_LEGAL;
        check_moves(checker, node->span, first, node->next, step, tree);
    }
}

static void check_legal_card(Checker *checker, const Node *node, TestStep *step) {
    const Position *position = &checker->test->test.position;
    Move move = {.card = check_card_name(checker, node)};
    bool given = move.card.definition == UNSPECIFIED;
    for (int i = 0; i < position->card_count; i++)
        given |= position->cards[i].definition == move.card.definition;
    if (!given)
        report(checker, node->span, "which-copy",
               "the position has no copy of this card\nput the deck's cards in `rd` or `stack`");
    step->kind = EXPECT_IN_DECK;
    ARENA_APPEND(checker->arena, step->moves, step->move_count, move);
}

// SIDE is asked, DECK is shuffled or CARD is legal; or `is not`. Returns false for any other
// expectation.
static bool check_happening(Checker *checker, const Node *node, TestStep *step) {
    bool negated = node_is(node, NODE_BINARY, SYMBOL_IS_NOT);
    if (!negated && !node_is(node, NODE_BINARY, SYMBOL_IS))
        return false;
    const char *subject = is_bare_name(node->left) ? node->left->text : "";
    int player = find_player(checker, subject);
    int pile = find_zone(subject);
    if (is_name(node->right, "legal") &&
        find_declared(checker, node->span, NAME_SUBTYPE, "legal") == UNSPECIFIED) {
        check_legal_card(checker, node->left, step);
    } else if (player != UNSPECIFIED && is_name(node->right, "asked")) {
        step->kind = EXPECT_ASKED;
        step->side = (Side)player;
    } else if ((pile == ZONE_RD || pile == ZONE_STACK) && is_name(node->right, "shuffled")) {
        step->kind = EXPECT_SHUFFLED;
        step->side = pile == ZONE_RD ? CORP : RUNNER;
    } else {
        return false;
    }
    step->negated = negated;
    return true;
}

static void check_expectation(Checker *checker, const Node *node, TestStep *step, StepTree *tree) {
    if (node_is(node, NODE_BINARY, SYMBOL_CAN) || node_is(node, NODE_BINARY, SYMBOL_CANNOT)) {
        check_capability(checker, node, step, tree);
    } else if (!check_happening(checker, node, step)) {
        step->kind = EXPECT_TRUE;
        tree->probe = check_value(checker, node, TYPE_CONDITION);
    }
    if (node->next && step->kind != EXPECT_LEGAL)
        report(checker, node->next->span, "wrong-step",
               "the step should end before this\nwrite one expectation to a line");
}

static void check_line(Checker *checker, const Node *node) {
    TestTree *test = checker->test;
    const char *source = arena_string(checker->arena, node->span.source->text + node->span.start,
                                      node->span.end - node->span.start);
    TestStep step = {.line = node->span.line, .source = source};
    StepTree tree = {0};
    if (node->kind == NODE_EXPECT)
        check_expectation(checker, node->right, &step, &tree);
    else if (node->kind == NODE_STEP)
        check_step(checker, node, &step, &tree);
    else if (node->kind == NODE_GIVEN)
        report(checker, node->span, "misplaced",
               "`given` must come first, and only once\nmove it to the top of the test");
    test->steps[test->test.step_count] = tree;
    test->test.steps[test->test.step_count++] = step;
}

static void make_room_for_steps(Checker *checker, const Node *lines) {
    size_t count = 0;
    FOR_EACH (line, lines)
        count++;
    checker->test->steps = arena_reserve(checker->arena, count * sizeof(StepTree));
    checker->test->test.steps = arena_reserve(checker->arena, count * sizeof(TestStep));
}

TestTree *check_test(Checker *checker, const Node *node) {
    const char *labels[MAX_LABELS];
    TestTree *test = ARENA_NEW(checker->arena, TestTree);
    test->test =
        (TestCase){.name = node->text, .file = node->span.source->name, .line = node->span.line};
    checker->test = test;
    checker->labels = labels;
    checker->place = (Place){.you = RUNNER, .situation = ~0U};
    checker->work = checker->let_count = 0;

    int blame = checker->blame;
    const Node *given = node->list && node->list->kind == NODE_GIVEN ? node->list : NULL;
    check_given(checker, node->span, given ? given->body : NULL);
    bool placed = checker->blame == blame && !(node->list && node->list->kind == NODE_ERROR);
    bool expects = false;
    const Node *lines = given ? given->next : node->list;
    make_room_for_steps(checker, lines);
    FOR_EACH (line, lines) {
        expects |= line->kind == NODE_EXPECT || line->kind == NODE_ERROR;
        if (placed)
            check_line(checker, line);
    }
    if (!expects && checker->blame == blame)
        report(checker, node->span, "no-expectation",
               "this test expects nothing\nadd a line such as `expect runner.credits == 9`");
    checker->test = NULL;
    checker->labels = NULL;
    return test;
}
