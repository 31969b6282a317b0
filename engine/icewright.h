// ---- The engine
//
// To play a game: load a pool, read two decks, start a game, and then list the choices and apply
// one until it is over. The engine does no I/O. Any number of threads can share a pool, and one at
// a time can use a game. No pointer may be NULL unless its comment says so, except that each
// `destroy` takes NULL too.
#pragma once

#include "interp/support/public.h"

#pragma GCC visibility push(default)

const char *iw_text_string(const IwText *text); // Never NULL.
void iw_text_destroy(IwText *text);             // Leaves it empty, and ready for use again.

// Out of memory, the library calls the handler on the thread that asked, and aborts if that returns
// or there is none. Set it before starting threads.
void iw_on_out_of_memory(void (*handler)(void));

// ---- Cards

typedef struct IwPool IwPool;

// Loads and verifies bytecode. On failure, returns NULL and says why in `error`.
IwPool *iw_pool_load(const void *bytecode, size_t size, IwText *error);
void iw_pool_destroy(IwPool *pool);

void iw_pool_write(const IwPool *pool, IwText *bytecode);
int iw_pool_size(const IwPool *pool); // Its definitions run from 0 to one less than this.
const char *iw_pool_title(const IwPool *pool, IwDefinition card);   // Both are "" for no such card.
const char *iw_pool_english(const IwPool *pool, IwDefinition card); // Its generated rules text.

// Finds a card by its title, loosely spelled, or its code. Returns -1 if there is none.
int iw_pool_find(const IwPool *pool, const char *name, IwText *error);

// ---- Decks

enum { IW_MAX_DECK = 120 };

typedef struct {
    IwDefinition identity;
    IwDefinition cards[IW_MAX_DECK];
    int size;
    int outside; // So many more follow in `cards`, and start outside the game (1.5).
} IwDeck;

// A decklist in any form that docs/decks.md lists, and what reading it had to say. Each error and
// note is a line that starts with `name`. The caller destroys both texts.
typedef struct {
    const char *name;
    const char *text;
    const IwDefinition *identity; // Stands in for the list's own, unless NULL.
    IwText errors;
    IwText notes;          // What was passed over or inferred, in case that was wrong.
    bool lacks_identity;   // One of the errors is that the list names none.
    bool has_unknown_card; // One of them is a title or code that the pool lacks.
    // A list that names no cards outside the game gets all that it could use, in this format
    // unless it is NULL.
    const struct IwFormat *format;
} IwDecklist;

// Succeeds for any deck that a game can be played with, legal or not.
bool iw_deck_import(IwDeck *deck, const IwPool *pool, IwDecklist *list);

// The same for a list that names its identity, when the notes are not wanted.
bool iw_deck_read(IwDeck *deck, const IwPool *pool, const char *name, const char *list,
                  IwText *errors);

// Finds an identity by its title, code or short name. Returns -1 if none fits, or several do.
int iw_identity_find(const IwPool *pool, const char *name, IwText *error);

// A format's card pool, bans and agenda limit, as they stood on one day.
typedef struct IwFormat IwFormat;

// Reads a format's JSON for a date written YYYY-MM-DD, and for this pool alone. Returns NULL on
// failure. A ban that looks like a misspelt title adds a line to `notes`.
IwFormat *iw_format_read(const IwPool *pool, const char *json, const char *date, IwText *notes,
                         IwText *error);

// Lets in the cards of one more set, such as an author's own. Bans still hold.
void iw_format_add_set(IwFormat *format, const IwPool *pool, const char *set);
const char *iw_format_name(const IwFormat *format); // Such as "Startup 26.05".
void iw_format_destroy(IwFormat *format);

// Whether a string is a day of the calendar, written YYYY-MM-DD.
bool iw_is_date(const char *date);

// Checks the rules of deck construction (1.4), and those of `format` unless it is NULL. Each rule
// that is broken adds a line to `problems`.
bool iw_deck_is_legal(const IwDeck *deck, const IwPool *pool, const IwFormat *format,
                      IwText *problems);

// The same for a deck that is about to be played. Outside a format, that allows a starter identity
// with cards of its own set, which is what it is for (1.4.1a).
bool iw_deck_is_fit_to_play(const IwDeck *deck, const IwPool *pool, const IwFormat *format,
                            IwText *problems);

