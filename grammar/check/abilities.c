// The abilities of a card, and those that its effects leave behind (9.1.1e).
#include "grammar/check/unknown.h"

Term *new_ability(Checker *checker, const Node *node, AbilityKind kind) {
    Term *term =
        TERM(checker, node->span, TERM_ABILITY, .ability = ARENA_NEW(checker->arena, AbilityTree));
    *term->ability = (AbilityTree){
        .kind = kind,
        .controller = checker->place.you,
        .span = term->span,
        .flags = checker->place.giving      ? ABILITY_NESTED | ABILITY_GRANTED
                 : checker->place.lingering ? ABILITY_NESTED
                                            : 0,
        .period = THIS_TURN,
        .enclosing = checker->place.enclosing,
        .gainer = checker->place.gainer,
    };
    return term;
}

void check_body(Checker *checker, AbilityTree *ability, const Node *body) {
    checker->place.enclosing = NULL;
    checker->place.lingering = checker->place.giving = false;
    checker->place.in_body = true;
    ability->body = check_statement(checker, body);
}

// ---- Conditional abilities

// What was paid for X is the amount of the install or the rez.
static bool knows_x(const Checker *checker, const Term *events) {
    bool paid_for = term_is_word(events, EVENTS,
                                 checker->card->printed.side == CORP ? EVENT_REZ : EVENT_INSTALL);
    return checker->card->printed.x_stats & BIT(STAT_COST) && paid_for && !events->next &&
           is_about_this(events);
}

static unsigned periods_begun_by(const Term *events) {
    static const uint8_t BEGINNINGS[][2] = {{EVENT_ENCOUNTER, THIS_ENCOUNTER},
                                            {EVENT_RUN_BEGINS, THIS_RUN},
                                            {EVENT_BREACH, THIS_BREACH},
                                            {EVENT_ACCESS, THIS_ACCESS}};
    unsigned periods = 0;
    FOR_EACH (event, events)
        for (int i = 0; i < COUNT_OF(BEGINNINGS); i++)
            periods |= event->value == BEGINNINGS[i][0] ? (unsigned)BIT(BEGINNINGS[i][1]) : 0;
    return periods;
}

void enter_events(Checker *checker, AbilityTree *ability) {
    if (failed(ability->events)) {
        checker->place.situation =
            ~0U & ~(unsigned)IN_RUN_BLOCK; // Unknown, so nothing is held against it.
        bind_variable(checker, "it", (Variable){TYPE_NOTHING});
        return;
    }
    unsigned shared = ~0U;
    FOR_EACH (event, ability->events) {
        shared &= event->word->provides |
                  (event->word->flags & MOVES || event->value == EVENT_UNINSTALL ? AT_MOVE : 0);
        if (event->arguments[0] && event->arguments[0]->one_or_more)
            ability->flags |= ABILITY_ONCE_FOR_ALL;
        // A stolen agenda's abilities are the Corp's (1.14.4a), which is easy to forget.
        if (event->value == EVENT_STEAL && describes_this(event->arguments[0]))
            checker->place.you_is_unclear = true;
        if (event->value == EVENT_WIN && ability->kind == ABILITY_TRIGGER)
            report(checker, event->span, "never-happens",
                   "the game is over before anything can answer a win\n"
                   "to stop one, write `cannot win`");
        if (event->value == EVENT_RUN_ENDS)
            checker->place.situation &= ~(unsigned)(IN_RUN | LIKELY_IN_RUN | IN_ENCOUNTER);
    }
    checker->place.situation |= shared;
    checker->place.unbegun =
        ability->kind == ABILITY_TRIGGER ? 0 : periods_begun_by(ability->events);
    if (ability->kind != ABILITY_TRIGGER)
        require_power(checker, ability->events, INTERRUPTING);
    if (ability->kind == ABILITY_INTERRUPT)
        checker->place.situation |= IN_INTERRUPT;
    if (ability->kind == ABILITY_TRIGGER && knows_x(checker, ability->events))
        checker->place.situation |= HAS_X;
    ability->it = bind_subject(checker, ability->events);
    if (ability->flags & ABILITY_ONCE_FOR_ALL)
        ability->those = bind_those(checker, ability);
}

// Looking at cards changes nothing, so an option may come after that.
static bool is_optional(const AbilityTree *ability) {
    const Term *first = first_statement(ability->body);
    return failed(first) || first->kind == TERM_MAY || (first->kind == TERM_PAY && first->body);
}

