// cmocka, with the headers that it needs before it, and assertions of our own.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "interp/support/memory.h"
#include "tests/support/support.h"
#include "toolkit/authoring/test_runner/test_runner.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_contains(text, part)                            \
    do {                                                       \
        if (!strstr((text), (part)))                           \
            fail_msg("\"%s\" is not in:\n%s", (part), (text)); \
    } while (0)

// Runs the source's one test, which is to pass, or else to fail with `complaint` in its report.
static inline void run_card_test(const char *source, const char *complaint) {
    Build build = link_cleanly(source);
    Text report = {0};
    assert_int_equal(build.compilation->test_count, 1);
    bool passed = test_run(build.compilation->pool, build.compilation->tests, NULL, &report);
    if (complaint)
        assert_contains(text_string(&report), complaint);
    else
        assert_string_equal(text_string(&report), "");
    assert_int_equal(passed, !complaint);
    text_destroy(&report);
    build_destroy(&build);
}

static inline void assert_deck_refused(const IwPool *pool, const char *list, const char *message) {
    IwDeck deck;
    Text errors = {0};
    assert_false(iw_deck_read(&deck, pool, "my.txt", list, &errors));
    assert_contains(text_string(&errors), message);
    text_destroy(&errors);
}
