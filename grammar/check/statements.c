// What an ability does: effects, choices and conditions.
#include "grammar/check/unknown.h"

Side check_player(Checker *checker, const Node *node) {
    Term *player = node ? check_value(checker, node, TYPE_PLAYER) : NULL;
    return player && player->kind == TERM_CONSTANT ? (Side)player->value : checker->place.you;
}

Term *check_scoped(Checker *checker, const Node *node, unsigned situation) {
    if (!node)
        return NULL;
    Place outer = checker->place;
    checker->place.situation |= situation;
    Term *term = check_statement(checker, node);
    checker->place = outer;
    return term;
}

Term *check_list(Checker *checker, const Node *node, TermKind kind, bool scoped) {
    Term *term = TERM(checker, node->span, kind);
    Term **end = &term->list;
    int trying = checker->trying;
    FOR_EACH (item, node->list) {
        end = append(end, scoped ? check_scoped(checker, item, 0) : check_statement(checker, item));
        checker->trying += item->kind == NODE_ERROR; // The rest may rely on what it was to name.
    }
    checker->trying = trying;
    return term;
}

static bool puts_to_use(const Term *statement, const Variable *found) {
    const Term *term = statement->kind == TERM_LET ? statement->right : statement;
    if (term->kind == TERM_BLOCK)
        return term->list && puts_to_use(term->list, found);
    if (term->kind == TERM_IF)
        return term->otherwise && puts_to_use(term->body, found) &&
               puts_to_use(term->otherwise, found);
    return term_is_effect(term) && term->word->flags & OF_OWN_CARDS &&
           term->arguments[0]->variable == found;
}

// A search for a card to install or play can find only one that can be (8.7.2b).
static void note_install_after_search(Term *statement) {
    bool leads_on = (statement->kind == TERM_MAY || statement->kind == TERM_DONE) &&
                    statement->body && statement->body->kind == TERM_BLOCK;
    Term *let = leads_on ? statement->right : statement;
    if (let->kind != TERM_LET || !term_is_word(let->right, EFFECTS, EFFECT_SEARCH))
        return;
    let->right->variable = let->variable;
    FOR_EACH (later, leads_on ? statement->body->list : let->next)
        if (puts_to_use(later, let->variable))
            let->right->condition = later;
}

static Term *check_block(Checker *checker, const Node *node) {
    if (!node->list)
        return report(checker, node->span, "wrong-block",
                      "this block does nothing\nput an effect in it, such as `gain(1 credit)`");
    Names names = checker->place.names;
    checker->place.in_option = false;
    Term *block = check_list(checker, node, TERM_BLOCK, false);
    checker->place.names = names;
    FOR_EACH (statement, block->list)
        note_install_after_search(statement);
    return block;
}

// ---- Effects

static Term *check_keyword_effects(Checker *checker, const Node *body, Type type) {
    (void)type;
    return check_statement(checker, body);
}

static Term *check_effects_parameter(Checker *checker, const Node *node, const Binding *binding) {
    if (!binding->argument || binding->argument->kind != NODE_BLOCK)
        return report_mismatch(checker, node, TYPE_EFFECTS);
    Names names = checker->place.names;
    checker->place.names = binding->names;
    Term *effects = check_statement(checker, binding->argument);
    checker->place.names = names;
    *binding->worded = effects;
    return TERM(checker, node->span, TERM_BLOCK, .list = effects);
}

static bool whole_of_group(const Term *cards) {
    return cards->kind == TERM_SELECTION && cards->value == ALL && cards->right->list &&
           !cards->right->list->next;
}

static void note_consequences(Checker *checker, const Term *effect) {
    const Term *cards = effect->word->flags & MOVES && !whole_of_group(effect->arguments[0])
                            ? effect->arguments[0]
                            : NULL;
    checker->place.situation |= effect->word->provides;
    FOR_EACH (trait, cards && cards->kind == TERM_SELECTION ? cards->right->list : NULL)
        if (trait->kind == TERM_AMONG && trait->left->variable)
            trait->left->variable->picked_from = true;
}

