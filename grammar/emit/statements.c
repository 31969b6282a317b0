// Code for what an ability does. A statement is one instruction, and a checkpoint follows it
// (9.11).
#include "grammar/emit/emitter.h"

StringId wording_of(Emitter *emitter, const Term *statement, Side reader) {
    Text text = {0};
    english_for_statement(emitter->program, emitter->card, emitter->ability, reader, statement,
                          &text);
    return take_string(emitter, &text);
}

void emit_control(Emitter *emitter, Effect effect, Side actor) {
    emit_effect_opcode(emitter, OP_EFFECT, effect, actor, 0);
}

static void emit_checkpoint(Emitter *emitter) {
    emit_control(emitter, EFFECT_CHECKPOINT, emitter->ability->controller);
}

void emit_scoped(Emitter *emitter, const Term *statement) {
    int locals = emitter->locals;
    if (statement)
        emit_statement(emitter, statement);
    emitter->locals = locals;
}

// ---- Options

void emit_offer(Emitter *emitter, int number, const Term *worded, Side actor) {
    emit(emitter, OP_PUSH, number);
    emit(emitter, OP_PUSH, worded ? wording_of(emitter, worded, actor) : 0);
    emit_control(emitter, EFFECT_OFFER, actor);
}

// Whoever picks an effect of their own cannot then back out of its additional cost (9.12.3e).
static const Term *effect_picked(const Term *option, Side chooser) {
    const Term *effect = term_expanded(option);
    if (effect->kind == TERM_LET || effect->kind == TERM_DONE)
        effect = effect->right;
    return effect->actor == chooser ? effect : NULL;
}

static void emit_offer_if_possible(Emitter *emitter, int number, const Term *option, Side actor,
                                   bool in_full) {
    Label impossible = {0};
    emit_possible(emitter, option, in_full, &impossible);
    emit_offer(emitter, number, option, actor);
    place_label(emitter, &impossible);
}

int emit_question(Emitter *emitter, Side actor) {
    emit_control(emitter, EFFECT_CHOOSE, actor);
    emit(emitter, OP_QUERY, QUERY_RESULT);
    return store_in_new_local(emitter);
}

void emit_unless_answer(Emitter *emitter, int answer, int number, Label *otherwise) {
    emit(emitter, OP_LOAD, answer);
    emit(emitter, OP_PUSH, number);
    emit(emitter, OP_EQUAL, 0);
    emit_jump(emitter, OP_JUMP_UNLESS, otherwise);
}

void emit_unless_chosen(Emitter *emitter, int answer, int number, const Term *option,
                        Label *otherwise) {
    emit_unless_answer(emitter, answer, number, otherwise);
    add_branch(emitter, BRANCH_OPTION, option->span, here(emitter) - 1, here(emitter));
}

// A conditional ability is used when its optional part is (9.1.6b).
static void emit_use(Emitter *emitter, const Term *optional) {
    const AbilityTree *ability = emitter->ability;
    if (ability->costs || first_statement(ability->body) != optional)
        return;
    if (ability->flags & ABILITY_ONCE)
        emit_control(emitter, EFFECT_MARK_USED, ability->controller);
    if (ability->flags & ABILITY_DECLINABLE)
        emit_control(emitter, EFFECT_REPLACE, ability->controller);
}

// Code that goes one of two ways: on from `end`, or to the label.
typedef struct {
    LandmarkKind taken; // The kind after it is the other way.
    Span span;
    int start, end;
    Label otherwise;
} Fork;

static void fork_here(Emitter *emitter, Fork *fork) {
    fork->end = here(emitter);
    add_branch(emitter, fork->taken, fork->span, fork->start, fork->end);
}

// Forks on the value that is on the stack.
static Fork emit_fork(Emitter *emitter, LandmarkKind taken, Span span) {
    Fork fork = {taken, span, here(emitter)};
    emit_jump(emitter, OP_JUMP_UNLESS, &fork.otherwise);
    fork_here(emitter, &fork);
    return fork;
}

static void emit_outcomes(Emitter *emitter, const Term *term, Fork *fork) {
    Label end = {0};
    Span site = emitter->site;
    emit_scoped(emitter, term->body);
    if (term->otherwise)
        emit_jump(emitter, OP_JUMP, &end);
    place_label(emitter, &fork->otherwise);
    emitter->site = site;
    add_branch(emitter, fork->taken + 1, fork->span, fork->start, fork->end);
    emit_scoped(emitter, term->otherwise);
    place_label(emitter, &end);
}

static void emit_option(Emitter *emitter, const Term *option, Side chooser) {
    emitter->picked = effect_picked(option, chooser);
    emit_statement(emitter, option);
    emitter->picked = NULL;
}

static void emit_options(Emitter *emitter, const Term *either, int answer);

static void emit_alternatives(Emitter *emitter, const Term *either) {
    int number = 0;
    emitter->judging_options = true;
    FOR_EACH (option, either->list) {
        emitter->picked = effect_picked(option, either->actor);
        emit_offer_if_possible(emitter, ++number, option, either->actor, true); // 9.12.3c
    }
    emitter->judging_options = false;
    emitter->picked = NULL;
}

