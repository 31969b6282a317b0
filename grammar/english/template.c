// Fills in wordings. vocabulary.h describes their notation.
#include "grammar/english/writer.h"

#include <ctype.h>

enum { MAX_NAME = 64 };

typedef struct {
    char name[MAX_NAME];
    char style[MAX_NAME];
} Placeholder;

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

static void say_thing(Writer *writer, const Term *thing, const char *style) {
    bool chosen = thing->kind == TERM_SELECTION;
    bool one =
        chosen ? selects_one(thing) : thing->type != TYPE_CARDS && thing->kind != TERM_DESCRIPTION;
    if (same_text(style, "one_by_one") || same_text(style, "for_each")) {
        say(writer, one ? "" : same_text(style, "for_each") ? " for each" : ", one at a time");
        return;
    }
    if (!one && same_text(style, "each_of"))
        say(writer, "each of ");
    if (chosen && same_text(style, "from"))
        say_selection(writer, thing, " from ");
    else
        say_value(writer, thing);
}

// "The top {count:cards} of R&D{count:where}" has a number, or an X that is then explained.
static void say_count(Writer *writer, const Term *number, const char *style) {
    bool fixed = number->kind == TERM_CONSTANT;
    if (same_text(style, "once_for_each") && is_countable(number)) {
        say(writer, "once");
        say_for_each(writer, number);
    } else if (same_text(style, "where")) {
        say(writer, fixed ? "" : " (where X is ");
        if (!fixed)
            say_number(writer, number);
        say(writer, fixed ? "" : ")");
    } else if (same_text(style, "cards") && !fixed) {
        say(writer, "X cards");
    } else {
        say_number(writer, number);
        say(writer, same_text(style, "cards")           ? " cards"
                    : same_text(style, "once_for_each") ? " times"
                                                        : "");
    }
}

static void say_purposes(Writer *writer, const Term *events, const char *style) {
    if (same_text(style, "payer")) {
        say_player(writer, events->actor);
        return;
    }
    if (same_text(style, "happening")) {
        say(writer, "it when ");
        say_events(writer, events, (Mood){WOULD});
        return;
    }
    Writer inner = *writer;
    inner.in_general = true;
    FOR_EACH (event, events) {
        say_event(&inner, event_wording(event, true), event, (Mood){INFINITIVE});
        say(writer, event->next ? " or to " : "");
    }
}

static void say_argument(Writer *writer, const Term *argument, Type type, const char *style) {
    switch (type) {
    case TYPE_SWITCH: break;
    case TYPE_CONDITION: say_condition(writer, argument, false); break;
    case TYPE_EFFECTS: say_statement(writer, argument, ", then "); break;
    case TYPE_NUMBER: say_count(writer, argument, style); break;
    case TYPE_ABILITIES: say_abilities(writer, argument, " and "); break;
    case TYPE_EVENTS: say_purposes(writer, argument->list, style); break;
    case TYPE_GROUP:
    case TYPE_CARD_FILTER:
    case TYPE_SERVER_FILTER:
    case TYPE_SERVER_SET:
        say_phrase(writer, argument,
                   same_text(style, "each")                           ? EACH
                   : same_text(style, "bare")                         ? SINGULAR
                   : same_text(style, "plural") || writer->in_general ? PLURAL
                                                                      : INDEFINITE,
                   same_text(style, "from") ? " from " : " in ");
        break;
    case TYPE_SERVERS:
        if (argument->list)
            say_description(writer, argument, INDEFINITE);
        else
            say(writer, same_text(style, "another") ? "another server"
                        : same_text(style, "one")   ? "a server"
                                                    : "any server");
        break;
    case TYPE_SEARCH:
        if (same_text(style, "what"))
            say_selection(writer, argument, NULL);
        else
            say_zones(writer,
                      argument->zones & (same_text(style, "deck") ? ZONES_DECKS : ZONES_ALL));
        break;
    default:
        if (type >= TYPE_CREDITS)
            say_amount(writer, argument, style);
        else
            say_thing(writer, argument, style);
        break;
    }
}

// Whoever is named last before a verb is its subject.
static void say_subject(Writer *writer, Side player, Mood *mood) {
    say_player(writer, player);
    mood->second_person = player == writer->you;
}

static void say_possessive(Writer *writer, Side player) {
    say_player(writer, player);
    say(writer, player == writer->you ? "r" : "'s");
}

