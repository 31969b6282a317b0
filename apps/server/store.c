#include "apps/server/store.h"

#include "apps/files/files.h"
#include "interp/checksum.h"
#include "interp/memory.h"

#include <pthread.h>
#include <sqlite3.h>

enum { SCHEMA_VERSION = 1 };

// The page count caps the file at 4 GiB, which is some 50,000 games.
static const char SETTINGS[] = "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL;"
                               "PRAGMA synchronous = FULL; PRAGMA max_page_count = 1048576;"
                               "BEGIN IMMEDIATE; COMMIT";

static const char SCHEMA[] =
    "BEGIN;"
    "CREATE TABLE layers (id INTEGER PRIMARY KEY, checksum INTEGER, json TEXT);"
    "CREATE INDEX layers_by_checksum ON layers (checksum);"
    "CREATE TABLE games (id INTEGER PRIMARY KEY, base INTEGER, drafts INTEGER, papers TEXT);"
    "CREATE TABLE tokens (token TEXT PRIMARY KEY, game INTEGER) WITHOUT ROWID;"
    "CREATE TABLE moves (game INTEGER, number INTEGER, side INTEGER, deliberate INTEGER,"
    "                    meaning TEXT, PRIMARY KEY (game, number)) WITHOUT ROWID;"
    "PRAGMA user_version = 1; COMMIT";

struct Store {
    pthread_mutex_t lock;
    sqlite3 *database;
};

// ---- Statements

// Binds `text`, if any, to ?1, and the numbers to those after it. NULL on failure.
static sqlite3_stmt *prepare(Store *store, const char *sql, const char *text,
                             const int64_t *numbers) {
    sqlite3_stmt *statement = NULL;
    sqlite3_prepare_v2(store->database, sql, -1, &statement, NULL);
    if (text)
        sqlite3_bind_text(statement, 1, text, -1, SQLITE_STATIC);
    for (int i = 2; numbers && i <= sqlite3_bind_parameter_count(statement); i++)
        sqlite3_bind_int64(statement, i, numbers[i - 2]);
    return statement;
}

static bool execute(Store *store, const char *sql, const char *text, const int64_t *numbers) {
    sqlite3_stmt *statement = prepare(store, sql, text, numbers);
    bool done = sqlite3_step(statement) == SQLITE_DONE;
    sqlite3_finalize(statement);
    return done;
}

// The first column of the first row; 0 if there is none, and -1 on failure.
static int64_t ask(Store *store, const char *sql, const char *text, const int64_t *numbers) {
    sqlite3_stmt *statement = prepare(store, sql, text, numbers);
    int status = sqlite3_step(statement);
    int64_t number = status == SQLITE_ROW    ? sqlite3_column_int64(statement, 0)
                     : status == SQLITE_DONE ? 0
                                             : -1;
    sqlite3_finalize(statement);
    return number;
}

static const char *text_at(sqlite3_stmt *row, int column) {
    const char *text = (const char *)sqlite3_column_text(row, column);
    return text ? text : "";
}

// ---- Opening

static const char *make_ready(Store *store, const char *path) {
    int status = sqlite3_open(path, &store->database);
    if (status == SQLITE_OK)
        status = sqlite3_exec(store->database, SETTINGS, NULL, NULL, NULL);
    if (status == SQLITE_BUSY)
        return "another server is using it; stop that one, or give this one another --data folder";
    int64_t version = status == SQLITE_OK ? ask(store, "PRAGMA user_version", NULL, NULL) : 0;
    if (version > SCHEMA_VERSION)
        return "a later Icewright wrote it; upgrade, or give this one another --data folder";
    if (status == SQLITE_OK && version == 0)
        status = sqlite3_exec(store->database, SCHEMA, NULL, NULL, NULL);
    return status == SQLITE_OK ? NULL : sqlite3_errmsg(store->database);
}

Store *store_open(const char *folder, Text *error) {
    if (!make_folder(folder, error))
        return NULL;
    Text path = {0};
    Store *store = memory_allocate(1, sizeof *store);
    pthread_mutex_init(&store->lock, NULL);
    path_join(folder, "games.sqlite", &path);
    const char *problem = make_ready(store, path.bytes);
    if (problem) {
        text_format(error, "%s: %s", path.bytes, problem);
        store_close(store);
    }
    text_destroy(&path);
    return problem ? NULL : store;
}

void store_close(Store *store) {
    sqlite3_close(store->database);
    pthread_mutex_destroy(&store->lock);
    memory_free(store);
}

// ---- Layers. Each image has a row of its own, whose id stands for it, as drafts change far more
// often than their art.

static LayerId add_row(Store *store, const cJSON *part) {
    char *json = cJSON_PrintUnformatted(part);
    int64_t checksum = checksum_add(CHECKSUM_START, json, strlen(json));
    pthread_mutex_lock(&store->lock);
    LayerId id =
        ask(store, "SELECT id FROM layers WHERE checksum = ?2 AND json = ?1", json, &checksum);
    if (!id &&
        execute(store, "INSERT INTO layers (json, checksum) VALUES (?1, ?2)", json, &checksum))
        id = sqlite3_last_insert_rowid(store->database);
    pthread_mutex_unlock(&store->lock);
    cJSON_free(json);
    return id < 0 ? 0 : id;
}

