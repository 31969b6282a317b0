// What a player keeps in mind while judging. Worth is counted in credits.
#pragma once

#include "engine/procedures/machine/machine.h"
#include "interp/support/memory.h"

#define GAME_WORTH 120.0F

typedef struct {
#define WEIGHT(name, value) float name;
#define SHARE WEIGHT
#define FIXED WEIGHT
#include "engine/ai/judgement/weights.def"
#undef FIXED
#undef SHARE
#undef WEIGHT
} Weights;

extern const Weights TUNED_WEIGHTS;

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

static inline uint64_t mix(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 32;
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
    CardId exhausted; // A breaker that has done all that it can in this run.
    bool ends_run;
} Outcome;

enum {
    MAX_LINKED = 3,        // Abilities that go with a run; the rest are overlooked.
    MAX_WEIGHED = 10,      // Subroutines of a piece of ice; likewise.
    MAX_ICE_KINDS = 32,    // Different ice in a deck; likewise.
    MAX_PROSPECTS = 6,     // Agendas that might be scored this turn; likewise.
    MAX_FOLLOWED_TAGS = 2, // Any more are taken to allow nothing new.
    MAX_KIT = 16,          // Breakers and the like; the rest are taken to bear on all ice.
    USUAL_HAND = 5,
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
    bool interfaces;          // Its card's strength matters to it.
    bool bypasses;
    float bypassing; // What that is worth to the Runner, which the outcome leaves out.
} Forecast;

// What an encounter with a piece of ice turns on, besides the means to break it.
enum {
    HEEDS_PLACE = 1 << 0,
    HEEDS_STAKE = 1 << 1,
    HEEDS_CREDITS = 1 << 2,
    HEEDS_CLICKS = 1 << 3,
    HEEDS_BOARD = 1 << 4
};

// What a card's abilities come to over a game.
typedef struct {
    float once;            // As it is played, installed or rezzed.
    float per_turn;        // While it is active.
    float held;            // Of an ability that uses it up, for as long as it has not.
    float yield;           // Of each credit on it.
    float payout;          // The credits that it gives up each turn, or 0 if that is not limited.
    float ambush;          // From being accessed while installed, with two advancement counters.
    int16_t loaded;        // The credits that it starts with.
    int16_t damage;        // The most that one of its abilities does, other than in a run.
    int16_t ambush_damage; // That an access does, as for `ambush`.
    bool fragile;          // It can break only so many times.
    bool fresh;            // All of the above are to be trusted. The rest hold for the whole game.
    DefinitionId definition;
    bool punishes_tags;
    uint8_t heeds;
    int8_t ice_kind;
    bool has_breaks;
    uint32_t breaks; // The kinds of ice that it can break something on, a bit for each.
    uint8_t prices[MAX_ICE_KINDS]; // Of breaking all of each; or NO_PRICE.
} Appraisal;

enum { NO_PRICE = UINT8_MAX };

// One use of a paid ability.
typedef struct {
    AbilityId ability;
    CardId card;
    uint8_t x;
} Use;

// One way to break so many subroutines.
typedef struct {
    float cost; // All told, to tell which is the cheaper; below 0 if there is no way.
    float other;
    int16_t credits, clicks, cards;
    CardId user;   // A breaker that it needs, and that can break only so much.
    bool exhausts; // That would then have too little left to do the same again.
    bool mixed;    // It uses more than one card.
    Use first;
} Way;

// What a piece of ice takes from a Runner who has all the credits that they want.
typedef struct {
    float price;
    bool stops;
} Toll;

// A piece of ice, as the Runner's rig would meet it.
typedef struct {
    int count; // Of its unbroken subroutines.
    Outcome arrival;
    uint8_t numbers[MAX_WEIGHED];     // Their places on the ice, from 1.
    uint8_t ranks[MAX_WEIGHED];       // 0 for the worst.
    Way ways[MAX_WEIGHED + 1];        // To break the worst so many.
    Outcome results[MAX_WEIGHED + 1]; // Of each of those ways: its cost, and all that it leaves.
    uint16_t sensible; // A bit for each of them that no other is plainly better than.
    int tolled_for;    // What `toll` was worked out for, or 0 if it has yet to be.
    Toll toll;
} Obstacle;

// What the Corp's decklist comes to.
typedef struct {
    int cards, agendas, points;
    int punishers, killers; // Those that care about tags; and of them, those that do damage.
    int ice_count;
    DefinitionId ice[MAX_ICE_KINDS]; // In the order of the pool.
} CorpList;

typedef struct Lesson Lesson;

// What a player has settled for the moment, so as not to think it through at every step.
typedef struct {
    uint64_t passed[SIDE_COUNT]; // A hash of the last window, if they passed in it.
    uint64_t encounter;          // One of the last encounter that the Runner planned.
    float stake;                 // What they then made of getting past.
    CardId breaker;              // If they meant to break it all with one card.
    int steps;                   // That they have taken since.
} Resolves;

