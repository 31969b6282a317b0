// The nouns of the game that the compiler, the bytecode and the engine agree on.
#pragma once

#include "interp/support/public.h"

#define BIT(n) (UINT64_C(1) << (n))

// A set of events or of static words, for which BIT() has too few bits. It is aligned as a word is,
// like all else that arenas hold.
typedef unsigned __int128 Hooks __attribute__((aligned(8)));
#define HOOK(n) ((Hooks)1 << (n))

// Cheaper than `hooks & HOOK(n)` where n is not a constant, as only one half is shifted.
static inline bool has_hook(Hooks hooks, unsigned n) {
    return (n < 64 ? (uint64_t)hooks : (uint64_t)(hooks >> 64)) >> (n % 64) & 1;
}

static inline int first_hook(Hooks hooks) {
    return (uint64_t)hooks ? __builtin_ctzll((uint64_t)hooks)
                           : 64 + __builtin_ctzll((uint64_t)(hooks >> 64));
}

// Inside the project, these go without their prefix.
typedef IwSide Side;
#define CORP IW_CORP
#define RUNNER IW_RUNNER
#define NOBODY IW_NOBODY
#define SIDE_COUNT IW_SIDE_COUNT

static inline Side opponent(Side side) {
    return side == CORP ? RUNNER : CORP;
}

enum { STARTING_CREDITS = 5 };

static inline int usual_clicks(Side side) {
    return side == CORP ? 3 : 4;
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
    CARD_TYPE_COUNT,
    NO_TYPE =
        CARD_TYPE_COUNT // Of a facedown card in the rig, or a condition counter (8.1.4a, 10.1.4).
} CardType;

enum {
    REZZABLE = BIT(ASSET) | BIT(ICE) | BIT(UPGRADE),
    INSTALLABLE = REZZABLE | BIT(AGENDA) | BIT(HARDWARE) | BIT(PROGRAM) | BIT(RESOURCE),
    PLAYABLE = BIT(EVENT) | BIT(OPERATION),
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
    ZONE_GUEST, // Installed by the Corp on another card: in its server, but in no root or position.
    ZONE_OUTSIDE, // Brought along with a deck, and no part of the game until a card says so (1.5).
    ZONE_COUNT
} Zone;

typedef uint32_t ZoneSet;

