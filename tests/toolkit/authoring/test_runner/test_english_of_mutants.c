// Rules that differ do not read the same: each mutant of a built-in card that compiles to other
// bytecode has other English.
#include "tests/support/testing.h"
#include "toolkit/authoring/mutants/mutants.h"
#include "toolkit/built_in/built_in.h"

static const Definition *subject_of(const Variant *variant) {
    const Pool *pool = variant->compilation->pool;
    return &pool->definitions[pool->definition_count - 1];
}

static bool reads_the_same(const Variant *a, const Variant *b) {
    return same_text(pool_string(a->compilation->pool, subject_of(a)->text),
                     pool_string(b->compilation->pool, subject_of(b)->text));
}

// The rest of the sentence implies these words, so that dropping one changes no game.
static bool changes_nothing(const Mutant *mutant) {
    static const char *const IMPLIED[] = {"`agenda` in `score(", "`ice` in `pass(",
                                          "`ice` in `ice in ",
                                          "`runner` in `installed runner card`"};
    for (int i = 0; i < COUNT_OF(IMPLIED); i++)
        if (strstr(mutant->description, IMPLIED[i]))
            return true;
    return false;
}

// Judges those of one card, and returns the first of the next.
static const Mutant *judge_card(const Library *library, const Mutant *first, const Mutant *end,
                                int *hidden) {
    Excerpt excerpt = excerpt_create(library, &first->span.source, 1);
    Variant original = variant_create(&excerpt, NULL, false);
    const Mutant *mutant = first;
    for (; mutant < end && mutant->card == first->card; mutant++) {
        Variant changed = variant_create(&excerpt, mutant, false);
        if (changed.compilation->pool && reads_the_same(&original, &changed) &&
            !same_rules(original.compilation->pool, changed.compilation->pool) &&
            !changes_nothing(mutant)) {
            print_error("%s: %s\n", mutant->card->title, mutant->description);
            ++*hidden;
        }
        variant_destroy(&changed);
    }
    variant_destroy(&original);
    excerpt_destroy(&excerpt);
    return mutant;
}

TEST(no_mutant_reads_as_its_card_does) {
    Source *sources = sources_as_authors();
    Compilation *whole = compilation_create(sources, BUILT_IN_CARDS_COUNT, false);
    Library library = library_create(whole);
    Mutants mutants = {0};
    int hidden = 0;
    mutants_of_cards(&mutants, whole);
    for (const Mutant *next = mutants.items, *end = next + mutants.count; next < end;)
        next = judge_card(&library, next, end, &hidden);
    assert_int_equal(hidden, 0);
    mutants_destroy(&mutants);
    library_destroy(&library);
    compilation_destroy(whole);
    memory_free(sources);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_mutant_reads_as_its_card_does)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
