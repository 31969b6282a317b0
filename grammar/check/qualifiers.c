// What may stand between an ability's head and its block: where, when and how often it works.
#include "grammar/check/checker.h"

static const char *const SPELLINGS[SYMBOL_COUNT] = {
    [SYMBOL_WHILE] = "while",   [SYMBOL_EXCEPT] = "except", [SYMBOL_ANYWHERE] = "anywhere",
    [SYMBOL_DURING] = "during", [SYMBOL_IF] = "if",         [SYMBOL_ONCE] = "once per",
    [SYMBOL_FIRST] = "first",   [SYMBOL_BY] = "by",         [SYMBOL_BEFORE] = "before",
    [SYMBOL_DISCOUNT] = "less",
};

static const Term *own_access(const AbilityTree *ability) {
    FOR_EACH (event, ability->events)
        if (term_is_word(event, EVENTS, EVENT_ACCESS) && describes_this(event->arguments[0]))
            return event;
    return NULL;
}

static bool works_while_inactive(const AbilityTree *ability) {
    FOR_EACH (event, ability->events)
        if (event->word->flags & (WHILE_INACTIVE | MOVES) && describes_this(event->arguments[0]))
            return true;
    return false;
}

static ZoneSet check_place(Checker *checker, const Node *qualifier) {
    const Node *place = qualifier->right;
    if (qualifier->symbol == SYMBOL_ANYWHERE)
        return ZONES_ALL;
    ZoneSet zones = 0;
    if (is_name(place, "installed"))
        zones = ZONES_INSTALLED;
    else if (is_name(place, "unrezzed") && qualifier->symbol == SYMBOL_WHILE)
        zones = ZONES_IN_SERVERS;
    else if (node_is(place, NODE_PREFIX, SYMBOL_IN))
        zones = check_zones(checker, place->right);
    else
        report(checker, place->span, "wrong-qualifier",
               "expected `installed`, `unrezzed`, or zones such as `in (hq or rd)`\nfor any other "
               "condition, "
               "write `if`");
    return zones && qualifier->symbol == SYMBOL_EXCEPT ? ZONES_ALL & ~zones : zones;
}

static void check_zone_qualifier(Checker *checker, AbilityTree *ability, const Node *qualifier) {
    const Definition *printed = &checker->card->printed;
    const Term *access = own_access(ability);
    ability->zone_qualifier = qualifier->symbol;
    ability->zones = check_place(checker, qualifier);
    ability->unrezzed = qualifier->symbol == SYMBOL_WHILE && is_name(qualifier->right, "unrezzed");
    if (!ability->zones || failed(ability->events))
        return;
    ZoneSet reachable = zones_open_to(printed->type, printed->side) &
                        (access ? access->word->parameters[0].zones : ZONES_ALL);
    if (ability->flags & ABILITY_NESTED)
        report(checker, qualifier->span, "wrong-qualifier",
               "a lingering ability does not depend on where its card is\ndrop this qualifier");
    else if (!(ability->zones & reachable))
        report(checker, qualifier->span, "never-active",
               "this %s can never be %sthere\nname a zone that it can be in, or write `anywhere`",
               CARD_TYPE_WORDS[printed->type], access ? "accessed " : "");
    else if (!works_while_inactive(ability) && !ability->unrezzed &&
             ability->zones & ZONES_INSTALLED)
        report(checker, qualifier->span, "wrong-qualifier",
               "this would make the ability work even while its card is inactive\n"
               "drop it: an ability works while its card is active, unless it names other zones, "
               "as in `while in archives`");
}

// `during run`, `during run against SERVER`, `during encounter` or `during access`.
static void check_during(Checker *checker, AbilityTree *ability, const Node *qualifier) {
    const Node *what = qualifier->right;
    const Node *against =
        what->kind == NODE_PHRASE && is_name(what->list, "run") ? what->list->next : NULL;
    bool paid = ability->kind == ABILITY_PAID;
    if (is_name(what, "run") || (is_name(against, "against") && against->next)) {
        ability->during_run = true;
        checker->place.situation |= RUNNING;
        if (ability->timing == TIMING_ANY_WINDOW)
            ability->timing = TIMING_RUN;
        if (against)
            ability->against =
                check_traits(checker, what->span, against->next, NULL, TYPE_SERVER_FILTER);
    } else if (paid && is_name(what, "encounter")) {
        ability->timing = TIMING_ENCOUNTER;
        ability->during_encounter = true;
    } else if (paid && is_name(what, "access") && ability->controller == RUNNER &&
               !ability->interface) {
        ability->timing = TIMING_ACCESS;
        checker->place.situation |= IN_ACCESS | LIKELY_IN_RUN;
    } else {
        checker->place.situation |= RUNNING | IN_ACCESS;
        report(checker, what->span, "wrong-qualifier",
               "this is not a time that this ability can be limited to\n"
               "write `during run` or `during run against this.server`; or for a paid ability "
               "`during encounter`, or the Runner's `during access`");
    }
}

