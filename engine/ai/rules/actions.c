// The worth of each action, its click included.
#include "engine/ai/rules/weighing.h"
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/windows/windows.h"

Forecast forecast_use_for(Mind *mind, const Instance *instance, Occurrence occasion, int x) {
    Forecast forecast = {0};
    if (ability_of(mind->table, instance)->flags & ABILITY_HAS_X)
        occasion.amount = (int16_t)x;
    rehearse(mind, instance, &occasion, &forecast);
    return forecast;
}

static float intended_worth(Mind *mind, const Forecast *forecast, Server destination) {
    mind->aim = (Aim){forecast->outcome, destination};
    return forecast_worth(mind, mind->side, forecast);
}

float use_worth(Mind *mind, IwChoice choice) {
    const Ability *ability = &mind->table->pool->abilities[choice.value];
    Instance instance = instance_of(mind, card_of(mind, choice), ability);
    Occurrence occasions[MAX_PROPOSALS];
    if (mind->game->decision.kind != IW_DECIDE_INTERRUPT ||
        !find_occasions(mind->table, top_frame(mind->game), &instance, occasions))
        *occasions = (Occurrence){0};
    float best = NEVER;
    for (int x = 0; x <= (ability->flags & ABILITY_HAS_X ? MOST_X : 0); x++) {
        if (x && !evaluate_guard(mind->table, &instance, &(Occurrence){.amount = (int16_t)x}))
            break;
        Forecast forecast = forecast_use_for(mind, &instance, *occasions, x);
        best = greater(best, intended_worth(mind, &forecast, NO_SERVER));
    }
    return best;
}

// A card is not lost by being put to use, so only the safety that it gave in the grip counts.
static float leaving_hand(Mind *mind, const Card *card, Forecast *forecast) {
    const Weights *weights = mind->weights;
    if (!zone_in(card->zone, ZONES_HANDS))
        return 0;
    forecast->outcome.cards[mind->side]--;
    if (mind->hand[mind->side] > mind->hand_limit[mind->side])
        return weights->crowded_refund;
    return mind->side == CORP ? weights->corp_refund : weights->runner_refund;
}

// A card that is trashed for its ability, such as one that fetches a breaker, is worth at least
// what using it straight away would bring.
static void foresee_use_at_once(Mind *mind, Card *card, Forecast *installed) {
    FOR_EACH_PRINTED (ability, mind, card) {
        if (ability->kind != ABILITY_PAID || !(ability->flags & ABILITY_TRASHES_SOURCE) ||
            summary_has(&ability->summary, EFFECT_BREAK))
            continue;
        Instance instance = instance_of(mind, card, ability);
        Forecast used = {.outcome = installed->outcome};
        used.outcome.other = 0;
        suppose_outcome(mind, &used.outcome);
        bool usable = evaluate_guard(mind->table, &instance, &(Occurrence){0}) == USABLE;
        suppose_outcome(mind, NULL);
        if (usable)
            rehearse(mind, &instance, NULL, &used);
        if (usable && forecast_worth(mind, RUNNER, &used) > forecast_worth(mind, RUNNER, installed))
            *installed = used;
    }
}

static float card_action_worth(Mind *mind, IwChoice choice) {
    Card *card = card_of(mind, choice);
    Forecast forecast = {0};
    Server destination = NO_SERVER;
    if (choice.kind == IW_PLAY) {
        rehearse_play(mind, card, &forecast);
    } else {
        forecast.outcome.clicks[mind->side] = -1;
        destination = foresee_install(mind, card, USUAL_TERMS, &forecast.outcome);
        if (mind->side == RUNNER && !lacks_room(mind->table, card, 0))
            foresee_use_at_once(mind, card, &forecast);
        rehearse_bystanders(mind, EVENT_INSTALL, card, &forecast);
    }
    float refund = leaving_hand(mind, card, &forecast);
    bool can_wait = forecast.runs && mind->hand[RUNNER] < mind->hand_limit[RUNNER];
    float worth = intended_worth(mind, &forecast, destination) + refund -
                  (can_wait ? mind->weights->waiting_event : 0);
    const Combination *combination = mind->follow_ups;
    bool opens = combination->first && combination->first->definition == card->definition;
    return opens ? greater(worth, combination->worth - 1) : worth;
}

static Outcome basic_outcome(Mind *mind, IwChoice choice) {
    Side side = mind->side;
    Outcome outcome = {0};
    outcome.clicks[side] = -1;
    switch (choice.kind) {
    case IW_GAIN_CREDIT: outcome.credits[side] = 1; break;
    case IW_DRAW: outcome.cards[side] = 1; break;
    case IW_ADVANCE:
        outcome.credits[CORP] = -1;
        foresee_advancing(mind, card_of(mind, choice), 1, &outcome);
        break;
    case IW_TRASH:
        outcome.credits[CORP] = -2;
        foresee_move(mind, card_of(mind, choice), ZONE_HEAP, &outcome);
        break;
    case IW_PURGE:
        outcome.clicks[CORP] = -3;
        outcome.other = purge_worth(mind) - 2;
        break;
    case IW_REMOVE_TAG:
        outcome.credits[RUNNER] = -2;
        outcome.tags = -1;
        break;
    default: break;
    }
    return outcome;
}

float action_worth(Mind *mind, IwChoice choice) {
    if (choice.kind == IW_PLAY || choice.kind == IW_INSTALL)
        return card_action_worth(mind, choice);
    if ((choice.kind == IW_PURGE && purge_worth(mind) == 0) ||
        (choice.kind == IW_DRAW && !mind->game->piles[deck_of(mind->side)].size))
        return NEVER;
    if (choice.kind == IW_USE)
        return use_worth(mind, choice);
    Forecast forecast = {basic_outcome(mind, choice)};
    return choice.kind == IW_RUN ? run_worth(mind, (Server)choice.value, &forecast)
                                 : intended_worth(mind, &forecast, NO_SERVER);
}

// What is in hand is a reason to save, and what is of no use there a reason to draw.
void take_stock_of_hand(Mind *mind) {
    const Weights *weights = mind->weights;
    float worst = weights->usual_card;
    FOR_EACH_CARD (card, mind->game, hand_of(mind->side)) {
        float worth = card->type == AGENDA ? worst : hand_worth(mind, card);
        int cost =
            card->owner == RUNNER || card->type == OPERATION ? printed_cost(mind->table, card) : 0;
        int short_by = cost - mind->credits[mind->side];
        float premium = short_by > 0 ? weights->saving_up * worth / (float)short_by : 0;
        if (premium > mind->savings.premium)
            mind->savings = (Need){cost, premium};
        worst = lesser(worst, worth);
    }
    mind->sifting = (mind->side == CORP ? weights->corp_sifting : weights->runner_sifting) *
                    (weights->usual_card - worst);
    mind->draw_premium += weights->early_draw * (float)(mind->clicks[mind->side] - 1);
}
