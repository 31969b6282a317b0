// Code for what is picked as an effect resolves: cards, a server or an amount.
#include "grammar/emit/emitter.h"

const Term *choice_at(const Term *effect, int index) {
    const Term *argument =
        effect->arguments[index] ? term_expanded(effect->arguments[index]) : NULL;
    bool picked =
        argument && (effect->word->parameters[index].type == TYPE_SERVERS || argument->chosen ||
                     argument->kind == TERM_KINDS ||
                     (argument->kind == TERM_SELECTION && argument->type != TYPE_SUBROUTINES));
    return picked ? argument : NULL;
}

static StringId prompt_for(Emitter *emitter, const Term *effect) {
    return wording_of(emitter, emitter->keyword ? emitter->keyword : effect, effect->actor);
}

// ---- Cards and servers

// The first of the effect's choices of cards or servers from `index` on, or MAX_PARAMETERS.
static int next_choice(const Term *effect, int index) {
    while (index < MAX_PARAMETERS &&
           (!choice_at(effect, index) || choice_at(effect, index)->chosen))
        index++;
    return index;
}

// With what has been picked so far, and some way to make the choices from `first` on.
static void emit_can_be_completed(Emitter *emitter, const Term *effect, int first,
                                  Label *otherwise) {
    int next = next_choice(effect, first);
    if (next == MAX_PARAMETERS) {
        emit_test(emitter, effect, false, otherwise);
        return;
    }
    emit_enough_candidates(emitter, effect, next, false, otherwise);
    emitter->targets[next] = NO_SLOT;
}

// For what follows a search, whose card is the one being considered.
static void emit_can_be_used(Emitter *emitter, const Term *statement, Label *otherwise) {
    const Term *term = statement->kind == TERM_LET ? statement->right : statement;
    Label untrue = {0};
    Label usable = {0};
    if (term->kind == TERM_BLOCK) {
        emit_can_be_used(emitter, term->list, otherwise);
    } else if (term->kind == TERM_IF) {
        emit_branch(emitter, term->condition, false, &untrue);
        emit_can_be_used(emitter, term->body, otherwise);
        jump_if_held(emitter, &untrue, &usable);
        emit_can_be_used(emitter, term->otherwise, otherwise);
        place_label(emitter, &usable);
    } else {
        emit_can_be_completed(emitter, term, 1, otherwise);
    }
}

// Goes through what could be chosen.
static Loop begin_candidates(Emitter *emitter, const Term *effect, int index, const Term *choice) {
    Loop loop = begin_loop(emitter, choice->kind == TERM_SELECTION ? choice->right : choice);
    emitter->targets[index] = loop.cursor;
    if (index == 0 && choice->distinct && emitter->earlier_picks != NO_SLOT) {
        emit(emitter, OP_LOAD, loop.cursor);
        emit(emitter, OP_LOAD, emitter->earlier_picks);
        emit(emitter, OP_QUERY, QUERY_IS_NAME_AMONG);
        emit_jump(emitter, OP_JUMP_IF, &loop.skip);
    }
    if (effect->word->flags & TESTS_TARGETS)
        emit_can_be_completed(emitter, effect, index + 1, &loop.skip);
    if (effect->condition) {
        effect->variable->slot = loop.cursor;
        emit_can_be_used(emitter, effect->condition, &loop.skip);
    }
    return loop;
}

static void emit_pick(Emitter *emitter, const Term *effect, const Term *selection) {
    // A search of a deck with criteria may come up empty (8.7.2e).
    Term bounds = *selection;
    if (selection->type == TYPE_SEARCH && selection->value == EXACTLY &&
        selection->zones & ZONES_DECKS && selection->right->list->next)
        bounds.value = UP_TO;
    if (selection->at_random) {
        emit_value(emitter, selection->left);
    } else {
        emit_bounds(emitter, &bounds);
        emit(emitter, OP_PUSH, prompt_for(emitter, effect));
        emit(emitter, OP_PUSH,
             selection->distinct           ? DIFFERENTLY_NAMED
             : effect->word->flags & WHOLE ? SWAPPABLE
                                           : ANY_CARDS);
    }
    emit_control(emitter, selection->at_random ? EFFECT_PICK_AT_RANDOM : EFFECT_PICK,
                 effect->actor);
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
    return trait->kind == TERM_SUBTYPE || trait->kind == TERM_OF_KIND ||
           trait->kind == TERM_WHERE || (trait->kind == TERM_TYPE && !installing);
}

static bool needs_proof(const Term *effect, const Term *choice) {
    return effect->word->flags & PROVES_TARGETS &&
           choice->zones & (ZONES_HANDS | BIT(ZONE_ARCHIVES)) &&
           is_characteristic(choice->right, effect->value == EFFECT_INSTALL ||
                                                effect->value == EFFECT_INSTALL_AND_REZ);
}

