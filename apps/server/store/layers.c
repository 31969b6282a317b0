// Card files and their art. Each image has a row of its own, as cards change far more often than
// art.
#include "apps/server/data_urls.h"
#include "apps/server/store/statements.h"
#include "interp/support/checksum.h"

static LayerId add_row(Store *store, const cJSON *part) {
    char *json = cJSON_PrintUnformatted(part);
    int64_t checksum = checksum_add(CHECKSUM_START, json, strlen(json));
    pthread_mutex_lock(&store->lock);
    LayerId id = look_up(
        store, "SELECT id FROM layers WHERE checksum = ?2 AND json = ?1 AND NOT first_release",
        json, &checksum);
    if (!id &&
        execute(store, "INSERT INTO layers (json, checksum) VALUES (?1, ?2)", json, &checksum))
        id = sqlite3_last_insert_rowid(store->database);
    pthread_mutex_unlock(&store->lock);
    cJSON_free(json);
    return id < 0 ? 0 : id;
}

static LayerId add_image(Store *store, const cJSON *image) {
    if (cJSON_IsNumber(image))
        return image->valueint;
    Text url = {0};
    add_stripped_image_url(cJSON_GetStringValue(image), &url);
    cJSON *stripped = cJSON_CreateString(text_string(&url));
    LayerId row = add_row(store, stripped);
    cJSON_Delete(stripped);
    text_destroy(&url);
    return row;
}

LayerId store_add_layer(Store *store, cJSON *layer) {
    cJSON *rows = cJSON_CreateObject();
    const cJSON *image;
    bool whole = true;
    cJSON_ArrayForEach (image, json_member(layer, "art")) {
        LayerId row = add_image(store, image);
        cJSON_AddNumberToObject(rows, image->string, (double)row);
        whole = whole && row;
    }
    json_set(layer, "art", rows);
    return whole ? add_row(store, layer) : 0;
}

static cJSON *read_row(Store *store, LayerId id) {
    pthread_mutex_lock(&store->lock);
    sqlite3_stmt *row =
        prepare(store, "SELECT json, first_release FROM layers WHERE id = ?2", NULL, &id);
    cJSON *part = sqlite3_step(row) == SQLITE_ROW ? cJSON_Parse(text_at(row, 0)) : NULL;
    if (cJSON_IsObject(part))
        cJSON_AddBoolToObject(part, "first_release", sqlite3_column_int(row, 1));
    sqlite3_reset(row);
    pthread_mutex_unlock(&store->lock);
    return part;
}

cJSON *store_read_layer(Store *store, LayerId id) {
    cJSON *layer = read_row(store, id);
    if (cJSON_IsArray(json_member(layer, "files")))
        return layer;
    cJSON_Delete(layer);
    return NULL;
}

// The first release stored images with their metadata.
void store_read_art(Store *store, const cJSON *art, Text *url) {
    cJSON *stored = cJSON_IsNumber(art) ? read_row(store, art->valueint) : NULL;
    add_stripped_image_url(cJSON_GetStringValue(stored ? stored : art), url);
    cJSON_Delete(stored);
}
