// Code for values and conditions.
#include "grammar/emit/emitter.h"

static const Opcode OPERATIONS[SYMBOL_COUNT] = {
    [SYMBOL_ADD] = OP_ADD,
    [SYMBOL_SUBTRACT] = OP_SUBTRACT,
    [SYMBOL_MULTIPLY] = OP_MULTIPLY,
    [SYMBOL_REMAINDER] = OP_REMAINDER,
    [SYMBOL_DIVIDE] = OP_DIVIDE,
    [SYMBOL_EQUAL] = OP_EQUAL,
    [SYMBOL_NOT_EQUAL] = OP_NOT_EQUAL,
    [SYMBOL_LESS] = OP_LESS,
    [SYMBOL_AT_MOST] = OP_AT_MOST,
    [SYMBOL_GREATER] = OP_GREATER,
    [SYMBOL_AT_LEAST] = OP_AT_LEAST,
};

static bool is_logical(const Term *term) {
    return term->kind == TERM_NOT || term->kind == TERM_IS || term->kind == TERM_ANY ||
           (term->kind == TERM_BINARY && (term->symbol == SYMBOL_AND || term->symbol == SYMBOL_OR));
}

// Pushes 1, or 0 if control arrives by the label.
static void emit_truth(Emitter *emitter, Label *otherwise) {
    Label end = {0};
    emit(emitter, OP_PUSH, 1);
    if (!otherwise->last_jump)
        return;
    emit_jump(emitter, OP_JUMP, &end);
    emitter->depth--;
    place_label(emitter, otherwise);
    emit(emitter, OP_PUSH, 0);
    place_label(emitter, &end);
}

void emit_branch(Emitter *emitter, const Term *condition, bool when, Label *label) {
    const Term *term = term_expanded(condition);
    Label skip = {0};
    if (!is_logical(term)) {
        emit_value(emitter, term);
        emit_jump(emitter, when ? OP_JUMP_IF : OP_JUMP_UNLESS, label);
    } else if (term->kind == TERM_NOT) {
        emit_branch(emitter, term->left, !when, label);
    } else if (term->kind == TERM_ANY) {
        emit_any(emitter, term->left, when, label);
    } else if (term->kind == TERM_IS) {
        emit_value(emitter, term->left);
        emit_fits(emitter, term->right, when ? &skip : label);
        if (when)
            jump_if_held(emitter, &skip, label);
    } else {
        bool deciding = term->symbol == SYMBOL_OR; // The value of the left side that settles it.
        emit_branch(emitter, term->left, deciding, deciding == when ? label : &skip);
        emit_branch(emitter, term->right, when, label);
        place_label(emitter, &skip);
    }
}

void emit_bounds(Emitter *emitter, const Term *selection) {
    if (selection->value == EXACTLY)
        emit_value(emitter, selection->left);
    else
        emit(emitter, OP_PUSH, selection->value == ALL ? MAX_AMOUNT : 0);
    if (selection->left)
        emit_value(emitter, selection->left);
    else
        emit(emitter, OP_PUSH, MAX_AMOUNT);
}

static void emit_subroutines(Emitter *emitter, const Term *selection) {
    Label wrong_ice = {0};
    emit_bounds(emitter, selection);
    if (selection->right->list) {
        emit(emitter, OP_QUERY, QUERY_ENCOUNTERED);
        emit_fits(emitter, selection->right, &wrong_ice);
    }
    emit_truth(emitter, &wrong_ice);
    emit(emitter, OP_PUSH, selection->only);
}

static void emit_with_server(Emitter *emitter, int server, int half) {
    emit(emitter, OP_LOAD, server);
    emit(emitter, OP_PUSH, half);
    emit(emitter, OP_QUERY, QUERY_WITH_SERVER);
}

// A bit for each server that fits, in two halves. The last slot stands for a new remote.
static void emit_server_set(Emitter *emitter, const Term *description) {
    for (int half = 0; half < 2; half++) {
        emit(emitter, OP_PUSH,
             half == 0); // For no server, so that the set is never taken for "anywhere".
        Loop loop = begin_loop(emitter, description);
        emit_with_server(emitter, loop.cursor, half);
        end_loop(emitter, &loop);
    }
    Label unfit = {0};
    emit(emitter, OP_PUSH, SERVER_SLOTS);
    int new_remote = store_in_new_local(emitter);
    emit_description(emitter, description, new_remote, ZONES_ALL, &unfit);
    emit_with_server(emitter, new_remote, 1);
    place_label(emitter, &unfit);
    emitter->locals = new_remote;
}

