// What installing a card comes to, and where it is best put.
#include "engine/ai/judgement/judgement.h"
#include "engine/procedures/cards/cards.h"

// ---- The Runner's cards

static float cheapest_room(Mind *mind, int memory) {
    float cheapest = GAME_WORTH;
    FOR_EACH_CARD (card, mind->game, ZONE_RIG)
        if (card->type == PROGRAM)
            cheapest =
                lesser(cheapest, installed_worth(mind, card) * (float)memory /
                                     (float)between(1, (float)stat_of(mind, card, STAT_MEMORY),
                                                    (float)memory));
    return cheapest;
}

static bool has_replaceable(Mind *mind, const Card *card, Zone zone) {
    FOR_EACH_CARD (other, mind->game, zone)
        if (other != card && card_is_active(other) &&
            cannot_both_be_active(mind->table, card, other))
            return true;
    return false;
}

static bool any_ice_is_rezzed(const Mind *mind) {
    FOR_EACH_CARD (ice, mind->game, ZONE_ICE)
        if (card_is_rezzed(ice))
            return true;
    return false;
}

static float rig_worth(Mind *mind, const Card *card) {
    if (has_replaceable(mind, card, ZONE_RIG))
        return -2;
    int short_by = card->type != PROGRAM
                       ? 0
                       : memory_used(mind->table) + stat_of(mind, card, STAT_MEMORY) -
                             memory_limit(mind->table);
    return active_worth(mind, card) *
               (needs_host(mind->table, card) && !any_ice_is_rezzed(mind) ? 0.4F : 1) -
           (short_by > 0 ? 1 + cheapest_room(mind, short_by) : 0);
}

// ---- The Corp's servers

static const Card *occupant_of(const Mind *mind, Server server) {
    FOR_EACH_CARD (card, mind->game, ZONE_ROOT)
        if (card->server == server && card->type != UPGRADE)
            return card;
    return NULL;
}

// ---- Ice

// What it would be worth to keep the Runner out of a server for a while.
static float need_of_ice(Mind *mind, Server server) {
    const Weights *weights = mind->weights;
    const ServerState *servers = mind->game->servers;
    Server scoring = scoring_server(mind);
    float inside = server ? between(0, plain_breach_worth(mind, server), 16.0F) : 0;
    if (server == SERVER_ARCHIVES)
        return weights->archives_ice + inside;
    if (server == SERVER_HQ || server == SERVER_RD) {
        float iced = server == SERVER_HQ ? weights->iced_hq : weights->iced_rd;
        float open = server == SERVER_HQ ? weights->open_hq : weights->open_rd;
        return (servers[server].positions ? iced : open) + weights->central_contents * inside;
    }
    float daring = 1 - deterrence(mind);
    if (server != scoring)
        return daring * ((scoring ? 0 : weights->first_remote) + weights->remote_contents * inside);
    bool centrals_open = !servers[SERVER_HQ].positions || !servers[SERVER_RD].positions;
    return daring * ((centrals_open ? weights->centrals_first : 1) *
                         (weights->scoring_remote +
                          (count_in(mind, ZONE_HQ, AGENDA) ? weights->agenda_waiting : 0)) +
                     weights->remote_contents * inside);
}

static float ice_worth(Mind *mind, Card *ice, Server server, int credits) {
    const Weights *weights = mind->weights;
    int depth = mind->game->servers[server].positions;
    int backlog = server ? unrezzed_cost(mind, server) : 0;
    Toll toll = ice_toll(mind, ice);
    float quality = toll.stops ? weights->stopping_quality
                               : between(weights->least_quality,
                                         0.25F + weights->toll_quality * toll.price, 1.05F);
    int short_by = backlog + printed_cost(mind->table, ice) - credits;
    float openness = depth ? (weights->another_ice + exposure(mind, server, credits)) /
                                 (0.5F + weights->ice_depth * (float)depth)
                           : 1;
    return need_of_ice(mind, server) * quality * openness *
           between(0.3F, 1 - weights->unaffordable_ice * (float)short_by, 1);
}

// ---- Agendas

// The Corp cannot wait for ever: agendas gather in HQ, and R&D runs out.
static float urgency(const Mind *mind) {
    const Weights *weights = mind->weights;
    return weights->flood_urgency * (float)(count_in(mind, ZONE_HQ, AGENDA) - 1) +
           weights->thin_rd_urgency * (float)more(14 - mind->game->piles[ZONE_RD].size, 0) +
           weights->wealth_urgency * (float)more(mind->credits[CORP] - 12, 0);
}

static float agenda_worth(Mind *mind, const Card *agenda, Server server, const Outcome *so_far) {
    int points = stat_of(mind, agenda, STAT_POINTS);
    Card placed = *agenda;
    placed.zone = ZONE_ROOT;
    placed.server = server;
    int needed = advancement_requirement(mind->table, &placed);
    int credits = mind->credits[CORP] + so_far->credits[CORP];
    int clicks = more(mind->clicks[CORP] + so_far->clicks[CORP], 0);
    if (needed <= fewer(clicks, credits))
        return 1; // It is scored this turn, which the outcome's progress counts.
    int early = fewer(more(needed - 3, 0), fewer(clicks, credits));
    int budget = credits - early + (clicks - early);
    float risk = server && mind->game->servers[server].positions
                     ? exposure(mind, server, budget - (needed - early) / 2)
                     : mind->weights->naked_risk;
    if (needed - early > 3 || budget < needed - early)
        risk = greater(risk, 1 - (1 - risk) * (1 - risk));
    float daring = 1 - deterrence(mind);
    float hope = 1 - daring * (1 - mind->weights->scoring_hope);
    risk *= daring;
    return (1 - risk) * hope * points_worth(mind, CORP, points) -
           risk * mind->weights->stealing_fear * points_worth(mind, RUNNER, points) +
           urgency(mind) - (float)more(needed - early - budget, 0);
}

