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
    if (ability->own_hooks & BIT(STATIC_STRENGTH))
        change(&forecast->boost, amount);
    else if (ability->hooks & BIT(STATIC_STRENGTH) && amount < 0)
        change(&forecast->weakening, -amount);
    else if (ability->hooks & BIT(STATIC_REZ_COST))
        change(&forecast->surcharge, amount);
    else if (!(ability->hooks & BIT(STATIC_SPENDABLE)))
        benefit(&forecast->outcome, ability->controller, LASTING_EFFECT_WORTH);
}

static void note_lingering(Rehearsal *rehearsal, const Deed *deed) {
    const Value *arguments = deed->arguments;
    if (arguments[0] < 0 || arguments[0] >= deed->table->pool->ability_count)
        return;
    Forecast *forecast = &rehearsal->forecast;
    Instance instance = {
        deed->host->instance->source, {arguments[3], arguments[4]}, (AbilityId)arguments[0]};
    const Ability *ability = ability_of(deed->table, &instance);
    if (ability->kind == ABILITY_STATIC) {
        note_static(forecast, ability, clamp_amount(arguments[2]));
    } else if (ability->kind == ABILITY_PROHIBITION) {
        // A run that can steal nothing is as good as over.
        forecast->outcome.ends_run |= ability->hooks & BIT(EVENT_STEAL) && !arguments[3];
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

static float breach_of(Rehearsal *rehearsal, Value server, int accesses) {
    if (rehearsal->typical || !server_exists(rehearsal->host.game, server))
        return 3 * (float)accesses;
    return breach_worth(rehearsal->mind, (Server)server, accesses, outcome_of(rehearsal));
}

// There may be no chance to jack out after a change of server.
static bool could_kill(Rehearsal *rehearsal, Value server) {
    Mind *mind = rehearsal->mind;
    const Outcome *so_far = outcome_of(rehearsal);
    return !rehearsal->typical && server_exists(mind->game, server) &&
           access_damage(mind, (Server)server, so_far) > grip_after(mind, so_far);
}

static bool note_run_effect(Rehearsal *rehearsal, Effect effect, const Deed *deed) {
    Forecast *forecast = &rehearsal->forecast;
    const Value *subject = deed->arguments;

    Server attacked = deed->game->run.server;
    switch (effect) {
    case EFFECT_RUN:
        for (int i = 0; i < group_size(deed->game, *subject); i++) {
            Value server = group_member(deed->game, *subject, i);
            forecast->runs |= server < 64 && server_exists(deed->game, server) ? BIT(server) : 0;
        }
        break;
    case EFFECT_REDIRECT:
        benefit(&forecast->outcome, RUNNER, breach_of(rehearsal, *subject, 1));
        // fall through
    case EFFECT_END_RUN:
    case EFFECT_JACK_OUT: forecast->outcome.ends_run = true; break;
    case EFFECT_ATTACK:
        benefit(&forecast->outcome, RUNNER,
                could_kill(rehearsal, *subject)
                    ? -GAME_WORTH
                    : breach_of(rehearsal, *subject, 1) - breach_of(rehearsal, attacked, 1));
        break;
    case EFFECT_ACCESS_MORE:
        benefit(&forecast->outcome, RUNNER,
                breach_of(rehearsal, attacked, 1 + amount_at(deed, 0)) -
                    breach_of(rehearsal, attacked, 1));
        break;
    case EFFECT_BREAK:
        change(&forecast->breaks, deed->arguments[2] ? amount_at(deed, 1) : 0);
        break;
    case EFFECT_BYPASS: {
        Card *ice = rehearsal->typical ? NULL : encountered_ice(deed->game);
        Toll toll = ice ? ice_toll(rehearsal->mind, ice) : (Toll){3};
        benefit(&forecast->outcome, RUNNER, toll.stops ? rehearsal->mind->stake : toll.price);
        break;
    }
    default: return false;
    }
    return true;
}

// Any effect that none of these knows is taken to be worth nothing.
void note_effect(Rehearsal *rehearsal, Effect effect, const Deed *deed) {
    deed->game->result = 0;
    if (effect == EFFECT_LINGER)
        note_lingering(rehearsal, deed);
    else if (!note_player_effect(rehearsal, effect, deed) &&
             !note_run_effect(rehearsal, effect, deed))
        note_card_effect(rehearsal, effect, deed);
}