static Term *check_trigger(Checker *checker, const Node *node) {
    AbilityKind kind = node->symbol == SYMBOL_ON       ? ABILITY_TRIGGER
                       : node->symbol == SYMBOL_BEFORE ? ABILITY_INTERRUPT
                                                       : ABILITY_REPLACEMENT;
    Term *term = new_ability(checker, node, kind);
    AbilityTree *ability = term->ability;
    checker->place.in_trigger = true;
    ability->events = check_events(checker, node->right);
    checker->place.in_trigger = false;
    enter_events(checker, ability);
    check_qualifiers(checker, ability, node->list);
    check_body(checker, ability, node->body);
    if (node->body->symbol == SYMBOL_IMPLIED)
        ability->flags |= ABILITY_DECLINABLE;
    if (ability->flags & ABILITY_ONCE && !is_optional(ability)) // 9.6.9
        report(checker, node->span, "wrong-qualifier",
               "an ability that is `once per %s` is the player's to use or save\nstart its block "
               "with `may`; or if it is forced, write `on first ... each %s`",
               PERIOD_WORDS[ability->period], PERIOD_WORDS[ability->period]);
    if (is_optional(ability) && ability->body->list && !ability->body->list->next &&
        !first_statement(ability->body)->otherwise)
        ability->flags |= ABILITY_OPTIONAL;
    return term;
}

// 9.6.7
static Term *check_when(Checker *checker, const Node *node) {
    if (node->condition)
        return report(checker, node->condition->span, "syntax",
                      "`when` has one condition\njoin the two with `and`");
    const Node *name = node->right->kind == NODE_NAME ? node->right : NULL;
    if (name && !name->left && !would_pass(checker, name, TYPE_CONDITION))
        return report(checker, node->span, "syntax",
                      "a trigger for an event starts with `on`\nwrite `on %s`; `when` is for a "
                      "condition, such as `this.counters(power) >= 3`",
                      is_vocabulary(checker, EVENTS, name) ? name->text : "rez(this)");
    Term *term = new_ability(checker, node, ABILITY_TRIGGER);
    AbilityTree *ability = term->ability;
    ability->events = TERM(checker, node->span, TERM_WORD, .word = word_at(EVENTS, EVENT_STATE),
                           .value = EVENT_STATE, .actor = NOBODY);
    ability->condition = check_value(checker, node->right, TYPE_CONDITION);
    checker->place.situation |= situation_implied(ability->condition);
    check_qualifiers(checker, ability, node->list);
    check_body(checker, ability, node->body);
    return term;
}

// Returns whether every ability under the term could be.
static bool make_persistent(Term *term) {
    if (term->ability)
        term->ability->flags |= ABILITY_PERSISTENT;
    bool all = term->ability ? term->ability->kind < ABILITY_PAID && !term->ability->costs
                             : !term->body || make_persistent(term->body);
    FOR_EACH (item, term->list)
        all &= make_persistent(item);
    return all;
}

static Term *check_persistent(Checker *checker, const Node *node) {
    Term *term = check_ability(checker, node->body);
    CardType type = checker->card->printed.type;
    if (make_persistent(term) && !checker->place.lingering && (type == UPGRADE || type == ASSET))
        return term;
    return report(checker, node->span, "wrong-qualifier",
                  "this cannot be persistent\nonly a trigger or a static ability printed on an "
                  "asset or an upgrade can be");
}

// ---- Subroutines and play abilities

static Term *check_resolved(Checker *checker, const Node *node, bool subroutine) {
    unsigned types = checker->place.giving ? possible_types(checker->place.gainer) & BIT(ICE)
                                           : BIT(checker->card->printed.type);
    const char *name = node->left->text;
    if (!(types & (subroutine ? BIT(ICE) : PLAYABLE)))
        return report(checker, node->span, "wrong-card-type",
                      "only %s can have `%s`, and this is not\nfor this %s, use `on ... { }` or "
                      "`ability ... { }`",
                      subroutine ? "ice" : "an event or an operation", name, type_word(checker));
    if (!node->body)
        return report(checker, node->span, "wrong-block",
                      "`%s` needs its effects\nwrite `%s { ... }`, with the `{` on this line", name,
                      name);
    if (checker->place.lingering || checker->place.enclosing)
        return report(checker, node->span, "misplaced",
                      "`%s` must be directly in the card\nput the condition inside it, with `if`",
                      name);
    Term *term = new_ability(checker, node, subroutine ? ABILITY_SUBROUTINE : ABILITY_PLAY);
    if (subroutine)
        checker->place.situation = RUNNING | IN_ENCOUNTER;
    if (checker->card->printed.x_stats & BIT(STAT_COST) && !subroutine)
        checker->place.situation |= HAS_X;
    check_body(checker, term->ability, node->body);
    return term;
}

static Term *check_keyword_abilities(Checker *checker, const Node *body, Type type) {
    (void)type;
    return check_abilities(checker, body);
}

static Term *check_abilities_parameter(Checker *checker, const Node *node, const Binding *binding) {
    if (!binding->argument || binding->argument->kind != NODE_BLOCK)
        return report_mismatch(checker, node, TYPE_ABILITIES);
    checker->place.names = binding->names;
    return *binding->worded = check_abilities(checker, binding->argument);
}