enum {
    ZONES_ALL = BIT(ZONE_COUNT) - 1,
    ZONES_IN_SERVERS = BIT(ZONE_ROOT) | BIT(ZONE_ICE) | BIT(ZONE_GUEST),
    ZONES_INSTALLED = ZONES_IN_SERVERS | BIT(ZONE_RIG),
    ZONES_DECKS = BIT(ZONE_RD) | BIT(ZONE_STACK),
    ZONES_HANDS = BIT(ZONE_HQ) | BIT(ZONE_GRIP),
    ZONES_DISCARDS = BIT(ZONE_ARCHIVES) | BIT(ZONE_HEAP),
    ZONES_PILES = ZONES_DECKS | ZONES_HANDS | ZONES_DISCARDS,
    ZONES_UNORDERED = ZONES_HANDS | ZONES_DISCARDS,
    ZONES_SCORED = BIT(ZONE_CORP_SCORE) | BIT(ZONE_RUNNER_SCORE),
    ZONES_CENTRAL = BIT(ZONE_HQ) | BIT(ZONE_RD) | BIT(ZONE_ARCHIVES),
    ZONES_HOSTING = ZONES_INSTALLED | ZONES_SCORED | BIT(ZONE_PLAY), // 1.13.1a
    ZONES_WITH_COUNTERS = ZONES_HOSTING | BIT(ZONE_HOSTED),
    ZONES_TURNING = BIT(ZONE_ARCHIVES) | BIT(ZONE_RIG) | BIT(ZONE_HOSTED), // Other than by a rez.
    // Where a card can be out of the opponent's sight.
    ZONES_CONCEALING = ZONES_DECKS | ZONES_HANDS | BIT(ZONE_ARCHIVES) | ZONES_IN_SERVERS |
                       BIT(ZONE_HOSTED) | BIT(ZONE_ASIDE) | BIT(ZONE_OUTSIDE),
    // Where a card can be installed or played from.
    ZONES_OUT_OF_PLAY = ZONES_PILES | BIT(ZONE_HOSTED) | BIT(ZONE_ASIDE) | BIT(ZONE_RUNNER_SCORE) |
                        BIT(ZONE_OUTSIDE),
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

// A position of a server, as one value. The innermost is place 1.
enum { OUTERMOST = 0 };

static inline int position_value(Server server, int place) {
    return server | place << 8;
}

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

// A type, a subtype, a faction or a name, as one value that a player can choose. 0 is none.
typedef uint16_t Kind;
typedef enum { KIND_SUBTYPE = 1, KIND_TYPE, KIND_FACTION, KIND_NAME } KindClass;
enum { KINDS_IN_CLASS = 8192, EVERY_NAME = 0 };

// A name is a place in a pool's list of them.
static inline Kind kind_of(KindClass class, int which) {
    return (Kind)((int)class * KINDS_IN_CLASS + which);
}

// What one card can copy from another.
typedef enum { PART_SUBTYPES, PART_SUBROUTINES, PART_PAID_ABILITIES, PART_TEXT, PART_COUNT } Part;

// What an event came about by, besides the card whose ability it was.
typedef enum { BY_OTHER_MEANS, BY_SUBROUTINE, BY_BASIC_ACTION } Means;

// How far back a question about history looks. Up to THIS_GAME, these are timing structures that a
// lingering effect can last for too.
typedef enum {
    THIS_ENCOUNTER,
    THIS_RUN,
    THIS_TURN,
    THIS_BREACH,
    THIS_ACCESS,
    THIS_ACTION,
    THIS_GAME,
    LAST_TURN,
    LAST_RUN, // The latest that has ended.
    THIS_WAY, // By the asking ability's card, since the ability began or the card was played.
    JUST_NOW, // Since a paid ability window last closed.
    PERIOD_COUNT
} Period;

// How long a lingering effect lasts (9.10).
typedef enum {
    FOR_THIS_ENCOUNTER = THIS_ENCOUNTER,
    FOR_THIS_RUN = THIS_RUN,
    FOR_THIS_TURN = THIS_TURN,
    FOR_THIS_BREACH = THIS_BREACH,
    FOR_THIS_ACCESS = THIS_ACCESS,
    FOR_THIS_ACTION = THIS_ACTION,
    FOR_THIS_GAME = THIS_GAME,
    FOR_THE_COMING_RUN, // Linked to a run that an ability is about to start (9.11.5).
    FOR_THE_COMING_INSTALL,
    FOR_THE_COMING_BREACH,
    FOR_A_DELAYED_BREACH, // 7.3.8
    PROLONGED,            // Made for less than a turn, and kept while a card says so (9.9.9a).
    UNTIL_RESOLVED,
    UNTIL_EVENT,
    DURATION_COUNT
} Duration;

// What history must keep of an event, for some card to get its answer.
typedef enum {
    KEPT_FOR_RUN,
    KEPT_FOR_LAST_RUN,
    KEPT_FOR_TURN,
    KEPT_FOR_TWO_TURNS,
    KEPT_FOR_GAME,
    KEPT_IN_DETAIL,   // With its cause and its exact moment, which keep it from merging.
    KEPT_IF_IMMINENT, // 9.9.5a
    KEEPING_COUNT
} Keeping;

// When a paid ability can be used (9.5.2, 9.5.6).
typedef enum {
    TIMING_ACTION,
    TIMING_ANY_WINDOW,
    TIMING_RUN,
    TIMING_ENCOUNTER,
    TIMING_ACCESS,
    TIMING_IDLE, // Any window, though only in an encounter does it usually do anything.
    TIMING_COUNT
} Timing;

static inline Hooks paid_hook(Side side, Timing timing) {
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
extern const char *const PART_WORDS[PART_COUNT];
extern const char *const PERIOD_WORDS[THIS_GAME + 1];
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
