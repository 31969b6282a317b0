// Code that says whether an ability applies, and for a static one, by how much.
#include "grammar/emit/emitter.h"

static Term history_for(const AbilityTree *tree) {
    return (Term){TERM_HISTORY, .value = tree->period, .list = tree->events,
                  .imminent = tree->kind == ABILITY_INTERRUPT || tree->kind == ABILITY_REPLACEMENT};
}

// All that one instruction makes imminent is the first time, if nothing came before it (9.9.5a).
static void emit_none_earlier(Emitter *emitter, const Term *history, Label *otherwise) {
    Loop loop = begin_loop(emitter, history);
    emit_fact_is(emitter, QUERY_EVENT_IS_SIMULTANEOUS, loop.cursor, true, otherwise);
    end_loop(emitter, &loop);
}

static void emit_first_time(Emitter *emitter, const AbilityTree *tree, Label *otherwise) {
    Term history = history_for(tree);
    if (tree->flags & ABILITY_TALLIED) {
        emit(emitter, OP_QUERY, QUERY_TALLIED);
        emit(emitter, OP_QUERY, QUERY_FIRST_TIMES);
        emit(emitter, OP_AT_LEAST, 0);
        emit_jump(emitter, OP_JUMP_IF, otherwise);
    } else if (history.imminent) {
        emit_none_earlier(emitter, &history, otherwise);
    } else {
        emit(emitter, OP_QUERY, QUERY_FIRST_TIMES);
        emit_sum(emitter, &(Term){TERM_SUM, .left = &history}); // It has this occurrence already.
        emit(emitter, OP_AT_LEAST, 0);
        emit_jump(emitter, OP_JUMP_UNLESS, otherwise);
    }
}

static void emit_in_period(Emitter *emitter, Period period, Label *otherwise) {
    int start = here(emitter);
    if (period == THIS_TURN || period == THIS_GAME)
        return;
    emit(emitter, OP_PUSH, period);
    emit(emitter, OP_QUERY, QUERY_IS_IN_PERIOD);
    emit_jump(emitter, OP_JUMP_UNLESS, otherwise);
    add_landmark(emitter, period == THIS_ENCOUNTER ? NEEDS_ENCOUNTER : NEEDS_RUN, emitter->span,
                 start);
}

static void emit_query_holds(Emitter *emitter, Query query, LandmarkKind need, Label *otherwise) {
    int start = here(emitter);
    emit(emitter, OP_QUERY, query);
    emit_jump(emitter, OP_JUMP_UNLESS, otherwise);
    add_landmark(emitter, need, emitter->span, start);
}

// Each part is a landmark of its own, so that a trace can name the one that failed.
static void emit_condition(Emitter *emitter, const Term *condition, Label *otherwise) {
    if (condition->kind == TERM_BINARY && condition->symbol == SYMBOL_AND) {
        emit_condition(emitter, condition->left, otherwise);
        emit_condition(emitter, condition->right, otherwise);
        return;
    }
    int start = here(emitter);
    emit_branch(emitter, condition, false, otherwise);
    add_landmark(emitter, NEEDS_CONDITION, condition->span, start);
}

static void emit_feasible(Emitter *emitter, const Term *statement, LandmarkKind need,
                          Label *otherwise) {
    int start = here(emitter);
    emit_possible(emitter, statement, need == NEEDS_PAYMENT, otherwise);
    add_landmark(emitter, need, statement->span, start);
}

// 3.9.5g
static void emit_can_interface(Emitter *emitter, Label *otherwise) {
    int start = here(emitter);
    emit(emitter, OP_QUERY, QUERY_THIS);
    emit(emitter, OP_QUERY, QUERY_STRENGTH);
    emit(emitter, OP_QUERY, QUERY_ENCOUNTERED);
    emit(emitter, OP_QUERY, QUERY_STRENGTH);
    emit(emitter, OP_AT_LEAST, 0);
    emit_jump(emitter, OP_JUMP_UNLESS, otherwise);
    add_landmark(emitter, NEEDS_STRENGTH, emitter->span, start);
}

typedef struct {
    Query query;
    bool found;
} QuerySearch;

// A lingering ability keeps, in a variable, the ice that was at hand when it was made.
static void find_query(const Term *term, void *context) {
    QuerySearch *search = context;
    const Term *meant = term->variable && term->variable->value ? term->variable->value : term;
    search->found |= term_is_word(meant, QUERIES, search->query);
}

static bool speaks_of(const AbilityTree *tree, Query query) {
    QuerySearch search = {query};
    ability_walk(tree, find_query, &search);
    return search.found;
}

bool is_idle_outside_encounter(const AbilityTree *tree) {
    return tree->timing == TIMING_ENCOUNTER && !tree->of_encounter && !tree->interface &&
           !tree->during_encounter && !speaks_of(tree, QUERY_ENCOUNTERED);
}

static bool is_essential(const Term *term) {
    return term_is_effect(term) && term->word->flags & ESSENTIAL;
}

