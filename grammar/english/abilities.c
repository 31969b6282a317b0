// Sentences: whole abilities.
#include "grammar/english/writer.h"

#include <stdio.h>

static void say_zone_qualifier(Writer *writer, const AbilityTree *ability) {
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

// Whether its events are particular moments, rather than a kind of thing that happens.
static bool is_singular(const Writer *writer, const AbilityTree *ability) {
    bool singular = true;
    FOR_EACH (event, ability->events)
        singular &=
            describes_this(argument_of_type(event, TYPE_CARD_FILTER)) ||
            (event->word->flags & BETWEEN_ACTIONS && !event->word->parameters[0].name) ||
            writer->in_this_install ||
            (writer->in_this_breach && event->value == EVENT_BREACH_ENDS) ||
            (writer->in_this_run &&
             (event->value == EVENT_RUN_ENDS || event->value == EVENT_BREACH ||
              event->value == EVENT_APPROACH_SERVER || event->value == EVENT_SUCCESSFUL_RUN));
    return singular;
}

static void say_conjunction(Writer *writer, const AbilityTree *ability) {
    bool singular = is_singular(writer, ability);
    if (ability->first && ability->period == THIS_RUN && writer->in_this_run)
        say(writer, "the first time ");
    else if (ability->first)
        text_format(writer->out, "the first time each %s ", PERIOD_WORDS[ability->period]);
    else if (ability->flags & ABILITY_ONE_SHOT)
        say(writer, singular && writer->in_this_run ? "when " : "the next time ");
    else
        say(writer, singular || ability->flags & ABILITY_ONCE ? "when " : "whenever ");
}

static bool ends_successful_run(const AbilityTree *ability) {
    const Term *condition = term_expanded(ability->condition);
    const Term *history = condition->kind == TERM_ANY ? condition->left : NULL;
    return !ability->first && term_is_word(ability->events, EVENTS, EVENT_RUN_ENDS) &&
           !ability->events->next && history && history->kind == TERM_HISTORY &&
           history->value == THIS_RUN &&
           term_is_word(history->list, EVENTS, EVENT_SUCCESSFUL_RUN) && !history->list->next &&
           !history->list->arguments[0];
}

void say_trigger_condition(Writer *writer, const AbilityTree *ability) {
    if (term_is_word(ability->events, EVENTS, EVENT_STATE)) {
        say(writer, "when ");
        say_condition(writer, ability->condition, false);
        return;
    }
    if (term_is_word(ability->events, EVENTS, EVENT_SUCCESS) && !ability->events->next) {
        say(writer, "if successful");
    } else {
        say_conjunction(writer, ability);
        say_events(writer, ability->events,
                   (Mood){ability->kind == ABILITY_TRIGGER ? PRESENT : WOULD});
        if (ability->flags & ABILITY_ONE_SHOT && writer->in_this_run &&
            !is_singular(writer, ability))
            say(writer, " during this run");
    }
    say_zone_qualifier(writer, ability);
    say_run_qualifier(writer, ability);
    if (!ability->condition)
        return;
    if (ends_successful_run(ability)) {
        say(writer, ", if it was successful");
        return;
    }
    bool alternatives =
        ability->condition->kind == TERM_BINARY && ability->condition->symbol == SYMBOL_OR;
    const Term *condition = ability->condition;
    bool past = condition->kind == TERM_ANY && condition->left->kind == TERM_HISTORY;
    if (ability->first)
        say(writer, past ? " after " : " while ");
    else
        say(writer, " and ");
    say(writer, alternatives ? "either " : "");
    say_condition(writer, ability->condition, false);
}

static void say_conditional(Writer *writer, const AbilityTree *ability) {
    writer->before_body = true;
    say_trigger_condition(writer, ability);
    writer->before_body = false;
    say(writer, ability->kind == ABILITY_REPLACEMENT && !(ability->flags & ABILITY_DECLINABLE)
                    ? ", instead "
                    : ", ");
    say_statement(writer, ability->body,
                  ability->flags & ABILITY_NESTED ? ", then " : NEXT_SENTENCE);
}

static void say_ending(Writer *writer, const AbilityTree *ability) {
    say(writer, "until ");
    say_events(writer, ability->events, (Mood){PRESENT});
    say(writer, ability->condition ? " while " : "");
    if (ability->condition)
        say_condition(writer, ability->condition, false);
}

// Before the colon, credits, clicks and counters are just named.
static void say_trigger_cost(Writer *writer, const Term *costs) {
    FOR_EACH (cost, costs->list) {
        const Term *source = cost->arguments[1];
        if (cost->word->flags & COST_ONLY && (!source || term_is_word(source, QUERIES, QUERY_THIS)))
            say_amount(writer, cost->arguments[0], source ? "hosted" : "");
        else
            say_template(writer, cost->word->english, cost, (Mood){INFINITIVE});
        if (cost->next)
            say(writer, costs->kind == TERM_ONE_OF ? " or " : ", ");
    }
}

static void say_restrictions(Writer *writer, const AbilityTree *ability) {
    if (!ability->events && !ability->during_run && !ability->condition && !ability->zone_qualifier)
        return;
    say(writer, NEXT_SENTENCE "use this ability only");
    if (ability->events) {
        say(writer, " when ");
        say_events(writer, ability->events, (Mood){WOULD});
    }
    say_run_qualifier(writer, ability);
    say_zone_qualifier(writer, ability);
    if (!ability->condition)
        return;
    say(writer, " if ");
    say_condition(writer, ability->condition, false);
}

static void say_paid(Writer *writer, const AbilityTree *ability) {
    say_trigger_cost(writer, ability->costs);
    say(writer, ": " CAPITAL);
    say_statement(writer, ability->body, NEXT_SENTENCE);
    say_restrictions(writer, ability);
    if (ability->discount) {
        say(writer, NEXT_SENTENCE "this ability costs ");
        say_amount(writer, ability->discount, "rate");
        say(writer, " less");
        say_amount(writer, ability->discount, "for_each");
        say(writer, ability->discount_condition ? " if " : "");
        if (ability->discount_condition)
            say_condition(writer, ability->discount_condition, false);
    }
    if (ability->shared)
        say(writer, NEXT_SENTENCE "either player can use this ability");
    else if (ability->controller != writer->card->printed.side)
        text_format(writer->out, NEXT_SENTENCE "only %s can use this ability",
                    SIDE_NAMES[ability->controller]);
}

static void say_added_cost(Writer *writer, const AbilityTree *ability) {
    bool alternate = ability->flags & ABILITY_ALTERNATE;
    say(writer, alternate ? "to " : "as an additional cost to ");
    FOR_EACH (event, ability->events) {
        say_event(writer, event_wording(event, true), event, (Mood){INFINITIVE});
        say(writer, event->next ? " or " : ", ");
    }
    say_player(writer, ability->controller);
    say(writer, alternate ? " can " : " must ");
    say_costs(writer, ability->added, (Mood){INFINITIVE});
    if (ability->relief == MAX_AMOUNT)
        say(writer, " instead of paying its cost");
    else if (alternate)
        text_format(writer->out, " to pay for %d credit%s of its cost", ability->relief,
                    ability->relief == 1 ? "" : "s");
}

// 9.3.6

static void say_flags(Writer *writer, const AbilityTree *ability) {
    char once[sizeof "once per encounter"];
    snprintf(once, sizeof once, "once per %s", PERIOD_WORDS[ability->period]);
    const char *flags[] = {
        ability->kind == ABILITY_INTERRUPT &&
                (ability->flags & (ABILITY_NESTED | ABILITY_GRANTED)) != ABILITY_NESTED
            ? "interrupt"
            : NULL,
        ability->interface                 ? "interface"
        : ability->timing == TIMING_ACCESS ? "access"
                                           : NULL,
        ability->during_encounter ? "during an encounter" : NULL,
        ability->flags & ABILITY_PERSISTENT ? "persistent" : NULL,
        ability->flags & ABILITY_ONCE ? once : NULL,
    };
    const char *separator = "";
    for (size_t i = 0; i < sizeof flags / sizeof *flags; i++) {
        if (!flags[i])
            continue;
        text_format(writer->out, "%s%s", separator, flags[i]);
        separator = ", ";
    }
    if (separator[0])
        say(writer, " → " CAPITAL);
}

// An event or an operation is active for so short a time that its reader needs telling.
static bool is_only_while_resolving(const CardTree *card, const AbilityTree *ability) {
    const Term *subject = ability_subject(ability);
    bool lasting = ability->declaration || ability->kind == ABILITY_PROHIBITION;
    return (card->printed.type == EVENT || card->printed.type == OPERATION) && lasting &&
           !ability->zones && !(ability->flags & ABILITY_NESTED) && !needs_no_activity(subject) &&
           !card->uses.statics[STATIC_STAYS];
}

void enter_ability(Writer *writer, const AbilityTree *ability) {
    const Term *head = ability->gainer ? head_of(term_expanded(ability->gainer)) : NULL;
    writer->ability = ability;
    writer->imminent = ability->events;
    if (head && head->kind == TERM_TYPE)
        writer->this_type = CARD_TYPE_WORDS[head->value];
    else if (ability->gainer)
        writer->this_type = ability->kind == ABILITY_SUBROUTINE ? CARD_TYPE_WORDS[ICE] : "card";
}

void say_ability(Writer *outer, const AbilityTree *ability) {
    Writer writer = *outer;
    writer.you = ability->shared ? NOBODY : ability->added ? outer->you : ability->controller;
    writer.in_this_run |= ability->for_run;
    enter_ability(&writer, ability);
    writer.lists_modes &= !ability->costs && !(ability->flags & ABILITY_NESTED);
    writer.understood = NOBODY;
    if (writer.antecedent->variable)
        writer.antecedent->end = 0; // By then, "it" could be the run or the turn.
    if (!writer.flags_said)
        say_flags(&writer, ability);
    writer.flags_said = false;
    if (is_only_while_resolving(outer->card, ability)) {
        say(&writer, "while ");
        say_this(&writer);
        say(&writer, " is active, ");
    }
    if (ability->costs)
        say_paid(&writer, ability);
    else if (ability->added)
        say_added_cost(&writer, ability);
    else if (ability->declaration)
        say_static(&writer, ability->declaration);
    else if (ability->kind == ABILITY_PROHIBITION)
        say_prohibition(&writer, ability);
    else if (ability->flags & ABILITY_ENDS_OTHERS)
        say_ending(&writer, ability);
    else if (ability->events)
        say_conditional(&writer, ability);
    else
        say_statement(&writer, ability->body, NEXT_SENTENCE);
}

// The condition is repeated, so that it is clear which abilities it covers.
static void say_while(Writer *writer, const Term *term, const char *separator) {
    const Term *fact = term->condition->kind == TERM_NOT ? term->condition->left : term->condition;
    FOR_EACH (ability, term->body->list) {
        Writer inner = *writer;
        inner.flags_said = ability->ability && !ability->ability->costs;
        if (inner.flags_said)
            say_flags(writer, ability->ability);
        say(writer, fact->kind == TERM_ANY && fact->left->kind == TERM_HISTORY ? "if " : "while ");
        say_condition(writer, term->condition, false);
        say(writer, ", ");
        say_abilities(&inner, ability, " and ");
        if (ability->next)
            say(writer, separator);
    }
}

static void find_persistent(const Term *term, void *found) {
    *(bool *)found |= term->ability && term->ability->flags & ABILITY_PERSISTENT;
}

static void say_worded(Writer *writer, const Term *use) {
    bool persistent = false;
    term_walk(use->body, find_persistent, &persistent);
    say(writer, persistent ? "persistent → " CAPITAL : "");
    say_template(writer, use->word->english, use, (Mood){PRESENT});
}

void say_abilities(Writer *writer, const Term *abilities, const char *separator) {
    if (abilities->ability) {
        if (abilities->ability->kind == ABILITY_SUBROUTINE)
            say(writer, "↳ " CAPITAL);
        say_ability(writer, abilities->ability);
    } else if (abilities->kind == TERM_WHILE) {
        say_while(writer, abilities, separator);
    } else if (abilities->kind == TERM_CONVERTED) {
        Writer inner = *writer;
        inner.this_type = abilities->value == AGENDA ? CARD_TYPE_WORDS[AGENDA] : "counter";
        inner.lists_modes = false;
        say(writer, abilities->value == AGENDA ? "as an agenda" : "as a condition counter");
        say(writer, ", this card has “" CAPITAL);
        say_abilities(&inner, abilities->body, NEXT_SENTENCE);
        say(writer, "”");
    } else if (abilities->kind == TERM_DEFINED && abilities->word->english) {
        say_worded(writer, abilities);
    } else if (abilities->kind == TERM_DEFINED) {
        say_abilities(writer, abilities->body, separator);
    }
    bool open = false; // After a bare "and", an ability would seem to be an effect of the last.
    FOR_EACH (item, abilities->list) {
        if (item->ability && item->ability->echo)
            continue;
        if (item != abilities->list)
            say(writer, open && separator[0] == ' ' ? "; and " : separator);
        say_abilities(writer, item, separator);
        open = !item->ability || item->ability->body;
    }
}
