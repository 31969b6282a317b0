// A game is one flat value: no pointers, no strings, and nothing waiting on the C stack.
#pragma once

#include "engine/inspection.h"
#include "interp/support/assertion.h"
#include "interp/vm.h"

typedef IwGame Game;
typedef IwTable Table;

// Reaching any of these ends the game with a fault that names it.
enum {
    MAX_CARDS = UINT8_MAX,    // Two full decks and their identities, and 13 more made during play.
    MAX_FRAMES = 250,         // A chain reaction takes three or four for each ability in it.
    MAX_RESOLUTIONS = 64,     // Abilities resolving inside one another.
    MAX_PENDING = 255,        // Three instances for each of 85 cards that are trashed at once.
    MAX_PROPOSALS = 255,      // One for every card in the game.
    MAX_LINGERING = 64,       // Equal effects merge, so these are all different.
    MAX_COUNTER_STACKS = 256, // One kind of counter on every card.
    MAX_HISTORY = 1024,       // Equal occurrences merge, unless a card asks for their details.
    MAX_GROUPED = 1024,       // Cards named by all resolving abilities: eight whole decks.
    MAX_KEPT = 256,           // Cards named by all lingering abilities.
    MAX_ACCESSES = 384,       // In this run and the last: a whole deck each, with room for repeats.
    MAX_LISTENERS = 256,      // Abilities waiting at one hook.
    MAX_ENCOUNTERS = 8,       // Forced encounters inside one another; printed cards reach 3.
    MAX_FACED = 250,          // Subroutines on a piece of ice, with those that it has gained.
    MAX_REMEMBERED = 128,     // Choices that cards keep.
    MAX_TALLIES = 128,    // Different abilities in two decks whose "first time" has a condition.
    MAX_GUISES = 126,     // Different sets of subtypes that cards in history have had.
    MAX_DERIVATIONS = 16, // Values that depend on values, such as a strength on a strength.
    MAX_DECISIONS_IN_TURN = 20000, // Real turns take under 200; a card can give endless clicks.
    STEP_BUDGET = 200000,          // Steps and loop turns between two decisions.
};

enum {
    MAX_NUMBERS = 384,        // Offered in one decision. A larger choice is cut down to these.
    MAX_ACTION_KINDS = 32,    // Different actions in a turn. Any more count as the last of these.
    MAX_DELAYED_BREACHES = 4, // Waiting for one breach to end.
    LOOP_TURNS = 20,          // How often a run goes round a loop before that ends (10.1.6).
};

typedef enum {
    NO_FAULT,
    FAULT_FRAMES,
    FAULT_PENDING,
    FAULT_PROPOSALS,
    FAULT_CARDS,
    FAULT_GUISES,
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
    CARD_CONVERTED =
        1 << 13, // Into an agenda in a score area, or a hosted counter (10.1.3, 10.1.4).
};

enum {
    FORM_FLIPPED = 1 << 0,
    FORM_DRAWN = 1 << 1,    // It is set aside on its way to a hand (8.4.2).
    FORM_SHOWN = 1 << 2,    // A static ability keeps it revealed.
    FORM_RESOLVED = 1 << 3, // It was played, and something keeps it from being trashed (8.6.6c).
    FORM_CREATED = 1 << 4,  // It was in no deck.
    FORM_COPYING = 1 << 5,  // What it copies from others is being worked out.
    FORM_SPENT = 1 << 6,    // Once nothing keeps it, it is removed from the game instead (8.6.6d).
};

// A set of readers: BIT(CORP), BIT(RUNNER) and, for spectators, BIT(NOBODY).
typedef uint8_t Witnesses;
enum { EVERYONE = BIT(CORP) | BIT(RUNNER) | BIT(NOBODY) };

