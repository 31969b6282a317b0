// What the Runner stands to gain from a breach.
#include "engine/ai/judgement/judgement.h"

float trashing_worth(Mind *mind, const Card *card) {
    if (card->zone == ZONE_ARCHIVES)
        return 0;
    if (zone_in(card->zone, ZONES_INSTALLED)) {
        // The credits on it are a sure loss to the Corp, where the rest of its worth is a guess.
        float sure =
            hosted_credits_worth(mind, card, card_counters(mind->game, card, COUNTER_CREDIT));
        return sure + mind->weights->root_trash * greater(installed_worth(mind, card) - sure, 0) +
               mind->weights->installed_trash;
    }
    return mind->weights->central_trash * hand_worth(mind, card) +
           (appraise(mind, card)->damage ? 2 : 0);
}

static float stealing_worth(Mind *mind, const Card *agenda, const Outcome *so_far) {
    Forecast cost = {.outcome = *so_far};
    if (forbidden(mind->table, EVENT_STEAL, RUNNER, agenda))
        return 0;
    mind->depth++;
    Occurrence stealing = about_card(EVENT_STEAL, RUNNER, agenda);
    rehearse_added_costs(mind, &stealing, &cost);
    mind->depth--;
    if (mind->credits[RUNNER] + mind->loose_credits + cost.outcome.credits[RUNNER] < 0 ||
        mind->clicks[RUNNER] + cost.outcome.clicks[RUNNER] < 0)
        return 0;
    int points = stat_of(mind, agenda, STAT_POINTS);
    // One that is installed would otherwise be the Corp's.
    float denied = agenda->zone == ZONE_ROOT
                       ? mind->weights->denied_points * points_worth(mind, CORP, points)
                       : 0;
    return points_worth(mind, RUNNER, points) + denied +
           (float)(cost.outcome.credits[RUNNER] - so_far->credits[RUNNER]);
}

static float trashing_profit(Mind *mind, const Card *card, const Outcome *so_far) {
    int cost = definition_of(mind->table, card)->stats[STAT_TRASH_COST];
    if (cost == NO_STAT ||
        cost > mind->credits[RUNNER] + mind->loose_credits + so_far->credits[RUNNER])
        return 0;
    int spent = so_far->credits[RUNNER];
    return greater(0, trashing_worth(mind, card) + credits_worth(mind, RUNNER, spent - cost) -
                          credits_worth(mind, RUNNER, spent));
}

static float access_worth(Mind *mind, Card *card, const Outcome *so_far) {
    float worth = card->type == AGENDA ? stealing_worth(mind, card, so_far)
                                       : trashing_profit(mind, card, so_far);
    if (!heard(mind->table, ABILITY_TRIGGER, HOOK(EVENT_ACCESS), card))
        return worth;
    Forecast ambush = {.outcome = *so_far};
    rehearse_access(mind, card, &ambush);
    return worth + outcome_worth(mind, RUNNER, &ambush.outcome) -
           outcome_worth(mind, RUNNER, so_far);
}

// ---- Cards that the side does not know

// A Corp that has drawn more agendas than it has shown is likely to be holding them. These are how
// much richer than the unseen cards that makes HQ and R&D.
static void allow_for_hoarding(Mind *mind, int unseen_points, float richness[FIRST_REMOTE]) {
    const CorpList *list = corp_list(mind);
    float in_rd = (float)mind->game->piles[ZONE_RD].size;
    float elsewhere = (float)mind->hand[CORP];
    FOR_EACH_CARD (card, mind->game, ZONE_ROOT)
        elsewhere += !knows(mind, card);
    if (mind->side == CORP || !unseen_points || !in_rd || !elsewhere)
        return;
    float left = lesser((float)list->points * in_rd / (float)list->cards / (float)unseen_points, 1);
    float cards = (float)mind->unseen.cards;
    richness[SERVER_HQ] +=
        mind->weights->hoarding * (lesser((1 - left) * cards / elsewhere, 4) - 1);
    richness[SERVER_RD] += mind->weights->hoarding * (left * cards / in_rd - 1);
}

// Of one card drawn from all that are unseen. Only agendas and ambushes are worth the counting.
static void reckon_central_odds(Mind *mind) {
    const Weights *weights = mind->weights;
    const Unseen *unseen = unseen_cards(mind);
    float agendas = 0;
    int points = 0;
    mind->has_central_odds = true;
    memset(&mind->central_odds, 0, sizeof mind->central_odds);
    for (const UnseenKind *kind = unseen->kinds; kind < unseen->kinds + unseen->kind_count;
         kind++) {
        const Card *card = kind->card;
        float share = (float)kind->copies / (float)more(unseen->cards, 1);
        if (card->type == AGENDA) {
            points += kind->copies * stat_of(mind, card, STAT_POINTS);
            agendas += share * points_worth(mind, RUNNER, stat_of(mind, card, STAT_POINTS));
        } else if (card->type == ASSET && definition_of(mind->table, card)->zones & BIT(ZONE_RD)) {
            float harm = 0.6F * appraise(mind, card)->ambush;
            mind->central_odds.ambushes += share * harm;
            mind->central_odds.fatal_ambushes +=
                share * (has_effect(mind, card, EFFECT_DAMAGE) ? GAME_WORTH / 2 : harm);
        }
    }
    float richness[FIRST_REMOTE] = {[SERVER_HQ] = 1, [SERVER_RD] = 1};
    allow_for_hoarding(mind, points, richness);
    mind->central_odds.agendas[SERVER_HQ] = agendas * richness[SERVER_HQ] * weights->hq_agendas;
    mind->central_odds.agendas[SERVER_RD] = agendas * richness[SERVER_RD] * weights->rd_agendas;
    mind->central_odds.agendas[SERVER_ARCHIVES] = agendas * weights->archives_agendas;
}

