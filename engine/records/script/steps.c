// Going through a script's steps.
#include "engine/records/script/script.h"

bool is_pass(const cJSON *step) {
    return same_text(json_string(action_of(step), "do"), CHOICE_KEYS[IW_PASS]);
}

bool is_at(const cJSON *step, IwDecisionKind question) {
    return same_text(json_string(action_of(step), "at"), DECISION_KEYS[question]);
}

bool is_firm(const cJSON *step) {
    return !is_pass(step) && !json_flag(step, "forced") && !is_at(step, IW_DECIDE_ORDER);
}

const cJSON *next_firm(const cJSON *step) {
    while (step && !is_firm(step))
        step = step->next;
    return step;
}

static int steps_before(const Replay *replay, const cJSON *step) {
    int count = replay->used;
    for (const cJSON *other = replay->step; other != step; other = other->next)
        count++;
    return count;
}

void use_up_to(Replay *replay, const cJSON *step) {
    replay->used = steps_before(replay, step) + 1;
    replay->step = step->next;
    if (is_firm(step))
        text_truncate(&replay->near_miss, 0);
}

void go_astray(Replay *replay, const cJSON *step) {
    replay->astray = true;
    if (step)
        text_format(replay->error, "the game diverges from the record at step %d, in turn %d",
                    steps_before(replay, step) + 1, replay->table->game->turn);
    else
        text_format(replay->error,
                    "the game diverges from the record after its last step, number %d",
                    steps_before(replay, NULL));
}