Term *check_effect(Checker *checker, const Node *node) {
    if (node->kind != NODE_NAME)
        return report(checker, node->span, "wrong-type",
                      "expected an effect\nfor example, `gain(2 credits)`");
    if (is_name(node, "sub") || is_name(node, "play"))
        return report(checker, node->span, "misplaced",
                      "`%s` cannot be inside another ability\na `}` may be missing before this",
                      node->text);
    Term *effect = check_word(checker, node, EFFECTS, TYPE_NOTHING);
    if (effect && !failed(effect))
        note_consequences(checker, effect);
    if (effect)
        return effect;
    if (is_vocabulary(checker, STATICS, node))
        return report(
            checker, node->span, "missing-duration",
            "`%s` is a static ability, so here it needs a duration\nwrite `for this turn { ... }` "
            "around it%s",
            node->text,
            same_text(node->text, "strength") ? "; an icebreaker can use `boost(1 strength)`" : "");
    return report_unknown(checker, node, OF_EFFECTS, "an effect", "gain(2 credits)");
}

// `trace(3) { ... }` is short for `trace(3) then { ... }`.
static Term *check_outcomes(Checker *checker, Term *effect, const Node *if_so, const Node *if_not) {
    return TERM(checker, effect->span, TERM_DONE, .right = effect,
                .body = check_scoped(checker, if_so, 0),
                .otherwise = check_scoped(checker, if_not, 0));
}

static Term *check_use_of_effect(Checker *checker, const Node *node, bool tested) {
    const Node *name = node->left;
    Term *effect = check_effect(checker, name);
    if (failed(effect))
        return effect;
    if (effect->word->flags & COST_ONLY && !effect->arguments[0]->chosen && !tested &&
        !checker->place.in_option)
        return report(
            checker, name->span, "wrong-cost",
            "`%s` is a cost, not an effect\nput it after `ability` or `may pay`, or use `lose`",
            name->text);
    if (effect->word->flags & MUST_BE_NAMED)
        return report(checker, name->span, "unused",
                      "nothing is done with the %s from `%s`\nwrite `let found = %s(...)`, and "
                      "then use `found`",
                      effect->type == TYPE_CARDS ? "cards" : "result", name->text, name->text);
    if (effect->word->linked == FOR_THE_COMING_RUN && checker->place.situation & IN_RUN)
        return report(checker, name->span, "wrong-timing",
                      "a run cannot start during another\nmake it `on run_ends` instead");
    if (node->body && effect->word->flags & TWO_OUTCOMES)
        return check_outcomes(checker, effect, node->body, NULL);
    if (node->body && !effect->word->linked)
        return report(checker, node->body->span, "wrong-block",
                      "`%s` takes no block\nto act on whether an option was taken, write `may ... "
                      "then { ... }`",
                      name->text);
    if (node->body)
        effect->body = check_linked(checker, effect, node->body);
    return effect;
}

static void find_again(const Term *term, void *found) {
    *(bool *)found |= term->kind == TERM_AGAIN;
}

static Term *check_open_repeat(Checker *checker, const Node *node) {
    Term *repeat = TERM(checker, node->span, TERM_REPEAT,
                        .body = check_scoped(checker, node->body, IN_REPEAT));
    bool can_repeat = false;
    term_walk(repeat->body, find_again, &can_repeat);
    FOR_EACH (step, repeat->body->list)
        if (step->kind == TERM_AGAIN)
            return report(checker, step->span, "endless",
                          "this would repeat for ever\nput `again` under an `if` or a `may`");
    if (!can_repeat && !failed(repeat->body))
        return report(
            checker, node->span, "wrong-block",
            "nothing here says when to repeat\nadd `if ... { again }`, or write `repeat 2 times`");
    return repeat;
}

