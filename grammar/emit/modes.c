// Code for `choose` (9.12.6). A player may stop between modes only after `up to`. Any other range
// is settled before the first resolves.
#include "grammar/emit/emitter.h"

typedef struct {
    const Term *choose;
    int count; // Of the options.
    int taken; // The locals from here on say when each was chosen, from 1 (9.12.6d).
    int least; // How many must be, if that is a range.
} Modes;

static void emit_most(Emitter *emitter, const Modes *modes) {
    const Term *choose = modes->choose;
    Label settled = {0};
    emit_value(emitter, choose->left);
    if (choose->condition)
        emit_branch(emitter, choose->condition, false, &settled);
    if (choose->right) {
        emit_value(emitter, choose->right);
        emit(emitter, OP_QUERY, QUERY_MAXIMUM);
    }
    place_label(emitter, &settled);
    emit(emitter, OP_PUSH, modes->count);
    emit(emitter, OP_QUERY, QUERY_MINIMUM);
}

static void emit_count_taken(Emitter *emitter, const Modes *modes) {
    emit(emitter, OP_PUSH, 0);
    for (int i = 0; i < modes->count; i++) {
        emit(emitter, OP_LOAD, modes->taken + i);
        emit(emitter, OP_QUERY, QUERY_MAXIMUM);
    }
}

static void emit_decline_if_enough(Emitter *emitter, const Modes *modes) {
    Label needs_more = {0};
    emit_count_taken(emitter, modes);
    emit(emitter, OP_PUSH, modes->least);
    emit(emitter, OP_AT_LEAST, 0);
    emit_jump(emitter, OP_JUMP_UNLESS, &needs_more);
    emit_offer(emitter, DECLINE, NULL, modes->choose->actor);
    place_label(emitter, &needs_more);
}

// Returns the local that has the answer.
static int emit_mode_question(Emitter *emitter, const Modes *modes) {
    int number = 0;
    FOR_EACH (mode, modes->choose->list) {
        Label used = {0};
        emit(emitter, OP_LOAD, modes->taken + number);
        emit_jump(emitter, OP_JUMP_IF, &used);
        emit_offer(emitter, ++number, mode, modes->choose->actor);
        place_label(emitter, &used);
    }
    if (modes->choose->right)
        emit_decline_if_enough(emitter, modes);
    return emit_question(emitter, modes->choose->actor);
}

static void emit_chosen_mode(Emitter *emitter, const Modes *modes, int answer, bool resolving) {
    int number = 0;
    FOR_EACH (mode, modes->choose->list) {
        Label other = {0};
        emit_unless_chosen(emitter, answer, ++number, mode, &other);
        emit_count_taken(emitter, modes);
        emit(emitter, OP_STORE, modes->taken + number - 1);
        emit_increment(emitter, modes->taken + number - 1);
        emit_scoped(emitter, resolving ? mode : NULL);
        place_label(emitter, &other);
    }
}

static void emit_modes_in_order(Emitter *emitter, const Modes *modes) {
    Label done = {0};
    emit(emitter, OP_PUSH, 0);
    int turn = store_in_new_local(emitter);
    emit_count_taken(emitter, modes);
    int top = begin_countdown(emitter, &done);
    int taken = modes->taken;
    emit_increment(emitter, turn);
    FOR_EACH (mode, modes->choose->list) {
        Label other = {0};
        emit(emitter, OP_LOAD, taken++);
        emit(emitter, OP_LOAD, turn);
        emit(emitter, OP_EQUAL, 0);
        emit_jump(emitter, OP_JUMP_UNLESS, &other);
        emit_scoped(emitter, mode);
        place_label(emitter, &other);
    }
    emit_jump_back(emitter, OP_JUMP, top);
    place_label(emitter, &done);
}

void emit_choose(Emitter *emitter, const Term *choose) {
    Modes modes = {choose, .taken = emitter->locals, .least = choose->left->value};
    bool settled_first = choose->right && modes.least > 0;
    Label done = {0};
    FOR_EACH (mode, choose->list) {
        emit(emitter, OP_PUSH, 0);
        store_in_new_local(emitter);
        modes.count++;
    }
    emit_most(emitter, &modes);
    int top = begin_countdown(emitter, &done);
    int answer = emit_mode_question(emitter, &modes);
    emit(emitter, OP_LOAD, answer);
    emit_jump(emitter, OP_JUMP_UNLESS, &done);
    emit_chosen_mode(emitter, &modes, answer, !settled_first);
    emit_jump_back(emitter, OP_JUMP, top);
    place_label(emitter, &done);
    emitter->locals = modes.taken + modes.count;
    if (settled_first)
        emit_modes_in_order(emitter, &modes);
}
