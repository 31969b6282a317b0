// Sizing up a piece of ice, and choosing how much of it to break.
#include "engine/ai/judgement/judgement.h"
#include "engine/procedures/runs/runs.h"

// ---- Sizing up

static void rank_subroutines(const float *harms, Obstacle *obstacle) {
    for (int i = 0; i < obstacle->count; i++) {
        obstacle->ranks[i] = 0;
        for (int other = 0; other < obstacle->count; other++)
            obstacle->ranks[i] +=
                harms[other] > harms[i] || (harms[other] == harms[i] && other < i);
    }
}

// Broken, or resolved.
static bool is_done_with(Game *game, Subroutine subroutine) {
    const Encounter *encounter = current_encounter(game);
    for (int i = 0; i < encounter->done_count; i++)
        if (encounter->done[i].ability == subroutine.ability &&
            encounter->done[i].copy == subroutine.copy)
            return true;
    return false;
}

// Each is rehearsed as if those before it had resolved, which is the worst that it could do.
static void weigh_subroutines(Mind *mind, const Card *ice, Outcome so_far, Outcome *effects,
                              Obstacle *obstacle) {
    Subroutine subroutines[MAX_FACED];
    float harms[MAX_WEIGHED];
    int count = list_subroutines(mind->table, ice, subroutines);
    obstacle->count = 0;
    for (int i = 0; i < count && obstacle->count < MAX_WEIGHED; i++) {
        if (is_done_with(mind->game, subroutines[i]))
            continue;
        Forecast forecast = {.outcome = so_far};
        forecast.outcome.ends_run = false;
        rehearse(mind, &(Instance){object_of(ice), .ability = subroutines[i].ability}, NULL,
                 &forecast);
        Outcome *effect = &effects[obstacle->count];
        *effect = forecast.outcome;
        outcome_subtract(effect, &so_far);
        so_far = forecast.outcome;
        harms[obstacle->count] =
            outcome_worth(mind, CORP, effect) + (effect->ends_run ? GAME_WORTH / 2 : 0);
        obstacle->numbers[obstacle->count++] = (uint8_t)(i + 1);
    }
    rank_subroutines(harms, obstacle);
}

// What the ice itself does as the encounter ends, or as it is passed.
static void rehearse_leaving(Mind *mind, Card *ice, Event event, bool fully_broken,
                             Outcome *outcome) {
    if (!(definition_of(mind->table, ice)->own_hooks[ABILITY_TRIGGER] & HOOK(event)))
        return;
    Supposition before = suppose_nothing(mind);
    Occurrence breaking = about_card(EVENT_FULLY_BREAK, RUNNER, ice);
    Occurrence leaving = about_card(event, RUNNER, ice);
    Forecast forecast = {*outcome};
    if (fully_broken)
        suppose_event(mind, &breaking);
    FOR_EACH_PRINTED (ability, mind, ice) {
        Instance instance = instance_of(mind, ice, ability);
        if (ability->kind == ABILITY_TRIGGER && ability->own_hooks & HOOK(event) &&
            evaluate_guard(mind->table, &instance, &leaving))
            rehearse(mind, &instance, &leaving, &forecast);
    }
    unsuppose(mind, &before);
    *outcome = forecast.outcome;
}

static Outcome result_of(Mind *mind, Card *ice, const Obstacle *obstacle, const Outcome *effects,
                         int broken) {
    const Way *way = &obstacle->ways[broken];
    Outcome result = {way->other, .credits[RUNNER] = (int16_t)-way->credits,
                      .clicks[RUNNER] = (int16_t)-way->clicks,
                      .cards[RUNNER] = (int16_t)-way->cards};
    for (int i = 0; i < obstacle->count && !result.ends_run; i++)
        if (obstacle->ranks[i] >= broken)
            outcome_add(&result, &effects[i]);
    rehearse_leaving(mind, ice, EVENT_ENCOUNTER_ENDS, broken == obstacle->count, &result);
    if (!result.ends_run)
        rehearse_leaving(mind, ice, EVENT_PASS, broken == obstacle->count, &result);
    return result;
}

// Whether the run ends all the same, having cost the Runner no less than if they had broken
// nothing.
static bool is_in_vain(const Outcome *result, const Outcome *unbroken) {
    return result->ends_run && result->damage >= unbroken->damage &&
           result->tags >= unbroken->tags && result->other >= unbroken->other &&
           result->credits[RUNNER] <= unbroken->credits[RUNNER] &&
           result->credits[CORP] >= unbroken->credits[CORP] &&
           result->clicks[RUNNER] <= unbroken->clicks[RUNNER];
}

