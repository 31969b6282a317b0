// The engine's interface: setting up, deciding, copying, and whole games.
#include "tests/support/testing.h"

#include "engine/state/game.h"

typedef struct {
    IwPool *pool;
    IwTable table;
    IwMatch match;
} Fixture;

static int set_up(void **state) {
    Fixture *fixture = *state = memory_allocate(1, sizeof(Fixture));
    fixture->pool = load_built_in_pool();
    fixture->table = (IwTable){iw_game_create(), fixture->pool};
    fixture->match = starter_match(fixture->pool);
    return !iw_game_start(&fixture->table, fixture->match.decks, &fixture->match.options);
}

static int tear_down(void **state) {
    Fixture *fixture = *state;
    iw_game_destroy(fixture->table.game);
    iw_pool_destroy(fixture->pool);
    memory_free(fixture);
    return 0;
}

static int count_choices(const IwGame *game, IwChoiceKind kind) {
    int count = 0;
    for (int i = 0; i < game->decision.count; i++)
        count += game->decision.choices[i].kind == kind;
    return count;
}

static void choose(IwTable *table, Side side, IwChoiceKind kind) {
    const IwDecision *decision = iw_game_decision(table->game);
    int choice = 0;
    while (choice < decision->count && decision->choices[choice].kind != kind)
        choice++;
    assert_int_equal(decision->side, side);
    assert_true(iw_game_apply(table, choice));
}

static uint64_t corp_hand(const IwGame *game) {
    uint64_t cards = 0;
    for (int id = 1; id <= game->card_count; id++)
        if (game->cards[id].zone == ZONE_HQ)
            cards |= BIT(id);
    return cards;
}

TEST(players_start_with_five_credits_and_five_cards) {
    const IwGame *game = ((Fixture *)*state)->table.game;
    for (Side side = CORP; side < SIDE_COUNT; side++) {
        assert_int_equal(game->players[side].credits, 5);
        assert_int_equal(game->piles[hand_of(side)].size, 5);
    }
    assert_int_equal(game->piles[ZONE_RD].size, 34 - 5);
    assert_int_equal(game->piles[ZONE_STACK].size, 30 - 5);
}

TEST(each_player_gets_one_mulligan_and_then_the_corp_begins) {
    IwTable *table = &((Fixture *)*state)->table;
    const IwGame *game = table->game;
    uint64_t first_hand = corp_hand(game);
    choose(table, CORP, IW_ACCEPT);
    assert_int_not_equal(corp_hand(game), first_hand);
    assert_int_equal(game->piles[ZONE_HQ].size, 5);
    assert_int_equal(game->decision.kind, IW_DECIDE_MULLIGAN);
    choose(table, RUNNER, IW_ACCEPT);
    assert_int_equal(game->decision.kind, IW_DECIDE_ACTION);
    assert_int_equal(game->decision.side, CORP);
    assert_int_equal(game->players[CORP].clicks, 3);
    assert_int_equal(game->piles[ZONE_HQ].size, 6);
    assert_int_equal(game->piles[ZONE_GRIP].size, 5);
}

TEST(keeping_a_hand_keeps_it) {
    IwTable *table = &((Fixture *)*state)->table;
    uint64_t first_hand = corp_hand(table->game);
    choose(table, CORP, IW_PASS);
    assert_int_equal(corp_hand(table->game), first_hand);
}

TEST(a_choice_that_is_not_listed_changes_nothing) {
    IwTable *table = &((Fixture *)*state)->table;
    IwGame *before = memcpy(iw_game_create(), table->game, sizeof *before);
    assert_false(iw_game_apply(table, -1));
    assert_false(iw_game_apply(table, iw_game_decision(table->game)->count));
    assert_memory_equal(table->game, before, sizeof *before);
    iw_game_destroy(before);
}

TEST(a_finished_game_has_no_choices) {
    Fixture *fixture = *state;
    iw_match_play(&fixture->table, &fixture->match, 0);
    assert_int_equal(iw_game_decision(fixture->table.game)->kind, IW_DECIDE_NOTHING);
    assert_false(iw_game_apply(&fixture->table, 0));
}

TEST(decks_on_the_wrong_sides_do_not_start) {
    Fixture *fixture = *state;
    IwDeck swapped[] = {fixture->match.decks[RUNNER], fixture->match.decks[CORP]};
    assert_false(iw_game_start(&fixture->table, swapped, &fixture->match.options));
}

TEST(copies_in_hand_are_listed_once) {
    Fixture *fixture = *state;
    fixture->match.decks[CORP] = deck_from(fixture->pool, "The Syndicate\n20 Hedge Fund");
    iw_game_start(&fixture->table, fixture->match.decks, &fixture->match.options);
    choose(&fixture->table, CORP, IW_PASS);
    choose(&fixture->table, RUNNER, IW_PASS);
    assert_int_equal(count_choices(fixture->table.game, IW_PLAY), 1);
}

TEST(a_game_at_the_turn_limit_is_a_draw) {
    Fixture *fixture = *state;
    fixture->match.options.turn_limit = 1;
    iw_match_play(&fixture->table, &fixture->match, 0);
    IwStatus status = iw_game_status(fixture->table.game);
    assert_int_equal(status.ending, IW_TURN_LIMIT);
    assert_int_equal(status.winner, NOBODY);
    assert_int_equal(status.turn, 1);
}

