// Statements that leave something to a player: options, nested costs and modes (9.11.4, 9.12.6).
#include "grammar/check/checker.h"

enum { MAX_OPTIONS = 8 }; // Each may need a local of its own.

Term *check_pay(Checker *checker, const Node *node, const Node *if_paid, const Node *if_not) {
    Side payer = check_player(checker, node->left);
    Term *pay = TERM(checker, node->span, TERM_PAY, .actor = payer,
                     .right = check_costs(checker, node->right, payer));
    pay->body = check_scoped(checker, if_paid, 0);
    pay->otherwise = check_scoped(checker, if_not, 0);
    return pay;
}

const Node *as_declinable_replacement(Checker *checker, const Node *may) {
    if (!node_is(may->right, NODE_TRIGGER, SYMBOL_INSTEAD) || may->body || may->otherwise)
        return NULL;
    Node *nodes = arena_reserve(checker->arena, 3 * sizeof *nodes);
    nodes[0] = *may->right;
    nodes[0].body = &nodes[1];
    nodes[1] =
        (Node){NODE_BLOCK, SYMBOL_IMPLIED, .span = may->right->body->span, .list = &nodes[2]};
    nodes[2] = *may;
    nodes[2].right = may->right->body;
    nodes[2].next = NULL;
    return nodes;
}

// In `runner may draw(1 card)`, it is the Runner who draws.
Term *check_may(Checker *checker, const Node *node) {
    const Node *replacement = as_declinable_replacement(checker, node);
    if (replacement)
        return check_delayed(checker, replacement);
    Place outer = checker->place;
    Term *may = TERM(checker, node->span, TERM_MAY, .actor = check_player(checker, node->left));
    if (node->condition) {
        may->condition = check_value(checker, node->condition, TYPE_CONDITION);
        checker->place.situation |= situation_implied(may->condition);
    }
    checker->place.you = may->actor;
    checker->place.you_is_unclear &= !node->left;
    may->right = check_statement(checker, node->right);
    checker->place.you = outer.you;
    checker->place.you_is_unclear = outer.you_is_unclear;
    if (node->otherwise && !node->body && may->right->kind == TERM_DONE &&
        term_is_word(may->right->right, EFFECTS, EFFECT_TRACE))
        report(
            checker, node->span, "wrong-block",
            "this `else` could be for declining, or for a trace that fails\nwrite `may { trace(3) "
            "{ ... } else { ... } }`, or end the brace before `else`");
    may->body = check_scoped(checker, node->body, 0);
    checker->place = outer;
    may->otherwise = check_scoped(checker, node->otherwise, 0);
    return may;
}

Term *check_either(Checker *checker, const Node *node) {
    Place outer = checker->place;
    checker->place.you = check_player(checker, node->left);
    checker->place.you_is_unclear &= !node->left;
    checker->place.in_option = true;
    Term *either = check_list(checker, node, TERM_ONE_OF, true);
    either->actor = checker->place.you;
    checker->place = outer;
    return either;
}

// ---- Modes

static int count_of(const Term *list) {
    int count = 0;
    FOR_EACH (item, list)
        count++;
    return count;
}

// `2`, `1 or 2`, `up to 2`, `1 or more`, `any number of`, or a number that is worked out.
static void read_mode_count(Checker *checker, const Node *count, Term *choose, int options) {
    bool open = node_is(count, NODE_PREFIX, SYMBOL_ONE_OR_MORE) ||
                node_is(count, NODE_PREFIX, SYMBOL_ANY_NUMBER);
    if (open || node_is(count, NODE_PREFIX, SYMBOL_UP_TO)) {
        choose->left =
            constant(checker, count->span, TYPE_NUMBER, count->symbol == SYMBOL_ONE_OR_MORE);
        choose->right = open ? constant(checker, count->span, TYPE_NUMBER, options)
                             : check_value(checker, count->right, TYPE_NUMBER);
    } else if (node_is(count, NODE_BINARY, SYMBOL_OR)) {
        choose->left = check_value(checker, count->left, TYPE_NUMBER);
        choose->right = check_value(checker, count->right, TYPE_NUMBER);
    } else {
        choose->left = check_value(checker, count, TYPE_NUMBER);
    }
}

// Only a range can have a condition.
static bool is_number_of_modes(const Term *choose, int options, bool has_condition) {
    const Term *most = choose->right ? choose->right : choose->left;
    if (most->kind == TERM_CONSTANT && (most->value < 1 || most->value > options))
        return false;
    if (!choose->right)
        return !has_condition;
    return choose->left->kind == TERM_CONSTANT && choose->left->value >= 0 &&
           (most->kind != TERM_CONSTANT || most->value > choose->left->value);
}

Term *check_choose(Checker *checker, const Node *node) {
    Term *choose = check_list(checker, node->body, TERM_CHOOSE, true);
    int options = count_of(choose->list);
    choose->actor = check_player(checker, node->left);
    choose->left = constant(checker, node->span, TYPE_NUMBER, 1);
    FOR_EACH (option, node->body->list)
        if (option->kind == NODE_ERROR) // It may have been meant as several.
            return already_reported(checker, node->span);
    if (options < 2 || options > MAX_OPTIONS)
        return report(checker, node->span, "out-of-range",
                      "a choice needs from 2 to %d options\nwrite one to a line, with braces "
                      "around any that has several steps",
                      MAX_OPTIONS);
    if (node->right)
        read_mode_count(checker, node->right, choose, options);
    if (failed(choose->left) || failed(choose->right))
        return TERM(checker, node->span, TERM_ERROR);
    if (node->right && !is_number_of_modes(choose, options, node->condition))
        return report(checker, node->right->span, "out-of-range",
                      "this is not a number of these options\nwrite `choose`, `choose 2`, or "
                      "`choose 1 or 2 if ...`");
    if (node->condition)
        choose->condition = check_value(checker, node->condition, TYPE_CONDITION);
    return choose;
}
