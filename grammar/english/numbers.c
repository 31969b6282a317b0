// Numbers that are worked out, and the things that they count.
#include "grammar/english/writer.h"

// The effect whose result a number is, if it is one.
static const Term *outcome_of(const Term *number) {
    const Term *origin = number->kind == TERM_VARIABLE ? number->variable->origin : NULL;
    return origin && term_is_effect(origin) && origin->word->noun ? origin : NULL;
}

static bool is_past_amount(const Term *number) {
    return number && number->kind == TERM_VARIABLE &&
           term_is_word(number->variable->value, QUERIES, QUERY_EVENT_AMOUNT);
}

static bool is_about_each(const Term *fold) {
    const Term *value = fold->right;
    return value->variable == fold->variable || term_is_word(value, QUERIES, QUERY_WHICH_OBJECT) ||
           (value->kind == TERM_WORD && value->type == TYPE_KIND && value->arguments[0] &&
            value->arguments[0]->variable == fold->variable);
}

bool is_countable(const Term *number) {
    if (number->kind != TERM_SUM)
        return outcome_of(number) || (number->kind == TERM_WORD && number->word->noun);
    if (is_past_amount(number->right))
        return number->value == FOLD_SUM && takes_headcount(number->left->list, true);
    return !number->right || (number->value == FOLD_DIFFERENT && is_about_each(number));
}

const Term *holder_of(const Term *number) {
    return number->kind == TERM_WORD ? number->arguments[0] : NULL;
}

// Damage and bad publicity have no plural.
static bool is_mass(const Term *number) {
    if (outcome_of(number))
        return outcome_of(number)->arguments[0]->type == TYPE_BAD_PUBLICITY;
    if (number->kind == TERM_SUM)
        return is_past_amount(number->right) &&
               strstr(event_wording(number->left->list, false), "{s:mass}");
    return number->value == QUERY_CORE_DAMAGE || number->value == QUERY_BAD_PUBLICITY;
}

static void say_range(Writer *writer, const Term *range, Form form) {
    if (range->kind == TERM_HISTORY)
        say_things_done(writer, range, form == PLURAL);
    else
        say_description(writer, range, form);
}

// "Different card types among faceup cards".
static void say_varieties(Writer *writer, const Term *fold, Form form) {
    say(writer, "different ");
    if (fold->right->type != TYPE_KIND) {
        say_range(writer, fold->left, form);
        return;
    }
    say(writer, term_is_word(fold->right, QUERIES, QUERY_TYPE) ? "card " : "");
    say_property_name(writer, fold->right, fold->variable);
    say(writer, form == PLURAL ? "s among " : " among ");
    say_range(writer, fold->left, PLURAL);
}

// One card can be accessed twice, and a subroutine's ice would come between it and its verb.
static bool is_counted_by_the_time(const Term *event) {
    return event->value == EVENT_ACCESS ||
           (event->value == EVENT_SUBROUTINE && event->arguments[0]);
}

void say_counted_noun(Writer *writer, const Term *number, Form form) {
    if (outcome_of(number)) {
        say_unit(writer, outcome_of(number)->arguments[0], "", form == PLURAL);
        text_format(writer->out, " %s", outcome_of(number)->word->noun);
    } else if (number->kind == TERM_WORD) {
        say_template(writer, number->word->noun, number, (Mood){PRESENT});
        if (form == PLURAL && !is_mass(number))
            say_plural_ending(writer);
    } else if (number->right && number->value == FOLD_DIFFERENT) {
        say_varieties(writer, number, form);
    } else if (number->left->kind == TERM_HISTORY && !number->right &&
               (!takes_headcount(number->left->list, false) ||
                is_counted_by_the_time(number->left->list))) {
        say(writer, form == PLURAL ? "times " : "time ");
        say_events(writer, number->left->list, (Mood){PAST});
        say_period(writer, number->left);
    } else {
        say_range(writer, number->left, form);
    }
}

bool say_has(Writer *writer, const Term *holder) {
    const Term *player = holder->type == TYPE_PLAYER ? term_expanded(holder) : NULL;
    bool plural = player && player->kind == TERM_CONSTANT && say_doer(writer, (Side)player->value);
    if (!player || player->kind != TERM_CONSTANT)
        say_value(writer, holder);
    say(writer, plural ? " have" : " has");
    return plural;
}

void say_counted(Writer *writer, const Term *number, Form form) {
    const Term *holder = holder_of(number);
    // On a condition counter, "hosted" would seem to be said of the card that hosts it.
    bool on_counter = writer->this_type && same_text(writer->this_type, "counter");
    bool hosted = term_is_word(holder, QUERIES, QUERY_THIS) && !on_counter &&
                  (number->value == QUERY_COUNTERS || number->value == QUERY_HOSTED_CREDITS);
    say(writer, hosted ? "hosted " : "");
    say_counted_noun(writer, number, form);
    if (!holder || hosted)
        return;
    say(writer, holder->type == TYPE_PLAYER ? " " : " on ");
    if (holder->type == TYPE_PLAYER)
        say_has(writer, holder);
    else
        say_value(writer, holder);
}

// ---- Folds

// "The highest strength among rezzed ice". Returns false if it is of no plain property.
static bool say_fold_of_property(Writer *writer, const Term *fold) {
    size_t start = writer->out->length;
    say(writer, fold->value == FOLD_SUM       ? "the total "
                : fold->value == FOLD_HIGHEST ? "the highest "
                                              : "the most cards with the same ");
    if (fold->value == FOLD_LATEST || fold->value == FOLD_DIFFERENT ||
        !say_property_name(writer, fold->right, fold->variable)) {
        text_truncate(writer->out, start);
        return false;
    }
    const Term *group = fold->left->kind == TERM_DESCRIPTION ? whole_group(fold->left) : NULL;
    say(writer, fold->value == FOLD_SUM ? " of " : " among ");
    if (group) {
        say_value(writer, group);
    } else {
        say(writer, fold->value == FOLD_SUM ? "all " : "the ");
        say_range(writer, fold->left, PLURAL);
    }
    return true;
}

