// Any text is either refused with a reason, or is a record that replays or says where it does not.
#include "tests/fuzz/fuzzing.h"

#include "engine/records/record.h"

// The checksum is there for accidents, and anyone can make a new one.
static void reseal(Text *text) {
    cJSON *json = cJSON_Parse(text->bytes);
    if (cJSON_IsObject(json)) {
        Text checksum = {0};
        cJSON_DeleteItemFromObjectCaseSensitive(json, "checksum");
        record_checksum(json, &checksum);
        cJSON_AddStringToObject(json, "checksum", checksum.bytes);
        text_truncate(text, 0);
        json_print(json, text);
        text_destroy(&checksum);
    }
    cJSON_Delete(json);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text text = text_of(data, size);
    Text error = {0};
    reseal(&text);
    IwRecord *record = iw_record_read(text.bytes, text.length, &error);
    IwTable table = {iw_game_create(), shipped_pool(), iw_log_create()};
    if (record) {
        IwCardSource source;
        iw_record_source(record, 0, &source);
        iw_record_log(record, (Side)(size % 3), &text);
    }
    if (!(record && iw_record_replay(record, &table, (IwStopPolicy)(size % 2), &error)) &&
        !error.length)
        give_up("a record was refused for no reason");
    iw_log_destroy(table.log);
    iw_game_destroy(table.game);
    iw_record_destroy(record);
    text_destroy(&error);
    text_destroy(&text);
    return 0;
}