static float unseen_worth(Mind *mind, Server server, const Outcome *so_far) {
    if (!mind->has_central_odds)
        reckon_central_odds(mind);
    float harm = grip_after(mind, so_far) < THIN_GRIP ? mind->central_odds.fatal_ambushes
                                                      : mind->central_odds.ambushes;
    return mind->central_odds.agendas[server] +
           (server == SERVER_ARCHIVES ? 0 : mind->weights->look - harm);
}

// How readily a Corp would have put a card of this kind there. Agendas go behind ice.
static float likelihood(Mind *mind, const Card *kind, const Card *place, bool occupant) {
    const Definition *printed = definition_of(mind->table, kind);
    bool guarded = mind->game->servers[place->server].positions;
    if (place->flags & CARD_ADVANCED && kind->type != AGENDA &&
        !(printed->own_hooks[ABILITY_STATIC] & HOOK(STATIC_ADVANCEABLE)))
        return 0;
    if (kind->type == UPGRADE)
        return !occupant ? 1 : guarded ? mind->weights->guarded_upgrade : 0.1F;
    if (!occupant || (kind->type != AGENDA && kind->type != ASSET))
        return 0;
    return kind->type == ASSET || advancement_on(mind, place) ? 1
           : guarded                                          ? mind->weights->guarded_agenda
                                                              : mind->weights->naked_agenda;
}

// The place is tried on as each card that it could be.
static float facedown_worth(Mind *mind, Card *place, bool occupant, const Outcome *so_far) {
    const Unseen *unseen = unseen_cards(mind);
    const Card real = *place;
    float sum = 0;
    float weights = 0;
    for (int i = 0; i < unseen->kind_count; i++) {
        const Card kind = *unseen->kinds[i].card;
        float weight = (float)unseen->kinds[i].copies * likelihood(mind, &kind, place, occupant);
        if (weight <= 0)
            continue;
        place->definition = kind.definition;
        place->type = kind.type;
        place->flags |= CARD_KNOWN_TO_RUNNER;
        sum += weight * access_worth(mind, place, so_far);
        weights += weight;
        *place = real;
    }
    return mind->weights->look + (weights > 0 ? sum / weights : 0);
}

// The unknown card that is most likely to be a remote's asset or agenda, or NULL.
static const Card *likely_occupant(const Mind *mind, Server server) {
    const Card *occupant = NULL;
    FOR_EACH_CARD (card, mind->game, ZONE_ROOT) {
        if (card->server != server || server < FIRST_REMOTE)
            continue;
        if (knows(mind, card) && card->type != UPGRADE)
            return NULL;
        if (!knows(mind, card) &&
            (!occupant || advancement_on(mind, card) >= advancement_on(mind, occupant)))
            occupant = card;
    }
    return occupant;
}

static float root_worth(Mind *mind, Server server, const Outcome *so_far) {
    const Card *occupant = likely_occupant(mind, server);
    float worth = 0;
    FOR_EACH_CARD (card, mind->game, ZONE_ROOT)
        if (card->server == server)
            worth += knows(mind, card) ? access_worth(mind, card, so_far)
                                       : facedown_worth(mind, card, card == occupant, so_far);
    return worth;
}

// ---- Central servers

static float central_worth(Mind *mind, Server server, int accesses, const Outcome *so_far) {
    Zone zone = central_zone(server);
    float sum = 0;
    int unknown = 0;
    int counted = 0;
    FOR_EACH_CARD (card, mind->game, zone) {
        if (server == SERVER_RD && counted == accesses)
            break;
        counted++;
        if (!is_known_to_be_there(mind, card))
            unknown++;
        else if (card->type == AGENDA || card->type == ASSET)
            sum += access_worth(mind, card, so_far);
    }
    if (unknown)
        sum += (float)unknown * unseen_worth(mind, server, so_far);
    return server == SERVER_HQ && accesses < counted ? sum * (float)accesses / (float)counted : sum;
}

float breach_worth(Mind *mind, Server server, int accesses, const Outcome *so_far) {
    return root_worth(mind, server, so_far) +
           (server < FIRST_REMOTE ? central_worth(mind, server, accesses, so_far) : 0);
}

float plain_breach_worth(Mind *mind, Server server) {
    if (server >= COUNT_OF(mind->spoils))
        return breach_worth(mind, server, 1, &(Outcome){0});
    if (!(mind->weighed_servers & BIT(server)))
        mind->spoils[server] = breach_worth(mind, server, 1, &(Outcome){0});
    mind->weighed_servers |= (uint32_t)BIT(server);
    return mind->spoils[server];
}