static Text story_of(IwTable table, const IwMatch *match, uint64_t index) {
    Text story = {0};
    table.log = iw_log_create();
    iw_match_play(&table, match, index);
    iw_log_describe(table.log, table.pool, CORP, &story);
    iw_log_destroy(table.log);
    return story;
}

TEST(both_stop_policies_play_the_same_game) {
    Fixture *fixture = *state;
    IwMatch stopping = fixture->match;
    stopping.options.stops = IW_STOP_ALWAYS;
    for (uint64_t index = 0; index < 200; index++) {
        Text quick = story_of(fixture->table, &fixture->match, index);
        Text slow = story_of(fixture->table, &stopping, index);
        assert_string_equal(text_string(&quick), text_string(&slow));
        text_destroy(&quick);
        text_destroy(&slow);
    }
}

static int careful_player(const IwPlayer *player, const IwTable *table, IwRandom *random) {
    const IwDecision *decision = iw_game_decision(table->game);
    IwGame *copy = iw_game_create();
    assert_true(decision->count >= 2);
    assert_true(iw_game_copy(copy, table->game) <= 8192);
    iw_game_destroy(copy);
    for (int i = 0; i < decision->count; i++) {
        Text label = {0};
        iw_choice_describe(table, i, &label);
        assert_true(label.length > 0);
        text_destroy(&label);
    }
    return iw_random_player(player, table, random);
}

TEST(every_decision_is_a_real_choice_with_labels_and_copies_in_8_kib) {
    Fixture *fixture = *state;
    fixture->match.players[CORP].choose = fixture->match.players[RUNNER].choose = careful_player;
    for (uint64_t index = 0; index < 100; index++)
        assert_true(iw_match_play(&fixture->table, &fixture->match, index) > 0);
}

TEST(the_random_player_is_uniform) {
    IwTable *table = &((Fixture *)*state)->table;
    choose(table, CORP, IW_PASS);
    choose(table, RUNNER, IW_PASS);
    int count = iw_game_decision(table->game)->count;
    int picks[IW_MAX_CHOICES] = {0};
    IwRandom random = iw_random_seeded(7, 0);
    for (int i = 0; i < 10000 * count; i++)
        picks[iw_random_player(NULL, table, &random)]++;
    for (int i = 0; i < count; i++)
        assert_in_range(picks[i], 9500, 10500); // Five deviations.
}

static void assert_audit_finds(IwTable *table, const char *problem) {
    Text error = {0};
    assert_false(iw_game_audit(table, &error));
    assert_contains(text_string(&error), problem);
    text_destroy(&error);
}

TEST(the_audit_notices_a_broken_game) {
    IwTable *table = &((Fixture *)*state)->table;
    IwGame *game = table->game;
    assert_true(iw_game_audit(table, &(Text){0}));
    game->decision.count = 0;
    assert_audit_finds(table, "nobody can act");
    game->players[RUNNER].credits = -1;
    assert_audit_finds(table, "negative");
    game->piles[ZONE_GRIP] = (Pile){0};
    assert_audit_finds(table, "in no place");
    game->piles[ZONE_ARCHIVES] = game->piles[ZONE_HQ];
    assert_audit_finds(table, "in two places");
}

#define WITH_GAME(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

// Ansel 1.0 can install Ganked! again each time that Ganked! forces an encounter with it.
TEST(a_loop_that_a_player_keeps_up_ends_without_a_fault) {
    IwPool *cards = load_built_in_pool();
    IwMatch match = starter_match(cards);
    match.decks[CORP] = deck_from(cards, "Haas-Bioroid: Precision Design\n6 Offworld Office\n"
                                         "9 Ansel 1.0\n9 Ganked!\n12 Hedge Fund");
    match.players[CORP] = match.players[RUNNER] = (IwPlayer){iw_rules_player};
    IwTable table = {iw_game_create(), cards};
    for (uint64_t game = 0; game < 200; game++) {
        assert_true(iw_match_play(&table, &match, game) > 0);
        assert_int_not_equal(iw_game_status(table.game).ending, IW_FAULT);
    }
    iw_game_destroy(table.game);
    iw_pool_destroy(cards);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loop_that_a_player_keeps_up_ends_without_a_fault),
        WITH_GAME(players_start_with_five_credits_and_five_cards),
        WITH_GAME(each_player_gets_one_mulligan_and_then_the_corp_begins),
        WITH_GAME(keeping_a_hand_keeps_it),
        WITH_GAME(a_choice_that_is_not_listed_changes_nothing),
        WITH_GAME(a_finished_game_has_no_choices),
        WITH_GAME(decks_on_the_wrong_sides_do_not_start),
        WITH_GAME(copies_in_hand_are_listed_once),
        WITH_GAME(a_game_at_the_turn_limit_is_a_draw),
        WITH_GAME(both_stop_policies_play_the_same_game),
        WITH_GAME(every_decision_is_a_real_choice_with_labels_and_copies_in_8_kib),
        WITH_GAME(the_random_player_is_uniform),
        WITH_GAME(the_audit_notices_a_broken_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
