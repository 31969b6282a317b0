// The worth of credits, cards in hand, tags and points, which all else is measured in.
#include "engine/ai/judgement/judgement.h"

enum { FEW_CARDS_IN_RD = 8 };

static void combine(Outcome *sum, const Outcome *part, int sign) {
    sum->other += (float)sign * part->other;
    for (Side side = CORP; side < SIDE_COUNT; side++) {
        sum->credits[side] += (int16_t)(sign * part->credits[side]);
        sum->clicks[side] += (int16_t)(sign * part->clicks[side]);
        sum->cards[side] += (int16_t)(sign * part->cards[side]);
    }
    sum->damage += (int16_t)(sign * part->damage);
    sum->tags += (int16_t)(sign * part->tags);
    sum->advanced += (int16_t)(sign * part->advanced);
}

void outcome_add(Outcome *sum, const Outcome *part) {
    combine(sum, part, 1);
    sum->ends_run |= part->ends_run;
}

void outcome_subtract(Outcome *sum, const Outcome *part) {
    combine(sum, part, -1);
}

static float need_met(Need need, int before, int after) {
    return need.premium * (float)(fewer(after, need.amount) - fewer(before, need.amount));
}

// ---- Credits

// The first credit is worth 2, the thirteenth 1, and the thirtieth half of that.
float wealth(int credits) {
    return 60.0F * (float)credits / (float)(more(credits, 0) + 30);
}

float credits_worth(Mind *mind, Side side, int change) {
    if (side == RUNNER && change < 0)
        change = fewer(0, change + mind->loose_credits);
    int before = mind->credits[side];
    return wealth(before + change) - wealth(before) +
           (side == mind->side ? need_met(mind->credit_need, before, before + change) : 0);
}

// ---- Cards in hand

static float hand_total(const Mind *mind, Side side, int cards, int clicks) {
    static const float FIRST_CARDS[SIDE_COUNT][6] = {
        [CORP] = {0, 2.9F, 5.3F, 7.3F, 8.8F, 10}, [RUNNER] = {0, 4.5F, 8.6F, 11.9F, 14.4F, 16.4F}};
    // Some of those past the limit can still be played before the turn ends.
    int kept = fewer(more(cards, 0), more(mind->hand_limit[side], 0) + more(clicks, 0) / 2);
    return FIRST_CARDS[side][fewer(kept, 5)] + 0.9F * (float)more(kept - 5, 0) +
           (clicks ? 0.3F : -0.3F) * (float)(cards - kept);
}

static float hand_change(const Mind *mind, Side side, int change, int clicks) {
    int before = mind->hand[side];
    return hand_total(mind, side, before + change, clicks) -
           hand_total(mind, side, before, clicks) +
           (side == mind->side ? need_met(mind->card_need, before, before + change) : 0);
}

// Each card drawn from a thin R&D is a turn fewer to win in.
static float milling(const Mind *mind, int drawn) {
    int left = mind->game->piles[ZONE_RD].size - drawn;
    if (drawn <= 0 || left >= FEW_CARDS_IN_RD)
        return 0;
    return left < 1 ? GAME_WORTH : 0.5F * (float)(drawn * (FEW_CARDS_IN_RD - left));
}

// ---- Tags

// The Corp knows whether it holds something to follow a tag with.
static float follow_up_worth(Mind *mind, const Outcome *outcome) {
    float best = 0;
    FOR_EACH_CARD (card, mind->game, ZONE_HQ)
        if (card->type == OPERATION && appraise(mind, card)->punishes_tags &&
            printed_cost(mind->table, card) <= mind->credits[CORP] + outcome->credits[CORP])
            best = 5;
    return mind->clicks[CORP] + outcome->clicks[CORP] > 0 ? best : 0;
}

// What ending a turn tagged lays the Runner open to.
static float tag_danger(Mind *mind) {
    if (mind->tag_danger < 0)
        mind->tag_danger = lesser(1.7F * (float)count_punishers(mind) +
                                      1.5F * (float)count_in(mind, ZONE_RIG, RESOURCE),
                                  8);
    return mind->tag_danger;
}

// Each tag takes a click and 2 credits to clear, unless the Runner can afford to leave it.
static float being_tagged(Mind *mind, const Outcome *outcome) {
    int tags = mind->tags + outcome->tags;
    if (tags <= 0)
        return 0;
    float danger = tag_danger(mind);
    float clearing = lesser(3.8F, 0.6F + danger) * (float)fewer(tags, 4) + 0.3F * (float)tags;
    if (mind->game->active == CORP)
        return clearing + (mind->side == CORP && !mind->tags ? follow_up_worth(mind, outcome) : 0);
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
    if (points > 0 && points >= mind->points_needed[side])
        return GAME_WORTH / 2;
    return POINT_WORTH * (float)points;
}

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
    return 1.3F * best + (best > 0 ? 2.5F * (float)outcome->progress : 0);
}

static void add_prospects(Mind *mind, Zone zone) {
    FOR_EACH_CARD (card, mind->game, zone) {
        if (card->type != AGENDA || mind->prospect_count == MAX_PROSPECTS)
            continue;
        mind->prospects[mind->prospect_count].agenda = card;
        mind->prospects[mind->prospect_count++].clicks =
            (zone == ZONE_HQ) + stat_of(mind, card, STAT_ADVANCEMENT) - advancement_on(mind, card);
    }
}

void list_prospects(Mind *mind) {
    add_prospects(mind, ZONE_ROOT);
    add_prospects(mind, ZONE_HQ);
    mind->prospect_now = prospect_after(mind, &(Outcome){0});
}

// ---- All together

static float side_worth(Mind *mind, Side side, const Outcome *outcome) {
    int cards = outcome->cards[side] - (side == RUNNER ? outcome->damage : 0);
    float worth = CLICK_WORTH * (float)outcome->clicks[side];
    if (outcome->credits[side])
        worth += credits_worth(mind, side, outcome->credits[side]);
    if (cards > 0 && side == mind->side)
        worth += mind->draw_premium * (float)cards;
    if (cards)
        worth += hand_change(mind, side, cards, mind->clicks[side] + outcome->clicks[side]);
    return worth;
}

float outcome_worth(Mind *mind, Side side, const Outcome *outcome) {
    if (outcome->damage && grip_after(mind, outcome) < 0)
        return to_side(side, GAME_WORTH + 0.01F * (float)outcome->damage);
    float worth = outcome->other + side_worth(mind, CORP, outcome) -
                  side_worth(mind, RUNNER, outcome) + 0.4F * (float)outcome->damage -
                  milling(mind, outcome->cards[CORP]);
    if (outcome->tags || (mind->tags && mind->game->active == RUNNER))
        worth += tagging_worth(mind, outcome);
    if (mind->prospect_count)
        worth += prospect_after(mind, outcome) - mind->prospect_now;
    return to_side(side, worth);
}

float worth_at_stake(Mind *mind, Side side, const Outcome *outcome) {
    return outcome_worth(mind, side, outcome) + to_side(side, outcome->ends_run ? mind->stake : 0);
}
