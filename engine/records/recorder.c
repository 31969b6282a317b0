// Writing a record, by watching a game.
#include "engine/records/record.h"

#include "interp/memory.h"

struct IwRecorder {
    IwWatcher watcher;
    cJSON *steps;
    cJSON *shuffle; // The titles of the shuffle that is under way.
};

static cJSON *add_step(IwRecorder *recorder) {
    return json_append_object(recorder->steps);
}

static int note_chance(void *context, const IwTable *table, const IwChance *chance) {
    IwRecorder *recorder = context;
    cJSON *title = cJSON_CreateString(chance_name(table, chance, chance->picked));
    if (!chance->shuffling) {
        cJSON_AddItemToObject(add_step(recorder), "random", title);
        return chance->picked;
    }
    if (!recorder->shuffle)
        recorder->shuffle = cJSON_AddArrayToObject(add_step(recorder), "shuffle");
    cJSON_AddItemToArray(recorder->shuffle, title);
    if (chance->count == 1)
        recorder->shuffle = NULL;
    return chance->picked;
}

// Only real choices are kept, which are the same under every stop policy.
static void note_choice(void *context, const IwTable *table, int choice) {
    if (table->game->decision.count < 2)
        return;
    cJSON *step = add_step(context);
    cJSON_AddItemToObject(step, "action", action_in_json(table, choice));
    cJSON_AddItemToObject(step, "before", vitals_in_json(table));
}

IwRecorder *iw_recorder_create(void) {
    IwRecorder *recorder = memory_allocate(1, sizeof *recorder);
    recorder->watcher =
        (IwWatcher){recorder, .pick_card = note_chance, .before_choice = note_choice};
    recorder->steps = cJSON_CreateArray();
    return recorder;
}

void iw_recorder_destroy(IwRecorder *recorder) {
    if (recorder)
        cJSON_Delete(recorder->steps);
    memory_free(recorder);
}

const IwWatcher *iw_recorder_watcher(IwRecorder *recorder) {
    return &recorder->watcher;
}

static cJSON *options_in_json(const IwOptions *options) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "points_to_win", options->points_to_win);
    cJSON_AddNumberToObject(json, "turn_limit", options->turn_limit);
    cJSON_AddStringToObject(json, "hq_access", options->open_hq_access ? "open" : "private");
    return json;
}

static cJSON *deck_in_json(const IwPool *pool, const IwDeck *deck) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "identity", pool_title(pool, deck->identity));
    cJSON *cards = cJSON_AddObjectToObject(json, "cards");
    for (int i = 0; i < deck->size; i++) {
        const char *title = pool_title(pool, deck->cards[i]);
        cJSON *count = cJSON_GetObjectItemCaseSensitive(cards, title);
        if (count)
            cJSON_SetNumberValue(count, count->valuedouble + 1);
        else
            cJSON_AddNumberToObject(cards, title, 1);
    }
    return json;
}

static cJSON *sources_in_json(const IwCardSource *sources, int count) {
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < count; i++) {
        cJSON *source = cJSON_CreateObject();
        cJSON_AddStringToObject(source, "name", sources[i].name);
        cJSON_AddStringToObject(source, "set", sources[i].set);
        cJSON_AddStringToObject(source, "text", sources[i].text);
        cJSON_AddItemToArray(list, source);
    }
    return list;
}

// A member to a line, and a line to each element of the long ones, so that records diff well.
static void print_record(const cJSON *record, Text *out) {
    for (const cJSON *part = record->child; part; part = part->next) {
        text_format(out, "%s\n\"%s\": ", part == record->child ? "{" : ",", part->string);
        bool long_list = cJSON_IsArray(part) && part->child;
        for (const cJSON *item = long_list ? part->child : NULL; item; item = item->next) {
            text_add(out, item == part->child ? "[\n  " : ",\n  ");
            json_print(item, out);
        }
        if (long_list)
            text_add(out, "\n]");
        else
            json_print(part, out);
    }
    text_add(out, "\n}\n");
}

// Takes the steps.
static void write_record(cJSON *steps, IwTable *table, const IwDeck decks[SIDE_COUNT],
                         const IwCardSource *sources, int source_count, Text *json) {
    cJSON *record = cJSON_CreateObject();
    cJSON_AddNumberToObject(record, "schema", RECORD_SCHEMA);
    cJSON_AddItemToObject(record, "options", options_in_json(&table->game->options));
    for (Side side = CORP; side < SIDE_COUNT; side++)
        cJSON_AddItemToObject(record, VIEWER_WORDS[side], deck_in_json(table->pool, &decks[side]));
    cJSON_AddItemToObject(record, "sources", sources_in_json(sources, source_count));
    cJSON_AddItemToObject(record, "steps", steps);
    cJSON_AddItemToObject(record, "end", snapshot_in_json(table));
    cJSON *logs = cJSON_AddObjectToObject(record, "log");
    for (Side viewer = CORP; viewer <= NOBODY; viewer++)
        cJSON_AddItemToObject(logs, VIEWER_WORDS[viewer], log_in_json(table, viewer));
    Text checksum = {0};
    record_checksum(record, &checksum);
    cJSON_AddStringToObject(record, "checksum", checksum.bytes);
    text_destroy(&checksum);
    print_record(record, json);
    cJSON_Delete(record);
}

// A record knows nothing of a pause with one option, so a copy of the game is played past any.
void iw_recorder_write(const IwRecorder *recorder, IwTable *table, const IwDeck decks[SIDE_COUNT],
                       const IwCardSource *sources, int source_count, Text *json) {
    IwRecorder ahead = {recorder->watcher, cJSON_Duplicate(recorder->steps, true)};
    Table copy = {iw_game_create(), table->pool, table->log, &ahead.watcher};
    int logged = table->log ? table->log->count : 0;
    ahead.watcher.context = &ahead;
    iw_game_copy(copy.game, table->game);
    while (copy.game->decision.count == 1)
        iw_game_apply(&copy, 0);
    write_record(ahead.steps, &copy, decks, sources, source_count, json);
    if (table->log)
        table->log->count = logged;
    iw_game_destroy(copy.game);
}
