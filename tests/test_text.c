// Users' text cannot steer the terminal that shows it.
#include "tests/support/testing.h"

static void assert_shown_as(const char *typed, size_t limit, const char *shown) {
    Text text = {0};
    text_add_printable(&text, typed, limit);
    assert_string_equal(text_string(&text), shown);
    text_destroy(&text);
}

TEST(control_characters_and_stray_bytes_become_question_marks) {
    assert_shown_as("a\033[0m\x7F\xC2\x9Bz", SIZE_MAX, "a?[0m??z");
    assert_shown_as("\x9B Méliès \xE2\x80", SIZE_MAX, "? Méliès ??");
}

TEST(a_limit_never_splits_a_character) {
    assert_shown_as("Méliès", 2, "Mé");
    assert_shown_as("Méliès", 1, "M");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(control_characters_and_stray_bytes_become_question_marks),
        cmocka_unit_test(a_limit_never_splits_a_character),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
