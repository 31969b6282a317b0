// The Icewright engine. To play a game: load a pool, read two decks, start a game, and then list
// the choices and apply one until it is over. Nothing here does I/O or keeps global state.
#pragma once

#include "interp/position.h"

#include <stddef.h>

// ---- Cards

typedef struct IwPool IwPool;

// Loads and verifies bytecode. On failure, returns NULL and says why in `error`.
IwPool *iw_pool_load(const void *bytecode, size_t size, Text *error);
void iw_pool_destroy(IwPool *pool);

// ---- Decks

enum { IW_MAX_DECK = 120 };

typedef struct {
    DefinitionId identity;
    DefinitionId cards[IW_MAX_DECK];
    int size;
} IwDeck;

// A decklist in any form that docs/decks.md lists, and what reading it had to say. Each error and
// note is a line that starts with `name`. The caller destroys both texts.
typedef struct {
    const char *name;
    const char *text;
    const DefinitionId *identity; // Stands in for the list's own, unless NULL.
    Text errors;
    Text notes;            // What was passed over or inferred, in case that was wrong.
    bool lacks_identity;   // One of the errors is that the list names none.
    bool has_unknown_card; // One of them is a title or code that the pool lacks.
} IwDecklist;

// Succeeds for any deck that a game can be played with, legal or not.
bool iw_deck_import(IwDeck *deck, const IwPool *pool, IwDecklist *list);

// The same for a list that names its identity, when the notes are not wanted.
bool iw_deck_read(IwDeck *deck, const IwPool *pool, const char *name, const char *list,
                  Text *errors);

// Finds an identity by its title, code or short name. Returns -1 if none fits, or several do.
int iw_identity_find(const IwPool *pool, const char *name, Text *error);

// A format's card pool, bans and agenda limit, as they stood on one day.
typedef struct IwFormat IwFormat;

// Reads a format's JSON for a date written YYYY-MM-DD, and for this pool alone. Returns NULL on
// failure. A ban that looks like a misspelt title adds a line to `notes`.
IwFormat *iw_format_read(const IwPool *pool, const char *json, const char *date, Text *notes,
                         Text *error);

// Lets in the cards of one more set, such as an author's own. Bans still hold.
void iw_format_add_set(IwFormat *format, const IwPool *pool, const char *set);
const char *iw_format_name(const IwFormat *format); // Such as "Startup 26.05".
void iw_format_destroy(IwFormat *format);

// Whether a string is a day of the calendar, written YYYY-MM-DD.
bool iw_is_date(const char *date);

// Checks the rules of deck construction (1.4), and those of `format` unless it is NULL. Each rule
// that is broken adds a line to `problems`.
bool iw_deck_is_legal(const IwDeck *deck, const IwPool *pool, const IwFormat *format,
                      Text *problems);

// The same for a deck that is about to be played. Outside a format, that allows a starter identity
// with cards of its own set, which is what it is for (1.4.1a).
bool iw_deck_is_fit_to_play(const IwDeck *deck, const IwPool *pool, const IwFormat *format,
                            Text *problems);

int iw_deck_copies(const IwDeck *deck, DefinitionId card);
int iw_deck_agenda_points(const IwDeck *deck, const IwPool *pool);
int iw_deck_influence(const IwDeck *deck, const IwPool *pool);

// The influence that one copy of a card takes in this deck.
int iw_deck_card_influence(const IwDeck *deck, const IwPool *pool, DefinitionId card);

// 7, or 6 for the starter game: a starter identity whose deck is short of the usual 40 cards.
int iw_deck_points_to_win(const IwDeck *corp, const IwPool *pool);

// ---- Games

typedef struct IwGame IwGame;
typedef struct IwLog IwLog;
typedef struct IwWatcher IwWatcher;
typedef struct IwTracer IwTracer;

// Names one physical card for the whole of a game. 0 is no card.
typedef uint8_t CardId;

// A game, and what it is played with. The log, the watcher and the tracer may be NULL.
typedef struct {
    IwGame *game;
    const IwPool *pool;
    IwLog *log;
    const IwWatcher *watcher;
    const IwTracer *tracer;
} IwTable;

