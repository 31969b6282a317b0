// Conditions, numbers, and the values that are named by a word.
#include "grammar/check/unknown.h"

Term *try_value(Checker *checker, const Node *node, Type type, bool *passes) {
    int blame = checker->blame;
    checker->trying++;
    Term *term = check_value(checker, node, type);
    checker->trying--;
    *passes = !failed(term);
    bool flawless = *passes && checker->blame == blame;
    checker->blame = blame;
    return flawless ? term : NULL;
}

bool would_pass(Checker *checker, const Node *node, Type type) {
    bool passes;
    try_value(checker, node, type, &passes);
    return passes;
}

unsigned situation_implied(const Term *condition) {
    const Term *term = term_expanded(condition);
    if (term_is_word(term, QUERIES, QUERY_RUNNING))
        return RUNNING;
    if (term->kind == TERM_BINARY && term->symbol == SYMBOL_AND)
        return situation_implied(term->left) | situation_implied(term->right);
    if (term->kind != TERM_IS)
        return 0;
    FOR_EACH (trait, term->right->list)
        if (term_is_word(trait, QUERIES, QUERY_IS_ACCESSED))
            return IN_ACCESS;
    return 0;
}

// `left` is the first operand if that has been checked already, or else NULL.
static Term *check_binary(Checker *checker, const Node *node, Term *left, Type operands,
                          Type result) {
    unsigned situation = checker->place.situation;
    if (!left)
        left = check_value(checker, node->left, operands);
    if (node->symbol == SYMBOL_AND)
        checker->place.situation |= situation_implied(left);
    Term *right = check_value(checker, node->right, operands);
    checker->place.situation = situation;
    if (failed(left) || failed(right))
        return failed(left) ? left : right;
    return TERM(checker, node->span, TERM_BINARY, result, .symbol = node->symbol, .left = left,
                .right = right);
}

static Term *negation(Checker *checker, Span span, Term *condition) {
    return failed(condition) ? condition
                             : TERM(checker, span, TERM_NOT, TYPE_CONDITION, .left = condition);
}

// ---- Names

// One that can happen to a card.
static int find_own_event(const Checker *checker, const Node *node) {
    FOR_EACH_ROW (row, checker, EVENTS, node)
        if (word_at(EVENTS, row)->parameters[0].type == TYPE_CARD_FILTER)
            return row;
    return UNSPECIFIED;
}

static int find_constant(const Checker *checker, const Node *node, Type type) {
    const char *word = node->text;
    switch (type) {
    case TYPE_PLAYER: return find_player(checker, word);
    case TYPE_SERVER: return find_server(checker, word);
    case TYPE_PILE: return find_zone(word);
    case TYPE_COUNTER_KIND: return find_declared(checker, node->span, NAME_COUNTER, word);
    case TYPE_SUBTYPE: return find_declared(checker, node->span, NAME_SUBTYPE, word);
    case TYPE_DAMAGE_KIND: return find_word(word, DAMAGE_WORDS, DAMAGE_KIND_COUNT);
    case TYPE_KIND: return find_kind(checker, node);
    case TYPE_PART: return find_word(word, PART_WORDS, PART_COUNT);
    case TYPE_EVENT: return find_own_event(checker, node);
    default: return UNSPECIFIED;
    }
}

static Term *check_variable(Checker *checker, const Node *node, Variable *variable, Type type) {
    variable->used = true;
    if (variable->type == TYPE_NOTHING)
        return already_reported(checker, node->span);
    if (variable->grants != checker->place.grants)
        return report(checker, node->span, "no-context",
                      "an ability that a card gains cannot use `%s`\nit is that card's own, and "
                      "knows nothing of the one that gave it",
                      node->text);
    if (variable->type != type && !(variable->type == TYPE_CARD && type == TYPE_CARDS))
        return report(checker, node->span, "wrong-type",
                      "`%s` is %s, not %s\nexpected something like `%s`", node->text,
                      TYPES[variable->type].english, TYPES[type].english, TYPES[type].example);
    return TERM(checker, node->span, TERM_VARIABLE, variable->type, .variable = variable,
                .zones = ZONES_ALL, .remainder = variable->picked_from);
}

