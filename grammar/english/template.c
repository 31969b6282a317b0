// Fills in wordings. vocabulary.h describes their notation.
#include "grammar/english/writer.h"

#include <ctype.h>

enum { MAX_NAME = 64 };

typedef struct {
    char name[MAX_NAME];
    char style[MAX_NAME];
} Placeholder;

static const Term NO_DESCRIPTION = {TERM_DESCRIPTION};

// `at` is just inside the brace. Returns what follows the closing one.
static const char *read_placeholder(const char *at, Placeholder *placeholder) {
    *placeholder = (Placeholder){0};
    size_t length = strcspn(at, ":}");
    strncat(placeholder->name, at, length < MAX_NAME ? length : MAX_NAME - 1);
    at += length + (at[length] == ':');
    length = strcspn(at, "}");
    strncat(placeholder->style, at, length < MAX_NAME ? length : MAX_NAME - 1);
    return at + length + (at[length] != '\0');
}

static int parameter_index(const Term *call, const char *name) {
    for (int i = 0; i < word_parameter_count(call->word); i++)
        if (same_text(call->word->parameters[i].name, name))
            return i;
    return UNSPECIFIED;
}

static void say_omitted(Writer *writer, const Term *call, Form form) {
    const char *noun =
        call->word->noun && starts_with(call->word->noun, "a") ? call->word->noun : "a card";
    const char *bare = strchr(noun, ' ') + 1;
    size_t head = strcspn(bare, " "); // "Pieces of ice".
    if (is_within(writer, FOR_THE_COMING_INSTALL) && term_is_word(call, EVENTS, EVENT_INSTALL))
        say(writer, "that card");
    else if (form == INDEFINITE)
        say(writer, noun);
    else
        text_format(writer->out, "%.*s%s%s", (int)head, bare, form == PLURAL ? "s" : "",
                    bare + head);
    if (call->word->parameters[0].type == TYPE_CARD_FILTER)
        note_description(writer, &NO_DESCRIPTION, form == PLURAL, writer->discourse->mentions);
}

// With no argument to go by, the first number is N, and anything else goes by its name.
static void say_parameter(Writer *writer, const Word *word, int index) {
    int first = 0;
    while (first < index && word->parameters[first].type != TYPE_NUMBER)
        first++;
    if (first == index && word->parameters[index].type == TYPE_NUMBER) {
        say(writer, "N");
        return;
    }
    for (const char *at = word->parameters[index].name; *at; at++)
        text_add_char(writer->out, *at == '_' ? ' ' : toupper((unsigned char)*at));
}

static Headcount *headcount_due(const Writer *writer, const Term *call) {
    return writer->headcount && !writer->headcount->end && term_is_of(call, EVENTS)
               ? writer->headcount
               : NULL;
}

// `{some:a }tag{s}` is "a tag", "tags" or "2 or more tags". Only `{s:s}` is plural by default.
static void say_headcount(Writer *writer, const Placeholder *placeholder, const Term *call,
                          Mood *mood) {
    Headcount *headcount = headcount_due(writer, call);
    bool general = writer->in_general || (mood->negated && starts_with(placeholder->style, "1"));
    if (same_text(placeholder->name, "some")) {
        if (headcount)
            headcount->start = writer->out->length;
        say(writer, headcount ? headcount->words : general ? "" : placeholder->style);
        return;
    }
    bool mass = same_text(placeholder->style, "mass");
    bool plural = !mass && (headcount ? headcount->plural : general || *placeholder->style);
    say(writer, plural ? "s" : "");
    if (headcount)
        headcount->end = writer->out->length;
    if (!starts_with(call->word->english, "{who}"))
        mood->second_person = plural;
}

// "Install a program onto this hardware", as it is not hosted until then.
static bool say_with_new_host(Writer *writer, const Term *call, Form form) {
    const Term *kind = call->value == EVENT_INSTALL ? call->arguments[0]->list : NULL;
    const Term *place = kind ? kind->next : NULL;
    if (!place || place->next || place->kind != TERM_ON ||
        !term_is_word(place->left, QUERIES, QUERY_THIS))
        return false;
    Term description = *call->arguments[0];
    Term only = *kind;
    only.next = NULL;
    description.list = &only;
    say_description(writer, &description, form);
    say(writer, " onto ");
    say_this(writer);
    forget_it(writer);
    return true;
}

