// What lingering abilities and effects on runs would come to.
#include "engine/ai/judgement/rehearsal.h"
#include "engine/procedures/runs/runs.h"

#define LASTING_EFFECT_WORTH 1.0F

// ---- Lingering abilities

static bool lingers_already(const Game *game, const Instance *instance) {
    for (int i = 0; i < game->lingering_count; i++)
        if (same_instance(&game->lingering[i].instance, instance))
            return true;
    return false;
}

static void note_static(Forecast *forecast, const Ability *ability, int amount) {
    bool changes = ability->kind == ABILITY_STATIC && ability->operation == CHANGES_BY;
    if (changes && ability->own_hooks & HOOK(STATIC_STRENGTH))
        change(&forecast->boost, amount);
    else if (changes && ability->hooks & HOOK(STATIC_STRENGTH) && amount < 0)
        change(&forecast->weakening, -amount);
    else if (!changes || !(ability->hooks & HOOK(STATIC_SPENDABLE)))
        benefit(&forecast->outcome, ability->controller, LASTING_EFFECT_WORTH);
}

void judge_linger(Rehearsal *rehearsal, const Deed *deed) {
    const Value *arguments = deed->arguments;
    if (arguments[0] < 0 || arguments[0] >= deed->table->pool->ability_count)
        return;
    Forecast *forecast = &rehearsal->forecast;
    Instance instance = {
        deed->host->instance->source, {arguments[3], arguments[4]}, (AbilityId)arguments[0]};
    const Ability *ability = ability_of(deed->table, &instance);
    if (ability->kind == ABILITY_PRICE && ability->hooks & HOOK(EVENT_REZ)) {
        change(&forecast->surcharge, clamp_amount(arguments[2]));
    } else if (ability->kind == ABILITY_STATIC || ability->kind == ABILITY_PRICE) {
        note_static(forecast, ability, clamp_amount(arguments[2]));
    } else if (ability->kind == ABILITY_PROHIBITION) {
        // A run that can steal nothing is as good as over.
        forecast->outcome.ends_run |= ability->hooks & HOOK(EVENT_STEAL) && !arguments[3];
    } else if (arguments[1] == FOR_THE_COMING_RUN) {
        if (forecast->linked_count < MAX_LINKED)
            forecast->linked[forecast->linked_count++] = instance;
    } else if (!lingers_already(deed->game, &instance)) {
        if (rehearsal->typical)
            rehearse_typical(rehearsal->mind, &instance, forecast);
        else
            rehearse(rehearsal->mind, &instance, NULL, forecast);
    }
}

// ---- Runs

static float breach_of(Rehearsal *rehearsal, int server, int accesses) {
    if (rehearsal->typical || !server_exists(rehearsal->host.game, server))
        return 3 * (float)accesses;
    return breach_worth(rehearsal->mind, (Server)server, accesses, outcome_of(rehearsal));
}

// There may be no chance to jack out after a change of server.
static bool could_kill(Rehearsal *rehearsal, int server) {
    Mind *mind = rehearsal->mind;
    const Outcome *so_far = outcome_of(rehearsal);
    return !rehearsal->typical && server_exists(mind->game, server) &&
           access_damage(mind, (Server)server, so_far) > grip_after(mind, so_far);
}

static Server server_at(const Deed *deed, int index) {
    return (Server)(deed->arguments[index] & SERVER_SLOTS);
}

void judge_run(Rehearsal *rehearsal, const Deed *deed) {
    for (int i = 0; i < group_size(deed->game, deed->arguments[0]); i++) {
        Server server = (Server)group_member(deed->game, deed->arguments[0], i);
        rehearsal->forecast.runs |=
            server < 64 && server_exists(deed->game, server) ? BIT(server) : 0;
    }
}

void judge_redirect(Rehearsal *rehearsal, const Deed *deed) {
    benefit(outcome_of(rehearsal), RUNNER, breach_of(rehearsal, server_at(deed, 0), 1));
    outcome_of(rehearsal)->ends_run = true;
}

void judge_attack(Rehearsal *rehearsal, const Deed *deed) {
    Server server = server_at(deed, 0);
    benefit(outcome_of(rehearsal), RUNNER,
            could_kill(rehearsal, server) ? -GAME_WORTH
                                          : breach_of(rehearsal, server, 1) -
                                                breach_of(rehearsal, deed->game->run.server, 1));
}

void judge_access_more(Rehearsal *rehearsal, const Deed *deed) {
    Server attacked = deed->game->run.server;
    benefit(outcome_of(rehearsal), RUNNER,
            breach_of(rehearsal, attacked, 1 + amount_at(deed, 0)) -
                breach_of(rehearsal, attacked, 1));
}

void judge_bypass(Rehearsal *rehearsal, const Deed *deed) {
    Card *ice = rehearsal->typical ? NULL : encountered_ice(deed->game);
    Toll toll = ice ? ice_toll(rehearsal->mind, ice) : (Toll){3};
    benefit(outcome_of(rehearsal), RUNNER, toll.stops ? rehearsal->mind->stake : toll.price);
}

JUDGE(end_run, outcome_of(rehearsal)->ends_run = true)
JUDGE(break_subroutines,
      change(&rehearsal->forecast.breaks, deed->arguments[2] ? amount_at(deed, 1) : 0))
JUDGE(breach, benefit(outcome_of(rehearsal), RUNNER, breach_of(rehearsal, server_at(deed, 0), 1)))
JUDGE(access_from,
      benefit(outcome_of(rehearsal), RUNNER,
              amount_at(deed, 0) ? breach_of(rehearsal, server_at(deed, 1), amount_at(deed, 0))
                                 : 0))
