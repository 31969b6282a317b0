// Words that are given arguments with which they can never do anything.
#include "grammar/card_stats.h"
#include "grammar/check/liveness.h"

static void check_prevention(const Survey *survey, const Term *prevent) {
    const Term *amount = prevent->arguments[0] ? term_expanded(prevent->arguments[0]) : NULL;
    if (amount && amount->kind == TERM_CONSTANT && amount->value < 0)
        report(survey->checker, survey->span, "out-of-range",
               "`prevent` only lowers an amount\nto raise it, write `increase(1)`");
}

// ---- Changing a stat that the cards do not have

static bool could_have_stat(const Term *cards, Stat stat) {
    for (CardType type = 0; type < CARD_TYPE_COUNT; type++) {
        CardStats stats = stats_of(type);
        if (possible_types(cards) & BIT(type) &&
            cards->zones & zones_open_to(type, side_of_type(type)) &&
            (stats.required | stats.optional) & BIT(stat))
            return true;
    }
    return false;
}

static void check_changed_stat(const Survey *survey, const Term *change) {
    static const char *const HINTS[STAT_COUNT] = {
        // NOLINTNEXTLINE(bugprone-suspicious-missing-comma): it is one long text.
        [STAT_TRASH_COST] = "a trash cost\nthat is what the Runner pays to trash a card that they "
                            "access; for the 2 credits that the Corp "
                            "pays to trash a resource, write `cost_to(corp.trash(resource, by: "
                            "basic_action), +1 credit)`",
        [STAT_STRENGTH] = "strength\nonly ice and icebreakers do",
        [STAT_MEMORY] = "a memory cost\nonly programs do",
        [STAT_ADVANCEMENT] = "an advancement requirement\nonly agendas do",
    };
    if (change->word->stat && change->arguments[0] &&
        !could_have_stat(term_expanded(change->arguments[0]), change->word->stat - 1))
        report(survey->checker, survey->span, "never-applies", "no such card has %s",
               HINTS[change->word->stat - 1]);
}

// ---- Cards that are somewhere else

static bool is_top_of_deck(const Term *cards) {
    return term_is_word(cards, QUERIES, QUERY_TOP) || term_is_word(cards, QUERIES, QUERY_TOP_CARDS);
}

static void check_cards_in_deck(const Survey *survey, const Term *effect) {
    for (int i = 0; i < MAX_PARAMETERS; i++) {
        ZoneSet zones = effect->word->parameters[i].zones;
        const Term *cards = effect->arguments[i];
        if (cards && is_top_of_deck(term_expanded(cards)) && zones && !(zones & ZONES_DECKS))
            report(survey->checker, survey->span, "never-applies",
                   "`%s` can never apply to cards in a deck\n%s", effect->word->name,
                   effect->word->help);
    }
}

static void check_own_install(const Term *term, void *context) {
    Survey *survey = context;
    survey_visit(survey, term);
    bool installs = term_is_word(term, EFFECTS, EFFECT_INSTALL) ||
                    term_is_word(term, EFFECTS, EFFECT_INSTALL_AND_REZ);
    if (installs && is_this(term->arguments[0]))
        report(survey->checker, survey->span, "never-applies",
               "this ability works only while its card is installed already\nto change its place, "
               "use `swap` for ice or `move` for an upgrade; or say where else the ability works, "
               "as in `while in archives`");
}

// It works only where its card is active, and nothing that it waits for or pays has moved that.
static bool works_only_installed(const CardTree *card, const AbilityTree *ability) {
    static const Effect MOVES_IT[] = {EFFECT_TRASH, EFFECT_ADD, EFFECT_HOST, EFFECT_SWAP_WITH};
    bool may_have_moved = false;
    for (int i = 0; i < COUNT_OF(MOVES_IT); i++)
        may_have_moved |= card->uses.effects[MOVES_IT[i]];
    FOR_EACH (event, ability->events)
        may_have_moved |= event->word->flags & MOVES || term_uses(event, QUERIES, QUERY_THIS);
    return !may_have_moved && !ability->zones && !(ability->flags & ABILITY_NESTED) &&
           card->printed.type != AGENDA;
}

// ---- A thing compared with itself

