// What must hold of the shipped cards as a whole.
#include "tests/support/testing.h"

#include "apps/embed/built_in.h"

// A card's own file must test it, so each file is compiled as an author's.
static void check_file(const Source *file) {
    Build build = build_with(file->name, file->text, file->length);
    const Pool *pool = build.compilation->pool;
    assert_non_null(pool);
    bool *ran = memory_allocate((size_t)pool->ability_count, sizeof *ran);
    Text report = {0};
    for (int i = 0; i < build.compilation->test_count; i++)
        test_run(pool, &build.compilation->tests[i], ran, &report);
    for (int id = pool->definition_count - build.compilation->card_count;
         id < pool->definition_count; id++) {
        const Definition *card = &pool->definitions[id];
        if (build.compilation->test_count == 0)
            text_format(&report, "%s has no tests\n", file->name);
        for (int ability = card->first_ability; ability < card->first_ability + card->ability_count;
             ability++)
            if (!ran[ability])
                text_format(&report, "%s:%u: no test in this file runs this ability\n", file->name,
                            pool->abilities[ability].line);
    }
    assert_string_equal(text_string(&report), "");
    memory_free(ran);
    build_destroy(&build);
}

TEST(every_ability_is_run_by_a_test_in_its_own_file) {
    for (int i = 0; i < BUILT_IN_CARDS_COUNT; i++)
        check_file(&BUILT_IN_CARDS[i]);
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
        cmocka_unit_test(every_word_has_its_help_and_its_english),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
