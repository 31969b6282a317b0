// Users' text is read in any documented encoding, and cannot steer the terminal that shows it.
#include "interp/support/encoding.h"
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

// `text` is NULL for bytes that are to be left as they are.
static void assert_decodes(const char *saved, size_t length, const char *text) {
    Text bytes = {0};
    text_add_bytes(&bytes, saved, length);
    assert_int_equal(text_decode(&bytes), text != NULL);
    assert_int_equal(bytes.length, text ? strlen(text) : length);
    assert_memory_equal(bytes.bytes, text ? text : saved, bytes.length);
    text_destroy(&bytes);
}

TEST(each_encoding_gives_the_same_text) {
    assert_decodes("é’", 5, "é’");
    assert_decodes("\xEF\xBB\xBFé’", 8, "é’");
    assert_decodes("\xFF\xFE\xE9\0\x19\x20", 6, "é’");
    assert_decodes("\xFE\xFF\0\xE9\x20\x19", 6, "é’");
    assert_decodes("\xE9\x92", 2, "é’");
    assert_decodes("", 0, "");
}

TEST(what_is_not_text_is_left_as_it_is) {
    assert_decodes("\x89IWB\2\0", 6, NULL);
    assert_decodes("\xFF\xFE\x41\0\x42", 5, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(control_characters_and_stray_bytes_become_question_marks),
        cmocka_unit_test(a_limit_never_splits_a_character),
        cmocka_unit_test(each_encoding_gives_the_same_text),
        cmocka_unit_test(what_is_not_text_is_left_as_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
