// Which of the Corp's ice a card can break, at what price, and what that adds to a rig.
#include "engine/ai/judgement/judgement.h"
#include "engine/procedures/cards/cards.h"

static void try_on(Mind *mind, Card *card, Card *ice, int kind, Appraisal *appraisal) {
    Obstacle obstacle;
    obstacle.count = fewer(more(definition_of(mind->table, ice)->subroutine_count, 1), MAX_WEIGHED);
    Supposition before = suppose_encounter(mind, ice);
    appraisal->breaks |= (uint32_t)find_typical_ways(mind, card, ice, &obstacle) << kind;
    unsuppose(mind, &before);
    float price = obstacle.ways[obstacle.count].cost;
    appraisal->prices[kind] = price < 0 ? NO_PRICE : (uint8_t)lesser(price + 0.5F, NO_PRICE - 1);
}

// By what is printed: a stand-in takes each kind's definition, out of reach of other cards.
static void try_on_each_kind(Mind *mind, Card *card, Appraisal *appraisal) {
    const CorpList *list = corp_list(mind);
    Card *stand_in = mind->game->cards + 1;
    while (stand_in->owner != CORP)
        stand_in++;
    const Card real = *stand_in;
    int depth = mind->depth;
    mind->depth = 1;
    for (int kind = 0; kind < list->ice_count; kind++) {
        stand_in->definition = list->ice[kind];
        stand_in->type = ICE;
        stand_in->zone = ZONE_REMOVED;
        try_on(mind, card, stand_in, kind, appraisal);
        *stand_in = real;
    }
    mind->depth = depth;
}

__attribute__((noinline)) static void note_breaks(Mind *mind, const Card *card,
                                                  Appraisal *appraisal) {
    appraisal->has_breaks = true;
    if (!needs_host(mind->table, card))
        try_on_each_kind(mind, &mind->game->cards[card->id], appraisal);
}

// NULL for a card that is no breaker, or is one only for its host.
static inline const Appraisal *appraise_breaker(Mind *mind, const Card *card) {
    if (!has_effect(mind, card, EFFECT_BREAK) || card->owner != RUNNER)
        return NULL;
    Appraisal *appraisal = appraise(mind, card);
    if (!appraisal->has_breaks)
        note_breaks(mind, card, appraisal);
    return appraisal->breaks ? appraisal : NULL;
}

uint32_t breakable_kinds(Mind *mind, const Card *card) {
    const Appraisal *breaker = appraise_breaker(mind, card);
    return breaker ? breaker->breaks : 0;
}

uint32_t kinds_covered_by(Mind *mind, const Card *card) {
    const Appraisal *breaker = appraise_breaker(mind, card);
    uint32_t kinds = 0;
    for (uint32_t left = breaker && !breaker->fragile ? breaker->breaks : 0; left; left &= left - 1)
        kinds |= breaker->prices[__builtin_ctz(left)] == NO_PRICE ? 0 : left & -left;
    return kinds;
}

bool breaks_from_heap(const Mind *mind, const Card *card) {
    const Definition *printed = definition_of(mind->table, card);
    return printed->zones & BIT(ZONE_HEAP) && has_effect(mind, card, EFFECT_BREAK) &&
           printed->hooks[ABILITY_TRIGGER] & HOOK(EVENT_ENCOUNTER) &&
           has_effect(mind, card, EFFECT_INSTALL);
}

uint32_t covered_kinds(Mind *mind) {
    uint32_t kinds = 0;
    FOR_EACH_CARD (card, mind->game, ZONE_RIG)
        kinds |= kinds_covered_by(mind, card);
    FOR_EACH_CARD (card, mind->game, ZONE_HEAP)
        kinds |= breaks_from_heap(mind, card) ? kinds_covered_by(mind, card) : 0;
    return kinds;
}

// ---- What one is worth

