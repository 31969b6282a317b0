// What lingering abilities and effects on runs would come to.
#include "engine/ai/judgement/rehearsal.h"
#include "engine/procedures/runs/runs.h"

// ---- Lingering abilities

static bool lingers_already(const Game *game, const Instance *instance) {
    for (int i = 0; i < game->lingering_count; i++)
        if (same_instance(&game->lingering[i].instance, instance))
            return true;
    return false;
}

// A card that stays in play is worth its lasting abilities, for a few turns. Those that are there
// already are taken to make way for it.
static float staying_worth(Mind *mind, const Card *card) {
    float worth = greater(appraise(mind, card)->per_turn, 1);
    FOR_EACH_CARD (other, mind->game, ZONE_PLAY)
        if (other != card && other->form & FORM_RESOLVED)
            worth += (other->owner == card->owner ? -1.0F : 1.0F) *
                     greater(appraise(mind, other)->per_turn, 1);
    return worth * lesser(mind->turns_left, mind->weights->current_turns);
}

static void note_static(Rehearsal *rehearsal, const Deed *deed, const Ability *ability,
                        int amount) {
    Forecast *forecast = &rehearsal->forecast;
    const Card *card = source_card(deed);
    bool is_static = ability->kind == ABILITY_STATIC;
    bool changes = is_static && ability->operation == CHANGES_BY;
    if (changes && ability->own_hooks & HOOK(STATIC_STRENGTH))
        change(&forecast->boost, amount);
    else if (changes && ability->hooks & HOOK(STATIC_STRENGTH) && amount < 0)
        change(&forecast->weakening, -amount);
    else if (is_static && ability->own_hooks & HOOK(STATIC_STAYS) && card && !rehearsal->typical)
        benefit(&forecast->outcome, card->owner, staying_worth(rehearsal->mind, card));
    else if (!changes || !(ability->hooks & HOOK(STATIC_SPENDABLE)))
        benefit(&forecast->outcome, ability->controller, rehearsal->mind->weights->lasting_effect);
}

// A run that can steal nothing is as good as over, and ice that cannot be rezzed as good as too
// dear.
static void note_ban(Rehearsal *rehearsal, const Deed *deed, const Ability *ability) {
    bool of_any_card = !deed->arguments[3];
    rehearsal->forecast.outcome.ends_run |= ability->hooks & HOOK(EVENT_STEAL) && of_any_card;
    if (ability->hooks & HOOK(EVENT_REZ) && of_any_card && deed->arguments[1] == FOR_THE_COMING_RUN)
        change(&rehearsal->forecast.surcharge, MAX_AMOUNT / 2);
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
        note_static(rehearsal, deed, ability, clamp_amount(arguments[2]));
    } else if (ability->kind == ABILITY_PROHIBITION) {
        note_ban(rehearsal, deed, ability);
    } else if (arguments[1] == FOR_THE_COMING_RUN) {
        if (forecast->linked_count < MAX_LINKED)
            forecast->linked[forecast->linked_count++] = instance;
    } else if (!lingers_already(deed->game, &instance)) {
        (rehearsal->typical ? rehearse_typical : rehearse)(rehearsal->mind, &instance, NULL,
                                                           forecast);
    }
}

// ---- Runs

static float breach_of(Rehearsal *rehearsal, int server, int accesses) {
    if (rehearsal->typical || !server_exists(rehearsal->host.game, server))
        return rehearsal->mind->weights->usual_access * (float)accesses;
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
    float worth = toll.stops ? rehearsal->mind->stake : toll.price;
    rehearsal->forecast.bypasses = true;
    rehearsal->forecast.bypassing += worth;
}

void forgo_breach(Mind *mind, const Ability *ability, Forecast *forecast) {
    const Run *run = &mind->game->run;
    if (ability->hooks & HOOK(EVENT_BREACH) && run->phase != IW_NO_RUN &&
        server_exists(mind->game, run->server))
        benefit(&forecast->outcome, CORP,
                mind->weights->forgone_breach *
                    breach_worth(mind, run->server, 1, &forecast->outcome));
}

void judge_replace(Rehearsal *rehearsal, const Deed *deed) {
    if (!rehearsal->typical)
        forgo_breach(rehearsal->mind, ability_of(deed->table, deed->host->instance),
                     &rehearsal->forecast);
}

JUDGE(end_run, outcome_of(rehearsal)->ends_run = true)
JUDGE(break_subroutines,
      change(&rehearsal->forecast.breaks, deed->arguments[2] ? amount_at(deed, 1) : 0))
JUDGE(breach, benefit(outcome_of(rehearsal), RUNNER, breach_of(rehearsal, server_at(deed, 0), 1)))
JUDGE(access_from,
      benefit(outcome_of(rehearsal), RUNNER,
              amount_at(deed, 0) ? breach_of(rehearsal, server_at(deed, 1), amount_at(deed, 0))
                                 : 0))
