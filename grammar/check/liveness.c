// Abilities that can never be active, or never trigger (9.1.7, 9.1.8).
#include "grammar/check/liveness.h"

static const char *type_of(const Survey *survey) {
    return CARD_TYPE_WORDS[survey->card->printed.type];
}

static bool has_effect(const Survey *survey, Effect effect) {
    return survey->card->uses.effects[effect];
}

static bool is_about_own_card(const AbilityTree *ability) {
    const Term *declaration = ability->events ? NULL : ability->declaration;
    if (declaration)
        return declaration->word->flags & WHILE_INACTIVE && is_about_this(declaration);
    FOR_EACH (event, ability->events)
        if (term_uses(event, QUERIES, QUERY_THIS))
            return true;
    return false;
}

// ---- Where the card is

static ZoneSet zones_where_active(const Survey *survey) {
    const Definition *printed = &survey->card->printed;
    if (printed->type != AGENDA)
        return zones_open_to(printed->type, printed->side) & ZONES_HOSTING;
    bool faceup = survey->card->uses.statics[STATIC_ONLY_FACEUP];
    return BIT(ZONE_CORP_SCORE) | (faceup ? BIT(ZONE_ROOT) : 0);
}

static void check_whereabouts(Survey *survey, const AbilityTree *ability) {
    const Definition *printed = &survey->card->printed;
    ZoneSet required = zones_implied(ability->enclosing);
    if (ability->zones || has_effect(survey, EFFECT_BECOME_AGENDA))
        return;
    if (!(required & zones_open_to(printed->type, printed->side)))
        report(survey->checker, survey->span, "never-active",
               "the `while` around this needs the %s to be where it can never be\nname a zone that "
               "it can be in",
               type_of(survey));
    else if (!is_about_own_card(ability) && !(required & zones_where_active(survey)))
        report(survey->checker, survey->span, "never-active",
               "the `while` around this holds only where the %s is inactive\nfor a trigger or a "
               "paid ability that works from another zone, put that before its block, as in `on "
               "turn_begins while in archives { ... }`",
               type_of(survey));
    else if (!is_about_own_card(ability) && implies_facedown(ability->enclosing))
        report(survey->checker, survey->span, "never-active",
               "the `while` around this holds only when the %s is facedown, and so inactive\ndrop "
               "the `while`; or for what happens to the card itself, write `this` in the event, as "
               "in `on access(this) { ... }`",
               type_of(survey));
}

// ---- When it is there

static bool is_between_actions(const Term *event) {
    return event->word->flags & BETWEEN_ACTIONS;
}

static bool is_part_of_run(const Term *event) {
    return event->word->provides & (RUNNING | IN_ACCESS);
}

static bool all_events(const AbilityTree *ability, bool (*are)(const Term *event)) {
    FOR_EACH (event, ability->events)
        if (!are(event))
            return false;
    return ability->kind != ABILITY_PROHIBITION && ability->kind != ABILITY_PRICE &&
           ability->events;
}

// By itself, or through another card that it brings out.
static bool may_lead_to_run(const Survey *survey) {
    static const Effect LEADS[] = {EFFECT_RUN,         EFFECT_BREACH,    EFFECT_ACCESS_FROM,
                                   EFFECT_TAKE_ACTION, EFFECT_ENCOUNTER, EFFECT_ACCESS,
                                   EFFECT_INSTALL,     EFFECT_PLAY,      EFFECT_RESOLVE_SUBROUTINE};
    for (int i = 0; i < COUNT_OF(LEADS); i++)
        if (has_effect(survey, LEADS[i]))
            return true;
    return false;
}

// An event or an operation is active only while it resolves (8.6.7).
static void check_brief_life(Survey *survey, const AbilityTree *ability) {
    bool needs_run = ability->kind == ABILITY_PAID || all_events(ability, is_part_of_run);
    bool too_late = all_events(ability, is_between_actions) ||
                    term_is_word(ability->declaration, STATICS, STATIC_HAND_SIZE);
    if (ability->zones || is_about_own_card(ability) || survey->card->uses.statics[STATIC_STAYS])
        return;
    if (too_late || (needs_run && !may_lead_to_run(survey)))
        report(survey->checker, survey->span, "never-active",
               "this %s is trashed once it resolves, before this ability could matter\n%s",
               type_of(survey),
               ability->kind == ABILITY_PAID
                   ? "say which zone it works from, with `while in ...`; or make it part of `play`"
               : ability->declaration
                   ? "put it inside `play`, with a duration such as `for this turn { ... }`"
                   : "put it inside `play`, where it will wait for the next such event");
}

