// Amounts: a number and its unit.
#include "grammar/english/writer.h"

#include <stdlib.h>

// "2 credits for every 3 counters past 1, up to 4".
typedef struct {
    const Term *number; // What is left when the rest is taken out.
    int rate, every, past, most;
} Rate;

static bool is_operation(const Term *term, Symbol symbol) {
    return term->kind == TERM_BINARY && term->symbol == symbol;
}

// Takes the constant factors out of a product, and returns what is left of it.
static const Term *factor(const Writer *writer, const Term *term, int *rate) {
    const Term *number = plainly(writer, term);
    if (!is_operation(number, SYMBOL_MULTIPLY))
        return number;
    const Term *left = plainly(writer, number->left);
    const Term *right = plainly(writer, number->right);
    if (left->kind != TERM_CONSTANT && right->kind != TERM_CONSTANT)
        return number;
    *rate = clamp_amount((int64_t)*rate * (left->kind == TERM_CONSTANT ? left : right)->value);
    return factor(writer, left->kind == TERM_CONSTANT ? right : left, rate);
}

static bool is_event_amount(const Term *number) {
    return term_is_word(number, QUERIES, QUERY_AMOUNT);
}

// A change to a value can go below nothing, so that is never "past" anything.
static Rate rate_of(const Writer *writer, const Term *amount, const Term *term) {
    Rate rate = {.rate = 1};
    const Term *number = rate.number = factor(writer, term, &rate.rate);
    bool capped = term_is_word(number, QUERIES, QUERY_MINIMUM) && abs(rate.rate) == 1;
    bool divided = is_operation(number, SYMBOL_DIVIDE);
    bool reduced =
        is_operation(number, SYMBOL_SUBTRACT) && amount->type < TYPE_PRICE && rate.rate > 0;
    if (!capped && !divided && !reduced)
        return rate;
    const Term *things = plainly(writer, capped ? number->arguments[0] : number->left);
    const Term *bound = plainly(writer, capped ? number->arguments[1] : number->right);
    if (bound->kind != TERM_CONSTANT || bound->value < 1 ||
        !(is_countable(things) || (divided && is_event_amount(things))))
        return rate;
    *(capped ? &rate.most : divided ? &rate.every : &rate.past) = bound->value;
    rate.number = things;
    return rate;
}

static bool is_per_thing(Rate rate) {
    return is_countable(rate.number) ||
           (is_event_amount(rate.number) && (rate.every || rate.rate != 1));
}

const Term *counted_by(const Writer *writer, const Term *amount) {
    if (!amount || amount->kind != TERM_AMOUNT || !amount->left || amount->chosen)
        return NULL;
    Rate rate = rate_of(writer, amount, amount->left);
    return is_countable(rate.number) && !rate.every && !rate.past && !rate.most ? rate.number
                                                                                : NULL;
}

static void say_for_each(Writer *writer, Rate rate) {
    bool mass;
    if (writer->per && terms_alike(writer->per, rate.number))
        return;
    if (rate.every)
        text_format(writer->out, " for every %d ", rate.every);
    else
        say(writer, " for each ");
    if (is_event_amount(rate.number)) {
        const char *measure = measure_of(writer, &mass);
        text_format(writer->out, "%s %s%s",
                    !mass        ? "of those"
                    : rate.every ? "of that"
                                 : "point of that",
                    measure, mass ? "" : "s");
    } else {
        const Term *things = rate.number->kind == TERM_SUM ? sole_trait(rate.number->left) : NULL;
        say(writer, rate.every > 1 && things && things->kind == TERM_EXACTLY ? "of " : "");
        say_counted(writer, rate.number, rate.every > 1 ? PLURAL : SINGULAR);
    }
    if (rate.past || rate.most)
        text_format(writer->out, rate.past ? " past %d" : ", up to %d", rate.past + rate.most);
}

void say_unit(Writer *writer, const Term *amount, const char *style, bool plural) {
    static const char *const UNITS[TYPE_COUNT] = {
        [TYPE_CREDITS] = "credit",
        [TYPE_CLICKS] = "click",
        [TYPE_TAGS] = "tag",
        [TYPE_CARD_COUNT] = "card",
        [TYPE_BAD_PUBLICITY] = "bad publicity",
        [TYPE_DAMAGE] = " damage",
        [TYPE_COUNTERS] = "",
        [TYPE_STRENGTH] = "strength",
        [TYPE_MEMORY] = "memory",
        [TYPE_HAND_SIZE] = "maximum hand size",
        [TYPE_POINTS] = "agenda point",
        [TYPE_LINK] = "link",
        [TYPE_ALLOTMENT] = "allotted click",
        [TYPE_REQUIREMENT] = "advancement requirement",
        [TYPE_CHANGE] = "",
    };
    if (same_text(style, "hosted") || same_text(style, "additional") ||
        same_text(style, "recurring"))
        text_format(writer->out, "%s ", style);
    if (amount->type == TYPE_DAMAGE)
        say(writer, DAMAGE_WORDS[amount->value]);
    if (amount->type == TYPE_COUNTERS)
        text_format(writer->out, "%s%s", writer->program->counters.items[amount->value].english,
                    amount->value == COUNTER_CREDIT ? "" : " counter");
    say(writer, UNITS[amount->type]);
    if (plural && (amount->type <= TYPE_CARD_COUNT || amount->type == TYPE_COUNTERS ||
                   amount->type == TYPE_POINTS || amount->type == TYPE_ALLOTMENT))
        say_plural_ending(writer);
}

