// Code for whole abilities: where each waits, its guard and its body.
#include "grammar/emit/emitter.h"

static void begin_block(Emitter *emitter, const Queued *queued) {
    emitter->depth = 0;
    emitter->locals = 0;
    for (int i = 0; i < queued->captured_count; i++)
        queued->captured[i]->slot = new_local(emitter);
}

static Block end_block(const Emitter *emitter, int start) {
    return (Block){(uint32_t)start, (uint32_t)(emitter->pool->code_length - start)};
}

// ---- Hooks

static bool is_about_this(const Term *call) {
    return call->word->flags & OF_THIS || describes_this(argument_of_type(call, TYPE_CARD_FILTER));
}

static bool varies(const AbilityTree *tree) {
    return tree->enclosing || tree->flags & ABILITY_NESTED ||
           tree->declaration->arguments[0]->left->kind != TERM_CONSTANT;
}

static void set_hooks(const AbilityTree *tree, Ability *ability) {
    if (tree->kind == ABILITY_PAID)
        ability->hooks = paid_hook(tree->controller, tree->timing);
    FOR_EACH (call, tree->declaration ? tree->declaration : tree->events)
        *(is_about_this(call) ? &ability->own_hooks : &ability->hooks) |= BIT(call->value);
    if (term_is_word(tree->declaration, STATICS, STATIC_MEMORY) && varies(tree))
        ability->hooks |= BIT(STATIC_VARYING_MEMORY);
    ability->own_hooks &= ~ability->hooks; // Or it would be found twice.
}

// ---- Guards

