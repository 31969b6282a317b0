// Code for one effect: choosing its targets, carrying it out, and asking whether it is possible.
#include "grammar/emit/emitter.h"

// The argument that a player chooses when the effect resolves, if any.
static const Term *choice_of(const Term *effect) {
    for (int i = 0; i < MAX_PARAMETERS; i++) {
        const Term *argument = effect->arguments[i] ? term_expanded(effect->arguments[i]) : NULL;
        if (argument && (argument->kind == TERM_DESCRIPTION ||
                         (argument->kind == TERM_SELECTION && argument->type != TYPE_SUBROUTINES)))
            return argument;
    }
    return NULL;
}

// The discount comes off the credits, which are then the only value on the stack.
static void emit_discount(Emitter *emitter, const Term *cost) {
    const AbilityTree *ability = emitter->ability;
    if (!ability->discount || cost->value != EFFECT_PAY_CREDITS)
        return;
    FOR_EACH (part, ability->costs->list) {
        if (part != cost)
            continue;
        Label full_price = {0};
        emit_branch(emitter, ability->discount_condition, false, &full_price);
        emit_value(emitter, ability->discount);
        emit(emitter, OP_SUBTRACT, 0);
        place_label(emitter, &full_price);
    }
}

static void emit_test(Emitter *emitter, const Term *effect, bool in_full, Label *otherwise) {
    emit_arguments(emitter, effect);
    emit_discount(emitter, effect);
    emit_effect_opcode(emitter, OP_POSSIBLE, (Effect)effect->value, effect->actor, in_full);
    emit_jump(emitter, OP_JUMP_UNLESS, otherwise);
}

// Goes through what could be chosen.
static Loop begin_candidates(Emitter *emitter, const Term *effect, const Term *choice) {
    Loop loop = begin_loop(emitter, choice->kind == TERM_SELECTION ? choice->right : choice);
    emitter->target = loop.cursor;
    if (effect->word->flags & TESTS_TARGETS)
        emit_test(emitter, effect, false, &loop.skip);
    if (effect->condition) {
        effect->condition->arguments[0]->variable->slot = loop.cursor;
        emit_test(emitter, effect->condition, false, &loop.skip);
    }
    return loop;
}

static void emit_pick(Emitter *emitter, const Term *effect, const Term *selection) {
    // A search with criteria may come up empty (8.7.2e).
    Term bounds = *selection;
    if (selection->type == TYPE_SEARCH && selection->value == EXACTLY &&
        selection->right->list->next)
        bounds.value = UP_TO;
    emit_bounds(emitter, &bounds);
    emit(emitter, OP_PUSH, wording_of(emitter, effect, effect->actor));
    emit_effect_opcode(emitter, OP_EFFECT, EFFECT_PICK, effect->actor, false);
    emit(emitter, OP_QUERY, QUERY_RESULT);
}

// Whether a trait says what a card is. Its type needs no proof when it is being installed
// (8.5.13a).
static bool is_characteristic(const Term *trait, bool installing) {
    if (trait->kind == TERM_NOT)
        return is_characteristic(trait->left, installing);
    FOR_EACH (part, trait->list)
        if (is_characteristic(part, installing))
            return true;
    return trait->kind == TERM_SUBTYPE || trait->kind == TERM_WHERE ||
           (trait->kind == TERM_TYPE && !installing);
}

static bool needs_proof(const Term *effect, const Term *choice) {
    return effect->word->flags & PROVES_TARGETS &&
           choice->zones & (ZONES_HANDS | BIT(ZONE_ARCHIVES)) &&
           is_characteristic(choice->right, effect->value == EFFECT_INSTALL);
}

// Leaves the chosen cards, or the servers to choose from, in a new local.
static void emit_choice(Emitter *emitter, const Term *effect, const Term *choice) {
    if (choice->type == TYPE_SEARCH) {
        emit(emitter, OP_PUSH, choice->zones);
        emit_effect_opcode(emitter, OP_EFFECT, EFFECT_OPEN_DECK, effect->actor, false);
    }
    emit(emitter, OP_PUSH, 0);
    Loop loop = begin_candidates(emitter, effect, choice);
    emit(emitter, OP_LOAD, loop.cursor);
    emit(emitter, OP_QUERY, QUERY_COLLECT);
    end_loop(emitter, &loop);
    if (choice->kind == TERM_SELECTION && choice->value != ALL)
        emit_pick(emitter, effect, choice);
    emitter->target = store_in_new_local(emitter);
    if (!needs_proof(effect, choice))
        return;
    emit(emitter, OP_LOAD, emitter->target);
    emit_effect_opcode(emitter, OP_EFFECT, EFFECT_REVEAL, effect->actor, false);
}

