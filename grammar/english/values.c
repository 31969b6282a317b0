// Values other than numbers: servers, kinds, constants and properties.
#include "grammar/english/writer.h"

// One member of a range: "each agenda that you scored this turn".
static void say_each(Writer *writer, const Term *range) {
    Writer inner = *writer;
    inner.each = NULL;
    say(writer, writer->latest ? "the last " : "each ");
    if (range->kind == TERM_HISTORY)
        say_things_done(&inner, range, false);
    else
        say_description(&inner, range, SINGULAR);
}

// ---- Types, subtypes, factions and names

static const char *kind_noun(const Term *choice) {
    choice = choice ? term_expanded(choice) : NULL;
    int class = !choice || choice->kind != TERM_KINDS ? 0
                : choice->list                        ? choice->list->value / KINDS_IN_CLASS
                                                      : KIND_NAME;
    return class == KIND_SUBTYPE   ? "subtype"
           : class == KIND_TYPE    ? "type"
           : class == KIND_FACTION ? "faction"
           : class                 ? "name"
                                   : "kind";
}

bool is_chosen_name(const Term *kind) {
    const Term *origin = kind->variable ? kind->variable->origin : NULL;
    return origin && same_text(kind_noun(origin->arguments[0]), "name");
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

static void say_kinds(Writer *writer, const Term *choice) {
    if (choice->value)
        text_format(writer->out, "a %s%s", choice->value == KIND_SUBTYPE ? "" : "card ",
                    kind_noun(choice));
    say(writer, choice->right ? " other than " : "");
    FOR_EACH (kind, choice->value ? choice->right : choice->list) {
        say_kind(writer, (Kind)kind->value);
        say(writer, !kind->next ? "" : kind->next->next ? ", " : " or ");
    }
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

// ---- Properties

// For "the strength of {card}", the length of "strength"; or 0 for any other shape of wording.
static int property_length(const Term *call) {
    const char *english = call->kind == TERM_WORD ? call->word->english : NULL;
    const char *of = english && starts_with(english, "the ") ? strstr(english, " of {") : NULL;
    bool last = of && !strchr(of, '}')[1] && strchr(english, '{') == of + strlen(" of ");
    return last && call->arguments[0] ? (int)(of - english - strlen("the ")) : 0;
}

bool say_property_name(Writer *writer, const Term *value, const Variable *it) {
    int length = property_length(value);
    if (!length || value->arguments[0]->variable != it)
        return false;
    text_format(writer->out, "%.*s", length, value->word->english + strlen("the "));
    return true;
}

void say_property(Writer *writer, const Term *call) {
    int length = property_length(call);
    const Term *owner = length ? plainly(writer, call->arguments[0]) : NULL;
    bool player = owner && owner->type == TYPE_PLAYER && owner->kind == TERM_CONSTANT;
    bool brief =
        owner && owner->type == TYPE_CARD &&
        (owner->kind == TERM_VARIABLE ? owner->variable != writer->each
                                      : owner->kind == TERM_WORD && owner->value != QUERY_TOP);
    size_t start = writer->out->length;
    if (player)
        say_possessive(writer, (Side)owner->value);
    else if (brief)
        say_card(writer, owner);
    else
        say_template(writer, call->word->english, call, (Mood){PRESENT});
    if (!player && !brief)
        return;

    // "The card you trashed's cost" will not do.
    Text said = {0};
    text_add(&said, writer->out->bytes + start);
    const char *name = call->word->english + strlen("the ");
    const char *space = strchr(said.bytes, ' ');
    bool clause = brief && owner->kind == TERM_VARIABLE && starts_with(said.bytes, "the ") &&
                  strchr(space + 1, ' ') && !starts_with(space, " host");
    text_truncate(writer->out, start);
    if (clause)
        text_format(writer->out, "the %.*s of %s", length, name, said.bytes);
    else
        text_format(writer->out, "%s%s %.*s", said.bytes,
                    player  ? ""
                    : space ? "'s"
                            : "s",
                    length, name);
    text_destroy(&said);
}

// ---- Any value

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

// "When a run begins" gives "that server" nothing to stand for, the first time.
static bool is_unnamed_server(Writer *writer, const Variable *variable) {
    bool unnamed = term_is_word(variable->event, EVENTS, EVENT_RUN_BEGINS) &&
                   !variable->event->arguments[0] && !writer->discourse->named_server;
    writer->discourse->named_server |= unnamed;
    return unnamed;
}

static void say_variable(Writer *writer, const Term *value) {
    const Variable *variable = value->variable;
    const Term *origin = variable->origin;
    if (variable == writer->each)
        say_each(writer, writer->each_of);
    else if (value->remainder)
        say(writer, "the rest");
    else if (variable->type == TYPE_SERVER && is_unnamed_server(writer, variable))
        say(writer, "the attacked server");
    else if (term_is_word(origin, EFFECTS, EFFECT_REVEAL_BID))
        fill_template(writer, "{whose} bid", origin, (Mood){PRESENT});
    else if (variable->type == TYPE_CARD)
        say_card(writer, value);
    else if (variable->type == TYPE_CARDS)
        say_cards(writer, variable);
    else if (variable->type == TYPE_KIND)
        text_format(writer->out, "the chosen %s", kind_noun(origin ? origin->arguments[0] : NULL));
    else
        say(writer, variable == writer->it            ? "it"
                    : variable->type == TYPE_NUMBER   ? origin ? "that number" : "its amount"
                    : variable->type == TYPE_SERVER   ? "that server"
                    : variable->type == TYPE_POSITION ? "that position"
                                                      : "that subroutine");
}

void say_value(Writer *writer, const Term *term) {
    const Term *value = plainly(writer, term);
    if (value->kind == TERM_VARIABLE)
        say_variable(writer, value);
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
    else if (value->kind == TERM_DESCRIPTION)
        say_description(writer, value, INDEFINITE);
    else if (value->kind == TERM_WORD && value->type == TYPE_CARD)
        say_card(writer, value);
    else if (term_is_word(value, QUERIES, QUERY_SERVER) &&
             term_is_word(value->arguments[0], QUERIES, QUERY_THIS))
        say(writer, "this server");
    else if (term_is_word(value, QUERIES, QUERY_REMEMBERED_KIND))
        say_remembered_kind(writer);
    else
        say_property(writer, value);
}
