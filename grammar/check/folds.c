// any(), count(), sum() and the other words that go through cards, servers or history.
#include "grammar/check/checker.h"

static int find_fold(const Node *node) {
    return find_word(node->text, FOLD_WORDS, FOLD_COUNT);
}

// A set's own definition comes before any but the three that it never could.
bool is_fold(const Checker *checker, const Node *node, Type type) {
    int fold = find_fold(node);
    if (type == TYPE_CONDITION)
        return same_text(node->text, "any");
    if (fold > FOLD_SUM && (!node->list || find_keyword(checker, node)))
        return false;
    return fold == FOLD_LATEST ||
           (type == TYPE_NUMBER && (fold != UNSPECIFIED || same_text(node->text, "count")));
}

Term *check_range(Checker *checker, const Node *node) {
    if (is_history(node))
        return check_history(checker, node);
    bool of_cards;
    Term *cards = try_value(checker, node, TYPE_CARD_FILTER, &of_cards);
    // `remote` is a subtype too.
    if (!(of_cards && (!cards || cards->located)) && would_pass(checker, node, TYPE_SERVER_FILTER))
        return check_value(checker, node, TYPE_SERVER_FILTER);
    if (!cards)
        cards = check_value(checker, node, TYPE_CARD_FILTER);
    return failed(cards) || (require_located(checker, cards) &&
                             require_visible(checker, cards, checker->place.you))
               ? cards
               : TERM(checker, node->span, TERM_ERROR);
}

static void bind_past_amount(Checker *checker, Term *history) {
    FOR_EACH (event, history->list)
        if (!(event->word->provides & HAS_AMOUNT))
            return;
    history->variable = ARENA_NEW(checker->arena, Variable);
    *history->variable = (Variable){TYPE_NUMBER, .slot = NO_SLOT};
    Term *place =
        TERM(checker, history->span, TERM_VARIABLE, TYPE_NUMBER, .variable = history->variable);
    bind_variable(
        checker, "amount",
        (Variable){TYPE_NUMBER, .value = own_word(checker, history->span, QUERY_EVENT_AMOUNT,
                                                  TYPE_NUMBER, place)});
}

static Term *check_addend(Checker *checker, Term *fold, const Node *addend) {
    Names names = checker->place.names;
    if (fold->left->kind == TERM_HISTORY) {
        fold->variable = bind_subject(checker, fold->left->list);
        bind_past_amount(checker, fold->left);
    } else {
        fold->variable = bind_variable(
            checker, "it",
            (Variable){fold->left->type == TYPE_CARD_FILTER ? TYPE_CARD : TYPE_SERVER});
    }
    bool compares = fold->value == FOLD_DIFFERENT || fold->value == FOLD_MOST_ALIKE;
    Type type = !compares                                 ? fold->type
                : would_pass(checker, addend, TYPE_KIND)  ? TYPE_KIND
                : is_name(addend, "it") && fold->variable ? fold->variable->type
                                                          : fold->type;
    fold->right = check_value(checker, addend, type);
    checker->place.names = names;
    return failed(fold->right) ? fold->right : fold;
}

Term *check_fold(Checker *checker, const Node *node, Type type) {
    const Node *over = node->left ? node->left : node->list;
    const Node *addend = node->left ? node->list : over ? over->next : NULL;
    int kind = find_fold(node);
    if (!over || (kind != UNSPECIFIED) != (addend != NULL) || (addend && addend->next))
        return report(checker, node->span, "wrong-arguments",
                      "`%s` has the wrong number of arguments\n"
                      "write `any(card in hq)`, `count(installed program)` or `%s(card in scored, "
                      "it.points)`",
                      node->text, kind == UNSPECIFIED ? "sum" : node->text);
    Term *fold = TERM(checker, node->span, type == TYPE_CONDITION ? TERM_ANY : TERM_SUM, type,
                      .value = addend ? kind : FOLD_SUM, .left = check_range(checker, over),
                      .zones = ZONES_ALL);
    if (failed(fold->left) || !addend)
        return failed(fold->left) ? fold->left : fold;
    if (kind == FOLD_LATEST && fold->left->kind != TERM_HISTORY)
        return report(
            checker, over->span, "wrong-type",
            "`latest` looks back at events\nfor example, `latest(encounter this run, it)`");
    return check_addend(checker, fold, addend);
}
