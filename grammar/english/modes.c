// Modal abilities: "resolve 1 of the following".
#include "grammar/english/writer.h"

void say_modes(Writer *writer, const Term *choose) {
    Writer inner = *writer;
    inner.lists_modes = false;
    if (choose->actor != writer->you)
        text_format(writer->out, ", as %s chooses", SIDE_NAMES[choose->actor]);
    say(writer, ":");
    if (!writer->lists_modes || writer->one_sentence) {
        inner.one_sentence = true;
        say(writer, " ");
        say_list(&inner, choose->list, "; ");
        return;
    }
    FOR_EACH (mode, choose->list) {
        say(writer, "\n• " CAPITAL);
        say_statement(&inner, mode, NEXT_SENTENCE);
    }
}

static int count_modes(const Term *choose) {
    int modes = 0;
    FOR_EACH (mode, choose->list)
        modes++;
    return modes;
}

static bool is_at_least(const Term *number, int least) {
    return number && number->kind == TERM_CONSTANT && number->value >= least;
}

static void say_more_modes(Writer *writer, const Term *choose, const Term *most) {
    bool both = count_modes(choose) == 2 && is_at_least(most, 2);
    say(writer, both ? ", or optionally both" : ", or up to ");
    if (!both)
        say_figure(writer, most);
    say(writer, choose->condition ? " if " : "");
    if (choose->condition)
        say_condition(writer, choose->condition, false);
}

void say_number_of_modes(Writer *writer, const Term *choose) {
    const Term *least = plainly(writer, choose->left);
    const Term *most = choose->right ? plainly(writer, choose->right) : NULL;
    bool ranges = most && !choose->condition;
    bool from_none = ranges && least->kind == TERM_CONSTANT && least->value == 0;
    bool any_more = ranges && !from_none && is_at_least(most, count_modes(choose));
    const Term *figure = from_none ? most : least;
    say(writer, from_none ? "up to " : "");
    say_figure(writer, figure);
    say(writer, any_more ? " or more of the following" : " of the following");
    if (most && !from_none && !any_more)
        say_more_modes(writer, choose, most);
    if (!choose->condition && (figure->kind != TERM_CONSTANT || figure->value > 1))
        say(writer, " in any order");
    say_legend(writer, ", where ");
}
