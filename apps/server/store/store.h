// Saved games, in SQLite. When a function that writes returns true, what it wrote is on the disk.
// Any thread may call any of them.
#pragma once

#include "apps/server/message.h"

typedef struct Store Store;
typedef int64_t GameId;  // From 1.
typedef int64_t LayerId; // From 1.

// A choice or an outcome of chance, as a record has it.
typedef struct {
    char *json;
    Side deliberate; // The person who chose it and can take it back, or NOBODY.
} SavedStep;

// sitting.h says what the papers and the position hold.
typedef struct {
    GameId id; // 0 until it is first saved.
    LayerId base, drafts;
    cJSON *papers;
    cJSON *position; // NULL until it starts.
    SavedStep *steps;
    int step_count;
    cJSON *logs[SIDE_COUNT + 1]; // The lines that each side, and spectators, have read.
    cJSON *remarks;              // Chat and notes, which an undo leaves alone.

    // The first so many are in the store as they are here.
    int saved_steps, saved_remarks, saved_lines[SIDE_COUNT + 1];
    bool keep_original; // The next save first sets aside a copy of what the store has.
} SavedGame;

// ---- store.c

Store *store_create(void);
void store_close(Store *store);

// Opens the file, runs the settings, and brings it up to date. Gives what is wrong, or NULL.
const char *store_connect(Store *store, const char *path, const char *settings);

// ---- folder.c

// Fails if another server has it open, or if a later release wrote it.
Store *store_open(const char *folder, Text *error);

// ---- layers.c. What is there already is not stored again.

// Replaces each of the layer's images with the number of its row. Gives 0 on failure.
LayerId store_add_layer(Store *store, cJSON *layer);
cJSON *store_read_layer(Store *store, LayerId id); // Or NULL.

// From an item of a layer's `art`, stored or not. It adds nothing if that cannot be read.
void store_read_art(Store *store, const cJSON *art, Text *url);

// ---- games.c

SavedGame saved_game_create(cJSON *papers);
void saved_game_add_step(SavedGame *game, const cJSON *step);
void saved_game_truncate(SavedGame *game, int step_count);
cJSON *saved_game_steps(const SavedGame *game);
void saved_game_clear_logs(SavedGame *game);
void saved_game_destroy(SavedGame *game);

// All or nothing. `tokens` are any new ones, which can then find the game; it ends with NULL.
bool store_save(Store *store, SavedGame *game, const char *const *tokens, Text *error);
bool store_read(Store *store, GameId id, SavedGame *game);

cJSON *store_read_papers(Store *store); // Of every game, oldest first.

// Each gives 0 if there is none, and -1 if the store failed.
GameId store_find(Store *store, const char *token);
GameId store_find_original(Store *store, GameId game);
GameId store_next_without_position(Store *store, GameId after); // Of those that have started.

// ---- playtests.c

// Adds the key that a fan set has had since it was first served, or else `fresh`, which it then
// keeps.
bool store_set_key(Store *store, const char *name, const char *fresh, Text *key);

// The latest finished games that are filed under a key, each with its `papers`, `position` and
// `remarks`. NULL on failure.
cJSON *store_read_playtests(Store *store, const char *key, int most);
