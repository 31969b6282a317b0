// The game as JSON, for views, snapshots and records.
#pragma once

#include "engine/procedures/machine/machine.h"

// ---- names.c: the words that stand in JSON. Programs and records rely on them.

extern const char *const ZONE_KEYS[ZONE_COUNT];
extern const char *const DECISION_KEYS[IW_DECISION_KIND_COUNT];
extern const char *const CHOICE_KEYS[IW_CHOICE_KIND_COUNT];
extern const char *const ENDING_KEYS[IW_ENDING_COUNT];
extern const char *const TURN_PHASE_KEYS[];
extern const char *const RUN_PHASE_KEYS[];

// "hq", "rd", "archives", "remote1" and so on; NO_SERVER is "new_remote".
cJSON *server_in_json(Server server);

// The title or the server that one of the outcomes stands for.
const char *chance_name(const Table *table, const IwChance *chance, int index);
void json_print(const cJSON *json, Text *out);

// ---- board.c

// Who is looking. A snapshot has no viewer, and sees everything.
typedef struct {
    Table *table;
    Game *game;
    Side viewer;
    bool omniscient;
} Onlooker;

static inline bool onlooker_among(const Onlooker *onlooker, Witnesses witnesses) {
    return onlooker->omniscient || witnesses & BIT(onlooker->viewer);
}

// Where a card is, as the onlooker would point at it: "remote1.ice.2", "grip.3". NULL for one that
// they cannot point at.
cJSON *card_handle(const Onlooker *onlooker, const Card *card);
CardId card_with_handle(const Onlooker *onlooker, const char *handle); // Or 0.
void add_counters(const Onlooker *onlooker, Object holder, cJSON *json);
void add_board(const Onlooker *onlooker, cJSON *json);

// ---- consequences.c

void add_consequences(Table *table, const IwChoice *choice, cJSON *json);

// ---- effects.c

void add_effects(const Onlooker *onlooker, cJSON *json);

// ---- prompts.c

void choice_words(const IwTable *table, const IwChoice *choice,
                  Text *out); // Another may share them.

// ---- sources.c

void add_choice_source(const Onlooker *onlooker, int choice, cJSON *json);

// ---- view.c

cJSON *snapshot_in_json(Table *table);
cJSON *log_in_json(const Table *table, Side viewer);
