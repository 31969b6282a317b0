// Comparing what a record says of a game with what has come of replaying it.
#include "engine/records/record.h"

#include "interp/support/spelling.h"

enum { MAX_DIFFERENCES_SHOWN = 12 };

typedef struct {
    Text *lines; // Or NULL.
    Text path;
    int differences;
} Comparison;

void add_json_value(const cJSON *value, Text *out) {
    if (value)
        json_print(value, out);
    else
        text_add(out, "nothing");
}

static void note_difference(Comparison *comparison, const cJSON *recorded, const cJSON *replayed) {
    if (++comparison->differences > MAX_DIFFERENCES_SHOWN || !comparison->lines)
        return;
    text_format(comparison->lines, "\n  %s: recorded ", text_string(&comparison->path));
    add_json_value(recorded, comparison->lines);
    text_add(comparison->lines, ", replayed ");
    add_json_value(replayed, comparison->lines);
}

static void compare(Comparison *comparison, const cJSON *recorded, const cJSON *replayed);

static void compare_parts(Comparison *comparison, const cJSON *recorded, const cJSON *replayed) {
    Text *path = &comparison->path;
    size_t length = path->length;
    int index = 0;
    for (const cJSON *part = recorded->child; part; part = part->next, index++) {
        if (cJSON_IsArray(recorded)) {
            text_format(path, "[%d]", index);
            compare(comparison, part, cJSON_GetArrayItem(replayed, index));
        } else {
            text_add(path, length ? "." : "");
            text_add_printable(path, part->string, MAX_TITLE);
            compare(comparison, part, json_member(replayed, part->string));
        }
        text_truncate(path, length);
    }
}

static void compare(Comparison *comparison, const cJSON *recorded, const cJSON *replayed) {
    bool lists = cJSON_IsArray(recorded) && cJSON_IsArray(replayed) &&
                 cJSON_GetArraySize(recorded) == cJSON_GetArraySize(replayed);
    if (lists || (cJSON_IsObject(recorded) && cJSON_IsObject(replayed)))
        compare_parts(comparison, recorded, replayed);
    else if (!cJSON_Compare(recorded, replayed, true))
        note_difference(comparison, recorded, replayed);
}

bool states_agree(const cJSON *recorded, cJSON *replayed, Text *lines) {
    Comparison comparison = {lines};
    if (recorded)
        compare(&comparison, recorded, replayed);
    text_destroy(&comparison.path);
    cJSON_Delete(replayed);
    return comparison.differences == 0;
}
