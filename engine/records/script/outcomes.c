// Making chance go as the script says.
#include "engine/records/script/script.h"

// The index of that copy, counting from 1 and going round from `from`; or -1.
static int find_outcome(const IwTable *table, const IwChance *chance, const cJSON *name, int copy,
                        int from) {
    for (int i = 0; name && cJSON_IsString(name) && i < chance->count; i++) {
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

int replay_chance(void *context, const IwTable *table, const IwChance *chance) {
    Replay *replay = context;
    IwChance scripted = *chance;
    scripted.picked = scripted_outcome(replay, chance);
    if (replay->script->recorder) {
        const IwWatcher *noting = iw_recorder_watcher(replay->script->recorder);
        noting->pick_card(noting->context, table, &scripted);
    }
    return scripted.picked;
}
