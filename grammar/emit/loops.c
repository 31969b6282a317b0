// Code that goes through cards, servers or history.
#include "grammar/emit/emitter.h"

// Pushes what comes after the cursor.
static void emit_next(Emitter *emitter, const Term *range) {
    if (range->kind == TERM_HISTORY) {
        emit(emitter, OP_PUSH, range->value);
        emit(emitter, OP_PUSH, range->imminent);
        emit(emitter, OP_QUERY, QUERY_NEXT_OCCURRENCE);
        FOR_EACH (event, range->list)
            emitter->recalls[range->value] |= BIT(event->value);
    } else if (range->type == TYPE_CARD_FILTER) {
        emit(emitter, OP_PUSH, range->zones);
        emit(emitter, OP_QUERY, QUERY_NEXT_CARD);
    } else {
        emit(emitter, OP_QUERY, QUERY_NEXT_SERVER);
    }
}

Loop begin_loop(Emitter *emitter, const Term *range) {
    emit(emitter, OP_PUSH, 0);
    Loop loop = {.cursor = store_in_new_local(emitter)};
    loop.top = emitter->pool->code_length;
    emit(emitter, OP_LOAD, loop.cursor);
    emit_next(emitter, range);
    emit(emitter, OP_STORE, loop.cursor);
    emit(emitter, OP_LOAD, loop.cursor);
    emit_jump(emitter, OP_JUMP_UNLESS, &loop.done);
    if (range->kind == TERM_HISTORY)
        emit_events(emitter, range->list, loop.cursor, 0, &loop.skip);
    else
        emit_description(emitter, range, loop.cursor, range->zones, &loop.skip);
    return loop;
}

void end_loop(Emitter *emitter, Loop *loop) {
    place_label(emitter, &loop->skip);
    emit_jump_back(emitter, OP_JUMP, loop->top);
    place_label(emitter, &loop->done);
    emitter->locals = loop->cursor;
}

void end_collecting(Emitter *emitter, Loop *loop) {
    emit(emitter, OP_LOAD, loop->cursor);
    emit(emitter, OP_QUERY, QUERY_COLLECT);
    end_loop(emitter, loop);
}

void emit_increment(Emitter *emitter, int local) {
    emit(emitter, OP_LOAD, local);
    emit(emitter, OP_PUSH, 1);
    emit(emitter, OP_ADD, 0);
    emit(emitter, OP_STORE, local);
}

void emit_any(Emitter *emitter, const Term *range, bool when, Label *label) {
    Label found = {0};
    Loop loop = begin_loop(emitter, range);
    emit_jump(emitter, OP_JUMP, when ? label : &found);
    end_loop(emitter, &loop);
    if (!when)
        emit_jump(emitter, OP_JUMP, label);
    place_label(emitter, &found);
}

static void emit_addend(Emitter *emitter, const Term *sum, int cursor) {
    bool past = sum->left->kind == TERM_HISTORY;
    Variable *it = sum->variable;
    if (it && past)
        emit_fact(emitter, (Query)it->value->value, cursor);
    if (it)
        it->slot = past ? store_in_new_local(emitter) : cursor;
    if (sum->right)
        emit_value(emitter, sum->right);
    if (it)
        it->slot = NO_SLOT;
    if (past)
        emit_fact(emitter, QUERY_EVENT_TIMES, cursor); // Equal occurrences are kept as one.
    if (past && sum->right)
        emit(emitter, OP_MULTIPLY, 0);
    if (!past && !sum->right)
        emit(emitter, OP_PUSH, 1);
}

// The total stays on the stack throughout.
void emit_sum(Emitter *emitter, const Term *sum) {
    emit(emitter, OP_PUSH, 0);
    Loop loop = begin_loop(emitter, sum->left);
    emit_addend(emitter, sum, loop.cursor);
    emit(emitter, OP_ADD, 0);
    end_loop(emitter, &loop);
}
