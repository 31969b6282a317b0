// Costs: of paid abilities, and nested in effects (1.16).
#include "grammar/check/checker.h"

static Term *check_cost(Checker *checker, const Node *node) {

    Node argument = *node;
    argument.next = NULL;
    Node spend = {NODE_NAME, SYMBOL_IMPLIED, .span = node->span, .text = "spend",
                  .list = &argument};
    bool is_amount = node->kind != NODE_NAME || find_binding(checker, node) ||
                     (is_bare_name(node) && plain_unit(node->text));
    if (node_is(node, NODE_BINARY, SYMBOL_AND))
        return report(
            checker, node->span, "wrong-cost",
            "the parts of a cost have commas between them\nfor example, `1 click, 2 credits`");
    if (node_is(node, NODE_BINARY, SYMBOL_OR))
        return report(
            checker, node->span, "wrong-cost",
            "a choice of costs starts with `either`\nwrite `either 2 clicks or 5 credits`");
    Term *cost = check_effect(checker, is_amount ? &spend : node);
    if (failed(cost))
        return cost;
    if (cost->word->flags & NEVER_A_COST)
        return report(checker, node->span, "wrong-cost",
                      "this cannot be paid as a cost\nmove it into the block that follows");
    if (cost->actor != checker->place.you)
        return report(checker, node->span, "which-player",
                      "%s cannot pay this cost\nit is something that %s does",
                      SIDE_NAMES[checker->place.you], SIDE_NAMES[cost->actor]);
    return cost;
}

static Term **add_alternative_costs(Checker *checker, const Node *node, Term **end) {
    if (!node_is(node, NODE_BINARY, SYMBOL_OR) || !descend(checker, node->span))
        return append(end, check_cost(checker, node));
    Term **after =
        append(add_alternative_costs(checker, node->left, end), check_cost(checker, node->right));
    ascend(checker, NULL);
    return after;
}

// A bit for each zone that the cost picks from, or one beyond those for its kind of amount.
static uint64_t supply_of(const Term *cost) {
    const Term *what = failed(cost) ? NULL : cost->arguments[0];
    if (what && what->kind == TERM_SELECTION)
        return what->zones;
    return what && what->kind == TERM_AMOUNT ? BIT(ZONE_COUNT + what->type - TYPE_CREDITS) : 0;
}

// Each part of a cost is found payable on its own, so two must not draw on one supply.
static void check_distinct(Checker *checker, const Term *costs) {
    uint64_t seen = 0;
    FOR_EACH (cost, costs->list) {
        if (seen & supply_of(cost)) {
            report(checker, cost->span, "wrong-cost",
                   "two parts of this cost draw on the same supply\nmake them one part, as in `2 "
                   "clicks`, or move one into the block");
            return;
        }
        seen |= supply_of(cost);
    }
}

Term *check_costs(Checker *checker, const Node *node, Side payer) {
    Place outer = checker->place;
    checker->place.you = payer;
    checker->place.you_is_unclear = false;
    Term *costs = TERM(checker, node->span, node->symbol == SYMBOL_OR ? TERM_ONE_OF : TERM_JOINED,
                       .actor = payer);
    Term **end = &costs->list;
    if (costs->kind == TERM_ONE_OF) {
        add_alternative_costs(checker, node->list, end);
    } else {
        FOR_EACH (cost, node->list)
            end = append(end, check_cost(checker, cost));
        check_distinct(checker, costs);
    }
    checker->place = outer;
    return costs;
}
