// What a saved game keeps so that it can be shown whatever becomes of the rules.
#include "apps/server/sitting.h"

// As text, which is then both saved and sent with no more work.
static cJSON *printed_view(IwTable *table, Side viewer) {
    cJSON *view = iw_view_without_log(table, viewer);
    char *text = cJSON_PrintUnformatted(view);
    cJSON *printed = cJSON_CreateRaw(text);
    cJSON_free(text);
    cJSON_Delete(view);
    return printed;
}

void drop_decision(cJSON *view) {
    json_set(view, "decision", cJSON_CreateNull());
    json_set(view, "waiting_for", cJSON_CreateNull());
}

cJSON *saved_view(const Sitting *sitting, Side viewer) {
    const cJSON *view =
        json_member(json_member(sitting->saved.position, "views"), VIEWER_WORDS[viewer]);
    if (is_under_way(sitting))
        return cJSON_Duplicate(view, true);
    char *text = cJSON_PrintUnformatted(view);
    cJSON *at_rest = cJSON_Parse(text);
    cJSON_free(text);
    drop_decision(at_rest);
    return at_rest;
}

bool has_seen(const Sitting *sitting, Side viewer, const char *title) {
    const cJSON *seen = json_member(sitting->saved.position, "seen");
    return json_lists(json_member(seen, VIEWER_WORDS[viewer]), title);
}

// What was seen stays so after an undo.
static cJSON *titles_seen(const Sitting *sitting, Side viewer) {
    const IwTable *table = &sitting->play.table;
    cJSON *titles = cJSON_CreateArray();
    for (int card = 1; card <= iw_game_card_count(table->game); card++) {
        DefinitionId definition = iw_card_definition(table->game, (CardId)card);
        const char *title = pool_title(table->pool, definition);
        if (!json_lists(titles, title) &&
            (table->pool->definitions[definition].side == viewer ||
             has_seen(sitting, viewer, title) || iw_side_has_seen(table, viewer, definition)))
            cJSON_AddItemToArray(titles, cJSON_CreateString(title));
    }
    return titles;
}

static cJSON *position_in_json(Sitting *sitting) {
    IwTable *table = &sitting->play.table;
    cJSON *position = cJSON_CreateObject();
    cJSON *views = cJSON_AddObjectToObject(position, "views");
    cJSON *seen = cJSON_AddObjectToObject(position, "seen");
    for (Side viewer = CORP; viewer <= NOBODY; viewer++) {
        cJSON_AddItemToObject(views, VIEWER_WORDS[viewer], printed_view(table, viewer));
        cJSON_AddItemToObject(seen, VIEWER_WORDS[viewer], titles_seen(sitting, viewer));
    }
    cJSON_AddItemToObject(position, "end", iw_record_end(table));
    cJSON_AddItemToObject(position, "result", iw_record_result(table));
    return position;
}

// Each line is worded once, as it comes, and the engine's log then starts afresh.
void note_position(Sitting *sitting) {
    IwTable *table = &sitting->play.table;
    cJSON *position = position_in_json(sitting);
    cJSON_Delete(sitting->saved.position);
    sitting->saved.position = position;
    for (Side viewer = CORP; viewer <= NOBODY; viewer++) {
        Text text = {0};
        iw_log_describe(table->log, table->pool, viewer, &text);
        json_append_lines(sitting->saved.logs[viewer], text_string(&text));
        text_destroy(&text);
    }
    iw_log_destroy(table->log);
    table->log = iw_log_create();
}
