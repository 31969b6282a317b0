// How well a server keeps the Runner out, as the Corp sees it.
#include "engine/ai/judgement/judgement.h"

#define STOPPING_STAKE 14.0F // What a Runner would give to get past one piece of ice.

Toll ice_toll(Mind *mind, Card *ice) {
    Toll *toll = &mind->tolls[ice->id];
    if (mind->tolled[ice->id / 64] & BIT(ice->id % 64))
        return *toll;
    mind->tolled[ice->id / 64] |= BIT(ice->id % 64);
    *toll = (Toll){0};
    float stake = mind->stake;
    int clicks = mind->game->active == CORP ? 2 : 0; // Those that they would have to spare.
    Outcome start = {.credits[RUNNER] =
                         (int16_t)((mind->credits[RUNNER] < 10 ? 6 : 10) - mind->credits[RUNNER]),
                     .clicks[RUNNER] = (int16_t)clicks};
    Outcome after = start;

    mind->stake = STOPPING_STAKE;
    const Obstacle *obstacle = obstacle_of(mind, ice, &start);
    start.credits[RUNNER] = after.credits[RUNNER] = (int16_t)(after.credits[RUNNER] + 8);
    pass_obstacle(mind, obstacle, &after);
    outcome_subtract(&after, &start);
    toll->stops = after.ends_run || grip_after(mind, &after) < 0;
    toll->price = after.other - (float)after.credits[RUNNER] -
                  mind->rates[RUNNER].click * (float)after.clicks[RUNNER] +
                  1.2F * (float)after.damage + 2 * (float)after.tags;
    mind->stake = stake;
    if (!knows(mind, ice)) // It is being tried on as one kind of ice after another.
        mind->tolled[ice->id / 64] &= ~BIT(ice->id % 64);
    return *toll;
}

float hindrance_of(Mind *mind, Card *ice) {
    Toll toll = knows(mind, ice) ? ice_toll(mind, ice) : (Toll){mind->weights->unknown_toll};
    return (toll.stops ? 7 : toll.price) - (ice->server == SERVER_ARCHIVES ? 3 : 0);
}

int unrezzed_cost(Mind *mind, Server server) {
    int cost = 0;
    FOR_EACH_CARD (ice, mind->game, ZONE_ICE)
        if (ice->server == server && !card_is_rezzed(ice))
            cost += printed_cost(mind->table, ice);
    return cost;
}

// Ice that stops the Runner has first call on the Corp's credits.
float defences(Mind *mind, Server server, int credits, int *stoppers) {
    float price = 0;
    for (int round = 0; round < 2; round++) {
        FOR_EACH_CARD (ice, mind->game, ZONE_ICE) {
            if (ice->server != server)
                continue;
            Toll toll = ice_toll(mind, ice);
            int cost = card_is_rezzed(ice) ? 0 : printed_cost(mind->table, ice);
            if (toll.stops != (round == 0) || cost > more(credits, 0))
                continue;
            credits -= cost;
            *stoppers += toll.stops;
            price += toll.stops ? mind->weights->stopper : toll.price;
        }
    }
    FOR_EACH_CARD (card, mind->game, ZONE_ROOT)
        if (card->server == server && card->type == UPGRADE &&
            has_effect(mind, card, EFFECT_END_RUN))
            price += mind->weights->stopping_upgrade;
    return price;
}

// The Runner has three clicks to find credits or a breaker in, and does not always try.
float exposure(Mind *mind, Server server, int credits) {
    int stoppers = 0;
    float price = defences(mind, server, credits, &stoppers);
    const Weights *weights = mind->weights;
    float means = (float)mind->credits[RUNNER];
    for (int i = 0; i < mind->game->counter_count; i++) {
        const CounterStack *stack = &mind->game->counters[i];
        if (stack->kind == COUNTER_CREDIT && mind->game->cards[stack->card].zone == ZONE_RIG)
            means += weights->hosted_means * (float)stack->amount;
    }
    float chance = between(weights->least_exposure,
                           weights->even_exposure + weights->exposure_a_credit * (means - price),
                           weights->most_exposure);
    return chance * (!stoppers       ? 1
                     : stoppers == 1 ? weights->past_stopper
                                     : weights->past_stoppers);
}

Server scoring_server(const Mind *mind) {
    const Game *game = mind->game;
    Server best = NO_SERVER;
    for (Server server = FIRST_REMOTE; server < game->server_end; server++)
        if (game->servers[server].positions > game->servers[best].positions)
            best = server;
    return best;
}
