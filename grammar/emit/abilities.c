// Code for whole abilities: where each waits, its guard and its body.
#include "grammar/emit/emitter.h"

static void begin_block(Emitter *emitter, const Queued *queued) {
    emitter->depth = 0;
    emitter->locals = 0;
    emitter->earlier_picks = NO_SLOT;
    for (int i = 0; i < queued->captured_count; i++)
        queued->captured[i]->slot = new_local(emitter);
}

static Block end_block(const Emitter *emitter, int start) {
    return (Block){(uint32_t)start, (uint32_t)(emitter->pool->code_length - start)};
}

// ---- Hooks

// Whether what programs take or have can change with no card coming or going.
static bool varies_memory(const AbilityTree *tree) {
    const Hooks of_programs =
        HOOK(STATIC_MEMORY_COST) | HOOK(STATIC_USES_NO_MEMORY) | HOOK(STATIC_MEMORY_ONLY_FOR);
    if (!term_is_word(tree->declaration, STATICS, STATIC_MEMORY) &&
        !term_is_word(tree->declaration, STATICS, STATIC_HOSTED_MEMORY_LIMIT))
        return of_programs & HOOK(tree->declaration->value);
    return tree->enclosing || tree->flags & ABILITY_NESTED ||
           term_expanded(tree->declaration->arguments[0])->left->kind != TERM_CONSTANT;
}

static void find_hooked(const Term *term, void *found) {
    *(bool *)found |= term->ability && term->ability->flags & ABILITY_GRANTED &&
                      term->ability->kind < HOOKED_KIND_COUNT;
}

// Whether some card has through it an ability that waits at a hook.
static bool lends(const AbilityTree *tree) {
    bool found = term_is_word(tree->declaration, STATICS, STATIC_COPIES) &&
                 term_expanded(tree->declaration->arguments[0])->value >= PART_PAID_ABILITIES;
    term_walk(tree->grants, find_hooked, &found);
    return found;
}

static void set_hooks(const AbilityTree *tree, Ability *ability) {
    if (tree->kind == ABILITY_PAID)
        ability->hooks =
            paid_hook(tree->controller, tree->timing) |
            (is_idle_outside_encounter(tree) ? paid_hook(tree->controller, TIMING_IDLE) : 0);
    FOR_EACH (call, ability_subject(tree))
        *(is_about_this(call) && !lends(tree) ? &ability->own_hooks : &ability->hooks) |=
            HOOK(call->value);
    if (tree->kind == ABILITY_STATIC)
        ability->hooks |= (varies_memory(tree) ? HOOK(STATIC_VARYING_MEMORY) : 0) |
                          (lends(tree) ? HOOK(STATIC_LENDS) : 0);
    ability->own_hooks &= ~ability->hooks; // Or it would be found twice.
}

// ---- Bodies

// The first time that several things are imminent together, it answers only one of them.
static bool is_first_interrupt(const AbilityTree *tree) {
    return tree->first && tree->kind != ABILITY_TRIGGER;
}

static void keep_in_local(Emitter *emitter, Variable *variable) {
    if (!variable || !variable->used)
        return;
    emit_value(emitter, variable->value);
    variable->slot = store_in_new_local(emitter);
}

