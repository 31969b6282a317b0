// The rule-based player: it gives each choice a worth, and takes the highest.
#pragma once

#include "engine/ai/judgement/judgement.h"

// Gives a worth to each choice of the decision in hand. NEVER rules one out.
void weigh_choices(Mind *mind, float *worths);

// The highest, with close calls left to chance so that the opponent cannot count on them.
int best_choice(const float *worths, int count, IwRandom *random);

static inline Card *card_of(const Mind *mind, IwChoice choice) {
    return &mind->game->cards[choice.card];
}

static inline bool starts_way(IwChoice choice, const Way *way) {
    return choice.kind == IW_USE && choice.value == way->first.ability &&
           choice.card == object_id(way->first.source);
}

// ---- actions.c

Forecast forecast_use(Mind *mind, IwChoice choice);
float action_worth(Mind *mind, IwChoice choice);

// ---- corp.c

void corp_take_stock(Mind *mind);
float rez_worth(Mind *mind, Card *card);
// What the Runner would get if this run went on.
float corp_stake(Mind *mind);

// ---- runner.c

void runner_take_stock(Mind *mind);
float runner_stake(Mind *mind);
void weigh_encounter(Mind *mind, float *worths);
void weigh_breaks(Mind *mind, float *worths);
float continuing_worth(Mind *mind);
float mid_access_worth(Mind *mind, IwChoice choice);

// ---- questions.c

// For the decisions that neither side treats in a way of its own.
float answer_worth(Mind *mind, IwChoice choice);
