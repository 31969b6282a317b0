// Names for particular cards and servers, and the pronouns that stand for them.
#include "grammar/english/writer.h"

static bool was_just_named(const Writer *writer, const Variable *variable, const char *barriers) {
    const Antecedent *last = writer->antecedent;
    return last->end && last->end <= writer->out->length && last->variable == variable &&
           !strpbrk(writer->out->bytes + last->end, barriers);
}

// "It" will do when nothing else has been named since, in the same sentence.
void say_this(Writer *writer) {
    if (was_just_named(writer, NULL, ".:\n"))
        say(writer, "it");
    else
        text_format(writer->out, "this %s",
                    writer->this_type ? writer->this_type
                                      : CARD_TYPE_WORDS[writer->card->printed.type]);
    *writer->antecedent = (Antecedent){writer->out->length};
}

// One member of a range: "each agenda that you scored this turn".
static void say_each(Writer *writer, const Term *range) {
    Writer inner = *writer;
    inner.each = NULL;
    const Term *object = range->kind == TERM_HISTORY ? range->list->arguments[0] : range;
    if (object)
        say_description(&inner, object, EACH);
    else
        text_format(writer->out, "each %s",
                    range->list->word->noun ? strchr(range->list->word->noun, ' ') + 1 : "card");
    if (range->kind != TERM_HISTORY)
        return;
    say(writer, " that ");
    inner.gap = range->list;
    say_events(&inner, range->list, (Mood){PAST});
    say_period(writer, range);
}

static void say_named_cards(Writer *writer, const Variable *variable) {
    const Term *effect = variable->origin;
    bool one = variable->type == TYPE_CARD;
    if (effect->word->noun) {
        text_format(writer->out, "the card%s %s", one ? "" : "s", effect->word->noun);
        return;
    }
    const Term *chosen =
        effect->arguments[0]->kind == TERM_SELECTION ? effect->arguments[0]->right : NULL;
    const Term *head = chosen ? head_of(chosen) : NULL;
    say(writer, one ? "that " : "those ");
    if (head && (head->kind == TERM_TYPE || head->kind == TERM_SUBTYPE))
        say_head(writer, chosen, head, one ? SINGULAR : PLURAL);
    else
        say(writer, one ? "card" : "cards");
}

// "The card that you installed", or the name that the author gave it.
static void say_unmistakably(Writer *writer, const Variable *variable) {
    if (variable->name) {
        text_format(writer->out, "“%s”", variable->name);
    } else if (variable->event->next || variable->event->word->actor == BY_NOBODY) {
        say(writer, "the card that set this off");
    } else {
        Term bare = {TERM_WORD, .word = variable->event->word, .value = variable->event->value,
                     .actor = variable->event->actor};
        Writer inner = *writer;
        inner.gap = &bare;
        say(writer, "the card that ");
        say_events(&inner, &bare, (Mood){PAST});
    }
}

static void say_variable(Writer *writer, const Variable *variable) {
    if (variable == writer->each)
        say_each(writer, writer->each_of);
    else if (variable->fixed_at_creation)
        say_value(writer, variable->value);
    else if (variable->origin && variable->origin->variable)
        say_variable(writer, variable->origin->variable);
    else if (variable->ambiguous && variable->type != TYPE_SERVER && !writer->before_body)
        say_unmistakably(writer, variable);
    else if (!variable->origin)
        say(writer, variable->type == TYPE_SERVER ? "that server" : "it");
    else if (term_is_effect(variable->origin))
        say_named_cards(writer, variable);
    else
        say(writer, variable->type == TYPE_NUMBER   ? "that number"
                    : variable->type == TYPE_SERVER ? "that server"
                                                    : "that card");
}

static void say_constant(Writer *writer, const Term *constant) {
    switch (constant->type) {
    case TYPE_PLAYER: say_player(writer, (Side)constant->value); break;
    case TYPE_PILE: say_zones(writer, constant->zones); break;
    case TYPE_SERVER: say_zones(writer, (ZoneSet)BIT(central_zone((Server)constant->value))); break;
    case TYPE_COUNTER_KIND:
        say(writer, writer->program->counters.items[constant->value].english);
        break;
    case TYPE_SUBTYPE: say_subtype(writer, constant->value); break;
    default: say(writer, DAMAGE_WORDS[constant->value]); break;
    }
}

static void find_host_type(const Term *term, void *type) {
    const Term *head =
        term_is_word(term, STATICS, STATIC_INSTALL_ON) ? head_of(term->arguments[0]) : NULL;
    if (head && head->kind == TERM_TYPE)
        *(const char **)type = CARD_TYPE_WORDS[head->value];
}

static void say_host(Writer *writer) {
    const char *type = "card";
    term_walk(writer->card->abilities, find_host_type, &type);
    text_format(writer->out, "the host %s", type);
}

void say_property(Writer *writer, const Term *call) {
    size_t start = writer->out->length;
    say_template(writer, call->word->english, call, (Mood){PRESENT});
    Text said = {0};
    text_add(&said, text_string(writer->out) + start);
    const char *owner = strstr(text_string(&said), " of it");
    if (owner && same_text(owner, " of it") && strncmp(said.bytes, "the ", strlen("the ")) == 0) {
        text_truncate(writer->out, start);
        text_format(writer->out, "its%.*s", (int)(owner - said.bytes - strlen("the")),
                    said.bytes + strlen("the"));
        if (writer->antecedent->end > start)
            writer->antecedent->end = start;
    }
    text_destroy(&said);
}

// Once it has been "that card", it is "it" until another is named.
static void say_named_card(Writer *writer, const Variable *variable) {
    if (was_just_named(writer, variable, "\n") && variable != writer->each)
        say(writer, "it");
    else
        say_variable(writer, variable);
    *writer->antecedent = (Antecedent){writer->out->length, variable};
}

void say_value(Writer *writer, const Term *value) {
    if (value->kind == TERM_VARIABLE && value->type == TYPE_CARD && !value->remainder) {
        say_named_card(writer, value->variable);
        return;
    }
    bool of_this =
        value->kind == TERM_WORD && term_is_word(value->arguments[0], QUERIES, QUERY_THIS);
    if (value->type == TYPE_CARD && !term_is_word(value, QUERIES, QUERY_THIS))
        writer->antecedent->end = 0;
    if (value->kind == TERM_VARIABLE && value->remainder)
        say(writer, "the rest");
    else if (value->kind == TERM_VARIABLE)
        say_variable(writer, value->variable);
    else if (value->type == TYPE_NUMBER)
        say_number(writer, value);
    else if (value->kind == TERM_CONSTANT)
        say_constant(writer, value);
    else if (value->kind == TERM_SELECTION)
        say_selection(writer, value, " in ");
    else if (of_this && value->value == QUERY_SERVER)
        say(writer, "this server");
    else if (of_this && value->value == QUERY_HOST)
        say_host(writer);
    else if (value->word->english)
        say_property(writer, value);
    else
        say_value(writer, value->body);
}