// A physical card. Each zone is a doubly linked list of them. Hands and discard piles are kept in
// the order of their definitions, so that their order tells nothing.
typedef struct {
    // The first eight bytes are read as one word, to make an Object.
    _Alignas(uint64_t) CardId id;
    // Goes up whenever the card becomes a new object (1.12). No reference lasts more than a few
    // turns, so wrapping round is harmless.
    uint8_t generation;
    uint8_t zone;
    Server server;    // Also set in HQ, R&D and Archives, and on its way to being installed.
    uint8_t position; // For ice; the innermost is 1.
    uint8_t form;
    uint16_t flags;
    DefinitionId definition;
    uint8_t type;
    uint8_t owner;
    CardId host; // Or the card that keeps it set aside.
    CardId next, previous;
    union {
        int8_t worth;   // Its agenda points, if it is converted; its last, if it was forfeited.
        uint8_t origin; // The zone that it came from, if it is set aside or arriving (4.8.3).
    };
} Card;

typedef struct {
    CardId first, last; // The first card of a deck is its top.
    uint8_t size;
} Pile;

// A card since it last changed zones, with the facts about it when the reference was taken. Those
// are its last known facts once it has gone (1.12.6). See object.h.
typedef struct {
    uint64_t bits;
} Object;

// Counters belong to an object. They outlast it until the next action, so that an ability can
// still count what was on the card that paid for it (9.5.5). A player's are on card 0, with their
// side as its generation.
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

enum {
    IMMINENT = 1 << 0,
    STOPPED = 1 << 1,     // It has been prevented or replaced.
    UNSTOPPABLE = 1 << 2, // It cannot be prevented.
    AS_COST = 1 << 3,     // Only mandatory interrupts that would not prevent it apply (1.16.1a).
    BY_RULE = 1 << 4,     // Nothing can forbid, replace or prevent it, or charge for it.
    PAID = 1 << 5,        // Whatever it costs has been paid.
    WILLED = 1 << 6,      // Its player picked it knowing the costs, and cannot now decline them.
    BASIC = 1 << 7,       // It is what a basic action does.
    UNCAUSED = 1 << 8,    // No card is its cause, whatever is resolving.
    MOVING = 1 << 9,      // It takes its card to `zone`.
    CLICKLESS = 1 << 10,  // The ability that it starts need spend no clicks.
    DIVERTED = 1 << 11,   // An interrupt has changed its `zone`.
    IN_A_RUN = 1 << 12,
    REPLACEABLE = 1 << 13, // Though it is BY_RULE (8.6.6c).
    FEIGNED = 1 << 14, // It did not meet the condition of the ability that it is the occasion of.
};

// Something that happens or would happen; or the subject of a question put to static abilities.
typedef struct {
    Object card;
    int16_t amount;
    AbilityId ability; // That of its cause.
    uint16_t moment;   // Those of one instruction share it.
    uint16_t marks;
    uint8_t event;
    uint8_t player;
    Server server;
    uint8_t detail; // A kind of damage or of counter, a manner of moving, or the event's switches.
    CardId other;   // Where the card would be hosted, or what is used on it or swapped with it.
    CardId cause;   // The card whose ability brings it about.
    union {
        uint8_t zone;    // Where its card goes; for an install, where it came from.
        uint8_t purpose; // The event that is paid for, prevented, or done by an action.
    };
    uint8_t proposal; // While it is imminent, 1 + its place among the game's proposals.
} Occurrence;

typedef struct {
    Occurrence occurrence;
    uint16_t times;
    uint8_t age; // Which turn it was in.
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
    uint8_t depth;  // How many encounters, breaches or accesses were open when it was made for one.
    uint16_t until; // What it shares with the lingering ability that will end it, or 0.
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
    bool fruitless; // It is for a state, and none of its effects has been possible (9.6.7d).
    bool used;      // Its cost is paid, or its controller has taken an option of it (9.1.6).
    bool ceased;    // The action phase was ended under it (5.4.3c).
    uint16_t began; // The moment.
    int16_t strengths[SIDE_COUNT]; // In its latest trace.
    uint16_t groups_base;          // Its groups of cards start here, and are freed when it ends.
} Resolution;

// A bit for each server, and one for a new remote.
typedef struct {
    uint64_t halves[2];
} ServerSet;

