// What every reader and writer of JSON wants of cJSON.
#pragma once

#include <cjson/cJSON.h>
#include <stdbool.h>

// These take anything, NULL too. What is missing or of the wrong kind is NULL, "" or false.
static inline const cJSON *json_member(const cJSON *json, const char *key) {
    return cJSON_IsObject(json) ? cJSON_GetObjectItemCaseSensitive(json, key) : NULL;
}

static inline const char *json_string(const cJSON *json, const char *key) {
    const char *string = cJSON_GetStringValue(json_member(json, key));
    return string ? string : "";
}

static inline bool json_flag(const cJSON *json, const char *key) {
    return cJSON_IsTrue(json_member(json, key));
}

static inline cJSON *json_append_object(cJSON *array) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(array, object);
    return object;
}

// Null for an empty string too.
static inline cJSON *json_string_or_null(const char *string) {
    return string && *string ? cJSON_CreateString(string) : cJSON_CreateNull();
}