typedef enum {
    IW_STOP_AT_CHOICES, // Only where a player has two or more options.
    IW_STOP_AT_TABLE,   // Also wherever they might have, for all that their opponent can tell.
    IW_STOP_ALWAYS,     // Wherever the rules give a player priority or ask them something.
} IwStopPolicy;

// A zeroed field means the default.
typedef struct {
    uint64_t seed;
    int points_to_win; // 7
    int turn_limit;    // 1,000 turns, counting both players', after which the game is a draw.
    IwStopPolicy stops;
    bool open_hq_access; // Show the Corp which card is accessed in HQ, as CR 7.1.2 does.
} IwOptions;

IwGame *iw_game_create(void);
void iw_game_destroy(IwGame *game);

// Copies a game at any point, without allocating. Returns the number of bytes that it took.
size_t iw_game_copy(IwGame *copy, const IwGame *game);

// Shuffles, deals and plays up to the first decision. Fails if a deck is for the wrong side, or
// holds a draft.
bool iw_game_start(IwTable *table, const IwDeck decks[SIDE_COUNT], const IwOptions *options);

// Starts from a position instead. Fails, saying why, if no game could reach it.
bool iw_game_arrange(IwTable *table, const Position *position, const IwOptions *options,
                     Text *error);

// ---- Deciding

typedef enum {
    IW_DECIDE_NOTHING, // The game is over.
    IW_DECIDE_MULLIGAN,
    IW_DECIDE_ACTION,
    IW_DECIDE_PAID_WINDOW,
    IW_DECIDE_ORDER, // Which pending ability resolves next.
    IW_DECIDE_INTERRUPT,
    IW_DECIDE_OPTION, // A card's own question.
    IW_DECIDE_TARGET, // One of the cards that an ability acts on.
    IW_DECIDE_DISCARD,
    IW_DECIDE_FACEUP,
    IW_DECIDE_DESTINATION,
    IW_DECIDE_MAKE_ROOM, // Which like cards to trash while installing.
    IW_DECIDE_MEMORY,
    IW_DECIDE_PAYMENT,
    IW_DECIDE_SERVER,
    IW_DECIDE_BREAK,
    IW_DECIDE_JACK_OUT,
    IW_DECIDE_CANDIDATE,
    IW_DECIDE_LATE_CANDIDATE,
    IW_DECIDE_MID_ACCESS,
    IW_DECIDE_ARRANGEMENT, // The next card down, of those going back on a deck.
    IW_DECIDE_NUMBER,
    IW_DECIDE_BID,
    IW_DECIDE_REVERSE,         // Which back an identity secretly has.
    IW_DECIDE_ADDITIONAL_COST, // Whether to pay it, or else do without.
    IW_DECIDE_ALTERNATE_COST,
    IW_DECIDE_DISCOUNT,   // How much of it goes to an install, and not to the rez.
    IW_DECIDE_SUBROUTINE, // Which one an ability resolves.
    IW_DECISION_KIND_COUNT
} IwDecisionKind;

typedef enum {
    IW_PASS, // Pass, decline, keep, continue or pick no more, as the decision has it.
    IW_ACCEPT,
    IW_GAIN_CREDIT,
    IW_DRAW,
    IW_PURGE,
    IW_REMOVE_TAG,
    IW_JACK_OUT,
    IW_INSTALL, // `card`, as for all down to IW_PICK.
    IW_PLAY,
    IW_ADVANCE,
    IW_REZ,
    IW_SCORE,
    IW_TRASH,
    IW_ACCESS, // With no card, the next in R&D, or an unseen one in HQ or Archives.
    IW_PICK,
    IW_USE,        // The ability `value` of `card`.
    IW_RESOLVE,    // A pending ability of `card`.
    IW_RUN,        // The server `value`.
    IW_INSTALL_AT, // The server `value`, or a new remote if that is NO_SERVER.
    IW_BREAK,      // The subroutine `value`, counting from 1.
    IW_OPTION,     // The option `value`, counting from 1.
    IW_PAY,        // `value` credits from `card`, or with no card from the bad publicity fund.
    IW_NUMBER,     // The number `value`.
    IW_SERVER,     // The server `value`.
    IW_CHOICE_KIND_COUNT
} IwChoiceKind;

