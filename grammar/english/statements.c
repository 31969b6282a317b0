// Effects, and statements in sequence.
#include "grammar/english/writer.h"

// "[lose] {amount}", with a fixed amount or a plain choice.
static bool is_verb_and_object(const Writer *writer, const Term *effect) {
    const char *object = effect->kind == TERM_WORD ? strstr(effect->word->english, "] {") : NULL;
    const Term *argument = effect->arguments[0];
    if (!object || strchr(object, '}')[1] || effect->unpreventable || argument->revealed)
        return false;
    return (argument->kind == TERM_AMOUNT || argument->kind == TERM_SELECTION) && argument->left &&
           plainly(writer, argument->left)->kind == TERM_CONSTANT;
}

// An order to the controller, or a statement about the other player.
static Mood say_subject(Writer *writer, const Term *effect) {
    const Term *previous = writer->previous;
    bool order = effect->actor == writer->you || effect->actor == writer->understood;
    if (!order && previous && previous->actor == effect->actor)
        return (Mood){writer->optional ? INFINITIVE : PRESENT,
                      .second_person = writer->discourse->plural_subject};
    if (order) {
        // Nobody can be ordered to get something.
        bool named = term_is_word(effect, EFFECTS, EFFECT_ALLOT_CLICKS) &&
                     effect->actor != writer->understood;
        bool after_other =
            previous && previous->actor != effect->actor && effect->actor == writer->you;
        say(writer, named || after_other ? "you " : "");
        return (Mood){INFINITIVE};
    }
    if (writer->optional) {
        text_format(writer->out, "have %s ", SIDE_NAMES[effect->actor]);
        return (Mood){INFINITIVE};
    }
    writer->discourse->plural_subject = say_doer(writer, effect->actor);
    say(writer, " ");
    return (Mood){PRESENT, .second_person = writer->discourse->plural_subject};
}

// "Lose 1 click and 1 credit".
static const char *wording_after(const Writer *writer, const Term *previous, const Term *effect) {
    const char *wording = effect->word->english;
    bool same_verb = previous && previous->next == effect && !effect->next &&
                     previous->actor == effect->actor && is_verb_and_object(writer, previous) &&
                     is_verb_and_object(writer, effect) &&
                     strncmp(wording, previous->word->english, strcspn(wording, "]")) == 0;
    return same_verb ? strchr(wording, '{') : wording;
}

void say_effect(Writer *writer, const Term *effect) {
    bool diverts = term_is_word(effect, EFFECTS, EFFECT_ATTACK) && writer->trigger &&
                   term_is_word(writer->trigger->events, EVENTS, EVENT_APPROACH_SERVER);
    int mentions = writer->discourse->mentions;
    Writer inner = *writer;
    inner.previous = NULL;
    inner.doing = effect;
    say(writer, diverts ? "instead " : "");
    Mood mood = say_subject(writer, effect);
    say_template(&inner, wording_after(writer, writer->previous, effect), effect, mood);
    if (diverts)
        fill_template(&inner, " and [approach] that server", &(Term){0}, mood);
    if (effect->unpreventable)
        say(writer, ends_in(writer, " damage") ? " that cannot be prevented"
                                               : " (this cannot be prevented)");
    if (writer->discourse->letters > writer->discourse->explained) {
        say_legend(&inner, ", where ");
        forget_it(writer);
    }

    // After "take 1 tag", "it" could be the tag; and after "choose a server", the server.
    if (writer->discourse->mentions == mentions && effect->arguments[0] &&
        (effect->arguments[0]->kind == TERM_AMOUNT ||
         effect->word->parameters[0].type == TYPE_SERVERS))
        forget_it(writer);
    if (effect->kind == TERM_WORD && effect->body)
        say_linked(&inner, effect);
}

void say_costs(Writer *writer, const Term *costs, Mood mood) {
    if (costs->kind == TERM_ONE_OF)
        say(writer, "either ");
    Writer inner = *writer;
    FOR_EACH (cost, costs->list) {
        inner.doing = cost;
        say_template(&inner, cost->word->english, cost, mood);
        if (cost->next)
            say(writer, costs->kind == TERM_ONE_OF ? " or " : " and ");
    }
    if (!writer->holds_legend)
        say_legend(writer, ", where ");
}

static const Term *effect_in(const Term *statement) {
    const Term *effect = statement->kind == TERM_LET ? statement->right : statement;
    return term_is_effect(effect) || (effect->kind == TERM_DEFINED && effect->word->english)
               ? effect
               : NULL;
}