static bool is_difference(const char *style) {
    return same_text(style, "difference");
}

// `figure` is NULL for the number `rate` itself, and otherwise takes its sign.
static void say_figure_of(Writer *writer, const Term *amount, int rate, const Term *figure,
                          const char *style) {
    bool is_change = amount->type >= TYPE_STRENGTH && !same_text(style, "unsigned");
    if (!is_difference(style))
        say(writer, rate < 0 ? "-" : is_change ? "+" : "");
    if (figure)
        say_figure(writer, figure);
    else
        text_format(writer->out, "%d", abs(rate));
    bool before_unit = is_difference(style) && amount->type == TYPE_POINTS;
    say(writer, !before_unit ? "" : rate < 0 ? " fewer" : " more");
    say(writer, amount->type == TYPE_CHANGE ? "" : " ");
    say_unit(writer, amount, style, figure || abs(rate) != 1);
    if (is_difference(style) && !before_unit)
        say(writer, rate < 0 ? " less" : " more");
}

static void count_numbers(const Term *term, void *count) {
    *(int *)count +=
        term->kind == TERM_LET && term->variable->type == TYPE_NUMBER && !is_said_where_used(term);
}

bool is_just_named(const Writer *writer, const Term *number) {
    int numbers = 0;
    if (writer->whole)
        term_walk(writer->whole, count_numbers, &numbers);
    return is_event_amount(number)
               ? numbers == 0
               : number->kind == TERM_VARIABLE && number->variable->origin && numbers == 1;
}

static void say_that_many(Writer *writer, const Term *amount, const char *style) {
    bool mass = amount->type == TYPE_DAMAGE || amount->type == TYPE_BAD_PUBLICITY;
    say(writer, mass ? "that much " : "that many ");
    say_unit(writer, amount, style, true);
}

static bool reads_as_a_sum(const Writer *writer, const Term *amount, const Term *number) {
    if (!is_operation(number, SYMBOL_ADD))
        return false;
    Rate parts[] = {rate_of(writer, amount, number->left), rate_of(writer, amount, number->right)};
    for (int i = 0; i < COUNT_OF(parts); i++)
        if (parts[i].number->kind != TERM_CONSTANT && !is_per_thing(parts[i]) &&
            !is_just_named(writer, parts[i].number))
            return false;
    return true;
}

static void say_part(Writer *writer, const Term *amount, const Term *part, const char *style) {
    bool whole = part == amount->left;
    Rate rate = rate_of(writer, amount, part);
    const Term *number = rate.number;
    bool plain = rate.rate == 1 && amount->type < TYPE_STRENGTH && !is_difference(style);
    if (number->kind == TERM_CONSTANT) {
        say_figure_of(writer, amount, clamp_amount((int64_t)rate.rate * number->value), NULL,
                      style);
    } else if (plain && is_just_named(writer, number) && (whole || !is_countable(number)) &&
               !rate.every && !rate.past && !rate.most) {
        say_that_many(writer, amount, style);
    } else if (is_per_thing(rate)) {
        say_figure_of(writer, amount, rate.rate, NULL, style);
        say_for_each(writer, rate);
    } else if (plain && writer->at_end && reads_as_a_sum(writer, amount, number)) {
        say_part(writer, amount, number->left, style);
        say(writer, " plus ");
        say_part(writer, amount, number->right, style);
    } else if (plain && writer->at_end && number->kind == TERM_WORD && number->arguments[0] &&
               !number->arguments[1] && !amount->chosen && number->value != QUERY_DEFINED_X) {
        say_unit(writer, amount, style, true);
        say(writer, " equal to ");
        say_number(writer, number);
    } else {
        say_figure_of(writer, amount, abs(rate.rate) == 1 ? rate.rate : 1,
                      abs(rate.rate) == 1 ? number : part, style);
    }
}

static void say_discount(Writer *writer, const Term *amount, Rate rate) {
    if (rate.number->kind == TERM_CONSTANT) {
        say_figure_of(writer, amount, -rate.rate * rate.number->value, NULL, "difference");
    } else if (is_per_thing(rate)) {
        say_figure_of(writer, amount, -rate.rate, NULL, "difference");
        say_for_each(writer, rate);
    } else {
        say_figure_of(writer, amount, -1, amount->left, "difference");
    }
}

void say_amount(Writer *writer, const Term *amount, const char *style) {
    bool for_each = same_text(style, "for_each");
    if (!amount->left) {
        say(writer, for_each ? "" : amount->chosen ? "any number of " : "all ");
        if (!for_each)
            say_unit(writer, amount, style, true);
        return;
    }
    Rate rate = rate_of(writer, amount, amount->left);
    bool split = is_per_thing(rate) && (rate.rate != 1 || rate.every || rate.past || rate.most ||
                                        !is_just_named(writer, rate.number));
    say(writer, amount->chosen && !for_each ? "up to " : "");
    if (same_text(style, "less"))
        say_discount(writer, amount, rate);
    else if (for_each && split)
        say_for_each(writer, rate);
    else if (split && writer->splits && (same_text(style, "rate") || is_difference(style)))
        say_figure_of(writer, amount, rate.rate, NULL, style);
    else if (!for_each)
        say_part(writer, amount, amount->left, style);
}
