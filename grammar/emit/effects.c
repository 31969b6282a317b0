// Code for one effect: carrying it out, and asking whether it is possible.
#include "grammar/emit/emitter.h"

static unsigned manner_of(const Emitter *emitter, const Term *effect, bool in_full) {
    return (in_full ? IN_FULL : 0) | (effect->unpreventable ? UNPREVENTABLE : 0) |
           (effect == emitter->picked ? PICKED : 0) | (emitter->judging_options ? AS_OPTION : 0);
}

// The name for the cards that an effect moves, if they have one.
static const Variable *moved_name(const Term *effect) {
    const Term *moved = effect->word->flags & MOVES ? term_expanded(effect->arguments[0]) : NULL;
    return moved && moved->kind == TERM_VARIABLE && moved->variable->slot != NO_SLOT
               ? moved->variable
               : NULL;
}

void emit_test(Emitter *emitter, const Term *effect, bool in_full, Label *otherwise) {
    emit_arguments(emitter, effect);

    emit_effect_opcode(emitter, OP_POSSIBLE, (Effect)effect->value, effect->actor,
                       manner_of(emitter, effect, in_full));
    emit_jump(emitter, OP_JUMP_UNLESS, otherwise);
}

// A name for some cards goes on naming them in their new zone (1.12.2a).
static void emit_following(Emitter *emitter, const Term *effect) {
    const Variable *moved = moved_name(effect);
    if (!moved)
        return;
    Label unmoved = {0};
    emit(emitter, OP_QUERY, QUERY_RESULT);
    emit_jump(emitter, OP_JUMP_UNLESS, &unmoved);
    emit(emitter, OP_QUERY, QUERY_RESULT);
    emit(emitter, OP_STORE, moved->slot);
    place_label(emitter, &unmoved);
}

static void forget_targets(Emitter *emitter) {
    for (int i = 0; i < MAX_PARAMETERS; i++)
        emitter->targets[i] = NO_SLOT;
}

static void emit_act(Emitter *emitter, const Term *effect, unsigned manner) {
    if (effect->body)
        emit_linger(emitter, effect->body);
    emit_arguments(emitter, effect);
    emit_effect_opcode(emitter, OP_EFFECT, (Effect)effect->value, effect->actor,
                       manner | manner_of(emitter, effect, false));
    emit_following(emitter, effect);
}

// Those from `first` on. An amount comes last, as the cards decide how much it can be.
static void emit_choices(Emitter *emitter, const Term *effect, int first) {
    for (int i = first; i < MAX_PARAMETERS; i++) {
        const Term *argument = effect->arguments[i];
        if (choice_at(effect, i) && !choice_at(effect, i)->chosen) {
            emit_choice(emitter, effect, i, choice_at(effect, i));
        } else if (argument && argument->revealed) {
            emit_value(emitter, argument);
            emit_control(emitter, EFFECT_REVEAL, effect->actor);
        }
    }
    if (first == 0 && choice_at(effect, 0) && choice_at(effect, 0)->chosen)
        emit_choice(emitter, effect, 0, choice_at(effect, 0));
}

static void emit_gathering(Emitter *emitter, int group) {
    emit(emitter, OP_LOAD, group);
    emit(emitter, OP_QUERY, QUERY_RESULT);
    emit(emitter, OP_QUERY, QUERY_COLLECT);
    emit(emitter, OP_STORE, group);
}

// `top(stack, 3)` means the same cards throughout, though the first has gone before the second is
// picked. Returns the variable that has been given a local for that, or NULL.
static Variable *fix_group(Emitter *emitter, const Term *cards) {
    const Term *among = cards->right->list;
    Variable *group = among && among->kind == TERM_AMONG ? among->left->variable : NULL;
    if (!group || !group->value || group->slot != NO_SLOT)
        return NULL;
    emit_value(emitter, group->value);
    group->slot = store_in_new_local(emitter);
    return group;
}