// `let size = count(gone)` cannot change, and the next effect starts with "that many".
static bool counts_the_last_cards(const Term *let) {
    const Term *count = let->right;
    return count->kind == TERM_SUM && !count->right && count->left->kind == TERM_DESCRIPTION &&
           whole_group(count->left) && let->next && term_is_effect(let->next) &&
           uses_in(let->next, let->variable);
}

static bool is_silent(const Term *statement) {
    return statement->kind == TERM_LET &&
           (statement->right->kind == TERM_VARIABLE || is_said_where_used(statement) ||
            counts_the_last_cards(statement));
}

static const Term *first_said(const Term *statement) {
    while (statement && is_silent(statement))
        statement = statement->next;
    return statement;
}

// After the other player's part, an order would seem to be theirs too.
static bool needs_you(const Writer *writer, const Term *before, const Term *statement) {
    while (before->kind == TERM_JOINED)
        for (before = before->list; before->next;)
            before = before->next;
    const Term *theirs = effect_in(before);
    const Term *own = effect_in(statement->kind == TERM_JOINED ? statement->list : statement);
    return theirs && own && theirs->actor != writer->you && own->actor == writer->you &&
           writer->understood == NOBODY && ends_in(writer, "then ");
}

void say_list(Writer *writer, const Term *list, const char *separator) {
    const Term *before = NULL;
    for (const Term *item = first_said(list); item; before = item, item = first_said(item->next)) {
        bool last = !first_said(item->next);
        bool bracketed = !last && needs_brackets(item, separator);
        Writer inner = *writer;
        inner.previous = before && same_text(separator, " and ") ? effect_in(before) : NULL;
        inner.lists_modes &= last;
        inner.one_sentence |= bracketed || (!last && separator[0] != '.' && separator[0] != ',');
        writer->discourse->ran_on = false;
        size_t start = writer->out->length;
        say(writer, bracketed ? "(" : "");
        say(writer, before && needs_you(writer, before, item) ? "you " : "");
        say_statement(&inner, item, THEN);
        say(writer, bracketed ? ")" : "");
        const char *link = last ? "" : link_after(writer, item, separator, !before);
        bool trailed = link[0] == ' ' && !before && strstr(writer->out->bytes + start, ", ");
        text_format(writer->out, "%s%s", trailed ? "," : "", link);
        writer->discourse->ran_on |= last && before && separator[0] == ',' && item != list->next;
    }
}

static void say_let(Writer *writer, const Term *let) {
    int mentions = writer->discourse->mentions;
    if (term_is_effect(let->right)) {
        say_effect(writer, let->right);
    } else {
        say(writer, "note ");
        say_value(writer, let->right);
    }
    introduce(writer, let->variable, mentions);
}

static void say_joined(Writer *writer, const Term *joined) {
    Writer inner = *writer;
    open_with_shared_rate(&inner, joined->list);
    say_list(&inner, joined->list, " and ");
}

// "+1 strength" will do after a cost, but is no clause to follow a trigger.
static bool has_fit_wording(const Writer *writer, const Term *effect) {
    const char *wording = effect->word->english;
    bool verbless = wording && effect->kind == TERM_DEFINED && wording[0] == '{' &&
                    strcspn(wording, "}") + 1 == strlen(wording);
    return wording && !(verbless && writer->trigger && !writer->trigger->costs);
}

// The sentence that it is part of brings its own full stop.
static void say_draft(Writer *writer, const char *text) {
    say(writer, text);
    if (ends_in(writer, "."))
        text_truncate(writer->out, writer->out->length - 1);
    forget_it(writer);
}

void say_statement(Writer *writer, const Term *statement, const char *separator) {
    switch (statement->kind) {
    case TERM_BLOCK: say_list(writer, statement->list, separator); break;
    case TERM_JOINED: say_joined(writer, statement); break;
    case TERM_AGAIN: say(writer, "repeat this process"); break;
    case TERM_DRAFT: say_draft(writer, writer->card->drafts[statement->value].text); break;
    case TERM_LINGER: say_linger(writer, statement); break;
    case TERM_LET: say_let(writer, statement); break;
    case TERM_WORD:
    case TERM_DEFINED:
        if (has_fit_wording(writer, statement))
            say_effect(writer, statement);
        else
            say_statement(writer, statement->body, separator);
        break;
    default: say_branching(writer, statement); break;
    }
}
