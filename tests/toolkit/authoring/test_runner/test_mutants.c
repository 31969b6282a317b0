// Each kind of mistake is planted, as an edit that still compiles.
#include "tests/support/testing.h"

#include "toolkit/authoring/mutants/mutants.h"

static bool compiles(const Compilation *whole, const Mutant *mutant) {
    Library library = library_create(whole);
    Excerpt excerpt = excerpt_create(&library, &mutant->span.source, 1);
    Variant variant = variant_create(&excerpt, mutant, false);
    bool sound = variant.compilation->pool;
    variant_destroy(&variant);
    excerpt_destroy(&excerpt);
    library_destroy(&library);
    return sound;
}

#define CARD "asset \"Jar\" { faction: nbn, cost: 3, trash_cost: 3\n%s\n}"

static void assert_planted(Mutation kind, const char *rules, const char *mutated) {
    Text source = {0};
    Text wanted = {0};
    Text all = {0};
    text_format(&source, CARD, rules);
    text_format(&wanted, CARD, mutated);
    Build build = link_cleanly(source.bytes);
    Mutants mutants = {0};
    mutants_of_cards(&mutants, build.compilation);
    for (int i = 0; i < mutants.count; i++) {
        Text text = {0};
        const char *edited = mutant_source(&mutants.items[i], &text).text;
        assert_contains(edited, "cost: 3, trash_cost: 3");
        if (mutants.items[i].kind == kind && compiles(build.compilation, &mutants.items[i]))
            text_format(&all, "%s\n", edited);
        text_destroy(&text);
    }
    assert_contains(text_string(&all), wanted.bytes);
    mutants_destroy(&mutants);
    build_destroy(&build);
    text_destroy(&source);
    text_destroy(&wanted);
    text_destroy(&all);
}

#define PAY " { gain(2 credits) }"
#define WHEN(effects) "on turn_begins { " effects " }"

TEST(numbers) {
    assert_planted(NUMBER_ALTERED, "on run" PAY, "on run { gain(3 credits) }");
    assert_planted(NUMBER_ALTERED, "on run" PAY, "on run { gain(1 credits) }");
    assert_planted(NUMBER_ALTERED, "ability 1 click" PAY, "ability 2 click" PAY);
    assert_planted(NUMBER_ALTERED, "on run if hq.count > 4" PAY, "on run if hq.count > 5" PAY);
}

static void assert_dropped(const char *rules, const char *mutated) {
    assert_planted(QUALIFIER_DROPPED, rules, mutated);
}

TEST(qualifiers_of_abilities) {
    assert_dropped("on access(this) while installed" PAY, "on access(this) anywhere" PAY);
    assert_dropped("on access(this) except in archives" PAY, "on access(this) anywhere" PAY);
    assert_dropped("on rez during run" PAY, "on rez " PAY);
    assert_dropped("on rez during run against hq" PAY, "on rez during run " PAY);
    assert_dropped("on first run or rez each turn" PAY, "on run or rez" PAY);
    assert_dropped("on run if tagged" PAY, "on run " PAY);
    assert_dropped("on run(hq)" PAY, "on run()" PAY);
    assert_dropped("ability 1 click once per turn" PAY, "ability 1 click " PAY);
    assert_dropped("ability 1 click by runner { corp.lose(1 credit) }",
                   "ability 1 click  { corp.lose(1 credit) }");
    assert_dropped("while tagged { hand_size(+1) }", "hand_size(+1) ");
}

TEST(qualifiers_of_effects) {
    assert_dropped(WHEN("may draw(1 card)"), WHEN("{ draw(1 card) }"));
    assert_dropped(WHEN("if tagged" PAY), WHEN("{ gain(2 credits) }"));
    assert_dropped(WHEN("give(1 tag) unless runner pays 1 credit"), WHEN("give(1 tag) "));
    assert_dropped(WHEN("trash(up to 2 cards in hq)"), WHEN("trash(2 cards in hq)"));
    assert_dropped(WHEN("trash(1 installed virus program)"), WHEN("trash(1 installed program)"));
    assert_dropped(WHEN("trash(1 installed program where it.strength > 1)"),
                   WHEN("trash(1 installed program)"));
}

TEST(effects) {
    assert_planted(EFFECT_REMOVED, "instead of first draw each turn" PAY, "");
    assert_planted(EFFECT_REMOVED, WHEN("purge and give(1 tag)"), WHEN("purge"));
    assert_planted(EFFECT_REMOVED, WHEN("purge; give(1 tag)"), WHEN("; give(1 tag)"));
    assert_planted(EFFECT_REMOVED, WHEN("either purge or give(1 tag)"), WHEN("purge"));
    assert_planted(EFFECT_REMOVED, "ability 1 click, trash(this)" PAY, "ability 1 click" PAY);
    assert_planted(EFFECT_REMOVED, "ability 1 click" PAY, "ability 1 click { gain(0 credits) }");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers),
        cmocka_unit_test(qualifiers_of_abilities),
        cmocka_unit_test(qualifiers_of_effects),
        cmocka_unit_test(effects),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
