// Choices of cards and subroutines: "up to 2 cards in HQ".
#include "grammar/english/writer.h"

// "barrier subroutines", or "subroutines on this ice".
static void say_subroutines(Writer *writer, const Term *selection, Form form) {
    const Term *ice = selection->right;
    if (selection->only) {
        const Word *effect = word_at(EFFECTS, selection->only - 1);
        say(writer, "“↳ " CAPITAL);
        fill_template(writer, effect->english,
                      &(Term){TERM_WORD, .word = effect, .actor = writer->you}, (Mood){INFINITIVE});
        say(writer, ".” ");
    }
    const Term *only =
        ice->list && !ice->list->next && ice->list->kind == TERM_SUBTYPE ? ice->list : NULL;
    if (only) {
        say_subtype(writer, only->value);
        say(writer, " ");
    }
    say(writer, form == PLURAL ? "subroutines" : "subroutine");
    if (only || !ice->list)
        return;
    say(writer, " on ");
    say_description(writer, ice, INDEFINITE);
}

// For `(hq.count - 1) cards in hq`, the 1.
static const Term *spared_by(const Term *selection) {
    const Term *count =
        selection->value == EXACTLY && !selection->at_random ? selection->left : NULL;
    if (!count || count->kind != TERM_BINARY || count->symbol != SYMBOL_SUBTRACT ||
        count->right->kind != TERM_CONSTANT || count->left->kind != TERM_SUM || count->left->right)
        return NULL;
    const Term *counted = count->left->left->list;
    const Term *chosen = selection->right->list;
    bool same = counted && chosen && !counted->next && !chosen->next && counted->kind == TERM_IN &&
                chosen->kind == TERM_IN && counted->zones == chosen->zones;
    return same ? count->right : NULL;
}

// `2 cards in top(stack, 2)`
static bool takes_whole_group(const Term *selection, const Term *group) {
    return selection->value == ALL ||
           (selection->value == EXACTLY && term_is_word(group, QUERIES, QUERY_TOP_CARDS) &&
            terms_alike(selection->left, group->arguments[1]));
}

static void say_how_many(Writer *writer, const Term *selection) {
    static const char *const QUANTITIES[] = {
        [EXACTLY] = "", [UP_TO] = "up to ", [ANY_NUMBER] = "any number of ", [ALL] = "all "};
    const Term *count = selection->left ? plainly(writer, selection->left) : NULL;
    say(writer, QUANTITIES[selection->value]);
    if (count && is_just_named(writer, count))
        say(writer, "that many");
    else if (count)
        say_figure(writer, count);
    say(writer, count ? " " : "");
    say(writer, selection->at_random ? "random " : selection->distinct ? "differently named " : "");
}

void say_selection(Writer *writer, const Term *selection, const char *preposition) {
    const Term *cards = selection->right;
    const Term *spared = spared_by(selection);
    const Term *group =
        selection->type == TYPE_SUBROUTINES || selection->at_random || selection->distinct
            ? NULL
            : whole_group(cards);
    const char *owner =
        selection->at_random || selection->distinct ? NULL : owner_of(writer, cards);
    Form form = selects_one(selection) && !owner ? SINGULAR : PLURAL;
    Writer inner = *writer;
    inner.inclusive = selection->value == ALL;
    inner.mixable = !selects_one(selection);
    if (selection->only >= ALL_BUT_ONE) {
        say(writer, selection->only == ALL_BUT_ONE      ? "all but 1"
                    : selection->only == ONLY_THE_FIRST ? "the first"
                                                        : "the last");
        say(writer, " subroutine on the encountered ice");
    } else if (spared) {
        text_format(writer->out, "all but %d ", spared->value);
        say_phrase(writer, cards, spared->value == 1 ? SINGULAR : PLURAL, preposition);
    } else if (group && takes_whole_group(selection, group)) {
        say_value(writer, group);
    } else {
        say_how_many(writer, selection);
        say(writer, (group || owner) && !ends_in(writer, " of ") ? "of " : "");
        say(writer, owner ? owner : "");
        if (selection->type == TYPE_SUBROUTINES)
            say_subroutines(writer, selection, form);
        else if (group && group->remainder)
            say(writer, "the remaining cards");
        else if (group)
            say_value(writer, group);
        else
            say_phrase(&inner, cards, form, preposition);
        if (group && form == SINGULAR)
            note_description(writer, cards, false, writer->discourse->mentions);
    }
}
