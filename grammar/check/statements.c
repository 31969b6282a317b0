// What an ability does: effects, choices and conditions.
#include "grammar/check/unknown.h"

enum { MAX_OPTIONS = 8 }; // Each may need a local of its own.

Side check_player(Checker *checker, const Node *node) {
    Term *player = node ? check_value(checker, node, TYPE_PLAYER) : NULL;
    return player && player->kind == TERM_CONSTANT ? (Side)player->value : checker->place.you;
}

// Names bound by `let` last to the end of the block that they are in.
static Term *check_scoped(Checker *checker, const Node *node, unsigned situation) {
    if (!node)
        return NULL;
    Place outer = checker->place;
    checker->place.situation |= situation;
    Term *term = check_statement(checker, node);
    checker->place = outer;
    return term;
}

static Term *check_list(Checker *checker, const Node *node, TermKind kind, bool scoped) {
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

// A search for a card to install or play can find only one that can be (8.7.2b).
static void note_install_after_search(Term *let) {
    if (let->kind != TERM_LET || !term_is_word(let->right, EFFECTS, EFFECT_SEARCH))
        return;
    FOR_EACH (later, let->next) {
        Term *effect = later->kind == TERM_LET ? later->right : later;
        if ((term_is_word(effect, EFFECTS, EFFECT_INSTALL) ||
             term_is_word(effect, EFFECTS, EFFECT_INSTALL_AND_REZ) ||
             term_is_word(effect, EFFECTS, EFFECT_PLAY)) &&
            effect->arguments[0]->variable == let->variable)
            let->right->condition = effect;
    }
}

static Term *check_block(Checker *checker, const Node *node) {
    if (!node->list)
        return report(checker, node->span, "wrong-block",
                      "this block does nothing\nput an effect in it, such as `gain(1 credit)`");
    Names names = checker->place.names;
    Term *block = check_list(checker, node, TERM_BLOCK, false);
    checker->place.names = names;
    FOR_EACH (statement, block->list)
        note_install_after_search(statement);
    return block;
}

// ---- Effects

static Term *check_lingering(Checker *checker, const Node *node, Duration duration,
                             unsigned situation) {
    Place outer = checker->place;
    checker->place = (Place){outer.names, outer.you,         outer.you_is_unclear,
                             situation,   .lingering = true, .granted = outer.granted};
    Term *abilities =
        node->kind == NODE_BLOCK ? check_abilities(checker, node) : check_ability(checker, node);
    checker->place = outer;
    return TERM(checker, node->span, TERM_LINGER, .value = duration, .body = abilities);
}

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

static void note_consequences(Checker *checker, const Term *effect) {
    const Term *cards = effect->word->flags & MOVES ? effect->arguments[0] : NULL;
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

static Term *check_use(Checker *checker, const Node *node) {
    const Node *name = node->left;
    const Binding *binding = find_binding(checker, name);
    if (binding)
        return check_effects_parameter(checker, name, binding);
    const KeywordTree *keyword = name->kind == NODE_NAME ? find_keyword(checker, name) : NULL;
    if (keyword && keyword->body->kind == NODE_BLOCK)
        return check_keyword(checker, name, node->body, check_keyword_effects, TYPE_NOTHING);

    Term *effect = check_effect(checker, name);
    if (failed(effect))
        return effect;
    if (effect->word->flags & COST_ONLY && !effect->arguments[0]->chosen)
        return report(
            checker, name->span, "wrong-cost",
            "`%s` is a cost, not an effect\nput it after `ability` or `may pay`, or use `lose`",
            name->text);
    if (effect->word->flags & MUST_BE_NAMED)
        return report(
            checker, name->span, "unused",
            "nothing is done with the cards from `%s`\nwrite `let found = %s(...)`, and then "
            "use `found`",
            name->text, name->text);
    if (effect->value == EFFECT_RUN && checker->place.situation & IN_RUN)
        return report(checker, name->span, "wrong-timing",
                      "a run cannot start during another\nmake it `on run_ends` instead");
    if (node->body && effect->value != EFFECT_RUN && effect->value != EFFECT_INSTALL)
        return report(checker, node->body->span, "wrong-block",
                      "`%s` takes no block\nto act on whether an option was taken, write `may ... "
                      "then { ... }`",
                      name->text);
    if (node->body)
        effect->body =
            effect->value == EFFECT_RUN
                ? check_lingering(checker, node->body, FOR_THE_COMING_RUN, RUNNING | IN_RUN_BLOCK)
                : check_lingering(checker, node->body, FOR_THE_COMING_INSTALL, 0);
    return effect;
}

static Term *check_let(Checker *checker, const Node *node) {
    Node choice = {NODE_NAME, SYMBOL_IMPLIED, .span = node->right->span, .text = "target",
                   .list = node->right};
    bool chooses =
        node->right->kind == NODE_PHRASE || node_is(node->right, NODE_BINARY, SYMBOL_WHERE);
    const Node *value = chooses ? &choice : node->right;
    bool effect = value->kind == NODE_NAME && value->list && is_vocabulary(checker, EFFECTS, value);
    Type type = would_pass(checker, value, TYPE_CARD)     ? TYPE_CARD
                : would_pass(checker, value, TYPE_SERVER) ? TYPE_SERVER
                                                          : TYPE_NUMBER;
    Term *right = effect ? check_effect(checker, value) : check_value(checker, value, type);
    if (!failed(right) && right->type == TYPE_NOTHING)
        right = report(checker, value->span, "no-result",
                       "`%s` has no result to name\ndrop `let %s =`", value->text, node->text);
    // What comes of one card, or of one point of damage, is one card.
    const Term *source =
        effect && right->type == TYPE_CARDS ? argument_of_type(right, TYPE_CARDS) : NULL;
    if (effect && right->type == TYPE_CARDS && !source)
        source = right->arguments[0];
    bool single = source && (source->type == TYPE_CARD || selects_one(source));
    ARENA_APPEND(checker->arena, checker->lets, checker->let_count, node->text);
    Variable *variable = bind_variable(
        checker, node->text,
        (Variable){single ? TYPE_CARD : right->type, .origin = right, .name = node->text});
    return TERM(checker, node->span, TERM_LET, .variable = variable, .right = right);
}

static Term *check_for(Checker *checker, const Node *node) {
    static const char *const UNITS[] = {
        [FOR_THIS_ENCOUNTER] = "encounter", [FOR_THIS_RUN] = "run", [FOR_THIS_TURN] = "turn"};
    static const unsigned NEEDS[] = {[FOR_THIS_ENCOUNTER] = RUNNING | IN_ENCOUNTER,
                                     [FOR_THIS_RUN] = RUNNING,
                                     [FOR_THIS_TURN] = 0};
    const Node *unit = node->right->kind == NODE_PHRASE && is_name(node->right->list, "this")
                           ? node->right->list->next
                           : NULL;
    int duration = unit && !unit->next ? find_word(word_of(checker, unit), UNITS, COUNT_OF(UNITS))
                                       : UNSPECIFIED;
    if (duration == UNSPECIFIED)
        return report(
            checker, node->span, "missing-duration",
            "expected a duration\nwrite `for this encounter`, `for this run` or `for this turn`");
    require_situation(checker, node->span,
                      duration == FOR_THIS_RUN ? "for this run" : "for this encounter",
                      NEEDS[duration] & (LIKELY_IN_RUN | IN_ENCOUNTER));
    return check_lingering(checker, node->body, (Duration)duration, NEEDS[duration]);
}

// A delayed ability triggers once. If it waits for part of a run, it means this run (9.6.13).
static Term *check_delayed(Checker *checker, const Node *node) {
    Term *linger =
        check_lingering(checker, node, UNTIL_RESOLVED, checker->place.situation & RUN_TO_SPEAK_OF);
    AbilityTree *ability = linger->body->ability;
    if (!ability || failed(ability->events))
        return linger;
    ability->flags |= ABILITY_ONE_SHOT;
    unsigned stage = ability->events->word->provides;
    // What this run has already left behind can only be a later run's.
    bool behind = ability->events->value == EVENT_RUN_BEGINS ||
                  (checker->place.situation & PAST_THE_ICE && stage & IN_RUN);
    bool about_run = stage & (RUN_TO_SPEAK_OF | AT_BREACH | IN_ACCESS) && !behind;
    bool in_encounter = checker->place.paid && checker->place.paid->timing == TIMING_ENCOUNTER;
    if (about_run && (checker->place.situation & LIKELY_IN_RUN || in_encounter))
        linger->value = FOR_THIS_RUN;
    return linger;
}

// ---- Choices

static Term *check_pay(Checker *checker, const Node *node, const Node *if_paid,
                       const Node *if_not) {
    Side payer = check_player(checker, node->left);
    Term *pay = TERM(checker, node->span, TERM_PAY, .actor = payer,
                     .right = check_costs(checker, node->right, payer));
    pay->body = check_scoped(checker, if_paid, 0);
    pay->otherwise = check_scoped(checker, if_not, 0);
    return pay;
}

// In `runner may draw(1 card)`, it is the Runner who draws.
static Term *check_may(Checker *checker, const Node *node) {
    Place outer = checker->place;
    Term *may = TERM(checker, node->span, TERM_MAY, .actor = check_player(checker, node->left));
    if (node->condition)
        may->condition = check_value(checker, node->condition, TYPE_CONDITION);
    if (node->condition)
        checker->place.situation |= situation_implied(may->condition);
    checker->place.you = may->actor;
    checker->place.you_is_unclear &= !node->left;
    may->right = check_statement(checker, node->right);
    checker->place.you = outer.you;
    checker->place.you_is_unclear = outer.you_is_unclear;
    may->body = check_scoped(checker, node->body, 0);
    checker->place = outer;
    may->otherwise = check_scoped(checker, node->otherwise, 0);
    return may;
}

static int count_of(const Term *list) {
    int count = 0;
    FOR_EACH (item, list)
        count++;
    return count;
}

// `2`, or `1 or 2`; only a range can have a condition.
static bool read_mode_count(Checker *checker, const Node *node, Term *choose) {
    const Node *count = node->right;
    bool range = node_is(count, NODE_BINARY, SYMBOL_OR);
    int most = range ? count->right->number : count->number;
    choose->value = range ? count->left->number : most;
    if (range)
        choose->right = constant(checker, count->span, TYPE_NUMBER, most);
    return choose->value >= 1 && most <= count_of(choose->list) &&
           (range ? most > choose->value : !node->condition);
}

static Term *check_choose(Checker *checker, const Node *node) {
    Term *choose = check_list(checker, node->body, TERM_CHOOSE, true);
    int options = count_of(choose->list);
    choose->actor = check_player(checker, node->left);
    choose->value = 1;
    FOR_EACH (option, node->body->list)
        if (option->kind == NODE_ERROR) // It may have been meant as several.
            return already_reported(checker, node->span);
    if (options < 2 || options > MAX_OPTIONS)
        return report(checker, node->span, "out-of-range",
                      "a choice needs from 2 to %d options\nwrite one to a line, with braces "
                      "around any that has several steps",
                      MAX_OPTIONS);
    if (node->right && !read_mode_count(checker, node, choose))
        return report(checker, node->right->span, "out-of-range",
                      "this is not a number of these options\nwrite `choose`, `choose 2`, or "
                      "`choose 1 or 2 if ...`");
    if (node->condition)
        choose->condition = check_value(checker, node->condition, TYPE_CONDITION);
    return choose;
}

static Term *check_either(Checker *checker, const Node *node) {
    Term *either = check_list(checker, node, TERM_ONE_OF, true);
    either->actor = checker->place.you;
    return either;
}

static Term *check_if(Checker *checker, const Node *node) {
    Term *term = TERM(checker, node->span, TERM_IF,
                      .condition = check_value(checker, node->condition, TYPE_CONDITION));
    term->body = check_scoped(checker, node->body, situation_implied(term->condition));
    term->otherwise = check_scoped(checker, node->otherwise, 0);
    return term;
}

static Term *check_then(Checker *checker, const Node *node) {
    Term *effect = check_statement(checker, node->right);
    Term *done = TERM(checker, node->span, TERM_DONE, .right = effect,
                      .body = check_scoped(checker, node->body, 0));
    if (failed(effect) || (term_is_effect(effect) && effect->type != TYPE_NOTHING))
        return done;
    return report(checker, node->right->span, "no-result",
                  "`then` means \"if you do\", so it must follow one effect that can fail, such as "
                  "`trash`\nwrite the statements one after the other, or start with `may`");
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
    case NODE_USE: return check_use(checker, node);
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
