// A game's rows: its papers and position, its steps, and the lines of its logs.
#include "apps/server/store/statements.h"
#include "interp/support/memory.h"

// ---- In memory

SavedGame saved_game_create(cJSON *papers) {
    SavedGame game = {.papers = papers, .remarks = cJSON_CreateArray()};
    saved_game_clear_logs(&game);
    return game;
}

void saved_game_add_step(SavedGame *game, const cJSON *step) {
    int side = viewer_named(json_string(json_member(step, "action"), "by"));
    APPEND(game->steps, game->step_count,
           (SavedStep){cJSON_PrintUnformatted(step),
                       json_flag(step, "deliberate") && side >= 0 ? (Side)side : NOBODY});
}

void saved_game_truncate(SavedGame *game, int step_count) {
    while (game->step_count > step_count)
        cJSON_free(game->steps[--game->step_count].json);
    if (game->saved_steps > step_count)
        game->saved_steps = step_count;
}

// One that is damaged is left empty, and so cannot be played.
static cJSON *parse_step(const char *json) {
    cJSON *step = cJSON_Parse(json);
    return step ? step : cJSON_CreateObject();
}

cJSON *saved_game_steps(const SavedGame *game) {
    cJSON *steps = cJSON_CreateArray();
    for (int i = 0; i < game->step_count; i++)
        cJSON_AddItemToArray(steps, parse_step(game->steps[i].json));
    return steps;
}

void saved_game_clear_logs(SavedGame *game) {
    for (Side viewer = CORP; viewer <= NOBODY; viewer++) {
        cJSON_Delete(game->logs[viewer]);
        game->logs[viewer] = cJSON_CreateArray();
        game->saved_lines[viewer] = 0;
    }
}

void saved_game_destroy(SavedGame *game) {
    saved_game_truncate(game, 0);
    memory_free(game->steps);
    for (Side viewer = CORP; viewer <= NOBODY; viewer++)
        cJSON_Delete(game->logs[viewer]);
    cJSON_Delete(game->remarks);
    cJSON_Delete(game->position);
    cJSON_Delete(game->papers);
    *game = (SavedGame){game->id};
}

static void note_as_saved(SavedGame *game) {
    game->saved_steps = game->step_count;
    game->saved_remarks = cJSON_GetArraySize(game->remarks);
    for (Side viewer = CORP; viewer <= NOBODY; viewer++)
        game->saved_lines[viewer] = cJSON_GetArraySize(game->logs[viewer]);
    game->keep_original = false;
}

// ---- Writing

static bool set_original_aside(Store *store, GameId id) {
    if (!execute(store,
                 "INSERT INTO games (base, drafts, papers, position, original_of) "
                 "SELECT base, drafts, papers, position, id FROM games WHERE id = ?2",
                 NULL, &id))
        return false;
    const int64_t ids[] = {id, sqlite3_last_insert_rowid(store->database)};
    return execute(store, "INSERT INTO steps SELECT ?3, number, json FROM steps WHERE game = ?2",
                   NULL, ids) &&
           execute(store,
                   "INSERT INTO lines SELECT ?3, viewer, number, text FROM lines WHERE game = ?2",
                   NULL, ids);
}

static bool write_steps(Store *store, GameId id, const SavedGame *game) {
    bool written = execute(store, "DELETE FROM steps WHERE game = ?2 AND number >= ?3", NULL,
                           (int64_t[]){id, game->saved_steps});
    for (int i = game->saved_steps; written && i < game->step_count; i++)
        written = execute(store, "INSERT INTO steps VALUES (?2, ?3, ?1)", game->steps[i].json,
                          (int64_t[]){id, i});
    return written;
}

static bool write_lines(Store *store, GameId id, const SavedGame *game, Side viewer) {
    int64_t number = game->saved_lines[viewer];
    bool written =
        execute(store, "DELETE FROM lines WHERE game = ?2 AND viewer = ?3 AND number >= ?4", NULL,
                (int64_t[]){id, viewer, number});
    for (const cJSON *line = cJSON_GetArrayItem(game->logs[viewer], (int)number); written && line;
         line = line->next)
        written = execute(store, "INSERT INTO lines VALUES (?2, ?3, ?4, ?1)", line->valuestring,
                          (int64_t[]){id, viewer, number++});
    return written;
}

// Gives the game's id, or 0.
static GameId write_row(Store *store, const SavedGame *game) {
    char *papers = cJSON_PrintUnformatted(game->papers);
    char *position = game->position ? cJSON_PrintUnformatted(game->position) : NULL;
    sqlite3_stmt *row = prepare(store,
                                "REPLACE INTO games (id, base, drafts, papers, position) "
                                "VALUES (nullif(?2, 0), ?3, ?4, ?1, ?5)",
                                papers, (int64_t[]){game->id, game->base, game->drafts, 0});
    sqlite3_bind_text(row, 5, position, -1, SQLITE_STATIC);
    bool written = sqlite3_step(row) == SQLITE_DONE;
    sqlite3_reset(row);
    cJSON_free(position);
    cJSON_free(papers);
    return written ? sqlite3_last_insert_rowid(store->database) : 0;
}