typedef struct {
    uint8_t kind;
    CardId card;
    uint16_t value;
    StringId text; // The wording of an ability or an option.
} IwChoice;

// Two full decks of distinct cards, each with something to do, stay under this.
enum { IW_MAX_CHOICES = 384 };

typedef struct {
    uint8_t kind;
    uint8_t side;
    StringId prompt; // For a target, a number or a cost, the instruction or ability that asks.
    uint8_t picked;  // For a target, how many have been chosen so far.
    int count;
    IwChoice choices[IW_MAX_CHOICES];
} IwDecision;

// The decision that the game is waiting for. It changes with the game.
const IwDecision *iw_game_decision(const IwGame *game);

// Applies a listed choice and plays on to the next decision. For any other index, returns false
// and changes nothing.
bool iw_game_apply(IwTable *table, int choice);

// The decision, and one of its choices, in words for the player who is deciding.
void iw_decision_describe(const IwTable *table, Text *out);
void iw_choice_describe(const IwTable *table, int choice, Text *out);

// A choice by what it means, as JSON, which another release or the same game later would also
// write. Finding one gives its index in the decision, or -1.
void iw_choice_identify(const IwTable *table, int choice, Text *out);
int iw_choice_find(const IwTable *table, const char *meaning);

typedef struct {
    int credits, clicks;
} IwCost;

// The choices that break every subroutine of the encountered ice, by the cheapest way.
enum { IW_MAX_BREAK_STEPS = 200 };
typedef struct {
    IwCost cost;
    int count;
    int choices[IW_MAX_BREAK_STEPS];
} IwFullBreak;

// Fails unless the Runner has priority in an encounter, and can break all that is left.
bool iw_plan_full_break(const IwTable *table, IwFullBreak *plan);

// ---- Looking at a game

typedef enum {
    IW_PLAYING,
    IW_WON_ON_POINTS,
    IW_FLATLINE,
    IW_RD_EXHAUSTED,
    IW_DRAW_ON_POINTS,
    IW_TURN_LIMIT,
    IW_FAULT, // A limit was reached, or the engine caught itself in a mistake.
    IW_ENDING_COUNT
} IwEnding;

typedef enum {
    IW_NO_RUN,
    IW_INITIATION,
    IW_APPROACH,
    IW_ENCOUNTER,
    IW_MOVEMENT,
    IW_SUCCESS,
    IW_RUN_ENDING
} IwRunPhase;

// The start is everything up to the Corp's mandatory draw, or the Runner's turn beginning.
typedef enum { IW_TURN_START, IW_ACTION_PHASE, IW_DISCARD_PHASE } IwTurnPhase;

typedef struct {
    IwEnding ending;
    Side winner; // NOBODY unless someone has won.
    Side active;
    int turn;   // Counts both players' turns, from 1.
    int clicks; // The active player's.
    IwTurnPhase turn_phase;
    IwRunPhase run_phase;
    int run_position;    // The innermost ice is 1; 0 is past all of it.
    Server attacked;     // Or NO_SERVER.
    bool facedown_ahead; // The ice at that position is, or past it all, a card in the root.
} IwStatus;

IwStatus iw_game_status(const IwGame *game);

// How the game ended; for a fault, with the card and source line at fault if there is one.
void iw_ending_describe(const IwTable *table, Text *out);

int iw_game_card_count(const IwGame *game); // Their ids run from 1 to this.
DefinitionId iw_card_definition(const IwGame *game, CardId card);

bool iw_card_is_faceup(const IwGame *game, CardId card);

// Whether two cards are so alike that a decision lists only one of them.
bool iw_cards_interchangeable(const IwGame *game, CardId a, CardId b);

// Whether a player can see a copy of this card now, or has read of one in the log.
bool iw_side_has_seen(const IwTable *table, Side side, DefinitionId definition);

// Evaluates a test's probe.
int iw_game_probe(IwTable *table, AbilityId probe);

// Checks what must be true of every game, and says what is not.
bool iw_game_audit(const IwTable *table, Text *error);

// ---- Views

// One JSON object with all that `viewer` may know: the board, the runs, the log if the table has
// one, and their choices. NOBODY is a spectator. docs/views.md describes it.
void iw_game_view(IwTable *table, Side viewer, Text *json);

