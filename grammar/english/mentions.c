// Particular cards, and what can stand for them: "it", "that program", or "the card you trashed",
// whichever is the shortest that could mean nothing else.
#include "grammar/english/writer.h"

// A subtype counts on from the last card type.
static int type_named_by(const Term *description) {
    const Term *head = description ? head_of(description) : NULL;
    return !head                        ? ANY_TYPE
           : head->kind == TERM_TYPE    ? head->value
           : head->kind == TERM_SUBTYPE ? CARD_TYPE_COUNT + head->value
                                        : ANY_TYPE;
}

// As far as its description or its event says.
static int type_of(const Variable *variable) {
    const Term *origin = variable->origin;
    bool recalled = origin && origin->kind == TERM_SUM && origin->left->kind == TERM_HISTORY;
    const Term *event = recalled ? origin->left->list : variable->event;
    int type =
        type_named_by(description_of(&(Term){TERM_VARIABLE, .variable = (Variable *)variable}));
    if (type != ANY_TYPE || !event || event->next)
        return type;
    ZoneSet zones = event->word->parameters[0].zones;
    return zones == BIT(ZONE_ICE) ? ICE : zones && !(zones & ~ZONES_SCORED) ? AGENDA : ANY_TYPE;
}

static void note(Writer *writer, const void *who, int type, bool lasting) {
    writer->discourse->last = (Mention){who, type, writer->out->length, lasting};
    writer->discourse->mentions++;
}

void forget_it(Writer *writer) {
    writer->discourse->last.who = NULL;
}

void note_description(Writer *writer, const Term *description, bool plural, int mentions) {
    Discourse *discourse = writer->discourse;
    bool alone = discourse->mentions == mentions;
    note(writer, description, type_named_by(description), false);
    discourse->described[plural] = discourse->last;
    if (!alone || plural)
        forget_it(writer);
}

void introduce(Writer *writer, const Variable *variable, int mentions) {
    Discourse *discourse = writer->discourse;
    bool plural = variable->type == TYPE_CARDS;
    if (!plural && variable->type != TYPE_CARD)
        return;
    bool alone = discourse->mentions == mentions + 1 && discourse->last.who;
    discourse->described[plural] = (Mention){variable, type_of(variable)};
    discourse->last.who = alone && !plural ? variable : NULL;
}

static bool could_be_it(const Writer *writer, const void *who) {
    const Mention *last = &writer->discourse->last;
    return last->who == who && last->end <= writer->out->length &&
           !strpbrk(writer->out->bytes + last->end, last->lasting ? "\n" : ".:\n");
}

void say_this_as(Writer *writer, const char *adjective) {
    const Word *this = word_at(QUERIES, QUERY_THIS);
    if (could_be_it(writer, this) && !*adjective)
        say(writer, "it");
    else
        text_format(writer->out, "this %s%s", adjective,
                    writer->this_type ? writer->this_type
                                      : CARD_TYPE_WORDS[writer->card->printed.type]);
    note(writer, this, ANY_TYPE, false);
}

void say_this(Writer *writer) {
    say_this_as(writer, "");
}

// ---- Cards that have names

static void say_noun(Writer *writer, const Variable *variable) {
    const Term *description =
        description_of(&(Term){TERM_VARIABLE, .variable = (Variable *)variable});
    const Term *head = description ? head_of(description) : NULL;
    int type = type_of(variable);
    bool plural = variable->type == TYPE_CARDS;
    if (head && (head->kind == TERM_SUBTYPE || (head->kind == TERM_TYPE && plural)))
        say_head(writer, description, head, plural ? PLURAL : SINGULAR);
    else
        say(writer, plural ? "cards" : type == ANY_TYPE ? "card" : CARD_TYPE_WORDS[type]);
}

typedef struct {
    const Variable *variable;
    int earlier, alike;
    bool passed;
} Rivals;

static void count_rival(const Term *term, void *context) {
    Rivals *rivals = context;
    const Variable *own = rivals->variable;
    if (term->kind != TERM_LET || !term_is_effect(term->right))
        return;
    rivals->passed |= term->variable == own;
    if (term->variable->type != own->type || type_of(term->variable) != type_of(own) ||
        !same_text(term->right->word->english, own->origin->word->english))
        return;
    rivals->alike++;
    rivals->earlier += !rivals->passed;
}

// "The second card you chose".
static void say_by_effect(Writer *writer, const Variable *variable) {
    static const char *const ORDINALS[] = {"first ", "second ", "third ", "fourth ", "later "};
    const Term *effect = variable->origin;
    Rivals rivals = {variable};
    if (writer->whole)
        term_walk(writer->whole, count_rival, &rivals);
    say(writer, "the ");
    if (rivals.alike > 1)
        say(writer, ORDINALS[rivals.earlier < COUNT_OF(ORDINALS) ? rivals.earlier
                                                                 : COUNT_OF(ORDINALS) - 1]);
    say_noun(writer, variable);
    say(writer, " ");
    say_player(writer, effect->actor);
    const char *verb = strchr(effect->word->english, '[') + 1;
    const char *particle = strchr(verb, ']') + 1;
    say(writer, " ");
    say_verb(writer, verb, strcspn(verb, "]"), (Mood){PAST});
    if (effect->word->parameters[0].type != TYPE_CARDS && effect->word->cards_at)
        say(writer, " counters on");
    else if (starts_with(particle, " a") && !starts_with(particle, " and"))
        text_add_bytes(writer->out, particle, 1 + strcspn(particle + 1, " ")); // "at", "aside"
}