// `tested` is whether `then` or `else` follows.
static Term *check_use(Checker *checker, const Node *node, bool tested) {
    const Node *name = node->left;
    const Binding *binding = find_binding(checker, name);
    if (binding)
        return check_effects_parameter(checker, name, binding);
    const KeywordTree *keyword = name->kind == NODE_NAME ? find_keyword(checker, name) : NULL;
    if (keyword && keyword->body->kind == NODE_BLOCK)
        return check_keyword(checker, name, node->body, check_keyword_effects, TYPE_NOTHING);
    if (is_annotation(node) && same_text(name->text, "draft"))
        return check_draft_statement(checker, node);
    if (is_name(name, "repeat") && node->body)
        return check_open_repeat(checker, node);
    if (is_name(name, "again") && !node->body)
        return TERM(checker, node->span,
                    require_situation(checker, node->span, "again", IN_REPEAT) ? TERM_AGAIN
                                                                               : TERM_ERROR);
    return check_use_of_effect(checker, node, tested);
}

static Type type_of_value(Checker *checker, const Node *value) {
    static const Type TYPES_IN_ORDER[] = {TYPE_CARD, TYPE_SERVER,   TYPE_NUMBER,
                                          TYPE_KIND, TYPE_POSITION, TYPE_CARDS};
    for (int i = 0; i < COUNT_OF(TYPES_IN_ORDER); i++)
        if (would_pass(checker, value, TYPES_IN_ORDER[i]))
            return TYPES_IN_ORDER[i];
    return TYPE_NUMBER;
}

static Term *check_let(Checker *checker, const Node *node) {
    Node choice = {NODE_NAME, SYMBOL_IMPLIED, .span = node->right->span, .text = "target",
                   .list = node->right};
    bool chooses =
        node->right->kind == NODE_PHRASE || node_is(node->right, NODE_BINARY, SYMBOL_WHERE);
    const Node *value = chooses ? &choice : node->right;
    bool effect =
        value->kind == NODE_NAME && is_vocabulary(checker, EFFECTS, value) &&
        (value->list || !(find_binding(checker, value) || is_vocabulary(checker, QUERIES, value)));
    Term *right = effect ? check_effect(checker, value)
                         : check_value(checker, value, type_of_value(checker, value));
    if (!failed(right) && right->type == TYPE_NOTHING)
        right = report(checker, value->span, "no-result",
                       "`%s` has no result to name\ndrop `let %s =`", value->text, node->text);
    // What comes of one card, or of one point of damage, is one card.
    const Term *source =
        effect && right->type == TYPE_CARDS ? argument_of_type(right, TYPE_CARDS) : NULL;
    if (effect && right->type == TYPE_CARDS && !source)
        source = right->arguments[0];
    bool single = source && (source->type == TYPE_CARD || selects_one(source));
    const Term *picked =
        term_is_effect(right) && right->word->flags & ONE_BY_ONE ? right->arguments[0] : NULL;
    if (picked && picked->kind == TERM_SELECTION && !selects_one(picked))
        right->type = TYPE_CARDS;
    ARENA_APPEND(checker->arena, checker->lets, checker->let_count, node->text);
    Variable *variable = bind_variable(
        checker, node->text,
        (Variable){single ? TYPE_CARD : right->type, .origin = right, .name = node->text});
    return TERM(checker, node->span, TERM_LET, .variable = variable, .right = right);
}

// ---- Conditions and repetition

static Term *check_if(Checker *checker, const Node *node) {
    Term *term = TERM(checker, node->span, TERM_IF,
                      .condition = check_value(checker, node->condition, TYPE_CONDITION));
    term->body = check_scoped(checker, node->body, situation_implied(term->condition));
    term->otherwise = check_scoped(checker, node->otherwise, 0);
    return term;
}

static Term *check_then(Checker *checker, const Node *node) {
    Term *effect = node->right->kind == NODE_USE ? check_use(checker, node->right, true)
                                                 : check_statement(checker, node->right);
    if (effect->kind == TERM_DONE && !node->body) {
        effect->otherwise = check_scoped(checker, node->otherwise, 0);
        return effect;
    }
    Term *done = check_outcomes(checker, effect, node->body, node->otherwise);
    if (failed(effect) || (term_is_effect(effect) &&
                           (effect->type != TYPE_NOTHING || effect->word->flags & TWO_OUTCOMES)))
        return done;
    return report(checker, node->right->span, "no-result",
                  "`%s` means \"if you do%s\", so it must follow one effect that can fail, such as "
                  "`trash`\nwrite the statements one after the other, or start with `may`",
                  node->body ? "then" : "else", node->body ? "" : " not");
}

