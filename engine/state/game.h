// A game is one flat value: no pointers, no strings, and nothing waiting on the C stack.
#pragma once

#include "engine/inspection.h"
#include "interp/support/assertion.h"
#include "interp/vm.h"

typedef IwGame Game;
typedef IwTable Table;

// Reaching any of these ends the game with a fault that names it.
enum {
    MAX_CARDS = 2 * (IW_MAX_DECK + 1), // Two decks and their identities.
    MAX_FRAMES = 96,          // A chain reaction takes three or four for each ability in it.
    MAX_RESOLUTIONS = 24,     // Abilities resolving inside one another.
    MAX_PENDING = 128,        // One instance for every card of a deck that is trashed at once.
    MAX_LINGERING = 64,       // Equal effects merge, so these are all different.
    MAX_COUNTER_STACKS = 256, // One kind of counter on every card.
    MAX_HISTORY = 384,        // Equal occurrences merge, so this is about three for each Corp card.
    MAX_GROUPED = 384,        // Cards named by all resolving abilities: three whole decks.
    MAX_ACCESSES = 384,       // In this run and the last: a whole deck each, with room for repeats.
    MAX_LISTENERS = 256,      // Abilities waiting at one hook.
    MAX_ENCOUNTERS = 8,       // Forced encounters inside one another; printed cards reach 3.
    MAX_FACED =
        2 * MAX_SUBROUTINES, // Subroutines on a piece of ice, with those that it has gained.
    MAX_REMEMBERED = 32,     // Cards that each keep a choice of another.
    MAX_TALLIES = 32,        // Different abilities in two decks whose "first time" has a condition.
    MAX_DERIVATIONS = 16,    // Values that depend on values, such as a strength on a strength.
    MAX_DECISIONS_IN_TURN = 20000, // Real turns take under 200; a card can give endless clicks.
    STEP_BUDGET = 200000,          // Steps and loop turns between two decisions.
};

typedef enum {
    NO_FAULT,
    FAULT_FRAMES,
    FAULT_PENDING,
    FAULT_LINGERING,
    FAULT_COUNTERS,
    FAULT_HISTORY,
    FAULT_GROUPED,
    FAULT_ACCESSES,
    FAULT_LISTENERS,
    FAULT_CHOICES,
    FAULT_ENCOUNTERS,
    FAULT_SUBROUTINES,
    FAULT_REMEMBERED,
    FAULT_TALLIES,
    FAULT_DERIVATIONS,
    FAULT_STEP_BUDGET,
    FAULT_ENDLESS_TURN,
    FAULT_MISSED_MOVE,
    FAULT_NO_CHOICE,
    FAULT_COUNT
} Fault;

enum {
    CARD_FACEUP = 1 << 0,
    CARD_ACCESSED = 1 << 1,  // It is being accessed.
    CARD_CHOSEN = 1 << 2,    // It has been chosen for access in this breach (7.4.3).
    CARD_LATE = 1 << 3,      // It entered the root being breached, and awaits 7.4.6a.
    CARD_PASSED_UP = 1 << 4, // The Runner ruled it out of this breach.
    CARD_REVEALED = 1 << 5,
    CARD_DOOMED = 1 << 6,         // The next checkpoint trashes it (10.3.1d, 10.3.1g).
    CARD_COUNTERS = 1 << 7,       // It may have counters on it.
    CARD_LISTENING = 1 << 8,      // It is in the game's list of listeners.
    CARD_ADVANCED = 1 << 9,       // Everyone has seen that it can be advanced.
    CARD_KNOWN_TO_CORP = 1 << 10, // The Corp remembers what it is, though they cannot see it.
    CARD_KNOWN_TO_RUNNER = 1 << 11,
    CARD_LOOKED_AT = 1 << 12, // In a deck, by the ability that is resolving.
    CARD_CONVERTED = 1 << 13, // It is in a score area as an agenda (10.1.3).
};

// A set of readers: BIT(CORP), BIT(RUNNER) and, for spectators, BIT(NOBODY).
typedef uint8_t Witnesses;
enum { EVERYONE = BIT(CORP) | BIT(RUNNER) | BIT(NOBODY) };

// A physical card. Each zone is a doubly linked list of them. Hands and discard piles are kept in
// the order of their definitions, so that their order tells nothing.
typedef struct {
    // The first four are read as one word, to make an Object. Aligning it rounds a card up to 16
    // bytes, which are quick to index.
    _Alignas(uint32_t) CardId id;
    // Goes up whenever the card becomes a new object (1.12). No reference lasts more than a few
    // turns, so wrapping round is harmless.
    uint8_t generation;
    uint8_t zone;
    Server server; // Also set in HQ, R&D and Archives, and on its way to being installed.
    DefinitionId definition;
    uint16_t flags;
    uint8_t type;
    uint8_t owner;
    uint8_t position; // For ice; the innermost is 1.
    CardId host;
    CardId next, previous;
    union {
        int8_t worth;   // Its agenda points, if it is converted.
        uint8_t origin; // The zone that it came from, if it is set aside (4.8.3).
    };
} Card;

