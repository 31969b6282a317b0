// The worth of each action, its click included.
#include "engine/ai/rules/weighing.h"
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/windows/windows.h"

Forecast forecast_use(Mind *mind, IwChoice choice) {
    const Ability *ability = &mind->table->pool->abilities[choice.value];
    Instance instance = instance_of(mind, card_of(mind, choice), ability);
    Forecast forecast = {0};
    Occurrence occasions[MAX_PROPOSALS];
    bool interrupts = mind->game->decision.kind == IW_DECIDE_INTERRUPT &&
                      find_occasions(mind->table, top_frame(mind->game), &instance, occasions);
    rehearse(mind, &instance, interrupts ? occasions : NULL, &forecast);
    return forecast;
}

// A card is not lost by being put to use, so only the safety that it gave in the grip counts.
static float leaving_hand(Mind *mind, const Card *card, Forecast *forecast) {
    if (!zone_in(card->zone, ZONES_HANDS))
        return 0;
    forecast->outcome.cards[mind->side]--;
    bool crowded = mind->hand[mind->side] > mind->hand_limit[mind->side];
    return crowded ? 0.5F : mind->side == CORP ? 0.8F : 1.5F;
}

static float card_action_worth(Mind *mind, IwChoice choice) {
    Card *card = card_of(mind, choice);
    Forecast forecast = {.outcome.clicks = {-(mind->side == CORP), -(mind->side == RUNNER)}};
    if (choice.kind == IW_PLAY)
        forecast = forecast_play(mind, card);
    else
        foresee_install(mind, card, USUAL_TERMS, &forecast.outcome);
    float refund = leaving_hand(mind, card, &forecast);
    // An event that adds little to a run is kept for one that it adds more to, if there is room.
    bool can_wait = forecast.runs && mind->hand[RUNNER] < mind->hand_limit[RUNNER];
    return forecast_worth(mind, mind->side, &forecast) + refund - (can_wait ? 0.6F : 0);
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
    Forecast forecast = choice.kind == IW_USE ? forecast_use(mind, choice)
                                              : (Forecast){basic_outcome(mind, choice)};
    return choice.kind == IW_RUN ? run_worth(mind, (Server)choice.value, &forecast)
                                 : forecast_worth(mind, mind->side, &forecast);
}
