// Opening a record. The schema is checked before anything else is looked at.
#include "engine/records/record.h"

#include "interp/support/memory.h"

enum { MAX_SOURCES = 10000 }; // Schema 1 holds every file of a set, used or not.

static bool is_within_limits(const cJSON *json, Text *error) {
    bool within = cJSON_GetArraySize(json_member(json, "sources")) <= MAX_SOURCES;
    if (!within)
        text_format(error, "the record has more than the limit of %d card files", MAX_SOURCES);
    return within;
}

static bool schema_is_known(const cJSON *json, Text *error) {
    const cJSON *schema = json_member(json, "schema");
    if (!cJSON_IsNumber(schema) || schema->valuedouble != schema->valueint)
        text_add(error, "this is not a game record: it has no whole number `schema`");
    else if (schema->valueint < FIRST_RECORD_SCHEMA || schema->valueint > RECORD_SCHEMA)
        text_format(error,
                    "the record has schema %d, and this version of Icewright reads up to %d; "
                    "upgrade Icewright, or re-record the trace",
                    schema->valueint, RECORD_SCHEMA);
    else
        return true;
    return false;
}

static bool is_unchanged(const cJSON *json, Text *error) {
    Text checksum = {0};
    record_checksum(json, &checksum);
    bool unchanged = same_text(checksum.bytes, json_string(json, "checksum"));
    if (!unchanged)
        text_add(error, "the record has been edited or damaged: its checksum does not match");
    text_destroy(&checksum);
    return unchanged;
}

IwRecord *iw_record_read(const char *json, size_t length, Text *error) {
    const char *stop = json;
    cJSON *parsed = cJSON_ParseWithLengthOpts(json, length, &stop, false);
    size_t read = (size_t)(stop - json);
    while (parsed && read < length && json[read] && strchr(" \t\r\n", json[read]))
        read++;
    if (!parsed || read < length) {
        text_format(
            error,
            "the record is truncated, or is not JSON: it stops making sense at byte %zu of %zu",
            read, length);
    } else if (schema_is_known(parsed, error) && is_unchanged(parsed, error) &&
               is_within_limits(parsed, error)) {
        IwRecord *record = memory_allocate(1, sizeof *record);
        record->json = parsed;
        return record;
    }
    cJSON_Delete(parsed);
    return NULL;
}

void iw_record_destroy(IwRecord *record) {
    if (record)
        cJSON_Delete(record->json);
    memory_free(record);
}

bool iw_record_source(const IwRecord *record, int index, IwCardSource *source) {
    const cJSON *json = cJSON_GetArrayItem(json_member(record->json, "sources"), index);
    *source = (IwCardSource){json_string(json, "name"), json_string(json, "set"),
                             json_string(json, "text"), json_flag(json, "built_in")};
    return json;
}

int iw_record_schema(const IwRecord *record) {
    return json_integer(record->json, "schema");
}

const cJSON *iw_record_json(const IwRecord *record) {
    return record->json;
}

// The record may be anyone's, so nothing in it gets to steer a terminal.
void iw_record_log(const IwRecord *record, Side viewer, Text *out) {
    const cJSON *line;
    cJSON_ArrayForEach (line, json_member(json_member(record->json, "log"),
                                          VIEWER_WORDS[viewer < NOBODY ? viewer : NOBODY])) {
        text_add_printable(out, cJSON_IsString(line) ? line->valuestring : "", SIZE_MAX);
        text_add(out, "\n");
    }
}
