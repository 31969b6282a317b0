// Playing a record back.
#include "engine/records/record.h"

// Schema 1 tells two copies apart by their order among the choices. That can turn on which of them
// a shuffle moved, which it does not say, so other picks are tried. Three copies have six orders.
enum { SEEDS_TO_TRY = 64 };

typedef struct {
    const cJSON *record;
    IwOptions options;
} Start;

static bool start(void *context, IwTable *table, Text *error) {
    const Start *from = context;
    return iw_game_start_as_recorded(table, from->record, from->options, error);
}

static bool play(Start *from, IwTable *table, Text *error) {
    const cJSON *end = json_member(from->record, "end");
    IwScript script = {start, from, json_member(from->record, "steps"), end,
                       .log_length = cJSON_GetArraySize(
                           json_member(json_member(from->record, "log"), VIEWER_WORDS[NOBODY]))};
    return iw_script_play(&script, table, error).faithful;
}

static bool has_ambiguous_copy(const IwRecord *record) {
    const cJSON *step;
    cJSON_ArrayForEach (step, json_member(record->json, "steps"))
        if (json_member(json_member(step, "action"), "ability"))
            return iw_record_schema(record) == FIRST_RECORD_SCHEMA;
    return false;
}

static bool has_idle_step(const IwRecord *record) {
    const cJSON *step;
    cJSON_ArrayForEach (step, json_member(record->json, "steps"))
        if (json_flag(step, "idle"))
            return true;
    return false;
}

static uint64_t fitting_seed(Start from, const IwPool *pool) {
    Table scratch = {iw_game_create(), pool};
    Text ignored = {0};
    while (from.options.seed < SEEDS_TO_TRY && !play(&from, &scratch, &ignored))
        from.options.seed++;
    text_destroy(&ignored);
    iw_game_destroy(scratch.game);
    return from.options.seed % SEEDS_TO_TRY;
}

bool iw_record_replay(const IwRecord *record, IwTable *table, IwStopPolicy stops, Text *error) {
    const char *ending = json_string(json_member(record->json, "end"), "ending");
    Start from = {record->json, {.stops = stops}};
    // Either can be at any pause of any policy.
    if (same_text(ending, ENDING_KEYS[IW_CONCEDED]) || has_idle_step(record))
        from.options = (IwOptions){.stops = IW_STOP_ALWAYS, .wary = true};
    if (has_edits(json_member(record->json, "steps")))
        from.options = recorded_pauses(record->json);
    if (has_ambiguous_copy(record))
        from.options.seed = fitting_seed(from, table->pool);
    bool faithful = play(&from, table, error);
    while (faithful && iw_is_formality(&table->game->decision))
        iw_game_apply(table, 0);
    return faithful;
}
