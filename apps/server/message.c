#include "apps/server/message.h"

static const struct {
    unsigned status;
    const char *code;
} KINDS[] = {
#define REFUSAL(id, status, code) {status, code},
#include "apps/server/refusals.def"
#undef REFUSAL
};

bool refuse(Reply *reply, Refusal refusal, const char *format, ...) {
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

bool is_refusal(const Reply *reply, Refusal refusal) {
    return same_text(json_string(reply->json, "error"), KINDS[refusal].code);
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

bool json_lists(const cJSON *strings, const char *string) {
    const cJSON *listed;
    cJSON_ArrayForEach (listed, strings)
        if (cJSON_IsString(listed) && same_text(listed->valuestring, string))
            return true;
    return false;
}

void json_append_lines(cJSON *lines, const char *text) {
    Text line = {0};
    while (take_line(&text, &line))
        cJSON_AddItemToArray(lines, cJSON_CreateString(text_string(&line)));
    text_destroy(&line);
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
