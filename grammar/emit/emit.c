// The pool's tables.
#include "grammar/emit/emitter.h"

static StringId add_reprints(Emitter *emitter, const CardTree *card) {
    Text codes = {0};
    FOR_EACH (code, card->reprints)
        text_format(&codes, "%s ", code->text);
    return card->reprints ? take_string(emitter, &codes) : 0;
}

static StringId add_loose_drafts(Emitter *emitter, const CardTree *card) {
    Text text = {0};
    for (int i = 0; i < card->draft_count; i++)
        if (!card->drafts[i].nested)
            text_format(&text, "%s%s", text.length ? " " : "", card->drafts[i].text);
    return text.length ? take_string(emitter, &text) : 0;
}

static void emit_card(Emitter *emitter, const CardTree *card) {
    Pool *pool = emitter->pool;
    Text text = {0};
    english_for_card(emitter->program, card, &text);
    compare_wording(card, text_string(&text), emitter->diagnostics);
    emitter->card = card;
    Definition definition = card->printed;
    definition.title = add_string(emitter, card->title);
    definition.code = add_string(emitter, card->code);
    definition.drafts = add_loose_drafts(emitter, card);
    definition.reprints = add_reprints(emitter, card);
    definition.set =
        card->span.source->set ? add_string(emitter, without_bundle(card->span.source->set)) : 0;
    definition.faction = add_string(emitter, card->faction->english);
    definition.file = add_string(emitter, card->span.source->name);
    definition.text = take_string(emitter, &text);
    emit_needs(emitter, card, &definition);
    definition.first_ability = (AbilityId)pool->ability_count;
    emit_card_abilities(emitter, card->abilities);
    definition.ability_count = (uint16_t)(pool->ability_count - definition.first_ability);
    APPEND(pool->definitions, pool->definition_count, definition);
}

static void emit_reading(Emitter *emitter, const Term *value, TestStep *step) {
    if (value->kind == TERM_CONSTANT || step->reading_count == MAX_READINGS)
        return;
    step->readings[step->reading_count++] = (Reading){value->span.source->text + value->span.start,
                                                      (int)(value->span.end - value->span.start),
                                                      value->type, emit_probe(emitter, value)};
}

// What an expectation compares or describes.
static void emit_readings(Emitter *emitter, const Term *condition, TestStep *step) {
    bool joins = condition->symbol == SYMBOL_AND || condition->symbol == SYMBOL_OR;
    if (condition->kind == TERM_NOT) {
        emit_readings(emitter, condition->left, step);
    } else if (condition->kind == TERM_IS) {
        emit_reading(emitter, condition->left, step);
    } else if (condition->kind == TERM_BINARY) {
        (joins ? emit_readings : emit_reading)(emitter, condition->left, step);
        (joins ? emit_readings : emit_reading)(emitter, condition->right, step);
    } else {
        emit_reading(emitter, condition, step);
    }
}

static void emit_test_case(Emitter *emitter, TestTree *tree) {
    memset(emitter->recalls, 0, sizeof emitter->recalls);
    for (int i = 0; i < tree->test.step_count; i++) {
        TestStep *step = &tree->test.steps[i];
        const StepTree *needs = &tree->steps[i];
        if (needs->probe) {
            step->probe = emit_probe(emitter, needs->probe);
            emit_readings(emitter, needs->probe, step);
        }
        for (int n = 0; n < needs->ability_count; n++)
            *(n ? &step->moves->others[step->moves->other_count++] : &step->moves->value) =
                needs->abilities[n]->id;
    }
    memcpy(tree->test.position.recalls, emitter->recalls, sizeof emitter->recalls);
}

static StringId *emit_names(Emitter *emitter, const Declarations *declarations, int *count) {
    StringId *names = memory_allocate((size_t)declarations->count, sizeof *names);
    for (*count = 0; *count < declarations->count; ++*count)
        names[*count] = add_string(emitter, declarations->items[*count].english);
    return names;
}

static void emit_card_names(Emitter *emitter) {
    const Program *program = emitter->program;
    Pool *pool = emitter->pool;
    NameTable titles = {0};
    Arena arena = {0};
    for (int i = 0; i < program->card_count && program->name_count; i++)
        name_table_put(&titles, &arena, program->cards[i]->title, i);
    for (int i = 0; i < program->name_count; i++)
        APPEND(pool->names, pool->name_count,
               (Name){add_string(emitter, program->names[i]),
                      name_table_find(&titles, program->names[i])});
    arena_destroy(&arena);
}

static bool is_full(Emitter *emitter, Span span) {
    if (emitter->pool->string_count <= MAX_POOL_ENTRIES &&
        emitter->pool->ability_count < MAX_POOL_ENTRIES) // One more is for tests.
        return false;
    diagnose(emitter->diagnostics, span, "too-large", "the pool is full",
             "compile fewer cards at a time; there is room for about 6,000");
    return true;
}

void emit_pool(Emitter *emitter) {
    Program *program = emitter->program;
    Pool *pool = emitter->pool;
    add_string(emitter, ""); // So that string 0 means none.
    pool->subtype_names = emit_names(emitter, &program->subtypes, &pool->subtype_count);
    pool->counter_names = emit_names(emitter, &program->counters, &pool->counter_count);
    pool->faction_names = emit_names(emitter, &program->factions, &pool->faction_count);
    emit_card_names(emitter);
    emit_passages(emitter);
    bool full = false;
    for (int i = 0; i < program->card_count && !full; i++) {
        emit_card(emitter, program->cards[i]);
        full = is_full(emitter, program->cards[i]->span);
    }
    for (int i = 0; i < program->test_count && !full; i++)
        emit_test_case(emitter, program->tests[i]);
    memory_free(emitter->queue);
}

Pool *emit_program(Program *program, Diagnostics *diagnostics) {
    Emitter emitter = {program, pool_create(), diagnostics};
    emit_pool(&emitter);
    return emitter.pool;
}