static Term *placed_card(Checker *checker, const Node *node) {
    int placed = check_placed_card(checker, node);
    if (!placed)
        return TERM(checker, node->span, TERM_ERROR);
    return own_word(checker, node->span, QUERY_PLACED_CARD, TYPE_CARD,
                    constant(checker, node->span, TYPE_NUMBER, placed));
}

static Term *check_creation(Checker *checker, const Node *node) {
    const CardTree *card = node->kind == NODE_STRING ? check_title(checker, node) : NULL;
    if (node->kind != NODE_STRING)
        return report_mismatch(checker, node, TYPE_TITLE);
    if (card && card->printed.type == IDENTITY)
        return report(checker, node->span, "never-applies",
                      "an identity cannot be created\nname a card of another type");
    if (card)
        ARENA_APPEND(checker->lasting, checker->card->creations, checker->card->creation_count,
                     card);
    return TERM(checker, node->span, card ? TERM_TITLE : TERM_ERROR, TYPE_TITLE, .card = card);
}

// `hq or rd`, or `non hq`.
static Term *check_some_zones(Checker *checker, const Node *node) {
    bool except = node_is(node, NODE_PREFIX, SYMBOL_NON);
    ZoneSet named = check_zones(checker, except ? node->right : node);
    ZoneSet zones = except ? ZONES_ALL & ~named : named;
    return TERM(checker, node->span, named ? TERM_CONSTANT : TERM_ERROR, TYPE_ZONES,
                .value = (int)zones, .zones = zones);
}

// `net`, or `net or meat`: a bit for each.
static Term *check_damage_kinds(Checker *checker, const Node *node) {
    bool several = node_is(node, NODE_BINARY, SYMBOL_OR);
    Term *first = check_value(checker, several ? node->left : node,
                              several ? TYPE_DAMAGE_KINDS : TYPE_DAMAGE_KIND);
    Term *rest = several ? check_value(checker, node->right, TYPE_DAMAGE_KINDS) : first;
    if (failed(first) || failed(rest))
        return failed(first) ? first : rest;
    return constant(checker, node->span, TYPE_DAMAGE_KINDS,
                    several ? first->value | rest->value : 1 << term_expanded(first)->value);
}

static Term *check_name(Checker *checker, const Node *node, Type wanted) {
    const Binding *binding = find_binding(checker, node);
    if (binding)
        return check_variable(checker, node, binding->variable, wanted);
    Type type = wanted == TYPE_CARDS ? TYPE_CARD : wanted;
    if (is_bare_name(node)) {
        int value = find_constant(checker, node, type);
        if (value != UNSPECIFIED)
            return TERM(checker, node->span, TERM_CONSTANT, type, .value = value,
                        .zones = (ZoneSet)(type == TYPE_PILE ? BIT(value) : 0));
        if (type == TYPE_CARD && find_label(checker, node->text))
            return placed_card(checker, node);
        if (type == TYPE_CARD && same_text(node->text, "this"))
            return this_card(checker, node->span);
    }
    if (is_fold(checker, node, type))
        return check_fold(checker, node, type);
    const KeywordTree *keyword = find_keyword(checker, node);
    if (keyword && keyword->body->kind != NODE_BLOCK)
        return check_keyword(checker, node, NULL, check_value, type);
    Term *query = check_word(checker, node, QUERIES, wanted);
    if (query)
        return query;
    if (is_name(node, "those"))
        return report(checker, node->span, "no-context",
                      "there is no `those` here\nit is the cards of a trigger such as `on "
                      "anyone.trash(1 or more cards)`");
    if (is_name(node, "it"))
        return report(checker, node->span, "no-context",
                      "there is no `it` here\n`it` is the card or server that a trigger, a `where` "
                      "or a `sum` is about");
    if (type == TYPE_CONDITION && is_vocabulary(checker, EVENTS, node))
        return report(checker, node->span, "missing-period",
                      "say when it must have happened\nadd `this run`, `this turn` or `last turn`");
    return report_unknown_value(checker, node, type);
}

// ---- Conditions and numbers