// `repeat 3 times`
static Term *check_repeat(Checker *checker, const Node *node) {
    const Node *count = node->right->kind == NODE_PHRASE ? node->right->list : NULL;
    if (!count || !(is_name(count->next, "times") || is_name(count->next, "time")) ||
        count->next->next || node->condition)
        return report(checker, node->span, "syntax",
                      "this is not how steps are repeated\nwrite `repeat 2 times { ... }`, with "
                      "brackets around a number that is worked out");
    Term *repeat =
        TERM(checker, node->span, TERM_REPEAT, .left = check_value(checker, count, TYPE_NUMBER));
    unsigned situation = checker->place.situation;
    checker->place.situation &= ~(unsigned)IN_REPEAT;
    repeat->body = check_scoped(checker, node->body, 0);
    checker->place.situation = situation;
    return repeat;
}

static Term *check_headed(Checker *checker, const Node *node) {
    if (node->list && !same_text(node->text, "when"))
        return report(checker, node->span, "syntax",
                      "`%s` has no first time\ndrop `first` and `each`", node->text);
    if (same_text(node->text, "repeat"))
        return check_repeat(checker, node);
    return same_text(node->text, "until") ? check_until(checker, node)
                                          : check_delayed(checker, node);
}

static Term *check_each(Checker *checker, const Node *node) {
    Term *cards = check_value(checker, node->right, TYPE_CARD_FILTER);
    if (failed(cards) || !require_located(checker, cards) ||
        !require_visible(checker, cards, checker->place.you))
        return TERM(checker, node->span, TERM_ERROR);
    Names names = checker->place.names;
    Term *each = TERM(checker, node->span, TERM_EACH, .left = cards,
                      .variable = bind_variable(checker, "it", (Variable){TYPE_CARD}));
    each->body = check_scoped(checker, node->body, 0);
    checker->place.names = names;
    return each;
}

static Term *check_any_statement(Checker *checker, const Node *node) {
    switch (node->kind) {
    case NODE_ERROR: return already_reported(checker, node->span);
    case NODE_BLOCK: return check_block(checker, node);
    case NODE_JOINED: return check_list(checker, node, TERM_JOINED, false);
    case NODE_USE: return check_use(checker, node, false);
    case NODE_HEADED: return check_headed(checker, node);
    case NODE_LET: return check_let(checker, node);
    case NODE_FOR: return check_for(checker, node);
    case NODE_TRIGGER: return check_delayed(checker, node);
    case NODE_UNLESS: return check_pay(checker, node, NULL, node->body);
    case NODE_MAY_PAY: return check_pay(checker, node, node->body, node->otherwise);
    case NODE_MAY: return check_may(checker, node);
    case NODE_CHOOSE: return check_choose(checker, node);
    case NODE_EITHER: return check_either(checker, node);
    case NODE_IF: return check_if(checker, node);
    case NODE_THEN: return check_then(checker, node);
    case NODE_EACH: return check_each(checker, node);
    case NODE_WHILE:
    case NODE_ADDED_COST:
    case NODE_CANNOT:
        return report(checker, node->span, "missing-duration",
                      "this is a static ability, so here it needs a duration\nwrite `for this turn "
                      "{ ... }` around it");
    default:
        return report(checker, node->span, "misplaced",
                      "this cannot be inside an ability\nit belongs directly in the card; a `}` "
                      "may be missing before it");
    }
}

Term *check_statement(Checker *checker, const Node *node) {
    if (!descend(checker, node->span))
        return TERM(checker, node->span, TERM_ERROR);
    return ascend(checker, check_any_statement(checker, node));
}