// What is prevented, after the amount.
static void say_imminent(Writer *writer, const Term *amount) {
    const Term *event = writer->imminent && !writer->imminent->next ? writer->imminent : NULL;
    bool one = amount && amount->kind == TERM_CONSTANT && amount->value == 1;
    if (!amount)
        say(writer, term_is_word(event, EVENTS, EVENT_END_RUN)             ? "the run from ending"
                    : term_is_word(event, EVENTS, EVENT_ENCOUNTER_ABILITY) ? "that ability"
                                                                           : "that");
    else if (term_is_word(event, EVENTS, EVENT_DAMAGE))
        say_template(writer, "<{kind} >damage", event, (Mood){PRESENT});
    else if (term_is_word(event, EVENTS, EVENT_TAG))
        say(writer, one ? "tag" : "tags");
    else
        say(writer, term_is_word(event, EVENTS, EVENT_DRAW) ? "of those draws" : "of it");
}

// What a definition stands for, as reminder text.
static void say_meaning(Writer *writer, const Term *use) {
    if (!use->body) {
        say(writer, "what its definition says");
        return;
    }
    const Term *first = first_statement(use->body);
    if (use->type == TYPE_CONDITION)
        say_condition(writer, use->body, false);
    else if (use->type != TYPE_NOTHING)
        say_value(writer, use->body);
    else if (first->ability || first->kind == TERM_WHILE || first->kind == TERM_BLOCK)
        say_abilities(writer, use->body, "; ");
    else
        say_statement(writer, use->body, ", then ");
}

