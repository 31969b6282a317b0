// Static abilities and prohibitions.
#include "grammar/english/writer.h"

// "This ice's strength cannot be lowered", in place of the wording for a change.
static void say_setting(Writer *writer, const Term *declaration, const Term *amount) {
    const Term *cards = argument_of_type(declaration, TYPE_CARD_FILTER);
    const Term *only = sole_trait(cards);
    if (only && only->kind == TERM_EXACTLY && only->left->type == TYPE_CARD) {
        say_value(writer, only->left);
        say(writer, ends_in(writer, " it") ? "s " : "'s ");
        say(writer, declaration->word->noun);
    } else if (cards) {
        text_format(writer->out, "the %s of ", declaration->word->noun);
        say_description(writer, cards, EACH);
    } else {
        say_template(writer, "{whose} ", declaration, (Mood){PRESENT});
        say(writer, declaration->word->noun);
    }
    say(writer, amount->operation == NEVER_LOWERS ? " cannot be lowered"
                : amount->operation == CAPS_AT    ? " cannot be more than "
                                                  : " is ");
    if (amount->operation != NEVER_LOWERS)
        say_number(writer, amount->left);
}

static size_t subject_length(const Term *declaration) {
    const char *wording = declaration ? declaration->word->english : "";
    const Term *amount = declaration ? static_amount(declaration) : NULL;
    bool has_subject = starts_with(wording, "{cards:each} ") || starts_with(wording, "{this} ");
    return has_subject && !(amount && term_expanded(amount)->operation) ? strcspn(wording, " ") + 1
                                                                        : 0;
}

// "It gets +1 strength and gains barrier".
bool share_subject(const Term *declaration, const Term *other) {
    size_t length = subject_length(declaration);
    return length && length == subject_length(other) &&
           (length == strlen("{this} ") ||
            terms_alike(declaration->arguments[0], other->arguments[0]));
}

void say_static(Writer *outer, const Term *declaration) {
    Writer inner = *outer;
    Writer *writer = &inner;
    const Term *amount = static_amount(declaration);
    if (term_is_word(declaration, STATICS,
                     STATIC_POINTS_TO_WIN)) // Or it would be far from its number.
        open_with_rate(writer, counted_by(writer, amount));
    if (amount && term_expanded(amount)->operation)
        say_setting(writer, declaration, term_expanded(amount));
    else
        say_template(writer,
                     declaration->word->english + (share_subject(writer->previous, declaration)
                                                       ? subject_length(declaration)
                                                       : 0),
                     declaration, (Mood){PRESENT});
    if (!writer->holds_legend)
        say_legend(writer, ", where ");
}

static void say_capped(Writer *writer, const AbilityTree *ability) {
    bool one = ability->cap->kind == TERM_CONSTANT && ability->cap->value == 1;
    bool of_amount = is_counted(ability->events->word);
    Text most = {0};
    Writer aside = *writer;
    aside.out = &most;
    say(&aside, "more than ");
    say_figure(&aside, ability->cap);
    say(&aside, " ");
    if (takes_headcount(ability->events, of_amount)) {
        say_events_counted(writer, ability->events, (Mood){CANNOT}, &(Headcount){most.bytes, !one});
    } else {
        say_events(writer, ability->events, (Mood){CANNOT});
        text_format(writer->out, " %s%s", one && !of_amount ? "more than once" : most.bytes,
                    of_amount ? "in all"
                    : one     ? ""
                              : "times");
    }
    text_destroy(&most);
}

void say_prohibition(Writer *writer, const AbilityTree *ability) {
    const Term *condition = ability->condition;
    bool timely = condition && is_occasion(condition);
    bool each_turn = timely && ability->cap && ability->period == THIS_TURN &&
                     term_is_word(condition, QUERIES, QUERY_HAS_TURN);
    // A period at the end would seem to belong to the exception before it.
    const Term *means = ability->events->arguments[1];
    bool fronted = ability->cap && !each_turn && means && means->type == TYPE_CARD_FILTER;
    if (fronted)
        text_format(writer->out, "during each %s, ", PERIOD_WORDS[ability->period]);
    if (ability->cap)
        say_capped(writer, ability);
    else
        say_events(writer, ability->events, (Mood){CANNOT});
    if (ability->cap && !each_turn && !fronted)
        text_format(writer->out, " %seach %s", ability->period == THIS_TURN ? "" : "during ",
                    PERIOD_WORDS[ability->period]);
    say_legend(writer, ", where ");
    say(writer, timely ? " " : condition ? " if " : "");
    if (timely)
        say_occasion(writer, condition, each_turn ? EACH : PLURAL);
    else if (condition)
        say_condition(writer, condition, false);
}