// The card or the server that an event is about. Returns whether it was plural.
static bool say_subject_matter(Writer *writer, const Term *call, const char *style) {
    const Term *described = call->arguments[0];
    Headcount *headcount = described && is_definite(described) ? NULL : headcount_due(writer, call);
    Form form = headcount            ? headcount->plural ? PLURAL : SINGULAR
                : writer->in_general ? PLURAL
                                     : INDEFINITE;
    Writer inner = *writer;
    inner.headcount = NULL;
    if (headcount) {
        headcount->start = writer->out->length;
        say(writer, headcount->words);
    }
    size_t start = writer->out->length;
    if (!described)
        say_omitted(&inner, call, form);
    else if (!say_with_new_host(&inner, call, form))
        say_phrase(&inner, described, form, same_text(style, "from") ? " from " : " in ");
    if (!writer->at_end && strstr(writer->out->bytes + start, ", each "))
        say(writer, ",");
    if (headcount)
        headcount->end = writer->out->length;
    return described ? !is_definite(described) && (form == PLURAL || described->one_or_more)
                     : form == PLURAL;
}

static bool only_decides_a_group(const char *style) {
    return *style && list_has_word("ice rig gone kept absent own other whole basic any", style,
                                   strlen(style), strncmp);
}

static bool is_subject_matter(const Term *call, int index) {
    Type type = call->word->parameters[0].type;
    return index == 0 && term_is_of(call, EVENTS) &&
           (type == TYPE_CARD_FILTER || type == TYPE_SERVER_FILTER);
}

// An installed card stays as it is.
static bool could_go_facedown(const Term *cards) {
    return cards && cards->zones & ~ZONES_INSTALLED && !term_is_word(cards, QUERIES, QUERY_THIS);
}

// `leads` is whether nothing of the wording has come before.
static void say_placeholder(Writer *writer, const Placeholder *placeholder, const Term *call,
                            Mood *mood, bool leads) {
    int index = parameter_index(call, placeholder->name);
    const Term *argument = index == UNSPECIFIED ? NULL : call->arguments[index];
    Writer inner = *writer;
    inner.headcount = NULL;
    if (index == UNSPECIFIED &&
        list_has_word("s some", placeholder->name, strlen(placeholder->name), strncmp)) {
        say_headcount(writer, placeholder, call, mood);
    } else if (index == UNSPECIFIED) {
        say_stock_phrase(&inner, placeholder->name, call, mood);
    } else if (same_text(placeholder->style, "or_faceup")) {
        say(writer, argument                                ? " facedown"
                    : could_go_facedown(call->arguments[0]) ? " faceup"
                                                            : "");
    } else if (only_decides_a_group(placeholder->style)) {
        return;
    } else if (index == 0 && call == writer->gap) {
        text_truncate(writer->out, writer->out->length - 1);
    } else if (is_subject_matter(call, index)) {
        bool plural = say_subject_matter(writer, call, placeholder->style);
        mood->second_person = leads ? plural : mood->second_person;
    } else if (argument && same_text(placeholder->style, "possessive")) {
        say_possessive(writer, (Side)term_expanded(argument)->value);
    } else if (argument && argument->type == TYPE_PLAYER) {
        mood->second_person = say_doer(writer, (Side)term_expanded(argument)->value);
    } else if (argument) {
        say_argument(&inner, call, index, placeholder->style);
    } else if (call->kind == TERM_DEFINED && !call->body) {
        say_parameter(writer, call->word, index);
    } else {
        say_omitted(writer, call, writer->in_general ? PLURAL : INDEFINITE);
    }
}

static bool could_be_ice(const Writer *writer, const Term *cards) {
    const Term *named = cards->list && cards->list->kind == TERM_EXACTLY ? cards->list->left : NULL;
    const Term *origin = named && named->variable ? named->variable->origin : NULL;
    int type = named ? type_in_role(writer, named) : ANY_TYPE;
    if (type != ANY_TYPE)
        return type == ICE;
    return zone_in(ZONE_ICE, origin && term_is_word(origin, EFFECTS, EFFECT_TARGET)
                                 ? origin->arguments[0]->zones
                                 : cards->zones);
}

// Any other action is taken to use a card (5.2.7).
static bool are_basic_actions(const Term *purposes) {
    bool basic = purposes;
    FOR_EACH (purpose, purposes ? purposes->list : NULL)
        basic &= purpose->value != EVENT_USE;
    return basic;
}

