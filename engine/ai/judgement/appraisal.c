// Appraising a card from its code: each ability is rehearsed, and counted as often as it is likely
// to apply. A card that was written today is appraised like any other.
#include "engine/ai/judgement/judgement.h"
#include "engine/procedures/cards/cards.h"

// Times a turn. Any other event is taken to be rare.
static const float EVENT_RATES[EVENT_COUNT] = {
    [EVENT_TURN_BEGINS] = 1, [EVENT_TURN_ENDS] = 0.8F,       [EVENT_ACTION_PHASE_ENDS] = 0.7F,
    [EVENT_RUN_BEGINS] = 1,  [EVENT_SUCCESSFUL_RUN] = 0.7F,  [EVENT_RUN_ENDS] = 0.4F,
    [EVENT_BREACH] = 0.35F,  [EVENT_APPROACH_SERVER] = 0.4F, [EVENT_DRAW] = 0.4F,
    [EVENT_PLAY] = 0.6F,     [EVENT_SCORE] = 0.35F,          [EVENT_INSTALL] = 0.3F,
};
#define RARE 0.2F

// For each point of a static ability, each turn. Any other is taken to be worth a little.
static const float STATIC_RATES[STATIC_COUNT] = {
    [STATIC_MEMORY] = 0.25F,  [STATIC_HAND_SIZE] = 0.25F, [STATIC_RECURRING] = 0.7F,
    [STATIC_STRENGTH] = 0.5F, [STATIC_SUBTYPE] = 0.15F,
};

// The same for a change in what an event costs.
static const float PRICE_RATES[EVENT_COUNT] = {[EVENT_REZ] = 0.5F,
                                               [EVENT_INSTALL] = 0.35F,
                                               [EVENT_PLAY] = 0.5F,
                                               [EVENT_PAY_TRASH_COST] = 0.2F};

#define ENDED_RUN_WORTH 5.0F
#define MADE_RUN_WORTH 2.0F

// In a game that is under way, so that the moment of the appraisal does not colour it.
static float typical_worth(Side side, const Forecast *forecast) {
    const Outcome *outcome = &forecast->outcome;
    float worth = outcome->other + 2 * (float)outcome->damage + 3 * (float)outcome->tags +
                  (outcome->ends_run ? ENDED_RUN_WORTH : 0) - (forecast->runs ? MADE_RUN_WORTH : 0);
    for (Side each = CORP; each < SIDE_COUNT; each++)
        worth += to_side(each, (float)outcome->credits[each] +
                                   CLICK_WORTH * (float)outcome->clicks[each] +
                                   1.4F * (float)outcome->cards[each]);
    return to_side(side, worth);
}

static float rate_of(Hooks hooks, const float *rates, float otherwise) {
    float rate = 0;
    for (; hooks; hooks &= hooks - 1)
        rate += rates[first_hook(hooks)] ? rates[first_hook(hooks)] : otherwise;
    return rate;
}

// Credits that it takes from itself are counted by how many it holds, and not by the turn.
static void appraise_income(Appraisal *appraisal, const Ability *ability, const Forecast *forecast,
                            float worth) {
    float yield = ability->kind == ABILITY_PAID ? worth / (float)forecast->taken : 0.9F;
    appraisal->yield = greater(appraisal->yield, between(0.3F, yield, 1));
    if (ability->kind != ABILITY_PAID || ability->flags & ABILITY_ONCE)
        appraisal->payout += (float)forecast->taken;
}

static void appraise_paid(Appraisal *appraisal, const Ability *ability, const Forecast *forecast,
                          float worth) {
    Hooks actions = paid_hook(CORP, TIMING_ACTION) | paid_hook(RUNNER, TIMING_ACTION);
    if (summary_has(&ability->summary, EFFECT_BREAK))
        appraisal->fragile |= forecast->loses_source;
    else if (forecast->loses_source)
        appraisal->held += between(1.5F, 0.6F * worth, 3);
    else
        appraisal->per_turn += greater(worth, 0) * (ability->hooks & actions ? 0.6F : 0.3F);
}