// ---- Assets and upgrades

// One that can pass for an agenda goes where an agenda would.
static float asset_worth(Mind *mind, const Card *asset, Server server) {
    const Weights *weights = mind->weights;
    const Appraisal *appraisal = appraise(mind, asset);
    bool guarded = mind->game->servers[server].positions;
    bool advanceable =
        definition_of(mind->table, asset)->own_hooks[ABILITY_STATIC] & HOOK(STATIC_ADVANCEABLE);
    float worth = greater(active_worth(mind, asset) - (float)printed_cost(mind->table, asset), 0);
    float crowding = guarded && server == scoring_server(mind) && count_in(mind, ZONE_HQ, AGENDA)
                         ? weights->crowding
                         : 0;
    if (appraisal->ambush > 0 && deterrence(mind) == 1)
        return 0; // It does its work from the decklist.
    if (appraisal->ambush > 0 && advanceable)
        return (guarded ? weights->guarded_bluff : weights->naked_bluff) - crowding / 4;
    if (appraisal->ambush > 0)
        return (guarded ? weights->guarded_ambush : weights->naked_ambush) - crowding / 4;
    int trash_cost = stat_of(mind, asset, STAT_TRASH_COST);
    float trashed = lesser(worth, 1 + (float)trash_cost + weights->naked_asset * worth);
    // Out in the open, one that gives nothing until the next turn only costs the Runner its
    // trashing.
    bool waits =
        definition_of(mind->table, asset)->hooks[ABILITY_TRIGGER] & HOOK(EVENT_TURN_BEGINS);
    if (waits && mind->credits[RUNNER] >= trash_cost)
        trashed = lesser(trashed, (float)trash_cost - 2);
    return weights->asset +
           (guarded ? weights->guarded_asset * worth + (advanceable ? 1 : 0) - crowding : trashed);
}

static float upgrade_worth(Mind *mind, const Card *upgrade, Server server) {
    float fit = !server                          ? 0
                : server == scoring_server(mind) ? 1
                : server == SERVER_ARCHIVES      ? 0.1F
                : server < FIRST_REMOTE          ? mind->weights->central_upgrade
                                                 : 0.2F;
    FOR_EACH_CARD (other, mind->game, ZONE_ROOT)
        if (other->server == server &&
            (other->definition == upgrade->definition ||
             (is_region(mind->table, other) && is_region(mind->table, upgrade))))
            return -2;
    return fit *
           (mind->weights->upgrade +
            greater(active_worth(mind, upgrade) - (float)printed_cost(mind->table, upgrade), 1));
}

static float root_worth(Mind *mind, const Card *card, Server server, const Outcome *so_far) {
    if (has_replaceable(mind, card, ZONE_ROOT))
        return -2;
    if (card->type == UPGRADE)
        return upgrade_worth(mind, card, server);
    const Card *displaced = server ? occupant_of(mind, server) : NULL;
    if (displaced && card->type != AGENDA && appraise(mind, displaced)->ambush > 0 &&
        !is_known_to(mind, RUNNER, displaced))
        return -2; // Only an agenda is a reason to give up an ambush that is still hidden.
    float loss = !displaced ? 0
                 : displaced->type == AGENDA
                     ? GAME_WORTH
                     : 0.5F + mind->weights->displaced * installed_worth(mind, displaced);
    return (card->type == AGENDA ? agenda_worth(mind, card, server, so_far)
                                 : asset_worth(mind, card, server)) -
           loss;
}

// ---- Either side's

void foresee_install_at(Mind *mind, Card *card, Server server, const Terms *terms,
                        Outcome *outcome) {
    int credits = mind->credits[card->owner] + outcome->credits[card->owner];
    int cost = install_price(mind->table, card, terms, server);
    outcome->credits[card->owner] -= (int16_t)cost;
    float worth = card->owner == RUNNER ? rig_worth(mind, card)
                  : card->type != ICE   ? root_worth(mind, card, server, outcome)
                  : cost > credits      ? -GAME_WORTH
                                        : ice_worth(mind, card, server, credits - cost);
    benefit(outcome, card->owner, worth);
    if (card->type == AGENDA) {
        outcome->agenda = card->id;
        outcome->progress = 1;
    }
}

static bool could_go_to(Mind *mind, const Card *card, Server server, const Terms *terms) {
    bool central = server && server < FIRST_REMOTE;
    return (!central || card->type == ICE || card->type == UPGRADE) &&
           (!terms->limited || server_is_in(&terms->servers, server ? server : NEW_REMOTE)) &&
           (card->type != UPGRADE || may_be_in(mind->table, card, server));
}

Server foresee_install(Mind *mind, Card *card, const Terms *terms, Outcome *outcome) {
    Outcome best = *outcome;
    float most = NEVER;
    Server server = NO_SERVER;
    Server destination = NO_SERVER;
    do {
        Outcome tried = *outcome;
        if (card->owner == RUNNER || could_go_to(mind, card, server, terms)) {
            foresee_install_at(mind, card, server, terms, &tried);
            float worth = outcome_worth(mind, card->owner, &tried);
            if (worth > most) {
                best = tried;
                most = worth;
                destination = server;
            }
        }
    } while (card->owner == CORP && (server = server_after(mind->game, server)));
    *outcome = best;
    return destination;
}
