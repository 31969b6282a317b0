// What writing and replaying a record share. docs/records.md describes the format.
#pragma once

#include "engine/views/json.h"

enum { FIRST_RECORD_SCHEMA = 1, RECORD_SCHEMA = 2 };

struct IwRecord {
    cJSON *json;
};

// ---- meaning.c

// A choice by what it means, with nothing that a new compiler or engine would number differently.
cJSON *action_in_json(const Table *table, int choice);

int find_action(const Table *table, const cJSON *action); // Or -1.

// A few facts to compare at every action, so that a replay finds where it first goes wrong.
cJSON *vitals_in_json(const Table *table);

// ---- differences.c

// Only what was recorded is compared, so a later release can say more. This takes `replayed` over.
// Unless `lines` is NULL, each of the first few differences adds a line break and a line to it.
bool states_agree(const cJSON *recorded, cJSON *replayed, Text *lines);
void add_json_value(const cJSON *value, Text *out); // It can be NULL.

// ---- recorder.c

// Gives the step of the choice that is about to be taken whatever else this one says.
void recorder_carry_over(IwRecorder *recorder, const cJSON *step);

// ---- document.c

// Of everything but the checksum itself, whatever the layout and the order of keys.
void record_checksum(const cJSON *record, Text *out);
