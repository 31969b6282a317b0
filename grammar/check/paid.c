// Abilities that are about paying: paid abilities (9.5), and costs added to events (1.16.10).
#include "grammar/check/checker.h"

static const Node *find_qualifier(const Node *node, Symbol symbol) {
    FOR_EACH (qualifier, node->list)
        if (qualifier->symbol == symbol)
            return qualifier;
    return NULL;
}

static void check_interface(Checker *checker, AbilityTree *ability) {
    if (!definition_has_subtype(&checker->card->printed, SUBTYPE_ICEBREAKER) &&
        checker->card->sound && !checker->place.giving)
        report(
            checker, ability->span, "wrong-card-type",
            "only an icebreaker can `interface`\nadd the subtype `icebreaker`, or write `ability`");
    ability->interface = true;
    ability->timing = TIMING_ENCOUNTER;
}

static bool mentions(const Node *node, const char *word) {
    const Node *parts[] = {node->left, node->right, node->body, node->otherwise, node->list};
    for (int i = 0; i < COUNT_OF(parts); i++)
        FOR_EACH (part, parts[i])
            if (mentions(part, word))
                return true;
    return is_name(node, word);
}

// A current or a lockdown says so by its subtype, and any other card in its own words.
static bool stays_in_play(const Checker *checker) {
    const Node *body = checker->card->node->body;
    return mentions(body, "stays_in_play") || mentions(body, "current") ||
           mentions(body, "lockdown");
}

static void check_action(Checker *checker, AbilityTree *ability) {
    CardType type = checker->card->printed.type;
    if (!term_is_word(ability->costs->list, EFFECTS, EFFECT_SPEND_CLICKS))
        return;
    if (ability->timing != TIMING_ANY_WINDOW || ability->kind != ABILITY_PAID)
        report(checker, ability->costs->list->span, "wrong-timing",
               "a cost that starts with clicks makes an action, and no action can be taken "
               "then\nwrite `lose(1 click)` instead");
    else if (!ability->zones && !checker->place.giving && !checker->place.converted &&
             !stays_in_play(checker) &&
             zone_in(ZONE_PLAY, zones_open_to(type, side_of_type(type))) && type != IDENTITY)
        report(checker, ability->span, "never-active",
               "this %s is active only while it resolves, when no action can be taken\nsay where "
               "the ability works, as in `while in heap`",
               type_word(checker));
    else
        ability->timing = TIMING_ACTION;
}

static void check_trigger_cost(Checker *checker, AbilityTree *ability, const Node *node) {
    ability->costs = check_costs(checker, node, ability->controller);
    FOR_EACH (cost, ability->costs->list)
        if (term_is_word(cost, EFFECTS, EFFECT_TRASH) &&
            term_is_word(cost->arguments[0], QUERIES, QUERY_THIS))
            ability->flags |= ABILITY_TRASHES_SOURCE;
    if (term_uses(ability->costs, QUERIES, QUERY_X)) {
        ability->flags |= ABILITY_HAS_X;
        return;
    }
    checker->place.situation &= ~(unsigned)HAS_X;
    if (term_uses(ability->condition, QUERIES, QUERY_X))
        require_situation(checker, ability->condition->span, "x", HAS_X);
}

// Its user could not say which of two imminent events it is for.
static void require_one_kind(Checker *checker, const AbilityTree *ability) {
    FOR_EACH (event, term_uses(ability->body, EFFECTS, EFFECT_PREVENT) ? ability->events : NULL)
        if (event->value != ability->events->value)
            report(checker, event->span, "unsupported",
                   "a paid ability can prevent only one kind of event\nwrite one for each");
}

static Term *check_used_by(Checker *checker, const Node *node, Side controller, bool shared) {
    const Node *interrupted = find_qualifier(node, SYMBOL_BEFORE);
    Place outer = checker->place;
    checker->place.you_is_unclear = shared || controller != checker->place.you;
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
    } else { // X is the amount of the ability's occurrence, which an interrupt already has a use
             // for.
        checker->place.situation |= HAS_X;
    }
    check_qualifiers(checker, ability, node->list);
    check_trigger_cost(checker, ability, node->right);
    check_action(checker, ability);
    check_discount(checker, ability);
    check_body(checker, ability, node->body);
    require_one_kind(checker, ability);
    ability->shared = shared;
    checker->place = outer;
    return term;
}

Term *check_paid(Checker *checker, const Node *node) {
    const Node *user = find_qualifier(node, SYMBOL_BY);
    if (!user || !is_name(user->right, "anyone"))
        return check_used_by(checker, node, check_player(checker, user ? user->right : NULL),
                             false);
    int blame = checker->blame;
    Term *own = check_used_by(checker, node, checker->place.you, true);
    if (checker->blame != blame)
        return own;
    own->next = check_used_by(checker, node, opponent(checker->place.you), true);
    own->next->ability->echo = true;
    return TERM(checker, node->span, TERM_BLOCK, .list = own);
}

// ---- Additional and alternate costs

// Credits and clicks are set apart, for the engine to add to those of other costs (1.16.10b).
static void separate_costs(Checker *checker, AbilityTree *ability) {
    ability->added_rest =
        TERM(checker, ability->added->span, TERM_JOINED, .actor = ability->controller);
    Term **end = &ability->added_rest->list;
    FOR_EACH (cost, ability->added->list) {
        Term **sum = term_is_word(cost, EFFECTS, EFFECT_PAY_CREDITS) && !cost->arguments[1]
                         ? &ability->added_credits
                     : term_is_word(cost, EFFECTS, EFFECT_SPEND_CLICKS) ? &ability->added_clicks
                                                                        : NULL;
        if (sum && !term_expanded(cost->arguments[0])->chosen) {
            *sum = cost->arguments[0];
            continue;
        }
        end = append(end, term_create(checker, cost->span, *cost));
        *end = NULL;
    }
}

static void check_relief(Checker *checker, AbilityTree *ability, const Node *node) {
    const Term *relief = check_value(checker, node, TYPE_CREDITS);
    ability->flags |= ABILITY_ALTERNATE;
    if (failed(relief))
        return;
    relief = term_expanded(relief);
    ability->relief = !relief->left                         ? MAX_AMOUNT
                      : relief->left->kind == TERM_CONSTANT ? relief->left->value
                                                            : 0;
    if (ability->relief <= 0 || relief->chosen)
        report(
            checker, node->span, "wrong-cost",
            "this must be a fixed amount of credits\nfor example, `10 credits` or `all credits`");
}

Term *check_added_cost(Checker *checker, const Node *node) {
    Term *events = check_events(checker, node->left);
    if (failed(events))
        return events;
    require_power(checker, events, CHARGING);
    FOR_EACH (event, events)
        if (event->actor != events->actor || event->actor == NOBODY)
            return report(checker, event->span, "which-player",
                          "only one player can pay this cost\nwrite it once for each");
    checker->place.you = events->actor;
    if (checker->card->printed.x_stats & BIT(STAT_COST) && is_about_this(events))
        checker->place.situation |= HAS_X;
    Term *term = new_ability(checker, node, ABILITY_COST);
    AbilityTree *ability = term->ability;
    ability->events = events;
    FOR_EACH (event, events)
        fix_subject(checker, event);
    ability->it = bind_subject(checker, events);
    ability->added = ability->added_rest = check_costs(checker, node->right, events->actor);
    if (node->otherwise)
        check_relief(checker, ability, node->otherwise);
    else if (ability->added->kind == TERM_JOINED)
        separate_costs(checker, ability);
    return term;
}