// For `first ... each` and for `once per`.
static void check_limit(Checker *checker, AbilityTree *ability, const Node *qualifier) {
    Period period = check_period(checker, qualifier->right);
    if ((ability->first || ability->flags & ABILITY_ONCE) && period != ability->period)
        report(checker, qualifier->span, "wrong-qualifier",
               "this ability already has a limit for another period\nkeep one of them");
    ability->period = period;
    ability->first |= qualifier->symbol == SYMBOL_FIRST;
    ability->flags |= qualifier->symbol == SYMBOL_ONCE ? ABILITY_ONCE : 0;
    bool run_has_ended = term_is_word(ability->events, EVENTS, EVENT_RUN_ENDS);
    checker->place.situation |= run_has_ended ? RUN_TO_SPEAK_OF : situation_during(period);
    if (ability->timing == TIMING_ANY_WINDOW && ability->kind == ABILITY_PAID && period <= THIS_RUN)
        ability->timing = period == THIS_RUN ? TIMING_RUN : TIMING_ENCOUNTER;
    ability->of_encounter |= period == THIS_ENCOUNTER;
}

// History keeps what happened, and not what else was true at the time. So the engine judges such a
// condition at every event, on behalf of copies that are not yet in play, and `this` means nothing.
static void check_tally(Checker *checker, AbilityTree *ability) {
    bool about_this = term_uses(ability->condition, QUERIES, QUERY_THIS) ||
                      term_uses(ability->against, QUERIES, QUERY_THIS);
    FOR_EACH (event, ability->events)
        about_this |= term_uses(event, QUERIES, QUERY_THIS);
    if (!about_this && ability->kind == ABILITY_TRIGGER && !ability->enclosing &&
        !(ability->flags & ABILITY_NESTED))
        ability->flags |= ABILITY_TALLIED;
    else
        report(checker, ability->span, "unsupported",
               "it is not clear whether earlier times count when the condition did not hold\nmove "
               "it into the block, as an `if`; only a plain `on first ... each turn` that does not "
               "mention `this` can have one");
}

static void check_qualifier(Checker *checker, AbilityTree *ability, const Node *qualifier) {
    switch (qualifier->symbol) {
    case SYMBOL_DURING: check_during(checker, ability, qualifier); break;
    case SYMBOL_FIRST:
    case SYMBOL_ONCE: check_limit(checker, ability, qualifier); break;
    case SYMBOL_IF:
        ability->condition = check_value(checker, qualifier->right, TYPE_CONDITION);
        checker->place.situation |= situation_implied(ability->condition);
        break;
    case SYMBOL_DISCOUNT:
        ability->discount = check_value(checker, qualifier->right, TYPE_CREDITS);
        if (qualifier->condition)
            ability->discount_condition =
                check_value(checker, qualifier->condition, TYPE_CONDITION);
        break;
    case SYMBOL_BY:
    case SYMBOL_BEFORE: break; // These decide what kind of ability it is, so were read first.
    default: check_zone_qualifier(checker, ability, qualifier); break;
    }
}

void check_qualifiers(Checker *checker, AbilityTree *ability, const Node *qualifiers) {
    const uint64_t only_paid = BIT(SYMBOL_BY) | BIT(SYMBOL_BEFORE) | BIT(SYMBOL_DISCOUNT);
    const uint64_t of_zones = BIT(SYMBOL_WHILE) | BIT(SYMBOL_EXCEPT) | BIT(SYMBOL_ANYWHERE);
    uint64_t seen = 0;
    FOR_EACH (qualifier, qualifiers) {
        uint64_t kind = BIT(qualifier->symbol) & of_zones ? of_zones : BIT(qualifier->symbol);
        if (kind & seen)
            report(checker, qualifier->span, "repeated",
                   "the ability already has a qualifier of this kind\nkeep one of them");
        else if (kind & only_paid && !(ability->flags & ABILITY_HAS_COST))
            report(checker, qualifier->span, "wrong-qualifier",
                   "only a paid ability can have `%s`\ndrop it, or write `ability COST ...`",
                   SPELLINGS[qualifier->symbol]);
        else
            check_qualifier(checker, ability, qualifier);
        seen |= kind;
    }
    // A server was not the mark before it was made so (10.11.5).
    if (ability->first && (ability->condition || ability->during_run ||
                           term_uses(ability->events, QUERIES, QUERY_MARK)))
        check_tally(checker, ability);
    const Term *access = own_access(ability);
    if (access && !(seen & of_zones) && !(ability->flags & ABILITY_NESTED))
        report(checker, access->span, "missing-access-qualifier",
               "say where this card must be for its access to trigger this\n"
               "add `while installed`, `while in rd`, `except in archives` or `anywhere`");
}

void check_discount(Checker *checker, const AbilityTree *ability) {
    if (!ability->discount || failed(ability->discount))
        return;
    FOR_EACH (cost, ability->costs->list)
        if (failed(cost) ||
            (term_is_word(cost, EFFECTS, EFFECT_PAY_CREDITS) && ability->discount->left))
            return;
    report(
        checker, ability->discount->span, "wrong-qualifier",
        "there are no credits in the cost for this to lower\ndrop the `less`, or give it a number");
}
