// Noting a game's steps, by watching it.
#include "engine/records/record.h"

#include "interp/support/memory.h"

struct IwRecorder {
    IwWatcher watcher;
    cJSON *steps;
    cJSON *shuffle;       // The titles of the shuffle that is under way.
    const cJSON *carried; // See recorder_carry_over().
};

// Two copies may be in different places, so a pick says which it was if there are several.
static void note_pick(cJSON *step, const IwTable *table, const IwChance *chance) {
    const char *name = chance_name(table, chance, chance->picked);
    int copies = 0;
    int copy = 0;
    for (int i = 0; i < chance->count; i++) {
        copies += same_text(name, chance_name(table, chance, i));
        copy = i == chance->picked ? copies : copy;
    }
    cJSON_AddStringToObject(step, "random", name);
    if (copies > 1)
        cJSON_AddNumberToObject(step, "copy", copy);
}

static int note_chance(void *context, const IwTable *table, const IwChance *chance) {
    IwRecorder *recorder = context;
    if (!chance->shuffling) {
        note_pick(json_append_object(recorder->steps), table, chance);
        return chance->picked;
    }
    if (!recorder->shuffle)
        recorder->shuffle = cJSON_AddArrayToObject(json_append_object(recorder->steps), "shuffle");
    cJSON_AddItemToArray(recorder->shuffle,
                         cJSON_CreateString(chance_name(table, chance, chance->picked)));
    if (chance->count == 1)
        recorder->shuffle = NULL;
    return chance->picked;
}

// Takes the action over.
static cJSON *add_step(IwRecorder *recorder, cJSON *action) {
    static const char *const OWN[] = {"action", "before", "forced", "idle"};
    cJSON *step =
        recorder->carried ? cJSON_Duplicate(recorder->carried, true) : cJSON_CreateObject();
    recorder->carried = NULL;
    for (int i = 0; i < COUNT_OF(OWN); i++)
        cJSON_DeleteItemFromObjectCaseSensitive(step, OWN[i]);
    cJSON_AddItemToObject(step, "action", action);
    cJSON_AddItemToArray(recorder->steps, step);
    return step;
}

static void note_choice(void *context, const IwTable *table, int choice) {
    cJSON *step = add_step(context, action_in_json(table, choice));
    if (table->game->decision.choices[choice].idle)
        cJSON_AddTrueToObject(step, "idle");
    if (iw_is_formality(&table->game->decision) && choice == 0)
        cJSON_AddTrueToObject(step, "forced");
    else
        cJSON_AddItemToObject(step, "before", vitals_in_json(table));
}

static void note_edit(void *context, const IwTable *table, const IwEdit *edit) {
    cJSON_AddItemToObject(add_step(context, edit_in_json(table, edit)), "before",
                          vitals_in_json(table));
}

void recorder_carry_over(IwRecorder *recorder, const cJSON *step) {
    recorder->carried = step;
}

IwRecorder *iw_recorder_create(void) {
    IwRecorder *recorder = memory_allocate(1, sizeof *recorder);
    recorder->watcher = (IwWatcher){recorder, .pick_card = note_chance,
                                    .before_choice = note_choice, .before_edit = note_edit};
    recorder->steps = cJSON_CreateArray();
    return recorder;
}

void iw_recorder_destroy(IwRecorder *recorder) {
    if (recorder)
        cJSON_Delete(recorder->steps);
    memory_free(recorder);
}

const IwWatcher *iw_recorder_watcher(IwRecorder *recorder) {
    return &recorder->watcher;
}

cJSON *iw_recorder_take_steps(IwRecorder *recorder) {
    cJSON *steps = recorder->steps;
    recorder->steps = cJSON_CreateArray();
    return steps;
}

static cJSON *logs_in_json(const Table *table) {
    cJSON *logs = cJSON_CreateObject();
    for (Side viewer = CORP; viewer <= NOBODY; viewer++)
        cJSON_AddItemToObject(logs, VIEWER_WORDS[viewer], log_in_json(table, viewer));
    return logs;
}

// A record knows nothing of a pause with one option, so a copy of the game is played past any.
void iw_recorder_write(const IwRecorder *recorder, IwTable *table, const IwDeck decks[SIDE_COUNT],
                       Text *json) {
    IwRecorder ahead = {recorder->watcher, cJSON_Duplicate(recorder->steps, true)};
    Table copy = {iw_game_create(), table->pool, table->log, &ahead.watcher};
    int logged = table->log ? table->log->count : 0;
    ahead.watcher.context = &ahead;
    iw_game_copy(copy.game, table->game);
    while (iw_is_formality(&copy.game->decision))
        iw_game_apply(&copy, 0);
    iw_record_assemble((IwRecordParts){iw_record_start(table, decks), ahead.steps,
                                       iw_record_end(&copy), iw_record_result(&copy),
                                       logs_in_json(&copy)},
                       json);
    if (table->log)
        table->log->count = logged;
    iw_game_destroy(copy.game);
}
