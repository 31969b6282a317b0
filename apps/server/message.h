// Reading a client's message, and answering it. docs/server.md lists them.
#pragma once

#include "engine/inspection.h"
#include "interp/support/json.h"

typedef enum {
#define REFUSAL(id, status, code) REFUSE_##id,
#include "apps/server/refusals.def"
#undef REFUSAL
} Refusal;

// It starts zeroed, and its owner deletes `json`.
typedef struct {
    unsigned status; // Of a refusal, or 0.
    cJSON *json;
} Reply;

// Replaces whatever the reply held. Returns false, for the caller to pass on.
bool refuse(Reply *reply, Refusal refusal, const char *format, ...) PRINTF_LIKE(3, 4);
bool is_refusal(const Reply *reply, Refusal refusal);

// Starts an answer, and returns it to be filled in.
cJSON *answer(Reply *reply);

// Each accepts anything.
const cJSON *json_given(const cJSON *json, const char *key); // NULL for a null too.
int json_count(const cJSON *json, const char *key);          // A whole number from 0, or else -1.
bool json_lists(const cJSON *strings, const char *string);

static inline bool is_message(const cJSON *message, const char *type) {
    return same_text(json_string(message, "type"), type);
}

// A list of the lines in the text.
cJSON *json_lines(const char *text);
void json_append_lines(cJSON *lines, const char *text);
void json_set(cJSON *json, const char *key, cJSON *value); // NULL removes the key.
