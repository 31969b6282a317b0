// How well a server keeps the Runner out, as the Corp sees it.
#include "engine/ai/judgement/judgement.h"

#define STOPPING_STAKE 14.0F // What a Runner would give to get past one piece of ice.

static Toll toll_of(Mind *mind, const Obstacle *obstacle, Outcome start) {
    start.credits[RUNNER] = (int16_t)(start.credits[RUNNER] + 8);
    Outcome after = start;
    pass_obstacle(mind, obstacle, &after);
    outcome_subtract(&after, &start);
    return (Toll){after.other - (float)after.credits[RUNNER] -
                      mind->rates[RUNNER].click * (float)after.clicks[RUNNER] +
                      1.2F * (float)(after.damage - after.cards[RUNNER]) + 2 * (float)after.tags,
                  after.ends_run || grip_after(mind, &after) < 0};
}

static Toll look_up_toll(Mind *mind, Card *ice) {
    int clicks = mind->game->active == CORP ? 2 : 0; // Those that they would have to spare.
    int credits = mind->credits[RUNNER] < 10 ? 6 : 10;
    Outcome start = {.credits[RUNNER] = (int16_t)(credits - mind->credits[RUNNER]),
                     .clicks[RUNNER] = (int16_t)clicks};
    int runner = credits | mind->hand[RUNNER] << 4 | (clicks + mind->clicks[RUNNER]) << 12;
    float stake = mind->stake;
    mind->stake = STOPPING_STAKE;
    Obstacle *obstacle = obstacle_of(mind, ice, &start);
    if (obstacle->tolled_for != runner)
        obstacle->toll = toll_of(mind, obstacle, start);
    obstacle->tolled_for = runner;
    mind->stake = stake;
    return obstacle->toll;
}

Toll ice_toll(Mind *mind, Card *ice) {
    Toll *toll = &mind->tolls[ice->id];
    if (mind->tolled[ice->id / 64] & BIT(ice->id % 64))
        return *toll;
    mind->tolled[ice->id / 64] |= BIT(ice->id % 64);
    *toll = (Toll){0}; // For a bypass that asks on the way.
    *toll = look_up_toll(mind, ice);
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
float exposure_behind(const Mind *mind, float price, int stoppers) {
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

// Those that would flatline a Runner with a full grip.
static int count_deadly_ambushes(Mind *mind) {
    int count = 0;
    FOR_EVERY_CARD (card, mind->game)
        count += card->type == ASSET && has_effect(mind, card, EFFECT_DAMAGE) &&
                 appraise(mind, card)->ambush_damage > USUAL_HAND;
    return count;
}

float deterrence(Mind *mind) {
    const float agendas_each = 4; // That one such ambush keeps the Runner from.
    Notes *notes = mind->notes;
    if (!notes->deadly_ambushes)
        notes->deadly_ambushes = 1 + count_deadly_ambushes(mind);
    return lesser(agendas_each * (float)(notes->deadly_ambushes - 1) /
                      (float)more(corp_list(mind)->agendas, 1),
                  1);
}

float exposure(Mind *mind, Server server, int credits) {
    int stoppers = 0;
    float price = defences(mind, server, credits, &stoppers);
    return exposure_behind(mind, price, stoppers);
}

Server scoring_server(const Mind *mind) {
    const Game *game = mind->game;
    Server best = NO_SERVER;
    for (Server server = FIRST_REMOTE; server < game->server_end; server++)
        if (game->servers[server].positions > game->servers[best].positions)
            best = server;
    return best;
}
