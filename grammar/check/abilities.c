// The abilities of a card, and those that its effects leave behind (9.1.1e).
#include "grammar/check/checker.h"

static Term *new_ability(Checker *checker, const Node *node, AbilityKind kind) {
    Term *term =
        TERM(checker, node->span, TERM_ABILITY, .ability = ARENA_NEW(checker->arena, AbilityTree));
    *term->ability = (AbilityTree){
        .kind = kind,
        .controller = checker->place.you,
        .span = term->span,
        .flags = checker->place.lingering ? ABILITY_NESTED : 0,
        .enclosing = checker->place.enclosing,
    };
    return term;
}

static const char *type_word(const Checker *checker) {
    return CARD_TYPE_WORDS[checker->card->printed.type];
}

// The cards that an ability chooses or names, which its English must keep apart.
typedef struct {
    bool any;
    Variable *named;
} Rivals;

static void note_rival(const Term *term, void *context) {
    Rivals *rivals = context;
    rivals->any |= term->kind == TERM_SELECTION || term->kind == TERM_LET;
    if (term->kind != TERM_LET)
        return;
    if (rivals->named)
        rivals->named->ambiguous = term->variable->ambiguous = true;
    rivals->named = term->variable;
}

static void check_body(Checker *checker, AbilityTree *ability, const Node *body) {
    checker->place.enclosing = NULL;
    checker->place.lingering = false;
    ability->body = check_statement(checker, body);
    Rivals rivals = {0};
    term_walk(ability->body, note_rival, &rivals);
    if (ability->it)
        ability->it->ambiguous = rivals.any;
}

// ---- Conditional abilities

static void require_flag(Checker *checker, const Term *events, unsigned flag, const char *what) {
    Text able = {0};
    for (int row = 0; row < EVENT_COUNT; row++)
        if (word_at(EVENTS, row)->flags & flag)
            text_format(&able, "%s`%s`", able.length ? ", " : "", word_at(EVENTS, row)->name);
    FOR_EACH (event, events)
        if (!failed(event) && !(event->word->flags & flag))
            report(checker, event->span, "unsupported", "`%s` cannot be %s\nthese can: %s",
                   event->word->name, what, text_string(&able));
    text_destroy(&able);
}

static void enter_events(Checker *checker, AbilityTree *ability) {
    if (failed(ability->events)) {
        checker->place.situation =
            ~0U & ~(unsigned)IN_RUN_BLOCK; // Unknown, so nothing is held against it.
        bind_variable(checker, "it", (Variable){TYPE_NOTHING});
        return;
    }
    unsigned shared = ~0U;
    FOR_EACH (event, ability->events) {
        shared &= event->word->provides;
        // A stolen agenda's abilities are the Corp's (1.14.4a), which is easy to forget.
        if (event->value == EVENT_STEAL && describes_this(event->arguments[0]))
            checker->place.you_is_unclear = true;
        if (event->value == EVENT_RUN_ENDS)
            checker->place.situation &= ~(unsigned)(IN_RUN | LIKELY_IN_RUN | IN_ENCOUNTER);
    }
    checker->place.situation |= shared;
    if (ability->kind != ABILITY_TRIGGER)
        require_flag(checker, ability->events, INTERRUPTIBLE, "interrupted or replaced");
    if (ability->kind == ABILITY_INTERRUPT)
        checker->place.situation |= IN_INTERRUPT;
    ability->it = bind_subject(checker, ability->events);
}

static Term *check_trigger(Checker *checker, const Node *node) {
    AbilityKind kind = node->symbol == SYMBOL_ON       ? ABILITY_TRIGGER
                       : node->symbol == SYMBOL_BEFORE ? ABILITY_INTERRUPT
                                                       : ABILITY_REPLACEMENT;
    Term *term = new_ability(checker, node, kind);
    AbilityTree *ability = term->ability;
    ability->events = check_events(checker, node->right);
    enter_events(checker, ability);
    check_qualifiers(checker, ability, node->list);
    check_body(checker, ability, node->body);
    const Term *first = first_statement(ability->body);
    bool optional =
        failed(first) || first->kind == TERM_MAY || (first->kind == TERM_PAY && first->body);
    if (ability->flags & ABILITY_ONCE_PER_TURN && !optional) // 9.6.9
        report(checker, node->span, "misplaced",
               "an ability that is `once per turn` is the player's to use or save\nstart its block "
               "with `may`; or if it is forced, write `on first ... each turn`");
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
    return report(checker, node->span, "misplaced",
                  "this cannot be persistent\nonly a trigger or a static ability printed on an "
                  "asset or an upgrade can be");
}

// ---- Paid abilities

static const Node *find_qualifier(const Node *node, Symbol symbol) {
    FOR_EACH (qualifier, node->list)
        if (qualifier->symbol == symbol)
            return qualifier;
    return NULL;
}

