// What effects on the players would come to.
#include "engine/ai/judgement/rehearsal.h"

#define BAD_PUBLICITY_WORTH 0.55F // Each turn.

// Takes what there is to take, and makes that the result.
static void lose(const Deed *deed, int16_t *amount, int available) {
    deed->game->result = fewer(amount_at(deed, 0), more(available, 0));
    change(amount, -deed->game->result);
}

static void note_bad_publicity(Rehearsal *rehearsal, int amount) {
    benefit(outcome_of(rehearsal), RUNNER,
            BAD_PUBLICITY_WORTH * rehearsal->mind->turns_left * (float)amount);
}

static void note_prevention(Rehearsal *rehearsal, const Deed *deed) {
    const Occurrence *imminent = deed->host->occurrence;
    Outcome *outcome = outcome_of(rehearsal);
    int amount =
        amount_at(deed, 0) ? fewer(amount_at(deed, 0), imminent->amount) : imminent->amount;
    bool saves_life =
        imminent->event == EVENT_DAMAGE && imminent->amount > rehearsal->mind->hand[RUNNER];
    benefit(outcome, deed->actor,
            saves_life                         ? GAME_WORTH
            : imminent->event == EVENT_END_RUN ? rehearsal->mind->stake
                                               : 3 * (float)more(amount, 1));
}

bool note_player_effect(Rehearsal *rehearsal, Effect effect, const Deed *deed) {
    Outcome *outcome = outcome_of(rehearsal);
    Side side = deed->actor;
    const Player *player = &deed->game->players[side];
    switch (effect) {
    case EFFECT_GAIN_CREDITS: change(&outcome->credits[side], amount_at(deed, 0)); break;
    case EFFECT_GAIN_CLICKS: change(&outcome->clicks[side], amount_at(deed, 0)); break;
    case EFFECT_LOSE_CREDITS: lose(deed, &outcome->credits[side], player->credits); break;
    case EFFECT_PAY_CREDITS:
    case EFFECT_PAY_CREDITS_FROM: lose(deed, &outcome->credits[side], MAX_AMOUNT); break;
    case EFFECT_LOSE_CLICKS: lose(deed, &outcome->clicks[side], player->clicks); break;
    case EFFECT_SPEND_CLICKS: lose(deed, &outcome->clicks[side], MAX_AMOUNT); break;
    case EFFECT_END_ACTION_PHASE: change(&outcome->clicks[side], -player->clicks); break;
    case EFFECT_ALLOT_CLICKS:
        benefit(outcome, side, CLICK_WORTH * (float)clamp_amount(deed->arguments[0]));
        break;
    case EFFECT_DRAW:
        change(&outcome->cards[side],
               fewer(amount_at(deed, 0), deed->game->piles[deck_of(side)].size + (side == CORP)));
        break;
    case EFFECT_DAMAGE:
    case EFFECT_SUFFER:
        change(&outcome->damage, amount_at(deed, 1));
        outcome->other += deed->arguments[0] == DAMAGE_CORE ? 2 * (float)amount_at(deed, 1) : 0;
        break;
    case EFFECT_GIVE_TAGS:
    case EFFECT_TAKE_TAGS: change(&outcome->tags, amount_at(deed, 0)); break;
    case EFFECT_REMOVE_TAGS: lose(deed, &outcome->tags, deed->game->tags); break;
    case EFFECT_GIVE_BAD_PUBLICITY:
    case EFFECT_TAKE_BAD_PUBLICITY: note_bad_publicity(rehearsal, amount_at(deed, 0)); break;
    case EFFECT_REMOVE_BAD_PUBLICITY:
        note_bad_publicity(rehearsal, -fewer(amount_at(deed, 0), deed->game->bad_publicity));
        break;
    case EFFECT_PREVENT: note_prevention(rehearsal, deed); break;
    case EFFECT_FLIP: benefit(outcome, side, 0.3F); break;
    case EFFECT_BECOME_AGENDA:
        benefit(outcome, side,
                points_worth(rehearsal->mind, side, clamp_amount(deed->arguments[0])));
        break;
    case EFFECT_PURGE: outcome->other += purge_worth(rehearsal->mind); break;
    default: return false;
    }
    return true;
}
