// The hall holds what all requests share: the store, the editions, and the games that are open.
//
// A game that nobody is using can be closed at any time, since all of it is in the store.
// A sitting's lock can be held while taking the hall's, and never the other way round.
#pragma once

#include "apps/server/gallery.h"
#include "apps/server/server.h"
#include "apps/server/sitting.h"

#include <stdatomic.h>

enum {
    MAX_SITTINGS = 512,  // In use at once. Each takes about 3 MiB, with the cards of its decks.
    MAX_DRAFT_SETS = 32, // Of games that have no decks yet, and so hold every draft.
    MAX_COMPILING = 4,   // Requests that compile cards at once, so that games go on meanwhile.
    MAX_EDITIONS = MAX_SITTINGS + MAX_DRAFT_SETS,
};

typedef struct {
    LayerId base, drafts;
    cJSON *layers[2];
    Edition edition;
    bool deckless;
    int users; // The slot is free at 0.
} SharedEdition;

// All of the server's own cards, with a message's drafts.
typedef struct {
    cJSON *compiled; // Its own copy of the drafts' files.
    Edition edition;
} WholeEdition;

struct Hall {
    ServerOptions options;
    Store *store;
    SharedEdition own;
    cJSON *set_keys; // To the page of each of its fan sets, by name.
    Gallery gallery;
    atomic_bool closing;
    atomic_int compiling; // Requests that are.
    atomic_int searching;

    pthread_mutex_t lock;
    pthread_cond_t left;
    Sitting *sittings[MAX_SITTINGS];

    pthread_mutex_t editions_lock; // Apart, as compiling takes a while.
    SharedEdition editions[MAX_EDITIONS];
    WholeEdition *_Atomic last_whole; // The next message is likely to have the same drafts.
};

// ---- hall.c

// Takes the layer over. Until it has a store, it can answer only what is not about a game.
Hall *hall_open(const ServerOptions *options, cJSON *layer);
void hall_change_store(Hall *hall, Store *store); // Takes it over. No game may be in use.

// Gives 0 on failure. With threads, it must have succeeded once before they start.
LayerId hall_store_own_cards(Hall *hall);

// Games of the first release are played again at once, before the rules can change any further.
void hall_complete_saved_games(Hall *hall);
void hall_start_closing(Hall *hall); // Ends all waiting.
void hall_close(Hall *hall);

void sitting_open(Sitting *sitting, Hall *hall, GameId id);
void sitting_close(Sitting *sitting);

// Gives the game locked and read, or refuses.
Sitting *hall_enter(Hall *hall, GameId id, Reply *reply);
void hall_leave(Sitting *sitting);            // Unlocks it.
void hall_hold(Sitting *sitting, int change); // For a thread that will outlast the request.
bool hall_close_idle_sittings(Hall *hall);    // Returns whether there were any.

// Waits for a change until a moment of clock_seconds(). Returns false once that has passed, or
// the hall is closing.
bool hall_wait(Sitting *sitting, double until);

// From the system, and so unguessable.
void draw_random_bytes(void *bytes, size_t size);

// ---- lending.c

// One that can be played, or NULL. Giving back one that was not borrowed does nothing.
const Edition *hall_borrow_edition(Hall *hall, const SavedGame *game, Reply *reply);
void hall_return_edition(Hall *hall, const Edition *edition);
void close_shared_edition(SharedEdition *shared);

// It is the caller's alone until it is left, and the drafts must last as long.
WholeEdition *hall_take_whole(Hall *hall, const cJSON *drafts);
void hall_leave_whole(Hall *hall, WholeEdition *whole);

// Only so many requests may compile cards at once. Each call of the first needs one of the second.
bool start_compiling(Hall *hall, Reply *reply);
void stop_compiling(Hall *hall);

// A game with drafts holds few of the server's own cards while it waits for a deck, and a deck can
// name any. This gives an edition that has them all, or NULL. Close `spare` after, in either case.
const Edition *hall_widen_edition(Hall *hall, const Edition *edition, Edition *spare, Reply *reply);

// ---- playtests.c

cJSON *gather_set_keys(Store *store, const Edition *own);
