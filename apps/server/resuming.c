// Opening a saved game, whose rules may have changed since it was played.
#include "apps/server/hall.h"

static const char MOVES_UNDONE[] =
    "This game was saved under other rules, and today's do not allow all of its moves. It goes on "
    "from the last position that follows, and the game as it was saved is kept.";
static const char POSITION_CHANGED[] =
    "This game was saved under other rules, and its moves now lead to a position that differs a "
    "little. It goes on from there, and the game as it was saved is kept.";

// ---- Playing it again

static bool start(void *sitting, IwTable *table, Text *error) {
    IwDeck decks[SIDE_COUNT];
    return start_game(sitting, table, decks, error);
}

static IwPlayback play_steps(Sitting *sitting, int count, const cJSON *end, Text *error) {
    cJSON *steps = saved_game_steps(&sitting->saved);
    while (cJSON_GetArraySize(steps) > count)
        cJSON_DeleteItemFromArray(steps, count);
    clear_table(sitting);
    sitting->recorder = iw_recorder_create();
    IwTable *table = &sitting->play.table;
    *table = (IwTable){iw_game_create(), sitting->edition->pool, iw_log_create()};
    IwScript script = {start,
                       sitting,
                       steps,
                       end,
                       .has_seed = true,
                       sitting->recorder,
                       .log_length = cJSON_GetArraySize(sitting->saved.logs[NOBODY])};
    IwPlayback playback = iw_script_play(&script, table, error);
    table->watcher = iw_recorder_watcher(sitting->recorder);
    cJSON_Delete(steps);
    if (!playback.started)
        clear_table(sitting);
    return playback;
}

static bool is_saved_as(const SavedGame *saved, int number, const cJSON *step) {
    char *json = cJSON_PrintUnformatted(step);
    bool same = number < saved->step_count && same_text(json, saved->steps[number].json);
    cJSON_free(json);
    return same;
}

// The steps as they have just gone take the place of those that were saved.
static void adopt_steps(Sitting *sitting) {
    cJSON *steps = iw_recorder_take_steps(sitting->recorder);
    int number = 0;
    for (const cJSON *step = steps->child; step; step = step->next, number++) {
        const char *question = json_string(json_member(step, "action"), "at");
        if (*question && !same_text(question, "paid_window"))
            sitting->play.stayed_in = same_text(question, "jack_out");
        if (is_saved_as(&sitting->saved, number, step))
            continue;
        saved_game_truncate(&sitting->saved, number);
        saved_game_add_step(&sitting->saved, step);
    }
    saved_game_truncate(&sitting->saved, number);
    cJSON_Delete(steps);
}

bool sitting_rebuild(Sitting *sitting, int step_count, Reply *reply) {
    Text error = {0};
    bool started = play_steps(sitting, step_count, NULL, &error).started ||
                   refuse(reply, REFUSE_BAD_CARDS, "No game could reach that position: %s",
                          text_string(&error));
    text_destroy(&error);
    if (!started)
        return false;
    adopt_steps(sitting);
    saved_game_clear_logs(&sitting->saved);
    return true;
}

// ---- Resuming

// Clients take the log from its start after an undo, and must now too.
static void depart_from_original(Sitting *sitting, const char *notice) {
    cJSON *papers = sitting->saved.papers;
    sitting->saved.keep_original = true;
    json_set(papers, "notice", cJSON_CreateString(notice));
    json_set(papers, "has_original", cJSON_CreateBool(true));
    json_set(papers, "undos", cJSON_CreateNumber(json_count(papers, "undos") + 1));
    json_set(papers, "undo_asked_by", NULL);
    json_set(papers, "intent", NULL);
}

// A window may have come or gone just there, which changes only whom the game is waiting for.
static IwPlayback play_to_saved_position(Sitting *sitting) {
    const cJSON *saved_end = json_given(sitting->saved.position, "end");
    cJSON *end = saved_end ? cJSON_Duplicate(saved_end, true) : NULL;
    Text ignored = {0};
    json_set(end, "waiting_for", NULL);
    IwPlayback playback = play_steps(sitting, sitting->saved.step_count, end, &ignored);
    text_destroy(&ignored);
    cJSON_Delete(end);
    return playback;
}

// The first release kept no position, and noted a concession in the papers.
static bool finish_first_release_game(Sitting *sitting, Reply *reply) {
    cJSON *papers = sitting->saved.papers;
    const Edition *whole = sitting->edition;
    if (!json_given(papers, "test")) {
        clear_table(sitting);
        bool settled = settle_cards(sitting, reply);
        hall_return_edition(sitting->hall, whole);
        if (!settled || !sitting_rebuild(sitting, sitting->saved.step_count, reply))
            return false;
    }
    while (iw_pause_is_pretence(sitting->play.table.game)) // Which that release went straight past.
        make_move(sitting, 0, false);
    iw_game_concede(&sitting->play.table, side_in_papers(sitting, "conceded_by"));
    json_set(papers, "conceded_by", NULL);
    return true;
}

static bool resume(Sitting *sitting, Reply *reply) {
    SavedGame *saved = &sitting->saved;
    IwPlayback playback = play_to_saved_position(sitting);
    if (!playback.started)
        return true;
    if (playback.faithful) {
        adopt_steps(sitting);
    } else {
        depart_from_original(sitting, playback.took_every_step ? POSITION_CHANGED : MOVES_UNDONE);
        sitting_rebuild(sitting,
                        playback.took_every_step ? saved->step_count : playback.steps_taken, reply);
    }
    if (!saved->position)
        return finish_first_release_game(sitting, reply) && sitting_commit(sitting, NULL, reply);
    if (playback.faithful) { // The lines that were saved stand.
        iw_log_destroy(sitting->play.table.log);
        sitting->play.table.log = iw_log_create();
        note_position(sitting);
    }
    return (playback.faithful && unasked_choice(sitting) < 0) ||
           sitting_commit(sitting, NULL, reply);
}

// One whose cards no longer compile is still shown as it stood.
static bool open_saved(Sitting *sitting, Reply *reply) {
    Reply refusal = {0};
    sitting->edition = hall_borrow_edition(sitting->hall, &sitting->saved, &refusal);
    if (is_refusal(&refusal, REFUSE_BUSY)) {
        cJSON_Delete(reply->json);
        *reply = refusal;
        return false;
    }
    cJSON_Delete(refusal.json);
    return !sitting->edition || is_over(sitting) || json_given(sitting->saved.papers, "invite") ||
           resume(sitting, reply);
}

bool sitting_read(Sitting *sitting, Reply *reply) {
    bool read = store_read(sitting->hall->store, sitting->id, &sitting->saved) ||
                refuse(reply, REFUSE_NOT_SAVED, "The saved game could not be read.");
    if (read && open_saved(sitting, reply))
        return true;
    sitting_forget(sitting);
    return false;
}
