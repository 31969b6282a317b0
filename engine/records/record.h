// What writing and replaying a record share. docs/records.md describes the format.
#pragma once

#include "engine/views/json.h"
#include "interp/json.h"

enum { RECORD_SCHEMA = 1 };

struct IwRecord {
    cJSON *json;
};

// A choice by what it means, with nothing that a new compiler or engine would number differently.
cJSON *action_in_json(const Table *table, int choice);

int find_action(const Table *table, const cJSON *action); // Or -1.

// A few facts to compare at every action, so that a replay finds where it first goes wrong.
cJSON *vitals_in_json(const Table *table);

// Of everything but the checksum itself, whatever the layout and the order of keys.
void record_checksum(const cJSON *record, Text *out);
