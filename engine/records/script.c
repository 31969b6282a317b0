// Playing a game from the steps that it once took.
//
// The rules may have changed since, and now ask a question that they did not, or the reverse. Most
// are idle: a window that nobody uses, or an order that makes no difference. So a question with no
// answer is passed, and a pass or an order that is not asked for is dropped. Every other step is
// *firm*: it must come about in its turn, with the totals that it had.
#include "engine/records/record.h"

typedef struct {
    Table *table;
    const IwScript *script;
    const IwWatcher *watcher; // The table's own.
    IwGame *rehearsal;
    const cJSON *step;     // The next to be used.
    const cJSON *shuffled; // The next title of the shuffle that is under way.
    int used;              // How many steps come before the next.
    Text near_miss;        // How the totals differed when the next firm action was on offer.
    bool astray;
    Text *error;
} Replay;

// ---- Steps

static const cJSON *action_of(const cJSON *step) {
    return json_member(step, "action");
}

static bool is_pass(const cJSON *step) {
    return same_text(json_string(action_of(step), "do"), CHOICE_KEYS[IW_PASS]);
}

static bool is_firm(const cJSON *step) {
    return !is_pass(step) && !json_flag(step, "forced") &&
           !same_text(json_string(action_of(step), "at"), DECISION_KEYS[IW_DECIDE_ORDER]);
}

