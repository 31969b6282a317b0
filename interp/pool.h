// A compiled set of cards. Once verified it is read-only, and any number of games can share it.
#pragma once

#include "interp/bytecode.h"
#include "interp/support/text.h"
#include "interp/vocabulary.h"

enum {
    // Games and choices name definitions, abilities and strings in 16 bits. All printed cards
    // together need under a quarter of this.
    MAX_POOL_ENTRIES = UINT16_MAX,
    MAX_SUBTYPES = 8,       // On one card; printed cards have up to 5.
    MAX_SUBROUTINES = 32,   // Printed on one card; real ones have up to 6.
    MAX_DECLARATIONS = 255, // Of subtypes, or of counter kinds: each is one byte in a game.
};

typedef uint16_t StringId;
typedef uint16_t AbilityId;
typedef IwDefinition DefinitionId;

// The first kinds wait at hooks, and the comment on each says what its hooks are.
typedef enum {
    ABILITY_TRIGGER,     // Events (9.6).
    ABILITY_INTERRUPT,   // Imminent events (9.9.1).
    ABILITY_REPLACEMENT, // Imminent events (9.9.8).
    ABILITY_PROHIBITION, // Events that cannot happen (1.2.2).
    ABILITY_STATIC,      // Static words (9.4).
    ABILITY_COST,        // Events that it adds a cost to, or another way to pay (1.16.2e, 1.16.10).
    ABILITY_PRICE,       // Events whose cost it raises or lowers (1.16.2a).
    ABILITY_PAID,        // paid_hook() (9.5).
    HOOKED_KIND_COUNT,
    ABILITY_PLAY = HOOKED_KIND_COUNT,
    ABILITY_SUBROUTINE,
    ABILITY_PROBE, // Asks on behalf of all tests. It has no code, and comes last if it is there.
    ABILITY_KIND_COUNT
} AbilityKind;

// Whether abilities of a kind have a say in an event before it happens.
static inline bool contests_events(AbilityKind kind) {
    return kind != ABILITY_TRIGGER && kind != ABILITY_STATIC && kind < ABILITY_PAID;
}

enum {
    ABILITY_NESTED = 1 << 0,       // It exists only through a lingering effect (9.10.2).
    ABILITY_ONE_SHOT = 1 << 1,     // A delayed ability that ends once it has triggered (9.6.13c).
    ABILITY_PERSISTENT = 1 << 2,   // 9.12.5
    ABILITY_ONCE = 1 << 3,         // It can be used once in its `period` (9.3.6g).
    ABILITY_HAS_COST = 1 << 4,     // An interrupt that is a paid ability (9.5.2b).
    ABILITY_MUST_PREVENT = 1 << 5, // An interrupt that leaves no choice (1.16.1b).
    ABILITY_HAS_X = 1 << 6,        // Its user announces X before paying (1.16.2c).
    ABILITY_TALLIED =
        1 << 7, // Its "first time" has a condition, which history could not answer later.
    ABILITY_ONCE_FOR_ALL = 1 << 8,    // It triggers on "1 or more" cards (9.12.2a).
    ABILITY_ALTERNATE = 1 << 9,       // A cost that may be paid in place of credits (1.16.2e).
    ABILITY_GRANTED = 1 << 10,        // Other cards gain it, through its `giver` (9.1.9).
    ABILITY_ENDS_OTHERS = 1 << 11,    // It is the event that some lingering effects last until.
    ABILITY_OPTIONAL = 1 << 12,       // All that it does is its controller's choice (9.6.9).
    ABILITY_OF_CLICKS = 1 << 13,      // An ABILITY_PRICE that is not of credits.
    ABILITY_IN_FRONT = 1 << 14,       // The subroutines that it gives go first (9.8.3).
    ABILITY_CONVERTED = 1 << 15,      // Its card has it only as an agenda or a condition counter.
    ABILITY_TRASHES_SOURCE = 1 << 16, // As part of its cost (1.19.4).
    ABILITY_IN_ANY_ORDER =
        1 << 17,                  // The Corp says where the subroutines that it copies go (9.8.2c).
    ABILITY_DECLINABLE = 1 << 18, // A replacement that applies only if its player says so (6.7.4c).
    ABILITY_HOLDS_SERVER = 1 << 19, // Some value that it captures is a server.
};

// What a static ability does to its value (9.12.1a). The guard of any but the first gives 1 more
// than its number, so that 0 still means that it does not apply.
typedef enum { CHANGES_BY, SETS_TO, CAPS_AT, NEVER_LOWERS } Operation;

// The effects that some code can carry out, so that a player can pass over what does not matter.
typedef struct {
    uint64_t effects[(EFFECT_COUNT + 63) / 64];
} Summary;

static inline bool summary_has(const Summary *summary, Effect effect) {
    return summary->effects[effect / 64] & BIT(effect % 64);
}

// What the guard of an ABILITY_COST gives. One that is payable comes with its credits and clicks,
// which are paid together with those of other costs (1.16.10b).
enum { COST_UNPAYABLE = -1, COST_ABSENT, COST_PAYABLE };

static inline Value cost_due(Value credits, Value clicks) {
    return COST_PAYABLE | (Value)clamp_amount(credits > 0 ? credits : 0) << 16 |
           (Value)clamp_amount(clicks > 0 ? clicks : 0) << 32;
}

static inline int credits_due(Value verdict) {
    return verdict > 0 ? clamp_amount((uint16_t)(verdict >> 16)) : 0;
}

