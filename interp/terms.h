// The nouns of the game that the compiler, the bytecode and the engine agree on.
#pragma once

#include "interp/support/public.h"

#define BIT(n) (UINT64_C(1) << (n))

// Inside the project, these go without their prefix.
typedef IwSide Side;
#define CORP IW_CORP
#define RUNNER IW_RUNNER
#define NOBODY IW_NOBODY
#define SIDE_COUNT IW_SIDE_COUNT

static inline Side opponent(Side side) {
    return side == CORP ? RUNNER : CORP;
}

typedef enum {
    IDENTITY,
    AGENDA,
    ASSET,
    ICE,
    OPERATION,
    UPGRADE,
    EVENT,
    HARDWARE,
    PROGRAM,
    RESOURCE,
    CARD_TYPE_COUNT
} CardType;

enum {
    REZZABLE = BIT(ASSET) | BIT(ICE) | BIT(UPGRADE),
    INSTALLABLE = REZZABLE | BIT(AGENDA) | BIT(HARDWARE) | BIT(PROGRAM) | BIT(RESOURCE),
};

// An identity can be either side's; its faction says which.
static inline Side side_of_type(CardType type) {
    return type >= EVENT ? RUNNER : CORP;
}

// The zones of CR 4, with the play area divided by what a card is doing there.
typedef enum {
    ZONE_HQ,
    ZONE_RD,
    ZONE_ARCHIVES,
    ZONE_GRIP,
    ZONE_STACK,
    ZONE_HEAP,
    ZONE_CORP_SCORE,
    ZONE_RUNNER_SCORE,
    ZONE_ROOT,     // Installed in the root of a server.
    ZONE_ICE,      // Installed protecting a server.
    ZONE_RIG,      // Installed by the Runner.
    ZONE_HOSTED,   // On another card, and not installed (1.13.2a).
    ZONE_PLAY,     // Identities, and events and operations that are resolving.
    ZONE_ARRIVING, // Being installed or played, and not yet active (8.5.16a, 8.6.7a).
    ZONE_ASIDE,
    ZONE_REMOVED,
    ZONE_COUNT
} Zone;

typedef uint16_t ZoneSet;

enum {
    ZONES_ALL = BIT(ZONE_COUNT) - 1,
    ZONES_IN_SERVERS = BIT(ZONE_ROOT) | BIT(ZONE_ICE),
    ZONES_INSTALLED = ZONES_IN_SERVERS | BIT(ZONE_RIG),
    ZONES_DECKS = BIT(ZONE_RD) | BIT(ZONE_STACK),
    ZONES_HANDS = BIT(ZONE_HQ) | BIT(ZONE_GRIP),
    ZONES_DISCARDS = BIT(ZONE_ARCHIVES) | BIT(ZONE_HEAP),
    ZONES_PILES = ZONES_DECKS | ZONES_HANDS | ZONES_DISCARDS,
    ZONES_UNORDERED = ZONES_HANDS | ZONES_DISCARDS,
    ZONES_SCORED = BIT(ZONE_CORP_SCORE) | BIT(ZONE_RUNNER_SCORE),
    ZONES_CENTRAL = BIT(ZONE_HQ) | BIT(ZONE_RD) | BIT(ZONE_ARCHIVES),
    ZONES_HOSTING = ZONES_INSTALLED | ZONES_SCORED | BIT(ZONE_PLAY), // 1.13.1a
    // Where a card can be out of the opponent's sight.
    ZONES_CONCEALING = ZONES_DECKS | ZONES_HANDS | BIT(ZONE_ARCHIVES) | ZONES_IN_SERVERS |
                       BIT(ZONE_HOSTED) | BIT(ZONE_ASIDE),
    // Where a card can be installed or played from.
    ZONES_OUT_OF_PLAY = ZONES_PILES | BIT(ZONE_HOSTED) | BIT(ZONE_ASIDE) | BIT(ZONE_RUNNER_SCORE),
};

static inline bool zone_in(Zone zone, ZoneSet zones) {
    return (zones >> zone) & 1;
}
static inline Zone hand_of(Side side) {
    return side == CORP ? ZONE_HQ : ZONE_GRIP;
}
static inline Zone deck_of(Side side) {
    return side == CORP ? ZONE_RD : ZONE_STACK;
}
static inline Zone discard_of(Side side) {
    return side == CORP ? ZONE_ARCHIVES : ZONE_HEAP;
}
static inline Zone score_area_of(Side side) {
    return side == CORP ? ZONE_CORP_SCORE : ZONE_RUNNER_SCORE;
}

