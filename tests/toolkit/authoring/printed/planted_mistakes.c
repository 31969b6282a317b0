// Plants wrong numbers and dropped qualifiers in the built-in cards, one at a time, and counts
// those that `check --against` catches. It fails if either kind falls under its floor.
//
//     planted_mistakes [SAMPLE [SEED]]
//
// With SAMPLE it takes about one mistake in so many. It lists those that were missed.
#include "interp/support/memory.h"
#include "tests/toolkit/authoring/printed/reference.h"
#include "toolkit/authoring/mutants/mutants.h"
#include "toolkit/authoring/printed/compare.h"
#include "toolkit/built_in/built_in.h"

// In percent, just under what docs/checking.md reports. A sample of a hundred or so can fall three
// standard errors further by chance.
enum { NUMBERS_FLOOR = 97, QUALIFIERS_FLOOR = 88, SAMPLING_ERROR = 10 };

typedef struct {
    int caught, missed;
    int refused; // By the compiler. They count neither way.
} Tally;

// A waiver that goes stale is an accident, and is not counted as a catch.
static bool finds_difference(const Compilation *compilation, const PrintedCards *printed) {
    Diagnostics found = {0};
    compare_with_printed(&compilation->program, printed, &found);
    bool differs = false;
    for (int i = 0; i < found.count; i++)
        differs |= same_text(found.items[i].code, "printed-text");
    diagnostics_destroy(&found);
    return differs;
}

static void try_mutant(const Library *library, const Mutant *mutant, const PrintedCards *printed,
                       Tally *tally) {
    Excerpt excerpt = excerpt_create(library, &mutant->span.source, 1);
    Variant variant = variant_create(&excerpt, mutant, false);
    if (!variant.compilation->pool) {
        tally->refused++;
    } else if (finds_difference(variant.compilation, printed)) {
        tally->caught++;
    } else {
        tally->missed++;
        printf("%s:%u: missed: %s\n", mutant->span.source->name, mutant->span.line,
               mutant->description);
    }
    variant_destroy(&variant);
    excerpt_destroy(&excerpt);
}

static bool report(const char *name, Tally tally, int floor) {
    int compiled = tally.caught + tally.missed;
    printf("%s: caught %d of the %d that compile (%.1f%%); the compiler refuses %d more\n", name,
           tally.caught, compiled, compiled ? 100.0 * tally.caught / compiled : 0, tally.refused);
    return compiled && 100 * tally.caught >= floor * compiled;
}

// The upper bits of Knuth's generator.
static uint64_t next_random(uint64_t *state) {
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return *state >> 33;
}

int main(int count, char **words) {
    uint64_t sample = count > 1 ? strtoull(words[1], NULL, 10) : 1;
    uint64_t state = count > 2 ? strtoull(words[2], NULL, 10) : 1;
    PrintedCards *printed = load_reference_cards();
    Source *sources = sources_as_authors();
    Compilation *whole = compilation_create(sources, BUILT_IN_CARDS_COUNT, false);
    if (!whole->pool)
        give_up("the cards differ from the printed ones before any mistake is planted");

    Library library = library_create(whole);
    Mutants mutants = {0};
    Tally tallies[MUTATION_COUNT] = {0};
    mutants_of_cards(&mutants, whole);
    for (const Mutant *mutant = mutants.items; mutant < mutants.items + mutants.count; mutant++)
        if (mutant->kind != EFFECT_REMOVED && (sample < 2 || next_random(&state) % sample == 0))
            try_mutant(&library, mutant, printed, &tallies[mutant->kind]);
    int slack = sample < 2 ? 0 : SAMPLING_ERROR;
    bool met = report("wrong numbers", tallies[NUMBER_ALTERED], NUMBERS_FLOOR - slack);
    met &= report("dropped qualifiers", tallies[QUALIFIER_DROPPED], QUALIFIERS_FLOOR - slack);

    mutants_destroy(&mutants);
    library_destroy(&library);
    compilation_destroy(whole);
    memory_free(sources);
    printed_cards_destroy(printed);
    return !met;
}
