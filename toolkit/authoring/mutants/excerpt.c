// Compiling a mutant with no more of the pool than it needs.
#include "interp/support/memory.h"
#include "toolkit/authoring/mutants/mutants.h"

typedef struct {
    const Compilation *whole;
    const Source *const *subjects;
    int subject_count;
    Excerpt needed; // In the order that they were found.
} Search;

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

static void need(Search *search, const Source *source) {
    source_list_add(&search->needed.sources, &search->needed.count, source);
}

// Any text might be a title, or the start of one. A card too many does no harm.
static void need_named(Search *search, const Node *node) {
    const Program *program = &search->whole->program;
    if (node->kind == NODE_STRING) {
        TitleKey key = title_key(node->text, strlen(node->text));
        size_t length = strlen(key.letters);
        for (int i = 0; i < program->card_count && length; i++)
            if (strncmp(program->cards[i]->key.letters, key.letters, length) == 0)
                need(search, program->cards[i]->span.source);
    }
    const Node *parts[] = {node->left, node->right,     node->condition,
                           node->body, node->otherwise, node->list};
    for (int i = 0; i < COUNT_OF(parts); i++)
        FOR_EACH (part, parts[i])
            need_named(search, part);
}

// ---- A card that spends counters compiles only beside some card that places them.

typedef struct {
    bool wanted[MAX_DECLARATIONS]; // By kind of counter.
    bool supplied;
} Counters;

static void note_spending(const Term *term, void *context) {
    Counters *counters = context;
    int kind = UNSPECIFIED;
    if (term_is_word(term, EFFECTS, EFFECT_SPEND_COUNTERS) ||
        term_is_word(term, EFFECTS, EFFECT_REMOVE_COUNTERS))
        kind = term_expanded(term->arguments[0])->value;
    if (term_is_word(term, STATICS, STATIC_SPENDABLE) ||
        term_is_word(term, EFFECTS, EFFECT_TAKE_CREDITS))
        kind = COUNTER_CREDIT;
    if (kind != UNSPECIFIED)
        counters->wanted[kind] = true;
}

static bool places_on_itself(const Term *place) {
    return term_is_word(term_expanded(place->arguments[1]), QUERIES, QUERY_THIS);
}

// Most cards supply themselves, and each card more slows every mutant down.
static void note_own_supply(const Term *term, void *context) {
    Counters *counters = context;
    if (term_is_word(term, EFFECTS, EFFECT_PLACE) && places_on_itself(term))
        counters->wanted[term_expanded(term->arguments[0])->value] = false;
    if (term_is_word(term, STATICS, STATIC_RECURRING))
        counters->wanted[COUNTER_CREDIT] = false;
}

static void note_supply(const Term *term, void *context) {
    Counters *counters = context;
    counters->supplied |= term_is_word(term, EFFECTS, EFFECT_PLACE) && !places_on_itself(term) &&
                          counters->wanted[term_expanded(term->arguments[0])->value];
}

static void need_suppliers(Search *search, const CardTree *card) {
    const Program *program = &search->whole->program;
    Counters counters = {0};
    term_walk(card->abilities, note_spending, &counters);
    term_walk(card->abilities, note_own_supply, &counters);
    if (!memchr(counters.wanted, true, sizeof counters.wanted))
        return;
    for (int i = 0; i < program->card_count; i++) {
        counters.supplied = false;
        term_walk(program->cards[i]->abilities, note_supply, &counters);
        if (counters.supplied)
            need(search, program->cards[i]->span.source);
    }
}

// ---- Excerpts

// Whether every card may rely on it, as on anything but a card or a test.
static bool is_common(const Node *item) {
    if (item->kind != NODE_DECLARATION)
        return item->kind == NODE_DEFINITION;
    const Node *word = item->list;
    return !item->body || !word->next || is_name(word, "set");
}

static void find_needed(Search *search) {
    const Program *program = &search->whole->program;
    for (int i = 0; i < search->subject_count; i++)
        need(search, search->subjects[i]);
    FOR_EACH (item, search->whole->items)
        if (is_common(item))
            need(search, item->span.source);
    for (int i = 0; i < search->needed.count; i++) {
        for (int card = 0; card < program->card_count; card++)
            if (program->cards[card]->span.source == search->needed.sources[i])
                need_suppliers(search, program->cards[card]);
        FOR_EACH (item, search->whole->items)
            if (item->span.source == search->needed.sources[i] &&
                (item->kind != NODE_TEST || i < search->subject_count))
                need_named(search, item);
    }
}

Excerpt excerpt_create(const Compilation *whole, const Source *const *subjects, int count) {
    Search search = {whole, subjects, count};
    find_needed(&search);
    Excerpt excerpt = {.subject_count = count};
    FOR_EACH (item, whole->items) { // In their first order, so that the same ones are replaced.
        const Source *source = item->span.source;
        if (is_among(source, search.needed.sources, search.needed.count) &&
            !is_among(source, subjects, count))
            source_list_add(&excerpt.sources, &excerpt.count, source);
    }
    for (int i = 0; i < count; i++)
        source_list_add(&excerpt.sources, &excerpt.count, subjects[i]);
    excerpt_destroy(&search.needed);
    return excerpt;
}

void excerpt_destroy(Excerpt *excerpt) {
    memory_free(excerpt->sources);
}

Variant variant_create(const Excerpt *excerpt, const Mutant *mutant, bool with_tests) {
    Variant variant = {.sources = memory_allocate((size_t)excerpt->count, sizeof(Source))};
    for (int i = 0; i < excerpt->count; i++) {
        const Source *source = excerpt->sources[i];
        variant.sources[i] = mutant && mutant->span.source == source
                                 ? mutant_source(mutant, &variant.edited)
                                 : *source;
        variant.sources[i].beside = i < excerpt->count - excerpt->subject_count;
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
