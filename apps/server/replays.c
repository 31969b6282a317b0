// Turning a record into the views that the replay viewer steps through.
#include "apps/server/routes.h"

enum { MAX_REPLAY_STEPS = 4000 }; // Each is a whole view. A long game has about 1,000.

typedef struct {
    Side viewer;
    cJSON *steps;
    int step_count;
    size_t log_read; // In bytes.
    char *last_view;
} Replay;

// A choice that the viewer saw nothing of makes no step.
static void add_step(Replay *replay, const IwTable *table) {
    Text log = {0};
    cJSON *view = view_in_json(*table, replay->viewer);
    json_set(view, "decision", cJSON_CreateNull());
    json_set(view, "waiting_for", cJSON_CreateNull());
    char *printed = cJSON_PrintUnformatted(view);
    iw_log_describe(table->log, table->pool, replay->viewer, &log);
    if (!replay->last_view || log.length > replay->log_read ||
        !same_text(printed, replay->last_view)) {
        cJSON *step = cJSON_CreateObject();
        cJSON_AddRawToObject(step, "view", printed);
        cJSON_AddItemToObject(step, "log", json_lines(text_string(&log) + replay->log_read));
        cJSON_AddItemToArray(replay->steps, step);
    }
    cJSON_free(replay->last_view);
    replay->last_view = printed;
    replay->log_read = log.length;
    text_destroy(&log);
    cJSON_Delete(view);
}

static void note_choice(void *context, const IwTable *table, int choice) {
    Replay *replay = context;
    (void)choice;
    if (++replay->step_count < MAX_REPLAY_STEPS)
        add_step(replay, table);
}

static void add_cards_in_game(const Edition *edition, const IwGame *game, cJSON *cards) {
    for (int card = 1; card <= iw_game_card_count(game); card++) {
        DefinitionId definition = iw_card_definition(game, (CardId)card);
        const char *title = pool_title(edition->pool, definition);
        if (!json_given(cards, title))
            cJSON_AddItemToObject(cards, title, draw_edition_card(edition, definition));
    }
}

static void replay_record(const Edition *edition, const IwRecord *record, Side viewer,
                          Reply *reply) {
    cJSON *json = answer(reply);
    Replay replay = {viewer, cJSON_AddArrayToObject(json, "steps")};
    IwWatcher watcher = {&replay, .before_choice = note_choice};
    IwTable table = {iw_game_create(), edition->pool, iw_log_create(), &watcher};
    Text problem = {0};
    Text result = {0};
    bool faithful = iw_record_replay(record, &table, IW_STOP_AT_TABLE, &problem);
    if (faithful || replay.step_count) {
        add_step(&replay, &table);
        add_cards_in_game(edition, table.game, cJSON_AddObjectToObject(json, "cards"));
        if (iw_game_status(table.game).ending == IW_PLAYING)
            text_add(&result, "The record ends here.");
        else
            describe_ending(&table, &result);
        json_add_text(json, "result", &result);
        if (faithful && replay.step_count >= MAX_REPLAY_STEPS)
            text_format(&problem, "only the first %d choices and the end are shown",
                        MAX_REPLAY_STEPS);
        cJSON_AddItemToObject(json, "problem", json_string_or_null(problem.bytes));
    } else {
        refuse(reply, REFUSE_BAD_RECORD, "The record cannot be played: %s", text_string(&problem));
    }
    text_destroy(&problem);
    cJSON_free(replay.last_view);
    iw_log_destroy(table.log);
    iw_game_destroy(table.game);
}

static cJSON *drafts_of_record(const IwRecord *record) {
    cJSON *drafts = cJSON_CreateObject();
    cJSON *files = cJSON_AddArrayToObject(drafts, "files");
    IwCardSource source;
    for (int i = 0; i <= MAX_DRAFT_FILES && iw_record_source(record, i, &source); i++) {
        cJSON *file = cJSON_CreateObject();
        cJSON_AddStringToObject(file, "name", source.name);
        cJSON_AddStringToObject(file, "set", source.set);
        cJSON_AddStringToObject(file, "text", source.text);
        cJSON_AddItemToArray(files, file);
    }
    return drafts;
}

// A record brings all of its fan cards, so the server's own are left out, and only their art kept.
static cJSON *built_in_part(const cJSON *base) {
    cJSON *layer = cJSON_CreateObject();
    cJSON *files = cJSON_AddArrayToObject(layer, "files");
    cJSON *file;
    cJSON_ArrayForEach (file, json_given(base, "files"))
        if (json_flag(file, "built_in"))
            cJSON_AddItemReferenceToArray(files, file);
    cJSON_AddItemReferenceToObject(layer, "art", cJSON_GetObjectItem(base, "art"));
    return layer;
}

static void replay_with_its_cards(const Edition *own, const IwRecord *record, Side viewer,
                                  Reply *reply) {
    cJSON *base = built_in_part(own->base);
    cJSON *drafts = drafts_of_record(record);
    if (drafts_are_acceptable(drafts, reply)) {
        Edition edition;
        edition_open(&edition, base, drafts);
        if (edition_is_playable(&edition, reply))
            replay_record(&edition, record, viewer, reply);
        edition_close(&edition);
    }
    cJSON_Delete(drafts);
    cJSON_Delete(base);
}

void answer_replay(const Edition *own, const cJSON *message, Reply *reply) {
    const char *text = json_string(message, "record");
    int viewer = viewer_named(json_string(message, "viewer"));
    if (!is_message(message, "open") || viewer < 0) {
        refuse(reply, REFUSE_BAD_REQUEST, "This takes `open`, with a `record` and a `viewer`.");
        return;
    }
    Text error = {0};
    IwRecord *record = iw_record_read(text, strlen(text), &error);
    if (record)
        replay_with_its_cards(own, record, (Side)viewer, reply);
    else
        refuse(reply, REFUSE_BAD_RECORD, "The record cannot be read: %s", text_string(&error));
    text_destroy(&error);
    iw_record_destroy(record);
}
