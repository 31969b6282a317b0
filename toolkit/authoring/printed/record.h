// One card of NetrunnerDB's data, whichever names its shape has for the fields.
#pragma once

#include "toolkit/authoring/printed/printed.h"

#include "interp/support/json.h"

// The string under the first of the keys that has one, or NULL.
const char *record_string(const cJSON *record, const char *key, const char *other_key);

bool record_is_card(const cJSON *record);

// Fills all but the codes. In API v3 a null stat is one that the card lacks; elsewhere it is X.
// Returns false with the cause in `error`.
bool record_read_card(const cJSON *record, bool null_is_x, Arena *arena, PrintedCard *card,
                      Text *error);

// Copies a name, without whatever in it could steer a terminal.
const char *record_keep(Arena *arena, const char *name);

const char *record_key_of(Stat stat); // As a pack file has it.