// `may either` is one question.
static void emit_may(Emitter *emitter, const Term *may) {
    bool several = may->right->kind == TERM_ONE_OF;
    Label unoffered = {0};
    if (may->condition)
        emit_branch(emitter, may->condition, false, &unoffered);
    if (several)
        emit_alternatives(emitter, may->right);
    else
        emit_offer_if_possible(emitter, 1, may->right, may->actor, false);
    place_label(emitter, &unoffered);
    emit_offer(emitter, DECLINE, may->otherwise, may->actor);
    int answer = emit_question(emitter, may->actor);
    emit(emitter, OP_LOAD, answer);
    const Term *offered = may->right->kind == TERM_LET ? may->right->right : may->right;
    Fork fork = emit_fork(emitter, BRANCH_ACCEPTED, offered->span);
    emit_use(emitter, may);
    if (several)
        emit_options(emitter, may->right, answer);
    else if (may->body || may->otherwise) // What follows counts on the answer.
        emit_option(emitter, may->right, may->actor);
    else
        emit_statement(emitter, may->right);
    emit_outcomes(emitter, may, &fork);
}

// ---- Costs

static void emit_cost_offers(Emitter *emitter, const Term *costs) {
    int number = 0;
    if (costs->kind == TERM_JOINED)
        emit_offer_if_possible(emitter, 1, costs, costs->actor, true);
    else
        FOR_EACH (cost, costs->list)
            emit_offer_if_possible(emitter, ++number, cost, costs->actor, true);
}

static void emit_costs(Emitter *emitter, const Term *costs, int answer) {
    int number = 0;
    FOR_EACH (cost, costs->list) {
        Label other = {0};
        if (costs->kind == TERM_ONE_OF)
            emit_unless_chosen(emitter, answer, ++number, cost, &other);
        emit_effect(emitter, cost, true);
        place_label(emitter, &other);
    }
}

void emit_payment(Emitter *emitter, const Term *costs) {
    int answer = 0;
    if (costs->kind == TERM_ONE_OF) {
        emit_cost_offers(emitter, costs);
        answer = emit_question(emitter, costs->actor);
    }
    emit_costs(emitter, costs, answer);
}

static void emit_nested_cost(Emitter *emitter, const Term *pay) {
    emit_cost_offers(emitter, pay->right);
    emit_offer(emitter, DECLINE, pay->otherwise, pay->actor);
    int answer = emit_question(emitter, pay->actor);
    emit(emitter, OP_LOAD, answer);
    Fork fork = emit_fork(emitter, BRANCH_PAID, pay->right->span);
    emit_use(emitter, pay);
    emit_costs(emitter, pay->right, answer);
    emit_checkpoint(emitter); // 1.16.3
    emit_outcomes(emitter, pay, &fork);
}

// ---- Choices

static void emit_options(Emitter *emitter, const Term *either, int answer) {
    int number = 0;
    FOR_EACH (option, either->list) {
        Label other = {0};
        emit_unless_chosen(emitter, answer, ++number, option, &other);
        int locals = emitter->locals;
        emit_option(emitter, option, either->actor);
        emitter->locals = locals;
        place_label(emitter, &other);
    }
}

static void emit_either(Emitter *emitter, const Term *either) {
    emit_alternatives(emitter, either);
    emit_options(emitter, either, emit_question(emitter, either->actor));
}

// ---- Statements

static void emit_let(Emitter *emitter, const Term *let) {
    if (term_is_effect(let->right)) {
        emit_effect(emitter, let->right, false);
        emit(emitter, OP_QUERY, QUERY_RESULT);
    } else {
        emit_value(emitter, let->right);
    }
    let->variable->slot = store_in_new_local(emitter);
}

// A definition that has its own wording and no block of the card's is one thing to its reader.
static const Term *enter_keyword(Emitter *emitter, const Term *use) {
    const Term *outer = emitter->keyword;
    if (use->kind == TERM_DEFINED && use->word->english && !argument_of_type(use, TYPE_EFFECTS) &&
        !outer)
        emitter->keyword = use;
    return outer;
}

static void emit_part(Emitter *emitter, const Term *part);

static void emit_parts(Emitter *emitter, const Term *parts) {
    while (parts) {
        const Term *rest = emit_together(emitter, parts);
        if (rest == parts)
            emit_part(emitter, parts);
        parts = rest == parts ? parts->next : rest;
    }
}

// A part of an instruction, with no checkpoint after it.
static void emit_part(Emitter *emitter, const Term *part) {
    const Term *term = term_expanded(part);
    const Term *outer = enter_keyword(emitter, part);
    switch (term->kind) {
    case TERM_WORD: emit_effect(emitter, term, false); break;
    case TERM_LET: emit_let(emitter, term); break;
    case TERM_LINGER: emit_linger(emitter, term); break;
    case TERM_DRAFT:
        emit(emitter, OP_PUSH, add_string(emitter, emitter->card->drafts[term->value].text));
        emit_control(emitter, EFFECT_BY_HAND, emitter->ability->controller);
        break;
    case TERM_JOINED: emit_parts(emitter, term->list); break;
    default:
        if (term->kind == TERM_BLOCK && !term->list->next)
            emit_part(emitter, term->list);
        else
            emit_statement(emitter, term);
        break;
    }
    emitter->keyword = outer;
}

