// Conditional abilities: when they trigger.
#include "grammar/english/writer.h"

enum { MAX_PROVISOS = 8 };

// All that must hold for a trigger besides its event, sorted by where it is said.
typedef struct {
    const Term *period;  // Goes with "the first time": "during each of your turns".
    const Term *amount;  // Goes in the event: "2 or more cards".
    const Term *ordinal; // Says which time it is: "the second time".
    const Term *rest[MAX_PROVISOS];
    int count;
} Provisos;

static bool bounds_the_amount(const AbilityTree *ability, const Term *condition) {
    return condition->kind == TERM_BINARY && condition->symbol < SYMBOL_AND &&
           term_is_word(condition->left, QUERIES, QUERY_AMOUNT) &&
           condition->right->kind == TERM_CONSTANT && takes_headcount(ability->events, true);
}

static const char *const ORDINALS[] = {NULL, "first", "second", "third", "fourth", "fifth"};

// `on encounter if count(encounter this run) == 2`
static bool says_which_time(const AbilityTree *ability, const Term *condition) {
    const Term *count = condition->kind == TERM_BINARY ? condition->left : NULL;
    return count && condition->symbol == SYMBOL_EQUAL && condition->right->kind == TERM_CONSTANT &&
           condition->right->value > 1 && condition->right->value < COUNT_OF(ORDINALS) &&
           count->kind == TERM_SUM && !count->right && count->left->kind == TERM_HISTORY &&
           count->left->value < COUNT_OF(PERIOD_WORDS) && ability->kind == ABILITY_TRIGGER &&
           !ability->first && !ability->events->next && !count->left->list->next &&
           terms_alike(ability->events, count->left->list);
}

// Whether it says which turns or runs "the first time" is counted in.
static bool narrows_the_period(const AbilityTree *ability, const Term *condition) {
    if (!ability->first || !is_occasion(condition))
        return false;
    return ability->period == THIS_TURN
               ? term_is_word(condition, QUERIES, QUERY_HAS_TURN)
               : ability->period == THIS_RUN && condition->kind == TERM_BINARY;
}

static void sort_proviso(Provisos *provisos, const AbilityTree *ability, const Term *condition) {
    if (!provisos->period && narrows_the_period(ability, condition))
        provisos->period = condition;
    else if (!provisos->ordinal && says_which_time(ability, condition))
        provisos->ordinal = condition;
    else if (!provisos->amount && bounds_the_amount(ability, condition))
        provisos->amount = condition;
    else if (provisos->count < MAX_PROVISOS)
        provisos->rest[provisos->count++] = condition;
}

void say_zone_qualifier(Writer *writer, const AbilityTree *ability) {
    bool except = ability->zone_qualifier == SYMBOL_EXCEPT;
    ZoneSet named = except ? ZONES_ALL & ~ability->zones : ability->zones;
    if (!ability->zone_qualifier)
        return;
    if (except && !ability->costs && term_is_word(ability->events, EVENTS, EVENT_ACCESS) &&
        !ability->events->next && named != ZONES_INSTALLED) {
        say(writer, " anywhere except");
    } else {
        say(writer, ability->zone_qualifier == SYMBOL_ANYWHERE ? ", wherever " : " while ");
        say_this(writer);
        say(writer, except ? " is not" : " is");
    }
    if (named == ZONES_ALL || ability->unrezzed) {
        say(writer, ability->unrezzed ? " unrezzed" : "");
        return;
    }
    say(writer, named == ZONES_INSTALLED ? " installed" : " in ");
    if (named != ZONES_INSTALLED)
        say_zones(writer, named);
}

void say_run_qualifier(Writer *writer, const AbilityTree *ability) {
    if (ability->during_run)
        say(writer, " during a run");
    if (!ability->against)
        return;
    say(writer, " against ");
    say_description(writer, ability->against, INDEFINITE);
}

// Whether it happens just once in what the ability lasts for, so that it is clear when.
static bool is_a_step(const Writer *writer, const Term *event) {
    if (in_this_run(writer))
        return event->value == EVENT_RUN_ENDS || event->value == EVENT_RUN_BEGINS ||
               event->value == EVENT_BREACH || event->value == EVENT_APPROACH_SERVER ||
               event->value == EVENT_SUCCESSFUL_RUN || event->value == EVENT_COUNT_ACCESSES;
    return is_within(writer, FOR_THE_COMING_INSTALL) ||
           (is_within(writer, FOR_THE_COMING_BREACH) &&
            (event->value == EVENT_BREACH_ENDS || event->value == EVENT_BREACH));
}

