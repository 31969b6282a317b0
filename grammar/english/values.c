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
    say(writer, writer->latest ? "the last " : "");
    if (object)
        say_description(&inner, object, writer->latest ? SINGULAR : EACH);
    else
        text_format(writer->out, "%s%s", writer->latest ? "" : "each ",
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
    const Term *chosen = effect->arguments[0] && effect->arguments[0]->kind == TERM_SELECTION
                             ? effect->arguments[0]->right
                             : NULL;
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

static const char *kind_noun(const Term *choice) {
    int class = choice && choice->kind == TERM_KINDS
                    ? choice->list ? choice->list->value / KINDS_IN_CLASS : KIND_NAME
                    : 0;
    return class == KIND_SUBTYPE   ? "subtype"
           : class == KIND_TYPE    ? "type"
           : class == KIND_FACTION ? "faction"
           : class                 ? "name"
                                   : "kind";
}

static void say_named_value(Writer *writer, const Variable *variable) {
    const Term *origin = variable->origin;
    if (variable->type == TYPE_KIND)
        text_format(writer->out, "the chosen %s", kind_noun(origin ? origin->arguments[0] : NULL));
    else
        say(writer, variable->type == TYPE_NUMBER       ? origin ? "that number" : "its amount"
                    : variable->type == TYPE_SERVER     ? "that server"
                    : variable->type == TYPE_POSITION   ? "that position"
                    : variable->type == TYPE_SUBROUTINE ? "that subroutine"
                    : variable->type == TYPE_CARDS      ? "those cards"
                    : origin                            ? "that card"
                                                        : "it");
}

static void say_variable(Writer *writer, const Variable *variable) {
    bool of_cards = variable->type == TYPE_CARD || variable->type == TYPE_CARDS;
    if (variable == writer->each)
        say_each(writer, writer->each_of);
    else if (variable->fixed_at_creation)
        say_value(writer, variable->value);
    else if (variable->origin && variable->origin->kind == TERM_VARIABLE)
        say_variable(writer, variable->origin->variable);
    else if (variable->ambiguous && variable->type != TYPE_SERVER && !writer->before_body)
        say_unmistakably(writer, variable);
    else if (of_cards && variable->origin && term_is_effect(variable->origin))
        say_named_cards(writer, variable);
    else
        say_named_value(writer, variable);
}

static void say_kind(Writer *writer, Kind kind) {
    int which = kind % KINDS_IN_CLASS;
    if (kind / KINDS_IN_CLASS == KIND_SUBTYPE)
        say_subtype(writer, which);
    else
        say(writer, kind / KINDS_IN_CLASS == KIND_TYPE
                        ? CARD_TYPE_WORDS[which]
                        : writer->program->factions.items[which].english);
}

void say_kinds(Writer *writer, const Term *choice) {
    if (choice->value)
        text_format(writer->out, "a %s%s", choice->value == KIND_SUBTYPE ? "" : "card ",
                    kind_noun(choice));
    FOR_EACH (kind, choice->value ? NULL : choice->list) {
        say_kind(writer, (Kind)kind->value);
        say(writer, !kind->next ? "" : kind->next->next ? ", " : " or ");
    }
}

// "Scored", from the wording of the event.
static void say_participle(Writer *writer, const Word *event) {
    const char *verb = strchr(event->english, '[') + 1;
    size_t length = strcspn(verb, "]");
    if (starts_with(verb, "steal"))
        say(writer, "stolen");
    else if (starts_with(verb, "be]"))
        say(writer, verb + strlen("be] "));
    else
        say_verb(writer, verb, length, (Mood){PAST});
}

static void say_constant(Writer *writer, const Term *constant) {
    switch (constant->type) {
    case TYPE_PLAYER: say_player(writer, (Side)constant->value); break;
    case TYPE_KIND: say_kind(writer, (Kind)constant->value); break;
    case TYPE_EVENT: say_participle(writer, word_at(EVENTS, constant->value)); break;
    case TYPE_PART:
        say(writer, constant->value == PART_PAID_ABILITIES ? "paid abilities"
                                                           : PART_WORDS[constant->value]);
        break;
    case TYPE_ZONES:
    case TYPE_PILE: say_zones(writer, constant->zones); break;
    case TYPE_SERVER: say_zones(writer, (ZoneSet)BIT(central_zone((Server)constant->value))); break;
    case TYPE_COUNTER_KIND:
        say(writer, writer->program->counters.items[constant->value].english);
        break;
    case TYPE_SUBTYPE: say_subtype(writer, constant->value); break;
    case TYPE_DAMAGE_KINDS:
        for (int left = constant->value; left; left &= left - 1)
            text_format(writer->out, "%s%s", DAMAGE_WORDS[__builtin_ctz(left)],
                        left & (left - 1) ? " or " : "");
        break;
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

static void find_remembered_kind(const Term *term, void *choice) {
    if (term_is_word(term, EFFECTS, EFFECT_REMEMBER_KIND))
        *(const Term **)choice = term->arguments[0];
}

static void say_remembered_kind(Writer *writer) {
    const Term *choice = NULL;
    term_walk(writer->card->abilities, find_remembered_kind, (void *)&choice);
    text_format(writer->out, "the chosen %s", kind_noun(choice));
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
    else if (value->kind == TERM_SUM)
        say_fold(writer, value);
    else if (value->kind == TERM_KINDS)
        say_kinds(writer, value);
    else if (value->kind == TERM_TITLE)
        text_format(writer->out, "“%s”", value->card->title);
    else if (value->kind == TERM_SELECTION)
        say_selection(writer, value, " in ");
    else if (of_this && value->value == QUERY_SERVER)
        say(writer, "this server");
    else if (of_this && value->value == QUERY_HOST)
        say_host(writer);
    else if (term_is_word(value, QUERIES, QUERY_REMEMBERED_KIND))
        say_remembered_kind(writer);
    else if (value->word->english)
        say_property(writer, value);
    else
        say_value(writer, value->body);
}