// The effect that the ability is for, if it has nothing else to offer and that can be judged ahead.
static const Term *essential_effect(const AbilityTree *tree) {
    const Term *body = term_expanded(tree->body);
    const Term *first = first_statement(body);
    bool alone = body->kind != TERM_BLOCK || !body->list->next;
    if (first->kind == TERM_LET || (first->kind == TERM_DONE && !first->otherwise && alone))
        return is_essential(first->right) && !term_uses(body, EFFECTS, EFFECT_LOOK) ? first->right
                                                                                    : NULL;
    return alone && is_essential(first) ? first : NULL;
}

// 9.5.6c. With a choice of breaks, the ice must suit one of them.
static void emit_right_ice(Emitter *emitter, const Term *effect, Label *otherwise) {
    if (effect->kind == TERM_IF && effect->otherwise) {
        Label unsuited = {0};
        Label suited = {0};
        emit_right_ice(emitter, first_statement(effect->body), &unsuited);
        if (!unsuited.last_jump)
            return;
        jump_if_held(emitter, &unsuited, &suited);
        emit_right_ice(emitter, first_statement(effect->otherwise), otherwise);
        place_label(emitter, &suited);
        return;
    }
    const Term *subroutines =
        term_is_effect(effect) ? argument_of_type(effect, TYPE_SUBROUTINES) : NULL;
    int start = here(emitter);
    if (!subroutines || !term_expanded(subroutines)->right->list)
        return;
    emit(emitter, OP_QUERY, QUERY_ENCOUNTERED);
    emit_fits(emitter, term_expanded(subroutines)->right, otherwise);
    add_landmark(emitter, NEEDS_TARGET, effect->span, start);
}

static void find_trash(const Term *term, void *found) {
    *(bool *)found |=
        term_is_word(term, EFFECTS, EFFECT_TRASH) && term->arguments[0]->kind == TERM_SELECTION;
}

static void find_costly_trash(const Term *term, void *found) {
    if (term->ability)
        term_walk(term->ability->costs ? term->ability->costs : term->ability->added, find_trash,
                  found);
}

// A card that is trashed to pay may be just what the effect needs.
static bool may_supply_itself(const Emitter *emitter, const Term *effect) {
    bool trashes = false;
    if (choice_at(effect, 0) && choice_at(effect, 0)->zones & ZONES_DISCARDS)
        term_walk(emitter->card->abilities, find_costly_trash, &trashes);
    return trashes;
}

static void emit_usable(Emitter *emitter, const AbilityTree *tree, Label *otherwise, Label *idle) {
    const Term *essential = essential_effect(tree);
    bool any_time = is_idle_outside_encounter(tree);
    if (tree->timing == TIMING_ENCOUNTER && !any_time)
        emit_query_holds(emitter, QUERY_ENCOUNTERED, NEEDS_ENCOUNTER, otherwise);
    if (speaks_of(tree, QUERY_APPROACHED))
        emit_query_holds(emitter, QUERY_APPROACHED, NEEDS_APPROACH, otherwise); // 9.5.6b
    emit_feasible(emitter, tree->costs, NEEDS_PAYMENT, otherwise);
    emit_right_ice(emitter, first_statement(tree->body), otherwise);
    if (tree->interface)
        emit_can_interface(emitter, otherwise);
    if (any_time)
        emit_query_holds(emitter, QUERY_ENCOUNTERED, NEEDS_ENCOUNTER, idle);
    if (essential && !may_supply_itself(emitter, essential))
        emit_feasible(emitter, essential, NEEDS_TARGET, idle);
}

static void emit_covers(Emitter *emitter, const Term *declaration, bool known_own,
                        Label *otherwise) {
    if (declaration->word->actor == BY_YOU && !(declaration->word->flags & OF_THIS))
        emit_fact_is(emitter, QUERY_EVENT_PLAYER, PRESENT_OCCURRENCE, declaration->actor,
                     otherwise);
    emit_filters(emitter, declaration, PRESENT_OCCURRENCE,
                 known_own && !(declaration->word->flags & OF_THIS), otherwise);
}

static void emit_unrezzed(Emitter *emitter, Label *otherwise) {
    emit(emitter, OP_QUERY, QUERY_THIS);
    emit_query_holds(emitter, QUERY_IS_UNREZZED, NEEDS_CONDITION, otherwise);
}

