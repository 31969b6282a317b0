#include "apps/server/message.h"

bool refuse(Reply *reply, Refusal refusal, const char *format, ...) {
    static const struct {
        unsigned status;
        const char *code;
    } KINDS[] = {
#define REFUSAL(id, status, code) {status, code},
#include "apps/server/refusals.def"
#undef REFUSAL
    };
    Text words = {0};
    va_list values;
    va_start(values, format);
    text_format_list(&words, format, values);
    va_end(values);
    cJSON_AddStringToObject(answer(reply), "error", KINDS[refusal].code);
    json_add_text(reply->json, "message", &words);
    reply->status = KINDS[refusal].status;
    return false;
}

cJSON *answer(Reply *reply) {
    cJSON_Delete(reply->json);
    *reply = (Reply){.json = cJSON_CreateObject()};
    return reply->json;
}

const cJSON *json_given(const cJSON *json, const char *key) {
    const cJSON *member = json_member(json, key);
    return cJSON_IsNull(member) ? NULL : member;
}

int json_count(const cJSON *json, const char *key) {
    const cJSON *number = json_given(json, key);
    return cJSON_IsNumber(number) && number->valueint >= 0 &&
                   number->valueint == number->valuedouble
               ? number->valueint
               : -1;
}

void json_append_lines(cJSON *lines, const char *text) {
    for (Text line = {0}; *text; text += *text == '\n') {
        size_t length = strcspn(text, "\n");
        text_add_bytes(&line, text, length);
        cJSON_AddItemToArray(lines, cJSON_CreateString(text_string(&line)));
        text_destroy(&line);
        text += length;
    }
}

cJSON *json_lines(const char *text) {
    cJSON *lines = cJSON_CreateArray();
    json_append_lines(lines, text);
    return lines;
}

void json_set(cJSON *json, const char *key, cJSON *value) {
    cJSON_DeleteItemFromObjectCaseSensitive(json, key);
    if (value)
        cJSON_AddItemToObject(json, key, value);
}

void json_add_text(cJSON *json, const char *key, Text *text) {
    cJSON_AddStringToObject(json, key, text_string(text));
    text_destroy(text);
}
