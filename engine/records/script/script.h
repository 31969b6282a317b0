// Playing a game from the steps that it once took.
//
// The rules may have changed since, and now ask a question that they did not, or the reverse. Most
// are idle: a window that nobody uses, or an order that makes no difference. So a question with no
// answer is passed, and a pass or an order that is not asked for is dropped. Every other step is
// *firm*: it must come about in its turn, with the totals that it had.
#pragma once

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

static inline const cJSON *action_of(const cJSON *step) {
    return json_member(step, "action");
}

// ---- steps.c

bool is_pass(const cJSON *step);
bool is_at(const cJSON *step, IwDecisionKind question);
bool is_firm(const cJSON *step);
const cJSON *next_firm(const cJSON *step); // From this one on, or NULL.

// Uses the step, and drops any before it.
void use_up_to(Replay *replay, const cJSON *step);

// Starts the complaint. The step is NULL if there are none left.
void go_astray(Replay *replay, const cJSON *step);

// ---- outcomes.c

int replay_chance(void *context, const IwTable *table, const IwChance *chance);

// ---- answers.c

// What to answer when the script does not say, or -1 if that would be to make a move up.
int idle_choice(const IwDecision *decision);

const cJSON *find_answer(const Replay *replay); // To the game's question, or NULL.
bool is_on_the_way(const Replay *replay);