int iw_deck_copies(const IwDeck *deck, IwDefinition card);
int iw_deck_agenda_points(const IwDeck *deck, const IwPool *pool);
int iw_deck_influence(const IwDeck *deck, const IwPool *pool);

// The influence that one copy of a card takes in this deck.
int iw_deck_card_influence(const IwDeck *deck, const IwPool *pool, IwDefinition card);

// 7, or 6 for the starter game: a starter identity whose deck is short of the usual 40 cards.
int iw_deck_points_to_win(const IwDeck *corp, const IwPool *pool);

// ---- Games

typedef struct IwGame IwGame;
typedef struct IwLog IwLog;
typedef struct IwWatcher IwWatcher;
typedef struct IwTracer IwTracer;
typedef struct IwHalt IwHalt;

// Names one physical card for the whole of a game. 0 is no card.
typedef uint8_t IwCardId;

// A game, and what it is played with. The log may be NULL. So is the watcher, unless it is a
// recorder's, and so is the tracer, but in the project's own tools.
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
    // At a table, allow for a paid ability on any hidden card. Otherwise it allows for those that
    // the pool has, which says too much if the pool is little more than the two decks. With
    // IW_STOP_ALWAYS, stop wherever such a table would too.
    bool wary;
    // Let decks hold drafts, and stop at IW_DECIDE_BY_HAND wherever one's text is due.
    bool drafts;
} IwOptions;

IwGame *iw_game_create(void);
void iw_game_destroy(IwGame *game);

// Copies a game at any point, without allocating. Returns the number of bytes that it took.
size_t iw_game_copy(IwGame *copy, const IwGame *game);

// Shuffles, deals and plays up to the first decision. Fails only if a deck is for the wrong side,
// or holds a draft that the options do not allow. `options` may be NULL. A log and a recorder each
// serve one game.
bool iw_game_start(IwTable *table, const IwDeck decks[IW_SIDE_COUNT], const IwOptions *options);

// Starts in an action phase, from JSON in the shape of a snapshot; docs/judging.md describes it.
// Fails, saying why, if no game could reach that position.
bool iw_game_start_at(IwTable *table, const char *position, const IwOptions *options,
                      IwText *error);

// What chance is to pick: a card, or for the mark, a server.
typedef struct {
    IwCardId card;
    IwServer server;
} IwOutcome;

enum { IW_MAX_OUTCOMES = 16 };

// Each coming random pick takes the first of these that it could, which is then used up. A shuffle
// so puts them on top, in order. It replaces any earlier script, and fails if it is too long.
bool iw_game_script_chance(IwGame *game, const IwOutcome *outcomes, int count);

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
    IW_DECIDE_DISCOUNT,         // How much of it goes to an install, and not to the rez.
    IW_DECIDE_SUBROUTINE,       // Which one an ability resolves.
    IW_DECIDE_NAME,             // A card type, a subtype, a faction or a card's name.
    IW_DECIDE_COUNTER,          // The card that one more counter goes on, or comes from.
    IW_DECIDE_ABILITY,          // Which of a card's abilities another makes use of.
    IW_DECIDE_SUBROUTINE_ORDER, // The next to resolve.
    IW_DECIDE_POSITION,         // For ice that is being installed; the innermost is 1.
    IW_DECIDE_BY_HAND,          // A draft's text is due. Make edits, and then accept.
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
    IW_INSTALL_AT, // The server `value`, or a new remote if that is IW_NO_SERVER.
    IW_BREAK,      // The subroutine `value`, counting from 1.
    IW_OPTION,     // The option `value`, counting from 1.
    IW_PAY,        // `value` credits from `card`, or with no card from the bad publicity fund.
    IW_NUMBER,     // The number `value`.
    IW_SERVER,     // The server `value`.
    IW_NAME,       // What iw_choice_describe() says.
    IW_CHOICE_KIND_COUNT
} IwChoiceKind;

typedef struct {
    uint8_t kind; // An IwChoiceKind.
    IwCardId card;
    uint16_t value;
    uint16_t text; // For iw_choice_describe().
    bool idle; // It is legal, and could do nothing but cost. IW_STOP_AT_CHOICES leaves these out.
} IwChoice;

// Room to name any card. Other decisions stay under 400.
enum { IW_MAX_CHOICES = 8192 };

