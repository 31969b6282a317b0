// Appraising a card from its code: each ability is rehearsed, and counted as often as it is likely
// to apply. A card that was written today is appraised like any other.
#include "engine/ai/judgement/judgement.h"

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

bool punishes_tags(const Mind *mind, const Card *card) {
    return card->owner == CORP &&
           (asks_about(mind, card, QUERY_TAGS) || asks_about(mind, card, QUERY_TAGGED) ||
            has_effect(mind, card, EFFECT_REMOVE_TAGS));
}

static uint8_t heeded_by(const Mind *mind, const Card *ice) {
    bool traces = has_effect(mind, ice, EFFECT_TRACE);
    bool place = asks_about(mind, ice, QUERY_SERVER) || asks_about(mind, ice, QUERY_ATTACKED);
    bool stake =
        traces || has_effect(mind, ice, EFFECT_CHOOSE) || has_effect(mind, ice, EFFECT_INSTALL);
    bool credits = traces || has_effect(mind, ice, EFFECT_PAY_CREDITS) ||
                   has_effect(mind, ice, EFFECT_LOSE_CREDITS);
    bool clicks = has_effect(mind, ice, EFFECT_BREAK) || has_effect(mind, ice, EFFECT_LOSE_CLICKS);
    bool board = asks_about(mind, ice, QUERY_NEXT_CARD) && !has_effect(mind, ice, EFFECT_INSTALL);
    return (place ? HEEDS_PLACE : 0) | (stake ? HEEDS_STAKE : 0) | (credits ? HEEDS_CREDITS : 0) |
           (clicks ? HEEDS_CLICKS : 0) | (board ? HEEDS_BOARD : 0);
}

// In a game that is under way, so that the moment of the appraisal does not colour it.
static float typical_worth(const Mind *mind, Side side, const Forecast *forecast) {
    const Weights *weights = mind->weights;
    const Outcome *outcome = &forecast->outcome;
    float worth = outcome->other - forecast->bypassing +
                  weights->usual_damage * (float)outcome->damage +
                  weights->usual_tag * (float)outcome->tags +
                  (outcome->ends_run ? weights->usual_end_run : 0) -
                  (forecast->runs ? weights->usual_run : 0);
    for (Side each = CORP; each < SIDE_COUNT; each++)
        worth += to_side(each, (float)outcome->credits[each] +
                                   mind->rates[each].click * (float)outcome->clicks[each] +
                                   weights->usual_draw * (float)outcome->cards[each]);
    return to_side(side, worth);
}

// One ability, as it went in rehearsal.
typedef struct {
    const Ability *ability;
    Forecast forecast;
    float worth;
    float rate; // If it waits for events.
} Audition;

// Credits that it takes from itself are counted by how many it holds, and not by the turn.
static void appraise_income(const Mind *mind, const Audition *tried, Appraisal *appraisal) {
    bool paid = tried->ability->kind == ABILITY_PAID;
    float yield =
        paid ? tried->worth / (float)tried->forecast.taken : mind->weights->paid_out_credit;
    appraisal->yield = greater(appraisal->yield, between(0.3F, yield, 1));
    if (!paid || tried->ability->flags & ABILITY_ONCE)
        appraisal->payout += (float)tried->forecast.taken;
}

static float last_use_worth(const Mind *mind, float worth) {
    const Weights *weights = mind->weights;
    return greater(weights->least_last_use, weights->last_use * worth);
}

static void appraise_paid(const Mind *mind, const Audition *tried, Appraisal *appraisal) {
    Hooks actions = paid_hook(CORP, TIMING_ACTION) | paid_hook(RUNNER, TIMING_ACTION);
    const Forecast *forecast = &tried->forecast;
    float uses =
        tried->ability->hooks & actions ? mind->weights->action_uses : mind->weights->paid_uses;
    if (summary_has(&tried->ability->summary, EFFECT_BREAK))
        appraisal->fragile |= forecast->loses_source || forecast->spent;
    else if (forecast->loses_source)
        appraisal->held = greater(appraisal->held, last_use_worth(mind, tried->worth));
    else
        appraisal->per_turn += greater(tried->worth, 0) * uses;
}