static void emit_first_time(Emitter *emitter, const AbilityTree *tree, Label *otherwise) {
    if (tree->flags & ABILITY_TALLIED) {
        emit(emitter, OP_QUERY, QUERY_TALLIED);
        emit_jump(emitter, OP_JUMP_IF, otherwise);
        return;
    }
    Term history = {TERM_HISTORY, .value = tree->period, .list = tree->events,
                    .imminent = tree->kind != ABILITY_TRIGGER};
    emit_sum(emitter, &(Term){TERM_SUM, .left = &history});
    emit(emitter, OP_PUSH, 1); // This occurrence is already in history.
    emit(emitter, OP_EQUAL, 0);
    emit_jump(emitter, OP_JUMP_UNLESS, otherwise);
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

static void emit_usable(Emitter *emitter, const AbilityTree *tree, Label *otherwise) {
    const Term *first = first_statement(tree->body);
    if (tree->timing == TIMING_ENCOUNTER)
        emit_query_holds(emitter, QUERY_ENCOUNTERED, NEEDS_ENCOUNTER, otherwise);
    if (term_uses(&(Term){TERM_ABILITY, .ability = (AbilityTree *)tree}, QUERIES, QUERY_APPROACHED))
        emit_query_holds(emitter, QUERY_APPROACHED, NEEDS_APPROACH, otherwise); // 9.5.6b
    emit_feasible(emitter, tree->costs, NEEDS_PAYMENT, otherwise);
    if (first->kind == TERM_DONE || first->kind == TERM_LET)
        first = first->right;
    if (term_is_effect(first) && first->word->flags & ESSENTIAL)
        emit_feasible(emitter, first, NEEDS_TARGET, otherwise);
    if (tree->interface)
        emit_can_interface(emitter, otherwise);
}

static void emit_covers(Emitter *emitter, const Term *declaration, bool known_own,
                        Label *otherwise) {
    if (declaration->word->actor == BY_YOU && !(declaration->word->flags & OF_THIS))
        emit_fact_is(emitter, QUERY_EVENT_PLAYER, PRESENT_OCCURRENCE, declaration->actor,
                     otherwise);
    emit_filters(emitter, declaration, PRESENT_OCCURRENCE,
                 known_own && !(declaration->word->flags & OF_THIS), otherwise);
}

static void emit_requirements(Emitter *emitter, const AbilityTree *tree, uint64_t own_hooks,
                              Label *otherwise) {
    int start = here(emitter);
    if (tree->events)
        emit_events(emitter, tree->events, PRESENT_OCCURRENCE, own_hooks, otherwise);
    if (tree->declaration)
        emit_covers(emitter, tree->declaration, own_hooks, otherwise);
    add_landmark(emitter, NEEDS_EVENT, emitter->span, start);
    if (tree->enclosing)
        emit_condition(emitter, tree->enclosing, otherwise);
    if (tree->during_run && tree->kind != ABILITY_PAID)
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
    if (tree->costs)
        emit_usable(emitter, tree, otherwise);
}

static const Term *static_amount(const AbilityTree *tree) {
    for (int i = 0; tree->declaration && i < MAX_PARAMETERS; i++)
        if (tree->declaration->word->parameters[i].type >= TYPE_CREDITS ||
            tree->declaration->word->parameters[i].type == TYPE_NUMBER)
            return tree->declaration->arguments[i];
    return NULL;
}

static void emit_amount_or_one(Emitter *emitter, const Term *amount) {
    if (amount)
        emit_value(emitter, amount);
    else
        emit(emitter, OP_PUSH, 1);
}

static void emit_return(Emitter *emitter, Label *label, int value) {
    if (!label->last_jump)
        return;
    place_label(emitter, label);
    emit(emitter, OP_PUSH, value);
    emit(emitter, OP_RETURN, 0);
}

static Block emit_guard(Emitter *emitter, const Queued *queued, uint64_t own_hooks) {
    const AbilityTree *tree = queued->tree;
    const Term *amount =
        tree->flags & ABILITY_NESTED ? NULL : static_amount(tree); // A lingering one keeps its own.
    int start = emitter->pool->code_length;
    Label otherwise = {0};
    begin_block(emitter, queued);
    Label unpayable = {0};
    emit_requirements(emitter, tree, own_hooks, &otherwise);
    if (tree->added_rest)
        emit_possible(emitter, tree->added_rest, true, &unpayable);
    if (emitter->pool->code_length == start && !amount)
        return (Block){0};
    emit_amount_or_one(emitter, amount);
    emit(emitter, OP_RETURN, 0);
    emit_return(emitter, &otherwise, 0);
    emit_return(emitter, &unpayable, COST_UNPAYABLE);
    return end_block(emitter, start);
}

// ---- Bodies

static Block emit_body(Emitter *emitter, const Queued *queued) {
    const AbilityTree *tree = queued->tree;
    if (!tree->body && !(tree->added_rest && tree->added_rest->list))
        return (Block){0};
    int start = emitter->pool->code_length;
    begin_block(emitter, queued);
    if (tree->it && tree->it->used) {
        emit_value(emitter, tree->it->value);
        tree->it->slot = store_in_new_local(emitter);
    }
    if (tree->flags & ABILITY_ONCE_PER_TURN && tree->costs)
        emit_effect_opcode(emitter, OP_EFFECT, EFFECT_MARK_USED, tree->controller, false);
    if (tree->costs) {
        emit_payment(emitter, tree->costs);
        emit_control(emitter, EFFECT_CHECKPOINT, tree->controller); // 1.16.3
    }
    if (tree->body)
        emit_statement(emitter, tree->body);
    else
        emit_payment(emitter, tree->added_rest);
    emit(emitter, OP_PUSH, 0);
    emit(emitter, OP_RETURN, 0);
    return end_block(emitter, start);
}

// An agenda that must be installed faceup is active there too (3.2.3a).
static ZoneSet zones_of(const Emitter *emitter, const AbilityTree *tree) {
    const Term *subject = tree->declaration ? tree->declaration : tree->events;
    bool needs_no_activity =
        subject && is_about_this(subject) && subject->word->flags & WHILE_INACTIVE;
    if (tree->zones || needs_no_activity || !emitter->card->uses.statics[STATIC_ONLY_FACEUP])
        return tree->zones;
    return BIT(ZONE_ROOT) | BIT(ZONE_CORP_SCORE);
}

static void emit_ability(Emitter *emitter, Queued queued) {
    const AbilityTree *tree = queued.tree;
    Text text = {0};
    english_for_ability(emitter->program, emitter->card, tree, &text);
    Ability ability = {
        .kind = (uint8_t)tree->kind,
        .controller = (uint8_t)tree->controller,
        .flags = (uint16_t)tree->flags,
        .zones = zones_of(emitter, tree),
        .credits = (uint16_t)tree->credits,
        .clicks = (uint16_t)tree->clicks,
        .card = (DefinitionId)emitter->card->id,
        .text = take_string(emitter, &text),
        .line = tree->span.line,
    };
    emitter->ability = tree;
    emitter->span = tree->span;
    emitter->line = tree->span.line;
    emitter->site = queued.site;
    add_landmark(emitter, LANDMARK_ABILITY, tree->span, here(emitter));
    memset(emitter->recalls, 0, sizeof emitter->recalls);
    if (tree->body && !tree->costs &&
        term_is_word(first_statement(tree->body), EFFECTS, EFFECT_PREVENT))
        ability.flags |= ABILITY_MUST_PREVENT;
    set_hooks(tree, &ability);
    ability.guard = emit_guard(emitter, &queued, ability.own_hooks);
    ability.body = emit_body(emitter, &queued);
    memcpy(ability.recalls, emitter->recalls, sizeof ability.recalls);
    APPEND(emitter->pool->abilities, emitter->pool->ability_count, ability);
}

// ---- Lingering abilities

typedef struct {
    Emitter *emitter;
    Queued *queued;
} Capture;

// A variable that has a local by now belongs to the ability that is making this one.
static void capture(const Term *term, void *context) {
    Capture *search = context;
    Queued *queued = search->queued;
    Variable *variable = term->kind == TERM_VARIABLE ? term->variable : NULL;
    if (!variable || (variable->slot == NO_SLOT && !variable->fixed_at_creation))
        return;
    if (variable->fixed_at_creation && queued->tree->body) { // It belongs to a deeper ability.
        term_walk(variable->value, capture, context);
        return;
    }
    for (int i = 0; i < queued->captured_count; i++)
        if (queued->captured[i] == variable)
            return;
    if (queued->captured_count == MAX_CAPTURED)
        report_too_complex(search->emitter, "values remembered for later", MAX_CAPTURED);
    else
        queued->captured[queued->captured_count++] = variable;
}

// Abilities are numbered in the order of the queue. A gained subroutine follows what grants it.
static void enqueue(Emitter *emitter, Queued queued) {
    note_site(emitter, queued.tree->span);
    queued.site = emitter->site;
    queued.tree->id = emitter->first_queued + emitter->queue_length;
    APPEND(emitter->queue, emitter->queue_length, queued);
    if (queued.tree->grants)
        enqueue(emitter, (Queued){queued.tree->grants});
}

static void emit_lingering_ability(Emitter *emitter, AbilityTree *tree, Duration duration) {
    Queued queued = {tree};
    tree->for_run = duration == FOR_THIS_RUN || duration == FOR_THE_COMING_RUN;
    ability_walk(tree, capture, &(Capture){emitter, &queued});
    enqueue(emitter, queued);
    emit(emitter, OP_PUSH, tree->id);
    emit(emitter, OP_PUSH, duration);
    emit_amount_or_one(emitter, static_amount(tree));
    for (int i = 0; i < MAX_CAPTURED; i++) {
        if (i < queued.captured_count)
            emit_value(emitter, &(Term){TERM_VARIABLE, .variable = queued.captured[i]});
        else
            emit(emitter, OP_PUSH, 0);
    }
    emit_effect_opcode(emitter, OP_EFFECT, EFFECT_LINGER, tree->controller, false);
}

// With no `linger`, the abilities are printed on the card.
static void add_abilities(Emitter *emitter, const Term *term, const Term *linger) {
    note_site(emitter, term->span);
    if (term->ability && linger)
        emit_lingering_ability(emitter, term->ability, (Duration)linger->value);
    else if (term->ability)
        enqueue(emitter, (Queued){term->ability});
    else if (term->body)
        add_abilities(emitter, term->body, linger);
    FOR_EACH (item, term->list)
        add_abilities(emitter, item, linger);
}

void emit_linger(Emitter *emitter, const Term *linger) {
    add_abilities(emitter, linger->body, linger);
}

void emit_card_abilities(Emitter *emitter, const Term *abilities) {
    emitter->first_queued = emitter->pool->ability_count;
    add_abilities(emitter, abilities, NULL);
    for (int i = 0; i < emitter->queue_length; i++)
        emit_ability(emitter, emitter->queue[i]);
    emitter->queue_length = 0;
}

int emit_probe(Emitter *emitter, const Term *value) {
    int start = emitter->pool->code_length;
    emitter->span = value->span;
    emitter->line = value->span.line;
    begin_block(emitter, &(Queued){0});
    emit_value(emitter, value);
    emit(emitter, OP_RETURN, 0);
    APPEND(emitter->pool->abilities, emitter->pool->ability_count,
           (Ability){.kind = ABILITY_PROBE, .guard = end_block(emitter, start)});
    return emitter->pool->ability_count - 1;
}
