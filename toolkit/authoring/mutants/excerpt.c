// Compiling a mutant with no more of the pool than it needs.
#include "interp/support/memory.h"
#include "toolkit/authoring/mutants/mutants.h"

static bool is_among(const Source *source, const Source *const *sources, int count) {
    for (int i = 0; i < count; i++)
        if (sources[i] == source)
            return true;
    return false;
}

void source_list_add(const Source ***list, int *count, const Source *source) {
    if (is_among(source, *list, *count))
        return;
    *list = memory_extend(*list, *count, sizeof(const Source *));
    (*list)[(*count)++] = source;
}

Excerpt excerpt_create(const Library *library, const Source *const *subjects, int count) {
    const Source *originals = library->compilation->program.scopes.sources;
    Excerpt excerpt = {memory_allocate((size_t)library->count, sizeof(Source)), subjects,
                       .subject_count = count};
    for (int i = 0; i < library->count; i++)
        if (!is_among(&originals[i], subjects, count))
            excerpt.sources[excerpt.count++] = library->sources[i];
    for (int i = 0; i < count; i++) {
        excerpt.sources[excerpt.count] = *subjects[i];
        excerpt.sources[excerpt.count++].beside = false;
    }
    return excerpt;
}

void excerpt_destroy(Excerpt *excerpt) {
    memory_free(excerpt->sources);
}

Variant variant_create(const Excerpt *excerpt, const Mutant *mutant, bool with_tests) {
    Variant variant = {.sources = memory_allocate((size_t)excerpt->count, sizeof(Source))};
    memcpy(variant.sources, excerpt->sources, (size_t)excerpt->count * sizeof(Source));
    Source *subjects = variant.sources + excerpt->count - excerpt->subject_count;
    for (int i = 0; mutant && i < excerpt->subject_count; i++) {
        if (mutant->span.source != excerpt->subjects[i])
            continue;
        subjects[i] = mutant_source(mutant, &variant.edited);
        subjects[i].beside = false;
    }
    variant.compilation = compilation_create(variant.sources, excerpt->count, with_tests);
    return variant;
}

void variant_destroy(Variant *variant) {
    compilation_destroy(variant->compilation);
    memory_free(variant->sources);
    text_destroy(&variant->edited);
}

static bool is_in_a_test(const Node *items, Span span) {
    const Node *around = NULL;
    FOR_EACH (item, items)
        if (item->span.source == span.source && item->span.start <= span.start)
            around = item;
    return around && around->kind == NODE_TEST;
}

bool variant_has_sound_cards(const Variant *variant) {
    const Diagnostics *diagnostics = &variant->compilation->diagnostics;
    for (int i = 0; i < diagnostics->count; i++)
        if (!diagnostics->items[i].warning &&
            !is_in_a_test(variant->compilation->items, diagnostics->items[i].span))
            return false;
    return true;
}

static bool same_ability(const Ability *a, const Ability *b) {
    return a->kind == b->kind && a->controller == b->controller && a->flags == b->flags &&
           a->operation == b->operation && a->period == b->period && a->zones == b->zones &&
           a->relief == b->relief && a->hooks == b->hooks && a->own_hooks == b->own_hooks &&
           a->body.start == b->body.start;
}

bool same_rules(const Pool *a, const Pool *b) {
    if (a->ability_count != b->ability_count || a->code_length != b->code_length)
        return false;
    for (int i = 0; i < a->ability_count; i++)
        if (!same_ability(&a->abilities[i], &b->abilities[i]))
            return false;
    return a->code_length == 0 ||
           memcmp(a->code, b->code, (size_t)a->code_length * sizeof *a->code) == 0;
}