typedef struct {
    CardId first, last; // The first card of a deck is its top.
    uint8_t size;
} Pile;

// A card since it last changed zones, with the facts about it when the reference was taken. Those
// are its last known facts once it has gone (1.12.6). See object.h.
typedef struct {
    uint32_t bits;
} Object;

// Counters belong to an object. They outlast it until the next action, so that an ability can
// still count what was on the card that paid for it (9.5.5).
typedef struct {
    CardId card;
    uint8_t generation;
    uint8_t kind;
    int16_t amount;
} CounterStack;

typedef struct {
    uint8_t cards;     // In its root, protecting it, or being installed there.
    uint8_t positions; // Including one that only the Runner occupies (6.2.4).
} ServerState;

// Something that happens or would happen; or the subject of a question put to static abilities.
typedef struct {
    Object card;
    int16_t amount;
    uint8_t event;
    uint8_t player;
    Server server;
    uint8_t detail; // A kind of damage or of counter, a subtype, or the event's switches.
    CardId other;   // Where the card would be hosted, or what is used on it.
    bool imminent;
} Occurrence;

typedef struct {
    Occurrence occurrence;
    uint16_t times;
    uint8_t age; // In turns.
    uint8_t run; // The number of the run that it happened in, while that can be asked; or 0.
    Witnesses witnesses; // Who knew what its card was.
} Recollection;

// One ability of one object, with the values that it captured if it is a lingering one.
typedef struct {
    Object source;
    Value captured[MAX_CAPTURED];
    AbilityId ability;
} Instance;

typedef struct {
    Instance instance;
    int16_t amount; // For a static ability, its size; otherwise how many copies have merged.
    uint8_t duration;
    uint8_t encounter; // How many were in progress when it was made.
} Lingering;

// A conditional ability that has met its condition and waits to be triggered (9.6.2).
typedef struct {
    Instance instance;
    Occurrence occurrence;
    int16_t times;
    bool independent; // It resolves whatever becomes of its source.
} Pending;

typedef struct {
    Vm vm;
    Instance instance;
    Occurrence occurrence;
    bool began_with_source; // So what was on the source stays countable if it leaves (9.5.5).
    uint16_t groups_base;   // Its groups of cards start here, and are freed when it ends.
} Resolution;

typedef struct {
    uint8_t phase;
    uint8_t diverted_to; // The phase to jump to once the open windows are done (6.1.3d).
    Server server;       // Stays set after the run, for the abilities that its end triggers.
    uint8_t position;    // 0 for none. It follows its place as ice comes and goes (6.2.6).
    Object ice;          // Being approached or encountered.
    bool successful;
    bool fully_broken;    // In the encounter that has just ended (6.1.3f).
    int16_t fund;         // Bad publicity credits (10.6.2).
    uint64_t eligible[2]; // The servers that the run could have been made against (6.7.4a).
} Run;

// One subroutine of a piece of ice. It keeps this identity as others are gained and lost.
typedef struct {
    AbilityId ability;
    uint8_t copy; // Ice can gain the same one several times.
    bool broken;
} Subroutine;

typedef struct {
    Object ice;
    bool forced;   // It is outside the course of a run (6.5.9).
    bool aborted;  // By a bypass, or by ending the run when there is none (6.5.8a, 6.1.4b).
    bool derezzed; // 6.2.7c
    bool fully_broken;
    uint8_t done_count;
    Subroutine done[MAX_FACED]; // Those that have been broken or have resolved.
} Encounter;

// A choice that a card keeps for as long as it is that object (9.10.3c).
typedef struct {
    Object keeper, chosen;
} Remembered;

typedef struct {
    Server server; // NO_SERVER outside a breach.
    int16_t limit; // How many more cards can be chosen from HQ or R&D (7.3.5).
} Breach;

// One access of one card. It is over as soon as that card moves (7.1.7).
typedef struct {
    Object card;             // Its facts say which server and pile it was in.
    DefinitionId definition; // What was seen.
    uint8_t place;           // Down R&D or along a root, from 1; otherwise 0.
    Witnesses witnesses;
    uint8_t moved_to; // The zone that it left for while it was accessed, or ZONE_COUNT.
} Access;

typedef struct {
    Server server; // NO_SERVER until a run has finished.
    bool successful;
    uint16_t access_count; // Its accesses come first in the game's list.
} FinishedRun;

// That a hand, or the facedown part of Archives, holds at least so many copies of a card.
typedef struct {
    DefinitionId definition;
    uint8_t zone;
    uint8_t copies;      // As the opponent knows.
    uint8_t open_copies; // As its owner knows that they know.
} Known;

typedef enum { WAIVE_NOTHING, WAIVE_CREDITS, WAIVE_ALL } Waiver; // 1.16.5

// How an ability has a card installed, rezzed or played. A basic action's are all zero.
typedef struct {
    Object inward_of;
    int16_t discount;
    uint8_t waiver;
    uint8_t servers; // If not 0, server_kind() of each that it may go to.
    bool by_ability; // No click is due for it.
    bool optional;   // An additional cost can be declined (1.16.4c, 9.12.3e).
    bool then_rez, then_remove;
} Terms;