// The zones that a card of this type and side can ever be in.
ZoneSet zones_open_to(CardType type, Side side);

// Servers are numbered; remote N is SERVER_ARCHIVES + N. There is a slot for every card of the
// largest deck, so legal play cannot run out.
typedef IwServer Server;
enum {
    NO_SERVER = IW_NO_SERVER,
    SERVER_HQ = IW_HQ,
    SERVER_RD = IW_RD,
    SERVER_ARCHIVES = IW_ARCHIVES,
    FIRST_REMOTE = IW_FIRST_REMOTE,
    SERVER_SLOTS = 127
};

typedef enum {
    STAT_COST,
    STAT_STRENGTH,
    STAT_TRASH_COST,
    STAT_MEMORY,
    STAT_ADVANCEMENT,
    STAT_POINTS,
    STAT_LINK,
    STAT_INFLUENCE,
    STAT_LIMIT,
    STAT_DECK_SIZE,
    STAT_INFLUENCE_LIMIT,
    STAT_COUNT
} Stat;

enum { USUAL_LIMIT = 3 }; // Copies in a deck (1.4.7).

// The value of a stat that a card does not have.
enum { NO_STAT = INT16_MIN };

typedef enum { DAMAGE_NET, DAMAGE_MEAT, DAMAGE_CORE, DAMAGE_KIND_COUNT } DamageKind;

// The prelude declares counters and subtypes. These come first because the rules act on them.
enum { COUNTER_CREDIT, COUNTER_ADVANCEMENT, COUNTER_VIRUS, RULE_COUNTER_COUNT };
enum { SUBTYPE_CONSOLE, SUBTYPE_ICEBREAKER, SUBTYPE_REGION, RULE_SUBTYPE_COUNT };

// How long a lingering effect lasts (9.10).
typedef enum {
    FOR_THIS_ENCOUNTER,
    FOR_THIS_RUN,
    FOR_THIS_TURN,
    FOR_THE_COMING_RUN, // Linked to a run that an ability is about to start (9.11.5).
    FOR_THE_COMING_INSTALL,
    PROLONGED, // Made for an encounter, and kept for the run while a card says so (9.9.9a).
    UNTIL_RESOLVED,
    DURATION_COUNT
} Duration;

// How far back a question about history looks.
typedef enum { THIS_RUN, THIS_TURN, LAST_TURN, PERIOD_COUNT } Period;

// When a paid ability can be used (9.5.2, 9.5.6).
typedef enum {
    TIMING_ACTION,
    TIMING_ANY_WINDOW,
    TIMING_RUN,
    TIMING_ENCOUNTER,
    TIMING_ACCESS,
    TIMING_COUNT
} Timing;

static inline uint64_t paid_hook(Side side, Timing timing) {
    return BIT(side * TIMING_COUNT + timing);
}

typedef struct {
    const char *word; // As cards spell it.
    const char *english;
} ZoneName;

extern const char *const SIDE_WORDS[SIDE_COUNT];
extern const char *const VIEWER_WORDS[SIDE_COUNT + 1]; // NOBODY is a spectator.
extern const char *const SIDE_NAMES[SIDE_COUNT];
extern const char *const CARD_TYPE_WORDS[CARD_TYPE_COUNT];
extern const char *const STAT_WORDS[STAT_COUNT];
extern const char *const DAMAGE_WORDS[DAMAGE_KIND_COUNT];
extern const char *const RULE_COUNTER_WORDS[RULE_COUNTER_COUNT];
extern const char *const RULE_SUBTYPE_WORDS[RULE_SUBTYPE_COUNT];
extern const ZoneName ZONE_NAMES[ZONE_COUNT];

int viewer_named(const char *word); // Or -1.

static inline Zone central_zone(Server server) {
    return (Zone)(ZONE_HQ + server - SERVER_HQ);
}
static inline Server central_server(Zone zone) {
    return (Server)(SERVER_HQ + zone - ZONE_HQ);
}
