// What the project's own tools can do beyond the public interface: set up a position, look at
// secrets, script chance and trace abilities. It is not installed, and may change at any time.
#pragma once

#include "engine/icewright.h"
#include "interp/position.h"
#include "interp/support/json.h"

typedef IwCardId CardId;

struct IwHalt {
    _Atomic bool asked; // Any thread can set it, to stop play at the next decision.
};

// Starts a game from a position. Fails, saying why, if no game could reach it.
bool iw_game_arrange(IwTable *table, const Position *position, const IwOptions *options,
                     Text *error);

// A choice by what it means, as JSON, which another release or the same game later would also
// write. Finding one gives its index in the decision, or -1.
void iw_choice_identify(const IwTable *table, int choice, Text *out);
int iw_choice_find(const IwTable *table, const char *meaning);

// Reads an edit whose `card` is a handle in its maker's view. It borrows from the JSON.
bool iw_edit_read(IwTable *table, Side by, const cJSON *json, IwEdit *edit, Text *error);

// Whether the game has stopped with one choice, only so as not to give something away.
static inline bool iw_is_formality(const IwDecision *decision) {
    return decision->useful == 1 && decision->kind != IW_DECIDE_BY_HAND;
}

// Whether a faceup card gives this side a paid ability for the open window, usable or not.
bool iw_shows_paid_ability(IwTable *table, Side side);

// Whether the Runner is asked a second time about an accessed card, with nothing to choose, only
// because they would be if it cost something to steal.
bool iw_pause_is_pretence(const IwGame *game);

// What a side cannot do now with the card that has this handle in its view: a list of `what` and
// `why`, both in words.
cJSON *iw_card_hindrances(const IwTable *table, Side side, const char *handle);

// For a decision of which ability resolves or which card is accessed next.
bool iw_order_matters(IwTable *table);

// Whether two cards are so alike that a decision lists only one of them.
bool iw_cards_interchangeable(const IwGame *game, CardId a, CardId b);

// Whether a player can see a copy of this card now, or has read of one in the log.
bool iw_side_has_seen(const IwTable *table, Side side, DefinitionId definition);
bool iw_side_knows_card(const IwGame *game, Side side, CardId card); // That very copy, as it lies.

// Evaluates a test's probe.
Value iw_game_probe(IwTable *table, int probe);

// Checks what must be true of every game, and says what is not.
bool iw_game_audit(const IwTable *table, Text *error);

// ---- Watching and scripting

// One card picked at random. A shuffle is a pick for each place in the deck, from the top.
typedef struct {
    const CardId *cards;
    int count;
    int picked; // An index into `cards`.
    bool shuffling;
    bool of_servers; // The pick is of a mark, and `cards` holds servers.
} IwChance;

// Any function may be NULL.
struct IwWatcher {
    void *context;
    void (*after_step)(void *context, const IwTable *table);
    // An ability starts to resolve, or a static ability applies to something.
    void (*ability_ran)(void *context, AbilityId ability);
    // Chance has made its pick, which this returns or overrules with another index.
    int (*pick_card)(void *context, const IwTable *table, const IwChance *chance);
    void (*before_choice)(void *context, const IwTable *table, int choice);
    // A card has changed zones or turned over, and is now active (1.8.3) or not.
    void (*card_placed)(void *context, const IwTable *table, CardId card, Zone zone, bool active);
    void (*before_edit)(void *context, const IwTable *table, const IwEdit *edit);
};

// ---- Records, a part at a time. docs/records.md describes the parts.

int iw_record_schema(const IwRecord *record);
const cJSON *iw_record_json(const IwRecord *record);

// For many names at once, each as a decklist could give it. What is not found is -1.
void iw_pool_find_each(const IwPool *pool, char *const *names, int count, int *found);

// There must be room for it.
void iw_deck_add(IwDeck *deck, IwDefinition card, bool outside);
// Gives a deck with nothing outside the game all that it could use there, as far as there is room.
// Returns how many that would be. `format` may be NULL.
int iw_deck_bring(IwDeck *deck, const IwPool *pool, const IwFormat *format);
int iw_least_agenda_points(int size); // For a deck of so many cards, which can also have one more.
// Whether the card is in the format's pool, and not banned.
bool iw_format_allows(const IwFormat *format, IwDefinition card);
// Its `identity` and `cards`, and what it has `outside` the game if anything.
void iw_deck_add_to_json(const IwDeck *deck, const IwPool *pool, cJSON *json);

