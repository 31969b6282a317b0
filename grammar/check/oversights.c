// Warnings for rules that could be right, and are far more often not what their author meant.
#include "grammar/check/liveness.h"

// Only an interface ability compares strengths (3.9.5g).
static void check_breaker(const Survey *survey, const AbilityTree *ability) {
    if (ability->kind == ABILITY_PAID && !ability->interface && !ability->during_encounter &&
        definition_has_subtype(&survey->card->printed, SUBTYPE_ICEBREAKER) &&
        term_uses(ability->body, EFFECTS, EFFECT_BREAK))
        caution(survey->checker, survey->span, "any-strength",
                "this icebreaker breaks ice of any strength\nwrite `interface` in place of "
                "`ability`; or if that is meant, add `during encounter`");
}

// ---- A run on one server that waits for another

enum { ANY_SERVER = -1 };

static void note_server(const Term *term, void *servers) {
    if (term->kind == TERM_CONSTANT && term->type == TYPE_SERVER)
        *(int *)servers |= 1 << term->value;
    if (term->kind == TERM_WORD || term->kind == TERM_VARIABLE || term->kind == TERM_NOT)
        *(int *)servers = ANY_SERVER;
}

// The servers that a term could stand for, a bit for each.
static int servers_named(const Term *term) {
    int servers = 0;
    if (term)
        term_walk(term, note_server, &servers);
    return servers ? servers : ANY_SERVER;
}

typedef struct {
    const Survey *survey;
    int attacked;
} RunSurvey;

static void check_awaited_server(const Term *term, void *context) {
    const RunSurvey *run = context;
    bool awaits = term_is_word(term, EVENTS, EVENT_BREACH) ||
                  term_is_word(term, EVENTS, EVENT_SUCCESSFUL_RUN);
    if (awaits && !(servers_named(term->arguments[0]) & run->attacked) &&
        is_written_in(run->survey->card, term->span))
        caution(run->survey->checker, term->span, "other-server",
                "this run is on another server\nwrite `%s(attacked)` for the one that it is on",
                term->word->name);
}

static void check_run(const Survey *survey, const Term *run) {
    if (run->body && !survey->card->uses.effects[EFFECT_REDIRECT])
        term_walk(run->body, check_awaited_server,
                  &(RunSurvey){survey, servers_named(run->arguments[0])});
}

static void check_term(const Term *term, void *context) {
    Survey *survey = context;
    survey_visit(survey, term);
    if (term->ability)
        check_breaker(survey, term->ability);
    if (term_is_word(term, EFFECTS, EFFECT_RUN))
        check_run(survey, term);
}

void check_oversights(Checker *checker, const CardTree *card) {
    if (card->uses.effects[EFFECT_BREAK] || card->uses.effects[EFFECT_RUN])
        term_walk(card->abilities, check_term, &(Survey){checker, card, card->span});
}
