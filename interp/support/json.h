// What every reader and writer of JSON wants of cJSON.
#pragma once

#include "interp/support/memory.h"
#include "interp/support/text.h"

#include <cjson/cJSON.h>
#include <errno.h>
#include <stdbool.h>

// By itself cJSON leaves out what it has no memory for, and its allocator belongs to the program
// that we are linked into. So each call that allocates is checked where it is made.
static inline void *json_made(void *made) {
    if (!made && errno == ENOMEM)
        memory_exhausted();
    return made;
}

#define JSON_MADE(call) ((cJSON *)json_made(call))
#define cJSON_CreateNull(...) JSON_MADE(cJSON_CreateNull(__VA_ARGS__))
#define cJSON_CreateBool(...) JSON_MADE(cJSON_CreateBool(__VA_ARGS__))
#define cJSON_CreateNumber(...) JSON_MADE(cJSON_CreateNumber(__VA_ARGS__))
#define cJSON_CreateString(...) JSON_MADE(cJSON_CreateString(__VA_ARGS__))
#define cJSON_CreateRaw(...) JSON_MADE(cJSON_CreateRaw(__VA_ARGS__))
#define cJSON_CreateArray(...) JSON_MADE(cJSON_CreateArray(__VA_ARGS__))
#define cJSON_CreateObject(...) JSON_MADE(cJSON_CreateObject(__VA_ARGS__))
#define cJSON_Duplicate(...) JSON_MADE(cJSON_Duplicate(__VA_ARGS__))
#define cJSON_AddNullToObject(...) JSON_MADE(cJSON_AddNullToObject(__VA_ARGS__))
#define cJSON_AddTrueToObject(...) JSON_MADE(cJSON_AddTrueToObject(__VA_ARGS__))
#define cJSON_AddBoolToObject(...) JSON_MADE(cJSON_AddBoolToObject(__VA_ARGS__))
#define cJSON_AddNumberToObject(...) JSON_MADE(cJSON_AddNumberToObject(__VA_ARGS__))
#define cJSON_AddStringToObject(...) JSON_MADE(cJSON_AddStringToObject(__VA_ARGS__))
#define cJSON_AddRawToObject(...) JSON_MADE(cJSON_AddRawToObject(__VA_ARGS__))
#define cJSON_AddArrayToObject(...) JSON_MADE(cJSON_AddArrayToObject(__VA_ARGS__))
#define cJSON_AddObjectToObject(...) JSON_MADE(cJSON_AddObjectToObject(__VA_ARGS__))
#define cJSON_AddItemToObject(...) (void)(cJSON_AddItemToObject(__VA_ARGS__) || json_made(NULL))
#define cJSON_Print(json) ((char *)json_made(cJSON_Print(json)))
#define cJSON_PrintUnformatted(json) ((char *)json_made(cJSON_PrintUnformatted(json)))

// These take anything, NULL too. What is missing or of the wrong kind is NULL, "", 0 or false.
static inline const cJSON *json_member(const cJSON *json, const char *key) {
    return cJSON_IsObject(json) ? cJSON_GetObjectItemCaseSensitive(json, key) : NULL;
}

static inline const char *json_string(const cJSON *json, const char *key) {
    const char *string = cJSON_GetStringValue(json_member(json, key));
    return string ? string : "";
}

static inline int json_integer(const cJSON *json, const char *key) {
    const cJSON *number = json_member(json, key);
    return cJSON_IsNumber(number) ? number->valueint : 0;
}

static inline bool json_flag(const cJSON *json, const char *key) {
    return cJSON_IsTrue(json_member(json, key));
}

static inline cJSON *json_append_object(cJSON *array) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(array, object);
    return object;
}

// Destroys the text.
static inline void json_add_text(cJSON *json, const char *key, Text *text) {
    cJSON_AddStringToObject(json, key, text_string(text));
    text_destroy(text);
}

// Null for an empty string too.
static inline cJSON *json_string_or_null(const char *string) {
    return string && *string ? cJSON_CreateString(string) : cJSON_CreateNull();
}