// Whether its events are particular moments, rather than a kind of thing that happens.
static bool is_singular(const Writer *writer, const AbilityTree *ability) {
    bool singular = true;
    FOR_EACH (event, ability->events)
        singular &= (describes_this(argument_of_type(event, TYPE_CARD_FILTER)) &&
                     !(event->word->provides & AT_SUBROUTINE)) ||
                    (event->word->flags & BETWEEN_ACTIONS && !event->word->parameters[0].name) ||
                    is_a_step(writer, event);
    return singular;
}

static bool lasts_for(const Writer *writer, Period period) {
    return period == THIS_RUN ? in_this_run(writer) : is_within(writer, (Duration)period);
}

static bool awaits_end_of_turn(const AbilityTree *ability) {
    const Term *event = ability->events;
    return ability->flags & ABILITY_ONE_SHOT && event->value == EVENT_TURN_ENDS &&
           event->actor == NOBODY && !event->next && ability->kind == ABILITY_TRIGGER;
}

static bool awaits_next_turn(const AbilityTree *ability) {
    const Term *event = ability->events;
    return ability->flags & ABILITY_ONE_SHOT && event->value == EVENT_TURN_BEGINS &&
           event->actor != NOBODY && !event->next && ability->kind == ABILITY_TRIGGER &&
           !ability->condition;
}

// Returns the period that is still to be said, or UNSPECIFIED.
static int say_conjunction(Writer *writer, const AbilityTree *ability, const Provisos *provisos) {
    bool singular = is_singular(writer, ability);
    if (ability->first || provisos->ordinal) {
        Period period =
            ability->first ? ability->period : (Period)provisos->ordinal->left->left->value;
        text_format(writer->out, "the %s time ",
                    ORDINALS[ability->first ? 1 : provisos->ordinal->right->value]);
        if (provisos->period || lasts_for(writer, period))
            return UNSPECIFIED;
        say(writer, period == THIS_TURN ? "each turn " : "");
        return period == THIS_TURN ? UNSPECIFIED : (int)period;
    }
    if (ability->flags & ABILITY_ONE_SHOT)
        say(writer, (singular && in_this_run(writer)) || awaits_end_of_turn(ability) ||
                            awaits_next_turn(ability)
                        ? "when "
                        : "the next time ");
    else
        say(writer, singular || ability->flags & ABILITY_ONCE ? "when " : "whenever ");
    return UNSPECIFIED;
}

static void say_its_events(Writer *writer, const AbilityTree *ability, const Term *bound) {
    Mood mood = {ability->kind == ABILITY_TRIGGER ? PRESENT : WOULD};
    Text words = {0};
    Headcount headcount = {.plural =
                               bound && write_bound(bound->symbol, bound->right->value, &words)};
    int mentions = writer->discourse->mentions;
    headcount.words = words.bytes;
    if (awaits_end_of_turn(ability))
        say(writer, "this turn ends");
    else if (awaits_next_turn(ability))
        fill_template(writer, "{whose} next turn begins", ability->events, mood);
    else
        say_events_counted(writer, ability->events, mood, bound ? &headcount : NULL);
    text_destroy(&words);
    const Term *cards = ability->events->arguments[0];
    if (ability->those)
        introduce(writer, ability->those, mentions);
    else if (ability->it && !(cards && cards->kind == TERM_DESCRIPTION && is_definite(cards)))
        introduce(writer, ability->it, mentions);
    const Term *last = ability->events;
    while (last->next)
        last = last->next;
    if (!argument_of_type(last, TYPE_CARD_FILTER) && last != ability->events)
        forget_it(writer);
    if (is_singular(writer, ability) || last->value == EVENT_END_RUN)
        return;
    if (is_within(writer, FOR_THE_COMING_BREACH))
        say(writer, " during that breach");
    else if (is_within(writer, FOR_THE_COMING_RUN))
        say(writer, writer->in_later_run ? " during the new run" : " during that run");
    else if (ability->flags & ABILITY_ONE_SHOT && is_within(writer, FOR_THIS_RUN))
        say(writer, " during this run");
}

static bool ends_successful_run(const AbilityTree *ability, const Term *condition) {
    condition = term_expanded(condition);
    const Term *history = condition->kind == TERM_ANY ? condition->left : NULL;
    return !ability->first && term_is_word(ability->events, EVENTS, EVENT_RUN_ENDS) &&
           !ability->events->next && history && history->kind == TERM_HISTORY &&
           history->value == THIS_RUN &&
           term_is_word(history->list, EVENTS, EVENT_SUCCESSFUL_RUN) && !history->list->next &&
           !history->list->arguments[0];
}

