// Numbers, amounts and comparisons.
#include "grammar/english/writer.h"

#include <stdlib.h>

// Looks through definitions that have no wording of their own.
static const Term *worded(const Term *term) {
    while (term->kind == TERM_DEFINED && !term->word->english)
        term = term->body;
    return term;
}

static bool is_operation(const Term *term, Symbol symbol) {
    return term->kind == TERM_BINARY && term->symbol == symbol;
}

// The effect whose result a number is, if it is one.
static const Term *outcome_of(const Term *number) {
    const Term *origin = number->kind == TERM_VARIABLE ? number->variable->origin : NULL;
    return origin && term_is_effect(origin) && origin->word->noun ? origin : NULL;
}

static void say_unit(Writer *writer, const Term *amount, const char *style, bool plural);

// Whether a number counts things that have a name: "virus counter", "installed program".
bool is_countable(const Term *number) {
    return (number->kind == TERM_SUM && !number->right) || outcome_of(number) ||
           (number->kind == TERM_WORD && number->word->noun);
}

// Whoever or whatever has the things counted, if anything does.
static const Term *holder_of(const Term *number) {
    return number->kind == TERM_WORD ? number->arguments[0] : NULL;
}

static void say_counted_noun(Writer *writer, const Term *number, Form form) {
    if (outcome_of(number)) {
        say_unit(writer, outcome_of(number)->arguments[0], "", form == PLURAL);
        text_format(writer->out, " %s", outcome_of(number)->word->noun);
    } else if (number->kind == TERM_WORD) {
        say_template(writer, number->word->noun, number, (Mood){PRESENT});
        if (form == PLURAL)
            say_plural_ending(writer);
    } else if (number->left->kind == TERM_HISTORY) {
        say(writer, form == PLURAL ? "times " : "time ");
        say_events(writer, number->left->list, (Mood){PAST});
        say_period(writer, number->left);
    } else {
        say_description(writer, number->left, form);
    }
}

static void say_has(Writer *writer, const Term *holder) {
    const Term *player = holder->type == TYPE_PLAYER ? term_expanded(holder) : NULL;
    bool plural = player && player->kind == TERM_CONSTANT && say_doer(writer, (Side)player->value);
    if (!player || player->kind != TERM_CONSTANT)
        say_value(writer, holder);
    say(writer, plural ? " have" : " has");
}

static void say_counted(Writer *writer, const Term *number, Form form) {
    const Term *holder = holder_of(number);
    say_counted_noun(writer, number, form);
    if (!holder)
        return;
    say(writer, holder->type == TYPE_PLAYER ? " " : " on ");
    if (holder->type == TYPE_PLAYER)
        say_has(writer, holder);
    else
        say_value(writer, holder);
}

static void say_operand(Writer *writer, const Term *number) {
    bool compound = worded(number)->kind == TERM_BINARY;
    say(writer, compound ? "(" : "");
    say_number(writer, number);
    say(writer, compound ? ")" : "");
}

static bool is_past_amount(const Term *number) {
    return number->kind == TERM_VARIABLE &&
           term_is_word(number->variable->value, QUERIES, QUERY_EVENT_AMOUNT);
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
    if (!is_past_amount(fold->right)) {
        say(writer, OPENINGS[fold->value]);
        say_value(&inner, fold->right);
        return;
    }
    say(writer, fold->value == FOLD_SUM ? "the total amount, over all the times that "
                : inner.latest          ? "the amount, the last time that "
                                        : "the highest amount, of any time that ");
    say_events(writer, fold->left->list, (Mood){PAST});
    say_period(writer, fold->left);
}

void say_number(Writer *writer, const Term *term) {
    static const char *const OPERATIONS[] = {[SYMBOL_ADD] = " plus ",
                                             [SYMBOL_SUBTRACT] = " minus ",
                                             [SYMBOL_MULTIPLY] = " times ",
                                             [SYMBOL_DIVIDE] = " divided by ",
                                             [SYMBOL_REMAINDER] = " modulo "};
    const Term *number = worded(term);
    if (number->kind == TERM_CONSTANT) {
        text_format(writer->out, "%d", number->value);
    } else if (is_countable(number)) {
        say(writer, "the number of ");
        say_counted(writer, number, PLURAL);
    } else if (number->kind == TERM_SUM) {
        say_fold(writer, number);
    } else if (number->kind == TERM_BINARY) {
        say_operand(writer, number->left);
        say(writer, OPERATIONS[number->symbol]);
        say_operand(writer, number->right);
        say(writer, number->symbol == SYMBOL_DIVIDE ? ", rounded down" : "");
    } else if (number->kind == TERM_VARIABLE) {
        say_value(writer, number);
    } else {
        say_property(writer, number);
    }
}

// ---- Amounts

