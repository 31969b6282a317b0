// Code for one effect: carrying it out, and asking whether it is possible.
#include "grammar/emit/emitter.h"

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

void emit_test(Emitter *emitter, const Term *effect, bool in_full, Label *otherwise) {
    emit_arguments(emitter, effect);
    emit_discount(emitter, effect);
    emit_effect_opcode(emitter, OP_POSSIBLE, (Effect)effect->value, effect->actor, in_full);
    emit_jump(emitter, OP_JUMP_UNLESS, otherwise);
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

static void forget_targets(Emitter *emitter) {
    for (int i = 0; i < MAX_PARAMETERS; i++)
        emitter->targets[i] = NO_SLOT;
}

static void emit_act(Emitter *emitter, const Term *effect, bool as_cost) {
    emit_arguments(emitter, effect);
    emit_discount(emitter, effect);
    emit_effect_opcode(emitter, OP_EFFECT, (Effect)effect->value, effect->actor, as_cost);
    emit_following(emitter, effect);
}

static void emit_whole(Emitter *emitter, const Term *effect, bool as_cost) {
    forget_targets(emitter);
    for (int i = 0; i < MAX_PARAMETERS; i++) {
        const Term *argument = effect->arguments[i];
        if (choice_at(effect, i)) {
            emit_choice(emitter, effect, i, choice_at(effect, i));
        } else if (argument && argument->revealed) {
            emit_value(emitter, argument);
            emit_control(emitter, EFFECT_REVEAL, effect->actor);
        }
    }
    if (effect->body)
        emit_linger(emitter, effect->body);
    emit_act(emitter, effect, as_cost);
}

// 8.5.5. It stops once nothing is picked.
static void emit_one_by_one(Emitter *emitter, const Term *effect, const Term *cards) {
    Term one = *cards;
    one.left = &(Term){TERM_CONSTANT, TYPE_NUMBER, .value = 1};
    one.value = cards->value == EXACTLY ? EXACTLY : UP_TO;
    Label finished = {0};
    emit(emitter, OP_PUSH, 0);
    int done = store_in_new_local(emitter);
    int top = emitter->pool->code_length;
    if (cards->left) {
        emit(emitter, OP_LOAD, done);
        emit_value(emitter, cards->left);
        emit(emitter, OP_LESS, 0);
        emit_jump(emitter, OP_JUMP_UNLESS, &finished);
    }
    forget_targets(emitter);
    emit_choice(emitter, effect, 0, &one);
    emit(emitter, OP_LOAD, emitter->targets[0]);
    emit_jump(emitter, OP_JUMP_UNLESS, &finished);
    if (effect->body)
        emit_linger(emitter, effect->body);
    emit_act(emitter, effect, false);
    emit_control(emitter, EFFECT_CHECKPOINT, effect->actor);
    emit_increment(emitter, done);
    emit_jump_back(emitter, OP_JUMP, top);
    place_label(emitter, &finished);
}

// Of several piles, the player picks one to search.
static void emit_search_of_piles(Emitter *emitter, const Term *search, const Term *cards) {
    Term description = *cards->right;
    Term selection = *cards;
    Term narrowed = *search;
    selection.right = &description;
    narrowed.arguments[0] = &selection;
    for (unsigned left = cards->zones; left; left &= left - 1) {
        selection.zones = (ZoneSet)(left & -left);
        emit_offer(emitter, __builtin_popcount(cards->zones & ~left) + 1, &narrowed, search->actor);
    }
    int answer = emit_question(emitter, search->actor);
    for (unsigned left = cards->zones; left; left &= left - 1) {
        Label other = {0};
        selection.zones = description.zones = (ZoneSet)(left & -left);
        emit_unless_answer(emitter, answer, __builtin_popcount(cards->zones & ~left) + 1, &other);
        emit_effect(emitter, &narrowed, false);
        place_label(emitter, &other);
    }
}

void emit_effect(Emitter *emitter, const Term *effect, bool as_cost) {
    int locals = emitter->locals;
    const Term *first = choice_at(effect, 0);
    emitter->line = effect->span.line;
    if (first && effect->word->flags & ONE_BY_ONE && !selects_one(first))
        emit_one_by_one(emitter, effect, first);
    else if (first && first->type == TYPE_SEARCH && __builtin_popcount(first->zones) > 1)
        emit_search_of_piles(emitter, effect, first);
    else
        emit_whole(emitter, effect, as_cost);
    emitter->locals = locals;
}

// It goes by the first choice. Whether a search would find anything is not known until it is made.
static void emit_effect_possible(Emitter *emitter, const Term *effect, bool in_full,
                                 Label *otherwise) {
    int index = 0;
    while (index < MAX_PARAMETERS && !choice_at(effect, index))
        index++;
    const Term *choice = index < MAX_PARAMETERS ? choice_at(effect, index) : NULL;
    forget_targets(emitter);
    if (choice && (choice->type == TYPE_SEARCH ||
                   (in_full && (choice->chosen ||
                                (choice->kind == TERM_SELECTION && choice->value != EXACTLY)))))
        return;
    if (choice && !choice->chosen)
        emit_enough_candidates(emitter, effect, index, in_full, otherwise);
    else
        emit_test(emitter, effect, in_full, otherwise);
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
    case TERM_DONE:
    case TERM_LET:
        if (term_is_effect(term->right))
            emit_possible(emitter, term->right, in_full, otherwise);
        break;
    default: break;
    }
}
