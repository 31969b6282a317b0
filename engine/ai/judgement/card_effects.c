// What effects on cards would come to.
#include "engine/ai/judgement/rehearsal.h"
#include "engine/procedures/runs/runs.h"

// To whoever carries it out, for each card, in an effect that is not worth looking into.
static const float ROUGH_WORTH[EFFECT_COUNT] = {

    [EFFECT_ARRANGE] = 0.6F,
    [EFFECT_LOOK] = 0.2F,
    [EFFECT_HOST] = 0.3F,
    [EFFECT_INSTALL] = 1.6F,
    [EFFECT_INSTALL_AND_REZ] = 7,
    [EFFECT_PLAY] = 2.5F,
    [EFFECT_SWAP] = -0.1F,
    [EFFECT_SWAP_WITH] = -0.1F,
    [EFFECT_MOVE] = -0.1F,
    [EFFECT_ENCOUNTER] = 2.5F,
    [EFFECT_RESOLVE_SUBROUTINE] = 2.5F,
    [EFFECT_ACCESS] = 3,
    [EFFECT_STEAL] = 2 * POINT_WORTH,
};

#define HOSTED_CREDIT_WORTH 0.7F
#define SUDDEN_ICE_WORTH 5.0F // Installed in an encounter, it is likely to be in the way.

// ---- Counters

static float loading_worth(Rehearsal *rehearsal, const Card *card, int credits) {
    Mind *mind = rehearsal->mind;
    int hosted = card_counters(mind->game, card, COUNTER_CREDIT);
    if (rehearsal->typical)
        return HOSTED_CREDIT_WORTH * (float)credits;
    return 0.85F * (hosted_credits_worth(mind, card, hosted + credits) -
                    hosted_credits_worth(mind, card, hosted));
}

static void note_placing(Rehearsal *rehearsal, const Deed *deed, const Card *card) {
    int kind = deed->arguments[0];
    int amount = amount_at(deed, 1);
    if (kind == COUNTER_ADVANCEMENT) {
        foresee_advancing(rehearsal->mind, card, amount, outcome_of(rehearsal));
    } else if (kind == COUNTER_CREDIT && card == source_card(deed)) {
        // An event's credits go when it does, so only its run can use them.
        if (card->type != EVENT && card->type != OPERATION)
            benefit(outcome_of(rehearsal), card->owner, loading_worth(rehearsal, card, amount));
        change(&rehearsal->forecast.loaded, amount);
    } else {
        benefit(outcome_of(rehearsal), deed->actor, counters_worth(card, kind, amount));
    }
}

static void note_taking(Rehearsal *rehearsal, const Deed *deed) {
    Forecast *forecast = &rehearsal->forecast;
    const Card *card = card_at(deed, 1);
    int hosted = card ? card_counters(deed->game, card, COUNTER_CREDIT) : 0;
    bool all = amount_at(deed, 0) == MAX_AMOUNT;
    int taken = rehearsal->typical && !all
                    ? amount_at(deed, 0)
                    : fewer(amount_at(deed, 0), hosted + forecast->loaded - forecast->taken);
    change(&forecast->outcome.credits[deed->actor], taken);
    change(&forecast->taken, taken);
    // Those that it has just placed were counted then.
    benefit(&forecast->outcome, deed->actor,
            -HOSTED_CREDIT_WORTH * (float)fewer(taken, forecast->loaded));
}

static void note_removing(Rehearsal *rehearsal, const Deed *deed) {
    const Card *card = source_card(deed);
    if (!card)
        return;
    int hosted = card_counters(deed->game, card, (uint8_t)deed->arguments[0]);
    int amount = deed->as_cost ? amount_at(deed, 1) : fewer(amount_at(deed, 1), hosted);
    deed->game->result = amount;
    change(&rehearsal->forecast.spent, amount);
    benefit(outcome_of(rehearsal), deed->actor, -counters_worth(card, deed->arguments[0], amount));
}

// ---- Cards

static void note_rez(Rehearsal *rehearsal, const Deed *deed, const Card *card) {
    Mind *mind = rehearsal->mind;
    Terms terms = terms_of(EFFECT_REZ, deed);
    int cost = knows(mind, card) ? printed_cost(deed->table, card) : 4;
    int paid = terms.waiver ? 0 : more(cost - terms.discount, 0);
    change(&outcome_of(rehearsal)->credits[CORP], -paid);
    outcome_of(rehearsal)->other += 0.8F * (float)cost;
}

static void note_install(Rehearsal *rehearsal, const Deed *deed, Card *card) {
    Mind *mind = rehearsal->mind;
    Terms terms = terms_of(EFFECT_INSTALL, deed);
    if (!is_outermost_rehearsal(mind) || !knows(mind, card) || card->owner != mind->side) {
        bool blocks = card->type == ICE && encountered_ice(deed->game) && mind->stake > 3;
        benefit(outcome_of(rehearsal), deed->actor,
                blocks ? SUDDEN_ICE_WORTH : ROUGH_WORTH[EFFECT_INSTALL]);
        return;
    }
    mind->depth++;
    foresee_install(mind, card, &terms, outcome_of(rehearsal));
    mind->depth--;
}

