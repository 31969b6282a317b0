// JSON-RPC messages, each after a header that gives its length.
#pragma once

#include <cjson/cJSON.h>
#include <stdbool.h>
#include <stdio.h>

// The largest source, with every byte escaped as six, fits.
enum { MAX_MESSAGE_BYTES = 32 << 20 };

// Returns false when the input ends. Otherwise gives a message, or else NULL and what was wrong.
bool message_read(FILE *in, cJSON **message, const char **problem);

// Deletes the message.
void message_write(FILE *out, cJSON *message);

// Each takes NULL or a value of the wrong kind, and then returns NULL.
static inline const cJSON *member(const cJSON *object, const char *name) {
    return cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, name) : NULL;
}
static inline const char *string_member(const cJSON *object, const char *name) {
    return cJSON_GetStringValue(member(object, name));
}

static inline cJSON *add_object_to_array(cJSON *array) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(array, object);
    return object;
}