typedef struct {
    uint8_t kind; // An IwDecisionKind.
    uint8_t side;
    uint16_t prompt; // For iw_decision_describe().
    uint8_t picked;  // For a target, how many have been chosen so far.
    int count;       // 0 once the game is over.
    int useful;      // The first so many choices are not `idle`.
    IwChoice choices[IW_MAX_CHOICES];
} IwDecision;

// The decision that the game is waiting for. It changes with the game.
const IwDecision *iw_game_decision(const IwGame *game);

// Applies a listed choice and plays on to the next decision. For any other index, returns false
// and changes nothing.
bool iw_game_apply(IwTable *table, int choice);

// Either side can concede at any moment. Fails if the game is over.
bool iw_game_concede(IwTable *table, IwSide side);

// The decision, and one of its choices, in words for the player who is deciding.
void iw_decision_describe(const IwTable *table, IwText *out);
void iw_choice_describe(const IwTable *table, int choice, IwText *out);

// The ability that a choice would use or resolve, or else the one that is asking.
typedef struct {
    IwCardId card;    // That has it.
    int ability;      // Its place on the card that it is printed on, from 1.
    int subroutine;   // The one that it is, or that the choice picks, from 1; or 0.
    const char *text; // It lasts as long as the pool does.
} IwSource;

// Fails if the choice comes from the rules alone, as a basic action does. It keeps no secrets.
bool iw_choice_source(const IwTable *table, int choice, IwSource *source);

typedef struct {
    int credits, clicks;
} IwCost;

// The choices that break every subroutine of the encountered ice, by the way that takes the fewest
// cards, then clicks, then counters, then credits.
enum { IW_MAX_BREAK_STEPS = 200 };
typedef struct {
    IwCost cost;
    int count;
    int choices[IW_MAX_BREAK_STEPS];
    int routine; // So many come before a payment whose source matters, which a person should
                 // decide.
} IwFullBreak;

// Fails unless the Runner is using abilities in an encounter, and can break all that is left.
bool iw_plan_full_break(const IwTable *table, IwFullBreak *plan);

// ---- A judge's edits. docs/judging.md says what each takes.

typedef enum {
    IW_EDIT_CREDITS,
    IW_EDIT_CLICKS,
    IW_EDIT_TAGS,
    IW_EDIT_BAD_PUBLICITY,
    IW_EDIT_COUNTERS,
    IW_EDIT_DRAW,
    IW_EDIT_DAMAGE,
    IW_EDIT_MOVE,
    IW_EDIT_TRASH,
    IW_EDIT_INSTALL,
    IW_EDIT_REVEAL,
    IW_EDIT_LOOK,
    IW_EDIT_SHUFFLE,
    IW_EDIT_REZ,
    IW_EDIT_DEREZ,
    IW_EDIT_BREAK,
    IW_EDIT_RESOLVE,
    IW_EDIT_RUN,
    IW_EDIT_END_RUN,
    IW_EDIT_KIND_COUNT
} IwEditKind;

typedef struct {
    IwEditKind kind;
    IwSide by;     // Who makes it, and is named in the log.
    IwSide player; // Whose credits, clicks, deck or hand it is about.
    int amount;    // Less than 0 to take away; or the number of a subroutine.
    IwCardId card;
    const char *what; // A kind of counter or of damage, a place or a server; or NULL.
} IwEdit;

// Makes the change as an ability would, and plays on until the same question can be put afresh.
// On failure it changes nothing, and says why in words that give no secret away to `by`.
bool iw_game_edit(IwTable *table, const IwEdit *edit, IwText *error);

// ---- Looking at a game

typedef enum {
    IW_PLAYING,
    IW_WON_ON_POINTS,
    IW_FLATLINE,
    IW_RD_EXHAUSTED,
    IW_DRAW_ON_POINTS,
    IW_TURN_LIMIT,
    IW_FAULT, // A limit was reached, or the engine caught itself in a mistake.
    IW_CONCEDED,
    IW_WON_BY_ABILITY,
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
    IwSide winner; // IW_NOBODY unless someone has won.
    IwSide active;
    int turn;   // Counts both players' turns, from 1.
    int clicks; // The active player's.
    IwTurnPhase turn_phase;
    IwRunPhase run_phase;
    int run_position;    // The innermost ice is 1; 0 is past all of it.
    IwServer attacked;   // Or IW_NO_SERVER.
    bool facedown_ahead; // The ice at that position is, or past it all, a card in the root.
} IwStatus;

IwStatus iw_game_status(const IwGame *game);