static void check_comparison(const Survey *survey, const Term *term) {
    const uint64_t comparisons = BIT(SYMBOL_EQUAL) | BIT(SYMBOL_NOT_EQUAL) | BIT(SYMBOL_LESS) |
                                 BIT(SYMBOL_AT_MOST) | BIT(SYMBOL_GREATER) | BIT(SYMBOL_AT_LEAST);
    if (comparisons & BIT(term->symbol) && is_written_in(survey->card, term->span) &&
        term_expanded(term->left)->kind != TERM_CONSTANT && same_term(term->left, term->right))
        report(survey->checker, term->span, "same-sides",
               "both sides of this are the same thing\ninside `where`, `it` is the card being "
               "described; name any other first, as in `let installed_card = it`");
}

// ---- The identity, where the card itself is meant

static void find_bare_flip(const Term *term, void *found) {
    if (term_is_word(term, EFFECTS, EFFECT_FLIP) &&
        term->span.end - term->span.start == strlen("flip"))
        *(const Term **)found = term;
}

static void check_flip(Checker *checker, const CardTree *card) {
    const Term *flip = NULL;
    if (card->printed.type != IDENTITY && card->uses.queries[QUERY_SIDE_UP])
        term_walk(card->abilities, find_bare_flip, &flip);
    if (flip)
        report(
            checker, flip->span, "never-applies",
            "`flip` and `flipped` are about the identity, and this card seems to have two sides\n"
            "write `flip(this)` and `while this is flipped`; or if the identity is meant, "
            "`you.flip`");
}

// ---- An event about `it` that only the other player could bring about

typedef struct {
    const Survey *survey;
    const Variable *it;
    unsigned types; // That it could have.
} Subject;

static void check_doer(const Term *event, void *context) {
    const Subject *subject = context;
    const Term *cards = term_is_of(event, EVENTS) ? event->arguments[0] : NULL;
    if (!cards || !cards->list || cards->list->kind != TERM_EXACTLY ||
        cards->list->left->variable != subject->it || !(event->word->flags & OF_OWN_CARDS) ||
        event->actor == NOBODY)
        return;
    for (CardType type = AGENDA; type < CARD_TYPE_COUNT; type++)
        if (subject->types & BIT(type) && side_of_type(type) == event->actor)
            return;
    report(subject->survey->checker, subject->survey->span, "never-happens",
           "this asks whether %s did `%s` with the other player's card\nwrite `%s.%s`",
           SIDE_NAMES[event->actor], event->word->name, SIDE_WORDS[opponent(event->actor)],
           event->word->name);
}

static void check_doers(const Survey *survey, const Term *term) {
    FOR_EACH (trait, term->kind == TERM_DESCRIPTION ? term->list : NULL)
        if (trait->kind == TERM_WHERE)
            term_walk(trait->condition, check_doer,
                      &(Subject){survey, trait->variable, possible_types(term)});
    const Term *event = term->ability && term->ability->it ? term->ability->events : NULL;
    if (!event || event->next || event->word->parameters[0].type != TYPE_CARD_FILTER)
        return;
    unsigned types = event->arguments[0] ? possible_types(event->arguments[0]) : ~0U;
    if (event->value == EVENT_SCORE || event->value == EVENT_STEAL)
        types &= BIT(AGENDA);
    ability_walk(term->ability, check_doer,
                 &(Subject){survey, term->ability->it, types & types_of_subject(event)});
}

static void check_term(const Term *term, void *context) {
    Survey *survey = context;
    survey_visit(survey, term);
    check_doers(survey, term);
    if (term->kind == TERM_BINARY)
        check_comparison(survey, term);
    if (term->kind == TERM_WHILE && !term->body->list && is_written_in(survey->card, term->span))
        report(survey->checker, survey->span, "never-active",
               "there is no ability in this `while`\nput one in its braces, or drop it");
    if (term_is_of(term, STATICS) || term_is_of(term, EVENTS))
        check_changed_stat(survey, term);
    if (term_is_effect(term))
        check_cards_in_deck(survey, term);
    if (term_is_word(term, QUERIES, QUERY_DEFINED_X) && !survey->card->uses.statics[STATIC_X])
        report(survey->checker, survey->span, "no-context",
               "nothing on this card says what X is\nadd `x_is(...)`; or for the X of a cost, "
               "write just `x`");
    if (term_is_word(term, EFFECTS, EFFECT_PREVENT))
        check_prevention(survey, term);
    if (term->ability && !term->ability->echo && works_only_installed(survey->card, term->ability))
        term_walk(term->ability->body, check_own_install, survey);
}

void check_futility(Checker *checker, const CardTree *card) {
    check_flip(checker, card);
    term_walk(card->abilities, check_term, &(Survey){checker, card, card->span});
}
