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

void say_selection(Writer *writer, const Term *selection, const char *preposition) {
    static const char *const QUANTITIES[] = {
        [EXACTLY] = "", [UP_TO] = "up to ", [ANY_NUMBER] = "any number of ", [ALL] = "all "};
    const Term *count = selection->left;
    bool known = count && (count->kind == TERM_CONSTANT || term_is_word(count, QUERIES, QUERY_X));
    const Term *spared = spared_by(selection);
    if (selection->only >= ONLY_THE_FIRST) {
        say(writer, selection->only == ONLY_THE_FIRST ? "the first" : "the last");
        say(writer, " subroutine on the encountered ice");
        return;
    }
    if (spared) {
        text_format(writer->out, "all but %d ", spared->value);
        say_phrase(writer, selection->right, spared->value == 1 ? SINGULAR : PLURAL, preposition);
        return;
    }
    if (selection->value == ALL && selection->type == TYPE_CARDS && whole_group(selection->right)) {
        say_value(writer, whole_group(selection->right));
        return;
    }
    Form form = selects_one(selection) ? SINGULAR : PLURAL;
    say(writer, QUANTITIES[selection->value]);
    if (known) {
        say_number(writer, count);
        say(writer, " ");
    } else if (count) {
        say(writer, "as many ");
    }
    say(writer, selection->at_random ? "random " : selection->distinct ? "differently named " : "");
    if (selection->type == TYPE_SUBROUTINES) {
        say_subroutines(writer, selection, form);
    } else if (known && !selection->at_random && whole_group(selection->right)) {
        say(writer, "of ");
        say_value(writer, whole_group(selection->right));
        writer->antecedent->end = 0;
    } else {
        say_phrase(writer, selection->right, form, preposition);
    }
    if (!count || known)
        return;
    say(writer, " as ");
    say_number(writer, count);
}
