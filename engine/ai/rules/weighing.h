// The rule-based player: it gives each choice a worth, and takes the highest.
#pragma once

#include "engine/ai/judgement/judgement.h"

// Gives a worth to each choice of the decision in hand. NEVER rules one out.
void weigh_choices(Mind *mind, float *worths);

// The highest, with those that are `close` left to chance so that the opponent cannot count on
// them.
int best_choice(const float *worths, int count, float close, IwRandom *random);
#define CLOSE_CALL 0.2F

// The player itself, with the notes that it has kept in this game.
int choose_by_rules(const IwTable *table, Notes *notes, IwRandom *random);

// Any player, with the same if it can use them.
int player_choose(const IwPlayer *player, const IwTable *table, Notes *notes, IwRandom *random);

static inline Card *card_of(const Mind *mind, IwChoice choice) {
    return &mind->game->cards[choice.card];
}

static inline bool starts_way(IwChoice choice, const Way *way) {
    return choice.kind == IW_USE && choice.value == way->first.ability &&
           choice.card == way->first.card;
}

// ---- routine.c

bool is_routine(const IwDecision *decision);
void weigh_routine(const Game *game, float *worths);

uint64_t hash_encounter(Game *game);

// The next step in breaking ice as planned; or a pass, in a window that has nothing that is due, or
// only what was passed up in one just like it. Otherwise -1.
int settled_choice(const Table *table, Notes *notes);
void note_choice(const Game *game, int choice, Notes *notes);

// ---- actions.c

Forecast forecast_use_for(Mind *mind, const Instance *instance, Occurrence occasion, int x);
float use_worth(Mind *mind, IwChoice choice); // At the best X.
float action_worth(Mind *mind, IwChoice choice);
void take_stock_of_hand(Mind *mind);

// ---- corp.c

void corp_take_stock(Mind *mind);
bool rez_can_wait(const Table *table, const Card *card);
float rez_worth(Mind *mind, Card *card);
// What the Runner would get if this run went on.
float corp_stake(Mind *mind);

// ---- runner.c

void runner_take_stock(Mind *mind);
float runner_stake(Mind *mind);
void weigh_encounter(Mind *mind, float *worths);
void weigh_encounter_x(Mind *mind, float *worths);
void weigh_breaks(Mind *mind, float *worths);
float continuing_worth(Mind *mind);
float mid_access_worth(Mind *mind, IwChoice choice);

// ---- questions.c

// For the decisions that neither side treats in a way of its own.
float answer_worth(Mind *mind, IwChoice choice);
void weigh_trace(Mind *mind, float *worths);