// A run is given all the servers that it could be on (6.7.4a), and asks for itself.
static void emit_candidates_choice(Emitter *emitter, const Term *effect, int index,
                                   const Term *choice) {
    if (choice->type == TYPE_SEARCH) {
        emit(emitter, OP_PUSH, (int)choice->zones);
        emit_control(emitter, EFFECT_OPEN_PILE, effect->actor);
    }
    emit(emitter, OP_PUSH, 0);
    Loop loop = begin_candidates(emitter, effect, index, choice);
    end_collecting(emitter, &loop);
    if (choice->kind == TERM_SELECTION && choice->value != ALL)
        emit_pick(emitter, effect, choice);
    if (choice->kind != TERM_SELECTION && effect->word->linked != FOR_THE_COMING_RUN) {
        emit_control(emitter, EFFECT_PICK_SERVER, effect->actor);
        emit(emitter, OP_QUERY, QUERY_RESULT);
    }
    emitter->targets[index] = store_in_new_local(emitter);
    if (choice->kind != TERM_SELECTION || !(choice->revealed || needs_proof(effect, choice)))
        return;
    emit(emitter, OP_LOAD, emitter->targets[index]);
    emit_control(emitter, EFFECT_REVEAL, effect->actor);
}

// A run's servers are not tested as candidates, since it may be moved to one that it cannot begin
// on.
static void emit_any_candidate(Emitter *emitter, const Term *effect, int index, Label *otherwise) {
    Label found = {0};
    Loop loop = begin_candidates(emitter, effect, index, choice_at(effect, index));
    if (effect->word->linked == FOR_THE_COMING_RUN)
        emit_test(emitter, effect, false, &loop.skip);
    emit_jump(emitter, OP_JUMP, &found);
    end_loop(emitter, &loop);
    emit_jump(emitter, OP_JUMP, otherwise);
    place_label(emitter, &found);
}

void emit_enough_candidates(Emitter *emitter, const Term *effect, int index, bool in_full,
                            Label *otherwise) {
    const Term *choice = choice_at(effect, index);
    if (choice->kind != TERM_SELECTION || choice->value != EXACTLY ||
        !(in_full || effect->word->flags & WHOLE)) {
        emit_any_candidate(emitter, effect, index, otherwise);
        return;
    }
    emit(emitter, OP_PUSH, 0);
    Loop loop = begin_candidates(emitter, effect, index, choice);
    emit(emitter, OP_PUSH, 1);
    emit(emitter, OP_ADD, 0);
    end_loop(emitter, &loop);
    emit_value(emitter, choice->left);
    if (emitter->ability->kind == ABILITY_COST) {
        emit(emitter, OP_QUERY, QUERY_TIMES_DUE);
        emit(emitter, OP_MULTIPLY, 0);
    }
    emit(emitter, OP_AT_LEAST, 0);
    emit_jump(emitter, OP_JUMP_UNLESS, otherwise);
}

// ---- Amounts

enum { MAX_CHOSEN = 400 }; // More than a decision lists.

// Offers 0, and each number after it that can be done in full.
static void emit_amount_choice(Emitter *emitter, const Term *effect, int index,
                               const Term *amount) {
    Label offered = {0};
    emit(emitter, OP_PUSH, 0);
    int number = emitter->targets[index] = store_in_new_local(emitter);
    int top = emitter->pool->code_length;
    emit(emitter, OP_LOAD, number);
    emit(emitter, OP_PUSH, prompt_for(emitter, effect));
    emit_control(emitter, EFFECT_OFFER_NUMBER, effect->actor);
    emit_increment(emitter, number);
    emit(emitter, OP_LOAD, number);
    emit_value(emitter, amount->left ? amount->left
                                     : &(Term){TERM_CONSTANT, TYPE_NUMBER, .value = MAX_CHOSEN});
    emit(emitter, OP_AT_MOST, 0);
    emit_jump(emitter, OP_JUMP_UNLESS, &offered);
    emit_test(emitter, effect, true, &offered);
    emit_jump_back(emitter, OP_JUMP, top);
    place_label(emitter, &offered);
    emitter->locals = number;
    emit_question(emitter, effect->actor);
}

// ---- Kinds

static void emit_kind_offer(Emitter *emitter, const Term *effect, int kind, StringId prompt) {
    emit(emitter, OP_PUSH, kind);
    emit(emitter, OP_PUSH, prompt);
    emit_control(emitter, EFFECT_OFFER_KIND, effect->actor);
}

void emit_choice(Emitter *emitter, const Term *effect, int index, const Term *choice) {
    if (choice->kind == TERM_KINDS) {
        StringId prompt = prompt_for(emitter, effect);
        if (!choice->list)
            emit_kind_offer(emitter, effect, EVERY_NAME, prompt);
        FOR_EACH (kind, choice->list)
            emit_kind_offer(emitter, effect, kind->value, prompt);
        emitter->targets[index] = emit_question(emitter, effect->actor);
    } else if (choice->chosen) {
        emit_amount_choice(emitter, effect, index, choice);
    } else {
        emit_candidates_choice(emitter, effect, index, choice);
    }
}
