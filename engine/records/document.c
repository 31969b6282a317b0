// Putting a record's parts together as one document.
#include "engine/records/record.h"

#include "interp/support/checksum.h"

static uint32_t add_word(uint32_t sum, uint32_t word) {
    const uint8_t bytes[] = {(uint8_t)word, (uint8_t)(word >> 8), (uint8_t)(word >> 16),
                             (uint8_t)(word >> 24)};
    return checksum_add(sum, bytes, sizeof bytes);
}

static uint32_t checksum_of(const cJSON *json, const cJSON *skipped) {
    uint32_t sum = add_word(CHECKSUM_START, (uint32_t)json->type & 0xFF);
    if (json->string)
        sum = checksum_add(sum, json->string, strlen(json->string));
    if (cJSON_IsString(json))
        sum = checksum_add(sum, json->valuestring, strlen(json->valuestring));
    if (cJSON_IsNumber(json))
        sum = add_word(sum, (uint32_t)json->valueint);
    uint32_t members = 0;
    for (const cJSON *item = json->child; item; item = item->next) {
        if (cJSON_IsArray(json))
            sum = add_word(sum, checksum_of(item, NULL));
        else if (item != skipped)
            members += checksum_of(item, NULL);
    }
    return add_word(sum, members);
}

void record_checksum(const cJSON *record, Text *out) {
    cJSON unnamed = *record; // It may once have been a member of something else.
    unnamed.string = NULL;
    text_format(out, "%08x", checksum_of(&unnamed, json_member(record, "checksum")));
}

cJSON *iw_record_end(IwTable *table) {
    return snapshot_in_json(table);
}

cJSON *iw_record_result(const IwTable *table) {
    const Game *game = table->game;
    if (game->ending == IW_PLAYING)
        return cJSON_CreateNull();
    cJSON *result = cJSON_CreateObject();
    Text text = {0};
    iw_ending_describe(table, &text);
    text_capitalise(&text, 0);
    text_add(&text, ".");
    cJSON_AddItemToObject(
        result, "winner",
        json_string_or_null(game->winner == NOBODY ? NULL : VIEWER_WORDS[game->winner]));
    cJSON_AddStringToObject(result, "text", text.bytes);
    text_destroy(&text);
    return result;
}

// Only real choices are kept, which are the same under every stop policy.
static void drop_pauses(cJSON *steps) {
    for (cJSON *step = steps->child, *next; step; step = next) {
        next = step->next;
        if (json_flag(step, "forced"))
            cJSON_Delete(cJSON_DetachItemViaPointer(steps, step));
    }
}

bool has_edits(const cJSON *steps) {
    const cJSON *step;
    cJSON_ArrayForEach (step, steps)
        if (is_edit(json_member(step, "action")))
            return true;
    return false;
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

void iw_record_assemble(IwRecordParts parts, Text *json) {
    cJSON *record = parts.start;
    Text checksum = {0};
    cJSON *options = cJSON_GetObjectItemCaseSensitive(record, "options");
    bool edited = has_edits(parts.steps);
    if (!edited) { // An edit can come at any pause, and only their order says which.
        drop_pauses(parts.steps);
        cJSON_DeleteItemFromObjectCaseSensitive(options, "pauses");
    }
    if (edited || json_flag(options, "drafts"))
        cJSON_SetNumberValue(cJSON_GetObjectItemCaseSensitive(record, "schema"), RECORD_SCHEMA);
    cJSON_AddItemToObject(record, "steps", parts.steps);
    cJSON_AddItemToObject(record, "end", parts.end);
    cJSON_AddItemToObject(record, "result", parts.result);
    cJSON_AddItemToObject(record, "log", parts.logs);
    record_checksum(record, &checksum);
    cJSON_AddStringToObject(record, "checksum", checksum.bytes);
    print_record(record, json);
    text_destroy(&checksum);
    cJSON_Delete(record);
}
