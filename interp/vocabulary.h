// Every word that a card can use, one row each, in the tables under vocabulary/. The checker, the
// verifier, the engine's dispatch, the English renderer and the reference all read these rows.
#pragma once

#include "interp/support/assertion.h"
#include "interp/terms.h"

typedef enum {
#define TYPE(id, ...) TYPE_##id,
#include "interp/vocabulary/types.def"
#undef TYPE
    TYPE_COUNT
} Type;

typedef struct {
    const char *word;    // How a definition declares a parameter of this type, or NULL.
    int width;           // How many VM values it takes.
    const char *english; // For messages.
    const char *example;
} TypeInfo;

extern const TypeInfo TYPES[TYPE_COUNT];

// What is known to be going on where a word is used.
enum {
    IN_RUN = 1 << 0,
    RUN_TO_SPEAK_OF = 1 << 1, // A run is in progress or has just ended.
    IN_ENCOUNTER = 1 << 2,
    IN_ACCESS = 1 << 3,
    AT_BREACH = 1 << 4,
    AT_SCORE = 1 << 5,
    IN_INTERRUPT = 1 << 6,
    IN_RUN_BLOCK = 1 << 7, // Among the abilities that an effect links to the run it makes.
    IN_TEST = 1 << 8,
    LIKELY_IN_RUN = 1 << 9, // Such as an access, which now and then happens outside one.
    PAST_THE_ICE = 1 << 10, // The run has reached its server.
    HAS_X = 1 << 11,        // A cost has X in it.
    HAS_AMOUNT = 1 << 12,   // The event is of so many cards, points of damage or tags.
    AFTER_BIDS = 1 << 13,
    AFTER_TRACE = 1 << 14,
    AT_SUBROUTINE = 1 << 15, // The event is about one.
    AT_DRAW = 1 << 16,
    AT_DAMAGE = 1 << 17,
    AT_MOVE = 1 << 18, // The event takes a card to another zone.
    IN_BREACH = 1 << 19,
    ENCOUNTER_TO_SPEAK_OF = 1 << 20, // One has just ended.
    IN_REPEAT = 1 << 21,
    RUNNING = IN_RUN | RUN_TO_SPEAK_OF | LIKELY_IN_RUN,
};

// Who carries out an effect or causes an event.
typedef enum {
    BY_YOU, // The controller, unless the card names a player.
    BY_CORP,
    BY_RUNNER,
    BY_NAMED,  // The card must name a player, or `anyone`.
    BY_ANYONE, // The card may name a player.
    BY_NOBODY, // It just happens.
} Actor;

enum {
    // Effects.
    PERSONAL = 1 << 0, // It matters who "you" is, so a card that leaves doubt must say.
    NEVER_A_COST = 1 << 1,
    COST_ONLY = 1 << 2,
    TESTS_TARGETS = 1 << 3, // Only cards that it can act on are offered (1.15.2b).
    ESSENTIAL = 1 << 4,     // A paid ability that does nothing else is idle while it is impossible.
    WHOLE = 1 << 5,         // It does nothing with fewer targets than it names.
    TAKES_ALL = 1 << 6,     // Its amount can be `all`.
    TAKES_CHOICE = 1 << 7,  // Its amount can be `up to 2` or `any number of`.
    MUST_BE_NAMED = 1 << 8, // Its result must be named with `let`.
    PROVES_TARGETS = 1 << 9, // Hidden cards chosen for what they are get revealed (4.1.2a, 8.5.13).
    ONE_BY_ONE = 1 << 10,    // Given several cards, it is an instruction for each (8.5.5).
    FROM_HAND = 1 << 11,     // It reaches cards that are hosted as if in a hand.
    STIRS = 1 << 12,         // It changes what is in the piles, though it MOVES no target.
    STANDS_ALONE = 1 << 13,  // It starts a procedure, and so shares no interrupt window.
    TWO_OUTCOMES = 1 << 14,  // Its result is above 0 for success, and below 0 for failure.
    OFFERS = 1 << 15,        // It is part of putting one question.
    // Effects and events.
    MOVES = 1 << 16,        // Its cards change zones, and are its result there (1.12.2a).
    OF_OWN_CARDS = 1 << 17, // A player does it only with their own cards.
    // Events.
    BETWEEN_ACTIONS = 1 << 18,
    HAS_OWN_BILL = 1 << 19,  // Its procedure collects whatever it costs.
    EVEN_AT_ZERO = 1 << 20,  // It happens whatever its amount (9.9.6d).
    WORTH_A_PAUSE = 1 << 21, // A wary table allows for a hidden interrupt on it.
    AN_ACTION = 1 << 28,     // There is a basic action to do it, or cards can have one (5.2).
    // Events and static abilities.
    WHILE_INACTIVE = 1 << 22, // On the card that it is about, it works from any zone (9.1.8).
    OF_SETUP = 1 << 30,       // It works before the game begins, when nothing else does (1.6.1a).
    // Static abilities.
    OF_THIS = 1 << 23,       // It is always about its own card.
    UNCONDITIONAL = 1 << 24, // A card has it always or never.
    FIXED_LIMIT = 1 << 25,   // Its amount is a plain number, and the lowest counts.
    // Values and adjectives.
    OF_THE_FACE = 1 << 29, // Only a player who can see the card can tell.
    FOLLOWS_NOUN = 1 << 26,
    LOCATES = 1 << 27, // It says where its cards are, and they are ones that "you" know.
};

