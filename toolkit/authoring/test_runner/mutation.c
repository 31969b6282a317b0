#include "toolkit/authoring/test_runner/mutation.h"

#include "interp/support/memory.h"
#include "toolkit/authoring/test_runner/test_runner.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct {
    const Mutants *mutants;
    Library library;
    const char *only;
    Fate *fates;
    atomic_int next; // The first mutant that no thread has looked at.
} Trial;

// ---- Whose tests judge a mutant

typedef struct {
    const Source **items;
    int count;
} Jury;

static void summon(Jury *jury, const Source *source) {
    source_list_add(&jury->items, &jury->count, source);
}

static bool holds_cards(const Program *program, const Source *source) {
    for (int i = 0; i < program->card_count; i++)
        if (program->cards[i]->span.source == source)
            return true;
    return false;
}

static bool places(const TestCase *test, const CardTree *card) {
    for (int i = 0; i < test->position.card_count; i++)
        if (test->position.cards[i].definition == card->id)
            return true;
    return false;
}

static void summon_for_card(Jury *jury, const Compilation *whole, const CardTree *card) {
    const TestCase *test = whole->tests;
    summon(jury, card->span.source);
    FOR_EACH (item, whole->items)
        if (item->kind == NODE_TEST && source_is_asked_about(item->span.source) &&
            places(test++, card) && !holds_cards(&whole->program, item->span.source))
            summon(jury, item->span.source);
}

typedef struct {
    const Word *word;
    bool found;
} WordSearch;

static void find_use(const Term *term, void *context) {
    WordSearch *search = context;
    search->found |= term->word == search->word;
}

static Jury jury_for(const Compilation *whole, const Mutant *mutant) {
    Jury jury = {0};
    summon(&jury, mutant->span.source);
    for (int i = 0; i < whole->program.card_count; i++) {
        const CardTree *card = whole->program.cards[i];
        WordSearch search = {mutant->keyword ? &mutant->keyword->word : NULL, card == mutant->card};
        if (mutant->keyword && source_is_asked_about(card->span.source))
            term_walk(card->abilities, find_use, &search);
        if (search.found)
            summon_for_card(&jury, whole, card);
    }
    return jury;
}

// ---- Judging

static bool passes(const Compilation *compilation, int test) {
    return test_play(compilation->pool, &compilation->tests[test], NULL, NULL).passed;
}

// A test catches a mutant only if it passes without the change.
static Fate fate_of(const Trial *trial, const Compilation *original, const Variant *variant) {
    const Compilation *mutated = variant->compilation;
    if (!mutated->pool) // A test that uses an ability that is gone has noticed.
        return variant_has_sound_cards(variant) ? CAUGHT : INVALID;
    if (same_rules(original->pool, mutated->pool))
        return UNCHANGED;
    for (int i = 0; i < mutated->test_count; i++)
        if (test_is_selected(&mutated->tests[i], trial->only) && !passes(mutated, i) &&
            passes(original, i))
            return CAUGHT;
    return MISSED;
}

// `card` is of the whole compilation, or NULL for a definition.
static bool is_tested(const Trial *trial, const Compilation *original, const CardTree *card) {
    const CardTree *same = NULL;
    for (int i = 0; card && i < original->program.card_count; i++)
        if (same_text(original->program.cards[i]->title, card->title))
            same = original->program.cards[i];
    for (int i = 0; i < original->test_count; i++)
        if (test_is_selected(&original->tests[i], trial->only) &&
            (!same || places(&original->tests[i], same)))
            return true;
    return false;
}

static bool are_siblings(const Mutant *a, const Mutant *b) {
    return a->card == b->card && a->keyword == b->keyword;
}

// Those of one card or definition, which share an excerpt.
static void judge_siblings(const Trial *trial, int first) {
    const Mutant *mutants = trial->mutants->items;
    Jury jury = jury_for(trial->library.compilation, &mutants[first]);
    Excerpt excerpt = excerpt_create(&trial->library, jury.items, jury.count);
    Variant original = variant_create(&excerpt, NULL, true);
    bool untested =
        original.compilation->pool && !is_tested(trial, original.compilation, mutants[first].card);
    for (int i = first; i < trial->mutants->count && are_siblings(&mutants[first], &mutants[i]);
         i++) {
        Variant variant = variant_create(&excerpt, &mutants[i], true);
        trial->fates[i] =
            original.compilation->pool ? fate_of(trial, original.compilation, &variant) : MISSED;
        if (untested && trial->fates[i] == MISSED)
            trial->fates[i] = UNTESTED;
        variant_destroy(&variant);
    }
    variant_destroy(&original);
    excerpt_destroy(&excerpt);
    memory_free(jury.items);
}

static void *work(void *context) {
    Trial *trial = context;
    const Mutant *mutants = trial->mutants->items;
    for (int i; (i = atomic_fetch_add(&trial->next, 1)) < trial->mutants->count;)
        if (i == 0 || !are_siblings(&mutants[i - 1], &mutants[i]))
            judge_siblings(trial, i);
    return NULL;
}

Fate *mutants_judge(const Mutants *mutants, const Compilation *compilation, const char *only,
                    int threads) {
    Trial trial = {mutants, library_create(compilation), only,
                   memory_allocate((size_t)mutants->count, sizeof(Fate))};
    pthread_t *others = memory_allocate((size_t)threads, sizeof *others);
    int started = 0;
    while (started < threads - 1 && pthread_create(&others[started], NULL, work, &trial) == 0)
        started++;
    work(&trial);
    while (started > 0)
        pthread_join(others[--started], NULL);
    memory_free(others);
    library_destroy(&trial.library);
    return trial.fates;
}