// A slower look at a mistake, which is not worth taking while alternatives are only being weighed.
static bool is_instead(Checker *checker, const Node *node, Type actual) {
    return !checker->trying && would_pass(checker, node, actual);
}

static Term *check_comparison(Checker *checker, const Node *node) {
    bool is_number;
    Term *left = try_value(checker, node->left, TYPE_NUMBER, &is_number);
    if (is_number)
        return check_binary(checker, node, left, TYPE_NUMBER, TYPE_CONDITION);
    if ((node->symbol == SYMBOL_EQUAL || node->symbol == SYMBOL_NOT_EQUAL) &&
        would_pass(checker, node->left, TYPE_KIND))
        return check_binary(checker, node, NULL, TYPE_KIND, TYPE_CONDITION);
    if (is_instead(checker, node->left, TYPE_CONDITION))
        return report(checker, node->span, "wrong-type",
                      "only numbers can be compared, and this is already a condition\nwrite it by "
                      "itself, or with `not` before it");
    if (is_instead(checker, node->left, TYPE_CARD) || is_instead(checker, node->left, TYPE_SERVER))
        return report(
            checker, node->span, "wrong-type",
            "only numbers can be compared\nfor a card or a server, write `is` or `is not`");
    return check_binary(checker, node, NULL, TYPE_NUMBER, TYPE_CONDITION);
}

static Term *check_is(Checker *checker, const Node *node) {
    if (find_player(checker, word_of(checker, node->left)) != UNSPECIFIED &&
        !find_binding(checker, node->left))
        return report(checker, node->span, "wrong-type",
                      "`is` describes a card or a server, not a player\nwrite just `tagged`, or "
                      "compare a number, as in `runner.credits >= 3`");
    if (node->right->kind == NODE_NUMBER)
        return report(
            checker, node->span, "wrong-type",
            "`is` describes a card or a server, not a number\ncompare numbers with `==` or `!=`");
    bool is_card;
    Term *subject = try_value(checker, node->left, TYPE_CARD, &is_card);
    bool server = !is_card && (would_pass(checker, node->left, TYPE_SERVER) ||
                               would_pass(checker, node->right, TYPE_SERVER));
    if (!subject)
        subject = check_value(checker, node->left, server ? TYPE_SERVER : TYPE_CARD);
    if (failed(subject))
        return subject;
    Term *description =
        check_value(checker, node->right, server ? TYPE_SERVER_FILTER : TYPE_CARD_FILTER);
    if (failed(description))
        return description;
    Term *is =
        TERM(checker, node->span, TERM_IS, TYPE_CONDITION, .left = subject, .right = description);
    return node->symbol == SYMBOL_IS_NOT ? negation(checker, node->span, is) : is;
}

static Term *report_not_condition(Checker *checker, const Node *node) {
    const Node *second = node->kind == NODE_PHRASE ? node->list->next : NULL;
    if (is_name(second, "do") || is_name(second, "does"))
        return report(checker, node->span, "wrong-type",
                      "expected a condition\n\"if you do\" is written `then { ... }`, straight "
                      "after the effect");
    if (second &&
        (node_is(second, NODE_PREFIX, SYMBOL_IN) || node_is(second, NODE_PREFIX, SYMBOL_ON)))
        return report(
            checker, node->span, "wrong-type",
            "this describes cards, and asks nothing\nwrite `CARD is in hq`, or `any(card in hq)`");
    return report_mismatch(checker, node, TYPE_CONDITION);
}

static Term *check_condition(Checker *checker, const Node *node) {
    if (node_is(node, NODE_PREFIX, SYMBOL_NOT))
        return negation(checker, node->span, check_value(checker, node->right, TYPE_CONDITION));
    if (is_history(node)) {
        Term *history = check_history(checker, node);
        return failed(history)
                   ? history
                   : TERM(checker, node->span, TERM_ANY, TYPE_CONDITION, .left = history);
    }
    Symbol symbol = node->kind == NODE_BINARY ? node->symbol : SYMBOL_NONE;
    if (symbol == SYMBOL_AND || symbol == SYMBOL_OR)
        return check_binary(checker, node, NULL, TYPE_CONDITION, TYPE_CONDITION);
    if (symbol == SYMBOL_IS || symbol == SYMBOL_IS_NOT)
        return check_is(checker, node);
    if (symbol >= SYMBOL_EQUAL && symbol <= SYMBOL_AT_LEAST)
        return check_comparison(checker, node);
    return report_not_condition(checker, node);
}

