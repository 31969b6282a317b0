// What cards, runs and outcomes are worth, in credits, as far as one side can tell.
//
// Nothing here reads a card that the side does not know, so it can judge for either player inside a
// sample. Nor does it go by card ids, which differ between games that the side cannot tell apart.
// To ask "what if", it changes the game for a moment and changes it back.
#pragma once

#include "engine/ai/judgement/mind.h"

// ---- mind.c

void notes_reset(Notes *notes);
void mind_open(Mind *mind, Table *table, Side side, Notes *notes);

static inline bool is_known_to(const Mind *mind, Side side, const Card *card) {
    return card_knowers(mind->game, card) & BIT(side);
}
static inline bool knows(const Mind *mind, const Card *card) {
    return is_known_to(mind, mind->side, card);
}

static inline int stat_of(const Mind *mind, const Card *card, Stat stat) {
    return definition_stat(definition_of(mind->table, card), stat);
}

static inline bool has_effect(const Mind *mind, const Card *card, Effect effect) {
    return summary_has(&definition_of(mind->table, card)->summary, effect);
}

static inline int advancement_on(const Mind *mind, const Card *card) {
    return card_counters(mind->game, card, COUNTER_ADVANCEMENT);
}

// Those that are printed on it, and not the ones that they create.
#define FOR_EACH_PRINTED(ability, mind, card)                                               \
    for (const Ability *ability = (mind)->table->pool->abilities +                          \
                                  definition_of((mind)->table, card)->first_ability,        \
                       *end_ = ability + definition_of((mind)->table, card)->ability_count; \
         (ability) < end_; (ability)++)                                                     \
        if (!((ability)->flags & ABILITY_NESTED))

static inline Instance instance_of(const Mind *mind, const Card *card, const Ability *ability) {
    return (Instance){object_of(card),
                      .ability = (AbilityId)(ability - mind->table->pool->abilities)};
}

int count_in(const Mind *mind, Zone zone, CardType type);
int hosted_counters(const Game *game, const Card *card); // Of the kind that it has most of.
const Unseen *unseen_cards(Mind *mind);

// ---- supposing.c

// What suppose_run() and the like have changed.
typedef struct {
    uint16_t history_count;
    uint8_t run_number, encounter_count;
    CardId accessed;
    Card *card;
    uint16_t flags;
    Run run;
} Supposition;

// Gives the game the credits, clicks and tags that it would have. NULL puts them back.
void suppose_outcome(Mind *mind, const Outcome *outcome);
Supposition suppose_run(Mind *mind, Server server);
Supposition suppose_encounter(Mind *mind, Card *ice);
Supposition suppose_access(Mind *mind, Card *card);
void suppose_event(Mind *mind, const Occurrence *occurrence); // Within one of those.
void unsuppose(Mind *mind, const Supposition *before);

// ---- worth.c

static inline float to_side(Side side, float to_corp) {
    return side == CORP ? to_corp : -to_corp;
}

static inline void benefit(Outcome *outcome, Side side, float worth) {
    outcome->other += to_side(side, worth);
}

void outcome_add(Outcome *sum, const Outcome *part);
void outcome_subtract(Outcome *sum, const Outcome *part);

static inline int grip_after(const Mind *mind, const Outcome *outcome) {
    return mind->hand[RUNNER] + outcome->cards[RUNNER] - outcome->damage;
}

// Leaving out that it ends a run, and then with that.
float outcome_worth(Mind *mind, Side side, const Outcome *outcome);
float worth_at_stake(Mind *mind, Side side, const Outcome *outcome);
float wealth(int credits);
float credits_worth(Mind *mind, Side side, int change);
float points_worth(const Mind *mind, Side side, int points);

// Notes the agendas that the Corp could score this turn, which outcomes are then judged by.
void list_prospects(Mind *mind);

// ---- rehearsal.c, forecasts.c

// Runs an ability's body without carrying it out, and adds what it would do to the forecast. Each
// of its questions is answered as suits whoever is asked. The occurrence can be NULL.
void rehearse(Mind *mind, const Instance *instance, const Occurrence *occurrence,
              Forecast *forecast);
// The same for a card that is not yet in play, as if it had a couple of each counter.
void rehearse_typical(Mind *mind, const Instance *instance, Forecast *forecast);
// The rest of the ability that is resolving, if its question gets this answer.
Forecast rehearse_answer(Mind *mind, Value answer);
// Whether the bounds on rehearsing have been reached, so that forecasts leave things out.
bool has_stopped_rehearsing(const Mind *mind);
// Whether a paid ability could be used at any strength, and whether strength matters to it.
bool usable_at_any_strength(Mind *mind, const Instance *instance, bool *interfaces);

