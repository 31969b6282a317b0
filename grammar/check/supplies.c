// What a card uses up or reads, and nothing supplies: counters, and the card that it remembers.
#include "grammar/check/check.h"
#include "grammar/check/liveness.h"

static bool could_be(const Term *cards, const CardTree *speaker, const CardTree *card);

static bool could_fit(const Term *trait, const CardTree *speaker, const CardTree *card) {
    const Definition *printed = &card->printed;
    if (!(trait->zones & zones_open_to(printed->type, printed->side)) ||
        !(possible_types(trait) & BIT(printed->type)))
        return false;
    switch (trait->kind) {
    case TERM_SUBTYPE: return definition_has_subtype(printed, trait->value);
    case TERM_OWNER: return trait->value == printed->side;
    case TERM_EXACTLY: return could_be(trait->left, speaker, card);
    // What goes only on cards that have counters, as a charge does, cannot be the first.
    case TERM_WHERE:
        return !term_uses(trait->condition, QUERIES, QUERY_COUNTERS) &&
               !term_uses(trait->condition, QUERIES, QUERY_RECURRING) &&
               !term_uses(trait->condition, EVENTS, EVENT_COUNTERS_PLACED);
    case TERM_WORD: return trait->value != QUERY_IS_ADVANCEABLE || can_be_advanced(card);
    default: break;
    }
    bool one_of = trait->kind == TERM_ONE_OF;
    FOR_EACH (part, trait->list)
        if (could_fit(part, speaker, card) == one_of)
            return one_of;
    return !one_of;
}

static bool could_be_about(const Term *event, const CardTree *speaker, const CardTree *card) {
    if (event->value == EVENT_SCORE || event->value == EVENT_STEAL)
        return card->printed.type == AGENDA;
    return !event->arguments[0] || could_fit(event->arguments[0], speaker, card);
}

// Whether the cards that an ability of `speaker` names could include `card`. In doubt, they could.
static bool could_be(const Term *cards, const CardTree *speaker, const CardTree *card) {
    cards = term_expanded(cards);
    if (term_is_word(cards, QUERIES, QUERY_THIS))
        return speaker == card;
    if (cards->kind == TERM_SELECTION || cards->kind == TERM_DESCRIPTION)
        return could_fit(cards->kind == TERM_SELECTION ? cards->right : cards, speaker, card);
    const Variable *variable = cards->kind == TERM_VARIABLE ? cards->variable : NULL;
    const Term *origin = variable ? variable->origin : NULL;
    if (origin && term_is_effect(origin) && argument_of_type(origin, TYPE_CARDS))
        return could_be(argument_of_type(origin, TYPE_CARDS), speaker, card);
    FOR_EACH (event, variable ? variable->event : NULL)
        if (could_be_about(event, speaker, card))
            return true;
    return !variable || !variable->event;
}

typedef struct {
    const CardTree *speaker, *card;
    int kind;
    bool found;
} SupplySearch;

// The cards that an effect puts counters on, or NULL.
static const Term *destination_of(const Term *term) {
    if (term_is_word(term, EFFECTS, EFFECT_MOVE_COUNTERS))
        return term->arguments[2];
    return term_is_word(term, EFFECTS, EFFECT_PLACE) ||
                   term_is_word(term, EFFECTS, EFFECT_PLACE_AMONG) ||
                   term_is_word(term, EFFECTS, EFFECT_STORE_CREDITS)
               ? term->arguments[1]
               : NULL;
}

static void look_for_supply(const Term *term, void *context) {
    SupplySearch *search = context;
    if (destination_of(term))
        search->found |= term_expanded(term->arguments[0])->value == search->kind &&
                         could_be(destination_of(term), search->speaker, search->card);
    if (term_is_word(term, STATICS, STATIC_SHARES_COUNTERS))
        search->found |= term_expanded(term->arguments[1])->value == search->kind &&
                         could_fit(term->arguments[0], search->speaker, search->card);
    if (term_is_word(term, STATICS, STATIC_RECURRING))
        search->found |= search->kind == COUNTER_CREDIT && search->speaker == search->card;
}

static bool supplies(const CardTree *speaker, const CardTree *card, int kind) {
    SupplySearch search = {speaker, card, kind};
    const WordsUsed *uses = &speaker->uses;
    if (uses->effects[EFFECT_PLACE] || uses->effects[EFFECT_PLACE_AMONG] ||
        uses->effects[EFFECT_MOVE_COUNTERS] || uses->effects[EFFECT_STORE_CREDITS] ||
        uses->statics[STATIC_RECURRING] || uses->statics[STATIC_SHARES_COUNTERS])
        term_walk(speaker->abilities, look_for_supply, &search);
    return search.found;
}

static void look_for_gift(const Term *term, void *found) {
    *(bool *)found |= term_is_word(term, STATICS, STATIC_SHARES_COUNTERS) ||
                      (destination_of(term) && !is_this(destination_of(term)));
}

bool gives_counters_to_others(const CardTree *card) {
    bool found = false;
    term_walk(card->abilities, look_for_gift, &found);
    return found;
}

// An amount that is read from some other card can be 0, which takes no counters to pay (1.16.1d).
static bool may_be_none(const Term *amount) {
    return term_uses(amount, QUERIES, QUERY_PRINTED_COST) || term_uses(amount, QUERIES, QUERY_COST);
}