// For the text from `at` up to the next `>`.
static bool group_applies(const Writer *writer, const char *at, const Term *call) {
    const char *brace = strpbrk(at, "{>");
    if (!brace || *brace == '>')
        return true;
    Placeholder placeholder;
    read_placeholder(brace + 1, &placeholder);
    int index = parameter_index(call, placeholder.name);
    const Term *argument = index == UNSPECIFIED ? NULL : call->arguments[index];
    if (argument && same_text(placeholder.name, "discount"))
        return !term_expanded(argument)->left == same_text(placeholder.style, "whole");
    if (argument && same_text(placeholder.style, "deck"))
        return argument->zones & ZONES_DECKS;
    if (argument && same_text(placeholder.style, "rig"))
        return argument->zones == BIT(ZONE_RIG);
    if (argument && (same_text(placeholder.style, "gone") || same_text(placeholder.style, "kept")))
        return (argument->zones == BIT(ZONE_REMOVED)) == same_text(placeholder.style, "gone");
    if (argument && same_text(placeholder.style, "ice"))
        return could_be_ice(writer, argument);
    if (same_text(placeholder.style, "basic") || same_text(placeholder.style, "any"))
        return are_basic_actions(argument) == same_text(placeholder.style, "basic");
    if (argument && same_text(placeholder.style, "once_for_each"))
        return term_expanded(argument)->kind != TERM_CONSTANT ||
               term_expanded(argument)->value != 1;
    if (same_text(placeholder.style, "own") || same_text(placeholder.style, "other"))
        return term_is_word(argument, QUERIES, QUERY_THIS) == same_text(placeholder.style, "own");
    if (same_text(placeholder.style, "absent"))
        return !argument;
    return index == UNSPECIFIED || argument;
}

static bool is_all_left_out(const Writer *writer, const char *at, const Term *call) {
    while (*at == '<' && !group_applies(writer, at + 1, call))
        at = strchr(at, '>') + 1;
    return !*at;
}

// "Reveal and trash it", or with more to follow, "reveal it and add it to HQ".
static void say_revealing(Writer *writer, const char *template, const Term *call, Mood mood) {
    const char *closing = strchr(template, '}');
    for (int i = 0; term_is_effect(call) && i < MAX_PARAMETERS; i++) {
        const Term *cards = call->arguments[i];
        if (!cards || !cards->revealed)
            continue;
        say_verb(writer, "reveal", strlen("reveal"), mood);
        if (closing && closing[1]) {
            say(writer, " ");
            say_argument(writer, call, i, "from");
            writer->repeated = cards;
        }
        say(writer, " and ");
    }
}

void fill_template(Writer *outer, const char *template, const Term *call, Mood mood) {
    Writer writer = *outer;
    bool authored = call->kind == TERM_DEFINED; // With no optional parameters, it has no groups.
    writer.lists_modes = false;                 // More of the wording may follow them.
    writer.previous = NULL;
    writer.splits = strstr(template, ":for_each}");
    say_revealing(&writer, template, call, mood);
    for (const char *at = template; *at;) {
        char next = *at++;
        if (next == '{') {
            Placeholder placeholder;
            bool leads = at == template + 1;
            at = read_placeholder(at, &placeholder);
            size_t start = writer.out->length;
            writer.at_end = !*at || (!authored && is_all_left_out(&writer, at, call));
            writer.one_sentence = outer->one_sentence || *at;
            say_placeholder(&writer, &placeholder, call, &mood, leads);
            const char *said = writer.out->length > start ? writer.out->bytes + start : "";
            if (same_text(said + strspn(said, "+-"), "1"))
                at = say_singular(&writer, at);
        } else if (next == '[' && !(authored && is_symbol_name(at, strcspn(at, "]")))) {
            size_t length = strcspn(at, "]");
            say_verb(&writer, at, length, mood);
            at += length + (at[length] != '\0');
        } else if (next == '<' && !authored && !group_applies(&writer, at, call)) {
            at += strcspn(at, ">");
        } else if (authored || (next != '<' && next != '>')) {
            size_t plain = strcspn(at, "{[<>");
            text_add_bytes(writer.out, at - 1, plain + 1);
            at += plain;
        }
    }
}

void say_template(Writer *writer, const char *template, const Term *call, Mood mood) {
    fill_template(writer, template, call, mood);
    if (call->word && call->word->reminder)
        note_reminder(writer, call, mood);
}