void say_fold(Writer *writer, const Term *fold) {
    static const char *const OPENINGS[FOLD_COUNT] = {
        [FOLD_SUM] = "the sum of ",
        [FOLD_HIGHEST] = "the highest of ",
        [FOLD_DIFFERENT] = "the number of different values of ",
        [FOLD_MOST_ALIKE] = "the greatest number that are alike in ",
        [FOLD_LATEST] = ""};
    Writer inner = *writer;
    inner.each = fold->variable;
    inner.each_of = fold->left;
    inner.latest = fold->value == FOLD_LATEST;
    if (is_past_amount(fold->right)) {
        say(writer, fold->value == FOLD_SUM ? "the total amount, over all the times that "
                    : inner.latest          ? "the amount, the last time that "
                                            : "the highest amount, of any time that ");
        say_events(writer, fold->left->list, (Mood){PAST});
        say_period(writer, fold->left);
    } else if (!say_fold_of_property(writer, fold)) {
        say(writer, OPENINGS[fold->value]);
        say_value(&inner, fold->right);
    }
}

// ---- Arithmetic

static bool is_unused_memory(const Term *number) {
    return number->kind == TERM_BINARY && number->symbol == SYMBOL_SUBTRACT &&
           term_is_word(number->left, QUERIES, QUERY_MEMORY_LIMIT) &&
           term_is_word(number->right, QUERIES, QUERY_MEMORY_USED);
}

static void say_operand(Writer *writer, const Term *number) {
    const Term *plain = plainly(writer, number);
    bool compound = plain->kind == TERM_BINARY && !is_unused_memory(plain);
    say(writer, compound ? "(" : "");
    say_number(writer, number);
    say(writer, compound ? ")" : "");
}

static bool is_constant(const Writer *writer, const Term *term, int value) {
    term = plainly(writer, term);
    return term->kind == TERM_CONSTANT && term->value == value;
}

static void say_arithmetic(Writer *writer, const Term *sum) {
    static const char *const OPERATIONS[] = {[SYMBOL_ADD] = " plus ",
                                             [SYMBOL_SUBTRACT] = " minus ",
                                             [SYMBOL_MULTIPLY] = " times ",
                                             [SYMBOL_DIVIDE] = " divided by ",
                                             [SYMBOL_REMAINDER] = " modulo "};
    bool product = sum->symbol == SYMBOL_MULTIPLY;
    if (product && is_constant(writer, sum->left, 1)) {
        say_number(writer, sum->right);
        return;
    }
    if (product && is_constant(writer, sum->left, 2)) {
        say(writer, "twice ");
    } else {
        say_operand(writer, sum->left);
        say(writer, OPERATIONS[sum->symbol]);
    }
    say_operand(writer, sum->right);
    say(writer, sum->symbol == SYMBOL_DIVIDE ? ", rounded down" : "");
}

void say_number(Writer *writer, const Term *term) {
    const Term *number = plainly(writer, term);
    if (number->kind == TERM_CONSTANT) {
        text_format(writer->out, "%d", number->value);
    } else if (is_countable(number)) {
        say(writer, is_mass(number) ? "the amount of " : "the number of ");
        say_counted(writer, number, PLURAL);
    } else if (number->kind == TERM_SUM) {
        say_fold(writer, number);
    } else if (is_unused_memory(number)) {
        say(writer, "the amount of unused memory");
    } else if (number->kind == TERM_BINARY) {
        say_arithmetic(writer, number);
    } else if (number->kind == TERM_VARIABLE) {
        say_value(writer, number);
    } else if (term_is_word(number, QUERIES, QUERY_MINIMUM) &&
               plainly(writer, number->arguments[1])->kind == TERM_CONSTANT) {
        say_operand(writer, number->arguments[0]);
        text_format(writer->out, ", up to %d", plainly(writer, number->arguments[1])->value);
    } else {
        say_property(writer, number);
    }
}

// ---- Letters

static char letter_for(const Writer *writer, int index) {
    bool taken = writer->card->uses.queries[QUERY_X] || writer->card->uses.statics[STATIC_X];
    return (taken ? "YZW" : "XYZ")[index];
}

void say_figure(Writer *writer, const Term *term) {
    Discourse *discourse = writer->discourse;
    const Term *number = plainly(writer, term);
    if (number->kind == TERM_CONSTANT || term_is_word(number, QUERIES, QUERY_X) ||
        term_is_word(number, QUERIES, QUERY_DEFINED_X)) {
        say_number(writer, number);
    } else if (discourse->letters == MAX_LETTERS) {
        say(writer, "(");
        say_number(writer, number);
        say(writer, ")");
    } else {
        text_add_char(writer->out, letter_for(writer, discourse->letters));
        discourse->lettered[discourse->letters++] = number;
    }
}

void say_legend(Writer *writer, const char *opening) {
    Discourse *discourse = writer->discourse;
    for (; discourse->explained < discourse->letters; opening = " and ") {
        int index = discourse->explained++;
        text_format(writer->out, "%s%c is ", opening, letter_for(writer, index));
        say_number(writer, discourse->lettered[index]);
    }
    discourse->letters = discourse->explained = 0;
}
