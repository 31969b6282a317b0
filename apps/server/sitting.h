// A sitting is a game that the server has open. All of these need its lock to be held.
//
// Its papers are JSON, which is how they are stored:
//   seed, open_hq_access, wary    how the game starts
//   drafts, alone                 whether it has drafts; whether one person has both seats
//   playtest, sets, ended         the key that the host gave; each fan set in it, by key; and when
//   start, or test                the options and decks, as a record has them; or a test's name
//   corp, runner                  each seat's name, kind, token, claim, deck and settings
//   spectate, invite              the other tokens
//   undos, undo_asked_by
//   intent                        an action that waits for the opponent to pass
//   breaking                      the Runner is part way through breaking all of some ice
//   notice, has_original          what became of it under a later release's rules
//
// So is its position, which is all that it takes to show the game without playing it:
//   end, result                   as a record has them
//   views, seen                   for each viewer, the board and the titles that they have been
//   shown
#pragma once

#include "apps/server/edition.h"

#include <pthread.h>

// A long game has about 2,000. One that reaches this can only be undone or conceded.
enum { MAX_STEPS = 30000 };

typedef struct Hall Hall;

// A game, with the one fact about its past that tells its windows apart.
typedef struct {
    IwTable table;
    bool stayed_in; // The last question that was not a paid window was whether to jack out.
} Play;

typedef struct {
    Hall *hall;
    GameId id;
    int users; // Requests and threads that hold it open. The hall's lock guards this.

    pthread_mutex_t lock;
    pthread_cond_t changed;
    uint64_t revision; // Rises with every change. It counts secrets too, so no client is told it.
    bool thinking;
    SavedGame saved;        // Its papers are NULL until it has been read.
    const Edition *edition; // NULL if its cards cannot be compiled.
    Play play;              // Its game is NULL unless it has been played since it was read.
    IwRecorder *recorder;
} Sitting;

// ---- sitting.c

static inline cJSON *seat_of(const Sitting *sitting, Side side) {
    return cJSON_GetObjectItemCaseSensitive(sitting->saved.papers, SIDE_WORDS[side]);
}

static inline bool is_person(const Sitting *sitting, Side side) {
    return same_text(json_string(seat_of(sitting, side), "kind"), "person");
}

static inline bool is_alone(const Sitting *sitting) {
    return json_flag(sitting->saved.papers, "alone");
}

static inline bool faces_person(const Sitting *sitting, Side side) {
    return is_person(sitting, opponent(side)) && !is_alone(sitting);
}

static inline const IwDecision *decision_of(const Play *play) {
    return iw_game_decision(play->table.game);
}

static inline bool is_over(const Sitting *sitting) {
    return json_given(sitting->saved.position, "result");
}

static inline bool is_under_way(const Sitting *sitting) {
    return sitting->play.table.game && decision_of(&sitting->play)->count > 0;
}

// The side that a key of the papers names, or NOBODY.
Side side_in_papers(const Sitting *sitting, const char *key);

void clear_table(Sitting *sitting);
void sitting_forget(Sitting *sitting); // All that can be read again.

void play_choice(Play *play, int choice);
void make_move(Sitting *sitting, int choice, bool deliberate);
void make_edit(Sitting *sitting, const IwEdit *edit); // One that iw_edit_read() has allowed.
void forget_intentions(Sitting *sitting);
int unasked_choice(Sitting *sitting); // One that nobody need be asked about, or -1.

// Takes every such choice, saves, and tells those who are waiting. If it cannot save, the sitting
// is forgotten, so that it goes back to what was last acknowledged.
bool sitting_commit(Sitting *sitting, const char *const *new_tokens, Reply *reply);

// ---- starting.c

// Starts a game as the papers say. The decks are filled in if they come from the seats' lists.
bool start_game(const Sitting *sitting, IwTable *table, IwDeck decks[SIDE_COUNT], Text *error);

// For a game that has both its decks: it keeps just their cards from here on, and the sitting
// borrows an edition of those. Whatever edition it had is left for the caller to give back.
bool settle_cards(Sitting *sitting, Reply *reply);

// While its edition is still whole, notes whether any card could call for a pause. Once it has only
// its own cards, going by those would tell what they are.
void note_wariness(Sitting *sitting);

// ---- guessing.c

// Each fails if no computer has to guess. The first goes by identity and format, while the edition
// is still whole. The second adds what that side has seen since.
bool make_guess(Sitting *sitting, const IwDeck decks[SIDE_COUNT], IwDeck *guess);
bool revise_guess(const Sitting *sitting, Side side, IwDeck *guess);

// ---- resuming.c

// Makes the table what the papers and the first so many steps say, with its logs worded anew.
bool sitting_rebuild(Sitting *sitting, int step_count, Reply *reply);

// It fails only if the store does, or the server is too busy.
bool sitting_read(Sitting *sitting, Reply *reply);

// ---- position.c

// Takes the table's new log lines and position into the saved game.
void note_position(Sitting *sitting);