static inline int clicks_due(Value verdict) {
    return verdict > 0 ? clamp_amount((uint16_t)(verdict >> 32)) : 0;
}
// What the guard of a paid ability gives. An idle one is legal, and would do nothing.
enum { UNUSABLE, USABLE, IDLE };
// The guard of an ABILITY_PROHIBITION gives 1 more than the amount that it still allows.

typedef struct {
    uint8_t kind;
    uint8_t controller;
    uint8_t operation;
    uint8_t period;
    uint32_t flags;
    ZoneSet zones; // If not 0, it works in these zones instead of while its card is active.
    DefinitionId card;
    AbilityId giver;
    StringId text;
    uint32_t line;
    uint16_t relief;              // The credits that an ABILITY_ALTERNATE stands in for.
    Hooks hooks;                  // Where it waits for anything at all.
    Hooks own_hooks;              // Where it waits only for its own card.
    Hooks recalls[KEEPING_COUNT]; // The events that it asks history about.
    Block guard; // Whether it applies; for a static ability, by how much. Has no effects.
    Block body;
    Summary summary; // Filled in by the verifier.
} Ability;

enum {
    DEFINITION_UNIQUE = 1 << 0,
    DEFINITION_STARTER = 1 << 1,
    DEFINITION_DRAFT = 1 << 2, // Some of its text has no rules yet, and is resolved by hand.
};

#define NEUTRAL_FACTION "Neutral"

// What is printed on every copy of a card.
typedef struct {
    StringId title, code, set, faction, file, text;
    StringId drafts;   // Those of its drafts that are in no ability, or 0.
    StringId reprints; // The codes of its other printings, each followed by a space.
    uint8_t type;
    uint8_t side;
    uint8_t flags;
    uint8_t subtype_count;
    uint8_t subtypes[MAX_SUBTYPES];
    uint8_t faction_kind;
    uint16_t x_stats; // A bit for each stat that is printed as X, and is 0 in `stats` (1.16.2d).
    int16_t stats[STAT_COUNT];
    AbilityId first_ability;
    uint16_t ability_count;
    int first_need, need_count; // Its run of the pool's `needs`.

    // The verifier sums up the card's abilities here.
    Hooks hooks[HOOKED_KIND_COUNT];
    Hooks own_hooks[HOOKED_KIND_COUNT];
    Hooks contests; // The events about itself that it can forbid, charge for or interrupt.
    Hooks recalls[KEEPING_COUNT];
    Summary summary;
    ZoneSet zones;
    bool has_hooks;
    bool is_expected; // A game must make ready for it, wherever it is.
    bool has_tallies;
    uint8_t subroutine_count;
} Definition;

// The source of one card, word or manifest. A record of a game holds those that its cards need.
typedef struct {
    char *file, *set, *text;
    bool built_in;
} Passage;

// A title that a player can name, whether or not its card is in the pool.
typedef struct {
    StringId title;
    int32_t definition; // Or -1.
} Name;

typedef struct IwPool {
    Definition *definitions;
    Ability *abilities;
    Instruction *code;
    uint32_t *lines; // The source line of each instruction.
    char **strings;
    StringId *subtype_names;
    StringId *counter_names;
    StringId *faction_names;
    Name *names; // In order of title. There are none unless some card asks for one.
    int faction_count, name_count;
    int definition_count, ability_count, code_length, string_count, subtype_count, counter_count;

    // Where some card could have a paid ability while the opponent cannot see it: the hooks of
    // windows, and the events that it interrupts. The verifier fills them in.
    Hooks concealed_windows, concealed_interrupts;
    // The abilities that can give a player a choice while their card is unrezzed, in a hand or
    // facedown in Archives, and the events that they wait for.
    AbilityId *lurking;
    int lurking_count;
    Hooks lurks_at;

    Block *probes; // The values that tests ask about. A bytecode file has none.
    int probe_count;

    Passage *passages; // In the order of their sources.
    int *needs;        // For each card in turn, the passages that it takes to compile it again.
    int passage_count, need_count;
} Pool;

Pool *pool_create(void);
void pool_destroy(Pool *pool);

// An id that is out of range gives the empty string, as bytecode can compute any id.
const char *pool_string(const Pool *pool, int id);
const char *pool_counter_name(const Pool *pool, int kind);
int pool_counter_named(const Pool *pool, const char *name); // Or -1.
const char *pool_kind_name(const Pool *pool, Value kind);
const char *pool_title(const Pool *pool, int definition);

// Finds a card by its title, loosely spelled, or the code of any printing. If there is none,
// returns -1 and says so in `error`, with the nearest title.
int pool_find(const Pool *pool, const char *name, Text *error);

// Proves that the VM and engine can run the pool without checking it again, and fills in what is
// derived. Nothing may use a pool that has not passed.
bool pool_verify(Pool *pool, Text *error);

// The bytecode file; docs/bytecode.md describes it. Reading verifies, and gives NULL on failure.
void pool_write(const Pool *pool, Text *file);
Pool *pool_read(const void *file, size_t size, Text *error);
bool pool_is_bytecode(const void *file, size_t size);

void pool_disassemble(const Pool *pool, int definition, Text *out);

#define FOR_EACH_ABILITY(id, definition)                                                      \
    for (int id = (definition)->first_ability, id##_end = (id) + (definition)->ability_count; \
         (id) < id##_end; (id)++)

static inline bool definition_has_subtype(const Definition *definition, int subtype) {
    for (int i = 0; i < definition->subtype_count; i++)
        if (definition->subtypes[i] == subtype)
            return true;
    return false;
}

// A stat, with 0 for one that the card lacks.
static inline int definition_stat(const Definition *definition, Stat stat) {
    return definition->stats[stat] == NO_STAT ? 0 : definition->stats[stat];
}
