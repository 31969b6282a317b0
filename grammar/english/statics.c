// Static abilities and prohibitions.
#include "grammar/english/writer.h"

// "The strength of this ice cannot be lowered", in place of the wording for a change.
static void say_setting(Writer *writer, const Term *declaration, const Term *amount) {
    const Term *cards = argument_of_type(declaration, TYPE_CARD_FILTER);
    if (cards || declaration->word->flags & OF_THIS) {
        text_format(writer->out, "the %s of ", declaration->word->noun);
        say_template(writer, cards ? "{cards:each}" : "{this}", declaration, (Mood){PRESENT});
    } else {
        say_template(writer, "{whose} ", declaration, (Mood){PRESENT});
        say(writer, declaration->word->noun);
    }
    say(writer, amount->operation == NEVER_LOWERS ? " cannot be lowered"
                : amount->operation == CAPS_AT    ? " is at most "
                                                  : " is ");
    if (amount->operation != NEVER_LOWERS)
        say_number(writer, amount->left);
}

void say_static(Writer *writer, const Term *declaration) {
    const Term *amount = static_amount(declaration);
    if (amount && term_expanded(amount)->operation)
        say_setting(writer, declaration, term_expanded(amount));
    else
        say_template(writer, declaration->word->english, declaration, (Mood){PRESENT});
}

static void say_cap(Writer *writer, const AbilityTree *ability) {
    const Word *event = ability->events->word;
    bool one = ability->cap->kind == TERM_CONSTANT && ability->cap->value == 1;
    if (one && !(event->provides & HAS_AMOUNT)) {
        say(writer, " more than once");
    } else {
        say(writer, event->provides & HAS_AMOUNT ? " beyond a total of " : " more than ");
        say_number(writer, ability->cap);
        say(writer, event->provides & HAS_AMOUNT ? "" : " times");
    }
    text_format(writer->out, " each %s", PERIOD_WORDS[ability->period]);
}

void say_prohibition(Writer *writer, const AbilityTree *ability) {
    say_events(writer, ability->events, (Mood){CANNOT});
    if (ability->cap)
        say_cap(writer, ability);
    if (!ability->condition)
        return;
    say(writer, " if ");
    say_condition(writer, ability->condition, false);
}

void say_event(Writer *writer, const char *wording, const Term *event, Mood mood) {
    say_template(writer, wording, event, mood);
    if (event->means)
        say(writer, event->means == BY_BASIC_ACTION ? " with the basic action"
                    : event->cause                  ? " through a subroutine on "
                                                    : " through a subroutine");
    else if (event->cause)
        say(writer, " through ");
    if (event->cause)
        say_description(writer, event->cause, INDEFINITE);
    say(writer, event->during_run ? " during a run" : "");
}
