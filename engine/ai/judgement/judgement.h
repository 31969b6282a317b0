// What cards, runs and outcomes are worth, in credits, as far as one side can tell.
//
// Nothing here reads a card that the side does not know, so it can judge for either player inside a
// sample. Nor does it go by card ids, which differ between games that the side cannot tell apart.
// To ask "what if", it changes the game for a moment and changes it back.
#pragma once

#include "engine/ai/judgement/mind.h"

enum { MOST_X = 12 };   // The largest X that is considered.
enum { THIN_GRIP = 3 }; // With fewer cards, an ambush in a central server could be fatal.

// ---- mind.c

void notes_reset(Notes *notes);
void notes_renew(Notes *notes, int turn); // Forgets what has grown stale.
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

static inline int advancement_needed(const Mind *mind, const Card *agenda) {
    return advancement_requirement(mind->table, agenda) - advancement_on(mind, agenda);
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

// In the order of their ids, so only for counting.
#define FOR_EVERY_CARD(card, game) \
    for (Card *card = (game)->cards + 1; (card) <= (game)->cards + (game)->card_count; (card)++)

// ---- decklist.c

void read_corp_list(const Mind *mind);

static inline const CorpList *corp_list(const Mind *mind) {
    if (!mind->notes->has_list)
        read_corp_list(mind);
    return &mind->notes->list;
}

int ice_kind(const Mind *mind, DefinitionId ice); // -1 past MAX_ICE_KINDS.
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
// A pool can go below 0 here, by the credits that would have come from elsewhere.
static inline void suppose_outcome(Mind *mind, const Outcome *outcome) {
    for (Side side = CORP; side < SIDE_COUNT; side++) {
        Player *player = &mind->game->players[side];
        player->credits = (int16_t)(mind->credits[side] + (outcome ? outcome->credits[side] : 0));
        player->clicks = (int16_t)(mind->clicks[side] + (outcome ? outcome->clicks[side] : 0));
    }
    mind->game->tags = (int16_t)(mind->tags + (outcome ? outcome->tags : 0));
}

Supposition suppose_nothing(Mind *mind);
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

static inline void combine(Outcome *restrict sum, const Outcome *restrict part, int sign) {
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

static inline void outcome_add(Outcome *sum, const Outcome *part) {
    combine(sum, part, 1);
    sum->ends_run |= part->ends_run;
}

static inline void outcome_subtract(Outcome *sum, const Outcome *part) {
    combine(sum, part, -1);
}

static inline int grip_after(const Mind *mind, const Outcome *outcome) {
    return mind->hand[RUNNER] + outcome->cards[RUNNER] - outcome->damage;
}

// Leaving out that it ends a run, and then with that.
float outcome_worth(Mind *mind, Side side, const Outcome *outcome);
float worth_at_stake(Mind *mind, Side side, const Outcome *outcome);
float wealth(const Mind *mind, Side side, int credits);
float credits_worth(const Mind *mind, Side side, int change);
void set_credits(Mind *mind, Side side, int credits); // That the mind takes them to have.
float points_worth(const Mind *mind, Side side, int points);

// Notes the agendas that the Corp could score this turn, which outcomes are then judged by.
void list_prospects(Mind *mind);

// ---- rehearsal.c, forecasts.c

// Runs an ability's body without carrying it out, and adds what it would do to the forecast. Each
// of its questions is answered as suits whoever is asked. The occurrence can be NULL.
void rehearse(Mind *mind, const Instance *instance, const Occurrence *occurrence,
              Forecast *forecast);
// The same for a card that is not yet in play, as if it had a couple of each counter.
void rehearse_typical(Mind *mind, const Instance *instance, const Occurrence *occurrence,
                      Forecast *forecast);
// The rest of the ability that is resolving, if its question gets this answer.
Forecast rehearse_answer(Mind *mind, Value answer);
// Whether the bounds on rehearsing have been reached, so that forecasts leave things out.
bool has_stopped_rehearsing(const Mind *mind);
// A paid ability with this X, as if its card were strong enough. Fails if it could not be used.
bool rehearse_at_any_strength(Mind *mind, const Instance *instance, int x, bool typical,
                              Forecast *forecast);

// With the best run that it could make.
float forecast_worth(Mind *mind, Side side, const Forecast *forecast);
// With its costs, and its click unless an ability plays it; but not its leaving a hand. Without an
// X, it takes the best.
void rehearse_play(Mind *mind, const Card *card, Forecast *forecast);
void rehearse_play_for(Mind *mind, const Card *card, int x, Forecast *forecast);
// What cards make of the credits that an event costs; and the other costs that they add to it.
int changed_cost(Mind *mind, Event event, const Card *card, int cost);
void rehearse_added_costs(Mind *mind, const Occurrence *purpose, Forecast *forecast);
// The known abilities that an event would set off; or those of them on other cards than its own.
void rehearse_listeners(Mind *mind, AbilityKind kind, const Occurrence *occurrence,
                        Forecast *forecast);
void rehearse_bystanders(Mind *mind, Event event, const Card *card, Forecast *forecast);

static inline void rehearse_triggers(Mind *mind, const Occurrence *occurrence, Forecast *forecast) {
    rehearse_listeners(mind, ABILITY_TRIGGER, occurrence, forecast);
}

// ---- traces.c

// What a trace comes to for each player if it succeeds, and how things stand in it.
typedef struct {
    float stakes[SIDE_COUNT];
    int credits[SIDE_COUNT]; // Beyond those that the mind holds.
    int gap;                 // The trace strength, less the link.
} TraceContest;

TraceContest trace_between(Mind *mind, const Forecast *success, const Forecast *failure, int gap);
int corp_bid(Mind *mind, const TraceContest *trace);
int runner_bid(Mind *mind, const TraceContest *trace, int corp_bid);

// ---- combinations.c

// Notes the operations in HQ that would harm the Runner, as they are and if they were tagged.
void list_follow_ups(Mind *mind);

// ---- occasions.c

// How often an ability that waits for events applies in a round, with one occasion on which it
// would.
float rate_of(Mind *mind, const Instance *instance, Occurrence *example);
// What one that is always at work is worth to its controller each round.
float passive_worth(Mind *mind, const Instance *instance);

// ---- appraisal.c

Appraisal *appraise_anew(Mind *mind, const Card *card); // Unless the notes have a fresh one.

// It is nearly always in the first place that it could be.
static inline Appraisal *appraise(Mind *mind, const Card *card) {
    int place = mind->notes->slots[card->definition % APPRAISAL_SLOTS];
    Appraisal *noted = &mind->notes->appraisals[place - (place > 0)];
    return place && noted->definition == card->definition && noted->fresh
               ? noted
               : appraise_anew(mind, card);
}

bool asks_about(const Mind *mind, const Card *card, Query query);
bool punishes_tags(const Mind *mind, const Card *card);

// ---- breakers.c

// The kinds of ice that it can break something on.
uint32_t breakable_kinds(Mind *mind, const Card *card);
// Those that it can break all of, again and again; and that the rig and the heap can.
uint32_t kinds_covered_by(Mind *mind, const Card *card);
uint32_t covered_kinds(Mind *mind);
bool breaks_from_heap(const Mind *mind, const Card *card);
// What it adds to the rest of the rig.
float breaker_worth(Mind *mind, const Card *card);
// The same for the next card of the stack, on average, beside those in the grip.
float breaker_hopes(Mind *mind);

// ---- card_worth.c

// Each of these is to the card's owner.
float active_worth(Mind *mind, const Card *card); // Once it is paid for.
float installed_worth(Mind *mind, const Card *card);
float hand_worth(Mind *mind, const Card *card);
float counters_worth(const Mind *mind, const Card *card, int kind, int amount);
float hosted_credits_worth(Mind *mind, const Card *card, int credits);

void foresee_move(Mind *mind, const Card *card, Zone to, Outcome *outcome);
void foresee_advancing(Mind *mind, const Card *card, int counters, Outcome *outcome);
// Whether an agenda that has so many counters would bring more for another before it is scored.
bool rewards_excess(const Mind *mind, const Card *agenda, int counters);
float purge_worth(const Mind *mind);

// ---- breaking.c, obstacles.c, circumstances.c

// Fills in the ways to break ice that is being encountered, or supposed to be.
void find_ways(Mind *mind, Card *ice, bool from_heap, const Outcome *so_far, Obstacle *obstacle);
// The same for a breaker that is not yet in play, by itself. Fails if it can break nothing there.
bool find_typical_ways(Mind *mind, Card *breaker, Card *ice, Obstacle *obstacle);

// Sizes up ice for a Runner to whom `so_far` has happened. The second keeps the ways to break it.
void size_up(Mind *mind, Card *ice, const Outcome *so_far, Obstacle *obstacle);
void size_up_again(Mind *mind, Card *ice, const Outcome *so_far, Obstacle *obstacle);
// Only lists and ranks the subroutines, of the ice that is being encountered.
void rank_encountered(Mind *mind, Obstacle *obstacle);

// Sizes it up from the notes if it can, for ice that is not being encountered. The result is good
// until the next call.
Obstacle *obstacle_of(Mind *mind, Card *ice, const Outcome *so_far);

typedef struct {
    int broken;  // Subroutines.
    float worth; // Of all that has then happened, to the Runner.
} Crossing;

// Adds the best way through, or to a stop.
Crossing pass_obstacle(Mind *mind, const Obstacle *obstacle, Outcome *so_far);

// ---- ambush.c

// Adds what accessing a card would set off.
void rehearse_access(Mind *mind, Card *card, Forecast *forecast);
// Of a card in a central server, which may stand for a copy that the Runner knows to be there.
bool is_known_to_be_there(const Mind *mind, const Card *card);
// The damage that the Runner fears from breaching a server, after `so_far`.
int access_damage(Mind *mind, Server server, const Outcome *so_far);
int plain_access_damage(Mind *mind, Server server); // As things stand.
// Whether the Runner could not then go on, so that getting past is of no use.
static inline bool would_turn_back(const Mind *mind, const Outcome *outcome) {
    return mind->feared && mind->stake > 0 &&
           grip_after(mind, outcome) < mind->feared + outcome->advanced;
}

// ---- access.c

// What the Runner would gain from a breach, after `so_far`.
float breach_worth(Mind *mind, Server server, int accesses, const Outcome *so_far);
float plain_breach_worth(Mind *mind, Server server); // Of one card, as things stand.
float trashing_worth(Mind *mind, const Card *card);

// ---- runs.c

// The credits that the Runner could spend in a run and not otherwise.
int loose_credits(Mind *mind);
// From outside the ice at `position`, with 0 for being past it all.
RunPrice price_run(Mind *mind, Server server, int position, const Forecast *terms);
// From the start. It rules out a run that could be fatal, or that has nothing to gain. It
// leaves the run as the mind's aim.
float run_worth(Mind *mind, Server server, const Forecast *terms);

#define NEVER (-1e6F) // The worth of a choice that is ruled out.

// ---- defence.c

Toll ice_toll(Mind *mind, Card *ice);
float hindrance_of(Mind *mind, Card *ice); // How much the Runner would like to be rid of it.
// The chance that the Runner gets in on their next turn, if the Corp has so much to rez with.
float exposure(Mind *mind, Server server, int credits);
float exposure_behind(const Mind *mind, float price, int stoppers); // As defences() gives them.
// From 0 to 1: how far the ambushes in the Corp's decklist keep the Runner from unknown cards.
float deterrence(Mind *mind);
int unrezzed_cost(Mind *mind, Server server);
// What it would cost to get in, and how many pieces of ice could not be passed at all.
float defences(Mind *mind, Server server, int credits, int *stoppers);
// The remote with the most ice, or NO_SERVER if none has any.
Server scoring_server(const Mind *mind);

// ---- installing.c

// With its cost, but not its click or its leaving a hand. NO_SERVER is a new remote.
void foresee_install_at(Mind *mind, Card *card, Server server, const Terms *terms,
                        Outcome *outcome);
// At the best server, which it returns.
Server foresee_install(Mind *mind, Card *card, const Terms *terms, Outcome *outcome);