// "The card you installed".
static void say_by_event(Writer *writer, const Variable *variable) {
    const Term *event = variable->event;
    say(writer, "the ");
    say_noun(writer, variable);
    if (event->next || event->word->actor == BY_NOBODY || event->actor == NOBODY) {
        say(writer, " that set this off");
        return;
    }
    Term bare = {TERM_WORD, .word = event->word, .value = event->value, .actor = event->actor};
    Writer inner = *writer;
    inner.gap = &bare;
    inner.headcount = NULL;
    say(writer, " ");
    say_events(&inner, &bare,
               (Mood){writer->trigger && writer->trigger->kind != ABILITY_TRIGGER ? WOULD : PAST});
}

// "Those cards" could as well be the ones that these were picked from.
static bool is_part_of_a_group(const Variable *variable) {
    const Term *description = description_of(variable->origin);
    bool part = false;
    FOR_EACH (trait, description && variable->type == TYPE_CARDS ? description->list : NULL)
        part |= trait->kind == TERM_AMONG && trait->left->kind == TERM_VARIABLE;
    return part;
}

void say_cards(Writer *writer, const Variable *variable) {
    bool plural = variable->type == TYPE_CARDS;
    Mention *described = &writer->discourse->described[plural];
    int type = type_of(variable);
    bool clear = !described->who || described->who == variable ||
                 (type != ANY_TYPE && type != described->type);
    const Term *effect =
        variable->origin && term_is_effect(variable->origin) ? variable->origin : NULL;
    if (effect && effect->word->noun) {
        text_format(writer->out, "the card%s %s", plural ? "s" : "", effect->word->noun);
    } else if (plural && term_is_word(effect, EFFECTS, EFFECT_SET_ASIDE) &&
               term_is_word(writer->doing, EFFECTS, EFFECT_SHUFFLE)) {
        say(writer, "the cards that are still set aside");
    } else if (effect && (!clear || is_part_of_a_group(variable))) {
        say_by_effect(writer, variable);
    } else if (!clear && variable->event && term_is_of(variable->event, EVENTS)) {
        say_by_event(writer, variable);
    } else {
        say(writer, !clear && variable->origin ? "the noted " : plural ? "those " : "that ");
        say_noun(writer, variable);
    }
    note(writer, plural ? NULL : variable, type, true);
    *described = (Mention){variable, type};
}

// ---- Cards that the rules pick out

static void find_host_type(const Term *term, void *type) {
    if (term_is_word(term, STATICS, STATIC_INSTALL_ON))
        *(int *)type = type_named_by(term->arguments[0]);
    if (term_is_word(term, EFFECTS, EFFECT_BECOME_CONDITION))
        *(int *)type = type_named_by(description_of(term->arguments[0]));
}

static void find_remembered_type(const Term *term, void *type) {
    if (term_is_word(term, EFFECTS, EFFECT_REMEMBER))
        *(int *)type = type_named_by(description_of(term->arguments[0]));
}

int type_in_role(const Writer *writer, const Term *card) {
    bool host = term_is_word(card, QUERIES, QUERY_HOST) &&
                term_is_word(card->arguments[0], QUERIES, QUERY_THIS);
    int type = ANY_TYPE;
    if (host || term_is_word(card, QUERIES, QUERY_REMEMBERED))
        term_walk(writer->card->abilities, host ? find_host_type : find_remembered_type, &type);
    return type < CARD_TYPE_COUNT ? type : ANY_TYPE;
}

static void say_by_role(Writer *writer, const char *role, const Term *card) {
    int type = type_in_role(writer, card);
    text_format(writer->out, "the %s %s", role, type == ANY_TYPE ? "card" : CARD_TYPE_WORDS[type]);
}

// The `it` of `on encounter(host)` is the host, and so is `encountered` there.
static const Term *plainest(const Writer *writer, const Term *card, Term *spare) {
    const AbilityTree *trigger = writer->trigger;
    Event event = term_is_word(card, QUERIES, QUERY_ENCOUNTERED) ? EVENT_ENCOUNTER : EVENT_ACCESS;
    bool at_hand = event == EVENT_ENCOUNTER || term_is_word(card, QUERIES, QUERY_ACCESSED);
    if (at_hand && trigger && trigger->it && trigger->kind == ABILITY_TRIGGER &&
        term_is_word(trigger->events, EVENTS, event) && !trigger->events->next) {
        *spare = (Term){TERM_VARIABLE, TYPE_CARD, .variable = trigger->it};
        card = spare;
    }
    const Term *named = card->kind == TERM_VARIABLE && card->variable->event
                            ? sole_trait(description_of(card))
                            : NULL;
    return named && named->kind == TERM_EXACTLY && named->left->type == TYPE_CARD
               ? plainly(writer, named->left)
               : card;
}

void say_card(Writer *writer, const Term *card) {
    Term spare;
    card = plainest(writer, card, &spare);
    const Term *owner = card->arguments[0];
    bool simple = card->kind == TERM_WORD && (!owner || term_is_word(owner, QUERIES, QUERY_THIS));
    const Variable *named = card->kind == TERM_VARIABLE ? card->variable : NULL;
    const void *who = named ? (const void *)named : simple ? card->word : NULL;
    if (term_is_word(card, QUERIES, QUERY_THIS)) {
        say_this(writer);
        return;
    }
    if (who && (could_be_it(writer, who) || who == writer->it))
        say(writer, "it");
    else if (named)
        say_cards(writer, named);
    else if (simple && card->value == QUERY_HOST)
        say_by_role(writer, "host", card);
    else if (simple && card->value == QUERY_REMEMBERED)
        say_by_role(writer, "chosen", card);
    else
        say_property(writer, card);
    note(writer, who, ANY_TYPE, named && writer->discourse->last.lasting);
}
