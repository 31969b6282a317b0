// What cards, runs and outcomes are worth, in credits, as far as one side can tell.
//
// Nothing here reads a card that the side does not know, so it can judge for either player inside a
// sample. Nor does it go by card ids, which differ between games that the side cannot tell apart.
// To ask "what if", it changes the game for a moment and changes it back.
#pragma once

#include "engine/rules/rules.h"
#include "interp/memory.h"

#define CLICK_WORTH 1.3F
#define POINT_WORTH 6.0F
#define GAME_WORTH 120.0F
#define USUAL_CARD_WORTH 1.8F // Of one in hand.

static inline float lesser(float a, float b) {
    return a < b ? a : b;
}
static inline float greater(float a, float b) {
    return a > b ? a : b;
}
static inline float between(float least, float value, float most) {
    return greater(least, lesser(value, most));
}
static inline int fewer(int a, int b) {
    return a < b ? a : b;
}
static inline int more(int a, int b) {
    return a > b ? a : b;
}

// A change to the game. Its amounts are kept apart because the worth of each depends on how much
// there is already: the last card in the grip matters more than the fifth.
typedef struct {
    float other; // What the rest of it is worth to the Corp.
    int16_t credits[SIDE_COUNT], clicks[SIDE_COUNT], cards[SIDE_COUNT];
    int16_t damage, tags;
    int16_t progress; // The clicks that it saves toward scoring `agenda`.
    CardId agenda;
    bool ends_run;
} Outcome;

enum {
    MAX_LINKED = 3,        // Abilities that go with a run; the rest are overlooked.
    MAX_WEIGHED = 10,      // Subroutines of a piece of ice; likewise.
    MAX_ICE_KINDS = 32,    // Different ice in a deck; likewise.
    MAX_PROSPECTS = 6,     // Agendas that might be scored this turn; likewise.
    OBSTACLE_SLOTS = 128,  // A new obstacle takes the place of one that collides with it.
    APPRAISAL_SLOTS = 512, // Twice the cards in a game, so that few collide.
};

// What an ability would do.
typedef struct {
    Outcome outcome;
    uint64_t runs; // The servers that it can run, a bit for each.
    Instance linked[MAX_LINKED];
    uint8_t linked_count;
    int16_t surcharge;        // On rezzing ice in that run.
    int16_t breaks;           // At most.
    int16_t boost, weakening; // Of its own card's strength, and of the encountered ice's.
    int16_t loaded, taken;    // Credits on its own card.
    int16_t spent;             // Counters from its own card.
    bool loses_source;        // Now or later.
} Forecast;

// What a card's abilities come to over a game.
typedef struct {
    DefinitionId definition;
    float once;     // As it is played, installed or rezzed.
    float per_turn; // While it is active.
    float held;     // Of an ability that uses it up, for as long as it has not.
    float yield;    // Of each credit on it.
    float payout;   // The credits that it gives up each turn, or 0 if that is not limited.
    float ambush;   // From being accessed while installed, with two advancement counters.
    int16_t loaded; // The credits that it starts with.
    int16_t damage; // The most that one of its abilities does, other than in a run.
    bool fragile;   // It is lost by breaking with it.
    bool punishes_tags;
    bool has_breaks;
    uint32_t breaks; // The kinds of ice that it can break, a bit for each.
} Appraisal;

// One way to break so many subroutines.
typedef struct {
    float cost; // All told, to tell which is the cheaper; below 0 if there is no way.
    float other;
    int16_t credits, clicks;
    Instance first; // The ability to start with.
} Way;

// A piece of ice, as the Runner's rig would meet it.
typedef struct {
    int count; // Of its unbroken subroutines.
    Outcome arrival;
    Outcome subroutines[MAX_WEIGHED];
    uint8_t numbers[MAX_WEIGHED]; // Their places on the ice, from 1.
    uint8_t ranks[MAX_WEIGHED];   // 0 for the worst.
    Way ways[MAX_WEIGHED + 1];    // To break the worst so many.
} Obstacle;

