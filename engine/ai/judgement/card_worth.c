// What a card is worth to its owner where it is, and so what moving it comes to.
#include "engine/ai/judgement/judgement.h"
#include "engine/procedures/cards/cards.h"

float counters_worth(const Mind *mind, const Card *card, int kind, int amount) {
    const Weights *weights = mind->weights;
    return (float)amount * (kind == COUNTER_CREDIT ? weights->hosted_credit
                            : card->type == AGENDA || kind == COUNTER_ADVANCEMENT
                                ? weights->agenda_counter
                            : card->owner == CORP ? weights->corp_counter
                                                  : weights->runner_counter);
}

float purge_worth(const Mind *mind) {
    float worth = 0;
    FOR_EACH_CARD (card, mind->game, ZONE_RIG)
        worth += counters_worth(mind, card, COUNTER_VIRUS,
                                fewer(card_counters(mind->game, card, COUNTER_VIRUS), 4));
    return mind->weights->purging * worth;
}

// ---- In play

// Those that it would not pay out in the next few turns are worth nothing.
float hosted_credits_worth(Mind *mind, const Card *card, int credits) {
    const Appraisal *appraisal = appraise(mind, card);
    float most = appraisal->payout
                     ? appraisal->payout * lesser(mind->turns_left, mind->weights->payout_turns)
                     : (float)credits;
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
                         : counters_worth(mind, card, stack->kind, stack->amount);
    }
    return worth;
}

// A card was given its price for a reason, which makes up for some of what an appraisal misses.
static float benefit_of_doubt(const Mind *mind, const Card *card, float worth) {
    const Weights *weights = mind->weights;
    float priced = (float)printed_cost(mind->table, card) + weights->card_price;
    float trust = card_is_active(card)  ? weights->active_trust
                  : card->owner == CORP ? weights->corp_trust
                                        : weights->runner_trust;
    return trust * greater(priced * mind->turns_left / weights->payback_turns - worth, 0);
}

float active_worth(Mind *mind, const Card *card) {
    const Appraisal *appraisal = appraise(mind, card);
    float foresight =
        card->owner == CORP ? mind->weights->corp_foresight : mind->weights->runner_foresight;
    float worth = foresight * appraisal->per_turn * mind->turns_left + appraisal->held +
                  hosted_worth(mind, card);
    if (!card_is_active(card))
        worth += appraisal->once + hosted_credits_worth(mind, card, appraisal->loaded);
    if (breakable_kinds(mind, card))
        return between(-1, worth, 2) + breaker_worth(mind, card);
    return worth +
           (appraisal->ambush > 0 || appraisal->loaded ? 0 : benefit_of_doubt(mind, card, worth));
}

// However deadly an ambush is, it may never be sprung, and should not keep an agenda out for ever.
static float lying_in_wait(Mind *mind, const Card *card) {
    return is_known_to(mind, RUNNER, card) && mind->side == CORP
               ? 0
               : lesser(0.3F * appraise(mind, card)->ambush, 1);
}