static void check_interface(Checker *checker, AbilityTree *ability) {
    if (!definition_has_subtype(&checker->card->printed, SUBTYPE_ICEBREAKER) &&
        checker->card->sound)
        report(
            checker, ability->span, "wrong-card-type",
            "only an icebreaker can `interface`\nadd the subtype `icebreaker`, or write `ability`");
    ability->interface = true;
    ability->timing = TIMING_ENCOUNTER;
}

static void check_action(Checker *checker, AbilityTree *ability) {
    CardType type = checker->card->printed.type;
    if (!term_is_word(ability->costs->list, EFFECTS, EFFECT_SPEND_CLICKS))
        return;
    if (ability->timing != TIMING_ANY_WINDOW || ability->kind != ABILITY_PAID)
        report(checker, ability->costs->list->span, "never",
               "a cost that starts with clicks makes an action, and no action can be taken "
               "then\nwrite `lose(1 click)` instead");
    else if (!ability->zones && zone_in(ZONE_PLAY, zones_open_to(type, side_of_type(type))) &&
             type != IDENTITY)
        report(checker, ability->span, "never",
               "this %s is active only while it resolves, when no action can be taken\nsay where "
               "the ability works, as in `while in heap`",
               type_word(checker));
    else
        ability->timing = TIMING_ACTION;
}

static Term *check_paid(Checker *checker, const Node *node) {
    const Node *user = find_qualifier(node, SYMBOL_BY);
    const Node *interrupted = find_qualifier(node, SYMBOL_BEFORE);
    Side controller = check_player(checker, user ? user->right : NULL);
    checker->place.you_is_unclear = controller != checker->place.you;
    checker->place.you = controller;
    Term *term = new_ability(checker, node, interrupted ? ABILITY_INTERRUPT : ABILITY_PAID);
    AbilityTree *ability = term->ability;
    ability->flags |= ABILITY_HAS_COST;
    ability->timing = TIMING_ANY_WINDOW;
    checker->place.paid = interrupted ? NULL : ability;
    if (node->symbol == SYMBOL_INTERFACE)
        check_interface(checker, ability);
    if (interrupted) {
        ability->events = check_events(checker, interrupted->right);
        enter_events(checker, ability);
    }
    check_qualifiers(checker, ability, node->list);
    ability->costs = check_costs(checker, node->right, controller);
    check_action(checker, ability);
    check_discount(checker, ability);
    check_body(checker, ability, node->body);
    return term;
}

// ---- Static abilities

// A lingering effect stays with the card that it was made for, whatever the words come to mean.
static void fix_subject(Checker *checker, const Term *call) {
    const Term *cards = argument_of_type(call, TYPE_CARD_FILTER);
    if (!cards || !checker->place.lingering || describes_this(cards))
        return;
    FOR_EACH (trait, cards->list) {
        if (trait->kind != TERM_EXACTLY || trait->left->kind == TERM_VARIABLE)
            continue;
        Variable *fixed = ARENA_NEW(checker->arena, Variable);
        *fixed =
            (Variable){TYPE_CARD, .value = trait->left, .fixed_at_creation = true, .slot = NO_SLOT};
        trait->left = TERM(checker, trait->span, TERM_VARIABLE, TYPE_CARD, .variable = fixed);
    }
}

static Term *check_static(Checker *checker, const Node *node) {
    Term *declaration = check_word(checker, node, STATICS, TYPE_NOTHING);
    if (failed(declaration))
        return declaration;
    const Definition *printed = &checker->card->printed;
    bool own_strength =
        declaration->value == STATIC_STRENGTH && describes_this(declaration->arguments[0]);
    if ((declaration->word->zones &&
         !(declaration->word->zones & zones_open_to(printed->type, printed->side))) ||
        (own_strength && printed->stats[STAT_STRENGTH] == NO_STAT && checker->card->sound))
        return report(checker, node->span, "wrong-card-type", "`%s` means nothing for this %s\n%s",
                      node->text, type_word(checker), declaration->word->help);
    fix_subject(checker, declaration);
    Term *term = new_ability(checker, node, ABILITY_STATIC);
    term->ability->declaration = declaration;
    return term;
}

static Term *check_cannot(Checker *checker, const Node *node) {
    Term *term = new_ability(checker, node, ABILITY_PROHIBITION);
    Term **end = &term->ability->events;
    FOR_EACH (name, node->right) {
        Node done_by = *name;
        done_by.next = NULL;
        if (name->kind == NODE_NAME)
            done_by.left = node->left;
        Term *event = check_events(checker, &done_by);
        if (failed(event))
            return event;
        fix_subject(checker, event);
        end = append(end, event);
    }
    require_flag(checker, term->ability->events, FORBIDDABLE, "forbidden");
    return term;
}

