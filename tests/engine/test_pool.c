// What must hold of the shipped cards as a whole.
#include "tests/support/testing.h"

#include "tests/support/words.h"
#include "toolkit/built_in/built_in.h"

static void check_card(const Compilation *compilation, const Definition *card, bool *ran,
                       Text *report) {
    const Pool *pool = compilation->pool;
    const char *file = pool_string(pool, card->file);
    int tests = 0;
    memset(ran, 0, (size_t)pool->ability_count * sizeof *ran);
    for (int i = 0; i < compilation->test_count; i++)
        if (same_text(compilation->tests[i].file, file) && ++tests)
            test_run(pool, &compilation->tests[i], ran, report);
    if (tests == 0)
        text_format(report, "%s has no tests\n", file);
    for (int id = card->first_ability; id < card->first_ability + card->ability_count; id++)
        if (!ran[id])
            text_format(report, "%s:%u: no test in this file runs this ability\n", file,
                        pool->abilities[id].line);
}

TEST(every_ability_is_run_by_a_test_in_its_own_file) {
    Source *sources = sources_as_authors();
    Compilation *compilation = compilation_create(sources, BUILT_IN_CARDS_COUNT, true);
    const Pool *pool = compilation->pool;
    assert_non_null(pool);
    bool *ran = memory_allocate((size_t)pool->ability_count, sizeof *ran);
    Text report = {0};
    for (int id = 0; id < pool->definition_count; id++)
        check_card(compilation, &pool->definitions[id], ran, &report);
    assert_string_equal(text_string(&report), "");
    memory_free(ran);
    compilation_destroy(compilation);
    memory_free(sources);
}

// A word that serves one card must be a concept of the rules, and say where they name it.
TEST(a_word_that_one_card_uses_cites_its_rule) {
    IwPool *pool = load_built_in_pool();
    WordUses uses = count_word_uses(pool);
    for (WordClass class = 0; class < WORD_CLASS_COUNT; class ++)
        for (int row = 0; row < VOCABULARY[class].count; row++)
            if (word_at(class, row)->name && uses.cards[class][row] <= 1 &&
                !cites_a_rule(word_at(class, row)))
                fail_msg("%s", word_at(class, row)->id);
    iw_pool_destroy(pool);
}

TEST(every_word_has_its_help_and_its_english) {
    for (WordClass class = 0; class < WORD_CLASS_COUNT; class ++) {
        for (const Word *word = VOCABULARY[class].words;
             word < VOCABULARY[class].words + VOCABULARY[class].count; word++) {
            if (word->name && !(word->help && (word->english || word->noun)))
                fail_msg("%s", word->id);
            assert_true(word_arity(word) <= MAX_OPERANDS);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_ability_is_run_by_a_test_in_its_own_file),
        cmocka_unit_test(a_word_that_one_card_uses_cites_its_rule),
        cmocka_unit_test(every_word_has_its_help_and_its_english),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
