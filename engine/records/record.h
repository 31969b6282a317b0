// What writing and replaying a record share. docs/records.md describes the format.
#pragma once

#include "engine/views/json.h"

// Only a game with drafts or edits needs the last, so that earlier releases still read the rest.
enum { FIRST_RECORD_SCHEMA = 1, PLAIN_RECORD_SCHEMA = 2, RECORD_SCHEMA = 3 };

struct IwRecord {
    cJSON *json;
};

// ---- meaning.c

// A choice by what it means, with nothing that a new compiler or engine would number differently.
cJSON *action_in_json(const Table *table, int choice);

int find_action(const Table *table, const cJSON *action); // Or -1.

cJSON *card_by_meaning(const Table *table, const Card *card, bool with_place);

// A few facts to compare at every action, so that a replay finds where it first goes wrong.
cJSON *vitals_in_json(const Table *table);

// ---- edits.c

static inline bool is_edit(const cJSON *action) {
    return json_member(action, "edit");
}

cJSON *edit_in_json(const Table *table, const IwEdit *edit); // As a step's action.
// Whether that action could be made at this very question. The edit borrows from it.
bool find_edit(const Table *table, const cJSON *action, IwEdit *edit);

// ---- differences.c

// Only what was recorded is compared, so a later release can say more. This takes `replayed` over.
// Unless `lines` is NULL, each of the first few differences adds a line break and a line to it.
bool states_agree(const cJSON *recorded, cJSON *replayed, Text *lines);
void add_json_value(const cJSON *value, Text *out); // It can be NULL.

// ---- recorder.c

// Gives the step of the choice that is about to be taken whatever else this one says.
void recorder_carry_over(IwRecorder *recorder, const cJSON *step);

// ---- start.c

IwOptions recorded_pauses(const cJSON *start);

// ---- document.c

bool has_edits(const cJSON *steps);

// Of everything but the checksum itself, whatever the layout and the order of keys.
void record_checksum(const cJSON *record, Text *out);
