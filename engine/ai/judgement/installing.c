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
    Server scoring = scoring_server(mind);
    float inside = server ? between(0, plain_breach_worth(mind, server), 16.0F) : 0;
    if (server == SERVER_ARCHIVES)
        return 0.8F + inside;
    if (server == SERVER_HQ || server == SERVER_RD)
        return (mind->game->servers[server].positions ? 2 : 7) + 0.75F * inside;
    if (server != scoring)
        return (scoring ? 0 : 4.0F) + 0.3F * inside;
    bool centrals_open =
        !mind->game->servers[SERVER_HQ].positions || !mind->game->servers[SERVER_RD].positions;
    return (centrals_open ? 0.3F : 1) * (8.5F + (count_in(mind, ZONE_HQ, AGENDA) ? 2.5F : 0)) +
           0.3F * inside;
}

static float ice_worth(Mind *mind, Card *ice, Server server, int credits) {
    int depth = mind->game->servers[server].positions - (ice->server == server && server);
    int backlog = server ? unrezzed_cost(mind, server) : 0;
    Toll toll = ice_toll(mind, ice);
    float quality = toll.stops ? 1.15F : between(0.35F, 0.25F + toll.price / 5, 1.05F);
    int short_by = backlog + printed_cost(mind->table, ice) - credits;
    float openness =
        depth ? (0.35F + exposure(mind, server, credits)) / (0.51F + 0.65F * (float)depth) : 1;
    return need_of_ice(mind, server) * quality * openness *
           between(0.3F, 1 - 0.11F * (float)short_by, 1);
}

// ---- Agendas

// The Corp cannot wait for ever: agendas gather in HQ, and R&D runs out.
static float urgency(const Mind *mind) {
    return 1.5F * (float)(count_in(mind, ZONE_HQ, AGENDA) - 1) +
           0.5F * (float)more(14 - mind->game->piles[ZONE_RD].size, 0) +
           0.15F * (float)more(mind->credits[CORP] - 12, 0);
}

static float agenda_worth(Mind *mind, const Card *agenda, Server server, const Outcome *so_far) {
    int points = stat_of(mind, agenda, STAT_POINTS);
    int needed = stat_of(mind, agenda, STAT_ADVANCEMENT);
    int credits = mind->credits[CORP] + so_far->credits[CORP];
    int clicks = more(mind->clicks[CORP] + so_far->clicks[CORP], 0);
    if (needed <= fewer(clicks, credits))
        return 1; // It is scored this turn, which the outcome's progress counts.
    int early = fewer(more(needed - 3, 0), fewer(clicks, credits));
    int budget = credits - early + (clicks - early);
    float risk = server && mind->game->servers[server].positions
                     ? exposure(mind, server, budget - (needed - early) / 2)
                     : 1.1F;
    if (needed - early > 3 || budget < needed - early)
        risk = 1 - (1 - risk) * (1 - risk);
    return (1 - risk) * 1.05F * points_worth(mind, CORP, points) -
           risk * 0.8F * points_worth(mind, RUNNER, points) + urgency(mind) -
           (float)more(needed - early - budget, 0);
}

// ---- Assets and upgrades

// One that can pass for an agenda goes where an agenda would.
static float asset_worth(Mind *mind, const Card *asset, Server server) {
    const Appraisal *appraisal = appraise(mind, asset);
    bool guarded = mind->game->servers[server].positions;
    bool advanceable =
        definition_of(mind->table, asset)->own_hooks[ABILITY_STATIC] & HOOK(STATIC_ADVANCEABLE);
    float worth = greater(active_worth(mind, asset) - (float)printed_cost(mind->table, asset), 0);
    float crowding =
        guarded && server == scoring_server(mind) && count_in(mind, ZONE_HQ, AGENDA) ? 1.5F : 0;
    if (appraisal->ambush > 0)
        return (advanceable ? guarded ? 4.2F : 2.2F : guarded ? 1.0F : 2.4F) - crowding / 2;
    int trash_cost = stat_of(mind, asset, STAT_TRASH_COST);
    float trashed = lesser(worth, 1 + (float)trash_cost + 0.17F * worth);
    // Out in the open, one that gives nothing until the next turn only costs the Runner its
    // trashing.
    bool waits =
        definition_of(mind->table, asset)->hooks[ABILITY_TRIGGER] & HOOK(EVENT_TURN_BEGINS);
    if (waits && mind->credits[RUNNER] >= trash_cost)
        trashed = lesser(trashed, (float)trash_cost - 2);
    return 0.8F + (guarded ? 0.8F * worth + (advanceable ? 1 : 0) - 2.0F * crowding : trashed);
}

static float upgrade_worth(Mind *mind, const Card *upgrade, Server server) {
    float fit = !server                          ? 0
                : server == scoring_server(mind) ? 1
                : server == SERVER_ARCHIVES      ? 0.1F
                : server < FIRST_REMOTE          ? 0.6F
                                                 : 0.2F;
    FOR_EACH_CARD (other, mind->game, ZONE_ROOT)
        if (other->server == server &&
            (other->definition == upgrade->definition ||
             (is_region(mind->table, other) && is_region(mind->table, upgrade))))
            return -2;
    return fit *
           (2 +
            greater(active_worth(mind, upgrade) - (float)printed_cost(mind->table, upgrade), 1));
}

static float root_worth(Mind *mind, const Card *card, Server server, const Outcome *so_far) {
    if (has_replaceable(mind, card, ZONE_ROOT))
        return -2;
    if (card->type == UPGRADE)
        return upgrade_worth(mind, card, server);
    const Card *displaced = server ? occupant_of(mind, server) : NULL;
    float loss = !displaced                  ? 0
                 : displaced->type == AGENDA ? GAME_WORTH
                                             : 0.5F + 0.7F * installed_worth(mind, displaced);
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

void foresee_install(Mind *mind, Card *card, const Terms *terms, Outcome *outcome) {
    Outcome best = *outcome;
    float most = NEVER;
    Server server = NO_SERVER;
    do {
        Outcome tried = *outcome;
        if (card->owner == RUNNER || could_go_to(mind, card, server, terms)) {
            foresee_install_at(mind, card, server, terms, &tried);
            float worth = outcome_worth(mind, card->owner, &tried);
            best = worth > most ? tried : best;
            most = greater(most, worth);
        }
    } while (card->owner == CORP && (server = server_after(mind->game, server)));
    *outcome = best;
}