// What is to be paid for something, before cards add costs of their own.
typedef struct {
    Occurrence purpose; // Its player pays.
    int16_t credits;
    int16_t only_from; // 1 + the subtype of the only cards that credits may come from, or 0.
    uint8_t waiver;
    uint8_t clicks_due; // Those that the payer must also have left.
} Bill;

typedef enum {
#define PROCEDURE(id, function) FRAME_##id,
#include "engine/state/procedures.def"
#undef PROCEDURE
} FrameKind;

// A timing structure or other procedure in progress. The top frame is the one that acts.
typedef struct {
    uint8_t kind;
    uint8_t step;
    uint8_t side;
    CardId card;
    union {
        struct {
            IwChoice choice;
            Object target;
        } action;
        struct {
            uint8_t options;
            bool may_close; // The player received priority from their opponent and has not acted.
        } paid;
        struct {
            uint8_t first, outer_claimed; // Its pending abilities, and what to restore at its end.
            bool may_close;
            Occurrence imminent;
        } window;
        struct {
            Object object; // The card being rezzed, played or scored; for an install, its host or
                           // the card.
            Terms terms;
            int16_t amount; // X; or for an install, the discount left for the rez.
            bool spent;
            uint8_t from_zone, from_host; // Where an install found the card.
            bool from_faceup;
        } card_use;
        struct {
            Value group;
            uint8_t picked, least, most;
            bool arranging;
            StringId prompt;
        } pick;
        struct {
            Bill bill;
            int16_t x;
            uint8_t wallet;  // How many have been asked about.
            uint8_t sources; // The switches of EVENT_SPEND_CREDITS so far.
        } payment;
        struct {
            bool passing; // Movement began at a piece of ice.
        } run;
    };
} Frame;

// What the next checkpoint has to look into.
enum { UNSETTLED_SCORE = 1 << 0, UNSETTLED_DOOMED = 1 << 1, UNSETTLED_MEMORY = 1 << 2 };

typedef struct {
    int16_t credits;
    int16_t clicks;
    int16_t allotment; // Added to the clicks of their next turn.
    uint8_t bid;
    bool flipped;
    uint8_t reverse; // Which back their identity has, from 0 (1.5.2b).
    uint8_t
        possible_reverses; // How many it could be for all the opponent knows; 0 if they do know.
} Player;

struct IwGame {
    // Card 0 is in no zone, and ends every list. They come first, where they are quickest to index,
    // and only those in use are copied.
    Card cards[MAX_CARDS + 1];

    IwOptions options;
    IwRandom random;
    int32_t budget;
    Value result; // Of the last effect or procedure to finish.
    IwChoice answer;
    uint16_t turn;
    uint16_t decisions_in_turn;
    uint8_t active;
    uint8_t turn_phase;
    bool action_phase_over; // 5.4.3
    Server mark;
    uint8_t run_number; // Of the latest run. Never 0.
    uint8_t ending, winner, fault;
    AbilityId faulty_ability;
    uint32_t faulty_line; // 0 if no card was at fault.
    uint8_t unsettled;
    uint8_t derivations;
    uint8_t revealed_by; // How deep the outermost ability that has revealed or looked at a card is,
                         // or 0.

    Player players[SIDE_COUNT];
    int16_t tags, bad_publicity, core_damage;
    Run run;
    Breach breach;
    CardId accessed; // The card of the last access, until that ends.
    FinishedRun last_run;
    ZoneSet searched; // The deck that its owner is looking through.
    Pile piles[ZONE_COUNT];
    ServerState servers[SERVER_SLOTS + 1];
    Server server_end; // No server at or past this exists.

    uint64_t heard[HOOKED_KIND_COUNT]; // The hooks of all listeners and lingering effects.
    uint64_t tallied;                  // The events of the tallies, which are always heard.
    uint64_t recalls[PERIOD_COUNT];    // The events that the cards in this game ask about.

    uint8_t card_count, listener_count, frame_count, resolution_count, lingering_count, known_count;
    uint8_t encounter_count, remembered_count, tally_count;
    uint8_t pending_count, pending_claimed; // An open window has claimed the first so many.
    uint16_t counter_count, history_count, grouped_count, access_count;

    // Of the rest, only the part in use means anything, and only that is copied.
    IwDecision decision;
    CardId listeners[MAX_CARDS];
    Frame frames[MAX_FRAMES + 1]; // The spare takes the writes that follow an overflow.
    Resolution resolutions[MAX_RESOLUTIONS];
    Pending pending[MAX_PENDING];
    Lingering lingering[MAX_LINGERING];
    CounterStack counters[MAX_COUNTER_STACKS];
    Recollection history[MAX_HISTORY];
    Value grouped[MAX_GROUPED];
    Known known[MAX_CARDS];
    Access accesses[MAX_ACCESSES];
    Encounter encounters[MAX_ENCOUNTERS];
    Remembered remembered[MAX_REMEMBERED];
    AbilityId tallies[MAX_TALLIES]; // The ABILITY_TALLIED abilities of all cards in the game.
};

_Static_assert(offsetof(Game, decision) - offsetof(Game, options) <= 704,
               "the part that is always copied stays small");
