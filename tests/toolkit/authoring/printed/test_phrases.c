// The phrases hold for all published cards, most of which we do not implement.
#include "tests/support/testing.h"

#include "tests/toolkit/authoring/printed/reference.h"
#include "toolkit/authoring/printed/facts.h"

#include <ctype.h>

static PrintedCards *printed;
static Paragraph *texts; // Of each printed card, whole.

static bool has_fact(const Paragraph *text, const char *name) {
    for (int i = 0; i < text->fact_count; i++)
        if (same_text(text->facts[i].name, name))
            return true;
    return false;
}

static bool has_phrase(const Paragraph *text, int phrase) {
    for (int i = 0; i < text->fact_count; i++)
        if (text->facts[i].phrase == phrase)
            return true;
    return false;
}

TEST(no_phrase_is_the_shape_of_one_card) {
    for (int row = 0; row < PHRASE_COUNT; row++) {
        const Phrase *phrase = &PHRASES[row];
        int cards = 0;
        for (int i = 0; i < printed->card_count; i++)
            cards += has_phrase(&texts[i], row);
        if (cards < 2 && !phrase->generated && (*phrase->states || phrase->implies))
            fail_msg("`%s` is on %d cards", phrase->pattern, cards);
    }
}

TEST(qualifiers_are_found_wherever_they_are_printed) {
    static const char *const QUALIFIERS[][2] = {
        {"while it is installed", "while installed"},
        {"except in Archives", "except in archives"},
        {"against this server", "against this server"},
        {"only during a run", "during a run"},
        {"first time each turn", "first each turn"},
        {"Once per turn", "once per turn"},
        {"net damage", "net damage"},
        {"power counter", "power counter"},
        {"ou may ", "may"},
    };
    for (int row = 0; row < COUNT_OF(QUALIFIERS); row++) {
        int cards = 0;
        for (int i = 0; i < printed->card_count; i++) {
            if (!strstr(texts[i].text, QUALIFIERS[row][0]))
                continue;
            if (!has_fact(&texts[i], QUALIFIERS[row][1]))
                fail_msg("\"%s\" is not found on %s", QUALIFIERS[row][0], printed->cards[i].title);
            cards++;
        }
        assert_true(cards > 1);
    }
}

// But for deck limits, which are compared as stats.
TEST(every_number_gives_a_fact) {
    for (int i = 0; i < printed->card_count; i++) {
        for (int at = 0; at < texts[i].lemma_count; at++) {
            const Lemma *lemma = &texts[i].lemmas[at];
            bool found = !isdigit((unsigned char)lemma->letters[0]) ||
                         (at && same_text(lemma[-1].letters, "limit"));
            for (int f = 0; f < texts[i].fact_count; f++)
                found |= texts[i].facts[f].extent.start <= lemma->extent.start &&
                         texts[i].facts[f].extent.end >= lemma->extent.end;
            if (!found)
                fail_msg("%s is passed over on %s", lemma->letters, printed->cards[i].title);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_phrase_is_the_shape_of_one_card),
        cmocka_unit_test(qualifiers_are_found_wherever_they_are_printed),
        cmocka_unit_test(every_number_gives_a_fact),
    };
    printed = load_reference_cards();
    Build build = build_on_prelude("empty.card", "", 0);
    texts = memory_allocate((size_t)printed->card_count, sizeof *texts);
    for (int i = 0; i < printed->card_count; i++)
        texts[i] = paragraph_read(&build.compilation->program, printed->cards[i].title,
                                  printed->cards[i].plain);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    for (int i = 0; i < printed->card_count; i++)
        paragraph_destroy(&texts[i]);
    memory_free(texts);
    build_destroy(&build);
    printed_cards_destroy(printed);
    return failures;
}