// What a player has worked out, and may use again in the same game. A match keeps each seat's from
// one decision to the next, and a search from one iteration to the next.
typedef struct {
    const Weights *weights;
    Lesson *lesson; // NULL, but in training.
    Resolves resolves;
    int turn;                       // When they were last renewed.
    uint8_t slots[APPRAISAL_SLOTS]; // 1 + an index into `appraisals`, or 0.
    int appraisal_count;
    bool has_list;
    CorpList list;
    int deadly_ambushes;                    // 1 + how many there are, once they have been counted.
    uint64_t circumstances[OBSTACLE_SLOTS]; // A hash of those that each obstacle was sized up in.
    uint64_t means[OBSTACLE_SLOTS];         // And of those among them that its ways turn on.
    uint8_t alike[OBSTACLE_SLOTS];          // By such a hash, the slot of the latest.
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

// So much of something that a player has a use for, and what each is worth beyond the usual.
typedef struct {
    int amount;
    float premium;
} Need;

// Operations that the Corp could play one after another.
typedef struct {
    Outcome outcome;
    float worth;
    const Card *first;
} Combination;

// What one player's clicks, credits, points and cards in hand are worth.
typedef struct {
    float click, credit, plenty, spite, point, win;
    float hand[USUAL_HAND + 1]; // Of so many cards.
} Rates;

// Whatever the Runner has that bears on encounters, as hashes.
typedef struct {
    uint64_t general; // Of all that could bear on any.
    int count;
    struct {
        uint64_t hash;
        uint32_t kinds; // Of ice that it is a breaker for;
        CardId ice;     // or the one piece that it is meant for.
    } items[MAX_KIT];
} Kit;

typedef struct {
    float worth;     // To the Runner, with the cost of the forecast that it was priced with.
    float standing;  // If the run were to end here.
    float prize;     // If they get in.
    float chance;    // That they do.
    int credits;     // That they would spend.
    int spare_cards; // In the grip after the damage that they fear; below 0, it flatlines them.
} RunPrice;

// What a choice would do, as far as it has been reckoned.
typedef struct {
    Outcome outcome;
    Server server; // That it would install a card in, or run.
    RunPrice run;
} Aim;

// One side's view of one decision.
typedef struct {
    Table *table;
    Game *game;
    Side side;
    Notes *notes;
    const Weights *weights;
    Rates rates[SIDE_COUNT];

    // As things stand, since the game's own change while something is supposed.
    int credits[SIDE_COUNT], clicks[SIDE_COUNT], tags;
    int hand[SIDE_COUNT], hand_limit[SIDE_COUNT];
    int points_needed[SIDE_COUNT];
    float wealths[SIDE_COUNT], turns_left;

    Need credit_need, savings, card_need; // The side's own.
    float draw_premium;                   // For a draw, when there is something to look for.
    float sifting;     // For one past the limit, which lets a worse card be discarded.
    int loose_credits; // The Runner's, that would go to waste if they were not spent.
    float stake;       // What the Runner gains if the run goes on.
    int feared;        // The cards that they must have left in the grip to go on with it.
    int prospect_count;
    struct {
        const Card *agenda;
        int clicks; // To install it if need be, and advance it.
    } prospects[MAX_PROSPECTS];
    float prospect_now;
    Combination follow_ups[1 + MAX_FOLLOWED_TAGS]; // If the Runner had so many more tags.

    Aim aim; // Of the latest choice.

    int depth; // Of rehearsals inside one another.
    int rehearsals;

    // The rest is worked out when first wanted.
    bool has_unseen, has_presences, has_central_odds;
    float tag_danger, tagged_now; // Below 0 until then.
    uint32_t weighed_servers;     // A bit for each of `spoils`.
    uint32_t feared_servers;      // And for each of `fears`.
    bool has_kit;
    uint64_t tolled[(MAX_CARDS + 64) / 64]; // A bit for each of `tolls`.
    Unseen unseen;
    Kit kit;
    float presences[MAX_ICE_KINDS]; // How much each kind of ice is in the Runner's way.
    struct {
        float agendas[FIRST_REMOTE];    // What an unknown card there brings on average.
        float ambushes, fatal_ambushes; // And what it takes, from a full grip and from a thin one.
    } central_odds;
    Toll tolls[MAX_CARDS + 1];
    float spoils[32]; // The worth of breaching each server.
    int fears[32];    // The damage that it could do.

    VmQuery *queries[QUERY_COUNT]; // The engine's own, but for those that a rehearsal supposes.
} Mind;

void choose_queries(Mind *mind);
