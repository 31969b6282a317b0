// Playing and saving one game.
#include "apps/server/hall.h"

enum { MAX_AUTOMATIC = 500 }; // In a row. Then the person is asked after all.

Side side_in_papers(const Sitting *sitting, const char *key) {
    int side = viewer_named(json_string(sitting->saved.papers, key));
    return side < 0 ? NOBODY : (Side)side;
}

void clear_table(Sitting *sitting) {
    iw_game_destroy(sitting->play.table.game);
    iw_log_destroy(sitting->play.table.log);
    iw_recorder_destroy(sitting->recorder);
    sitting->play = (Play){0};
    sitting->recorder = NULL;
}

void sitting_forget(Sitting *sitting) {
    clear_table(sitting);
    saved_game_destroy(&sitting->saved);
    hall_return_edition(sitting->hall, sitting->edition);
    sitting->edition = NULL;
    sitting->revision++;
}

// ---- Moves

void play_choice(Play *play, int choice) {
    if (decision_of(play)->kind != IW_DECIDE_PAID_WINDOW)
        play->stayed_in = decision_of(play)->kind == IW_DECIDE_JACK_OUT;
    iw_game_apply(&play->table, choice);
}

// A choice or an edit is the first of its steps, and any others are the chance that followed.
static void keep_steps(Sitting *sitting, bool deliberate) {
    cJSON *steps = iw_recorder_take_steps(sitting->recorder);
    if (deliberate)
        cJSON_AddTrueToObject(steps->child, "deliberate");
    for (const cJSON *step = steps->child; step; step = step->next)
        saved_game_add_step(&sitting->saved, step);
    cJSON_Delete(steps);
}

void forget_intentions(Sitting *sitting) {
    json_set(sitting->saved.papers, "intent", NULL);
    json_set(sitting->saved.papers, "breaking", NULL);
}

void make_move(Sitting *sitting, int choice, bool deliberate) {
    const IwDecision *decision = decision_of(&sitting->play);
    end_undo_request(sitting, decision->side);
    if (decision->kind != IW_DECIDE_PAID_WINDOW || decision->choices[choice].kind != IW_PASS)
        json_set(sitting->saved.papers, "intent", NULL);
    play_choice(&sitting->play, choice);
    keep_steps(sitting, deliberate);
}

void make_edit(Sitting *sitting, const IwEdit *edit) {
    end_undo_request(sitting, edit->by);
    forget_intentions(sitting);
    iw_game_edit(&sitting->play.table, edit, &(Text){0});
    keep_steps(sitting, true);
}

// It pauses for a payment that matters, and is given up once it can no longer be finished.
static int next_step_of_breaking(Sitting *sitting) {
    IwFullBreak plan;
    if (!json_given(sitting->saved.papers, "breaking"))
        return -1;
    if (iw_plan_full_break(&sitting->play.table, &plan))
        return plan.routine ? plan.choices[0] : -1;
    json_set(sitting->saved.papers, "breaking", NULL);
    return -1;
}

int unasked_choice(Sitting *sitting) {
    if (!is_under_way(sitting) || sitting->saved.step_count >= MAX_STEPS)
        return -1;
    const IwDecision *decision = decision_of(&sitting->play);
    const char *intent = json_string(sitting->saved.papers, "intent");
    int breaking = next_step_of_breaking(sitting);
    if (breaking >= 0 || !is_person(sitting, decision->side))
        return breaking;
    if (*intent && decision->kind == IW_DECIDE_ACTION)
        return iw_choice_find(&sitting->play.table, intent);
    return automatic_choice(&sitting->play, stops_of(sitting, decision->side));
}

bool sitting_commit(Sitting *sitting, const char *const *new_tokens, Reply *reply) {
    for (int i = 0, choice; i < MAX_AUTOMATIC && (choice = unasked_choice(sitting)) >= 0; i++)
        make_move(sitting, choice, false);
    if (sitting->play.table.game) {
        note_position(sitting);
        note_playtest(sitting);
    }
    Text error = {0};
    if (!store_save(sitting->hall->store, &sitting->saved, new_tokens, &error)) {
        refuse(reply, REFUSE_NOT_SAVED, "The game could not be saved, so nothing was done: %s.",
               error.bytes);
        text_destroy(&error);
        sitting_forget(sitting);
        return false;
    }
    sitting->revision++;
    pthread_cond_broadcast(&sitting->changed);
    return true;
}