// With the best run that it could make.
float forecast_worth(Mind *mind, Side side, const Forecast *forecast);
// With its costs, and its click unless an ability plays it; but not its leaving a hand.
Forecast forecast_play(Mind *mind, const Card *card);
// What cards make of the credits that an event costs; and the other costs that they add to it.
int changed_cost(Mind *mind, Event event, const Card *card, int cost);
void rehearse_added_costs(Mind *mind, Event event, const Card *card, Forecast *forecast);
// The known abilities that an event would trigger.
void rehearse_triggers(Mind *mind, const Occurrence *occurrence, Forecast *forecast);

// ---- appraisal.c

const Appraisal *appraise(Mind *mind, const Card *card);
int ice_kind(Mind *mind, DefinitionId ice); // -1 past MAX_ICE_KINDS.
uint32_t breakable_kinds(Mind *mind, const Card *card);
int count_punishers(Mind *mind);
bool asks_about(const Mind *mind, const Card *card, Query query);

// ---- card_worth.c

// Each of these is to the card's owner.
float active_worth(Mind *mind, const Card *card); // Once it is paid for.
float installed_worth(Mind *mind, const Card *card);
float hand_worth(Mind *mind, const Card *card);
float counters_worth(const Card *card, int kind, int amount);
float hosted_credits_worth(Mind *mind, const Card *card, int credits);

void foresee_move(Mind *mind, const Card *card, Zone to, Outcome *outcome);
void foresee_advancing(Mind *mind, const Card *card, int counters, Outcome *outcome);
// Whether an agenda that has so many counters would bring more for another before it is scored.
bool rewards_excess(const Mind *mind, const Card *agenda, int counters);
float purge_worth(const Mind *mind);
// The kinds of ice that the rig can break again and again, without `but`.
uint32_t covered_kinds(Mind *mind, const Card *but);

// ---- breaking.c, obstacles.c

// Fills in the ways to break ice that is being encountered, or supposed to be.
void find_ways(Mind *mind, Card *ice, const Outcome *so_far, Obstacle *obstacle);

// Sizes up ice for a Runner to whom `so_far` has happened.
void size_up(Mind *mind, Card *ice, const Outcome *so_far, Obstacle *obstacle);

// The same from the notes if it can be, for ice that is not being encountered. The result is good
// until the next call.
const Obstacle *obstacle_of(Mind *mind, Card *ice, const Outcome *so_far);

// Adds the best way through, or to a stop, and returns how many subroutines that breaks.
int pass_obstacle(Mind *mind, const Obstacle *obstacle, Outcome *so_far);

// ---- ambush.c

// Adds what accessing a card would set off.
void rehearse_access(Mind *mind, Card *card, Forecast *forecast);
// Of a card in a central server, which may stand for a copy that the Runner knows to be there.
bool is_known_to_be_there(const Mind *mind, const Card *card);
// The damage that the Runner fears from breaching a server, after `so_far`.
int access_damage(Mind *mind, Server server, const Outcome *so_far);
// Whether the Runner could not then go on, so that getting past is of no use.
bool would_turn_back(const Mind *mind, const Outcome *outcome);

// ---- access.c

// What the Runner would gain from a breach, after `so_far`.
float breach_worth(Mind *mind, Server server, int accesses, const Outcome *so_far);
float plain_breach_worth(Mind *mind, Server server); // Of one card, as things stand.
float trashing_worth(Mind *mind, const Card *card);

// ---- runs.c

typedef struct {
    float worth;     // To the Runner, with the cost of the forecast that it was priced with.
    float standing;  // If the run were to end here.
    float prize;     // If they get in.
    float chance;    // That they do.
    int credits;     // That they would spend.
    int spare_cards; // In the grip after the damage that they fear; below 0, it flatlines them.
} RunPrice;

// The credits that the Runner could spend in a run and not otherwise.
int loose_credits(Mind *mind);
// From outside the ice at `position`, with 0 for being past it all.
RunPrice price_run(Mind *mind, Server server, int position, const Forecast *terms);
// From the start. It rules out a run that could be fatal, or that has nothing to gain.
float run_worth(Mind *mind, Server server, const Forecast *terms);

#define NEVER (-1e6F) // The worth of a choice that is ruled out.

// ---- defence.c

Toll ice_toll(Mind *mind, Card *ice);
// The chance that the Runner gets in on their next turn, if the Corp has so much to rez with.
float exposure(Mind *mind, Server server, int credits);
int unrezzed_cost(Mind *mind, Server server);
// What it would cost to get in, and how many pieces of ice could not be passed at all.
float defences(Mind *mind, Server server, int credits, int *stoppers);
Server
scoring_server(const Mind *mind); // The remote with the most ice, or NO_SERVER if none has any.

// ---- installing.c

// With its cost, but not its click or its leaving a hand. NO_SERVER is a new remote.
void foresee_install_at(Mind *mind, Card *card, Server server, const Terms *terms,
                        Outcome *outcome);
void foresee_install(Mind *mind, Card *card, const Terms *terms, Outcome *outcome);
