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
    IN_PLACE_OF = 1 << 14, // In an interrupt or a replacement.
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
    PERSONAL = 1 << 0, // It matters who "you" is, so a card that leaves doubt must say.
    COST = 1 << 1,     // It can be paid as a cost.
    COST_ONLY = 1 << 2,
    TESTS_TARGETS = 1 << 3, // Only cards that it can act on are offered (1.15.2b).
    ESSENTIAL = 1 << 4,     // A paid ability that starts with it is offered only if it is possible.
    WHOLE = 1 << 5,         // It does nothing with fewer targets than it names.
    MOVES = 1 << 6,         // Its result is its targets in their new zone (1.12.2a).
    TAKES_ALL = 1 << 7,     // Its amount can be `all`.
    MUST_BE_NAMED = 1 << 8, // Its result must be named with `let`.
    WHILE_INACTIVE = 1 << 9, // On the card that it is about, it works from any zone (9.1.8).
    INTERRUPTIBLE = 1 << 10, // Cards can act `before` it and `instead of` it (9.9).
    FORBIDDABLE = 1 << 11,   // Cards can say that a player `cannot` do it.
    ADJECTIVE = 1 << 12,     // It describes a card or a server, as in `rezzed ice`.
    PROVES_TARGETS =
        1 << 13,            // Hidden cards chosen for what they are get revealed (4.1.2a, 8.5.13).
    OF_THIS = 1 << 14,      // A static ability that is always about its own card.
    IMMEDIATE = 1 << 15,    // An effect that never waits for a player. Only those can come `before`
                            // such an event.
    CHARGEABLE = 1 << 16,   // Cards can add a cost to it (1.16.10).
    PAID_FOR = 1 << 17,     // Credits can be set apart for it (1.10.4b).
    TAKES_CHOICE = 1 << 18, // Its amount can be `up to 2` or `any number of`.
    ONE_BY_ONE = 1 << 19,   // Given several cards, it is an instruction for each (8.5.5).
    UNCONDITIONAL = 1 << 20, // A static ability that a card has always or never.
};

typedef enum { REQUIRED, OPTIONAL, THIS_BY_DEFAULT } Presence;

typedef struct {
    const char *name;
    Type type;
    Presence presence;
    ZoneSet zones;  // If not 0, where the cards or the pile given must be.
    unsigned types; // If not 0, the card types that it can be, a bit for each.
    int targets;    // If not 0, how many cards must be named.
} Parameter;

enum { MAX_PARAMETERS = 5 };

// In `english`, {name} stands for an argument, and {name:style} for one in a particular form.
// Text in <angles> appears only if the argument inside was given. [gain] is a verb to conjugate,
// and [make|made] one whose past is irregular. {who} is the actor, and {whose} and {their} its
// possessives; {this}, {the Corp}, {the Runner} and {a run} are put as the sentence needs them.
typedef struct {
    const char *name; // NULL for a word that only the compiler may use.
    Parameter parameters[MAX_PARAMETERS];
    Type result;
    Actor actor;
    unsigned needs;    // The situation that it can be used in.
    unsigned provides; // The situation that an event implies, or that an effect leaves.
    unsigned flags;
    ZoneSet zones; // For an adjective, the zones that it can be true in, if not all.
    const char *english;
    const char *english_by; // For BY_ANYONE, the wording when a player is named.
    const char *noun;       // What a number counts, or how later sentences refer to a result.
    const char *help;
    const char *id; // Unique within its table, for the disassembler.
    int width;      // For the compiler's own words, how many VM values they take.
} Word;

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

_Static_assert(EVENT_COUNT < 64 && STATIC_COUNT < 64, "hooks are bits of a 64-bit set");

// The `detail` of an event with switches has a bit for each, in the order of its row.
enum { FIRST_SWITCH = 1 << 0, SECOND_SWITCH = 1 << 1 };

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
