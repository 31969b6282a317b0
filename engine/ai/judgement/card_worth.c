// What a card is worth to its owner where it is, and so what moving it comes to.
#include "engine/ai/judgement/judgement.h"
#include "engine/procedures/cards/cards.h"

#define UNKNOWN_INSTALLED_WORTH 4.0F

float counters_worth(const Card *card, int kind, int amount) {
    return (float)amount * (kind == COUNTER_CREDIT                                ? 0.8F
                            : card->type == AGENDA || kind == COUNTER_ADVANCEMENT ? 2.2F
                            : card->owner == CORP                                 ? 1.2F
                                                                                  : 0.76F);
}

float purge_worth(const Mind *mind) {
    float worth = 0;
    FOR_EACH_CARD (card, mind->game, ZONE_RIG)
        worth += 1.1F * counters_worth(card, COUNTER_VIRUS,
                                       fewer(card_counters(mind->game, card, COUNTER_VIRUS), 4));
    return worth;
}

// ---- Icebreakers

uint32_t covered_kinds(Mind *mind, const Card *but) {
    uint32_t kinds = 0;
    FOR_EACH_CARD (card, mind->game, ZONE_RIG)
        if (card != but && has_effect(mind, card, EFFECT_BREAK) && !appraise(mind, card)->fragile)
            kinds |= breakable_kinds(mind, card);
    return kinds;
}

static bool is_of_kinds(Mind *mind, const Card *ice, uint32_t kinds) {
    int kind = ice->type == ICE ? ice_kind(mind, ice->definition) : -1;
    return kind >= 0 && kinds >> kind & 1;
}

// Ice that the Runner has met counts for much more than ice that they may.
static float breaking_worth(Mind *mind, const Card *card) {
    uint32_t kinds = breakable_kinds(mind, card) & ~covered_kinds(mind, card);
    if (!kinds)
        return 0;
    const Unseen *unseen = unseen_cards(mind);
    float worth = 0;
    float unrezzed = 0;
    FOR_EACH_CARD (ice, mind->game, ZONE_ICE) {
        if (!knows(mind, ice))
            unrezzed++;
        else if (is_of_kinds(mind, ice, kinds))
            worth += ice->server == SERVER_ARCHIVES ? 1 : 5.0F;
    }
    for (int i = 0; i < unseen->kind_count; i++)
        if (is_of_kinds(mind, unseen->kinds[i].card, kinds))
            worth += (0.55F + 0.12F * lesser(unrezzed, 4)) * (float)unseen->kinds[i].copies;
    return (2.0F + lesser(worth, 14.0F)) * (appraise(mind, card)->fragile ? 0.35F : 1);
}

// ---- In play

// Those that it would not pay out in the next few turns are worth nothing.
float hosted_credits_worth(Mind *mind, const Card *card, int credits) {
    const Appraisal *appraisal = appraise(mind, card);
    float most =
        appraisal->payout ? appraisal->payout * lesser(mind->turns_left, 4) : (float)credits;
    return appraisal->yield * lesser((float)credits, most);
}

static float hosted_worth(Mind *mind, const Card *card) {
    const Game *game = mind->game;
    float worth = 0;
    for (int i = 0; card->flags & CARD_COUNTERS && i < game->counter_count; i++) {
        const CounterStack *stack = &game->counters[i];
        if (stack->card == card->id && stack->generation == card->generation)
            worth += stack->kind == COUNTER_CREDIT
                         ? hosted_credits_worth(mind, card, stack->amount)
                         : counters_worth(card, stack->kind, stack->amount);
    }
    return worth;
}

// A card was given its price for a reason, which makes up for some of what an appraisal misses.
float active_worth(Mind *mind, const Card *card) {
    const Appraisal *appraisal = appraise(mind, card);
    bool active = card_is_active(card);
    float worth =
        appraisal->per_turn * mind->turns_left + appraisal->held + hosted_worth(mind, card) +
        (active ? 0 : appraisal->once + hosted_credits_worth(mind, card, appraisal->loaded));
    if (has_effect(mind, card, EFFECT_BREAK) && card->owner == RUNNER &&
        !needs_host(mind->table, card))
        return lesser(worth, 2) + breaking_worth(mind, card);
    float priced = (float)printed_cost(mind->table, card) + 2.5F;
    if (active || appraisal->ambush > 0 || appraisal->loaded)
        return worth;
    return worth + 0.6F * greater(priced * mind->turns_left / 6 - worth, 0);
}

float installed_worth(Mind *mind, const Card *card) {
    if (!knows(mind, card))
        return UNKNOWN_INSTALLED_WORTH + 2 * (float)advancement_on(mind, card);
    float cost = (float)printed_cost(mind->table, card);
    switch (card->type) {
    case AGENDA:
        return 0.8F * POINT_WORTH * (float)stat_of(mind, card, STAT_POINTS) +
               2 * (float)advancement_on(mind, card);
    case ICE: return card_is_rezzed(card) ? 3 + 0.8F * cost : 3;
    default:
        return greater(0.5F, active_worth(mind, card) + 0.3F * appraise(mind, card)->ambush -
                                 (card_is_active(card) ? 0 : cost));
    }
}

