// What effects on the players would come to.
#include "engine/ai/judgement/rehearsal.h"

// Takes what there is to take, and makes that the result.
static void lose(const Deed *deed, int16_t *amount, int available) {
    deed->game->result = fewer(amount_at(deed, 0), more(available, 0));
    change(amount, -(int)deed->game->result);
}

static void note_bad_publicity(Rehearsal *rehearsal, int amount) {
    benefit(outcome_of(rehearsal), RUNNER,
            rehearsal->mind->weights->bad_publicity * rehearsal->mind->turns_left * (float)amount);
}

void judge_prevent(Rehearsal *rehearsal, const Deed *deed) {
    const Occurrence *imminent = deed->host->occurrence;
    Outcome *outcome = outcome_of(rehearsal);
    int amount =
        amount_at(deed, 0) ? fewer(amount_at(deed, 0), imminent->amount) : imminent->amount;
    bool saves_life =
        imminent->event == EVENT_DAMAGE && imminent->amount > rehearsal->mind->hand[RUNNER];
    benefit(outcome, deed->actor,
            saves_life ? GAME_WORTH
            : imminent->event == EVENT_END_RUN
                ? rehearsal->mind->stake
                : rehearsal->mind->weights->prevention * (float)more(amount, 1));
}

static void gain(const Deed *deed, int16_t *amount, int gained) {
    deed->game->result = gained;
    change(amount, gained);
}

void judge_damage(Rehearsal *rehearsal, const Deed *deed) {
    change(&outcome_of(rehearsal)->damage, amount_at(deed, 1));
    outcome_of(rehearsal)->other +=
        deed->arguments[0] == DAMAGE_CORE
            ? rehearsal->mind->weights->core_damage * (float)amount_at(deed, 1)
            : 0;
}

// The rest of the ability is played out both ways, and each player spends what that is worth.
void judge_trace(Rehearsal *rehearsal, const Deed *deed) {
    Mind *mind = rehearsal->mind;
    int link = link_value(deed->table);
    rehearsal->resolution.strengths[CORP] = (int16_t)amount_at(deed, 0);
    rehearsal->resolution.strengths[RUNNER] = (int16_t)link;
    Forecast success = answering(rehearsal, +1);
    Forecast failure = answering(rehearsal, -1);
    TraceContest trace = trace_between(mind, &success, &failure, amount_at(deed, 0) - link);
    int bid = corp_bid(mind, &trace);
    int reply = runner_bid(mind, &trace, bid);
    rehearsal->forecast = trace.gap + bid > reply ? success : failure;
    rehearsal->branched = true;
    change(&outcome_of(rehearsal)->credits[CORP], -bid);
    change(&outcome_of(rehearsal)->credits[RUNNER], -reply);
}

#define OWN(field) (&outcome_of(rehearsal)->field[deed->actor])
#define PLAYER (deed->game->players[deed->actor])
JUDGE(gain_credits, gain(deed, OWN(credits), amount_at(deed, 0)))
JUDGE(gain_clicks, gain(deed, OWN(clicks), amount_at(deed, 0)))
JUDGE(lose_credits, lose(deed, OWN(credits), PLAYER.credits))
JUDGE(pay_credits, lose(deed, OWN(credits), MAX_AMOUNT))
JUDGE(lose_clicks, lose(deed, OWN(clicks), PLAYER.clicks))
JUDGE(spend_clicks, lose(deed, OWN(clicks), MAX_AMOUNT))
JUDGE(end_action_phase, change(OWN(clicks), -PLAYER.clicks))
JUDGE(allot_clicks,
      benefit(outcome_of(rehearsal), deed->actor,
              rehearsal->mind->rates[deed->actor].click *(float)clamp_amount(deed->arguments[0])))
JUDGE(draw, gain(deed, OWN(cards),
                 fewer(amount_at(deed, 0),
                       deed->game->piles[deck_of(deed->actor)].size + (deed->actor == CORP))))
JUDGE(add_tags, gain(deed, &outcome_of(rehearsal)->tags, amount_at(deed, 0)))
JUDGE(remove_tags, lose(deed, &outcome_of(rehearsal)->tags, deed->game->tags))
JUDGE(add_bad_publicity, note_bad_publicity(rehearsal, amount_at(deed, 0)))
JUDGE(remove_bad_publicity,
      note_bad_publicity(rehearsal, -fewer(amount_at(deed, 0), deed->game->bad_publicity)))
JUDGE(become_agenda,
      benefit(outcome_of(rehearsal), deed->actor,
              points_worth(rehearsal->mind, deed->actor, clamp_amount(deed->arguments[0]))))
JUDGE(purge, outcome_of(rehearsal)->other += purge_worth(rehearsal->mind))
JUDGE(win, benefit(outcome_of(rehearsal), deed->actor, GAME_WORTH))
