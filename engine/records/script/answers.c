// Which of the script's steps answers the question that the game is asking.
#include "engine/records/script/script.h"

int idle_choice(const IwDecision *decision) {
    if (iw_is_formality(decision) || decision->kind == IW_DECIDE_ORDER)
        return 0;
    for (int i = 0; i < decision->count; i++)
        if (decision->choices[i].kind == IW_PASS)
            return i;
    return -1;
}

// A step with no totals to say when it came is from the first release, which had no idle choices.
static bool is_on_offer(const Table *table, const cJSON *step) {
    const cJSON *before = json_member(step, "before");
    if (is_edit(action_of(step)))
        return find_edit(table, action_of(step), &(IwEdit){0}) &&
               states_agree(before, vitals_in_json(table), NULL);
    int choice = find_action(table, action_of(step));
    return choice >= 0 && (before || !table->game->decision.choices[choice].idle) &&
           states_agree(before, vitals_in_json(table), NULL);
}

// The first step from `step` up to `end` that is not a pass and is on offer, or else `end`.
static const cJSON *deed_on_offer(const Table *table, const cJSON *step, const cJSON *end) {
    while (step != end && (is_pass(step) || !is_on_offer(table, step)))
        step = step->next;
    return step;
}

// Whether the step would still be on offer at a later question, if only idle answers came between.
static bool comes_later(const Replay *replay, const cJSON *step) {
    Table copy = {replay->rehearsal, replay->table->pool};
    const IwDecision *decision = &copy.game->decision;
    bool needs_choice = json_member(step, "before") && !is_edit(action_of(step));
    iw_game_copy(copy.game, replay->table->game);
    for (const cJSON *next = replay->step;;) {
        const cJSON *deed = deed_on_offer(&copy, next, step);
        next = deed == step ? next : deed->next;
        if (!iw_game_apply(&copy, deed == step ? idle_choice(decision)
                                               : find_action(&copy, action_of(deed))))
            return false;
        if ((!iw_is_formality(decision) || !needs_choice) && is_on_offer(&copy, step))
            return true;
    }
}

// A pause with one option is no answer to a real question, and seldom the reverse.
static bool answers(const Replay *replay, const cJSON *step) {
    bool forced = iw_is_formality(&replay->table->game->decision);
    if (is_edit(action_of(step)))
        return is_on_offer(replay->table, step);
    if (iw_pause_is_pretence(replay->table->game) && !json_flag(step, "forced"))
        return false;
    if (!forced && json_flag(step, "forced") && is_pass(step))
        return false;
    if (forced && json_member(step, "before") && !json_flag(step, "idle"))
        return step == replay->step && !is_pass(step) && is_on_offer(replay->table, step) &&
               !comes_later(replay, step);
    return is_on_offer(replay->table, step);
}

// The first step that answers the question, unless one before it is yet to be asked for.
static const cJSON *first_answer(const Replay *replay) {
    const cJSON *answer = replay->step;
    while (answer && !answers(replay, answer))
        answer = is_firm(answer) ? NULL : answer->next;
    for (const cJSON *step = replay->step; answer && step != answer; step = step->next)
        if (!is_at(step, IW_DECIDE_PAID_WINDOW) && comes_later(replay, step))
            return NULL;
    return answer;
}

// Passing gives way to the next firm step if this is the last chance for that: whatever lies
// between was then for questions that are no longer asked.
const cJSON *find_answer(const Replay *replay) {
    const cJSON *step = first_answer(replay);
    const cJSON *firm = next_firm(replay->step);
    bool last_chance =
        (!step || is_pass(step)) && is_on_offer(replay->table, firm) && !comes_later(replay, firm);
    return last_chance ? firm : step;
}

// With only idle steps left, a player may have been thinking about this very question. It is passed
// for them only if it is a pause or a window that a later answer lies beyond. One window is too
// like another to count as that.
bool is_on_the_way(const Replay *replay) {
    const Game *game = replay->table->game;
    if (iw_pause_is_pretence(game) ||
        (iw_is_formality(&game->decision) && json_member(replay->step, "before")))
        return true;
    const cJSON *step = replay->step;
    while (step && is_at(step, IW_DECIDE_PAID_WINDOW))
        step = step->next;
    return step &&
           (iw_is_formality(&game->decision) || game->decision.kind == IW_DECIDE_PAID_WINDOW) &&
           comes_later(replay, step);
}
