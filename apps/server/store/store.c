// Connecting to the store, and bringing it up to date.
#include "apps/server/store/statements.h"

#include "interp/support/memory.h"

#include <unistd.h>

// Each makes the next version of the one before, and a new store goes through them all.
static const char *const VERSIONS[] = {
    "CREATE TABLE layers (id INTEGER PRIMARY KEY, checksum INTEGER, json TEXT);"
    "CREATE INDEX layers_by_checksum ON layers (checksum);"
    "CREATE TABLE games (id INTEGER PRIMARY KEY, base INTEGER, drafts INTEGER, papers TEXT);"
    "CREATE TABLE tokens (token TEXT PRIMARY KEY, game INTEGER) WITHOUT ROWID;"
    "CREATE TABLE moves (game INTEGER, number INTEGER, side INTEGER, deliberate INTEGER,"
    "                    meaning TEXT, PRIMARY KEY (game, number)) WITHOUT ROWID;",

    // A game of version 1 gets its chance outcomes, logs and position once it has been played
    // again.
    "ALTER TABLE layers ADD COLUMN first_release INTEGER DEFAULT 0;"
    "UPDATE layers SET first_release = 1;"
    "ALTER TABLE games ADD COLUMN position TEXT;"
    "ALTER TABLE games ADD COLUMN original_of INTEGER;"
    "CREATE TABLE steps (game INTEGER, number INTEGER, json TEXT, PRIMARY KEY (game, number))"
    "    WITHOUT ROWID;"
    "CREATE TABLE lines (game INTEGER, viewer INTEGER, number INTEGER, text TEXT,"
    "                    PRIMARY KEY (game, viewer, number)) WITHOUT ROWID;"
    "INSERT INTO steps SELECT game, number, '{\"action\":' || meaning ||"
    "    CASE WHEN deliberate THEN ',\"deliberate\":true}' ELSE '}' END FROM moves;"
    "DROP TABLE moves;",

    "CREATE TABLE remarks (game INTEGER, number INTEGER, json TEXT, PRIMARY KEY (game, number))"
    "    WITHOUT ROWID;"
    "CREATE TABLE sets (name TEXT PRIMARY KEY, key TEXT) WITHOUT ROWID;"
    "CREATE TABLE playtests (key TEXT, game INTEGER, PRIMARY KEY (key, game)) WITHOUT ROWID;",
};

// ---- Statements

// Each is compiled once, and stays with the connection.
static sqlite3_stmt *compiled(Store *store, const char *sql) {
    sqlite3_stmt *statement = sqlite3_next_stmt(store->database, NULL);
    while (statement && !same_text(sqlite3_sql(statement), sql))
        statement = sqlite3_next_stmt(store->database, statement);
    if (!statement)
        sqlite3_prepare_v2(store->database, sql, -1, &statement, NULL);
    return statement;
}

void store_disconnect(Store *store) {
    for (sqlite3_stmt *statement;
         store->database && (statement = sqlite3_next_stmt(store->database, NULL));)
        sqlite3_finalize(statement);
    sqlite3_close(store->database);
}

sqlite3_stmt *prepare(Store *store, const char *sql, const char *text, const int64_t *numbers) {
    sqlite3_stmt *statement = compiled(store, sql);
    if (text)
        sqlite3_bind_text(statement, 1, text, -1, SQLITE_STATIC);
    for (int i = 2; numbers && i <= sqlite3_bind_parameter_count(statement); i++)
        sqlite3_bind_int64(statement, i, numbers[i - 2]);
    return statement;
}

bool execute(Store *store, const char *sql, const char *text, const int64_t *numbers) {
    sqlite3_stmt *statement = prepare(store, sql, text, numbers);
    bool done = sqlite3_step(statement) == SQLITE_DONE;
    sqlite3_reset(statement);
    return done;
}

int64_t look_up(Store *store, const char *sql, const char *text, const int64_t *numbers) {
    sqlite3_stmt *statement = prepare(store, sql, text, numbers);
    int status = sqlite3_step(statement);
    int64_t number = status == SQLITE_ROW    ? sqlite3_column_int64(statement, 0)
                     : status == SQLITE_DONE ? 0
                                             : -1;
    sqlite3_reset(statement);
    return number;
}

// ---- Opening

static int upgrade(Store *store, int64_t version) {
    Text script = {0};
    text_add(&script, "BEGIN;");
    for (; version < COUNT_OF(VERSIONS); version++)
        text_add(&script, VERSIONS[version]);
    text_format(&script, "PRAGMA user_version = %d; COMMIT", COUNT_OF(VERSIONS));
    int status = sqlite3_exec(store->database, script.bytes, NULL, NULL, NULL);
    text_destroy(&script);
    return status;
}

Store *store_create(void) {
    Store *store = memory_allocate(1, sizeof *store);
    pthread_mutex_init(&store->lock, NULL);
    store->folder = -1;
    return store;
}

const char *store_connect(Store *store, const char *path, const char *settings) {
    int status = sqlite3_open(path, &store->database);
    sqlite3_busy_timeout(store->database, PATIENCE_MILLISECONDS);
    if (status == SQLITE_OK)
        status = sqlite3_exec(store->database, settings, NULL, NULL, NULL);
    if (status == SQLITE_BUSY)
        return IN_USE;
    int64_t version = status == SQLITE_OK ? look_up(store, "PRAGMA user_version", NULL, NULL) : -1;
    if (version > COUNT_OF(VERSIONS))
        return "a later Icewright wrote it; upgrade, or give this one another --data folder";
    bool ready =
        version == COUNT_OF(VERSIONS) || (version >= 0 && upgrade(store, version) == SQLITE_OK);
    return ready ? NULL : sqlite3_errmsg(store->database);
}

void store_close(Store *store) {
    store_disconnect(store);
    if (store->folder >= 0)
        close(store->folder);
    pthread_mutex_destroy(&store->lock);
    memory_free(store);
}
