// Forecasts that take in several abilities, and what a forecast is worth.
#include "engine/ai/judgement/rehearsal.h"
#include "engine/procedures/paying/paying.h"

#define USUAL_RUN_WORTH 2.0F

static float best_run_worth(Mind *mind, const Forecast *forecast) {
    float best = NEVER;
    for (uint64_t servers = forecast->runs; servers; servers &= servers - 1)
        best = greater(best, run_worth(mind, (Server)__builtin_ctzll(servers), forecast));
    return best;
}

float forecast_worth(Mind *mind, Side side, const Forecast *forecast) {
    if (forecast->runs && is_outermost_rehearsal(mind))
        return to_side(side, -best_run_worth(mind, forecast));
    return worth_at_stake(mind, side, &forecast->outcome) +
           to_side(side, forecast->runs ? -USUAL_RUN_WORTH : 0);
}

void rehearse_added_costs(Mind *mind, Event event, const Card *card, Forecast *forecast) {
    if (!heard(mind->table, ABILITY_COST, HOOK(event), card))
        return;
    Side payer = event == EVENT_STEAL ? RUNNER : card->owner;
    Occurrence purpose = about_card(event, payer, card);
    Listener costs[MAX_LISTENERS];
    int count = find_listeners(mind->table, ABILITY_COST, HOOK(event), purpose.card, costs);
    for (int i = 0; i < count; i++) {
        const Ability *cost = ability_of(mind->table, &costs[i].instance);
        Value verdict = evaluate_guard(mind->table, &costs[i].instance, &purpose);
        if (cost->flags & ABILITY_ALTERNATE || verdict == COST_ABSENT)
            continue;
        forecast->outcome.credits[payer] -= credits_due(verdict);
        forecast->outcome.clicks[payer] -= clicks_due(verdict);
        rehearse(mind, &costs[i].instance, &purpose, forecast);
    }
}

int changed_cost(Mind *mind, Event event, const Card *card, int cost) {
    return bill_for(mind->table, about_card(event, card->owner, card), cost, WAIVE_NOTHING).credits;
}

Forecast forecast_play(Mind *mind, const Card *card) {
    Forecast forecast = {0};
    forecast.outcome.credits[card->owner] =
        (int16_t)-changed_cost(mind, EVENT_PLAY, card, printed_cost(mind->table, card));
    forecast.outcome.clicks[card->owner] = (int16_t) - (mind->depth == 0);
    rehearse_added_costs(mind, EVENT_PLAY, card, &forecast);
    FOR_EACH_PRINTED (ability, mind, card) {
        Instance instance = instance_of(mind, card, ability);
        if (ability->kind == ABILITY_PLAY)
            rehearse(mind, &instance, NULL, &forecast);
    }
    return forecast;
}

void rehearse_triggers(Mind *mind, const Occurrence *occurrence, Forecast *forecast) {
    Table *table = mind->table;
    if (!heard(table, ABILITY_TRIGGER, HOOK(occurrence->event),
               object_printed(mind->game, occurrence->card)))
        return;
    Listener listeners[MAX_LISTENERS];
    int count = find_listeners(table, ABILITY_TRIGGER, HOOK(occurrence->event), occurrence->card,
                               listeners);
    mind->depth++;
    for (const Listener *listener = listeners; listener < listeners + count; listener++) {
        const Instance *instance = &listener->instance;
        bool known = listener->lingering || same_object(instance->source, occurrence->card) ||
                     knows(mind, object_printed(mind->game, instance->source));
        if (known && !used_up(table, instance) && evaluate_guard(table, instance, occurrence))
            rehearse(mind, instance, occurrence, forecast);
    }
    mind->depth--;
}