// A cost that is not optional is paid if it can be, and in full (1.16.1).
static void emit_paid_if_able(Emitter *emitter, const Term *done) {
    Fork fork = {BRANCH_DONE, done->right->span, here(emitter)};
    emit_possible(emitter, done->right, true, &fork.otherwise);
    fork_here(emitter, &fork);
    emit_effect(emitter, done->right, true);
    emit_checkpoint(emitter);
    emit_outcomes(emitter, done, &fork);
}

static void emit_done(Emitter *emitter, const Term *done) {
    const Term *effect = done->right;
    if (effect->word->flags & COST_ONLY && !effect->arguments[0]->chosen) {
        emit_paid_if_able(emitter, done);
        return;
    }
    Label neither = {0};
    emit_effect(emitter, effect, false);
    emit(emitter, OP_QUERY, QUERY_RESULT);
    int result = store_in_new_local(emitter);
    emit_checkpoint(emitter);
    emit(emitter, OP_LOAD, result);
    if (effect->word->flags & TWO_OUTCOMES) {
        emit_jump(emitter, OP_JUMP_UNLESS, &neither);
        emit(emitter, OP_LOAD, result);
        emit(emitter, OP_PUSH, 0);
        emit(emitter, OP_GREATER, 0);
    }
    emitter->locals = result;
    Fork fork = emit_fork(emitter, BRANCH_DONE, effect->span);
    emit_outcomes(emitter, done, &fork);
    place_label(emitter, &neither);
}

static void emit_repeat(Emitter *emitter, const Term *repeat) {
    Label finished = {0};
    int outer = emitter->again;
    if (repeat->left)
        emit_value(emitter, repeat->left);
    emitter->again = repeat->left ? begin_countdown(emitter, &finished) : here(emitter);
    emit_scoped(emitter, repeat->body);
    if (repeat->left)
        emit_jump_back(emitter, OP_JUMP, emitter->again);
    place_label(emitter, &finished);
    emitter->again = outer;
}

// The cards are those that fit as it starts, since its body may move them.
static void emit_each(Emitter *emitter, const Term *each) {
    Label finished = {0};
    emit_group(emitter, each->left);
    int cards = store_in_new_local(emitter);
    emit(emitter, OP_PUSH, 0);
    int index = store_in_new_local(emitter);
    int top = emitter->pool->code_length;
    emit(emitter, OP_LOAD, cards);
    emit(emitter, OP_LOAD, index);
    emit(emitter, OP_QUERY, QUERY_MEMBER);
    each->variable->slot = store_in_new_local(emitter);
    emit(emitter, OP_LOAD, each->variable->slot);
    emit_jump(emitter, OP_JUMP_UNLESS, &finished);
    add_branch(emitter, BRANCH_EACH, each->left->span, here(emitter) - 1, here(emitter));
    emit_scoped(emitter, each->body);
    emit_increment(emitter, index);
    emit_jump_back(emitter, OP_JUMP, top);
    place_label(emitter, &finished);
}

static void emit_if(Emitter *emitter, const Term *term) {
    Fork fork = {BRANCH_TRUE, term->condition->span, here(emitter)};
    emit_branch(emitter, term->condition, false, &fork.otherwise);
    fork_here(emitter, &fork);
    emit_outcomes(emitter, term, &fork);
}

void emit_statement(Emitter *emitter, const Term *statement) {
    const Term *term = term_expanded(statement);
    const Term *outer = enter_keyword(emitter, statement);
    int locals = emitter->locals;
    emitter->line = statement->span.line;
    note_site(emitter, statement->span);
    switch (term->kind) {
    case TERM_BLOCK:
        FOR_EACH (item, term->list)
            emit_statement(emitter, item);
        break;
    case TERM_IF: emit_if(emitter, term); break;
    case TERM_DONE: emit_done(emitter, term); break;
    case TERM_EACH: emit_each(emitter, term); break;
    case TERM_REPEAT: emit_repeat(emitter, term); break;
    case TERM_AGAIN: emit_jump_back(emitter, OP_JUMP, emitter->again); break;
    case TERM_MAY: emit_may(emitter, term); break;
    case TERM_PAY: emit_nested_cost(emitter, term); break;
    case TERM_ONE_OF: emit_either(emitter, term); break;
    case TERM_CHOOSE: emit_choose(emitter, term); break;
    default:
        emit_part(emitter, term);
        emit_checkpoint(emitter);
        locals = emitter->locals; // Any names that it made last to the end of the block.
        break;
    }
    emitter->locals = locals;
    emitter->keyword = outer;
}