// The kind of counter on this card that the term uses up or reads, or UNSPECIFIED.
static int counter_needed(const Term *term, bool *spent) {
    Term *const *arguments = term->arguments;
    *spent = true;
    if ((term_is_word(term, EFFECTS, EFFECT_SPEND_COUNTERS) ||
         term_is_word(term, EFFECTS, EFFECT_REMOVE_COUNTERS)) &&
        is_this(arguments[1]))
        return may_be_none(term_expanded(arguments[0])) ? UNSPECIFIED
                                                        : term_expanded(arguments[0])->value;
    if (term_is_word(term, STATICS, STATIC_SPENDABLE) ||
        term_is_word(term, STATICS, STATIC_IN_POOL) ||
        (term_is_word(term, EFFECTS, EFFECT_TAKE_CREDITS) && is_this(arguments[1])))
        return COUNTER_CREDIT;
    *spent = false;
    if (term_is_word(term, QUERIES, QUERY_COUNTERS) && is_this(arguments[0]))
        return term_expanded(arguments[1])->value;
    return term_is_word(term, QUERIES, QUERY_HOSTED_CREDITS) && is_this(arguments[0])
               ? COUNTER_CREDIT
               : UNSPECIFIED;
}

static void report_unplaced(Survey *survey, int kind, bool spent, const CardTree *other) {
    const char *word = survey->checker->program->counters.items[kind].word;
    const char *noun = kind == COUNTER_CREDIT ? "" : " counter";
    Text text = {0};
    if (other)
        text_format(&text, "this card has %s%ss only if another, such as %s, places them\n", word,
                    noun, other->title);
    else
        text_format(&text, "nothing ever places %s%ss on this card\n", word, noun);
    if (kind == COUNTER_ADVANCEMENT && side_of_type(survey->card->printed.type) == CORP)
        text_add(&text, "if the Corp can advance it, add `advanceable`");
    else
        text_format(&text,
                    "add an ability with `place(3 %s%ss)`, or name the kind that it does get", word,
                    noun);
    if (other || !spent)
        caution(survey->checker, survey->span, "never-placed", "%s", text.bytes);
    else
        report(survey->checker, survey->span, "never-placed", "%s", text.bytes);
    text_destroy(&text);
}

// A card outside any set may be just a prop, which gets its counters from the position of a test.
static bool is_stocked_prop(const CardTree *card, int kind) {
    return !card->set && card->stocked[kind];
}

// The author's own cards may be made for each other; a printed one that happens to fit is less
// sure.
static void check_counter(Survey *survey, int kind, bool spent) {
    const Program *program = survey->checker->program;
    const CardTree *card = survey->card;
    const CardTree *other = NULL;
    if ((kind == COUNTER_ADVANCEMENT && can_be_advanced(card)) || supplies(card, card, kind) ||
        is_stocked_prop(card, kind))
        return;
    for (int i = 0; i < program->card_count; i++) {
        if (!supplies(program->cards[i], card, kind))
            continue;
        if (card->span.source->built_in || !program->cards[i]->span.source->built_in)
            return;
        other = other ? other : program->cards[i];
    }
    report_unplaced(survey, kind, spent, other);
}

typedef struct {
    Survey survey;
    bool judged[MAX_DECLARATIONS]; // Each kind of counter is reported once.
    bool forgets;                  // That has been reported.
} Needs;

static const struct {
    Query query;
    Effect effect;
    const char *what, *example;
} MEMORIES[] = {
    {QUERY_REMEMBERED, EFFECT_REMEMBER, "a card", "1 installed ice"},
    {QUERY_REMEMBERED_SERVER, EFFECT_REMEMBER_SERVER, "a server", "any server"},
    {QUERY_REMEMBERED_KIND, EFFECT_REMEMBER_KIND, "a type, a subtype or a name", "card_type"},
    {QUERY_REMEMBERED_NUMBER, EFFECT_REMEMBER_NUMBER, "a number", "runner.tags"},
};

static void check_need(const Term *term, void *context) {
    Needs *needs = context;
    bool spent;
    int kind = counter_needed(term, &spent);
    survey_visit(&needs->survey, term);
    if (kind != UNSPECIFIED && !needs->judged[kind]) {
        needs->judged[kind] = true;
        check_counter(&needs->survey, kind, spent);
    }
    for (int i = 0; i < COUNT_OF(MEMORIES) && !needs->forgets; i++) {
        needs->forgets = term_is_word(term, QUERIES, MEMORIES[i].query) &&
                         !needs->survey.card->uses.effects[MEMORIES[i].effect];
        if (needs->forgets)
            report(
                needs->survey.checker, needs->survey.span, "no-context",
                "this card never chooses %s to be `%s`\nadd an ability with, say, `remember(%s)`",
                MEMORIES[i].what, term->word->name, MEMORIES[i].example);
    }
}

void check_supplies(Checker *checker, const CardTree *card) {
    Needs needs = {{checker, card, card->span}};
    // In an ability that it grants, `this` is some other card.
    if (!card->uses.statics[STATIC_GAINS])
        term_walk(card->abilities, check_need, &needs);
}