// Whether the viewer has been shown a card of this title, or has it in their deck.
bool has_seen(const Sitting *sitting, Side viewer, const char *title);

cJSON *saved_view(const Sitting *sitting, Side viewer); // Without its log, and only to be printed.
void drop_decision(cJSON *view);

// ---- stops.c

typedef enum {
    NO_WINDOW,
    WINDOW_TURN_START,
    WINDOW_ACTIONS,
    WINDOW_TURN_END,
    WINDOW_ICE,
    WINDOW_ENCOUNTER,
    WINDOW_SERVER,
    WINDOW_RUN,
    WINDOW_BETWEEN_ACTIONS,
} Window;

// When a person wants to be asked.
typedef struct {
    unsigned settings; // A bit for each.
    bool against_person;
    bool edits; // They are on.
} Stops;

Window window_of(const Play *play);
Stops stops_of(const Sitting *sitting, Side side);
cJSON *settings_in_json(Stops stops);
// Copies those that the message has into the seat's papers.
void take_settings(Sitting *sitting, Side side, const cJSON *message);

// The choice to take for a person without asking them, or -1.
int automatic_choice(const Play *play, Stops stops);

// In WINDOW_ACTIONS, plays a copy on to the action that follows if everyone passes.
void look_past_window(const Play *play, IwTable *copy);

// ---- judging.c

bool edits_are_on(const Sitting *sitting);
bool take_edit(Sitting *sitting, Side side, const cJSON *json, Reply *reply);
void take_consent(Sitting *sitting, Side side, bool allow);
cJSON *edits_in_json(const Sitting *sitting, Side side);

// For a game that has just been set up. It refuses drafts unless both players are people.
bool note_drafts(Sitting *sitting, const IwTable *table, Reply *reply);

// ---- computer.c

// Sets the computer thinking, on a thread of its own, if it is its turn.
void rouse_computer(Sitting *sitting);

// As hall_wait(). If the computer got no thread, it moves on the time of whoever waits for it.
bool await_change(Sitting *sitting, double until);

// Between a person's own actions, waits for it to pass, so that one reply has their next question.
// The sitting may be forgotten meanwhile.
void await_quick_computer(Sitting *sitting);

// ---- state.c

typedef enum {
    ROLE_CORP = CORP,
    ROLE_RUNNER = RUNNER,
    ROLE_SPECTATOR = NOBODY,
    ROLE_INVITED,
    NO_ROLE
} Role;

// With its stamp, and without its log.
cJSON *state_of(const Sitting *sitting, Role role);
void add_log(const Sitting *sitting, Role role, const cJSON *message, cJSON *state);

bool has_made_no_move_since(const Sitting *sitting, Side side, const char *stamp);
void answer_why(const Sitting *sitting, Role role, const cJSON *message, Reply *reply);

// ---- undoing.c

int last_deliberate_step(const Sitting *sitting, Side side);  // Or -1. Alone, of either side.
int moves_since(const Sitting *sitting, Side side, int step); // That side's deliberate ones.
bool take_undo(Sitting *sitting, Side side, Reply *reply);
bool take_undo_answer(Sitting *sitting, Side side, bool allow, Reply *reply);
void end_undo_request(Sitting *sitting, Side by); // If there is one, it is refused or withdrawn.

// ---- remarks.c

int count_remarks(const Sitting *sitting, Side by, bool of_undos);
bool take_remark(Sitting *sitting, Side side, const cJSON *message, Reply *reply);
cJSON *remarks_for(const Sitting *sitting, Role role);

// The position as a test, with only what this token may know of it.
void answer_moment(const Sitting *sitting, Role role, Reply *reply);

// Adds a test that starts from the table as the viewer sees it, or with nothing hidden.
void write_moment(const IwTable *table, Side viewer, bool whole, Text *out);

// ---- playtests.c

void note_playtest(Sitting *sitting); // The fan sets that a game tries, and when it ended.

// ---- showing.c

// For `deck` and `options`.
void answer_seat_deck(const Sitting *sitting, Role role, const cJSON *message, Reply *reply);
void answer_seat_cards(const Sitting *sitting, Role role, const cJSON *message, Reply *reply);

// Those of the game that the token may know of, and that are the host's own versions.
cJSON *drafted_titles(const Sitting *sitting, Role role);

// ---- seating.c

enum { TOKEN_LENGTH = 32 };

const char *add_random_digits(cJSON *json, const char *key, int digits);
Role role_of(const Sitting *sitting, const char *token);
void answer_join(Sitting *sitting, const cJSON *message, Reply *reply);
bool answer_claim(const Sitting *sitting, const cJSON *message, Reply *reply); // If it is a seat's.

// ---- records.c

bool has_record(const Sitting *sitting);
void answer_record(const Sitting *sitting, Role role, const cJSON *message, Reply *reply);
void answer_watch(const Sitting *sitting, Role role, const cJSON *message, Reply *reply);
