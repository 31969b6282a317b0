// Playing a script, from its start to its end.
#include "engine/records/script/script.h"

static void pass_on_choice(void *context, const IwTable *table, int choice) {
    const IwWatcher *own = ((Replay *)context)->watcher;
    if (own && own->before_choice)
        own->before_choice(own->context, table, choice);
}

static void pass_on_edit(void *context, const IwTable *table, const IwEdit *edit) {
    const IwWatcher *own = ((Replay *)context)->watcher;
    if (own && own->before_edit)
        own->before_edit(own->context, table, edit);
}

static void report_missing(Replay *replay, const cJSON *step) {
    const Table *table = replay->table;
    go_astray(replay, step);
    if (replay->near_miss.length) {
        text_add(replay->error, replay->near_miss.bytes);
        return;
    }
    states_agree(json_member(step, "before"), vitals_in_json(table), replay->error);
    text_add(replay->error, "\n  the record has ");
    add_json_value(action_of(step) ? action_of(step) : step, replay->error);
    text_add(replay->error, ", which is not possible: ");
    if (table->game->decision.count == 0) {
        iw_ending_describe(table, replay->error);
        return;
    }
    text_format(replay->error, "%s is asked: ", SIDE_NAMES[table->game->decision.side]);
    iw_decision_describe(table, replay->error);
}

// The recorder's watcher, ready for this step; or NULL.
static const IwWatcher *begin_step(Replay *replay, const cJSON *step) {
    if (step)
        use_up_to(replay, step);
    if (!replay->script->recorder)
        return NULL;
    recorder_carry_over(replay->script->recorder, step);
    return iw_recorder_watcher(replay->script->recorder);
}

static void take(Replay *replay, int choice, const cJSON *step) {
    const IwWatcher *noting = begin_step(replay, step);
    if (noting)
        noting->before_choice(noting->context, replay->table, choice);
    iw_game_apply(replay->table, choice);
}

static void take_answer(Replay *replay, const cJSON *step) {
    IwEdit edit;
    if (!is_edit(action_of(step)) || !find_edit(replay->table, action_of(step), &edit)) {
        take(replay, find_action(replay->table, action_of(step)), step);
        return;
    }
    const IwWatcher *noting = begin_step(replay, step);
    if (noting)
        noting->before_edit(noting->context, replay->table, &edit);
    iw_game_edit(replay->table, &edit, replay->error);
}

// Returns false once nothing is left that the game asks for.
static bool take_next(Replay *replay) {
    Table *table = replay->table;
    const cJSON *answer = find_answer(replay);
    const cJSON *firm = next_firm(replay->step);
    if (answer) {
        take_answer(replay, answer);
        return true;
    }
    if (!replay->near_miss.length && find_action(table, action_of(firm)) >= 0)
        states_agree(json_member(firm, "before"), vitals_in_json(table), &replay->near_miss);
    int idle = idle_choice(&table->game->decision);
    bool awaited = firm || is_on_the_way(replay);
    if (awaited && idle >= 0)
        take(replay, idle, NULL);
    else if (firm)
        report_missing(replay, firm);
    return awaited;
}

// ---- The end

// NOBODY unless the game was conceded.
static Side conceder(const cJSON *end) {
    int winner = viewer_named(json_string(end, "winner"));
    bool conceded = same_text(json_string(end, "ending"), ENDING_KEYS[IW_CONCEDED]);
    return conceded && (winner == CORP || winner == RUNNER) ? opponent((Side)winner) : NOBODY;
}

// A copy of the game is conceded, if the script's was, after this choice or with -1 as it stands.
static bool ends_after(const Replay *replay, int choice, Text *differences) {
    const cJSON *end = replay->script->end;
    Table copy = {replay->rehearsal, replay->table->pool};
    iw_game_copy(copy.game, replay->table->game);
    iw_game_apply(&copy, choice);
    iw_game_concede(&copy, conceder(end));
    return states_agree(end, snapshot_in_json(&copy), differences);
}

// Pauses in a row can differ only in the log, as when an ability has begun but done nothing yet.
static bool is_at_end(const Replay *replay) {
    if (!ends_after(replay, -1, NULL))
        return false;
    cJSON *lines = log_in_json(replay->table, NOBODY);
    bool lacks_lines = replay->table->log && cJSON_GetArraySize(lines) < replay->script->log_length;
    int idle = idle_choice(&replay->table->game->decision);
    cJSON_Delete(lines);
    return !lacks_lines || idle < 0 || !ends_after(replay, idle, NULL);
}

// The last of the script's firm steps may be followed by questions that it has no answer for.
static void play_to_end(Replay *replay) {
    const IwDecision *decision = &replay->table->game->decision;
    while (!replay->astray && !is_at_end(replay)) {
        const cJSON *answer = find_answer(replay);
        if (answer) {
            take_answer(replay, answer);
        } else if (idle_choice(decision) >= 0) {
            take(replay, idle_choice(decision), NULL);
        } else {
            go_astray(replay, NULL);
            ends_after(replay, -1, replay->error);
        }
    }
    if (!replay->astray)
        iw_game_concede(replay->table, conceder(replay->script->end));
}

IwPlayback iw_script_play(const IwScript *script, IwTable *table, Text *error) {
    Replay replay = {table,
                     script,
                     table->watcher,
                     iw_game_create(),
                     cJSON_IsArray(script->steps) ? script->steps->child : NULL,
                     .error = error};
    IwWatcher watcher = {&replay, .pick_card = replay_chance, .before_choice = pass_on_choice,
                         .before_edit = pass_on_edit};
    table->watcher = &watcher;
    IwPlayback playback = {.started = script->start(script->context, table, error)};
    while (playback.started && !replay.astray && replay.step && take_next(&replay))
        continue;
    playback.took_every_step = playback.started && !replay.astray;
    playback.steps_taken = replay.used;
    if (playback.took_every_step && script->end)
        play_to_end(&replay);
    playback.faithful = playback.started && !replay.astray;
    table->watcher = replay.watcher;
    text_destroy(&replay.near_miss);
    iw_game_destroy(replay.rehearsal);
    return playback;
}