// Before it is made, a choice of an amount is 1.
static void emit_picked(Emitter *emitter, const Term *choice, int slot) {
    if (choice->chosen && TYPES[choice->type].width == 2)
        emit(emitter, OP_PUSH, choice->value);
    ASSERT(slot != NO_SLOT || choice->chosen,
           "an effect is tested only with all of its cards picked");
    if (slot == NO_SLOT)
        emit(emitter, OP_PUSH, 1);
    else
        emit(emitter, OP_LOAD, slot);
    if (choice->type == TYPE_SEARCH)
        emit(emitter, OP_PUSH, (int)choice->zones);
}

// A number that is left out is all there is.
static void emit_omitted(Emitter *emitter, Type type) {
    bool has_no_zero =
        type == TYPE_CARD || type == TYPE_CARDS || type == TYPE_POSITION || type == TYPE_SUBTYPE;
    for (int i = 0; i < TYPES[type].width; i++)
        emit(emitter, OP_PUSH, type == TYPE_NUMBER ? MAX_AMOUNT : has_no_zero ? LEFT_OUT : 0);
}

// It comes off the credits of a paid ability's cost, which are on top of the stack.
static void emit_discount(Emitter *emitter, const Term *cost) {
    const AbilityTree *ability = emitter->ability;
    FOR_EACH (part, ability && ability->discount ? ability->costs->list : NULL) {
        if (part != cost || !term_is_word(cost, EFFECTS, EFFECT_PAY_CREDITS))
            continue;
        Label full_price = {0};
        if (ability->discount_condition)
            emit_branch(emitter, ability->discount_condition, false, &full_price);
        emit_value(emitter, ability->discount);
        emit(emitter, OP_SUBTRACT, 0);
        place_label(emitter, &full_price);
    }
}

void emit_arguments(Emitter *emitter, const Term *call) {
    for (int i = 0; i < MAX_PARAMETERS; i++) {
        Type type = call->word->parameters[i].type;
        const Term *argument = call->arguments[i] ? term_expanded(call->arguments[i]) : NULL;
        if (!argument)
            emit_omitted(emitter, type);
        else if (type == TYPE_SUBROUTINES)
            emit_subroutines(emitter, argument);
        else if (type == TYPE_SERVER_SET)
            emit_server_set(emitter, argument);
        else if (type == TYPE_GROUP)
            emit_group(emitter, argument);
        else if (choice_at(call, i))
            emit_picked(emitter, argument, emitter->targets[i]);
        else
            emit_value(emitter, argument);
        if (i == 0)
            emit_discount(emitter, call);
    }
}

static void emit_amount(Emitter *emitter, const Term *amount) {
    if (TYPES[amount->type].width == 2)
        emit(emitter, OP_PUSH, amount->value);
    if (amount->left)
        emit_value(emitter, amount->left);
    else
        emit(emitter, OP_PUSH, MAX_AMOUNT);
}

void emit_value(Emitter *emitter, const Term *value) {
    const Term *term = term_expanded(value);
    if (is_logical(term)) {
        Label untrue = {0};
        emit_branch(emitter, term, false, &untrue);
        emit_truth(emitter, &untrue);
        return;
    }
    switch (term->kind) {
    case TERM_CONSTANT: emit(emitter, OP_PUSH, term->value); break;
    case TERM_AMOUNT: emit_amount(emitter, term); break;
    case TERM_SUM: emit_sum(emitter, term); break;
    case TERM_THOSE: emit_those(emitter, term->left); break;
    case TERM_TITLE: emit(emitter, OP_PUSH, term->card->id); break;
    case TERM_VARIABLE:
        // A guard can look ahead to a value whose `let` has yet to come.
        if (term->variable->slot == NO_SLOT)
            emit_value(emitter,
                       term->variable->value ? term->variable->value : term->variable->origin);
        else
            emit(emitter, OP_LOAD, term->variable->slot);
        break;
    case TERM_BINARY:
        emit_value(emitter, term->left);
        emit_value(emitter, term->right);
        emit(emitter, OPERATIONS[term->symbol], 0);
        break;
    default:
        emit_arguments(emitter, term);
        emit(emitter, OP_QUERY, term->value);
        break;
    }
}