static void emit_requirements(Emitter *emitter, const AbilityTree *tree, Hooks own_hooks,
                              Label *otherwise) {
    int start = here(emitter);
    if (tree->events)
        emit_events(emitter, tree->events, PRESENT_OCCURRENCE, own_hooks, otherwise);
    else if (tree->declaration)
        emit_covers(emitter, tree->declaration, own_hooks != 0, otherwise);
    add_landmark(emitter, NEEDS_EVENT, emitter->span, start);
    if (tree->enclosing)
        emit_condition(emitter, tree->enclosing, otherwise);
    if (tree->unrezzed)
        emit_unrezzed(emitter, otherwise);
    if (tree->first || tree->cap || tree->flags & ABILITY_ONCE)
        emit_in_period(emitter, tree->period, otherwise);
    if (tree->during_run && (tree->kind != ABILITY_PAID || tree->timing != TIMING_RUN))
        emit_query_holds(emitter, QUERY_RUNNING, NEEDS_RUN, otherwise);
    if (tree->against) {
        start = here(emitter);
        emit(emitter, OP_QUERY, QUERY_ATTACKED);
        emit_fits(emitter, tree->against, otherwise);
        add_landmark(emitter, NEEDS_SERVER, tree->against->span, start);
    }
    if (tree->condition)
        emit_condition(emitter, tree->condition, otherwise);
    if (tree->first) {
        start = here(emitter);
        emit_first_time(emitter, tree, otherwise);
        add_landmark(emitter, NEEDS_FIRST_TIME, emitter->span, start);
    }
}

// ---- What it gives

// A subtype is a setting too, in that two are never added together.
Operation operation_of(const AbilityTree *tree) {
    const Term *amount = static_amount(tree->declaration);
    return !amount                                        ? CHANGES_BY
           : tree->declaration->word->flags & FIXED_LIMIT ? CAPS_AT
           : amount->type == TYPE_KIND                    ? SETS_TO
                                       : (Operation)term_expanded(amount)->operation;
}

// The number on the stack becomes one more than itself, and at least 1.
static void emit_as_setting(Emitter *emitter) {
    emit(emitter, OP_PUSH, 0);
    emit(emitter, OP_QUERY, QUERY_MAXIMUM);
    emit(emitter, OP_PUSH, 1);
    emit(emitter, OP_ADD, 0);
}

void emit_share(Emitter *emitter, const AbilityTree *tree) {
    if (static_amount(tree->declaration))
        emit_value(emitter, static_amount(tree->declaration));
    else
        emit(emitter, OP_PUSH, 1);
    if (operation_of(tree) != CHANGES_BY)
        emit_as_setting(emitter);
}

static void emit_allowance(Emitter *emitter, const AbilityTree *tree) {
    Term history = history_for(tree);
    emit_value(emitter, tree->cap);
    Loop loop = begin_loop(emitter, &history);
    emit_fact(emitter, QUERY_EVENT_TIMES, loop.cursor);
    if (is_counted(tree->events->word)) {
        emit_fact(emitter, QUERY_EVENT_AMOUNT, loop.cursor);
        emit(emitter, OP_MULTIPLY, 0);
    }
    emit(emitter, OP_SUBTRACT, 0);
    end_loop(emitter, &loop);
    emit_as_setting(emitter);
}

static void emit_amounts_due(Emitter *emitter, const AbilityTree *tree) {
    const Term none = {TERM_CONSTANT, TYPE_NUMBER};
    emit_value(emitter, tree->added_credits ? tree->added_credits : &none);
    emit_value(emitter, tree->added_clicks ? tree->added_clicks : &none);
    emit(emitter, OP_QUERY, QUERY_COST_DUE);
}

static void emit_return(Emitter *emitter, Label *label, int value) {
    if (!label->last_jump)
        return;
    place_label(emitter, label);
    emit(emitter, OP_PUSH, value);
    emit(emitter, OP_RETURN, 0);
}

bool emit_guard(Emitter *emitter, const AbilityTree *tree, Hooks own_hooks) {
    bool lingers = (tree->flags & (ABILITY_NESTED | ABILITY_GRANTED)) ==
                   ABILITY_NESTED; // It keeps its own amount.
    bool has_amount = !lingers && static_amount(tree->declaration);
    int start = here(emitter);
    Label otherwise = {0};
    Label unpayable = {0};
    Label idle = {0};
    emit_requirements(emitter, tree, own_hooks, &otherwise);
    if (tree->costs)
        emit_usable(emitter, tree, &otherwise, &idle);
    if (term_is_word(tree->events, EVENTS, EVENT_STATE) &&
        !tree->first) // Or it would fill the log to no end.
        emit_feasible(emitter, tree->body, NEEDS_TARGET, &otherwise);
    if (tree->added_rest)
        emit_possible(emitter, tree->added_rest, true, &unpayable);
    bool charges = tree->added_credits || tree->added_clicks;
    if (here(emitter) == start && !has_amount && !tree->cap && !charges)
        return false;
    if (charges)
        emit_amounts_due(emitter, tree);
    else if (tree->cap)
        emit_allowance(emitter, tree);
    else if (has_amount)
        emit_share(emitter, tree);
    else
        emit(emitter, OP_PUSH, 1);
    emit(emitter, OP_RETURN, 0);
    emit_return(emitter, &otherwise, 0);
    emit_return(emitter, &unpayable, COST_UNPAYABLE);
    emit_return(emitter, &idle, IDLE);
    return true;
}
