// What goes in place of a placeholder: an argument in one of its styles, or a stock phrase.
#include "grammar/english/writer.h"

static bool is_one(const Term *cards) {
    return cards->kind == TERM_SELECTION
               ? selects_one(cards)
               : cards->type != TYPE_CARDS && cards->kind != TERM_DESCRIPTION;
}

// "Set cards from the top of R&D aside faceup until there is an agenda among them".
static void say_in_two_parts(Writer *writer, const Term *cards, bool first) {
    if (!term_is_word(cards, QUERIES, QUERY_TOP_DOWN_TO))
        return;
    const char *until = strstr(cards->word->english, " until");
    Text part = {0};
    text_format(&part, "%.*s", first ? (int)(until - cards->word->english) : INT16_MAX,
                first ? cards->word->english : until);
    fill_template(writer, part.bytes, cards, (Mood){PRESENT});
    text_destroy(&part);
}

static void say_thing(Writer *writer, const Term *thing, const char *style) {
    bool one = is_one(thing);
    if (same_text(style, "one_by_one") || same_text(style, "for_each")) {
        say(writer, one ? "" : same_text(style, "for_each") ? " for each" : ", one at a time");
    } else if (same_text(style, "in_any_order")) {
        say(writer, one || thing->at_random ? "" : " in any order");
    } else if (same_text(style, "until") ||
               (same_text(style, "start") && term_is_word(thing, QUERIES, QUERY_TOP_DOWN_TO))) {
        say_in_two_parts(writer, thing, same_text(style, "start"));
    } else if (thing == writer->repeated) {
        say(writer, one ? "it" : "them");
    } else {
        say(writer, !one && same_text(style, "each_of") ? "each of " : "");
        if (thing->kind == TERM_SELECTION && same_text(style, "from"))
            say_selection(writer, thing, " from ");
        else
            say_value(writer, thing);
    }
}

static void say_count(Writer *writer, const Term *term, const char *style) {
    const Term *number = plainly(writer, term);
    if (same_text(style, "once_for_each") && is_countable(number)) {
        say(writer, "for each ");
        say_counted(writer, number, SINGULAR);
    } else if (same_text(style, "once_for_each") || same_text(style, "figure")) {
        say_figure(writer, number);
        say(writer, same_text(style, "figure") ? "" : " times");
    } else {
        say_number(writer, number);
    }
}

// "Net damage" or "tags", which are prevented by the amount. Returns false for any other event.
static bool say_harm(Writer *writer, const Term *event, bool plural) {
    if (term_is_word(event, EVENTS, EVENT_DAMAGE))
        fill_template(writer, "<{kind} >damage", event, (Mood){PRESENT});
    else if (term_is_word(event, EVENTS, EVENT_TAG))
        say(writer, plural ? "tags" : "tag");
    else
        return false;
    return true;
}

static void say_purposes(Writer *writer, const Term *events, const char *style) {
    if (same_text(style, "payer")) {
        say_player(writer, events->actor);
    } else if (same_text(style, "happening")) {
        if (events->next || !say_harm(writer, events, true))
            say_events(writer, events, (Mood){FROM_DOING});
    } else {
        Writer inner = *writer;
        inner.in_general = !same_text(style, "once");
        FOR_EACH (event, events) {
            say_event(&inner, event_wording(event, true), event, (Mood){INFINITIVE});
            say(writer, event->next ? " or " : "");
        }
    }
}

static bool rules_out_ice(const Term *description) {
    bool ruled_out = false;
    FOR_EACH (trait, description ? description->list : NULL) {
        bool in_each = trait->kind == TERM_ONE_OF;
        FOR_EACH (alternative, in_each ? trait->list : NULL)
            in_each &= rules_out_ice(alternative);
        ruled_out |= in_each || (trait->kind == TERM_TYPE && trait->value != ICE) ||
                     (trait->kind == TERM_NOT && trait->left->kind == TERM_TYPE &&
                      trait->left->value == ICE);
    }
    return ruled_out;
}

// Ice goes in front of a server, and anything else in its root.
static const char *preposition_for(const Term *cards) {
    const Term *description = description_of(cards);
    FOR_EACH (trait, description ? description->list : NULL)
        if (trait->kind == TERM_TYPE && trait->value == ICE)
            return "protecting ";
    return rules_out_ice(description) ? "in the root of " : "in the root of or protecting ";
}