static const cJSON *next_firm(const cJSON *step) {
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

static void use_up_to(Replay *replay, const cJSON *step) {
    replay->used = steps_before(replay, step) + 1;
    replay->step = step->next;
    if (is_firm(step))
        text_truncate(&replay->near_miss, 0);
}

// Starts the complaint. The step is NULL if there are none left.
static void go_astray(Replay *replay, const cJSON *step) {
    replay->astray = true;
    if (step)
        text_format(replay->error, "the game diverges from the record at step %d, in turn %d",
                    steps_before(replay, step) + 1, replay->table->game->turn);
    else
        text_format(replay->error,
                    "the game diverges from the record after its last step, number %d",
                    steps_before(replay, NULL));
}

// ---- Chance

// The index of that copy, counting from 1 and going round from `from`; or -1.
static int find_outcome(const IwTable *table, const IwChance *chance, const cJSON *name, int copy,
                        int from) {
    for (int i = 0; cJSON_IsString(name) && i < chance->count; i++) {
        int index = (from + i) % chance->count;
        if (same_text(name->valuestring, chance_name(table, chance, index)) && --copy <= 0)
            return index;
    }
    return -1;
}

// Copies are alike in a shuffle. The seed's own pick is kept if it fits, so that a game which is
// played again from its seed has the very same cards.
static int recorded_outcome(Replay *replay, const IwChance *chance, const cJSON *step) {
    if (!chance->shuffling)
        return find_outcome(replay->table, chance, json_member(step, "random"),
                            json_integer(step, "copy"), 0);
    const cJSON *order = json_member(step, "shuffle");
    if (!replay->shuffled && cJSON_GetArraySize(order) == chance->count)
        replay->shuffled = order->child;
    int outcome = find_outcome(replay->table, chance, replay->shuffled, 1, chance->picked);
    replay->shuffled = outcome < 0 ? NULL : replay->shuffled->next;
    return outcome;
}

static int scripted_outcome(Replay *replay, const IwChance *chance) {
    const cJSON *step = next_firm(replay->step);
    if (replay->astray || (replay->script->has_seed && (!step || action_of(step))))
        return chance->picked;
    int outcome = recorded_outcome(replay, chance, step);
    if (outcome >= 0 && !replay->shuffled)
        use_up_to(replay, step);
    if (outcome >= 0)
        return outcome;
    go_astray(replay, step);
    text_format(replay->error, "\n  the game %s %d cards, and the record has ",
                chance->shuffling ? "shuffles" : "picks at random from", chance->count);
    add_json_value(action_of(step) ? action_of(step) : step, replay->error);
    return chance->picked;
}

static int replay_chance(void *context, const IwTable *table, const IwChance *chance) {
    Replay *replay = context;
    IwChance scripted = *chance;
    scripted.picked = scripted_outcome(replay, chance);
    if (replay->script->recorder) {
        const IwWatcher *noting = iw_recorder_watcher(replay->script->recorder);
        noting->pick_card(noting->context, table, &scripted);
    }
    return scripted.picked;
}

// ---- Choices

static void pass_on_choice(void *context, const IwTable *table, int choice) {
    const IwWatcher *own = ((Replay *)context)->watcher;
    if (own && own->before_choice)
        own->before_choice(own->context, table, choice);
}

// What to answer when the script does not say, or -1 if that would be to make a move up.
static int idle_choice(const IwDecision *decision) {
    if (decision->count == 1 || decision->kind == IW_DECIDE_ORDER)
        return 0;
    for (int i = 0; i < decision->count; i++)
        if (decision->choices[i].kind == IW_PASS)
            return i;
    return -1;
}

static bool is_on_offer(const Table *table, const cJSON *step) {
    return find_action(table, action_of(step)) >= 0 &&
           states_agree(json_member(step, "before"), vitals_in_json(table), NULL);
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
    bool needs_choice = json_member(step, "before");
    iw_game_copy(copy.game, replay->table->game);
    for (const cJSON *next = replay->step;;) {
        const cJSON *deed = deed_on_offer(&copy, next, step);
        next = deed == step ? next : deed->next;
        if (!iw_game_apply(&copy, deed == step ? idle_choice(decision)
                                               : find_action(&copy, action_of(deed))))
            return false;
        if ((decision->count > 1 || !needs_choice) && is_on_offer(&copy, step))
            return true;
    }
}

// A pause with one option is no answer to a real question, and seldom the reverse.
static bool answers(const Replay *replay, const cJSON *step) {
    bool forced = replay->table->game->decision.count == 1;
    if (iw_pause_is_pretence(replay->table->game) && !json_flag(step, "forced"))
        return false;
    if (!forced && json_flag(step, "forced") && is_pass(step))
        return false;
    if (forced && json_member(step, "before"))
        return step == replay->step && !is_pass(step) && is_on_offer(replay->table, step) &&
               !comes_later(replay, step);
    return is_on_offer(replay->table, step);
}

// A pass gives way to the next firm step if this is the last chance for that: the pass was then for
// a window that is no longer opened.
static const cJSON *find_answer(const Replay *replay) {
    const cJSON *step = replay->step;
    while (step && !answers(replay, step))
        step = is_firm(step) ? NULL : step->next;
    const cJSON *firm = next_firm(step);
    bool last_chance =
        is_pass(step) && is_on_offer(replay->table, firm) && !comes_later(replay, firm);
    return last_chance ? firm : step;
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

static void take(Replay *replay, int choice, const cJSON *step) {
    if (step)
        use_up_to(replay, step);
    if (replay->script->recorder) {
        const IwWatcher *noting = iw_recorder_watcher(replay->script->recorder);
        recorder_carry_over(replay->script->recorder, step);
        noting->before_choice(noting->context, replay->table, choice);
    }
    iw_game_apply(replay->table, choice);
}

// Returns false once nothing is left that the game asks for.
static bool take_next(Replay *replay) {
    Table *table = replay->table;
    const cJSON *answer = find_answer(replay);
    const cJSON *firm = next_firm(replay->step);
    if (answer) {
        take(replay, find_action(table, action_of(answer)), answer);
        return true;
    }
    if (!replay->near_miss.length && find_action(table, action_of(firm)) >= 0)
        states_agree(json_member(firm, "before"), vitals_in_json(table), &replay->near_miss);
    int idle = idle_choice(&table->game->decision);
    bool awaited = firm || iw_pause_is_pretence(table->game) ||
                   (table->game->decision.count == 1 && json_member(replay->step, "before"));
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

static bool is_at_end(const Replay *replay, Text *differences) {
    const cJSON *end = replay->script->end;
    Table copy = {replay->rehearsal, replay->table->pool};
    iw_game_copy(copy.game, replay->table->game);
    iw_game_concede(&copy, conceder(end));
    return states_agree(end, snapshot_in_json(&copy), differences);
}

// The last of the script's steps may be followed by questions that it has no answer for.
static void play_to_end(Replay *replay) {
    const IwDecision *decision = &replay->table->game->decision;
    while (!replay->astray && !is_at_end(replay, NULL)) {
        if (idle_choice(decision) >= 0) {
            take(replay, idle_choice(decision), NULL);
        } else {
            go_astray(replay, NULL);
            is_at_end(replay, replay->error);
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
    IwWatcher watcher = {&replay, .pick_card = replay_chance, .before_choice = pass_on_choice};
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