// A name for some cards goes on naming them in their new zone (1.12.2a).
static void emit_following(Emitter *emitter, const Term *effect) {
    const Term *moved = effect->word->flags & MOVES ? term_expanded(effect->arguments[0]) : NULL;
    if (!moved || moved->kind != TERM_VARIABLE)
        return;
    Label unmoved = {0};
    emit(emitter, OP_QUERY, QUERY_RESULT);
    emit_jump(emitter, OP_JUMP_UNLESS, &unmoved);
    emit(emitter, OP_QUERY, QUERY_RESULT);
    emit(emitter, OP_STORE, moved->variable->slot);
    place_label(emitter, &unmoved);
}

void emit_effect(Emitter *emitter, const Term *effect, bool as_cost) {
    int locals = emitter->locals;
    const Term *choice = choice_of(effect);
    emitter->line = effect->span.line;
    if (effect->body)
        emit_linger(emitter, effect->body);
    if (choice)
        emit_choice(emitter, effect, choice);
    emit_arguments(emitter, effect);
    emit_discount(emitter, effect);
    emit_effect_opcode(emitter, OP_EFFECT, (Effect)effect->value, effect->actor, as_cost);
    emit_following(emitter, effect);
    emitter->locals = locals;
}

static void emit_enough_candidates(Emitter *emitter, const Term *effect, const Term *choice,
                                   bool in_full, Label *otherwise) {
    bool counted = choice->kind == TERM_SELECTION && choice->value == EXACTLY &&
                   (in_full || effect->word->flags & WHOLE);
    emit(emitter, OP_PUSH, 0);
    Loop loop = begin_candidates(emitter, effect, choice);
    emit(emitter, OP_PUSH, 1);
    emit(emitter, OP_ADD, 0);
    end_loop(emitter, &loop);
    if (counted) {
        emit_value(emitter, choice->left);
        emit(emitter, OP_AT_LEAST, 0);
    }
    emit_jump(emitter, OP_JUMP_UNLESS, otherwise);
}

static void emit_effect_possible(Emitter *emitter, const Term *effect, bool in_full,
                                 Label *otherwise) {
    const Term *choice = choice_of(effect);
    if (!choice) {
        emit_test(emitter, effect, in_full, otherwise);
        return;
    }
    // Whether a search would find anything is not known until it is made.
    bool may_pick_none = choice->type == TYPE_SEARCH ||
                         (in_full && choice->kind == TERM_SELECTION && choice->value != EXACTLY);
    if (!may_pick_none)
        emit_enough_candidates(emitter, effect, choice, in_full, otherwise);
}

// What comes after a `let` cannot be judged before it.
static void emit_list_possible(Emitter *emitter, const Term *list, bool all, bool in_full,
                               Label *otherwise) {
    Label possible = {0};
    FOR_EACH (item, list) {
        bool last = !item->next || item->kind == TERM_LET;
        Label next = {0};
        emit_possible(emitter, item, in_full, all || last ? otherwise : &next);
        if (last)
            break;
        if (!all)
            emit_jump(emitter, OP_JUMP, &possible);
        place_label(emitter, &next);
    }
    place_label(emitter, &possible);
}

void emit_possible(Emitter *emitter, const Term *statement, bool in_full, Label *otherwise) {
    const Term *term = term_expanded(statement);
    switch (term->kind) {
    case TERM_WORD: emit_effect_possible(emitter, term, in_full, otherwise); break;
    case TERM_JOINED: emit_list_possible(emitter, term->list, in_full, in_full, otherwise); break;
    case TERM_ONE_OF: emit_list_possible(emitter, term->list, false, true, otherwise); break;
    case TERM_BLOCK:
        if (!term->list->next)
            emit_possible(emitter, term->list, in_full, otherwise);
        break;
    case TERM_LET:
        if (term_is_effect(term->right))
            emit_possible(emitter, term->right, in_full, otherwise);
        break;
    default: break;
    }
}
