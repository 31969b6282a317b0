// What the Runner stands to gain from a breach.
#include "engine/ai/judgement/judgement.h"

#define LOOK_WORTH 0.3F // Of seeing a card, whatever it is.

float trashing_worth(Mind *mind, const Card *card) {
    if (card->zone == ZONE_ARCHIVES)
        return 0;
    if (zone_in(card->zone, ZONES_INSTALLED))
        return installed_worth(mind, card) + 1.5F;
    return hand_worth(mind, card) + (appraise(mind, card)->damage ? 2 : 0);
}

static float stealing_worth(Mind *mind, const Card *agenda, const Outcome *so_far) {
    Forecast cost = {.outcome = *so_far};
    if (forbidden(mind->table, EVENT_STEAL, RUNNER, agenda))
        return 0;
    mind->depth++;
    rehearse_added_costs(mind, EVENT_STEAL, agenda, &cost);
    mind->depth--;
    if (mind->credits[RUNNER] + mind->loose_credits + cost.outcome.credits[RUNNER] < 0 ||
        mind->clicks[RUNNER] + cost.outcome.clicks[RUNNER] < 0)
        return 0;
    int points = stat_of(mind, agenda, STAT_POINTS);
    // One that is installed would otherwise be the Corp's.
    float denied = agenda->zone == ZONE_ROOT ? 0.6F * points_worth(mind, CORP, points) : 0;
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

// Of one drawn from all that are unseen. Only agendas and ambushes are worth the counting.
static float unseen_worth(Mind *mind, const Outcome *so_far) {
    const Unseen *unseen = unseen_cards(mind);
    float sum = 0;
    for (int i = 0; i < unseen->kind_count; i++) {
        const Card *card = unseen->kinds[i].card;
        float copies = (float)unseen->kinds[i].copies;
        if (card->type == AGENDA) {
            sum += copies * points_worth(mind, RUNNER, stat_of(mind, card, STAT_POINTS));
        } else if (card->type == ASSET && definition_of(mind->table, card)->zones & BIT(ZONE_RD)) {
            bool could_kill = grip_after(mind, so_far) < 3 && has_effect(mind, card, EFFECT_DAMAGE);
            sum -= copies * (could_kill ? GAME_WORTH / 2 : 0.6F * appraise(mind, card)->ambush);
        }
    }
    return LOOK_WORTH + sum / (float)more(unseen->cards, 1);
}

// How readily a Corp would have put a card of this kind there. Agendas go behind ice.
static float likelihood(Mind *mind, const Card *kind, const Card *place, bool occupant) {
    const Definition *printed = definition_of(mind->table, kind);
    bool guarded = mind->game->servers[place->server].positions;
    if (place->flags & CARD_ADVANCED && kind->type != AGENDA &&
        !(printed->own_hooks[ABILITY_STATIC] & HOOK(STATIC_ADVANCEABLE)))
        return 0;
    if (kind->type == UPGRADE)
        return !occupant ? 1 : guarded ? 0.7F : 0.1F;
    if (!occupant || (kind->type != AGENDA && kind->type != ASSET))
        return 0;
    return kind->type == ASSET || advancement_on(mind, place) ? 1 : guarded ? 0.8F : 0.2F;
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
    return LOOK_WORTH + (weights > 0 ? sum / weights : 0);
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

// A Corp keeps agendas out of Archives, and puts them into remotes from HQ.
static const float AGENDA_BIAS[FIRST_REMOTE] = {
    [SERVER_HQ] = 0.75F, [SERVER_RD] = 1, [SERVER_ARCHIVES] = 0.12F};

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
        sum += (float)unknown * AGENDA_BIAS[server] * unseen_worth(mind, so_far);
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