static void appraise_trigger(const Mind *mind, const Audition *tried, Appraisal *appraisal) {
    Hooks own = tried->ability->own_hooks;
    const Forecast *forecast = &tried->forecast;
    if (own & (HOOK(EVENT_INSTALL) | HOOK(EVENT_REZ) | HOOK(EVENT_SCORE))) {
        appraisal->loaded = (int16_t)clamp_amount(appraisal->loaded + forecast->loaded);
        appraisal->once += forecast->loaded ? 0 : tried->worth;
    }
    appraisal->fragile |=
        forecast->loses_source && tried->ability->hooks & HOOK(EVENT_ENCOUNTER_ENDS);
    if (own & HOOK(EVENT_ACCESS)) {
        appraisal->ambush += tried->worth;
        appraisal->ambush_damage =
            (int16_t)more(appraisal->ambush_damage, forecast->outcome.damage);
    }
    if (!forecast->loses_source)
        appraisal->per_turn += tried->worth * tried->rate;
    else if (tried->worth > 0)
        appraisal->held = greater(appraisal->held, last_use_worth(mind, tried->worth));
}

static void appraise_body(Mind *mind, const Card *card, const Ability *ability,
                          Appraisal *appraisal) {
    Instance instance = instance_of(mind, card, ability);
    Occurrence example = {0};
    Audition tried = {ability};
    Forecast *forecast = &tried.forecast;
    if (ability->kind < ABILITY_PROHIBITION)
        tried.rate = rate_of(mind, &instance, &example);
    rehearse_typical(mind, &instance, &example, forecast);
    for (int i = 0; i < forecast->linked_count; i++)
        rehearse_typical(mind, &forecast->linked[i], NULL, forecast);
    tried.worth = typical_worth(mind, card->owner, forecast);
    if (!ability->own_hooks || ability->own_hooks & HOOK(EVENT_SCORE))
        appraisal->damage = (int16_t)more(appraisal->damage, forecast->outcome.damage);
    if (forecast->taken && !forecast->loaded)
        appraise_income(mind, &tried, appraisal);
    else if (ability->kind == ABILITY_PAID)
        appraise_paid(mind, &tried, appraisal);
    else if (ability->kind == ABILITY_PLAY)
        appraisal->once += tried.worth + mind->weights->hosted_credit * (float)forecast->loaded;
    else
        appraise_trigger(mind, &tried, appraisal);
}

static void appraise_ability(Mind *mind, const Card *card, const Ability *ability,
                             Appraisal *appraisal) {
    Instance instance = instance_of(mind, card, ability);
    if (ability->kind >= ABILITY_PROHIBITION && ability->kind < ABILITY_PAID)
        appraisal->per_turn += passive_worth(mind, &instance);
    else if (ability->kind != ABILITY_SUBROUTINE)
        appraise_body(mind, card, ability, appraisal);
}

// While one is being made it counts as worth nothing, which ends any circle among them.
static void make_appraisal(Mind *mind, const Card *card, Appraisal *appraisal) {
    memset(appraisal, 0, offsetof(Appraisal, fresh));
    appraisal->fresh = true;
    Appraisal made = *appraisal;
    int depth = mind->depth;
    float stake = mind->stake;
    mind->depth = 1;
    mind->stake = mind->weights->usual_end_run;
    FOR_EACH_PRINTED (ability, mind, card)
        appraise_ability(mind, card, ability, &made);
    mind->depth = depth;
    mind->stake = stake;
    made.yield = made.yield ? made.yield : mind->weights->hosted_credit;
    memcpy(appraisal, &made, offsetof(Appraisal, fresh));
}

static Appraisal *place_for(const Mind *mind, const Card *card) {
    Notes *notes = mind->notes;
    DefinitionId definition = card->definition;
    unsigned slot = definition % APPRAISAL_SLOTS;
    for (; notes->slots[slot]; slot = (slot + 1) % APPRAISAL_SLOTS)
        if (notes->appraisals[notes->slots[slot] - 1].definition == definition)
            return &notes->appraisals[notes->slots[slot] - 1];
    ASSERT(notes->appraisal_count < MAX_CARDS,
           "notes serve one game, which has only so many cards");
    Appraisal *appraisal = &notes->appraisals[notes->appraisal_count++];
    notes->slots[slot] = (uint8_t)notes->appraisal_count;
    *appraisal = (Appraisal){.definition = definition, .punishes_tags = punishes_tags(mind, card)};
    if (definition_of(mind->table, card)->type == ICE) {
        appraisal->heeds = heeded_by(mind, card);
        appraisal->ice_kind = (int8_t)ice_kind(mind, definition);
    }
    return appraisal;
}

Appraisal *appraise_anew(Mind *mind, const Card *card) {
    Appraisal *appraisal = place_for(mind, card);
    if (!appraisal->fresh)
        make_appraisal(mind, card, appraisal);
    return appraisal;
}
