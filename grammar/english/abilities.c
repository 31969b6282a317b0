// Sentences: whole abilities.
#include "grammar/english/writer.h"

#include <stdio.h>

static void say_ending(Writer *writer, const AbilityTree *ability) {
    const Term *event = ability->events;
    say(writer, "until ");
    if (event->value == EVENT_TURN_BEGINS && event->actor != NOBODY) {
        fill_template(writer, "{whose} next turn begins", event, (Mood){PRESENT});
        event = event->next;
        say(writer, event ? " or " : "");
    }
    if (event)
        say_events(writer, event, (Mood){PRESENT});
    say(writer, ability->condition ? " while " : "");
    if (ability->condition)
        say_condition(writer, ability->condition, false);
}

static bool is_part_of_another(const AbilityTree *ability) {
    return (ability->flags & (ABILITY_NESTED | ABILITY_GRANTED)) == ABILITY_NESTED;
}

// 9.3.6
static void say_flags(Writer *writer, const AbilityTree *ability) {
    char once[sizeof "once per encounter"];
    snprintf(once, sizeof once, "once per %s", PERIOD_WORDS[ability->period]);
    bool nested = is_part_of_another(ability);
    const char *flags[] = {
        ability->kind == ABILITY_INTERRUPT && !nested ? "interrupt" : NULL,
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
    if (separator[0]) // An arrow cannot come in the middle of a sentence.
        say(writer, nested && ability->events && !ability->costs ? ", " : " → " CAPITAL);
}

// An event or an operation is active for so short a time that its reader needs telling.
static bool is_only_while_resolving(const CardTree *card, const AbilityTree *ability) {
    const Term *subject = ability_subject(ability);
    bool lasting = ability->declaration || ability->kind == ABILITY_PROHIBITION;
    return (card->printed.type == EVENT || card->printed.type == OPERATION) && lasting &&
           !ability->zones && !(ability->flags & ABILITY_NESTED) && !needs_no_activity(subject) &&
           !card->uses.statics[STATIC_STAYS] && !term_is_word(subject, STATICS, STATIC_BRINGS);
}

void enter_ability(Writer *writer, const AbilityTree *ability) {
    const Term *head = ability->gainer ? head_of(term_expanded(ability->gainer)) : NULL;
    writer->ability = ability;
    if (ability->events && ability->kind != ABILITY_PROHIBITION &&
        !(ability->flags & ABILITY_ENDS_OTHERS))
        writer->trigger = ability;
    if (!writer->whole)
        writer->whole = ability->body;
    if (head && head->kind == TERM_TYPE)
        writer->this_type = CARD_TYPE_WORDS[head->value];
    else if (ability->gainer)
        writer->this_type = ability->kind == ABILITY_SUBROUTINE ? CARD_TYPE_WORDS[ICE] : "card";
}

// What cannot be put as part of a trigger or a restriction goes first.
static void say_opening(Writer *writer, const Term *condition) {
    bool timed = condition->kind == TERM_BINARY && condition->symbol == SYMBOL_AND &&
                 is_occasion(condition->left) && !is_occasion(condition);
    if (timed) {
        say_occasion(writer, condition->left, INDEFINITE);
        say(writer, ", ");
        condition = condition->right;
    }
    if (is_occasion(condition)) {
        say_occasion(writer, condition, PLURAL);
    } else {
        say(writer,
            is_about_the_past(condition) && condition->kind != TERM_BINARY ? "if " : "while ");
        say_condition(writer, condition, false);
    }
    say(writer, ", ");
}

static void say_provisos(Writer *writer, const Proviso *proviso) {
    if (proviso->outer)
        say_provisos(writer, proviso->outer);
    say_opening(writer, proviso->condition);
}

static void open_with_provisos(Writer *writer) {
    if (writer->provisos)
        say_provisos(writer, writer->provisos);
    writer->provisos = NULL;
}

static void say_lasting(Writer *writer, const AbilityTree *ability) {
    bool qualified = writer->provisos;
    open_with_provisos(writer);
    if (is_only_while_resolving(writer->card, ability) && !qualified) {
        say(writer, "while ");
        say_this(writer);
        say(writer, " is active, ");
    }
    if (ability->added)
        say_added_cost(writer, ability);
    else if (ability->declaration)
        say_static(writer, ability->declaration);
    else
        say_prohibition(writer, ability);
    if (term_is_word(ability->declaration, STATICS, STATIC_MEMORY_COST) &&
        needs_no_activity(ability->declaration) && qualified && !ability->zones)
        say(writer, ", even while it is not installed");
}

// With an agenda in the Runner's hands, "you" could be either player (1.14.4a).
static bool works_when_stolen(const AbilityTree *ability) {
    bool stolen = zone_in(ZONE_RUNNER_SCORE, ability->zones) && !(ability->zones & ~ZONES_SCORED);
    FOR_EACH (event, ability->kind == ABILITY_TRIGGER ? ability->events : NULL)
        stolen |= event->value == EVENT_STEAL && describes_this(event->arguments[0]);
    return stolen && !ability->costs;
}

void say_ability(Writer *outer, const AbilityTree *ability) {
    Writer writer = *outer;
    bool same_reader =
        ability->added || (is_part_of_another(ability) && outer->ability && !ability->costs);
    writer.you = ability->shared || works_when_stolen(ability) ? NOBODY
                 : same_reader                                 ? outer->you
                                                               : ability->controller;
    writer.understood = NOBODY;
    writer.doing = writer.per = NULL;
    if (ability->for_run && !in_this_run(&writer)) {
        writer.lingers = true;
        writer.within = FOR_THIS_RUN;
    }
    enter_ability(&writer, ability);
    if (ability->events && ability->body && writer.discourse->last.lasting)
        forget_it(&writer); // By then, "it" could be the run or the turn.
    say_flags(&writer, ability);
    if (ability->costs) {
        say_paid(&writer, ability);
    } else if (ability->added || ability->declaration || ability->kind == ABILITY_PROHIBITION) {
        say_lasting(&writer, ability);
    } else if (ability->flags & ABILITY_ENDS_OTHERS) {
        say_ending(&writer, ability);
    } else if (ability->events) {
        say_conditional(&writer, ability);
    } else {
        open_with_provisos(&writer);
        say_statement(&writer, ability->body, NEXT_SENTENCE);
    }
}

static bool is_state(const Term *term) {
    const AbilityTree *ability = term ? term->ability : NULL;
    if (term && term->kind == TERM_DEFINED) {
        const Term *first = first_statement(term->body);
        return term->word->english && is_state(first) && !first->next;
    }
    return ability && (ability->declaration || ability->kind == ABILITY_PROHIBITION) &&
           !(ability->flags & ABILITY_PERSISTENT);
}

// The condition is repeated for all but a run of static abilities, to show which it covers.
static void say_while(Writer *writer, const Term *term, const char *separator) {
    Proviso proviso = {term->condition, writer->provisos};
    bool joined = false;
    FOR_EACH (ability, term->body->list) {
        Writer inner = *writer;
        inner.provisos = joined ? NULL : &proviso;
        say_abilities(&inner, ability, separator);
        joined = is_state(ability) && is_state(ability->next);
        if (ability->next)
            say(writer, joined ? " and " : separator);
    }
}

static void find_persistent(const Term *term, void *found) {
    *(bool *)found |= term->ability && term->ability->flags & ABILITY_PERSISTENT;
}

static void say_worded(Writer *outer, const Term *use) {
    Writer writer = *outer;
    const Term *first = first_statement(use->body);
    bool persistent = false;
    term_walk(use->body, find_persistent, &persistent);
    if (first && first->ability && first->ability->kind == ABILITY_SUBROUTINE &&
        !strstr(use->word->english, "↳") && !strstr(use->word->english, "[subroutine]"))
        say(&writer, "↳ " CAPITAL);
    say(&writer, persistent ? "persistent → " CAPITAL : "");
    open_with_provisos(&writer);
    say_template(&writer, use->word->english, use, (Mood){PRESENT});
    say_legend(&writer, ", where ");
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
        open_with_provisos(&inner);
        say(writer, abilities->value == AGENDA ? "as an agenda" : "as a condition counter");
        say(writer, ", this card has “" CAPITAL);
        say_abilities(&inner, abilities->body, NEXT_SENTENCE);
        say(writer, ends_in(writer, ".”") ? "”" : ".”");
    } else if (abilities->kind == TERM_DEFINED && abilities->word->english) {
        say_worded(writer, abilities);
    } else if (abilities->kind == TERM_DEFINED) {
        say_abilities(writer, abilities->body, separator);
    }
    bool open = false; // After a bare "and", an ability would seem to be an effect of the last.
    const Term *previous = NULL;
    FOR_EACH (item, abilities->list) {
        if (item->ability && item->ability->echo)
            continue;
        Writer inner = *writer;
        inner.lists_modes &= !item->next || separator[0] == '.';
        inner.one_sentence |= item->next && separator[0] == ' ';
        inner.previous = previous && previous->ability && separator[0] == ' '
                             ? previous->ability->declaration
                             : NULL;
        if (previous)
            say(writer, open && separator[0] == ' ' ? "; and " : separator);
        say_abilities(&inner, item, separator);
        open = !item->ability || item->ability->body;
        previous = item;
    }
}