// What a player has worked out, and may use again in the same game. A search keeps its notes from
// one decision of an iteration to the next, and `rules` starts afresh each time.
typedef struct {
    uint8_t slots[APPRAISAL_SLOTS]; // 1 + an index into `appraisals`, or 0.
    int appraisal_count;
    int ice_count;      // -1 until the kinds are listed.
    int punisher_count; // Of the Corp's cards that care about tags; -1 until they are counted.
    uint64_t circumstances[OBSTACLE_SLOTS]; // A hash of those that each obstacle was sized up in.
    DefinitionId ice[MAX_ICE_KINDS];
    Appraisal appraisals[MAX_CARDS];
    Obstacle obstacles[OBSTACLE_SLOTS];
} Notes;

typedef struct {
    Card *card; // Any one of them.
    int copies;
} UnseenKind;

// The Corp's cards that the side cannot place.
typedef struct {
    int kind_count, cards;
    UnseenKind kinds[IW_MAX_DECK];
} Unseen;

// What a piece of ice takes from a Runner who has all the credits that they want.
typedef struct {
    float price;
    bool stops;
} Toll;

// So much of something that a player has a use for, and what each is worth beyond the usual.
typedef struct {
    int amount;
    float premium;
} Need;

// One side's view of one decision.
typedef struct {
    Table *table;
    Game *game;
    Side side;
    Notes *notes;

    // As things stand, since the game's own change while something is supposed.
    int credits[SIDE_COUNT], clicks[SIDE_COUNT], tags;
    int hand[SIDE_COUNT], hand_limit[SIDE_COUNT];
    int points_needed[SIDE_COUNT];
    float turns_left;

    Need credit_need, card_need; // The side's own.
    float draw_premium;          // For a draw, when there is something to look for.
    int loose_credits;           // The Runner's, that would go to waste if they were not spent.
    float stake;                 // What the Runner gains if the run goes on.
    int prospect_count;
    struct {
        const Card *agenda;
        int clicks; // To install it if need be, and advance it.
    } prospects[MAX_PROSPECTS];
    float prospect_now;

    int depth; // Of rehearsals inside one another.

    // The rest is worked out when first wanted.
    bool has_unseen;
    float tag_danger, tagged_now; // Below 0 until then.
    uint32_t weighed_servers;
    uint64_t rig_hash; // 0 until then.
    uint64_t tolled[(MAX_CARDS + 64) / 64];
    Unseen unseen;
    Toll tolls[MAX_CARDS + 1];
    float spoils[32];
    
} Mind;

// ---- mind.c

void notes_reset(Notes *notes);
void mind_open(Mind *mind, Table *table, Side side, Notes *notes);