static void note_play(Rehearsal *rehearsal, const Card *card) {
    Mind *mind = rehearsal->mind;
    if (!knows(mind, card)) {
        benefit(outcome_of(rehearsal), card->owner, ROUGH_WORTH[EFFECT_PLAY]);
        return;
    }
    Forecast played = forecast_play(mind, card);
    outcome_add(outcome_of(rehearsal), &played.outcome);
}

// A player knows what is left in their own deck.
static void note_search(Mind *mind, const Deed *deed) {
    unseen_cards(mind);
    if (deed->actor == mind->side && deed->arguments[0] == (Value)BIT(deck_of(mind->side)))
        deed->game->searched |= (ZoneSet)deed->arguments[0];
}

// The Runner is at the door, and can pay to trash it.
static bool is_doomed(const Mind *mind, const Card *card) {
    const Run *run = &mind->game->run;
    return card->zone == ZONE_ROOT && card->type != AGENDA && run->phase != IW_NO_RUN &&
           run->position == 0 && run->server == card->server &&
           stat_of(mind, card, STAT_TRASH_COST) <= mind->credits[RUNNER];
}

static void note_move(Rehearsal *rehearsal, const Deed *deed, const Card *card, Zone to) {
    bool own = card == source_card(deed);
    rehearsal->forecast.loses_source |= own;
    if (own && (rehearsal->typical || !zone_in(card->zone, ZONES_INSTALLED | ZONES_SCORED)))
        return; // Its appraisal is under way, or it is being played.
    if (own && is_doomed(rehearsal->mind, card))
        return;
    foresee_move(rehearsal->mind, card, to, outcome_of(rehearsal));
}

static void note_effect_on(Rehearsal *rehearsal, Effect effect, const Deed *deed, Card *card) {
    Mind *mind = rehearsal->mind;
    Outcome *outcome = outcome_of(rehearsal);
    switch (effect) {
    case EFFECT_TRASH: note_move(rehearsal, deed, card, discard_of(card->owner)); break;
    case EFFECT_REMOVE_FROM_GAME:
    case EFFECT_FORFEIT: note_move(rehearsal, deed, card, ZONE_REMOVED); break;
    case EFFECT_ADD: note_move(rehearsal, deed, card, hand_of(card->owner)); break;
    case EFFECT_PUT_ON_TOP:
        benefit(outcome, card->owner, knows(mind, card) ? hand_worth(mind, card) - 1 : 0);
        // fall through
    case EFFECT_PUT_ON_BOTTOM:
    case EFFECT_SHUFFLE: note_move(rehearsal, deed, card, deck_of(card->owner)); break;
    case EFFECT_ADVANCE: foresee_advancing(mind, card, 1, outcome); break;
    case EFFECT_INSTALL: note_install(rehearsal, deed, card); break;
    case EFFECT_PLAY: note_play(rehearsal, card); break;
    case EFFECT_REZ: note_rez(rehearsal, deed, card); break;
    case EFFECT_DEREZ: outcome->other -= 0.8F * (float)printed_cost(deed->table, card); break;
    case EFFECT_HOST:
        if (zone_in(card->zone, ZONES_HANDS))
            change(&outcome->cards[card->owner], -1);
        // fall through
    default: benefit(outcome, deed->actor, ROUGH_WORTH[effect]); break;
    }
}

// Nothing moves in a rehearsal, so an effect's targets stand for what it would have made of them.
static void note_targets(Rehearsal *rehearsal, Effect effect, const Deed *deed) {
    Value targets = deed->arguments[effect == EFFECT_PLACE ? 2 : 0];
    for (int i = 0; i < group_size(deed->game, targets); i++) {
        Card *card = group_card(deed->game, targets, i);
        if (card && effect == EFFECT_PLACE)
            note_placing(rehearsal, deed, card);
        else if (card)
            note_effect_on(rehearsal, effect, deed, card);
    }
    deed->game->result = targets;
}

void note_card_effect(Rehearsal *rehearsal, Effect effect, const Deed *deed) {
    Type first = word_at(EFFECTS, effect)->parameters[0].type;
    if (effect == EFFECT_TAKE_CREDITS)
        note_taking(rehearsal, deed);
    else if (effect == EFFECT_SPEND_COUNTERS || effect == EFFECT_REMOVE_COUNTERS)
        note_removing(rehearsal, deed);
    else if (effect == EFFECT_OPEN_PILE)
        note_search(rehearsal->mind, deed);
    else if (effect == EFFECT_PICK_AT_RANDOM && group_size(deed->game, deed->arguments[0]))
        deed->game->result = group_member(deed->game, deed->arguments[0], 0);
    else if (effect == EFFECT_PLACE || first == TYPE_CARDS || first == TYPE_SEARCH)
        note_targets(rehearsal, effect, deed);
}
