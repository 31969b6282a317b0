// Comparisons, as counts of things where they can be.
#include "grammar/english/writer.h"

static const struct {
    const char *of_numbers, *of_things, *than;
    Symbol opposite;
} COMPARISONS[SYMBOL_COUNT] = {
    [SYMBOL_EQUAL] = {"equal to", "exactly as many", "as", SYMBOL_NOT_EQUAL},
    [SYMBOL_NOT_EQUAL] = {"not equal to", "a different number of", "than", SYMBOL_EQUAL},
    [SYMBOL_LESS] = {"less than", "fewer", "than", SYMBOL_AT_LEAST},
    [SYMBOL_AT_MOST] = {"at most", "no more", "than", SYMBOL_GREATER},
    [SYMBOL_GREATER] = {"more than", "more", "than", SYMBOL_AT_MOST},
    [SYMBOL_AT_LEAST] = {"at least", "at least as many", "as", SYMBOL_LESS},
};

bool write_bound(Symbol symbol, int bound, Text *out) {
    static const char *const BOUNDS[SYMBOL_COUNT][2] = {
        [SYMBOL_EQUAL] = {"exactly ", ""},     [SYMBOL_NOT_EQUAL] = {"other than ", ""},
        [SYMBOL_LESS] = {"fewer than ", ""},   [SYMBOL_AT_MOST] = {"", " or fewer"},
        [SYMBOL_GREATER] = {"more than ", ""}, [SYMBOL_AT_LEAST] = {"", " or more"}};
    if (bound == 0 && symbol != SYMBOL_LESS && symbol != SYMBOL_AT_LEAST) {
        text_add(out, symbol == SYMBOL_EQUAL || symbol == SYMBOL_AT_MOST ? "no " : "any ");
        return true;
    }
    text_format(out, "%s%d%s ", BOUNDS[symbol][0], bound, BOUNDS[symbol][1]);
    return bound != 1 || *BOUNDS[symbol][1];
}

// "You accessed 3 or more cards this turn", or "you passed a piece of ice exactly 2 times".
static void say_how_often(Writer *writer, const Term *count, Headcount *bound) {
    const Term *history = count->left;
    if (takes_headcount(history->list, count->right)) {
        say_events_counted(writer, history->list, (Mood){PAST}, bound);
    } else {
        say_events(writer, history->list, (Mood){PAST});
        text_format(writer->out, " %s", bound->words);
        bool once = ends_in(writer, " 1 ");
        text_truncate(writer->out, writer->out->length - (once ? strlen("1 ") : 0));
        say(writer, once ? "once" : "times");
    }
    say_period(writer, history);
}

// "The Runner has 2 or more tags", or "there are no cards in HQ".
static void say_how_many(Writer *writer, const Term *count, Symbol symbol, int bound) {
    Text words = {0};
    bool plural = write_bound(symbol, bound, &words);
    if (count->kind == TERM_SUM && count->left->kind == TERM_HISTORY && count->value == FOLD_SUM) {
        say_how_often(writer, count, &(Headcount){words.bytes, plural});
    } else if (count->kind == TERM_VARIABLE) { // "Any credits were spent this way".
        const Term *effect = count->variable->origin;
        say(writer, words.bytes);
        say_unit(writer, effect->arguments[0], "", plural);
        text_format(writer->out, " %s %s", ends_in(writer, "s") ? "were" : "was",
                    effect->word->noun);
    } else {
        if (holder_of(count))
            say_has(writer, holder_of(count));
        else
            say(writer, plural ? "there are" : "there is");
        text_format(writer->out, " %s", words.bytes);
        const Term *group = count->kind == TERM_SUM && count->left->kind == TERM_DESCRIPTION
                                ? whole_group(count->left)
                                : NULL;
        say(writer, group ? "of " : "");
        if (group)
            say_value(writer, group);
        else
            say_counted_noun(writer, count, plural ? PLURAL : SINGULAR);
    }
    text_destroy(&words);
}

// "You have more credits than the Runner", or "there are more cards in HQ than cards in the grip".
static bool say_which_has_more(Writer *writer, const Term *left, Symbol symbol, const Term *right) {
    bool held = holder_of(left) && left->word == right->word &&
                terms_alike(left->arguments[1], right->arguments[1]);
    bool counted = left->kind == TERM_SUM && right->kind == TERM_SUM &&
                   left->left->kind != TERM_HISTORY && right->left->kind != TERM_HISTORY;
    if (!is_countable(left) || !is_countable(right) || (!held && !counted))
        return false;
    if (held)
        say_has(writer, holder_of(left));
    text_format(writer->out, "%s %s ", held ? "" : "there are", COMPARISONS[symbol].of_things);
    say_counted_noun(writer, left, PLURAL);
    text_format(writer->out, " %s ", COMPARISONS[symbol].than);
    if (held)
        say_value(writer, holder_of(right));
    else
        say_counted_noun(writer, right, PLURAL);
    return true;
}

static void say_bound(Writer *writer, Symbol symbol, const Term *bound) {
    bool constant = bound->kind == TERM_CONSTANT && bound->type == TYPE_NUMBER;
    bool equality = symbol == SYMBOL_EQUAL || symbol == SYMBOL_NOT_EQUAL;
    bool inclusive = symbol == SYMBOL_AT_LEAST || symbol == SYMBOL_AT_MOST;
    if (equality && (constant || bound->type != TYPE_NUMBER))
        text_format(writer->out, " is %s%s", symbol == SYMBOL_EQUAL ? "" : "not ",
                    bound->kind == TERM_CONSTANT ? "" : "the same as ");
    else if (inclusive && (constant || term_is_word(bound, QUERIES, QUERY_X)))
        say(writer, " is ");
    else
        text_format(writer->out, " is %s ", COMPARISONS[symbol].of_numbers);
    say_value(writer, bound);
    if (inclusive && (constant || term_is_word(bound, QUERIES, QUERY_X)))
        say(writer, symbol == SYMBOL_AT_LEAST ? " or more" : " or less");
}

void say_comparison(Writer *writer, const Term *comparison, bool negated) {
    Symbol symbol = negated ? COMPARISONS[comparison->symbol].opposite : comparison->symbol;
    const Term *left = plainly(writer, comparison->left);
    const Term *right = plainly(writer, comparison->right);
    if (is_countable(left) && right->kind == TERM_CONSTANT) {
        say_how_many(writer, left, symbol, right->value);
    } else if (term_is_word(left, QUERIES, QUERY_POSITION) && right->kind == TERM_CONSTANT &&
               right->value == 1 && (symbol == SYMBOL_EQUAL || symbol == SYMBOL_NOT_EQUAL)) {
        say_value(writer, left->arguments[0]);
        say(writer, symbol == SYMBOL_EQUAL ? " is innermost" : " is not innermost");
    } else if (!say_which_has_more(writer, left, symbol, right)) {
        say_value(writer, left);
        say_bound(writer, symbol, right);
    }
}