// What cards can do to an event, besides waiting for it.
enum {
    FORBIDDING = 1 << 0,   // `cannot` (1.2.2)
    INTERRUPTING = 1 << 1, // `before` and `instead of` (9.9)
    CHARGING = 1 << 2,     // `also pay`, `may pay`, `cost_to` and `spendable` (1.16)
    ALL_POWERS = FORBIDDING | INTERRUPTING | CHARGING,
    ACTING = 1 << 3,     // Not a power: a player can take an action to do it.
    COMPELLING = 1 << 4, // The same, or they can do it in an access: `must` (9.12.3).
};

typedef enum {
    NO_TOPIC, // For a word that only the compiler may use, or one that a set defines.
#define TOPIC(id, ...) ON_##id,
#include "interp/vocabulary/topics.def"
#undef TOPIC
    TOPIC_COUNT
} Topic;

typedef enum { REQUIRED, OPTIONAL, THIS_BY_DEFAULT } Presence;

typedef struct {
    const char *name;
    Type type;
    Presence presence;
    ZoneSet zones;  // If not 0, where the cards or the pile given must be.
    unsigned types; // If not 0, the card types that it can be, a bit for each.
    int targets;    // If not 0, how many cards must be named.
    unsigned power; // For events, one that cards must have over them.
} Parameter;

enum { MAX_PARAMETERS = 9 };

// In `english`, {name} stands for an argument, and {name:style} for one in a particular form.
// Text in <angles> appears only if the first argument inside was given; or with the style `absent`,
// was not; or with `own` and `other`, is and is not `this`; or with `basic` and `any`, is and is
// not a list of basic actions. [gain] is a verb to conjugate, and [make|made] one whose past is
// irregular. {who} is the actor, and {whose} and {their} its possessives; {this}, {the Corp},
// {the Runner} and {a run} are put as the sentence needs them.
// In an event, `{some:a }tag{s}` marks what can be counted: "a tag", or "2 or more tags".
typedef struct {
    const char *name; // NULL for a word that only the compiler may use.
    Parameter parameters[MAX_PARAMETERS];
    Type result;
    Topic topic;
    Actor actor;
    unsigned needs;    // The situation that it can be used in.
    unsigned provides; // The situation that an event implies, or that an effect leaves.
    unsigned flags;
    ZoneSet zones;    // For an adjective, the zones that it can be true in, if not all.
    bool describes;   // It is an adjective of a card or a server, as in `rezzed ice`.
    bool narrows;     // For a static ability, its switches narrow it down as an event's do.
    uint8_t spared;   // For an event, the powers that the rules give no card over it.
    uint8_t proposes; // For an effect that is a CHANGE, 1 + its event.
    uint8_t cards_at; // For that, which of its values has the cards, from 1; or 0.
    uint8_t linked;   // For an effect that takes a block of abilities, their Duration.
    uint8_t stat;     // For a value that only some cards have, 1 + its Stat.
    // In credits. For an effect, to its player, where its judge has no better idea. For a static
    // ability, each round and for each point of it, to whoever it covers.
    float worth;
    float rate; // For an event that needs no card, how often it comes in a round to a player.
    int width;  // For the compiler's own words, how many VM values they take.
    const char *english;
    const char *english_by;     // For BY_ANYONE, the wording when a player is named.
    const char *english_to;     // The wording after "to", where `english` has no subject to drop.
    const char *english_caused; // The wording with the card that it is `by` as its subject.
    const char *reminder;       // Put in brackets after the sentence.
    const char *noun;           // What a number counts, or how later sentences refer to a result.
    const char *unmet;          // Why an ability cannot be used, when this is what stopped it.
    const char *help;
    const char *id; // Unique within its table, for the disassembler.
} Word;

// Whether an event is of a number of things. A trace has an amount, and yet is one trace.
static inline bool is_counted(const Word *event) {
    return event->provides & HAS_AMOUNT && !(event->flags & EVEN_AT_ZERO);
}

typedef enum {
#define EVENT(id, ...) EVENT_##id,
#include "interp/vocabulary/events.def"
#undef EVENT
    EVENT_COUNT
} Event;

typedef enum {
#define EFFECT(id, ...) EFFECT_##id,
#include "interp/vocabulary/effects.def"
#undef EFFECT
    EFFECT_COUNT
} Effect;

typedef enum {
#define QUERY(id, ...) QUERY_##id,
#include "interp/vocabulary/queries.def"
#undef QUERY
    QUERY_COUNT
} Query;

typedef enum {
#define STATIC(id, ...) STATIC_##id,
#include "interp/vocabulary/statics.def"
#undef STATIC
    STATIC_COUNT
} Static;

_Static_assert(EVENT_COUNT < 128 && STATIC_COUNT < 128, "each is a bit of Hooks");

// The `detail` of an event with switches has a bit for each, in the order of its row.
enum {
    FIRST_SWITCH = 1 << 0,
    SECOND_SWITCH = 1 << 1,
    THIRD_SWITCH = 1 << 2,
    FOURTH_SWITCH = 1 << 3,
    FIFTH_SWITCH = 1 << 4
};

typedef enum { EVENTS, EFFECTS, QUERIES, STATICS, WORD_CLASS_COUNT } WordClass;

typedef struct {
    const Word *words;
    int count;
    const char *english; // What one word of the class is called.
} WordTable;

extern const WordTable VOCABULARY[WORD_CLASS_COUNT];

static inline const Word *word_at(WordClass class, int index) {
    ASSERT(index >= 0 && index < VOCABULARY[class].count, "the row is in its table");
    return &VOCABULARY[class].words[index];
}

int word_parameter_count(const Word *word);

// How many values the word takes from the VM's stack.
int word_arity(const Word *word);

// Changes whenever a row is added, moved or retyped, which is when old bytecode stops making sense.
uint32_t vocabulary_fingerprint(void);