static void appraise_trigger(Appraisal *appraisal, const Ability *ability, const Forecast *forecast,
                             float worth) {
    if (ability->own_hooks & (HOOK(EVENT_INSTALL) | HOOK(EVENT_REZ) | HOOK(EVENT_SCORE))) {
        appraisal->loaded = (int16_t)clamp_amount(appraisal->loaded + forecast->loaded);
        appraisal->once += forecast->loaded ? 0 : worth;
    }
    if (ability->own_hooks & HOOK(EVENT_ACCESS))
        appraisal->ambush += worth;
    if (forecast->loses_source)
        appraisal->once += 0.7F * greater(worth, 0);
    else
        appraisal->per_turn += worth * rate_of(ability->hooks, EVENT_RATES, RARE);
}

static bool block_asks(const Mind *mind, Block block, Query query) {
    const Instruction *code = mind->table->pool->code + block.start;
    for (uint32_t i = 0; i < block.length; i++)
        if (code[i].opcode == OP_QUERY && code[i].operand == (int)query)
            return true;
    return false;
}

bool asks_about(const Mind *mind, const Card *card, Query query) {
    FOR_EACH_PRINTED (ability, mind, card)
        if (block_asks(mind, ability->guard, query) || block_asks(mind, ability->body, query))
            return true;
    return false;
}

static bool punishes_tags(const Mind *mind, const Card *card) {
    return asks_about(mind, card, QUERY_TAGS) || asks_about(mind, card, QUERY_TAGGED) ||
           has_effect(mind, card, EFFECT_REMOVE_TAGS);
}

int count_punishers(Mind *mind) {
    int *count = &mind->notes->punisher_count;
    if (*count >= 0)
        return *count;
    *count = 0;
    for (int id = 1; id <= mind->game->card_count; id++)
        *count +=
            mind->game->cards[id].owner == CORP && punishes_tags(mind, &mind->game->cards[id]);
    return *count;
}

static void appraise_ability(Mind *mind, const Card *card, const Ability *ability,
                             Appraisal *appraisal) {
    if (ability->kind == ABILITY_PRICE) {
        appraisal->per_turn += rate_of(ability->hooks, PRICE_RATES, RARE);
        return;
    }
    if (ability->kind == ABILITY_STATIC) {
        appraisal->per_turn += rate_of(ability->hooks, STATIC_RATES, 0);
        appraisal->yield =
            greater(appraisal->yield, ability->hooks & HOOK(STATIC_SPENDABLE) ? 0.7F : 0);
        return;
    }
    Instance instance = instance_of(mind, card, ability);
    Forecast forecast = {0};
    rehearse_typical(mind, &instance, &forecast);
    for (int i = 0; i < forecast.linked_count; i++)
        rehearse_typical(mind, &forecast.linked[i], &forecast);
    float worth = typical_worth(card->owner, &forecast);
    if (!ability->own_hooks || ability->own_hooks & HOOK(EVENT_SCORE))
        appraisal->damage = (int16_t)more(appraisal->damage, forecast.outcome.damage);
    if (forecast.taken && !forecast.loaded)
        appraise_income(appraisal, ability, &forecast, worth);
    else if (ability->kind == ABILITY_PAID)
        appraise_paid(appraisal, ability, &forecast, worth);
    else if (ability->kind == ABILITY_PLAY)
        appraisal->once += worth + 0.6F * (float)forecast.loaded;
    else if (ability->kind == ABILITY_COST || ability->kind == ABILITY_PROHIBITION)
        appraisal->per_turn += ability->hooks ? 0.6F : 0;
    else
        appraise_trigger(appraisal, ability, &forecast, worth);
}

