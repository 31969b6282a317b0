// What players said in a game, and which games tried which set.
#include "apps/server/store/statements.h"

bool write_remarks(Store *store, GameId id, const SavedGame *game) {
    int64_t number = game->saved_remarks;
    bool written = true;
    for (const cJSON *remark = cJSON_GetArrayItem(game->remarks, (int)number); written && remark;
         remark = remark->next) {
        char *json = cJSON_PrintUnformatted(remark);
        written = execute(store, "INSERT INTO remarks VALUES (?2, ?3, ?1)", json,
                          (int64_t[]){id, number++});
        cJSON_free(json);
    }
    return written;
}

bool read_remarks(Store *store, GameId id, cJSON *remarks) {
    sqlite3_stmt *row =
        prepare(store, "SELECT json FROM remarks WHERE game = ?2 ORDER BY number", NULL, &id);
    int status;
    while ((status = sqlite3_step(row)) == SQLITE_ROW)
        cJSON_AddItemToArray(remarks, object_at(row, 0));
    sqlite3_reset(row);
    return status == SQLITE_DONE;
}

bool file_playtest(Store *store, GameId id, const SavedGame *game) {
    const cJSON *sets =
        json_given(game->position, "result") ? json_member(game->papers, "sets") : NULL;
    const cJSON *set;
    cJSON_ArrayForEach (set, sets)
        if (!execute(store, "INSERT OR IGNORE INTO playtests VALUES (?1, ?2)", set->string, &id))
            return false;
    return true;
}

bool store_set_key(Store *store, const char *name, const char *fresh, Text *key) {
    pthread_mutex_lock(&store->lock);
    sqlite3_stmt *row = prepare(
        store, "INSERT INTO sets VALUES (?1, ?2) ON CONFLICT DO UPDATE SET key = key RETURNING key",
        name, NULL);
    sqlite3_bind_text(row, 2, fresh, -1, SQLITE_STATIC);
    if (sqlite3_step(row) == SQLITE_ROW)
        text_add(key, text_at(row, 0));
    bool kept = sqlite3_reset(row) == SQLITE_OK && key->length;
    pthread_mutex_unlock(&store->lock);
    return kept;
}

cJSON *store_read_playtests(Store *store, const char *key, int most) {
    cJSON *games = cJSON_CreateArray();
    pthread_mutex_lock(&store->lock);
    sqlite3_stmt *row =
        prepare(store,
                "SELECT id, papers, position FROM playtests JOIN games ON id = game "
                "WHERE key = ?1 ORDER BY game DESC LIMIT ?2",
                key, &(int64_t){most});
    int status;
    while ((status = sqlite3_step(row)) == SQLITE_ROW) {
        cJSON *game = json_append_object(games);
        cJSON_AddItemToObject(game, "papers", object_at(row, 1));
        cJSON_AddItemToObject(game, "position", object_at(row, 2));
        if (!read_remarks(store, sqlite3_column_int64(row, 0),
                          cJSON_AddArrayToObject(game, "remarks")))
            break;
    }
    sqlite3_reset(row);
    pthread_mutex_unlock(&store->lock);
    if (status == SQLITE_DONE)
        return games;
    cJSON_Delete(games);
    return NULL;
}