// 8.5.5. It stops once nothing is picked, and results in all that it has acted on.
static void emit_one_by_one(Emitter *emitter, const Term *effect, const Term *cards) {
    Term one = *cards;
    one.left = &(Term){TERM_CONSTANT, TYPE_NUMBER, .value = 1};
    one.value = cards->value == EXACTLY || cards->value == ALL ? EXACTLY : UP_TO;
    Label finished = {0};
    emit(emitter, OP_PUSH, 0);
    int acted_on = store_in_new_local(emitter);
    Variable *group = fix_group(emitter, cards);
    if (cards->value == ALL)
        emit_sum(emitter, &(Term){TERM_SUM, .left = cards->right});
    else
        emit_value(emitter, cards->left ? cards->left
                                        : &(Term){TERM_CONSTANT, TYPE_NUMBER, .value = MAX_AMOUNT});
    int top = begin_countdown(emitter, &finished);
    forget_targets(emitter);
    emitter->earlier_picks = cards->distinct ? acted_on : NO_SLOT;
    emit_choice(emitter, effect, 0, &one);
    emitter->earlier_picks = NO_SLOT;
    emit(emitter, OP_LOAD, emitter->targets[0]);
    emit_jump(emitter, OP_JUMP_UNLESS, &finished);
    emit_choices(emitter, effect, 1);
    emit_act(emitter, effect, 0);
    emit_gathering(emitter, acted_on);
    emit_control(emitter, EFFECT_CHECKPOINT, effect->actor);
    emit_jump_back(emitter, OP_JUMP, top);
    place_label(emitter, &finished);
    emit(emitter, OP_LOAD, acted_on);
    emit_control(emitter, EFFECT_RESULT, effect->actor);
    if (group)
        group->slot = NO_SLOT;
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

static void emit_whole(Emitter *emitter, const Term *effect, bool as_cost) {
    forget_targets(emitter);
    emit_choices(emitter, effect, 0);
    emit_act(emitter, effect, as_cost ? IN_FULL : 0);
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

// ---- Several effects as one instruction

enum { MAX_TOGETHER = 4 }; // Each may need locals for its choices. Any more make another.

static bool only_proposes(const Term *term) {
    return term && term_is_effect(term) && term->word->proposes &&
           !(term->word->flags & (STANDS_ALONE | ONE_BY_ONE)) && !moved_name(term);
}

static void note_unfixed(const Term *term, void *unfixed) {
    *(bool *)unfixed |= term->kind == TERM_SUM || term->kind == TERM_WHERE || term->chosen ||
                        (term->kind == TERM_WORD && !term->word->describes &&
                         !term_is_word(term, QUERIES, QUERY_THIS));
}

// Whether it is worked out the same before and after effects that change the cards in `stirred`.
static bool is_undisturbed(const Term *effect, ZoneSet stirred) {
    bool unfixed = false;
    for (int i = 0; i < MAX_PARAMETERS; i++) {
        term_walk(effect->arguments[i], note_unfixed, &unfixed);
        unfixed |= choice_at(effect, i) && choice_at(effect, i)->zones & stirred;
    }
    return !unfixed;
}

// "Gain 2 credits and lose 3" has more to lose for the gain.
static bool shares_a_supply(const Term *a, const Term *b) {
    const Term *first = a->arguments[0];
    const Term *second = b->arguments[0];
    bool same_amount = first && second && first->kind == TERM_AMOUNT &&
                       first->type == second->type && first->type != TYPE_DAMAGE;
    return same_amount || (a->word->flags & (MOVES | STIRS) && b->word->flags & MOVES && second &&
                           second->kind != TERM_SELECTION);
}

static int count_together(const Term *list) {
    ZoneSet stirred = 0;
    int count = 0;
    for (const Term *next = list; only_proposes(next) && count < MAX_TOGETHER;
         next = next->next, count++) {
        for (const Term *earlier = list; earlier != next; earlier = earlier->next)
            if (shares_a_supply(earlier, next) || !is_undisturbed(next, stirred))
                return count;
        stirred |= next->word->flags & (MOVES | STIRS) ? ZONES_PILES : 0;
        stirred |= next->word->flags & MOVES ? next->arguments[0]->zones : 0;
    }
    return count;
}

const Term *emit_together(Emitter *emitter, const Term *list) {
    int targets[MAX_TOGETHER][MAX_PARAMETERS];
    int count = count_together(list);
    int locals = emitter->locals;
    if (count < 2)
        return list;
    const Term *effect = list;
    for (int i = 0; i < count; i++, effect = effect->next) {
        forget_targets(emitter);
        emit_choices(emitter, effect, 0);
        memcpy(targets[i], emitter->targets, sizeof emitter->targets);
    }
    for (int i = 0; i < count; i++, list = list->next) {
        memcpy(emitter->targets, targets[i], sizeof emitter->targets);
        emitter->line = list->span.line;
        emit_act(emitter, list, i + 1 < count ? WITH_NEXT : 0);
    }
    emitter->locals = locals;
    return list;
}

// ---- Whether it is possible

// A short deck gives fewer cards than were asked for, which is not doing it in full (1.16.1).
static void emit_deck_suffices(Emitter *emitter, const Term *cards, Label *otherwise) {
    if (!term_is_word(cards, QUERIES, QUERY_TOP_CARDS) &&
        !term_is_word(cards, QUERIES, QUERY_BOTTOM_CARDS))
        return;
    emit_value(emitter, cards);
    emit(emitter, OP_QUERY, QUERY_GROUP_SIZE);
    emit_value(emitter, cards->arguments[1]);
    emit(emitter, OP_AT_LEAST, 0);
    emit_jump(emitter, OP_JUMP_UNLESS, otherwise);
}

// It goes by the first choice. Whether a search would find anything is not known until it is made.
static void emit_effect_possible(Emitter *emitter, const Term *effect, bool in_full,
                                 Label *otherwise) {
    int index = 0;
    while (index < MAX_PARAMETERS &&
           (!choice_at(effect, index) ||
            (choice_at(effect, index)->chosen && choice_at(effect, 1) && !in_full)))
        index++;
    const Term *choice = index < MAX_PARAMETERS ? choice_at(effect, index) : NULL;
    forget_targets(emitter);
    if (in_full)
        emit_deck_suffices(emitter, effect->arguments[0], otherwise);
    if (choice && (choice->type == TYPE_SEARCH || choice->kind == TERM_KINDS ||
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
