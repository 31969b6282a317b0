// What a player keeps in mind while judging. Worth is counted in credits.
#pragma once

#include "engine/procedures/machine/machine.h"
#include "interp/support/memory.h"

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
    int16_t advanced; // Counters put on cards in roots that the side does not know.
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
    int16_t spent;            // Counters from its own card.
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
    UnseenKind kinds[MAX_CARDS];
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
    int feared;                  // The cards that they must have left in the grip to go on with it.
    int prospect_count;
    struct {
        const Card *agenda;
        int clicks; // To install it if need be, and advance it.
    } prospects[MAX_PROSPECTS];
    float prospect_now;

    int depth; // Of rehearsals inside one another.
    int rehearsals;

    // The rest is worked out when first wanted.
    bool has_unseen;
    float tag_danger, tagged_now;           // Below 0 until then.
    uint32_t weighed_servers;               // A bit for each of `spoils`.
    uint64_t rig_hash;                      // 0 until then.
    uint64_t tolled[(MAX_CARDS + 64) / 64]; // A bit for each of `tolls`.
    Unseen unseen;
    Toll tolls[MAX_CARDS + 1];
    float spoils[32]; // The worth of breaching each server.

    VmQuery *queries[QUERY_COUNT]; // The engine's own, but for those that a rehearsal supposes.
} Mind;

void choose_queries(Mind *mind);