// `while accessed in rd` is short for `while this is accessed in rd`.
static Term *check_while_condition(Checker *checker, const Node *node) {
    if (would_pass(checker, node, TYPE_CONDITION) || !would_pass(checker, node, TYPE_CARD_FILTER))
        return check_value(checker, node, TYPE_CONDITION);
    return TERM(checker, node->span, TERM_IS, TYPE_CONDITION,
                .left = this_card(checker, node->span),
                .right = check_value(checker, node, TYPE_CARD_FILTER));
}

static Term *check_while(Checker *checker, const Node *node) {
    Term *condition = check_while_condition(checker, node->condition);
    Term *outer = checker->place.enclosing;
    checker->place.enclosing = outer ? TERM(checker, node->span, TERM_BINARY, TYPE_CONDITION,
                                            .symbol = SYMBOL_AND, .left = outer, .right = condition)
                                     : condition;
    checker->place.situation |= failed(condition) ? ~0U : situation_implied(condition);
    return TERM(checker, node->span, TERM_WHILE, .condition = condition,
                .body = check_abilities(checker, node->body));
}

// ---- Subroutines and play abilities

static Term *check_resolved(Checker *checker, const Node *node, bool subroutine) {
    CardType type = checker->card->printed.type;
    const char *name = node->left->text;
    if (subroutine ? type != ICE : type != EVENT && type != OPERATION)
        return report(checker, node->span, "wrong-card-type",
                      "only %s can have `%s`, and this is not\nfor this %s, use `on ... { }` or "
                      "`ability ... { }`",
                      subroutine ? "ice" : "an event or an operation", name, type_word(checker));
    if (!node->body)
        return report(checker, node->span, "empty",
                      "`%s` needs its effects\nwrite `%s { ... }`, with the `{` on this line", name,
                      name);
    if (checker->place.lingering || checker->place.enclosing)
        return report(checker, node->span, "misplaced",
                      "`%s` must be directly in the card\nput the condition inside it, with `if`",
                      name);
    Term *term = new_ability(checker, node, subroutine ? ABILITY_SUBROUTINE : ABILITY_PLAY);
    if (subroutine)
        checker->place.situation = RUNNING | IN_ENCOUNTER;
    check_body(checker, term->ability, node->body);
    return term;
}

static Term *check_keyword_abilities(Checker *checker, const Node *body, Type type) {
    (void)type;
    return check_abilities(checker, body);
}

static Term *report_loose_effect(Checker *checker, const Node *node) {
    CardType type = checker->card->printed.type;
    const char *wrapper = checker->place.lingering             ? "on success"
                          : type == ICE                        ? "sub"
                          : type == EVENT || type == OPERATION ? "play"
                                                               : "on turn_begins";
    return report(
        checker, node->span, "misplaced",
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
    const KeywordTree *keyword = find_keyword(checker, name->text);
    if (keyword && keyword->body->kind == NODE_BLOCK)
        return check_keyword(checker, name, node->body, check_keyword_abilities, TYPE_NOTHING);
    if (is_vocabulary(STATICS, name->text) && !node->body)
        return check_static(checker, name);
    if (is_vocabulary(EVENTS, name->text) && node->body)
        return report(checker, node->span, "misplaced", "a trigger starts with `on`\nwrite `on %s`",
                      name->text);
    if (is_vocabulary(EFFECTS, name->text))
        return report_loose_effect(checker, node);
    return report_unknown(checker, name, "an ability", "on turn_begins { ... }");
}

static Term *check_any_ability(Checker *checker, const Node *node) {
    switch (node->kind) {
    case NODE_ERROR: return already_reported(checker, node->span);
    case NODE_USE: return check_named_ability(checker, node);
    case NODE_TRIGGER: return check_trigger(checker, node);
    case NODE_PERSISTENT: return check_persistent(checker, node);
    case NODE_WHILE: return check_while(checker, node);
    case NODE_CANNOT: return check_cannot(checker, node);
    case NODE_PAID:
        if (!checker->place.lingering)
            return check_paid(checker, node);
        return report(checker, node->span, "misplaced",
                      "a paid ability cannot be given a duration\nmove it out to the card");
    case NODE_IF:
        return report(checker, node->span, "misplaced",
                      "`if` must be inside an ability\nfor abilities that hold under a condition, "
                      "write `while`");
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
    bool headless = false; // A block after a line that did not parse is probably that line's.
    FOR_EACH (node, block->list) {
        bool skipped = node->kind == NODE_FIELDS ? of_card : node->kind == NODE_BLOCK && headless;
        if (!skipped)
            end = append(end, check_ability(checker, node));
        headless = node->kind == NODE_ERROR;
    }
    return abilities;
}