static void say_unit(Writer *writer, const Term *amount, const char *style, bool plural) {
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

static void say_fixed(Writer *writer, const Term *amount, int number, const char *style) {
    bool difference = same_text(style, "difference");
    text_format(writer->out,
                amount->type >= TYPE_STRENGTH && !difference && !same_text(style, "unsigned")
                    ? "%+d"
                    : "%d",
                difference ? abs(number) : number);
    say(writer, amount->type == TYPE_CHANGE ? "" : " ");
    say_unit(writer, amount, style, abs(number) != 1);
    if (difference)
        say(writer, number < 0 ? " less" : " more");
}

// Takes the constant factors out of a product, and returns what is left of it.
static const Term *factor(const Term *term, int *rate) {
    const Term *number = worded(term);
    if (!is_operation(number, SYMBOL_MULTIPLY))
        return number;
    bool left = worded(number->left)->kind == TERM_CONSTANT;
    if (!left && worded(number->right)->kind != TERM_CONSTANT)
        return number;
    *rate = clamp_amount((int64_t)*rate * worded(left ? number->left : number->right)->value);
    return factor(left ? number->right : number->left, rate);
}

void say_for_each(Writer *writer, const Term *number) {
    say(writer, " for each ");
    say_counted(writer, number, SINGULAR);
}

static void say_part(Writer *writer, const Term *amount, const Term *part, const char *style) {
    int rate = 1;
    const Term *number = factor(part, &rate);
    if (number->kind == TERM_CONSTANT) {
        say_fixed(writer, amount, clamp_amount((int64_t)rate * number->value), style);
    } else if (is_countable(number)) {
        say_fixed(writer, amount, rate, style);
        say_for_each(writer, number);
    } else if (is_operation(number, SYMBOL_ADD) && rate == 1) {
        say_part(writer, amount, number->left, style);
        say(writer, " plus ");
        say_part(writer, amount, number->right, style);
    } else if (term_is_word(number, QUERIES, QUERY_X) && rate == 1) {
        say(writer, "X ");
        say_unit(writer, amount, style, true);
    } else {
        bool difference = same_text(style, "difference");
        say(writer, amount->type == TYPE_CHANGE ? "an extra amount of"
                    : !difference               ? ""
                    : rate == -1                ? "fewer "
                                                : "extra ");
        say_unit(writer, amount, style, true);
        say(writer, difference ? ", by " : " equal to ");
        say_number(writer, rate == 1 || (difference && rate == -1) ? number : part);
    }
}

static void say_discount(Writer *writer, const Term *amount, const Term *number, int rate) {
    if (number->kind == TERM_CONSTANT) {
        say_fixed(writer, amount, -rate * number->value, "difference");
    } else if (is_countable(number)) {
        say_fixed(writer, amount, -rate, "difference");
        say_for_each(writer, number);
    } else {
        say(writer, "X credits less, where X is ");
        say_number(writer, amount->left);
    }
}

void say_amount(Writer *writer, const Term *amount, const char *style) {
    int rate = 1;
    const Term *number = amount->left ? factor(amount->left, &rate) : NULL;
    bool per_thing = number && is_countable(number);
    if (same_text(style, "less")) {
        say_discount(writer, amount, number, rate);
        return;
    }
    if (amount->chosen && number)
        say(writer, "up to ");
    if (same_text(style, "for_each")) {
        if (per_thing)
            say_for_each(writer, number);
    } else if (per_thing && (same_text(style, "rate") || same_text(style, "difference"))) {
        say_fixed(writer, amount, rate, style);
    } else if (number) {
        say_part(writer, amount, amount->left, style);
    } else {
        say(writer, amount->chosen ? "any number of " : "all ");
        say_unit(writer, amount, style, true);
    }
}

// ---- Comparisons

static const struct {
    const char *phrase;
    Symbol opposite;
} COMPARISONS[SYMBOL_COUNT] = {
    [SYMBOL_EQUAL] = {"exactly", SYMBOL_NOT_EQUAL},
    [SYMBOL_NOT_EQUAL] = {"other than", SYMBOL_EQUAL},
    [SYMBOL_LESS] = {"less than", SYMBOL_AT_LEAST},
    [SYMBOL_AT_MOST] = {"at most", SYMBOL_GREATER},
    [SYMBOL_GREATER] = {"more than", SYMBOL_AT_MOST},
    [SYMBOL_AT_LEAST] = {"at least", SYMBOL_LESS},
};

// "the Runner has at least 2 tags", or "there are no cards in HQ".
static void say_how_many(Writer *writer, const Term *number, Symbol symbol, int bound) {
    bool none = bound == 0 && (symbol == SYMBOL_EQUAL || symbol == SYMBOL_AT_MOST);
    bool some = bound == 0 && (symbol == SYMBOL_NOT_EQUAL || symbol == SYMBOL_GREATER);
    if (holder_of(number))
        say_has(writer, holder_of(number));
    else
        say(writer, bound == 1 ? "there is" : "there are");
    if (none || some)
        say(writer, none ? " no " : " any ");
    else
        text_format(writer->out, " %s %d ",
                    symbol == SYMBOL_LESS ? "fewer than" : COMPARISONS[symbol].phrase, bound);
    say_counted_noun(writer, number, bound == 1 ? SINGULAR : PLURAL);
}

void say_comparison(Writer *writer, const Term *comparison, bool negated) {
    Symbol symbol = negated ? COMPARISONS[comparison->symbol].opposite : comparison->symbol;
    const Term *left = worded(comparison->left);
    const Term *right = worded(comparison->right);
    bool past = left->kind == TERM_SUM && left->left->kind == TERM_HISTORY;
    if (is_countable(left) && !past && right->kind == TERM_CONSTANT) {
        say_how_many(writer, left, symbol, right->value);
        return;
    }
    if (term_is_word(left, QUERIES, QUERY_AMOUNT) && right->kind == TERM_CONSTANT &&
        writer->before_body && term_is_word(writer->imminent, EVENTS, EVENT_TURN_UP_ARCHIVES)) {
        text_format(writer->out, "there %s %s %d of them", right->value == 1 ? "is" : "are",
                    COMPARISONS[symbol].phrase, right->value);
        return;
    }
    say_number(writer, left);
    text_format(writer->out, " is %s ", COMPARISONS[symbol].phrase);
    say_number(writer, right);
}