static Term *check_signed(Checker *checker, const Node *node) {
    Term *number = check_value(checker, node->right, TYPE_NUMBER);
    return node->symbol == SYMBOL_SUBTRACT ? negative(checker, number) : number;
}

Term *negative(Checker *checker, Term *number) {
    if (failed(number))
        return number;
    if (number->kind == TERM_CONSTANT)
        return constant(checker, number->span, TYPE_NUMBER, -number->value);
    return TERM(checker, number->span, TERM_BINARY, TYPE_NUMBER, .symbol = SYMBOL_MULTIPLY,
                .left = constant(checker, number->span, TYPE_NUMBER, -1), .right = number);
}

static Term *check_number(Checker *checker, const Node *node) {
    if (node->kind == NODE_NUMBER && node->number > MAX_AMOUNT)
        return report(checker, node->span, "out-of-range",
                      "this number is too large\nnumbers go up to %d", MAX_AMOUNT);
    if (node->kind == NODE_NUMBER)
        return constant(checker, node->span, TYPE_NUMBER, node->number);
    if (node_is(node, NODE_PREFIX, SYMBOL_ADD) || node_is(node, NODE_PREFIX, SYMBOL_SUBTRACT))
        return check_signed(checker, node);
    if (node->kind == NODE_BINARY && node->symbol <= SYMBOL_REMAINDER)
        return check_binary(checker, node, NULL, TYPE_NUMBER, TYPE_NUMBER);
    if (node->kind == NODE_PHRASE && node->list->kind == NODE_NUMBER)
        return report(checker, node->span, "wrong-unit",
                      "this is a plain number, with no unit\nwrite just `%d`", node->list->number);
    return report_mismatch(checker, node, TYPE_NUMBER);
}

Term *check_simple_value(Checker *checker, const Node *node, Type type) {
    if (node->kind == NODE_NAME)
        return check_name(checker, node, type);
    if (node->kind == NODE_STRING && type == TYPE_CARD && checker->test)
        return placed_card(checker, node);
    if (type == TYPE_CONDITION)
        return check_condition(checker, node);
    return type == TYPE_NUMBER ? check_number(checker, node) : report_mismatch(checker, node, type);
}

static Term *check_typed(Checker *checker, const Node *node, Type type) {
    switch (type) {
    case TYPE_CARD_FILTER:
    case TYPE_SERVER_FILTER: return check_description(checker, node, type);
    case TYPE_SERVERS:
    case TYPE_SERVER_SET: return check_description(checker, node, TYPE_SERVER_FILTER);
    case TYPE_GROUP: return check_description(checker, node, TYPE_CARD_FILTER);
    case TYPE_EVENTS: return check_event_argument(checker, node);
    case TYPE_KINDS: return check_kinds(checker, node);
    case TYPE_TITLE: return check_creation(checker, node);
    case TYPE_ZONES: return check_some_zones(checker, node);
    case TYPE_DAMAGE_KINDS: return check_damage_kinds(checker, node);
    case TYPE_CARDS:
    case TYPE_SEARCH:
    case TYPE_SUBROUTINES: return check_selection(checker, node, type);
    default:
        return type >= TYPE_CREDITS ? check_amount(checker, node, type)
                                    : check_simple_value(checker, node, type);
    }
}

Term *check_followed(Checker *checker, const Node *node, Type type, NodeCheck *check) {
    if (!descend(checker, node->span))
        return TERM(checker, node->span, TERM_ERROR);
    Names names = checker->place.names;
    Term *term = check(checker, follow_parameters(checker, node), type);
    checker->place.names = names;
    return ascend(checker, term);
}

Term *check_value(Checker *checker, const Node *node, Type type) {
    return check_followed(checker, node, type, check_typed);
}