static Block emit_body(Emitter *emitter, const Queued *queued) {
    const AbilityTree *tree = queued->tree;
    if (!tree->body && !(tree->added_rest && tree->added_rest->list))
        return (Block){0};
    int start = emitter->pool->code_length;
    begin_block(emitter, queued);
    keep_in_local(emitter, tree->it);
    keep_in_local(emitter, tree->those);
    if ((tree->flags & ABILITY_ONCE && tree->costs) || is_first_interrupt(tree))
        emit_control(emitter, EFFECT_MARK_USED, tree->controller);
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
    if (tree->zones || needs_no_activity(ability_subject(tree)) || tree->flags & ABILITY_GRANTED ||
        !emitter->card->uses.statics[STATIC_ONLY_FACEUP])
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
        .operation = (uint8_t)operation_of(tree),
        .period = (uint8_t)tree->period,
        .flags = tree->flags | (is_first_interrupt(tree) ? ABILITY_ONCE : 0),
        .giver = (AbilityId)(queued.giver ? queued.giver->id : 0),
        .zones = zones_of(emitter, tree),
        .relief = (uint16_t)tree->relief,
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
    for (int i = 0; i < queued.captured_count; i++)
        ability.flags |= queued.captured[i]->type == TYPE_SERVER ? ABILITY_HOLDS_SERVER : 0;
    set_hooks(tree, &ability);
    int start = here(emitter);
    begin_block(emitter, &queued);
    if (emit_guard(emitter, tree, ability.own_hooks))
        ability.guard = end_block(emitter, start);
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

static void enqueue(Emitter *emitter, Queued queued);

static void enqueue_gifts(Emitter *emitter, const Term *term, const AbilityTree *giver) {
    if (term->ability)
        enqueue(emitter, (Queued){term->ability, .giver = giver});
    else if (term->body)
        enqueue_gifts(emitter, term->body, giver);
    FOR_EACH (item, term->list)
        enqueue_gifts(emitter, item, giver);
}

// Abilities are numbered in the order of the queue. Those that are gained follow what grants them.
static void enqueue(Emitter *emitter, Queued queued) {
    note_site(emitter, queued.tree->span);
    queued.site = emitter->site;
    queued.tree->id = emitter->first_queued + emitter->queue_length;
    APPEND(emitter->queue, emitter->queue_length, queued);
    if (queued.tree->grants)
        enqueue_gifts(emitter, queued.tree->grants, queued.tree);
}

// `until` is the local that has the mark of what will end it, or NO_SLOT.
static void emit_lingering_ability(Emitter *emitter, AbilityTree *tree, Duration duration,
                                   int until) {
    Queued queued = {tree};

    tree->for_run = duration == FOR_THIS_RUN || duration == FOR_THE_COMING_RUN;
    ability_walk(tree, capture, &(Capture){emitter, &queued});
    enqueue(emitter, queued);
    emit(emitter, OP_PUSH, tree->id);
    emit(emitter, OP_PUSH, duration);
    emit_share(emitter, tree);
    for (int i = 0; i < MAX_CAPTURED; i++) {
        if (i < queued.captured_count)
            emit_value(emitter, &(Term){TERM_VARIABLE, .variable = queued.captured[i]});
        else
            emit(emitter, OP_PUSH, 0);
        if (i < queued.captured_count && queued.captured[i]->type == TYPE_CARDS)
            emit(emitter, OP_QUERY, QUERY_KEEP);
    }
    emit(emitter, until == NO_SLOT ? OP_PUSH : OP_LOAD, until == NO_SLOT ? 0 : until);
    emit_control(emitter, EFFECT_LINGER, tree->controller);
}

// With no `linger`, the abilities are printed on the card.
static void add_abilities(Emitter *emitter, const Term *term, const Term *linger, int until) {
    note_site(emitter, term->span);
    if (term->ability && linger)
        emit_lingering_ability(emitter, term->ability, (Duration)linger->value, until);
    else if (term->ability)
        enqueue(emitter, (Queued){term->ability});
    else if (term->body)
        add_abilities(emitter, term->body, linger, until);
    FOR_EACH (item, term->list)
        add_abilities(emitter, item, linger, until);
}

void emit_linger(Emitter *emitter, const Term *linger) {
    int locals = emitter->locals;
    if (linger->right) {
        add_abilities(emitter, linger->right, linger, NO_SLOT);
        emit(emitter, OP_QUERY, QUERY_RESULT);
    }
    add_abilities(emitter, linger->body, linger,
                  linger->right ? store_in_new_local(emitter) : NO_SLOT);
    emitter->locals = locals;
}

void emit_card_abilities(Emitter *emitter, const Term *abilities) {
    emitter->first_queued = emitter->pool->ability_count;
    add_abilities(emitter, abilities, NULL, NO_SLOT);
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
    if (!emitter->pool->probe_count)
        APPEND(emitter->pool->abilities, emitter->pool->ability_count,
               (Ability){.kind = ABILITY_PROBE});
    APPEND(emitter->pool->probes, emitter->pool->probe_count, end_block(emitter, start));
    return emitter->pool->probe_count - 1;
}