// There is no sense in that, nor in leaving a subroutine that could be broken for nothing more.
static void list_results(Mind *mind, Card *ice, const Outcome *effects, Obstacle *obstacle) {
    obstacle->sensible = 0;
    obstacle->tolled_for = 0;
    for (int broken = 0; broken <= obstacle->count; broken++) {
        const Way *way = &obstacle->ways[broken];
        if (way->cost < 0 || (broken && broken < obstacle->count && way[1].cost == way->cost))
            continue;
        Outcome *result = &obstacle->results[broken];
        *result = result_of(mind, ice, obstacle, effects, broken);
        if (!broken || !is_in_vain(result, obstacle->results))
            obstacle->sensible |= (uint16_t)BIT(broken);
    }
}

void rank_encountered(Mind *mind, Obstacle *obstacle) {
    Outcome effects[MAX_WEIGHED];
    mind->depth++;
    weigh_subroutines(mind, encountered_ice(mind->game), (Outcome){0}, effects, obstacle);
    mind->depth--;
}

// It has the ways to break so many subroutines already; or that is below 0.
static void size_up_with(Mind *mind, Card *ice, const Outcome *so_far, int known,
                         Obstacle *obstacle) {
    bool begun = encountered_ice(mind->game) == ice;
    Supposition before = suppose_encounter(mind, ice);
    Forecast forecast = {.outcome = *so_far};
    Outcome effects[MAX_WEIGHED] = {0};
    mind->depth++;
    if (!begun) {
        Occurrence encounter = about_card(EVENT_ENCOUNTER, RUNNER, ice);
        suppose_event(mind, &encounter);
        rehearse_triggers(mind, &encounter, &forecast);
    }
    obstacle->arrival = forecast.outcome;
    outcome_subtract(&obstacle->arrival, so_far);
    obstacle->count = 0;
    if (!forecast.bypasses)
        weigh_subroutines(mind, ice, forecast.outcome, effects, obstacle);
    if (obstacle->count != known)
        find_ways(mind, ice, !begun || find_frame(mind->game, FRAME_REACTION), &forecast.outcome,
                  obstacle);
    list_results(mind, ice, effects, obstacle);
    mind->depth--;
    suppose_outcome(mind, NULL);
    unsuppose(mind, &before);
}

void size_up(Mind *mind, Card *ice, const Outcome *so_far, Obstacle *obstacle) {
    size_up_with(mind, ice, so_far, -1, obstacle);
}

void size_up_again(Mind *mind, Card *ice, const Outcome *so_far, Obstacle *obstacle) {
    size_up_with(mind, ice, so_far, obstacle->count, obstacle);
}

// ---- Choosing how many to break

static int credits_left(const Mind *mind, const Outcome *outcome) {
    return mind->credits[RUNNER] + mind->loose_credits + outcome->credits[RUNNER];
}

static bool can_take(const Mind *mind, const Way *way, const Outcome *so_far) {
    return way->credits <= more(credits_left(mind, so_far), 0) &&
           (!way->clicks || way->clicks <= mind->clicks[RUNNER] + so_far->clicks[RUNNER]) &&
           (!way->cards || way->cards <= grip_after(mind, so_far)) &&
           (!way->user || way->user != so_far->exhausted);
}

Crossing pass_obstacle(Mind *mind, const Obstacle *obstacle, Outcome *so_far) {
    outcome_add(so_far, &obstacle->arrival);
    if (so_far->ends_run)
        return (Crossing){0, outcome_worth(mind, RUNNER, so_far)};
    const Outcome arrived = *so_far;
    Crossing best = {0};
    float most = NEVER;
    for (unsigned left = obstacle->sensible; left; left &= left - 1) {
        int broken = __builtin_ctz(left);
        const Way *way = &obstacle->ways[broken];
        if (broken && !can_take(mind, way, &arrived))
            continue;
        Outcome outcome = arrived;
        outcome_add(&outcome, &obstacle->results[broken]);
        if (credits_left(mind, &outcome) < 0)
            outcome.credits[RUNNER] -= (int16_t)credits_left(mind, &outcome);
        float worth = outcome_worth(mind, RUNNER, &outcome);
        float lost = outcome.ends_run || would_turn_back(mind, &outcome) ? mind->stake : 0;
        if (worth - lost > most) {
            *so_far = outcome;
            so_far->exhausted = way->exhausts ? way->user : arrived.exhausted;
            most = worth - lost;
            best = (Crossing){broken, worth};
        }
    }
    return best;
}