typedef struct {
    Object ice;         // Being approached or encountered.
    ServerSet eligible; // The servers that the run could have been made against (6.7.4a).
    int16_t fund;       // Bad publicity credits (10.6.2).
    uint8_t phase;
    uint8_t diverted_to; // The phase to jump to once the open windows are done (6.1.3d).
    Server server;       // Stays set after the run, for the abilities that its end triggers.
    uint8_t position;    // 0 for none. It follows its place as ice comes and goes (6.2.6).
    uint8_t redirections;
    bool successful;
    bool moved_inward;   // In this movement phase (6.9.4d).
    uint8_t encountered; // The switches of EVENT_PASS, from the encounter that has just ended.
    CardId breaker;      // The card that fully broke the ice then, if one did.
} Run;

// One subroutine of a piece of ice. It keeps this identity as others are gained and lost.
typedef struct {
    AbilityId ability;
    uint8_t copy;   // Ice can gain the same one several times.
    uint8_t gained; // 1 + the place of the lingering effect that gave it, or 0.
    bool printed;
    bool broken;
    bool queued; // It has its place in an order that a player chose, and has yet to resolve.
    CardId breaker;
} Subroutine;

typedef struct {
    Object ice;
    bool forced;   // It is outside the course of a run (6.5.9).
    bool aborted;  // By a bypass, or by ending the run when there is none (6.5.8a, 6.1.4b).
    bool derezzed; // 6.2.7c
    bool fully_broken;
    CardId breaker; // If one card did all of that (6.5.7b).
    uint16_t began; // The moment.
    uint8_t done_count;
    Subroutine done[MAX_FACED]; // Those that are broken or queued, or have resolved.
} Encounter;

// A choice that a card keeps for as long as it is that object (9.10.3c).
typedef struct {
    Object keeper;
    Value chosen;
    uint8_t type;
    uint8_t side; // Who chose.
    bool secret;
    bool for_turn;     // 9.10.3b
    AbilityId ability; // That asked, which says what else a secret one could be.
} Remembered;

typedef struct {
    Server server; // NO_SERVER outside a breach.
    int16_t limit; // How many more cards can be chosen from HQ or R&D (7.3.5).
    int16_t total; // How many more can be accessed in all, if it is `counted`.
    bool counted;  // It is no true breach, but follows the same steps (7.1.10).
    uint8_t depth;
    CardId first; // The card that must be accessed before any other, or 0.
} Breach;

// One of the different actions taken this turn (5.2.5).
typedef struct {
    uint32_t name; // Equal for actions that are the same.
    int16_t clicks, times;
} ActionKind;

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
    uint8_t number;
    uint16_t access_count; // Its accesses come first in the game's list.
} FinishedRun;

// That a hand, or the facedown part of Archives, holds at least so many copies of a card.
typedef struct {
    DefinitionId definition;
    uint8_t zone;
    uint8_t copies;      // As the opponent knows.
    uint8_t open_copies; // As its owner knows that they know.
} Known;

// The parts of a cost that are ignored, a bit for each (1.16.5).
typedef enum {
    WAIVE_NOTHING,
    WAIVE_OWN = 1 << 0, // The card's install, rez or play cost.
    WAIVE_ADDITIONAL_CREDITS = 1 << 1,
    WAIVE_ADDITIONAL = 1 << 2 | WAIVE_ADDITIONAL_CREDITS,
    WAIVE_CREDITS = WAIVE_OWN | WAIVE_ADDITIONAL_CREDITS,
    WAIVE_ALL = WAIVE_OWN | WAIVE_ADDITIONAL,
} Waiver;

// How an ability has a card installed, rezzed or played. A basic action's are all zero.
typedef struct {
    ServerSet servers; // Those that it may go to, if it is `limited`.
    Object host;       // The only place for it.
    int16_t position;  // A position_value() that is the only place for it; or 0; or -1 for nowhere.
    int16_t discount;
    uint8_t waiver;
    bool by_ability; // No click is due for it.
    bool optional;   // An additional cost can be declined (1.16.4c, 9.12.3e).
    bool limited, facedown;
    bool then_rez, then_remove;
    bool must_rez;     // 8.5.13d
    bool any_position; // 6.2.2d
} Terms;