static void say_described(Writer *writer, const Term *call, const Term *description,
                          const char *style) {
    const Term *only = sole_trait(description);
    if (same_text(style, "means") && only && only->kind == TERM_NOT && writer->in_general &&
        only->left->kind == TERM_SUBTYPE) {
        say(writer, "except using ");
        say_subtype(writer, only->left->value);
        say_plural_ending(writer);
        return;
    }
    say(writer, same_text(style, "means") ? "using " : "");
    if (same_text(style, "holding") && !is_one(call->arguments[0])) {
        text_truncate(writer->out, writer->out->length - 1);
        say(writer, ", each ");
    }
    if (same_text(style, "holding"))
        say(writer, preposition_for(call->arguments[0]));
    say_phrase(writer, description,
               same_text(style, "each")                           ? EACH
               : same_text(style, "bare")                         ? SINGULAR
               : same_text(style, "plural") || writer->in_general ? PLURAL
                                                                  : INDEFINITE,
               same_text(style, "from") ? " from " : " in ");
}

static void say_restriction(Writer *writer, const Term *condition, const char *style) {
    if (same_text(style, "when") && is_occasion(condition)) {
        say_occasion(writer, condition, INDEFINITE);
    } else {
        say(writer, same_text(style, "when") ? "if " : "");
        say_condition(writer, condition, false);
    }
}

// Whether the only limit on a chosen amount is how much there is to draw on.
static bool is_up_to_all(const Writer *writer, const Term *call, const Term *amount) {
    const Term *most = amount->chosen && amount->left ? plainly(writer, amount->left) : NULL;
    if (term_is_word(call, EFFECTS, EFFECT_SPEND_CLICKS))
        return term_is_word(most, QUERIES, QUERY_CLICKS) &&
               term_expanded(most->arguments[0])->value == (int)call->actor;
    bool same_kind = term_is_word(call, EFFECTS, EFFECT_TAKE_CREDITS)
                         ? term_is_word(most, QUERIES, QUERY_HOSTED_CREDITS)
                         : term_is_word(call, EFFECTS, EFFECT_MOVE_COUNTERS) &&
                               term_is_word(most, QUERIES, QUERY_COUNTERS) &&
                               term_expanded(most->arguments[1])->value == amount->value;
    return same_kind && terms_alike(most->arguments[0], call->arguments[1]);
}

static void say_amount_in(Writer *writer, const Term *call, const Term *amount, const char *style) {
    Term said = *amount;
    if (is_up_to_all(writer, call, amount))
        said.left = NULL;

    // "1 counter on 1 card for each tag" would let them be spread over several cards.
    bool lettered = term_is_word(call, EFFECTS, EFFECT_PLACE) && !amount->chosen &&
                    call->arguments[1]->kind == TERM_SELECTION && counted_by(writer, amount) &&
                    !is_just_named(writer, counted_by(writer, amount)) && !writer->per;
    if (!lettered) {
        say_amount(writer, &said, style);
    } else if (!same_text(style, "for_each")) {
        say_figure(writer, amount->left);
        say(writer, " ");
        say_unit(writer, amount, style, true);
    }
}

void say_argument(Writer *writer, const Term *call, int index, const char *style) {
    const Term *argument = call->arguments[index];
    Type type = call->word->parameters[index].type;
    switch (type) {
    case TYPE_SWITCH: break;
    case TYPE_CONDITION: say_restriction(writer, argument, style); break;
    case TYPE_EFFECTS: say_statement(writer, argument, THEN); break;
    case TYPE_NUMBER: say_count(writer, argument, style); break;
    case TYPE_ABILITIES: say_abilities(writer, argument, " and "); break;
    case TYPE_EVENTS: say_purposes(writer, argument->list, style); break;
    case TYPE_GROUP:
    case TYPE_CARD_FILTER:
    case TYPE_SERVER_FILTER:
    case TYPE_SERVER_SET: say_described(writer, call, argument, style); break;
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
            say_amount_in(writer, call, argument, style);
        else
            say_thing(writer, argument, style);
        break;
    }
}

// ---- Stock phrases

// What is prevented, after any amount. A paid ability has not said that yet.
static void say_imminent(Writer *writer, const Term *amount) {
    const AbilityTree *trigger = writer->trigger;
    const Term *event = trigger && !trigger->events->next ? trigger->events : NULL;
    bool mass;
    const char *measure = measure_of(writer, &mass);
    bool measured = !same_text(measure, "point");
    if (amount && say_harm(writer, event, amount->kind != TERM_CONSTANT || amount->value != 1))
        return;
    if (!amount && term_is_word(event, EVENTS, EVENT_DAMAGE) && trigger->costs &&
        event->actor == NOBODY && !event->cause && !event->means && !event->during_run)
        fill_template(writer, "all <{kind} >damage", event, (Mood){PRESENT});
    else if (!amount && trigger && trigger->costs)
        say_events(writer, trigger->events, (Mood){FROM_DOING});
    else if (!amount && term_is_word(event, EVENTS, EVENT_END_RUN))
        say(writer, "the run from ending");
    else if (measured)
        text_format(writer->out, "%sof %s %s%s", amount ? "" : "all ", mass ? "that" : "those",
                    measure, mass ? "" : "s");
    else
        say(writer, amount ? "of that" : "that from happening");
}

