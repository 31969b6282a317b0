// The worth of credits, cards in hand, tags and points, which all else is measured in.
#include "engine/ai/judgement/judgement.h"

enum { FEW_CARDS_IN_RD = 8 };

static float need_met(Need need, int before, int after) {
    return need.premium * (float)(fewer(after, need.amount) - fewer(before, need.amount));
}

// ---- Credits

// Each credit is worth less than the one before.
float wealth(const Mind *mind, Side side, int credits) {
    const Rates *rates = &mind->rates[side];
    return rates->credit * rates->plenty * (float)credits /
           ((float)more(credits, 0) + rates->plenty);
}

inline float credits_worth(const Mind *mind, Side side, int change) {
    if (side == RUNNER && change < 0)
        change = fewer(0, change + mind->loose_credits);
    int before = mind->credits[side];
    int after = before + change;
    float worth = wealth(mind, side, after) - mind->wealths[side];
    if (side == mind->side &&
        fewer(before, after) < more(mind->credit_need.amount, mind->savings.amount))
        worth +=
            need_met(mind->credit_need, before, after) + need_met(mind->savings, before, after);
    return worth;
}

void set_credits(Mind *mind, Side side, int credits) {
    mind->credits[side] = credits;
    mind->wealths[side] = wealth(mind, side, credits);
}

// ---- Cards in hand

static inline float hand_total(const float *worths, int cards, int room, float spare) {
    int kept = fewer(more(cards, 0), room);
    if (kept == cards && kept <= USUAL_HAND)
        return worths[kept];
    return worths[fewer(kept, USUAL_HAND)] +
           (float)more(kept - USUAL_HAND, 0) * greater(0.9F, spare) + spare * (float)(cards - kept);
}

// Some of those past the limit can still be played before the turn ends.
static float hand_change(const Mind *mind, Side side, int change, int clicks) {
    const float *worths = mind->rates[side].hand;
    int before = mind->hand[side];
    int room = more(mind->hand_limit[side], 0) + more(clicks, 0) / 2;
    float spare = (clicks ? 1.0F : -1.0F) * mind->weights->spare_card +
                  (side == mind->side ? mind->sifting : 0);
    float worth =
        hand_total(worths, before + change, room, spare) - hand_total(worths, before, room, spare);
    if (side != mind->side)
        return worth;
    return worth + need_met(mind->card_need, before, before + change) +
           mind->draw_premium * (float)more(change, 0);
}

// Each card drawn from a thin R&D is a turn fewer to win in.
static float milling(const Mind *mind, int drawn) {
    int left = mind->game->piles[ZONE_RD].size - drawn;
    if (drawn <= 0 || left >= FEW_CARDS_IN_RD)
        return 0;
    return left < 1 ? GAME_WORTH
                    : mind->weights->milling * (float)(drawn * (FEW_CARDS_IN_RD - left));
}

// ---- Tags

// What the Corp could go on to play, if it has the clicks and credits left.
static float follow_up_worth(const Mind *mind, const Outcome *outcome) {
    const Combination *next = &mind->follow_ups[fewer(more(outcome->tags, 0), MAX_FOLLOWED_TAGS)];
    bool possible = mind->clicks[CORP] + outcome->clicks[CORP] + next->outcome.clicks[CORP] >= 0 &&
                    mind->credits[CORP] + outcome->credits[CORP] + next->outcome.credits[CORP] >= 0;
    return possible ? greater(next->worth - mind->follow_ups[0].worth, 0) : 0;
}

// What ending a turn tagged lays the Runner open to.
static float tag_danger(Mind *mind) {
    const Weights *weights = mind->weights;
    if (mind->tag_danger < 0)
        mind->tag_danger =
            lesser(weights->tag_punisher * (float)corp_list(mind)->punishers +
                       weights->tagged_resource * (float)count_in(mind, ZONE_RIG, RESOURCE),
                   weights->most_tag_danger) +
            weights->tag_killer * (float)fewer(corp_list(mind)->killers, 3);
    return mind->tag_danger;
}

