// A trace gives the right reason, on the right line, for each way that an ability is held back.
#include "tests/support/testing.h"

#include "toolkit/authoring/test_runner/trace.h"

// The rules start on line 2.
static void assert_traced(const char *rules, const char *given, const char *steps,
                          const char *wanted) {
    Text source = {0};
    text_format(&source,
                "resource \"Jar\" { faction: anarch, cost: 0\n%s\n}\n"
                "test \"\" { given { %s }\n%s\nexpect runner.credits >= 0 }",
                rules, given, steps);
    Build build = link_cleanly(source.bytes);
    const Compilation *compilation = build.compilation;
    SourceMap map = source_map_create(compilation);
    TestResult result = test_play(compilation->pool, compilation->tests, NULL, NULL);
    Trace trace = trace_create(compilation->pool, &map, compilation->tests, result);
    Text text = {0};
    trace_describe(&trace, &text);
    assert_true(result.passed);
    assert_contains(text_string(&text), wanted);
    text_destroy(&text);
    trace_destroy(&trace);
    source_map_destroy(&map);
    build_destroy(&build);
    text_destroy(&source);
}

#define INSTALLED "rig: \"Jar\""
#define RUN "runner run hq\nfinish run\n"

TEST(where_the_card_is) {
    assert_traced("on run { gain(1 credit) }", INSTALLED, RUN, ":2: Jar: fires");
    assert_traced("on run { gain(1 credit) }", "grip: \"Jar\"", RUN,
                  ":2: Jar: does not fire: the card is not active, as it is in the grip");
    assert_traced("on run while in heap { gain(1 credit) }", INSTALLED, RUN,
                  "the ability does not work while the card is in the rig");
}

TEST(what_the_event_is) {
    assert_traced("on install(this) { gain(1 credit) }", INSTALLED ", grip: \"Cleaver\"",
                  "runner install \"Cleaver\"", "the event is about another card");
    assert_traced("on run(rd) { gain(1 credit) }", INSTALLED, RUN, "that `run(rd)` waits for");
    assert_traced("on run(rd) { gain(1 credit) }", INSTALLED, RUN, "Event `run` at HQ");
    assert_traced("on steal { gain(1 credit) }", INSTALLED, RUN,
                  ":2: Jar: never considered: its event did not happen");
}

TEST(the_part_of_a_condition_that_failed) {
    assert_traced("on run if runner.credits > 1 and\ntagged { gain(1 credit) }", INSTALLED, RUN,
                  ":3: Jar: does not fire: `tagged` is false");
    assert_traced("while tagged {\non run { gain(1 credit) } }", INSTALLED, RUN,
                  ":2: Jar: does not fire: `tagged` is false");
    assert_traced("on run {\nif tagged { gain(1 credit) } }", INSTALLED, RUN,
                  ":3: Jar: `tagged` is false");
    assert_traced("while tagged { runner cannot run }", INSTALLED, RUN,
                  ":2: Jar: does not apply: `tagged` is false");
}

TEST(how_often) {
    assert_traced("on first run each turn { gain(1 credit) }", INSTALLED, RUN RUN,
                  "does not fire: this is not the first time");
    assert_traced("on run once per turn { may gain(1 credit) }", INSTALLED,
                  "runner run hq\nrunner accept\n" RUN,
                  "does not fire: it has already been used this turn");
}

TEST(a_card_that_leaves_while_its_ability_is_pending) {
    assert_traced("on run { trash(this) }\non run { gain(1 credit) }", INSTALLED, RUN,
                  ":3: Jar: does not resolve after all: the card stopped being active");
}

TEST(paid_abilities) {
    assert_traced("ability 9 credits { draw(1 card) }", INSTALLED, RUN,
                  ":2: Jar: cannot be used: the cost `9 credits` cannot be paid");
    assert_traced("", "rig: \"Cleaver\", hq.ice: rezzed \"Pharos\"", RUN,
                  "Cleaver: cannot be used: its strength is less than the ice's");
}

TEST(a_definition_is_traced_where_the_card_uses_it) {
    assert_traced("on install(this) { load(2 credits) }\nwhen_empty(credit) { trash(this) }\n"
                  "ability 1 click { take(1 credit) }",
                  INSTALLED " with 2 credits", "runner use \"Jar\"", ":3: Jar: does not fire");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(where_the_card_is),
        cmocka_unit_test(what_the_event_is),
        cmocka_unit_test(the_part_of_a_condition_that_failed),
        cmocka_unit_test(how_often),
        cmocka_unit_test(a_card_that_leaves_while_its_ability_is_pending),
        cmocka_unit_test(paid_abilities),
        cmocka_unit_test(a_definition_is_traced_where_the_card_uses_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