static GameId write_game(Store *store, const SavedGame *game, const char *const *tokens) {
    if (game->keep_original && !set_original_aside(store, game->id))
        return 0;
    GameId id = write_row(store, game);
    bool written = id != 0;
    for (; written && tokens && *tokens; tokens++)
        written = !**tokens || execute(store, "INSERT INTO tokens VALUES (?1, ?2)", *tokens, &id);
    for (Side viewer = CORP; written && viewer <= NOBODY; viewer++)
        written = write_lines(store, id, game, viewer);
    written = written && write_steps(store, id, game) && write_remarks(store, id, game);
    return written && file_playtest(store, id, game) ? id : 0;
}

struct Save {
    SavedGame *game;
    const char *const *tokens;
    Text *error;
    GameId id; // 0 unless it has been written.
    bool done;
    Save *next;
};

// Waiting for the disk takes longest, so all who have queued share one transaction.
static void save_queue(Store *store) {
    Save *queue = atomic_exchange(&store->queue, NULL);
    bool saved = execute(store, "BEGIN IMMEDIATE", NULL, NULL);
    for (Save *save = queue; saved && save; save = save->next) {
        save->id = write_game(store, save->game, save->tokens);
        saved = save->id;
    }
    saved = saved && execute(store, "COMMIT", NULL, NULL);
    for (Save *save = queue; save; save = save->next) {
        save->done = true;
        save->id = saved ? save->id : 0;
        if (!saved)
            text_add(save->error, sqlite3_errmsg(store->database));
    }
    if (!saved)
        execute(store, "ROLLBACK", NULL, NULL);
    if (!store->queue) // From the log into the file itself, so that a plain copy lacks no move.
        sqlite3_wal_checkpoint(store->database, NULL);
}

bool store_save(Store *store, SavedGame *game, const char *const *tokens, Text *error) {
    Save save = {game, tokens, error, .next = store->queue};
    while (!atomic_compare_exchange_weak(&store->queue, &save.next, &save))
        continue;
    pthread_mutex_lock(&store->lock);
    if (!save.done)
        save_queue(store);
    pthread_mutex_unlock(&store->lock);
    if (save.id) {
        game->id = save.id;
        note_as_saved(game);
    }
    return save.id;
}

// ---- Reading

static bool read_steps(Store *store, SavedGame *game) {
    sqlite3_stmt *row =
        prepare(store, "SELECT json FROM steps WHERE game = ?2 ORDER BY number", NULL, &game->id);
    int status;
    while ((status = sqlite3_step(row)) == SQLITE_ROW) {
        cJSON *step = parse_step(text_at(row, 0));
        saved_game_add_step(game, step);
        cJSON_Delete(step);
    }
    sqlite3_reset(row);
    return status == SQLITE_DONE;
}

static bool read_lines(Store *store, SavedGame *game, Side viewer) {
    sqlite3_stmt *row =
        prepare(store, "SELECT text FROM lines WHERE game = ?2 AND viewer = ?3 ORDER BY number",
                NULL, (int64_t[]){game->id, viewer});
    int status;
    while ((status = sqlite3_step(row)) == SQLITE_ROW)
        cJSON_AddItemToArray(game->logs[viewer], cJSON_CreateString(text_at(row, 0)));
    sqlite3_reset(row);
    return status == SQLITE_DONE;
}

bool store_read(Store *store, GameId id, SavedGame *game) {
    *game = saved_game_create(NULL);
    game->id = id;
    pthread_mutex_lock(&store->lock);
    sqlite3_stmt *row =
        prepare(store, "SELECT base, drafts, papers, position FROM games WHERE id = ?2", NULL, &id);
    if (sqlite3_step(row) == SQLITE_ROW) {
        game->base = sqlite3_column_int64(row, 0);
        game->drafts = sqlite3_column_int64(row, 1);
        game->papers = cJSON_Parse(text_at(row, 2));
        game->position = cJSON_Parse(text_at(row, 3));
    }
    sqlite3_reset(row);
    bool read = game->papers && read_steps(store, game) && read_remarks(store, id, game->remarks);
    for (Side viewer = CORP; read && viewer <= NOBODY; viewer++)
        read = read_lines(store, game, viewer);
    pthread_mutex_unlock(&store->lock);
    note_as_saved(game);
    return read;
}

cJSON *store_read_papers(Store *store) {
    cJSON *all = cJSON_CreateArray();
    pthread_mutex_lock(&store->lock);
    sqlite3_stmt *row = prepare(
        store, "SELECT papers FROM games WHERE original_of IS NULL ORDER BY id", NULL, NULL);
    while (sqlite3_step(row) == SQLITE_ROW)
        cJSON_AddItemToArray(all, object_at(row, 0));
    sqlite3_reset(row);
    pthread_mutex_unlock(&store->lock);
    return all;
}

static GameId find_game(Store *store, const char *sql, const char *text, GameId other) {
    pthread_mutex_lock(&store->lock);
    GameId id = look_up(store, sql, text, &other);
    pthread_mutex_unlock(&store->lock);
    return id;
}

GameId store_find(Store *store, const char *token) {
    return find_game(store, "SELECT game FROM tokens WHERE token = ?1", token, 0);
}

GameId store_find_original(Store *store, GameId game) {
    return find_game(store, "SELECT min(id) FROM games WHERE original_of = ?2", NULL, game);
}

GameId store_next_without_position(Store *store, GameId after) {
    return find_game(
        store,
        "SELECT id FROM games WHERE id > ?2 AND position IS NULL AND original_of IS NULL"
        " AND NOT instr(papers, '\"invite\":\"') ORDER BY id",
        NULL, after);
}
