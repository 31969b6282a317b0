// Sizing up a piece of ice, and choosing how much of it to break.
#include "engine/ai/judgement/judgement.h"
#include "engine/procedures/runs/runs.h"

enum { PLENTY = 30 }; // Of credits.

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
static void weigh_subroutines(Mind *mind, const Card *ice, Outcome so_far, Obstacle *obstacle) {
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
        Outcome *harm = &obstacle->subroutines[obstacle->count];
        *harm = forecast.outcome;
        outcome_subtract(harm, &so_far);
        so_far = forecast.outcome;
        harms[obstacle->count] =
            outcome_worth(mind, CORP, harm) + (harm->ends_run ? GAME_WORTH / 2 : 0);
        obstacle->numbers[obstacle->count++] = (uint8_t)(i + 1);
    }
    rank_subroutines(harms, obstacle);
}

void size_up(Mind *mind, Card *ice, const Outcome *so_far, Obstacle *obstacle) {
    bool begun = encountered_ice(mind->game) == ice;
    Supposition before = suppose_encounter(mind, ice);
    Forecast forecast = {.outcome = *so_far};
    mind->depth++;
    if (!begun) {
        Occurrence encounter = about_card(EVENT_ENCOUNTER, RUNNER, ice);
        suppose_event(mind, &encounter);
        rehearse_triggers(mind, &encounter, &forecast);
    }
    obstacle->arrival = forecast.outcome;
    outcome_subtract(&obstacle->arrival, so_far);
    weigh_subroutines(mind, ice, forecast.outcome, obstacle);
    forecast.outcome.credits[RUNNER] = PLENTY; // What they can pay for is judged later.
    find_ways(mind, ice, &forecast.outcome, obstacle);
    mind->depth--;
    suppose_outcome(mind, NULL);
    unsuppose(mind, &before);
}

// ---- Remembering

static uint64_t mix(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 32;
}

static uint64_t hash_rig(Mind *mind) {
    if (mind->rig_hash)
        return mind->rig_hash;
    uint64_t hash = mix(mix(1, mind->side), mind->game->lingering_count);
    FOR_EACH_CARD (card, mind->game, ZONE_RIG) {
        bool tool = has_effect(mind, card, EFFECT_BREAK) || has_effect(mind, card, EFFECT_LINGER);
        if (tool || definition_of(mind->table, card)->hooks[ABILITY_STATIC] & HOOK(STATIC_STRENGTH))
            hash = mix(hash, card->definition |
                                 (uint64_t)fewer(hosted_counters(mind->game, card), 5) << 16);
    }
    return mind->rig_hash = hash;
}

// Only what matters most, or no two would be alike.
static uint64_t hash_circumstances(Mind *mind, const Card *ice, const Outcome *so_far) {
    bool taxes =
        has_effect(mind, ice, EFFECT_PAY_CREDITS) || has_effect(mind, ice, EFFECT_LOSE_CREDITS);
    bool bioroid = has_effect(mind, ice, EFFECT_BREAK) || has_effect(mind, ice, EFFECT_LOSE_CLICKS);
    uint64_t hash =
        mix(hash_rig(mind), ice->definition | (uint64_t)(ice->server >= FIRST_REMOTE) << 16 |
                                (uint64_t)(mind->game->servers[ice->server].positions == 1) << 17 |
                                (uint64_t)(ice->zone == ZONE_ICE) << 18 |
                                (uint64_t)(mind->stake > 3) << 19 |
                                (uint64_t)hosted_counters(mind->game, ice) << 20);
    hash =
        mix(hash, taxes ? (uint64_t)fewer(mind->credits[RUNNER] + so_far->credits[RUNNER], 10) : 0);
    hash = mix(hash, bioroid ? (uint64_t)(mind->clicks[RUNNER] + so_far->clicks[RUNNER]) : 0);
    hash = mix(hash, (uint64_t)mind->tags + (uint64_t)so_far->tags);
    FOR_EACH_CARD (card, mind->game, ZONE_RIG)
        hash = card->host == ice->id ? mix(hash, card->definition) : hash;
    return hash | BIT(63);
}

const Obstacle *obstacle_of(Mind *mind, Card *ice, const Outcome *so_far) {
    uint64_t hash = hash_circumstances(mind, ice, so_far);
    Notes *notes = mind->notes;
    uint64_t slot = hash % OBSTACLE_SLOTS;
    if (notes->circumstances[slot] != hash) {
        Obstacle obstacle; // Sizing it up may fill the same slot on the way.
        size_up(mind, ice, so_far, &obstacle);
        notes->obstacles[slot] = obstacle;
        notes->circumstances[slot] = hash;
    }
    return &notes->obstacles[slot];
}

// ---- Choosing how many to break

static int credits_left(const Mind *mind, const Outcome *outcome) {
    return mind->credits[RUNNER] + mind->loose_credits + outcome->credits[RUNNER];
}

static bool try_breaking(Mind *mind, const Obstacle *obstacle, int broken, Outcome *outcome) {
    const Way *way = &obstacle->ways[broken];
    if (way->cost < 0 || way->credits > more(credits_left(mind, outcome), 0) ||
        way->clicks > more(mind->clicks[RUNNER] + outcome->clicks[RUNNER], 0))
        return false;
    outcome->credits[RUNNER] -= way->credits;
    outcome->clicks[RUNNER] -= way->clicks;
    outcome->other += way->other;
    for (int i = 0; i < obstacle->count && !outcome->ends_run; i++)
        if (obstacle->ranks[i] >= broken)
            outcome_add(outcome, &obstacle->subroutines[i]);
    outcome->credits[RUNNER] -= (int16_t)fewer(credits_left(mind, outcome), 0);
    return true;
}

int pass_obstacle(Mind *mind, const Obstacle *obstacle, Outcome *so_far) {
    outcome_add(so_far, &obstacle->arrival);
    if (so_far->ends_run)
        return 0;
    Outcome best = *so_far;
    float most = NEVER;
    int chosen = 0;
    for (int broken = 0; broken <= obstacle->count; broken++) {
        Outcome outcome = *so_far;
        if (!try_breaking(mind, obstacle, broken, &outcome))
            continue;
        float worth = outcome_worth(mind, RUNNER, &outcome) -
                      (outcome.ends_run || would_turn_back(mind, &outcome) ? mind->stake : 0);
        if (worth > most) {
            best = outcome;
            most = worth;
            chosen = broken;
        }
    }
    *so_far = best;
    return chosen;
}