// ---- In hand

static bool has_copy_installed(const Mind *mind, const Card *card) {
    FOR_EACH_CARD (other, mind->game, ZONE_RIG)
        if (other->definition == card->definition)
            return true;
    return false;
}

float hand_worth(Mind *mind, const Card *card) {
    float cost = (float)printed_cost(mind->table, card);
    switch (card->type) {
    case AGENDA:
        return count_in(mind, ZONE_HQ, AGENDA) > 2 - (card->zone != ZONE_HQ) ? -1.0F : 1.5F;
    case ICE: return 3.2F - 0.3F * (float)fewer(mind->game->piles[ZONE_ICE].size, 6);
    case EVENT:
    case OPERATION: return between(1.3F, 0.7F * (appraise(mind, card)->once - cost), 4);
    default:
        if (definition_of(mind->table, card)->flags & DEFINITION_UNIQUE &&
            has_copy_installed(mind, card))
            return 0.3F;
        return between(0.5F, 1.0F + 0.4F * (active_worth(mind, card) - cost), 6);
    }
}

// ---- Moving

// In a hand, it is what the card is worth beyond the usual.
static float worth_in(Mind *mind, const Card *card, Zone zone) {
    if (zone_in(zone, ZONES_INSTALLED))
        return installed_worth(mind, card);
    if (!knows(mind, card))
        return zone == ZONE_ARCHIVES ? -1.5F : 0;
    if (zone_in(zone, ZONES_HANDS))
        return hand_worth(mind, card) - USUAL_CARD_WORTH;
    if (zone_in(zone, ZONES_SCORED))
        return POINT_WORTH * (float)agenda_points(mind->table, card);
    if (zone == ZONE_ARCHIVES)
        return -0.6F * POINT_WORTH * (float)stat_of(mind, card, STAT_POINTS);
    return zone_in(zone, ZONES_DECKS) ? 0.15F * hand_worth(mind, card) : 0;
}

void foresee_move(Mind *mind, const Card *card, Zone to, Outcome *outcome) {
    outcome->cards[card->owner] +=
        (int16_t)(zone_in(to, ZONES_HANDS) - zone_in(card->zone, ZONES_HANDS));
    benefit(outcome,
            zone_in(card->zone, ZONES_SCORED) ? card->zone == ZONE_CORP_SCORE ? CORP : RUNNER
                                              : card->owner,
            worth_in(mind, card, to) - worth_in(mind, card, card->zone));
}

// ---- Advancing

bool rewards_excess(const Mind *mind, const Card *agenda, int counters) {
    return counters < stat_of(mind, agenda, STAT_ADVANCEMENT) + 2 &&
           stat_of(mind, agenda, STAT_POINTS) < mind->points_needed[CORP] &&
           asks_about(mind, agenda, QUERY_EXCESS_ADVANCEMENT);
}

// Beyond the click and the credit that the basic action takes for each counter.
static float advancing_profit(Mind *mind, const Card *card, int counters) {
    if (card->type == AGENDA) {
        int needed = stat_of(mind, card, STAT_ADVANCEMENT) - counters;
        return needed > 3                             ? 2.2F
               : needed > 0                           ? 0.24F
               : rewards_excess(mind, card, counters) ? 1.2F
                                                      : -2;
    }
    if (!can_advance(mind->table, card))
        return -2.4F;
    if (card->type == ICE)
        return counters < 3 && card_is_rezzed(card) ? -0.2F : -1.5F;
    // An ambush is advanced as an agenda would be, until the Runner has seen it.
    if (appraise(mind, card)->ambush > 0 && is_known_to(mind, RUNNER, card))
        return -GAME_WORTH / 10;
    if (appraise(mind, card)->ambush > 0)
        return counters < 2 ? 1.2F : counters < 3 ? -0.2F : -2;
    return (counters < 2   ? 0.9F
            : counters < 6 ? 0.3F
                           : -2) -
           (mind->game->servers[card->server].positions ? 0 : 1.5F);
}

void foresee_advancing(Mind *mind, const Card *card, int counters, Outcome *outcome) {
    if (!knows(mind, card)) {
        outcome->other += (CLICK_WORTH + 1.2F) * (float)counters;
        if (card->zone == ZONE_ROOT)
            outcome->advanced = (int16_t)clamp_amount(outcome->advanced + counters);
        return;
    }
    int already = advancement_on(mind, card);
    for (int i = 0; i < fewer(counters, 10); i++)
        outcome->other += CLICK_WORTH + 1 + advancing_profit(mind, card, already + i);
    if (card->type == AGENDA) {
        outcome->progress =
            (int16_t)clamp_amount(counters + (outcome->agenda == card->id) * outcome->progress);
        outcome->agenda = card->id;
    }
}