// What a remote holds may be scored before the Runner has another turn.
static float presence_of(Mind *mind, const Card *ice) {
    if (ice->server == SERVER_ARCHIVES)
        return 1;
    float urgency = 0;
    FOR_EACH_CARD (card, mind->game, ZONE_ROOT)
        if (card->server == ice->server && ice->server >= FIRST_REMOTE && !card_is_rezzed(card) &&
            mind->clicks[RUNNER] > 1)
            urgency = greater(urgency, advancement_on(mind, card) ? 1 : 0.5F);
    return mind->weights->met_ice + mind->weights->urgent_ice * urgency;
}

// Ice that the Runner has met counts for much more than ice that they may.
static const float *presences_of_ice(Mind *mind) {
    if (mind->has_presences)
        return mind->presences;
    const Weights *weights = mind->weights;
    const Unseen *unseen = unseen_cards(mind);
    float unrezzed = 0;
    mind->has_presences = true;
    memset(mind->presences, 0, sizeof mind->presences);
    FOR_EACH_CARD (ice, mind->game, ZONE_ICE) {
        int kind = knows(mind, ice) ? ice_kind(mind, ice->definition) : -1;
        unrezzed += !knows(mind, ice);
        if (kind >= 0)
            mind->presences[kind] += presence_of(mind, ice);
    }
    float each = weights->unseen_ice + weights->unrezzed_ice * lesser(unrezzed, 4);
    for (const UnseenKind *ice = unseen->kinds; ice < unseen->kinds + unseen->kind_count; ice++) {
        int kind = ice->card->type == ICE ? ice_kind(mind, ice->card->definition) : -1;
        if (kind >= 0)
            mind->presences[kind] += each * (float)ice->copies;
    }
    return mind->presences;
}

// From 0 for ice that it cannot get through, to 1 for ice that it breaks for nothing.
static float ease_of(const Mind *mind, const Appraisal *breaker, int kind) {
    const float least = 0.2F;
    if (breaker->prices[kind] == NO_PRICE)
        return 0;
    return greater(least, 1 - mind->weights->breaking_price * (float)breaker->prices[kind]) *
           (breaker->fragile ? mind->weights->fragile_breaker : 1);
}

float breaker_worth(Mind *mind, const Card *card) {
    const Appraisal *breaker = appraise_breaker(mind, card);
    float rest[MAX_ICE_KINDS] = {0};
    FOR_EACH_CARD (other, mind->game, ZONE_RIG) {
        const Appraisal *rival = other == card ? NULL : appraise_breaker(mind, other);
        for (uint32_t both = rival ? rival->breaks & breaker->breaks : 0; both; both &= both - 1)
            rest[__builtin_ctz(both)] =
                greater(rest[__builtin_ctz(both)], ease_of(mind, rival, __builtin_ctz(both)));
    }
    const float *presences = presences_of_ice(mind);
    float worth = 0;
    for (uint32_t kinds = breaker->breaks; kinds; kinds &= kinds - 1) {
        int kind = __builtin_ctz(kinds);
        worth += presences[kind] * greater(ease_of(mind, breaker, kind) - rest[kind], 0);
    }
    return lesser(worth, mind->weights->breaker) + lesser(worth, mind->weights->most_breaker);
}

// The Runner knows what is left in their stack, though not its order.
float breaker_hopes(Mind *mind) {
    int finders[MAX_ICE_KINDS] = {0};
    uint32_t lacking = ~covered_kinds(mind);
    FOR_EACH_CARD (card, mind->game, ZONE_GRIP)
        lacking &= ~kinds_covered_by(mind, card);
    if (!(lacking & (uint32_t)(BIT(corp_list(mind)->ice_count) - 1)))
        return 0;
    FOR_EACH_CARD (card, mind->game, ZONE_STACK)
        for (uint32_t kinds = kinds_covered_by(mind, card) & lacking; kinds; kinds &= kinds - 1)
            finders[__builtin_ctz(kinds)]++;
    const float *presences = presences_of_ice(mind);
    float hopes = 0;
    for (int kind = 0; kind < corp_list(mind)->ice_count; kind++)
        hopes += presences[kind] * (float)finders[kind];
    return hopes / (float)more(mind->game->piles[ZONE_STACK].size, 1);
}
