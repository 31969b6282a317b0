// Code that goes through cards, servers or history.
#include "grammar/emit/emitter.h"

// Says what history must keep for the question to have its answer.
static void note_recalls(Emitter *emitter, const Term *history) {
    static const Keeping KEEPINGS[PERIOD_COUNT] = {
        [THIS_ENCOUNTER] = KEPT_FOR_TURN, [THIS_RUN] = KEPT_FOR_RUN,
        [THIS_TURN] = KEPT_FOR_TURN,      [THIS_BREACH] = KEPT_FOR_TURN,
        [THIS_ACCESS] = KEPT_FOR_TURN,    [THIS_ACTION] = KEPT_FOR_TURN,
        [THIS_GAME] = KEPT_FOR_GAME,      [LAST_TURN] = KEPT_FOR_TWO_TURNS,
        [THIS_WAY] = KEPT_FOR_TURN,       [JUST_NOW] = KEPT_FOR_TWO_TURNS,
        [LAST_RUN] = KEPT_FOR_LAST_RUN};
    const unsigned told_without_moments =
        BIT(THIS_RUN) | BIT(THIS_TURN) | BIT(THIS_GAME) | BIT(LAST_TURN) | BIT(LAST_RUN);
    FOR_EACH (event, history->list) {
        bool detailed = !(told_without_moments & BIT(history->value)) || history->simultaneous ||
                        history->imminent || event->cause || event->means == BY_SUBROUTINE;
        emitter->recalls[KEEPINGS[history->value]] |= HOOK(event->value);
        emitter->recalls[KEPT_IN_DETAIL] |= detailed ? HOOK(event->value) : 0;
        emitter->recalls[KEPT_IF_IMMINENT] |= history->imminent ? HOOK(event->value) : 0;
    }
}

// Pushes what comes after the cursor.
static void emit_next(Emitter *emitter, const Term *range) {
    if (range->kind == TERM_HISTORY) {
        emit(emitter, OP_PUSH, range->value);
        emit(emitter, OP_PUSH, range->imminent);
        emit(emitter, OP_QUERY, QUERY_NEXT_OCCURRENCE);
        note_recalls(emitter, range);
    } else if (range->type == TYPE_CARD_FILTER) {
        emit(emitter, OP_PUSH, (int)range->zones);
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
    if (range->kind == TERM_HISTORY && range->variable)
        range->variable->slot = loop.cursor;
    if (range->simultaneous)
        emit_fact_is(emitter, QUERY_EVENT_IS_SIMULTANEOUS, loop.cursor, true, &loop.skip);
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

void emit_group(Emitter *emitter, const Term *description) {
    emit(emitter, OP_PUSH, 0);
    Loop loop = begin_loop(emitter, description);
    end_collecting(emitter, &loop);
}

void emit_those(Emitter *emitter, const Term *history) {
    emit(emitter, OP_PUSH, 0);
    Loop loop = begin_loop(emitter, history);
    emit_fact(emitter, QUERY_EVENT_SUBJECT, loop.cursor);
    emit(emitter, OP_QUERY, QUERY_COLLECT);
    end_loop(emitter, &loop);
}

void emit_increment(Emitter *emitter, int local) {
    emit(emitter, OP_LOAD, local);
    emit(emitter, OP_PUSH, 1);
    emit(emitter, OP_ADD, 0);
    emit(emitter, OP_STORE, local);
}

int begin_countdown(Emitter *emitter, Label *finished) {
    int left = store_in_new_local(emitter);
    int top = here(emitter);
    emit(emitter, OP_LOAD, left);
    emit(emitter, OP_PUSH, 0);
    emit(emitter, OP_GREATER, 0);
    emit_jump(emitter, OP_JUMP_UNLESS, finished);
    emit(emitter, OP_LOAD, left);
    emit(emitter, OP_PUSH, 1);
    emit(emitter, OP_SUBTRACT, 0);
    emit(emitter, OP_STORE, left);
    return top;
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
    if (past && sum->value == FOLD_SUM) {
        emit_fact(emitter, QUERY_EVENT_TIMES, cursor); // Equal occurrences are kept as one.
        if (sum->right)
            emit(emitter, OP_MULTIPLY, 0);
    } else if (!sum->right) {
        emit(emitter, OP_PUSH, 1);
    }
}

// Takes the addend on top of the stack into the total under it.
static void emit_folding(Emitter *emitter, const Term *sum) {
    if (sum->value == FOLD_SUM) {
        emit(emitter, OP_ADD, 0);
    } else if (sum->value == FOLD_HIGHEST) {
        emit(emitter, OP_QUERY, QUERY_MAXIMUM);
    } else if (sum->value == FOLD_LATEST) {
        int latest = store_in_new_local(emitter);
        store_in_new_local(emitter);
        emit(emitter, OP_LOAD, latest);
    } else {
        if (sum->right->type == TYPE_NUMBER) { // A group holds only what is above 0.
            emit(emitter, OP_PUSH, MAX_AMOUNT / 2);
            emit(emitter, OP_ADD, 0);
        } else if (sum->right->type == TYPE_CARD) {
            emit(emitter, OP_QUERY, QUERY_WHICH_OBJECT);
        }
        emit(emitter, OP_QUERY, QUERY_COLLECT);
    }
}

// Nobody can find those again, but how many they were is known (1.12.3).
static bool counts_shuffled_cards(const Term *sum) {
    const Term *only = sum->left->kind == TERM_DESCRIPTION && !sum->right ? sum->left->list : NULL;
    const Variable *named = only && !only->next && only->left ? only->left->variable : NULL;
    return named && (only->kind == TERM_AMONG || only->kind == TERM_EXACTLY) &&
           term_is_word(named->origin, EFFECTS, EFFECT_SHUFFLE);
}

// The total stays on the stack throughout.
void emit_sum(Emitter *emitter, const Term *sum) {
    if (counts_shuffled_cards(sum)) {
        emit_value(emitter, sum->left->list->left);
        emit(emitter, OP_QUERY, QUERY_GROUP_SIZE);
        return;
    }
    FOR_EACH (event, sum->value == FOLD_LATEST ? sum->left->list : NULL)
        emitter->recalls[KEPT_IN_DETAIL] |=
            HOOK(event->value); // Merged, they would lose their order.
    emit(emitter, OP_PUSH, 0);
    Loop loop = begin_loop(emitter, sum->left);
    emit_addend(emitter, sum, loop.cursor);
    emit_folding(emitter, sum);
    end_loop(emitter, &loop);
    if (sum->left->variable)
        sum->left->variable->slot = NO_SLOT;
    if (sum->value == FOLD_DIFFERENT || sum->value == FOLD_MOST_ALIKE)
        emit(emitter, OP_QUERY,
             sum->value == FOLD_DIFFERENT ? QUERY_COUNT_DIFFERENT : QUERY_COUNT_MOST_ALIKE);
}