static inline bool knows_as(const Mind *mind, Side side, const Card *card) {
    return card_knowers(mind->game, card) & BIT(side);
}
static inline bool knows(const Mind *mind, const Card *card) {
    return knows_as(mind, mind->side, card);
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
#define FOR_EACH_ABILITY(ability, mind, card)                                               \
    for (const Ability *ability = (mind)->table->pool->abilities +                          \
                                  definition_of((mind)->table, card)->first_ability,        \
                       *end_ = ability + definition_of((mind)->table, card)->ability_count; \
         (ability) < end_; (ability)++)                                                     \
        if (!((ability)->flags & ABILITY_NESTED))

static inline Instance instance_of(const Mind *mind, const Card *card, const Ability *ability) {
    return (Instance){object_of(card),
                      .ability = (AbilityId)(ability - mind->table->pool->abilities)};
}

const Unseen *unseen_cards(Mind *mind);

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

// ---- rehearsal.c

// Runs an ability's body without carrying it out, and adds what it would do to the forecast. Each
// of its questions is answered as suits whoever is asked. The occurrence can be NULL.
void rehearse(Mind *mind, const Instance *instance, const Occurrence *occurrence,
              Forecast *forecast);
// The same for a card that is not yet in play, as if it had a couple of each counter.
void rehearse_typical(Mind *mind, const Instance *instance, Forecast *forecast);
// The rest of the ability that is resolving, if its question gets this answer.
Forecast rehearse_answer(Mind *mind, Value answer);
// Whether a paid ability could be used at any strength, and whether strength matters to it.
bool usable_at_any_strength(Mind *mind, const Instance *instance, bool *interfaces);

// With the best run that it could make.
float forecast_worth(Mind *mind, Side side, const Forecast *forecast);
// With its costs, and its click unless an ability plays it; but not its leaving a hand.
Forecast forecast_play(Mind *mind, const Card *card);
// What cards add to the cost of an event.
void rehearse_added_costs(Mind *mind, Event event, const Card *card, Forecast *forecast);
// The known abilities that an event would trigger.
void rehearse_triggers(Mind *mind, const Occurrence *occurrence, Forecast *forecast);

// ---- appraisal.c

const Appraisal *appraise(Mind *mind, const Card *card);
int ice_kind(Mind *mind, DefinitionId ice); // -1 past MAX_ICE_KINDS.
uint32_t breakable_kinds(Mind *mind, const Card *card);
int count_punishers(Mind *mind);

// ---- card_worth.c

// Each of these is to the card's owner.
float active_worth(Mind *mind, const Card *card); // Once it is paid for.
float installed_worth(Mind *mind, const Card *card);
float hand_worth(Mind *mind, const Card *card);
float counters_worth(const Card *card, int kind, int amount);
float hosted_credits_worth(Mind *mind, const Card *card, int credits);

void foresee_move(Mind *mind, const Card *card, Zone to, Outcome *outcome);
void foresee_advancing(Mind *mind, const Card *card, int counters, Outcome *outcome);
float purge_worth(const Mind *mind);
// The kinds of ice that the rig can break again and again, without `but`.
uint32_t covered_kinds(Mind *mind, const Card *but);

// ---- breaking.c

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
// The damage that the Runner fears from breaching a server.
int access_damage(Mind *mind, Server server);

// ---- access.c

// What the Runner would gain from accessing a card, or from a breach, after `so_far`.
float access_worth(Mind *mind, Card *card, const Outcome *so_far);
float breach_worth(Mind *mind, Server server, int accesses, const Outcome *so_far);
float plain_breach_worth(Mind *mind, Server server); // Of one card, as things stand.
float trashing_worth(Mind *mind, const Card *card);

// ---- runs.c

typedef struct {
    float worth;     // To the Runner, with the cost of the forecast that it was priced with.
    float prize;     // If they get in.
    float chance;    // That they do.
    int credits;     // That they would spend.
    int spare_cards; // In the grip after the damage that they fear; below 0, it flatlines them.
} RunPrice;

// From outside the ice at `position`, with 0 for being past it all.
RunPrice price_run(Mind *mind, Server server, int position, const Forecast *terms);
float run_worth(Mind *mind, Server server, const Forecast *terms); // From the start.

#define NEVER (-1e6F) // The worth of a choice that is ruled out.

// ---- defence.c

Toll ice_toll(Mind *mind, Card *ice);
// The chance that the Runner gets in on their next turn, if the Corp has so much to rez with.
float exposure(Mind *mind, Server server, int credits);
int unrezzed_cost(Mind *mind, Server server);
float defences(Mind *mind, Server server, int credits, int *stoppers);
Server scoring_server(const Mind *mind);
int hosted_counters(const Game *game, const Card *card);

// ---- installing.c

// With its cost, but not its click or its leaving a hand. NO_SERVER is a new remote.
void foresee_install_at(Mind *mind, Card *card, Server server, const Terms *terms,
                        Outcome *outcome);
void foresee_install(Mind *mind, Card *card, const Terms *terms, Outcome *outcome);
