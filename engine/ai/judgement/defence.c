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
                  CLICK_WORTH * (float)after.clicks[RUNNER] + 1.2F * (float)after.damage +
                  2 * (float)after.tags;
    mind->stake = stake;
    if (!knows(mind, ice)) // It is being tried on as one kind of ice after another.
        mind->tolled[ice->id / 64] &= ~BIT(ice->id % 64);
    return *toll;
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
            price += toll.stops ? 6.1F : toll.price;
        }
    }
    FOR_EACH_CARD (card, mind->game, ZONE_ROOT)
        if (card->server == server && card->type == UPGRADE &&
            has_effect(mind, card, EFFECT_END_RUN))
            price += 4.0F;
    return price;
}

// The Runner has three clicks to find credits or a breaker in, and does not always try.
float exposure(Mind *mind, Server server, int credits) {
    int stoppers = 0;
    float price = defences(mind, server, credits, &stoppers);
    float chance = between(0.08F, 0.62F - 0.11F * (price - (float)mind->credits[RUNNER]), 0.54F);
    return stoppers ? chance * (stoppers == 1 ? 0.34F : 0.2F) : chance;
}

Server scoring_server(const Mind *mind) {
    const Game *game = mind->game;
    Server best = NO_SERVER;
    for (Server server = FIRST_REMOTE; server < game->server_end; server++)
        if (game->servers[server].positions > game->servers[best].positions)
            best = server;
    return best;
}