// Its `schema`, `options`, decks and `sources`.
cJSON *iw_record_start(const IwTable *table, const IwDeck decks[IW_SIDE_COUNT]);
cJSON *iw_record_sources(const IwTable *table, const IwDeck *decks, int count); // For any number.

// Of `options`, this uses only those that a record does not hold.
bool iw_game_start_as_recorded(IwTable *table, const cJSON *start, IwOptions options, Text *error);

// The steps since the last call. A pause with one option is among them, marked `forced`.
cJSON *iw_recorder_take_steps(IwRecorder *recorder);

cJSON *iw_view_without_log(IwTable *table, IwSide viewer);
cJSON *iw_record_end(IwTable *table);
cJSON *iw_record_result(const IwTable *table); // A JSON null until the game is over.

typedef struct {
    cJSON *start, *steps, *end, *result, *logs;
} IwRecordParts;

void iw_record_assemble(IwRecordParts parts, Text *json); // It takes them over.

// The steps of a game, to be played under rules that may have changed since.
typedef struct {
    bool (*start)(void *context, IwTable *table, Text *error);
    void *context;
    const cJSON *steps;
    const cJSON *end;     // A snapshot to play on to after them, or NULL.
    bool has_seed;        // Chance that is not among the steps comes from the game's own seed.
    IwRecorder *recorder; // Notes the steps as they go this time, unless it is NULL.
    int log_length;       // The lines that a spectator had read by the end, if that is known.
} IwScript;

typedef struct {
    bool started, took_every_step;
    bool faithful;   // It also came to its end.
    int steps_taken; // Before it went astray, if it did.
} IwPlayback;

// The table's watcher hears only of choices. Unless it is faithful, `error` says where and why.
IwPlayback iw_script_play(const IwScript *script, IwTable *table, Text *error);

// ---- Tracing. None of this keeps a player's secrets: it is for the authors of cards.

// What came of considering an ability.
typedef enum {
    IW_TRIGGERED,   // It is pending.
    IW_USABLE,      // It is on offer.
    IW_APPLIES,     // A static ability or a prohibition has an effect.
    IW_UNMET,       // Its guard failed.
    IW_OTHER_CARD,  // It waits for its own card.
    IW_INACTIVE,    // 9.1.7
    IW_WRONG_ZONE,  // It works only in zones that it names.
    IW_BLANKED,     // 9.1.9a
    IW_ALREADY_MET, // By another card of the same instruction (9.12.2a).
    IW_USED_UP,     // It works once in a period.
    IW_SOURCE_GONE, // It was pending when its card became inactive (9.6.10).
    IW_TOO_LATE,    // It was pending when its window closed (9.2.8f).
    IW_VERDICT_COUNT
} IwVerdict;

typedef struct {
    Event kind;
    Side player;
    CardId card;   // Or 0.
    Server server; // Or NO_SERVER.
    bool imminent;
} IwEvent;

// `event` and `verdict` can both be NULL.
struct IwTracer {
    void *context;
    // Verdicts on the abilities that wait for it follow.
    void (*event)(void *context, const IwTable *table, const IwEvent *event);
    void (*verdict)(void *context, const IwTable *table, AbilityId ability, CardId card,
                    IwVerdict verdict);
    // The instruction at `from` is done, and the one at `to` is next.
    void (*stepped)(void *context, const IwTable *table, AbilityId ability, uint32_t from,
                    uint32_t to);
};

// Whether all of a card's copies in this game could be in a deck of the game's cards.
bool iw_card_is_legal(IwTable *table, DefinitionId definition);

// Where a card is, such as "unrezzed in the root of remote 1".
void iw_place_describe(const IwTable *table, CardId id, Text *out);

// A value that a probe gave, or a server.
void iw_value_describe(const IwTable *table, Type type, Value value, Text *out);