float installed_worth(Mind *mind, const Card *card) {
    const Weights *weights = mind->weights;
    if (!knows(mind, card))
        return weights->unknown_installed + 2 * (float)advancement_on(mind, card);
    float cost = (float)printed_cost(mind->table, card);
    switch (card->type) {
    case AGENDA:
        return 0.8F * weights->corp_point * (float)stat_of(mind, card, STAT_POINTS) +
               2 * (float)advancement_on(mind, card);
    case ICE:
        return weights->installed_ice + (card_is_rezzed(card) ? weights->rezzed_ice * cost : 0);
    default:
        return greater(0.5F, active_worth(mind, card) + lying_in_wait(mind, card) -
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

// A hand is kept in order, so copies are together.
static bool is_spare(Mind *mind, const Card *card) {
    const Card *cards = mind->game->cards;
    bool doubled =
        card->zone == ZONE_GRIP && (cards[card->previous].definition == card->definition ||
                                    cards[card->next].definition == card->definition);
    if (definition_of(mind->table, card)->flags & DEFINITION_UNIQUE)
        return doubled || has_copy_installed(mind, card);
    return doubled && kinds_covered_by(mind, card);
}

static float held_agenda_worth(const Mind *mind, const Card *agenda) {
    int others = count_in(mind, ZONE_HQ, AGENDA) - (agenda->zone == ZONE_HQ);
    if (others > 1)
        return -mind->weights->flooding_agenda;
    return !others && scoring_server(mind) && !count_in(mind, ZONE_ROOT, AGENDA)
               ? mind->weights->wanted_agenda
               : mind->weights->held_agenda;
}

float hand_worth(Mind *mind, const Card *card) {
    const Weights *weights = mind->weights;
    float cost = (float)printed_cost(mind->table, card);
    switch (card->type) {
    case AGENDA: return held_agenda_worth(mind, card);
    case ICE: return weights->held_ice - 0.3F * (float)fewer(mind->game->piles[ZONE_ICE].size, 6);
    case EVENT:
    case OPERATION:
        return between(weights->least_held_play,
                       weights->held_play * (appraise(mind, card)->once - cost), 4);
    default:
        if (is_spare(mind, card))
            return weights->least_held / 2;
        return between(weights->least_held,
                       1 + weights->held_install * (active_worth(mind, card) - cost), 6);
    }
}

// ---- Moving

// To its owner. In a hand, it is what the card is worth beyond the usual.
static float worth_in(Mind *mind, const Card *card, Zone zone) {
    const Weights *weights = mind->weights;
    if (zone_in(zone, ZONES_INSTALLED) || (zone == ZONE_PLAY && card->type == IDENTITY))
        return installed_worth(mind, card);
    if (!knows(mind, card))
        return zone == ZONE_ARCHIVES ? -1.5F : 0;
    if (zone_in(zone, ZONES_HANDS))
        return hand_worth(mind, card) - weights->usual_card;
    if (zone_in(zone, ZONES_SCORED)) {
        Side side = zone == ZONE_CORP_SCORE ? CORP : RUNNER;
        float worth = mind->rates[side].point * (float)agenda_points(mind->table, card);
        return side == card->owner ? worth : -worth;
    }
    if (zone == ZONE_ARCHIVES)
        return -weights->archived_agenda * weights->runner_point *
               (float)stat_of(mind, card, STAT_POINTS);
    if (zone == ZONE_HEAP && breaks_from_heap(mind, card))
        return hand_worth(mind, card);
    return zone_in(zone, ZONES_DECKS) ? weights->in_deck * hand_worth(mind, card) : 0;
}

void foresee_move(Mind *mind, const Card *card, Zone to, Outcome *outcome) {
    outcome->cards[card->owner] +=
        (int16_t)(zone_in(to, ZONES_HANDS) - zone_in(card->zone, ZONES_HANDS));
    benefit(outcome, card->owner, worth_in(mind, card, to) - worth_in(mind, card, card->zone));
}

// ---- Advancing

bool rewards_excess(const Mind *mind, const Card *agenda, int counters) {
    return counters < stat_of(mind, agenda, STAT_ADVANCEMENT) + 2 &&
           stat_of(mind, agenda, STAT_POINTS) < mind->points_needed[CORP] &&
           asks_about(mind, agenda, QUERY_EXCESS_ADVANCEMENT);
}

// Beyond the click and the credit that the basic action takes for each counter.
static float advancing_profit(Mind *mind, const Card *card, int counters) {
    const Weights *weights = mind->weights;
    if (card->type == AGENDA) {
        int needed = advancement_requirement(mind->table, card) - counters;
        return needed > 3                             ? weights->early_advance
               : needed > 0                           ? weights->late_advance
               : rewards_excess(mind, card, counters) ? weights->excess_advance
                                                      : -1 - weights->corp_click;
    }
    if (!can_advance(mind->table, card))
        return -2.4F;
    if (card->type == ICE)
        return counters < 3 && card_is_rezzed(card) ? -0.2F : -1.5F;
    // An ambush is advanced as an agenda would be, until the Runner has seen it.
    if (appraise(mind, card)->ambush > 0 && is_known_to(mind, RUNNER, card))
        return -GAME_WORTH / 10;
    if (appraise(mind, card)->ambush > 0)
        return counters < 2 ? weights->ambush_advance : counters < 3 ? -0.2F : -2;
    return (counters < 2   ? weights->asset_advance
            : counters < 6 ? 0.3F
                           : -2) -
           (mind->game->servers[card->server].positions ? 0 : 1.5F);
}

void foresee_advancing(Mind *mind, const Card *card, int counters, Outcome *outcome) {
    if (!knows(mind, card)) {
        outcome->other += (mind->rates[CORP].click + 1.2F) * (float)counters;
        if (card->zone == ZONE_ROOT)
            outcome->advanced = (int16_t)clamp_amount(outcome->advanced + counters);
        return;
    }
    int already = advancement_on(mind, card);
    for (int i = 0; i < fewer(counters, 10); i++)
        outcome->other += mind->rates[CORP].click + 1 + advancing_profit(mind, card, already + i);
    if (card->type == AGENDA) {
        int useful = fewer(counters, more(advancement_needed(mind, card), 1));
        outcome->progress =
            (int16_t)clamp_amount(useful + (outcome->agenda == card->id) * outcome->progress);
        outcome->agenda = card->id;
    }
}