// Never with "if", which is judged as the ability resolves (9.6.5d).
static void say_proviso(Writer *writer, const AbilityTree *ability, const Term *condition,
                        bool after_clause) {
    bool past = is_about_the_past(condition);
    if (ends_successful_run(ability, condition)) {
        say(writer, ", if it was successful"); // That cannot change, so it is all the same.
    } else if (is_occasion(condition)) {
        say(writer, condition->kind == TERM_NOT ? ", " : " ");
        say_occasion(writer, condition, INDEFINITE);
    } else {
        say(writer, !past && ends_in(writer, " is") && ability->zone_qualifier == SYMBOL_ANYWHERE
                        ? ","
                        : "");
        say(writer, after_clause                                            ? " and "
                    : past && ability->first && condition->kind == TERM_ANY ? " after "
                    : past                                                  ? ", provided "
                                                                            : " while ");
        say(writer,
            condition->kind == TERM_BINARY && condition->symbol == SYMBOL_OR ? "either " : "");
        say_condition(writer, condition, false);
    }
}

bool is_said_as_next_step(const Writer *writer, const AbilityTree *ability) {
    const Term *event = ability->events;
    return ability->kind == ABILITY_REPLACEMENT && in_this_run(writer) && !event->next &&
           event->value == EVENT_BREACH && event->actor == writer->you && !ability->condition &&
           ability->flags & ABILITY_ONE_SHOT;
}

// Whether nothing is said of its events that would then seem to be of the last alone.
static bool is_unqualified(const Writer *writer, const AbilityTree *ability) {
    return !ability->first && !ability->condition && !writer->provisos && !ability->during_run &&
           !ability->zone_qualifier && !(ability->flags & (ABILITY_ONE_SHOT | ABILITY_ONCE));
}

// A rezzed card is installed.
static bool place_is_implied(const AbilityTree *ability) {
    const Term *condition = ability->condition;
    return ability->zones == ZONES_INSTALLED && condition && condition->kind == TERM_IS &&
           term_is_word(condition->left, QUERIES, QUERY_THIS) &&
           term_is_word(sole_trait(condition->right), QUERIES, QUERY_IS_REZZED);
}

void say_trigger_condition(Writer *writer, const AbilityTree *ability) {
    bool of_state = term_is_word(ability->events, EVENTS, EVENT_STATE);
    bool success = term_is_word(ability->events, EVENTS, EVENT_SUCCESS) && !ability->events->next;
    Provisos provisos = {0};
    if (ability->condition && !of_state)
        sort_proviso(&provisos, ability, ability->condition);
    for (const Proviso *proviso = writer->provisos; proviso; proviso = proviso->outer)
        sort_proviso(&provisos, ability, proviso->condition);
    if (of_state) {
        if (ability->first)
            text_format(writer->out, "the first time each %s ", PERIOD_WORDS[ability->period]);
        else
            say(writer, "when ");
        say_condition(writer, ability->condition, false);
    } else if (success) {
        say(writer, "if successful");
    } else {
        int period = say_conjunction(writer, ability, &provisos);
        Writer inner = *writer;
        inner.separately = is_unqualified(writer, ability) && is_singular(writer, ability);
        say_its_events(&inner, ability, provisos.amount);
        if (period != UNSPECIFIED)
            text_format(writer->out, " during each %s", PERIOD_WORDS[period]);
    }
    say_run_qualifier(writer, ability);
    if (provisos.period) {
        say(writer, " ");
        say_occasion(writer, provisos.period, EACH);
    }
    if (!place_is_implied(ability))
        say_zone_qualifier(writer, ability);
    bool after_clause = success || of_state ||
                        (ability->zone_qualifier == SYMBOL_WHILE && !place_is_implied(ability));
    for (int i = 0; i < provisos.count; i++) {
        say_proviso(writer, ability, provisos.rest[i], after_clause);
        after_clause |= !is_occasion(provisos.rest[i]);
    }
}

// What replaces a subroutine resolves as that subroutine (9.8.9).
static void say_as_subroutine(Writer *writer, const Term *body) {
    Writer inner = *writer;
    inner.you = CORP;
    say(writer, ", it resolves as “↳ " CAPITAL);
    say_statement(&inner, body, NEXT_SENTENCE);
    say(writer, ".” instead");
}

void say_conditional(Writer *writer, const AbilityTree *ability) {
    bool next_step = is_said_as_next_step(writer, ability);
    if (next_step) {
        say(writer, "instead of ");
        say_event(writer, event_wording(ability->events, true), ability->events, (Mood){DOING});
        forget_it(writer); // "It" would be the server.
    } else {
        say_trigger_condition(writer, ability);
    }
    bool instead = ability->kind == ABILITY_REPLACEMENT && !next_step &&
                   !(ability->flags & ABILITY_DECLINABLE);
    writer->provisos = NULL;
    if (instead && term_is_word(ability->events, EVENTS, EVENT_SUBROUTINE)) {
        say_as_subroutine(writer, ability->body);
        return;
    }
    say(writer, instead ? ", instead " : ", ");
    say_statement(writer, ability->body, ability->flags & ABILITY_NESTED ? THEN : NEXT_SENTENCE);
}