// How the game ended; for a fault, with the card and source line at fault if there is one.
void iw_ending_describe(const IwTable *table, IwText *out);

// These keep no secrets.
int iw_game_card_count(const IwGame *game); // Their ids run from 1 to this.
IwDefinition iw_card_definition(const IwGame *game, IwCardId card);
void iw_card_handle(IwTable *table, IwCardId card, IwText *out); // Its place in a snapshot.

// ---- Views

// One JSON object with all that `viewer` may know: the board, the runs, the log if the table has
// one, and their choices. IW_NOBODY is a spectator. docs/views.md describes it.
void iw_game_view(IwTable *table, IwSide viewer, IwText *json);

// The same with nothing hidden, and with no log or choices. Equal games give equal bytes.
void iw_game_snapshot(IwTable *table, IwText *json);

// Makes the table's game one that the side deciding in `game` could not tell from it. What they do
// not know, future chance included, is made up from the seed. Fails if the game is over.
bool iw_game_determinise(IwTable *table, const IwGame *game, uint64_t seed);

// The same for a player who does not know the opponent's decklist. The cards of theirs that are out
// of sight are taken from `guess`, the first first. It also fails if no such cards could be there.
bool iw_game_guess(IwTable *table, const IwGame *game, const IwDeck *guess, uint64_t seed);

// ---- The log

IwLog *iw_log_create(void);
void iw_log_destroy(IwLog *log);

// Adds the log, a line to an entry, as `viewer` may read it. IW_NOBODY is a spectator.
void iw_log_describe(const IwLog *log, const IwPool *pool, IwSide viewer, IwText *out);

// ---- Records

// The text of a card file.
typedef struct {
    const char *name, *set, *text;
    bool built_in; // It is from a record, and shipped with the release that wrote that.
} IwCardSource;

// Set a table's watcher to this one before its game starts, and give the table a log.
typedef struct IwRecorder IwRecorder;
IwRecorder *iw_recorder_create(void);
void iw_recorder_destroy(IwRecorder *recorder);
const IwWatcher *iw_recorder_watcher(IwRecorder *recorder);

// Adds the record, as JSON; docs/records.md describes it. It has the sources of the decks' cards,
// which the pool carries. If the game waits with only one option, the record goes on to its next
// real choice, though the game does not.
void iw_recorder_write(const IwRecorder *recorder, IwTable *table,
                       const IwDeck decks[IW_SIDE_COUNT], IwText *json);

// Checks a record's schema, and then that it is whole. On failure, returns NULL and says why.
typedef struct IwRecord IwRecord;
IwRecord *iw_record_read(const char *json, size_t length, IwText *error);
void iw_record_destroy(IwRecord *record);

// Gives the sources of the record's cards, one at a time, and then false.
bool iw_record_source(const IwRecord *record, int index, IwCardSource *source);

// The log as it was written when the game was played.
void iw_record_log(const IwRecord *record, IwSide viewer, IwText *out);

// Plays the record on the table, whose watcher hears only of choices. If the game goes otherwise,
// fails and says where and how.
bool iw_record_replay(const IwRecord *record, IwTable *table, IwStopPolicy stops, IwText *error);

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

// A zeroed field means the default, which is `rules`. The rest is a search's budget for a decision.
struct IwPlayer {
    IwStrategy *choose;
    uint32_t iterations;
    uint32_t milliseconds; // In place of iterations. Such a search cannot be repeated exactly.
    uint32_t threads;
};

int iw_player_choose(const IwPlayer *player, const IwTable *table, IwRandom *random);

// The built-in players. docs/players.md describes them.
IwStrategy iw_random_player, iw_beginner_player, iw_rules_player, iw_mcts_player;

// Reads a player's name, such as `rules` or `mcts:iterations=5000,threads=2`.
bool iw_player_read(IwPlayer *player, const char *name, IwText *error);

typedef struct {
    IwDeck decks[IW_SIDE_COUNT];
    IwPlayer players[IW_SIDE_COUNT];
    IwOptions options;
    const IwHalt *halt; // NULL, but in the project's own tools.
} IwMatch;

// Plays game number `index` of a match, which depends only on the match and that number. Returns
// the number of decisions, or -1 if the game could not start or was not played to its end.
int iw_match_play(IwTable *table, const IwMatch *match, uint64_t index);

#pragma GCC visibility pop