LayerId store_add_layer(Store *store, const cJSON *layer) {
    cJSON *stored = cJSON_CreateObject();
    cJSON_AddItemReferenceToObject(stored, "files",
                                   cJSON_GetObjectItemCaseSensitive(layer, "files"));
    cJSON *art = cJSON_AddObjectToObject(stored, "art");
    const cJSON *image;
    bool whole = true;
    cJSON_ArrayForEach (image, json_member(layer, "art")) {
        LayerId row = add_row(store, image);
        cJSON_AddNumberToObject(art, image->string, (double)row);
        whole = whole && row;
    }
    LayerId id = whole ? add_row(store, stored) : 0;
    cJSON_Delete(stored);
    return id;
}

static cJSON *read_row(Store *store, LayerId id) {
    pthread_mutex_lock(&store->lock);
    sqlite3_stmt *row = prepare(store, "SELECT json FROM layers WHERE id = ?2", NULL, &id);
    cJSON *part = sqlite3_step(row) == SQLITE_ROW ? cJSON_Parse(text_at(row, 0)) : NULL;
    sqlite3_finalize(row);
    pthread_mutex_unlock(&store->lock);
    return part;
}

// A card whose image cannot be read plays the same, with a generated picture.
cJSON *store_read_layer(Store *store, LayerId id) {
    cJSON *layer = read_row(store, id);
    if (!cJSON_IsArray(json_member(layer, "files"))) {
        cJSON_Delete(layer);
        return NULL;
    }
    cJSON *art = cJSON_CreateObject();
    const cJSON *row;
    cJSON_ArrayForEach (row, json_member(layer, "art"))
        cJSON_AddItemToObject(art, row->string, read_row(store, row->valueint));
    json_set(layer, "art", art);
    return layer;
}

// ---- Games

static bool write_moves(Store *store, GameId id, const SavedGame *game) {
    bool written = execute(store, "DELETE FROM moves WHERE game = ?2 AND number >= ?3", NULL,
                           (int64_t[]){id, game->saved_count});
    for (int i = game->saved_count; written && i < game->move_count; i++)
        written =
            execute(store, "INSERT INTO moves VALUES (?2, ?3, ?4, ?5, ?1)", game->moves[i].meaning,
                    (int64_t[]){id, i, game->moves[i].side, game->moves[i].deliberate});
    return written;
}

// Gives the game's id, or 0.
static GameId write_game(Store *store, const SavedGame *game, const char *papers,
                         const char *const *tokens) {
    if (!execute(store, "REPLACE INTO games VALUES (nullif(?2, 0), ?3, ?4, ?1)", papers,
                 (int64_t[]){game->id, game->base, game->drafts}))
        return 0;
    GameId id = sqlite3_last_insert_rowid(store->database);
    for (; tokens && *tokens; tokens++)
        if (**tokens && !execute(store, "INSERT INTO tokens VALUES (?1, ?2)", *tokens, &id))
            return 0;
    return write_moves(store, id, game) ? id : 0;
}

bool store_save(Store *store, SavedGame *game, const char *const *tokens, Text *error) {
    char *papers = cJSON_PrintUnformatted(game->papers);
    pthread_mutex_lock(&store->lock);
    GameId id = execute(store, "BEGIN", NULL, NULL) ? write_game(store, game, papers, tokens) : 0;
    bool saved = id && execute(store, "COMMIT", NULL, NULL);
    if (saved) {
        game->id = id;
        game->saved_count = game->move_count;
    } else {
        text_add(error, sqlite3_errmsg(store->database));
        execute(store, "ROLLBACK", NULL, NULL);
    }
    pthread_mutex_unlock(&store->lock);
    cJSON_free(papers);
    return saved;
}

GameId store_find(Store *store, const char *token) {
    pthread_mutex_lock(&store->lock);
    GameId id = ask(store, "SELECT game FROM tokens WHERE token = ?1", token, NULL);
    pthread_mutex_unlock(&store->lock);
    return id;
}

static bool read_moves(Store *store, SavedGame *game) {
    sqlite3_stmt *row = prepare(
        store, "SELECT meaning, side, deliberate FROM moves WHERE game = ?2 ORDER BY number", NULL,
        &game->id);
    int status;
    while ((status = sqlite3_step(row)) == SQLITE_ROW) {
        Text meaning = {0};
        text_add(&meaning, text_at(row, 0));
        APPEND(game->moves, game->move_count,
               (SavedMove){meaning.bytes, -1, sqlite3_column_int(row, 1) ? RUNNER : CORP,
                           sqlite3_column_int(row, 2)});
    }
    sqlite3_finalize(row);
    game->saved_count = game->move_count;
    return status == SQLITE_DONE;
}

bool store_read(Store *store, GameId id, SavedGame *game) {
    *game = (SavedGame){id};
    pthread_mutex_lock(&store->lock);
    sqlite3_stmt *row =
        prepare(store, "SELECT base, drafts, papers FROM games WHERE id = ?2", NULL, &id);
    if (sqlite3_step(row) == SQLITE_ROW)
        *game = (SavedGame){id, sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1),
                            cJSON_Parse(text_at(row, 2))};
    sqlite3_finalize(row);
    bool read = game->papers && read_moves(store, game);
    pthread_mutex_unlock(&store->lock);
    return read;
}

void saved_game_truncate(SavedGame *game, int move_count) {
    while (game->move_count > move_count)
        memory_free(game->moves[--game->move_count].meaning);
    if (game->saved_count > move_count)
        game->saved_count = move_count;
}

void saved_game_destroy(SavedGame *game) {
    saved_game_truncate(game, 0);
    memory_free(game->moves);
    cJSON_Delete(game->papers);
    *game = (SavedGame){game->id};
}