// Each tag takes a click and 2 credits to clear, unless the Runner can afford to leave it.
static float being_tagged(Mind *mind, const Outcome *outcome) {
    int tags = mind->tags + outcome->tags;
    if (tags <= 0)
        return 0;
    float danger = tag_danger(mind);
    float clearing = lesser(mind->weights->tag_to_clear, 0.6F + danger) * (float)fewer(tags, 4) +
                     mind->weights->tag * (float)tags;
    if (mind->game->active == CORP)
        return clearing + follow_up_worth(mind, outcome);
    int can_clear = fewer(mind->clicks[RUNNER] + outcome->clicks[RUNNER],
                          (mind->credits[RUNNER] + outcome->credits[RUNNER]) / 2);
    return clearing + (tags > can_clear ? danger : 0);
}

static float tagging_worth(Mind *mind, const Outcome *outcome) {
    if (mind->tagged_now < 0)
        mind->tagged_now = being_tagged(mind, &(Outcome){0});
    return being_tagged(mind, outcome) - mind->tagged_now;
}

// ---- Points

float points_worth(const Mind *mind, Side side, int points) {
    enum { USUAL_POINTS = 2 };
    int needed = mind->points_needed[side];
    if (points > 0 && points >= needed)
        return mind->rates[side].win;
    bool nears = needed > USUAL_POINTS && needed - points <= USUAL_POINTS;
    return mind->rates[side].point * (float)points + (nears ? mind->weights->match_point : 0);
}

#define SURE_POINTS 3.0F // Times their usual worth: hardly anything is a reason not to score.

// The best agenda that the Corp could still score this turn, by clicking for credits if need be.
static float prospect_after(const Mind *mind, const Outcome *outcome) {
    float best = 0;
    for (int i = 0; i < mind->prospect_count; i++) {
        const Card *agenda = mind->prospects[i].agenda;
        int progress = outcome->agenda == agenda->id ? outcome->progress : 0;
        int clicks = mind->prospects[i].clicks - progress;
        int credits = clicks - (agenda->zone == ZONE_HQ && !progress);
        int short_by = more(credits - mind->credits[CORP] - outcome->credits[CORP], 0);
        if (clicks + short_by <= mind->clicks[CORP] + outcome->clicks[CORP])
            best = greater(best, points_worth(mind, CORP, stat_of(mind, agenda, STAT_POINTS)));
    }
    // Sooner is better, as scoring may bring something to use with the clicks that are left.
    return SURE_POINTS * best + (best > 0 ? 2.5F * (float)outcome->progress : 0);
}

static void add_prospects(Mind *mind, Zone zone) {
    FOR_EACH_CARD (card, mind->game, zone) {
        if (card->type != AGENDA || mind->prospect_count == MAX_PROSPECTS)
            continue;
        mind->prospects[mind->prospect_count].agenda = card;
        mind->prospects[mind->prospect_count++].clicks =
            (zone == ZONE_HQ) + advancement_needed(mind, card);
    }
}

void list_prospects(Mind *mind) {
    add_prospects(mind, ZONE_ROOT);
    add_prospects(mind, ZONE_HQ);
    mind->prospect_now = prospect_after(mind, &(Outcome){0});
}

// ---- All together

static inline float side_worth(Mind *mind, Side side, const Outcome *outcome) {
    int cards = outcome->cards[side] - (side == RUNNER ? outcome->damage : 0);
    float worth = mind->rates[side].click * (float)outcome->clicks[side];
    if (outcome->credits[side])
        worth += credits_worth(mind, side, outcome->credits[side]);
    return cards
               ? worth + hand_change(mind, side, cards, mind->clicks[side] + outcome->clicks[side])
               : worth;
}

float outcome_worth(Mind *mind, Side side, const Outcome *outcome) {
    if (outcome->damage && grip_after(mind, outcome) < 0)
        return to_side(side, GAME_WORTH + 0.01F * (float)outcome->damage);
    float corp = side_worth(mind, CORP, outcome);
    float runner = side_worth(mind, RUNNER, outcome);
    float own = side == CORP ? corp - mind->rates[CORP].spite * runner
                             : runner - mind->rates[RUNNER].spite * corp;
    float worth = outcome->other + mind->weights->damage * (float)outcome->damage -
                  milling(mind, outcome->cards[CORP]);
    if (outcome->tags || (mind->tags && mind->game->active == RUNNER))
        worth += tagging_worth(mind, outcome);
    if (mind->prospect_count)
        worth += prospect_after(mind, outcome) - mind->prospect_now;
    return own + to_side(side, worth);
}

float worth_at_stake(Mind *mind, Side side, const Outcome *outcome) {
    return outcome_worth(mind, side, outcome) + to_side(side, outcome->ends_run ? mind->stake : 0);
}