static void say_measure(Writer *writer) {
    bool mass;
    const char *measure = measure_of(writer, &mass);
    if (writer->trigger && term_is_word(writer->trigger->events, EVENTS, EVENT_DRAW) &&
        same_text(measure, "card"))
        say(writer, "the number of cards being drawn");
    else if (writer->trigger && term_is_word(writer->trigger->events, EVENTS, EVENT_TRACE))
        text_format(writer->out, "the %s", measure);
    else if (mass && writer->trigger && writer->trigger->costs) // It has yet to be named.
        text_format(writer->out, "the amount of imminent %s", measure);
    else
        text_format(writer->out, mass ? "the amount of that %s" : "the number of those %ss",
                    measure);
}

// What a definition stands for, as reminder text.
static void say_meaning(Writer *writer, const Term *use) {
    if (!use->body) {
        say(writer, "what its definition says");
        return;
    }
    const Term *first = first_statement(use->body);
    Writer inner = *writer;
    inner.one_sentence = true;
    if (use->type == TYPE_CONDITION)
        say_condition(&inner, use->body, false);
    else if (use->type != TYPE_NOTHING)
        say_value(&inner, use->body);
    else if (first->ability || first->kind == TERM_WHILE || first->kind == TERM_BLOCK)
        say_abilities(&inner, use->body, "; ");
    else
        say_statement(&inner, use->body, THEN);
}

// Inside the quotes, "this" is another card.
static void say_granted(Writer *writer) {
    Writer inner = writer_for(writer->program, writer->card, NOBODY, writer->out, &(Discourse){0});
    inner.reminders = writer->reminders;
    inner.marks_subtypes = writer->marks_subtypes;
    say(writer, "“" CAPITAL);
    say_abilities(&inner, writer->ability->grants, NEXT_SENTENCE);
    say(writer, ends_in(writer, ".”") ? "”" : ".”");
}

static void say_named_player(Writer *writer, const char *name, const Term *call, Mood *mood) {
    Side player = same_text(name, "who")              ? call->actor
                  : same_text(name, SIDE_NAMES[CORP]) ? CORP
                                                      : RUNNER;
    bool is_subject = mood->tense != FROM_DOING && !ends_in(writer, "have ");
    if (player == NOBODY && mood->tense == CANNOT) // "A player cannot" could be just one of them.
        say(writer, "players");
    else if (is_subject)
        mood->second_person = say_doer(writer, player);
    else
        say_player(writer, player);
    writer->discourse->plural_subject = mood->second_person;
    if (mood->tense == INFINITIVE && is_subject)
        mood->tense = PRESENT; // An order has become a statement.
}

void say_stock_phrase(Writer *writer, const char *name, const Term *call, Mood *mood) {
    if (same_text(name, "this"))
        say_this(writer);
    else if (same_text(name, "encountered"))
        say_card(writer, &(Term){TERM_WORD, TYPE_CARD, .value = QUERY_ENCOUNTERED,
                                 .word = word_at(QUERIES, QUERY_ENCOUNTERED)});
    else if (same_text(name, "cause"))
        say_description(writer, call->cause, INDEFINITE);
    else if (same_text(name, "a run"))
        say(writer, is_within(writer, FOR_THE_COMING_RUN)   ? "that run"
                    : in_this_run(writer)                   ? "this run"
                    : is_within(writer, FOR_THIS_ENCOUNTER) ? "the run"
                                                            : "a run");
    else if (same_text(name, "them"))
        say(writer, writer->you == RUNNER              ? "you"
                    : is_named_already(writer, RUNNER) ? "them"
                                                       : SIDE_NAMES[RUNNER]);
    else if (same_text(name, "imminent"))
        say_imminent(writer, call->arguments[0]);
    else if (same_text(name, "measure"))
        say_measure(writer);
    else if (same_text(name, "granted"))
        say_granted(writer);
    else if (same_text(name, "meaning"))
        say_meaning(writer, call);
    else if (same_text(name, "their"))
        say(writer, call->actor == writer->you ? "your" : "their");
    else if (same_text(name, "whose"))
        say_possessive(writer, call->actor == NOBODY && term_is_of(call, STATICS) ? writer->you
                                                                                  : call->actor);
    else
        say_named_player(writer, name, call, mood);
}
