// Forecasts that take in several abilities, and what a forecast is worth.
#include "engine/ai/judgement/rehearsal.h"
#include "engine/procedures/paying/paying.h"

static float best_run_worth(Mind *mind, const Forecast *forecast) {
    float most = NEVER;
    Aim best = {forecast->outcome};
    for (uint64_t servers = forecast->runs; servers; servers &= servers - 1) {
        float worth = run_worth(mind, (Server)__builtin_ctzll(servers), forecast);
        if (worth > most) {
            best = mind->aim;
            most = worth;
        }
    }
    mind->aim = best;
    return most;
}

float forecast_worth(Mind *mind, Side side, const Forecast *forecast) {
    if (forecast->runs && is_outermost_rehearsal(mind))
        return to_side(side, -best_run_worth(mind, forecast));
    return worth_at_stake(mind, side, &forecast->outcome) +
           to_side(side, -forecast->bypassing - (forecast->runs ? mind->weights->usual_run : 0));
}

// ---- Costs

void rehearse_added_costs(Mind *mind, const Occurrence *purpose, Forecast *forecast) {
    Hooks hook = HOOK(purpose->event);
    if (!heard(mind->table, ABILITY_COST, hook, object_printed(mind->game, purpose->card)))
        return;
    Listener costs[MAX_LISTENERS];
    int count = find_listeners(mind->table, ABILITY_COST, hook, purpose->card, costs);
    for (int i = 0; i < count; i++) {
        const Ability *cost = ability_of(mind->table, &costs[i].instance);
        Value verdict = evaluate_guard(mind->table, &costs[i].instance, purpose);
        if (cost->flags & ABILITY_ALTERNATE || verdict == COST_ABSENT)
            continue;
        forecast->outcome.credits[purpose->player] -= credits_due(verdict);
        forecast->outcome.clicks[purpose->player] -= clicks_due(verdict);
        rehearse(mind, &costs[i].instance, purpose, forecast);
    }
}

int changed_cost(Mind *mind, Event event, const Card *card, int cost) {
    return bill_for(mind->table, about_card(event, card->owner, card), cost, WAIVE_NOTHING).credits;
}

// ---- Playing

// X reaches each ability as the amount of its occurrence.
void rehearse_play_for(Mind *mind, const Card *card, int x, Forecast *forecast) {
    Occurrence playing = about_card(EVENT_PLAY, card->owner, card);
    playing.amount = (int16_t)x;
    change(&forecast->outcome.credits[card->owner],
           -changed_cost(mind, EVENT_PLAY, card, printed_cost(mind->table, card) + x));
    change(&forecast->outcome.clicks[card->owner], -(mind->depth == 0));
    rehearse_added_costs(mind, &playing, forecast);
    rehearse_bystanders(mind, EVENT_PLAY, card, forecast);
    FOR_EACH_PRINTED (ability, mind, card) {
        Instance instance = instance_of(mind, card, ability);
        if (ability->kind == ABILITY_PLAY)
            rehearse(mind, &instance, &(Occurrence){.amount = (int16_t)x}, forecast);
    }
}

static bool allows_x(Mind *mind, const Card *card, int x, const Outcome *so_far) {
    Bill bill = bill_for(mind->table, about_card(EVENT_PLAY, card->owner, card), 0, WAIVE_NOTHING);
    Occurrence playing = bill.purpose;
    playing.amount = (int16_t)x;
    suppose_outcome(mind, so_far);
    bool allowed = can_afford_with(mind->table, &bill, x) && !prohibited(mind->table, playing);
    suppose_outcome(mind, NULL);
    return allowed;
}

void rehearse_play(Mind *mind, const Card *card, Forecast *forecast) {
    if (!(definition_of(mind->table, card)->x_stats & BIT(STAT_COST))) {
        rehearse_play_for(mind, card, 0, forecast);
        return;
    }
    const Forecast before = *forecast;
    float most = NEVER;
    for (int x = 0; x <= MOST_X && (!x || allows_x(mind, card, x, &before.outcome)); x++) {
        Forecast tried = before;
        rehearse_play_for(mind, card, x, &tried);
        float worth = forecast_worth(mind, card->owner, &tried);
        if (!x || worth > most) {
            *forecast = tried;
            most = worth;
        }
    }
}

// ---- Abilities that wait for events

static void rehearse_those(Mind *mind, AbilityKind kind, const Occurrence *occurrence,
                           Object subject, Forecast *forecast) {
    Table *table = mind->table;
    Listener listeners[MAX_LISTENERS];
    int count = find_listeners(table, kind, HOOK(occurrence->event), subject, listeners);
    mind->depth++;
    for (const Listener *listener = listeners; listener < listeners + count; listener++) {
        const Instance *instance = &listener->instance;
        bool known = listener->lingering || same_object(instance->source, subject) ||
                     knows(mind, object_printed(mind->game, instance->source));
        if (known && !used_up(table, instance) && evaluate_guard(table, instance, occurrence))
            rehearse(mind, instance, occurrence, forecast);
    }
    mind->depth--;
}

void rehearse_listeners(Mind *mind, AbilityKind kind, const Occurrence *occurrence,
                        Forecast *forecast) {
    if (heard(mind->table, kind, HOOK(occurrence->event),
              object_printed(mind->game, occurrence->card)))
        rehearse_those(mind, kind, occurrence, occurrence->card, forecast);
}

void rehearse_bystanders(Mind *mind, Event event, const Card *card, Forecast *forecast) {
    if (!heard(mind->table, ABILITY_TRIGGER, HOOK(event), NULL))
        return;
    Card placed = *card;
    placed.zone = PLAYABLE & BIT(card->type) ? ZONE_PLAY
                  : card->owner == RUNNER    ? ZONE_RIG
                  : card->type == ICE        ? ZONE_ICE
                                             : ZONE_ROOT;
    placed.flags |= card->owner == RUNNER ? CARD_FACEUP : 0;
    Occurrence occurrence = about_card(event, card->owner, &placed);
    Supposition before = suppose_nothing(mind);
    suppose_event(mind, &occurrence);
    rehearse_those(mind, ABILITY_TRIGGER, &occurrence, NO_OBJECT, forecast);
    unsuppose(mind, &before);
}