static void check_brief_counters(Survey *survey, const Term *place) {
    CardType type = survey->card->printed.type;
    if (type != EVENT && type != OPERATION)
        return;
    bool used =
        may_lead_to_run(survey) || has_effect(survey, EFFECT_BECOME_AGENDA) ||
        has_effect(survey, EFFECT_BECOME_CONDITION) || survey->card->uses.statics[STATIC_STAYS] ||
        has_effect(survey, EFFECT_TAKE_CREDITS) || has_effect(survey, EFFECT_REMOVE_COUNTERS) ||
        survey->card->uses.queries[QUERY_COUNTERS] || survey->card->uses.statics[STATIC_SPENDABLE];
    if (!used && is_this(place->arguments[1]))
        report(survey->checker, survey->span, "never-active",
               "this %s is trashed once it resolves, and these counters with it\nsay where they "
               "go, as in `place(1 power counter, onto: 1 installed card)`",
               type_of(survey));
}

// ---- What it waits for

// On such a card, the event's name alone reads as if it were about that card.
static const char *ambiguous_subject(const Term *event, CardType type) {
    if (event->arguments[0] || event->arguments[1])
        return NULL;
    if ((event->value == EVENT_SCORE || event->value == EVENT_STEAL) && type == AGENDA)
        return "agenda";
    if (event->value == EVENT_ENCOUNTER && type == ICE)
        return "ice";
    bool own = event->value == EVENT_ACCESS ? type == AGENDA || type == ASSET || type == ICE
                                            : event->value == EVENT_REZ && BIT(type) & REZZABLE;
    return own ? "card" : NULL;
}

static void check_trigger(Survey *survey, const AbilityTree *ability) {
    if (ability->during_run && all_events(ability, is_between_actions))
        report(survey->checker, survey->span, "never-happens",
               "this never happens during a run\ndrop `during run`");
    FOR_EACH (event, ability->events) {
        const char *name = event->word->name;
        const char *subject = ambiguous_subject(event, survey->card->printed.type);
        if (subject && !ability->first && !ability->condition && !ability->during_run &&
            !(ability->flags & ABILITY_NESTED) && is_written_in(survey->card, event->span))
            caution(survey->checker, event->span, "which-card",
                    "this triggers for any %s, and only while this %s is active\nwrite `%s(this)` "
                    "for this card, or `%s(%s)` if any is meant",
                    subject, type_of(survey), name, name, subject);
    }
}

static void check_ability_is_live(Survey *survey, const AbilityTree *ability) {
    CardType type = survey->card->printed.type;
    if (ability->kind == ABILITY_TRIGGER)
        check_trigger(survey, ability);
    if (ability->flags & ABILITY_NESTED)
        return;
    check_whereabouts(survey, ability);
    if (type == EVENT || type == OPERATION)
        check_brief_life(survey, ability);
}

// A definition may well hold a case that does not arise with the arguments that this card gives it.
static void check_condition(Survey *survey, const Term *condition) {
    bool written = condition && is_written_in(survey->card, condition->span);
    const char *why = written ? find_contradiction(condition) : NULL;
    if (why)
        report(survey->checker, condition->span, "never-true", "this condition can never hold\n%s",
               why);
}

static void check_term(const Term *term, void *context) {
    Survey *survey = context;
    survey_visit(survey, term);
    if (term->kind == TERM_IF || term->kind == TERM_WHILE || term->kind == TERM_MAY ||
        term->kind == TERM_WHERE)
        check_condition(survey, term->condition);
    if (term->ability && !term->ability->echo) {
        check_condition(survey, term->ability->condition);
        check_ability_is_live(survey, term->ability);
    }
    if (term_is_word(term, EFFECTS, EFFECT_PLACE))
        check_brief_counters(survey, term);
    if (term->kind == TERM_CONVERTED &&
        !has_effect(survey, term->value == AGENDA ? EFFECT_BECOME_AGENDA : EFFECT_BECOME_CONDITION))
        report(
            survey->checker, survey->span, "never-active", "this %s never becomes %s",
            type_of(survey),
            term->value == AGENDA
                ? "an agenda\nadd an ability with `become_agenda(1)`"
                : "a condition counter\nadd an ability with `become_condition(1 installed ice)`");
    if (term_is_word(term, EVENTS, EVENT_ADVANCE) && describes_this(term->arguments[0]) &&
        !can_be_advanced(survey->card))
        report(survey->checker, survey->span, "never-happens",
               "this %s cannot be advanced\nadd `advanceable`", type_of(survey));
}

void check_liveness(Checker *checker, const CardTree *card) {
    Survey survey = {checker, card, card->span};
    term_walk(card->abilities, check_term, &survey);
}