// What is to be paid for something, before cards add costs of their own.
typedef struct {
    Occurrence purpose; // Its player pays.
    int16_t credits;
    int16_t only_from;       // 1 + the subtype of the only cards that credits may come from, or 0.
    int16_t at_least;        // If not 0, only so many of them need to.
    int16_t unused_discount; // For X.
    uint8_t waiver;
    uint8_t clicks_due; // Those that the payer must also have left.
    CardId imposer;     // A card that has added credits to it.
} Bill;

typedef enum {
#define PROCEDURE(id, function, doing) FRAME_##id,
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
            bool different; // It must be unlike any taken this turn.
        } action;
        struct {
            Instance instance;
            Occurrence occasion; // What it interrupts, or else X.
        } use;
        struct {
            Event event;
        } invoke;
        struct {
            bool uses;      // Taking it is using the ability.
            bool offered;   // There was something to take.
            bool announced; // The number that is picked is told to both players.
        } option;
        struct {
            uint8_t options;
            bool may_close; // The player received priority from their opponent and has not acted.
        } paid;
        struct {
            uint8_t first, outer_claimed; // Its pending abilities, and what to restore at its end.
            bool may_close;
            uint8_t start, end, current; // Its proposals.
            Value result;
        } window;
        struct {
            Occurrence occurrence;
            bool flatlines;
        } damage;
        Occurrence purge;
        struct {
            Object source;
            StringId text;
        } draft;
        struct {
            int16_t strengths[SIDE_COUNT];
            Occurrence beginning;
        } trace;
        struct {
            uint8_t asked, paid; // The bidders who have yet to be, a bit for each.
            uint8_t revealed;    // All who are to be paid for, the same way.
            int16_t most, choices;
        } bids;
        struct {
            uint8_t earlier; // Cards that an outer draw has set aside.
            int16_t count;
        } draw;
        struct {
            Occurrence each; // What one counter comes to.
            Value cards;
            int16_t left;
        } allot;
        struct {
            Breach outer;
            Value outer_flags; // What the outer breach had marked on cards.
            struct {
                Server server;
                CardId first;
            } delayed[MAX_DELAYED_BREACHES]; // 7.3.8
            uint8_t delayed_count;
            uint16_t outer_began;
        } breach;
        struct {
            Object card;
            CardId outer;
            uint16_t outer_index, outer_began;
        } access;
        struct {
            uint64_t tried; // The first subroutines that it has been used on, a bit for each.
            uint8_t picked, least, most;
            uint8_t only; // See ONLY_THE_FIRST.
        } breaking;
        struct {
            Object object; // The card being rezzed or played; for an install, its host or the card.
            Terms terms;
            int16_t x;
            int16_t shared_discount; // What an install leaves for the rez.
            uint16_t began;          // The moment.
            bool spent, creates_server, unwanted;
            CardId from_host; // Where an install found the card.
            bool from_faceup;
        } card_use;
        struct {
            Value group;
            uint8_t picked, least, most;
            bool arranging;
            uint8_t kinship;
            StringId prompt;
        } pick;
        struct {
            Bill bill;
            int16_t x, total;
            int16_t called_for; // Of the total, those that count toward the bill's `at_least`.
            uint8_t alternates; // Those that have been accepted, a bit for each.
            uint8_t wallet;     // How many have been asked about.
            uint8_t sources;    // The switches of EVENT_SPEND_CREDITS so far.
        } payment;
        struct {
            ServerSet eligible;
            Occurrence beginning;
            bool passing; // Movement began at a piece of ice.
        } run;
    };
} Frame;

// What the next checkpoint has to look into.
enum {
    UNSETTLED_SCORE = 1 << 0,
    UNSETTLED_DOOMED = 1 << 1,
    UNSETTLED_MEMORY = 1 << 2,
    UNSETTLED_PLAY_AREA = 1 << 3,
    UNSETTLED_HOSTS = 1 << 4
};

// A bit for each subtype.
typedef struct {
    uint64_t bits[(MAX_DECLARATIONS + 63) / 64];
} Subtypes;