static Term *report_loose_effect(Checker *checker, const Node *node) {
    CardType type = checker->card->printed.type;
    const char *wrapper = checker->place.lingering             ? "on success"
                          : type == ICE                        ? "sub"
                          : type == EVENT || type == OPERATION ? "play"
                                                               : "on turn_begins";
    return report(
        checker, node->span, "loose-effect",
        "an effect must be inside an ability that says when it happens\nfor example, `%s { ... }`",
        wrapper);
}

static Term *check_named_ability(Checker *checker, const Node *node) {
    const Node *name = node->left;
    if (name->kind != NODE_NAME)
        return report(
            checker, node->span, "wrong-type",
            "expected a stat or an ability\nfor example, `cost: 2` or `on turn_begins { ... }`");
    if (is_name(name, "sub") || is_name(name, "play"))
        return check_resolved(checker, node, is_name(name, "sub"));
    if (find_binding(checker, name))
        return check_abilities_parameter(checker, name, find_binding(checker, name));
    const KeywordTree *keyword = find_keyword(checker, name);
    if (keyword && keyword->body->kind == NODE_BLOCK)
        return check_keyword(checker, name, node->body, check_keyword_abilities, TYPE_NOTHING);
    if ((is_name(name, "as_agenda") || is_name(name, "as_condition")) && node->body)
        return check_converted(checker, node, is_name(name, "as_agenda") ? AGENDA : NO_TYPE);
    if (is_vocabulary(checker, STATICS, name))
        return check_static(checker, name, node->body);
    if (is_vocabulary(checker, EVENTS, name) && node->body)
        return report(checker, node->span, "syntax", "a trigger starts with `on`\nwrite `on %s`",
                      name->text);
    if (is_vocabulary(checker, EFFECTS, name))
        return report_loose_effect(checker, node);
    if (is_annotation(node))
        return report(checker, node->span, "misplaced",
                      "`%s` is about the whole card\nmove it out of this block, and put any "
                      "condition in its text",
                      name->text);
    return report_unknown(checker, name, OF_ABILITIES, "an ability", "on turn_begins { ... }");
}

static Term *check_any_ability(Checker *checker, const Node *node) {
    switch (node->kind) {
    case NODE_ERROR: return already_reported(checker, node->span);
    case NODE_USE: return check_named_ability(checker, node);
    case NODE_TRIGGER: return check_trigger(checker, node);
    case NODE_HEADED:
        return same_text(node->text, "when") ? check_when(checker, node)
                                             : report_loose_effect(checker, node);
    case NODE_PERSISTENT: return check_persistent(checker, node);
    case NODE_WHILE: return check_while(checker, node);
    case NODE_CANNOT: return check_cannot(checker, node);
    case NODE_ADDED_COST: return check_added_cost(checker, node);
    case NODE_PAID:
        if (!checker->place.lingering)
            return check_paid(checker, node);
        return report(checker, node->span, "misplaced",
                      "a paid ability must be on a card\nput `gains(this) { ... }` around it");
    case NODE_MAY:
        return as_declinable_replacement(checker, node)
                   ? check_trigger(checker, as_declinable_replacement(checker, node))
                   : report_loose_effect(checker, node);
    case NODE_IF:
        return report(checker, node->span, "loose-effect", "`if` must be inside an ability\n%s",
                      checker->place.situation & IN_RUN_BLOCK
                          ? "for \"if successful\", write `on success { ... }`"
                          : "for abilities that hold under a condition, write `while`");
    case NODE_FIELDS:
        return report(checker, node->span, "misplaced",
                      "stats must be directly in the card\nmove them to its top");
    default: return report_loose_effect(checker, node);
    }
}

Term *check_ability(Checker *checker, const Node *node) {
    if (!descend(checker, node->span))
        return TERM(checker, node->span, TERM_ERROR);
    Place outer = checker->place;
    Term *term = check_any_ability(checker, node);
    checker->place = outer;
    return ascend(checker, term);
}

Term *check_abilities(Checker *checker, const Node *block) {
    Term *abilities = TERM(checker, block->span, TERM_BLOCK);
    Term **end = &abilities->list;
    bool of_card = block == checker->card->node->body;
    bool headless = false; // A block after a line that is wrong is probably that line's.
    FOR_EACH (node, block->list) {
        int blame = checker->blame;
        bool skipped = node->kind == NODE_FIELDS || is_annotation(node)
                           ? of_card
                           : node->kind == NODE_BLOCK && headless;
        if (!skipped)
            end = append(end, check_ability(checker, node));
        headless = node->kind == NODE_ERROR ||
                   (node->kind == NODE_USE && !node->body && checker->blame != blame);
    }
    return abilities;
}