// While one is being made it counts as worth nothing, which ends any circle among them.
static Appraisal *find_appraisal(Mind *mind, const Card *card) {
    Notes *notes = mind->notes;
    unsigned slot = card->definition % APPRAISAL_SLOTS;
    for (; notes->slots[slot]; slot = (slot + 1) % APPRAISAL_SLOTS)
        if (notes->appraisals[notes->slots[slot] - 1].definition == card->definition)
            return &notes->appraisals[notes->slots[slot] - 1];
    Appraisal *appraisal = &notes->appraisals[notes->appraisal_count++];
    notes->slots[slot] = (uint8_t)notes->appraisal_count;
    *appraisal = (Appraisal){card->definition, .punishes_tags = punishes_tags(mind, card)};
    Appraisal made = *appraisal;
    int depth = mind->depth;
    float stake = mind->stake;
    mind->depth = 1;
    mind->stake = ENDED_RUN_WORTH;
    FOR_EACH_PRINTED (ability, mind, card)
        if (ability->kind != ABILITY_SUBROUTINE)
            appraise_ability(mind, card, ability, &made);
    mind->depth = depth;
    mind->stake = stake;
    made.yield = made.yield ? made.yield : 0.7F;
    *appraisal = made;
    return appraisal;
}

const Appraisal *appraise(Mind *mind, const Card *card) {
    return find_appraisal(mind, card);
}

// ---- Which ice a card can break

// In the order of the pool, which is the same however the cards lie.
static void list_ice_kinds(Mind *mind) {
    Notes *notes = mind->notes;
    notes->ice_count = 0;
    for (int previous = -1; notes->ice_count < MAX_ICE_KINDS;) {
        int next = MAX_POOL_ENTRIES;
        for (int id = 1; id <= mind->game->card_count; id++)
            if (mind->game->cards[id].type == ICE && mind->game->cards[id].definition > previous)
                next = fewer(next, mind->game->cards[id].definition);
        if (next == MAX_POOL_ENTRIES)
            return;
        notes->ice[notes->ice_count++] = (DefinitionId)(previous = next);
    }
}

int ice_kind(Mind *mind, DefinitionId ice) {
    if (mind->notes->ice_count < 0)
        list_ice_kinds(mind);
    for (int kind = 0; kind < mind->notes->ice_count; kind++)
        if (mind->notes->ice[kind] == ice)
            return kind;
    return -1;
}

static bool would_break(Mind *mind, const Card *card, Card *ice) {
    Supposition before = suppose_encounter(mind, ice);
    Forecast forecast = {0};
    FOR_EACH_PRINTED (ability, mind, card) {
        Instance instance = instance_of(mind, card, ability);
        if (summary_has(&ability->summary, EFFECT_BREAK))
            rehearse_typical(mind, &instance, &forecast);
    }
    unsuppose(mind, &before);
    return forecast.breaks;
}

// By what is printed: a stand-in takes each kind's definition, out of reach of other cards.
static uint32_t try_on_each_kind(Mind *mind, const Card *card) {
    Card *stand_in = mind->game->cards + 1;
    while (stand_in->owner != CORP)
        stand_in++;
    const Card real = *stand_in;
    uint32_t kinds = 0;
    ice_kind(mind, 0);
    for (int kind = 0; kind < mind->notes->ice_count; kind++) {
        stand_in->definition = mind->notes->ice[kind];
        stand_in->type = ICE;
        stand_in->zone = ZONE_REMOVED;
        kinds |= (uint32_t)would_break(mind, card, stand_in) << kind;
        *stand_in = real;
    }
    return kinds;
}

uint32_t breakable_kinds(Mind *mind, const Card *card) {
    if (!has_effect(mind, card, EFFECT_BREAK) || needs_host(mind->table, card))
        return 0;
    Appraisal *appraisal = find_appraisal(mind, card);
    if (!appraisal->has_breaks) {
        appraisal->has_breaks = true;
        appraisal->breaks = try_on_each_kind(mind, card);
    }
    return appraisal->breaks;
}
