// A sitting is a game that the server has open. All of these need its lock to be held.
//
// Its papers are JSON, which is how they are stored:
//   seed, open_hq_access, test    how the game starts
//   corp, runner                  each seat's name, kind, token, deck and settings
//   spectate, invite              the other tokens
//   undos, undo_asked_by, conceded_by
//   intent                        an action that waits for the opponent to pass
#pragma once

#include "apps/server/edition.h"
#include "apps/server/store.h"

#include <pthread.h>

// A long game has about 2,000. One that reaches this can only be undone or conceded.
enum { MAX_MOVES = 30000 };

typedef struct Hall Hall;

// A game, with the one fact about its past that tells its windows apart.
typedef struct {
    IwTable table;
    IwDecisionKind last_question; // The last decision that was not a paid window.
} Play;

typedef struct {
    Hall *hall;
    GameId id;
    int users; // Requests and threads that hold it open. The hall's lock guards this.

    pthread_mutex_t lock;
    pthread_cond_t changed;
    uint64_t revision; // Rises with every change. It counts secrets too, so no client is told it.
    bool thinking;
    SavedGame saved; // Its papers are NULL until it has been read.
    const Edition *edition;
    Play play;                   // Its game is NULL until both seats are taken.
    cJSON *logs[SIDE_COUNT + 1]; // The lines that each side, and spectators, have read.
} Sitting;

// ---- sitting.c

static inline cJSON *seat_of(const Sitting *sitting, Side side) {
    return cJSON_GetObjectItemCaseSensitive(sitting->saved.papers, SIDE_WORDS[side]);
}

static inline bool is_person(const Sitting *sitting, Side side) {
    return same_text(json_string(seat_of(sitting, side), "kind"), "person");
}

static inline const IwDecision *decision_of(const Play *play) {
    return iw_game_decision(play->table.game);
}

// The side that a key of the papers names, or NOBODY.
Side side_in_papers(const Sitting *sitting, const char *key);
bool is_over(const Sitting *sitting);
bool is_under_way(const Sitting *sitting);

void play_choice(Play *play, int choice);

// Starts a game as the papers say, and fills in the decks if it has any.
bool start_game(const Sitting *sitting, IwTable *table, IwDeck decks[SIDE_COUNT], Reply *reply);

// Makes the game what the papers and moves say.
bool sitting_rebuild(Sitting *sitting, Reply *reply);
bool sitting_read(Sitting *sitting, Reply *reply);
void sitting_forget(Sitting *sitting); // All that can be read again.

void make_move(Sitting *sitting, int choice, bool deliberate);

// Takes the choices that nobody need be asked about, saves, and tells those who are waiting. If it
// cannot save, the sitting is forgotten, so that it goes back to what was last acknowledged.
bool sitting_commit(Sitting *sitting, const char *const *new_tokens, Reply *reply);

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

// ---- computer.c

// Sets the computer thinking, on a thread of its own, if it is its turn.
void rouse_computer(Sitting *sitting);

// ---- state.c

typedef enum {
    ROLE_CORP = CORP,
    ROLE_RUNNER = RUNNER,
    ROLE_SPECTATOR = NOBODY,
    ROLE_INVITED,
    NO_ROLE
} Role;

int last_deliberate_move(const Sitting *sitting, Side side); // Or -1.

cJSON *view_in_json(IwTable table, Side viewer);       // Without its log.
void describe_ending(const IwTable *table, Text *out); // As a sentence.

// With its stamp, and without its log.
cJSON *state_of(const Sitting *sitting, Role role);
void add_log(const Sitting *sitting, Role role, const cJSON *message, cJSON *state);

// ---- seating.c

enum { TOKEN_LENGTH = 32 };

Role role_of(const Sitting *sitting, const char *token);
void answer_join(Sitting *sitting, const cJSON *message, Reply *reply);

// ---- records.c

void answer_record(const Sitting *sitting, Reply *reply);
