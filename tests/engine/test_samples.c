// That samples are fair, and heed what advancement counters tell the Runner.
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

// The Corp has seen a click spent to install, and not which card it is for.
SCENE_TEST(an_action_goes_on_with_a_card_that_suits_it,
           "asset 'Toll' { faction: nbn, cost: 0, trash_cost: 1\n"
           "on runner.spend_clicks { may gain(1 credit) } }",
           "given { remote1: rezzed 'Toll', grip: ['Smartware Distributor', 'Sure Gamble']\n"
           "stack: 2 * 'Diesel' }\n runner install 'Smartware Distributor'") {
    IwTable sample = {iw_game_create(), table->pool};
    int installs = 0;
    assert_int_equal(iw_game_decision(table->game)->side, CORP);
    for (uint64_t seed = 0; seed < SAMPLES; seed++) {
        assert_true(iw_game_determinise(&sample, table->game, seed));
        bool has_resource = false;
        FOR_EACH_CARD (card, sample.game, ZONE_GRIP)
            has_resource |= card->type == RESOURCE;
        sample.game->options.stops = IW_STOP_AT_CHOICES;
        iw_game_apply(&sample, 0);
        assert_int_equal(sample.game->piles[ZONE_RIG].size, has_resource);
        installs += has_resource;
    }
    assert_in_range(installs, 1, SAMPLES - 1);
    iw_game_destroy(sample.game);
}

// Each count has a deviation of at most 30, so a fair deal stays well inside the margin.
TEST(each_unknown_card_is_as_likely_in_each_place) {
    enum { DEALS_PER_COPY = 300, MARGIN = 140, STACK = 25 };
    IwPool *pool = load_built_in_pool();
    IwMatch match = starter_match(pool);
    const IwDeck *deck = &match.decks[RUNNER];
    IwTable table = {iw_game_create(), pool};
    IwTable sample = {iw_game_create(), pool};
    assert_true(iw_game_start(&table, match.decks, &match.options)); // The Corp decides first.
    static int counts[STACK][IW_MAX_DECK];
    for (int seed = 0; seed < DEALS_PER_COPY * deck->size; seed++) {
        assert_true(iw_game_determinise(&sample, table.game, (uint64_t)seed));
        int place = 0;
        FOR_EACH_CARD (card, sample.game, ZONE_STACK) {
            for (int i = 0; i < deck->size; i++)
                counts[place][i] += deck->cards[i] == card->definition;
            place++;
        }
    }
    for (int i = 0; i < deck->size; i++) {
        int expected = DEALS_PER_COPY * iw_deck_copies(deck, deck->cards[i]);
        for (int place = 0; place < STACK; place++)
            assert_in_range(counts[place][i], expected - MARGIN, expected + MARGIN);
    }
    iw_game_destroy(sample.game);
    iw_game_destroy(table.game);
    iw_pool_destroy(pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_action_goes_on_with_a_card_that_suits_it),
        cmocka_unit_test(each_unknown_card_is_as_likely_in_each_place),
        cmocka_unit_test(counters_that_could_go_on_any_card_tell_nothing),
        cmocka_unit_test(counters_for_an_advanceable_card_tell_that_it_is_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
