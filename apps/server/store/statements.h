// What the parts of the store share. The caller holds its lock.
#pragma once

#include "apps/server/store/store.h"

#include <pthread.h>
#include <sqlite3.h>
#include <stdatomic.h>

#define IN_USE "another server is using it; stop that one, or give this one another --data folder"

enum { PATIENCE_MILLISECONDS = 2000 }; // With a backup that is just starting.

typedef struct Save Save;

struct Store {
    pthread_mutex_t lock;
    sqlite3 *database;
    Save *_Atomic queue; // Of games whose threads are waiting for the lock.
    int folder;          // Held open and locked, which keeps a second server out; or -1.
};

void store_disconnect(Store *store);

// Each binds `text`, if any, to ?1, and the numbers to those after it. What is prepared must be
// reset after use.
sqlite3_stmt *prepare(Store *store, const char *sql, const char *text, const int64_t *numbers);
bool execute(Store *store, const char *sql, const char *text, const int64_t *numbers);

// The first column of the first row; 0 if there is none, and -1 on failure.
int64_t look_up(Store *store, const char *sql, const char *text, const int64_t *numbers);

// ---- playtests.c

bool write_remarks(Store *store, GameId id, const SavedGame *game);
bool read_remarks(Store *store, GameId id, cJSON *remarks);
bool file_playtest(Store *store, GameId id, const SavedGame *game); // If it is over.

static inline const char *text_at(sqlite3_stmt *row, int column) {
    const char *text = (const char *)sqlite3_column_text(row, column);
    return text ? text : "";
}

// JSON that is damaged is left empty.
static inline cJSON *object_at(sqlite3_stmt *row, int column) {
    cJSON *json = cJSON_Parse(text_at(row, column));
    return json ? json : cJSON_CreateObject();
}
