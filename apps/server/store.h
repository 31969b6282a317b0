// Saved games, in SQLite. When a function that writes returns true, what it wrote is on the disk.
// Any thread may call any of them.
#pragma once

#include "apps/server/message.h"

typedef struct Store Store;
typedef int64_t GameId;  // From 1.
typedef int64_t LayerId; // From 1.

typedef struct {
    char *meaning; // As iw_choice_identify() gives it.
    int choice;    // Its index, once it has been played. That is not stored.
    Side side;
    bool deliberate; // A person took it, and can take it back.
} SavedMove;

// A game is its papers, and the moves that have been made. sitting.h says what the papers hold.
typedef struct {
    GameId id; // 0 until it is first saved.
    LayerId base, drafts;
    cJSON *papers;
    SavedMove *moves;
    int move_count;
    int saved_count; // The first so many moves are in the store as they are here.
} SavedGame;

// Fails if another server has it open, or if a later release wrote it.
Store *store_open(const char *folder, Text *error);
void store_close(Store *store);

// A layer that is there already is not stored again. They give 0 and NULL on failure.
LayerId store_add_layer(Store *store, const cJSON *layer);
cJSON *store_read_layer(Store *store, LayerId id);

// All or nothing. `tokens` are any new ones, which can then find the game; it ends with NULL.
bool store_save(Store *store, SavedGame *game, const char *const *tokens, Text *error);
GameId store_find(Store *store, const char *token); // Or 0; or -1 if the store failed.
bool store_read(Store *store, GameId id, SavedGame *game);

void saved_game_truncate(SavedGame *game, int move_count);
void saved_game_destroy(SavedGame *game);
