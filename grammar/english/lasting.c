// Abilities that an effect leaves behind, and how long they last.
#include "grammar/english/writer.h"

// It will be a letter, which is explained afterwards.
static bool is_a_named_number(const Term *amount) {
    const Term *number = amount ? term_expanded(amount)->left : NULL;
    return number && number->kind == TERM_VARIABLE && number->variable->origin;
}

// A duration after it would seem to be how long each card keeps what it gets.
static bool is_of_passing_cards(const Term *declaration) {
    const Term *cards = argument_of_type(declaration, TYPE_CARD_FILTER);
    bool passing = false;
    FOR_EACH (trait, cards ? cards->list : NULL)
        passing |= term_is_word(trait, QUERIES, QUERY_IS_ENCOUNTERED);
    return passing;
}

// A condition, a limit or an afterthought at the end would run into the duration.
static bool is_plain_state(const Term *abilities) {
    if (abilities->kind == TERM_DEFINED)
        return !abilities->word->english && is_plain_state(abilities->body);
    if (abilities->kind == TERM_BLOCK) {
        const Term *first = abilities->list;
        bool plain = first;
        FOR_EACH (item, first)
            plain &= is_plain_state(item) &&
                     (item == first ||
                      (item->ability && first->ability &&
                       share_subject(first->ability->declaration, item->ability->declaration)));
        return plain;
    }
    const AbilityTree *ability = abilities->ability;
    const Term *word = ability ? ability->declaration : NULL;
    const Term *number = word ? argument_of_type(word, TYPE_NUMBER) : NULL;
    if (word)
        return !strstr(word->word->english, ", ") && !is_a_named_number(static_amount(word)) &&
               !is_of_passing_cards(word) &&
               (!number || term_expanded(number)->kind == TERM_CONSTANT);
    bool plain =
        ability && ability->kind == ABILITY_PROHIBITION && !ability->cap && !ability->condition;
    FOR_EACH (event, plain ? ability->events : NULL) {
        const Term *cards = argument_of_type(event, TYPE_CARD_FILTER);
        plain &= !cards || !is_definite(cards) || sole_trait(cards);
    }
    return plain;
}

bool ends_with_its_duration(const Term *linger) {
    return linger->body->kind == TERM_BLOCK && is_plain_state(linger->body);
}

static void say_duration(Writer *writer, const Term *linger) {
    if (linger->right)
        say_abilities(writer, linger->right, "");
    else
        text_format(writer->out, "for the rest of %s %s",
                    linger->value == FOR_THIS_GAME ? "the" : "this", PERIOD_WORDS[linger->value]);
}

// "You may get -1 maximum hand size".
static bool say_as_option(Writer *writer, const Term *linger) {
    const AbilityTree *ability = linger->body->list->next ? NULL : linger->body->list->ability;
    const Term *word = ability ? ability->declaration : NULL;
    if (!word || word->actor != writer->understood ||
        !starts_with(word->word->english, "{who} [") ||
        (static_amount(word) && term_expanded(static_amount(word))->operation))
        return false;
    say_template(writer, strchr(word->word->english, '['), word, (Mood){INFINITIVE});
    return true;
}

void say_linger(Writer *writer, const Term *linger) {
    bool block = linger->body->kind == TERM_BLOCK;
    Writer inner = *writer;
    inner.optional = false;
    if (block ? !linger->right : linger->value == FOR_THIS_RUN && !in_this_run(writer)) {
        inner.lingers = true;
        inner.within = (Duration)linger->value;
    }
    if (!ends_with_its_duration(linger)) {
        say(writer, writer->optional ? "choose that, " : "");
        if (block) {
            say_duration(writer, linger);
            say(writer, ", ");
        }
        say_abilities(&inner, linger->body, " and ");
        return;
    }
    if (!writer->optional || !say_as_option(writer, linger)) {
        say(writer, writer->optional ? "choose that " : "");
        inner.holds_legend = true;
        say_abilities(&inner, linger->body, " and ");
    }
    if (ends_in(writer, "this run cannot be declared successful") && linger->value == FOR_THIS_RUN)
        return;
    say(writer, " ");
    say_duration(writer, linger);
    say_legend(writer, ", where ");
}

void say_linked(Writer *writer, const Term *effect) {
    FOR_EACH (linked, effect->body->body->list) {
        const Term *first = linked->kind == TERM_WHILE ? linked->body->list : linked;
        bool says_when = first->ability && first->ability->events && first->ability->body &&
                         !first->ability->costs;
        Writer inner = *writer;
        inner.in_later_run = is_within(writer, FOR_THE_COMING_RUN);
        inner.lingers = true;
        inner.within = effect->word->linked;
        inner.optional = false;
        inner.one_sentence = writer->one_sentence && !writer->optional;
        inner.lists_modes &= !linked->next;
        say(writer, inner.one_sentence ? "; " : NEXT_SENTENCE);
        say(writer, says_when                                ? ""
                    : inner.within == FOR_THE_COMING_RUN     ? "during that run, "
                    : inner.within == FOR_THE_COMING_INSTALL ? "during that installation, "
                                                             : "during that breach, ");
        say_abilities(&inner, linked, " and ");
    }
}
