// Taking a choice back. Between two people that takes consent, and is noted beside the log.
#include "apps/server/sitting.h"

enum { MAX_UNDO_NOTES = 1000 }; // In one game. Any more undos go unnoted.

int last_deliberate_step(const Sitting *sitting, Side side) {
    int last = sitting->saved.step_count - 1;
    const SavedStep *steps = sitting->saved.steps;
    while (last >= 0 &&
           (is_alone(sitting) ? steps[last].deliberate == NOBODY : steps[last].deliberate != side))
        last--;
    return last;
}

int moves_since(const Sitting *sitting, Side side, int step) {
    int moves = 0;
    for (; step < sitting->saved.step_count; step++)
        moves += sitting->saved.steps[step].deliberate == side;
    return moves;
}

// An undo words the log anew, so this is a remark, with the place that it has in each viewer's log.
static void note(Sitting *sitting, Side side, const char *what) {
    if (count_remarks(sitting, side, true) >= MAX_UNDO_NOTES)
        return;
    if (sitting->play.table.game)
        note_position(sitting);
    cJSON *remark = json_append_object(sitting->saved.remarks);
    cJSON_AddStringToObject(remark, "kind", "undo");
    cJSON_AddStringToObject(remark, "by", SIDE_WORDS[side]);
    cJSON_AddStringToObject(remark, "text", what);
    cJSON *lines = cJSON_AddObjectToObject(remark, "lines");
    for (Side viewer = CORP; viewer <= NOBODY; viewer++)
        cJSON_AddNumberToObject(lines, VIEWER_WORDS[viewer],
                                cJSON_GetArraySize(sitting->saved.logs[viewer]));
}

static bool take_back(Sitting *sitting, Side side, Reply *reply) {
    cJSON *papers = sitting->saved.papers;
    json_set(papers, "undos", cJSON_CreateNumber(json_count(papers, "undos") + 1));
    json_set(papers, "undo_asked_by", NULL);
    forget_intentions(sitting);
    if (!sitting_rebuild(sitting, last_deliberate_step(sitting, side), reply)) {
        sitting_forget(sitting);
        return false;
    }
    if (faces_person(sitting, side))
        note(sitting, opponent(side), "allowed");
    else
        note(sitting, side, "taken");
    return true;
}

bool take_undo(Sitting *sitting, Side side, Reply *reply) {
    if (last_deliberate_step(sitting, side) < 0)
        return refuse(reply, REFUSE_ILLEGAL, "You have made no choice to take back.");
    if (!faces_person(sitting, side))
        return take_back(sitting, side, reply);
    if (side_in_papers(sitting, "undo_asked_by") != side)
        note(sitting, side, "asked");
    json_set(sitting->saved.papers, "undo_asked_by", cJSON_CreateString(SIDE_WORDS[side]));
    return true;
}

bool take_undo_answer(Sitting *sitting, Side side, bool allow, Reply *reply) {
    if (side_in_papers(sitting, "undo_asked_by") != opponent(side))
        return refuse(reply, REFUSE_ILLEGAL, "Your opponent has not asked to undo.");
    if (allow)
        return take_back(sitting, opponent(side), reply);
    end_undo_request(sitting, side);
    return true;
}

void end_undo_request(Sitting *sitting, Side by) {
    Side asker = side_in_papers(sitting, "undo_asked_by");
    if (asker != NOBODY)
        note(sitting, by, by == asker ? "withdrawn" : "refused");
    json_set(sitting->saved.papers, "undo_asked_by", NULL);
}
