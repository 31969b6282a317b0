// Amounts: a number and its unit, as in `3 credits`, `2 net` or `1 virus counter`.
#include "grammar/check/checker.h"

// The words that take these already say what they change.
static bool unit_is_optional(Type type) {
    return type >= TYPE_STRENGTH;
}

static bool ends_with(Checker *checker, const Node *last, const char *one, const char *many) {
    return last && !last->next &&
           (same_text(word_of(checker, last), one) || same_text(word_of(checker, last), many));
}

// Gives the kind of damage or counter, as a constant.
static Term *check_unit(Checker *checker, const Node *phrase, const Node *unit, Type type) {
    Type plain = unit->next ? TYPE_NOTHING : plain_unit(word_of(checker, unit));
    if (plain == type || (plain == TYPE_CREDITS && type == TYPE_COUNTERS))
        return constant(checker, unit->span, TYPE_COUNTER_KIND, COUNTER_CREDIT);
    if (type == TYPE_COUNTERS && ends_with(checker, unit->next, "counter", "counters"))
        return check_value(checker, unit, TYPE_COUNTER_KIND);
    if (type == TYPE_DAMAGE && plain == TYPE_NOTHING && !is_name(unit, "damage") &&
        (!unit->next || ends_with(checker, unit->next, "damage", "damage")))
        return check_value(checker, unit, TYPE_DAMAGE_KIND);
    return report_amount(checker, phrase, type);
}

static Term *amount(Checker *checker, Span span, Type type, int kind, Term *number) {
    return failed(number) ? number
                          : TERM(checker, span, TERM_AMOUNT, type, .value = kind, .left = number);
}

static Term *check_phrase(Checker *checker, const Node *node, Type type) {
    Term *kind = check_unit(checker, node, node->list->next, type);
    if (failed(kind))
        return kind;
    const Node *number = node->list;
    bool chosen = node_is(number, NODE_PREFIX, SYMBOL_UP_TO) ||
                  node_is(number, NODE_PREFIX, SYMBOL_ANY_NUMBER);
    if (chosen)
        number = number->right;
    Term *term = amount(
        checker, node->span, type, kind->value,
        !number || is_name(number, "all") ? NULL : check_value(checker, number, TYPE_NUMBER));
    term->chosen = chosen;
    return term;
}

// An amount that arithmetic can be done on.
static Term *check_operand(Checker *checker, const Node *node, Type type) {
    Term *operand = check_value(checker, node, type);
    if (failed(operand) || (operand->left && !operand->chosen && !operand->operation))
        return operand;
    return report(checker, node->span, "wrong-quantity",
                  "%s cannot be part of a calculation\ngive a number instead",
                  operand->chosen ? "a choice"
                  : operand->left ? "a setting"
                                  : "`all`");
}

static Term *check_calculation(Checker *checker, const Node *node, Type type) {
    bool scaled = node->symbol >= SYMBOL_MULTIPLY;
    if (node->symbol == SYMBOL_MULTIPLY && node->right->kind == NODE_PHRASE &&
        node->left->kind != NODE_PHRASE && would_pass(checker, node->left, TYPE_NUMBER))
        return report(checker, node->span, "wrong-unit",
                      "the amount goes before what it is multiplied by\nfor example, `2 credits * "
                      "count(installed program)`");
    Term *left = check_operand(checker, node->left, type);
    Term *right = scaled ? check_value(checker, node->right, TYPE_NUMBER)
                         : check_operand(checker, node->right, type);
    if (failed(left) || failed(right))
        return failed(left) ? left : right;
    if (!scaled && left->value != right->value)
        return report(
            checker, node->span, "wrong-unit",
            "these are amounts of different things\nuse one effect for each, joined by `and`");
    Term *number = TERM(checker, node->span, TERM_BINARY, TYPE_NUMBER, .symbol = node->symbol,
                        .left = left->left, .right = scaled ? right : right->left);
    return amount(checker, node->span, type, left->value, number);
}

// `exactly 0`, `at_most 2 strength` or `never_lowered`; or NULL if it is none of them.
static Term *check_setting(Checker *checker, const Node *node, Type type) {
    const Node *head = node->kind == NODE_PHRASE ? node->list : NULL;
    Term *setting = NULL;
    if (is_name(node, "never_lowered")) {
        setting =
            amount(checker, node->span, type, 0, constant(checker, node->span, TYPE_NUMBER, 0));
    } else if (is_name(head, "exactly") || is_name(head, "at_most")) {
        Node rest = {NODE_PHRASE, .span = node->span, .list = head->next};
        setting = check_operand(checker, head->next->next ? &rest : head->next, type);
    }
    if (setting)
        setting->operation = !head ? NEVER_LOWERS : is_name(head, "exactly") ? SETS_TO : CAPS_AT;
    return setting;
}

Term *check_amount(Checker *checker, const Node *node, Type type) {
    if (type == TYPE_PRICE)
        return check_amount(checker, node,
                            would_pass(checker, node, TYPE_CLICKS) ? TYPE_CLICKS : TYPE_CREDITS);
    Term *setting = unit_is_optional(type) ? check_setting(checker, node, type) : NULL;
    if (setting)
        return setting;
    if (node->kind == NODE_PHRASE)
        return check_phrase(checker, node, type);
    if (node_is(node, NODE_PREFIX, SYMBOL_ADD) || node_is(node, NODE_PREFIX, SYMBOL_SUBTRACT)) {
        Term *operand = check_operand(checker, node->right, type);
        if (!failed(operand) && node->symbol == SYMBOL_SUBTRACT)
            operand->left = negative(checker, operand->left);
        return operand;
    }
    if (node->kind == NODE_BINARY && node->symbol <= SYMBOL_DIVIDE) {
        if (!unit_is_optional(type) || !would_pass(checker, node, TYPE_NUMBER))
            return check_calculation(checker, node, type);
    }
    if (unit_is_optional(type))
        return amount(checker, node->span, type, 0, check_value(checker, node, TYPE_NUMBER));
    return report_amount(checker, node, type);
}
