// What advancement counters on a facedown card tell the Runner, and so what a sample can put there.
#include "engine/state/state.h"
#include "tests/support/scene.h"

enum { SAMPLES = 100 };

#define BOOST(target)                             \
    "operation 'Boost' { faction: nbn, cost: 0\n" \
    "play { place(1 advancement counter, onto: 1 " target " card) } }"

#define BOOST_AN_AGENDA                                                        \
    "given { turn: corp, clicks: 1, hq: 'Boost', remote1: 'Offworld Office'\n" \
    "rd: 3 * 'Nico Campaign' }\n corp play 'Boost'\n finish turn\n continue to action"

static int samples_with_an_agenda_installed(const IwTable *table) {
    IwTable sample = {iw_game_create(), table->pool};
    int agendas = 0;
    assert_int_equal(iw_game_decision(table->game)->side, RUNNER);
    for (uint64_t seed = 0; seed < SAMPLES; seed++) {
        assert_true(iw_game_determinise(&sample, table->game, seed));
        const Card *card = first_card(sample.game, ZONE_ROOT);
        assert_int_equal(card_counters(sample.game, card, COUNTER_ADVANCEMENT), 1);
        agendas += card->type == AGENDA;
    }
    iw_game_destroy(sample.game);
    return agendas;
}

SCENE_TEST(counters_that_could_go_on_any_card_tell_nothing, BOOST("installed"), BOOST_AN_AGENDA) {
    assert_in_range(samples_with_an_agenda_installed(table), 1, SAMPLES - 1);
}

SCENE_TEST(counters_for_an_advanceable_card_tell_that_it_is_one, BOOST("advanceable"),
           BOOST_AN_AGENDA) {
    assert_int_equal(samples_with_an_agenda_installed(table), SAMPLES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counters_that_could_go_on_any_card_tell_nothing),
        cmocka_unit_test(counters_for_an_advanceable_card_tell_that_it_is_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