static void say_omitted(Writer *writer, const Term *call) {
    const char *noun =
        call->word->noun && starts_with(call->word->noun, "a") ? call->word->noun : "a card";
    if (writer->in_this_install && term_is_word(call, EVENTS, EVENT_INSTALL))
        say(writer, "that card");
    else if (writer->in_general)
        text_format(writer->out, "%ss", strchr(noun, ' ') + 1);
    else
        say(writer, noun);
    writer->antecedent->end = 0;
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

static void say_counted(Writer *writer) {
    const Term *event = writer->imminent;
    const char *noun = event && event->word->noun && !event->next ? event->word->noun : "point";
    size_t head = strcspn(noun, " "); // "Points of damage".
    text_add_bytes(writer->out, noun, head);
    say_plural_ending(writer);
    say(writer, noun + head);
    say(writer, term_is_word(event, EVENTS, EVENT_DRAW) ? " being drawn" : " concerned");
}

static void say_granted(Writer *writer) {
    Writer inner = *writer;
    inner.you = NOBODY;
    writer->antecedent->end = 0;
    say(writer, "“" CAPITAL);
    say_abilities(&inner, writer->ability->grants, NEXT_SENTENCE);
    say(writer, "”");
}

// For a name that is no parameter's.
static void say_stock_phrase(Writer *writer, const char *name, const Term *call, Mood *mood) {
    if (same_text(name, "this")) {
        say_this(writer);
    } else if (same_text(name, "a run")) {
        say(writer, writer->in_this_run ? "that run" : "a run");
    } else if (same_text(name, "imminent")) {
        say_imminent(writer, call->arguments[0]);
    } else if (same_text(name, "counted")) {
        say_counted(writer);
    } else if (same_text(name, "granted")) {
        say_granted(writer);
    } else if (same_text(name, "meaning")) {
        say_meaning(writer, call);
    } else if (same_text(name, "their")) {
        say(writer, call->actor == writer->you ? "your" : "their");
    } else if (same_text(name, "whose")) {
        say_possessive(writer, call->actor == NOBODY && term_is_of(call, STATICS) ? writer->you
                                                                                  : call->actor);
    } else {
        Side named = same_text(name, SIDE_NAMES[CORP]) ? CORP : RUNNER;
        say_subject(writer, same_text(name, "who") ? call->actor : named, mood);
        if (mood->tense == INFINITIVE)
            mood->tense = PRESENT; // An order has become a statement.
    }
}

static void say_placeholder(Writer *writer, const Placeholder *placeholder, const Term *call,
                            Mood *mood) {
    int index = parameter_index(call, placeholder->name);
    const Term *argument = index == UNSPECIFIED ? NULL : call->arguments[index];
    if (list_has_word("ice rig absent own other", placeholder->style, strlen(placeholder->style),
                      strncmp) &&
        *placeholder->style)
        return;                                     // It only decides whether its group is said.
    if (same_text(placeholder->style, "or_faceup")) // An installed card has no choice of face.
        say(writer, argument                                                ? " facedown"
                    : term_is_word(call->arguments[0], QUERIES, QUERY_THIS) ? ""
                                                                            : " faceup");
    else if (index == 0 && call == writer->gap)
        text_truncate(writer->out, writer->out->length - 1);
    else if (argument && same_text(placeholder->style, "possessive"))
        say_possessive(writer, (Side)term_expanded(argument)->value);
    else if (argument && argument->type == TYPE_PLAYER)
        say_subject(writer, (Side)term_expanded(argument)->value, mood);
    else if (argument)
        say_argument(writer, argument, call->word->parameters[index].type, placeholder->style);
    else if (index != UNSPECIFIED && call->kind == TERM_DEFINED && !call->body)
        say_parameter(writer, call->word, index);
    else if (index != UNSPECIFIED)
        say_omitted(writer, call);
    else
        say_stock_phrase(writer, placeholder->name, call, mood);
}

static ZoneSet zones_when_chosen(const Term *cards) {
    const Term *named = cards->list && cards->list->kind == TERM_EXACTLY ? cards->list->left : NULL;
    const Term *origin = named && named->variable ? named->variable->origin : NULL;
    return term_is_word(origin, EFFECTS, EFFECT_TARGET) ? origin->arguments[0]->zones
                                                        : cards->zones;
}

// For the text from `at` up to the next `>`.
static bool group_applies(const char *at, const Term *call) {
    const char *brace = strpbrk(at, "{>");
    if (!brace || *brace == '>')
        return true;
    Placeholder placeholder;
    read_placeholder(brace + 1, &placeholder);
    int index = parameter_index(call, placeholder.name);
    const Term *argument = index == UNSPECIFIED ? NULL : call->arguments[index];
    if (argument && same_text(placeholder.style, "deck"))
        return argument->zones & ZONES_DECKS;
    if (argument && same_text(placeholder.style, "rig"))
        return argument->zones == BIT(ZONE_RIG);
    if (argument && same_text(placeholder.style, "ice"))
        return zone_in(ZONE_ICE, zones_when_chosen(argument));
    if (argument && same_text(placeholder.style, "once_for_each"))
        return term_expanded(argument)->kind != TERM_CONSTANT ||
               term_expanded(argument)->value != 1;
    if (same_text(placeholder.style, "own") || same_text(placeholder.style, "other"))
        return term_is_word(argument, QUERIES, QUERY_THIS) == same_text(placeholder.style, "own");
    if (same_text(placeholder.style, "absent"))
        return !argument;
    return index == UNSPECIFIED || argument;
}

void fill_template(Writer *writer, const char *template, const Term *call, Mood mood) {
    Mood now = mood;
    bool authored = call->kind == TERM_DEFINED; // With no optional parameters, it has no groups.
    bool lists_modes = writer->lists_modes;
    writer->lists_modes = false; // More of the wording may follow them.
    for (int i = 0; term_is_effect(call) && i < MAX_PARAMETERS; i++) {
        if (!call->arguments[i] || !call->arguments[i]->revealed)
            continue;
        say_verb(writer, "reveal", strlen("reveal"), mood);
        say(writer, " and ");
    }
    for (const char *at = template; *at;) {
        char next = *at++;
        if (next == '{') {
            Placeholder placeholder;
            at = read_placeholder(at, &placeholder);
            size_t start = writer->out->length;
            say_placeholder(writer, &placeholder, call, &now);
            if (authored && writer->out->length > start &&
                same_text(writer->out->bytes + start, "1"))
                at = say_singular(writer, at);
        } else if (next == '[' && !(authored && is_symbol_name(at, strcspn(at, "]")))) {
            size_t length = strcspn(at, "]");
            say_verb(writer, at, length, now);
            at += length + (at[length] != '\0');
        } else if (next == '<' && !authored && !group_applies(at, call)) {
            at += strcspn(at, ">");
        } else if (authored || (next != '<' && next != '>')) {
            size_t plain = strcspn(at, "{[<>");
            text_add_bytes(writer->out, at - 1, plain + 1);
            at += plain;
        }
    }
    writer->lists_modes = lists_modes;
}

void say_template(Writer *writer, const char *template, const Term *call, Mood mood) {
    fill_template(writer, template, call, mood);
    if (call->kind == TERM_DEFINED)
        note_reminder(writer, call, mood);
}