// The same with nothing hidden, and with no log or choices. Equal games give equal bytes.
void iw_game_snapshot(IwTable *table, Text *json);

// Makes the table's game one that the side deciding in `game` could not tell from it. What they do
// not know, future chance included, is made up from the seed. Fails if the game is over.
bool iw_game_determinise(IwTable *table, const IwGame *game, uint64_t seed);

// ---- The log

IwLog *iw_log_create(void);
void iw_log_destroy(IwLog *log);

// Adds the log, a line to an entry, as `viewer` may read it. NOBODY is a spectator.
void iw_log_describe(const IwLog *log, const IwPool *pool, Side viewer, Text *out);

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
};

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
    IW_USED_UP,     // It is once per turn.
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

// Where a card is, such as "unrezzed in the root of remote 1".
void iw_place_describe(const IwTable *table, CardId id, Text *out);

// A value that a probe gave, or a server.
void iw_value_describe(const IwTable *table, Type type, Value value, Text *out);

// ---- Records

// The source of cards that are not built in.
typedef struct {
    const char *name, *set, *text;
} IwCardSource;

// Set a table's watcher to this one before its game starts, and give the table a log.
typedef struct IwRecorder IwRecorder;
IwRecorder *iw_recorder_create(void);
void iw_recorder_destroy(IwRecorder *recorder);
const IwWatcher *iw_recorder_watcher(IwRecorder *recorder);

// Adds the record, as JSON, of a game that is over or waits at a choice among two or more options.
// docs/records.md describes it.
void iw_recorder_write(const IwRecorder *recorder, IwTable *table, const IwDeck decks[SIDE_COUNT],
                       const IwCardSource *sources, int source_count, Text *json);

// Checks a record's schema, and then that it is whole. On failure, returns NULL and says why.
typedef struct IwRecord IwRecord;
IwRecord *iw_record_read(const char *json, size_t length, Text *error);
void iw_record_destroy(IwRecord *record);

// Gives the sources that the record's pool needs, one at a time, and then false.
bool iw_record_source(const IwRecord *record, int index, IwCardSource *source);

// The log as it was written when the game was played.
void iw_record_log(const IwRecord *record, Side viewer, Text *out);

// Plays the record on the table, whose watcher hears only of choices. If the game goes otherwise,
// fails and says where and how.
bool iw_record_replay(const IwRecord *record, IwTable *table, IwStopPolicy stops, Text *error);

// ---- Players

typedef struct {
    uint64_t state;
} IwRandom;

// Independent streams, one for each `stream`, from one seed.
IwRandom iw_random_seeded(uint64_t seed, uint64_t stream);
uint32_t iw_random_below(IwRandom *random, uint32_t bound);

// Returns the index of a choice for the side that is deciding.
typedef struct IwPlayer IwPlayer;
typedef int IwStrategy(const IwPlayer *player, const IwTable *table, IwRandom *random);

enum { IW_MAX_SEARCH_THREADS = 8 }; // One for each choice that it looks into.

// The rest is the budget of a search, for each decision. A zeroed field means the default.
struct IwPlayer {
    IwStrategy *choose;
    uint32_t iterations;
    uint32_t milliseconds; // In place of iterations. Such a search cannot be repeated exactly.
    uint32_t threads;
};

static inline int iw_player_choose(const IwPlayer *player, const IwTable *table, IwRandom *random) {
    return player->choose(player, table, random);
}

// The built-in players. docs/players.md describes them.
IwStrategy iw_random_player, iw_rules_player, iw_mcts_player;

// Reads a player's name, such as `rules` or `mcts:iterations=5000,threads=2`.
bool iw_player_read(IwPlayer *player, const char *name, Text *error);

typedef struct {
    IwDeck decks[SIDE_COUNT];
    IwPlayer players[SIDE_COUNT];
    IwOptions options;
    const _Atomic bool
        *halt; // Unless NULL, any thread can set it to stop play at the next decision.
} IwMatch;

// Plays game number `index` of a match, which depends only on the match and that number. Returns
// the number of decisions, or -1 if the game could not start or was not played to its end.
int iw_match_play(IwTable *table, const IwMatch *match, uint64_t index);