typedef struct {
    int16_t credits;
    int16_t clicks;
    int16_t allotment; // Added to the clicks of their next turn.
    int16_t extra_turns;
    int16_t bid;
    int16_t hidden_bids; // How many it could be for all the opponent knows; 0 if they do know.
    bool flipped;
    uint8_t reverse; // Which back their identity has, from 0 (1.5.2b).
    uint8_t
        possible_reverses; // How many it could be for all the opponent knows; 0 if they do know.
} Player;

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): its fields go by how they are copied.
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
    uint16_t moment;              // It goes up at every checkpoint, and wraps round.
    uint16_t began[PERIOD_COUNT]; // The moment at which the latest of each began.
    uint16_t decisions_in_turn;
    uint8_t active;
    uint8_t turn_phase;
    bool action_phase_over; // 5.4.3
    bool setting_up;
    Server mark;
    uint8_t run_number; // Of the latest run. Never 0.
    uint8_t ending, winner, fault;
    AbilityId faulty_ability;
    uint32_t faulty_line; // 0 if no card was at fault.
    uint8_t unsettled;
    uint8_t derivations;
    uint8_t also_due;      // While an added cost is weighed, how many more copies of it there are.
    uint8_t replacing;     // How many replacements are resolving.
    bool rezzes_ice_early; // Some ice in the game says that it can be.
    bool stray_counters;   // Some may be on cards that have moved.
    bool restless;  // Something can change with nothing to leave a mark, so every checkpoint looks.
    bool showing;   // Some card has FORM_SHOWN.
    uint8_t action; // 1 + the place in `actions` of the one being taken, or 0.
    int16_t click_discount; // Off the action that is about to be taken.
    uint8_t revealed_by; // How deep the outermost ability that has revealed or looked at a card is,
                         // or 0.

    uint8_t outcome_count;
    IwOutcome outcomes[IW_MAX_OUTCOMES]; // What chance has been told to pick.

    Player players[SIDE_COUNT];
    int16_t tags, bad_publicity, core_damage;
    Run run;
    Breach breach;
    CardId accessed; // The card of the last access, until that ends.
    uint8_t access_depth;
    uint16_t access_index; // That access's place in `accesses`.
    FinishedRun last_run;
    ZoneSet searched; // The deck that its owner is looking through.
    Pile piles[ZONE_COUNT];
    ServerState servers[SERVER_SLOTS + 1];
    Server server_end; // No server at or past this exists.

    Hooks heard[HOOKED_KIND_COUNT]; // The hooks of all listeners and lingering effects.
    Hooks contested;                // The events among those that cannot simply happen.
    Hooks tallied;                  // The events of the tallies, which are always heard.
    Hooks recalls[KEEPING_COUNT];   // The events that the cards in this game ask about.
    Hooks recalled;                 // All of those that have really happened.

    uint8_t card_count, listener_count, frame_count, resolution_count, lingering_count, known_count;
    uint8_t encounter_count, remembered_count, tally_count, guise_count, action_count;
    uint8_t proposal_count,
        proposals_claimed;                  // The rest belong to the instruction being announced.
    uint8_t pending_count, pending_claimed; // An open window has claimed the first so many.
    uint16_t counter_count, history_count, grouped_count, kept_count, access_count;

    // Of the rest, only the part in use means anything, and only that is copied.
    IwDecision decision;
    CardId listeners[MAX_CARDS];
    Frame frames[MAX_FRAMES + 1]; // The spare takes the writes that follow an overflow.
    Resolution resolutions[MAX_RESOLUTIONS];
    Pending pending[MAX_PENDING];
    Occurrence proposals[MAX_PROPOSALS];
    ActionKind actions[MAX_ACTION_KINDS];
    Subtypes guises[MAX_GUISES];
    Lingering lingering[MAX_LINGERING];
    CounterStack counters[MAX_COUNTER_STACKS];
    Recollection history[MAX_HISTORY];
    Value grouped[MAX_GROUPED + MAX_KEPT]; // The groups of lingering abilities come after the rest.
    Known known[MAX_CARDS];
    Access accesses[MAX_ACCESSES];
    Encounter encounters[MAX_ENCOUNTERS];
    Remembered remembered[MAX_REMEMBERED];
    AbilityId tallies[MAX_TALLIES]; // The ABILITY_TALLIED abilities of all cards in the game.
};

_Static_assert(offsetof(Game, decision) - offsetof(Game, options) <= 960,
               "the part that is always copied stays small");
