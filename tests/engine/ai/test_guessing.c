// Playing without the opponent's decklist.
#include "engine/ai/rules/weighing.h"
#include "tests/support/matches.h"
#include "tests/support/testing.h"
#include "toolkit/shelf/shelf.h"

enum { GAMES = 16 };

static Matches matches;

static IwDeck guess_at(const IwDeck *real) {
    return usual_deck(matches.pool, real->identity, real->size, NULL);
}

static Text snapshot_of_guess(const IwTable *table, const IwDeck *guess) {
    IwTable guessed = {iw_game_create(), table->pool};
    Text snapshot = {0};
    assert_true(iw_game_guess(&guessed, table->game, guess, 1));
    iw_game_snapshot(&guessed, &snapshot);
    iw_game_destroy(guessed.game);
    return snapshot;
}

// The Corp is asked first, when it has seen none of the Runner's cards; and then the Runner.
TEST(a_guess_is_the_same_whatever_the_opponent_really_has) {
    static const char *const REAL[SIDE_COUNT][2] = {
        {"The Syndicate\n20 Palisade\n14 Offworld Office", "The Syndicate\n34 Hedge Fund"},
        {"The Catalyst\n30 Cleaver", "The Catalyst\n15 Sure Gamble\n15 Unity"}};
    for (Side hidden = CORP; hidden < SIDE_COUNT; hidden++) {
        Text snapshots[2];
        for (int i = 0; i < 2; i++) {
            IwMatch match = starter_match(matches.pool);
            IwTable table = {iw_game_create(), matches.pool};
            match.decks[hidden] = deck_from(matches.pool, REAL[hidden][i]);
            iw_game_start(&table, match.decks, &match.options);
            if (hidden == CORP)
                iw_game_apply(&table, 1);
            IwDeck guess = guess_at(&match.decks[hidden]);
            snapshots[i] = snapshot_of_guess(&table, &guess);
            iw_game_destroy(table.game);
        }
        assert_string_equal(snapshots[0].bytes, snapshots[1].bytes);
        text_destroy(&snapshots[0]);
        text_destroy(&snapshots[1]);
    }
}

static IwDeck guesses[SIDE_COUNT];

static void assert_same_view(IwTable *a, IwTable *b, Side viewer) {
    Text views[2] = {{0}};
    iw_game_view(a, viewer, &views[0]);
    iw_game_view(b, viewer, &views[1]);
    assert_string_equal(views[0].bytes, views[1].bytes);
    text_destroy(&views[0]);
    text_destroy(&views[1]);
}

static int guessing_player(const IwPlayer *player, const IwTable *table, IwRandom *random) {
    static Game game;
    IwTable guessed = {&game, table->pool};
    Side side = table->game->decision.side;
    assert_true(iw_game_guess(&guessed, table->game, &guesses[opponent(side)], random->state));
    if (table->game->decision.kind == IW_DECIDE_ACTION)
        assert_same_view(&guessed, &(IwTable){table->game, table->pool}, side);
    bool searches = iw_random_below(random, 20) == 0;
    return (searches ? iw_mcts_player : iw_rules_player)(player, &guessed, random);
}

TEST(a_guess_fits_all_that_has_been_seen_at_every_decision) {
    IwTable table = {iw_game_create(), matches.pool};
    for (int seed = 0; seed < GAMES; seed++) {
        IwMatch match = matches_pick(&matches, first_seed() + (uint64_t)seed);
        for (Side side = CORP; side < SIDE_COUNT; side++) {
            guesses[side] = guess_at(&match.decks[side]);
            match.players[side] = (IwPlayer){guessing_player, .iterations = 4};
        }
        assert_true(iw_match_play(&table, &match, 0) > 0);
        assert_true(iw_game_status(table.game).winner != NOBODY);
    }
    iw_game_destroy(table.game);
}

TEST(a_guess_for_the_wrong_side_is_refused) {
    IwMatch match = starter_match(matches.pool);
    IwTable table = {iw_game_create(), matches.pool};
    IwTable guessed = {iw_game_create(), matches.pool};
    iw_game_start(&table, match.decks, &match.options);
    assert_false(iw_game_guess(&guessed, table.game, &match.decks[CORP], 1));
    assert_true(iw_game_guess(&guessed, table.game, &match.decks[RUNNER], 1));
    iw_game_destroy(guessed.game);
    iw_game_destroy(table.game);
}

// A deck of 49 needs 20 or 21 agenda points (1.4.6).
TEST(the_usual_deck_of_any_identity_keeps_to_its_format_and_has_every_type) {
    const IwPool *pool = matches.pool;
    for (int identity = 0, seen = 0; identity < pool->definition_count; identity++) {
        if (pool->definitions[identity].type != IDENTITY || seen++ % 8)
            continue;
        IwFormat *format = smallest_format_with(pool, (DefinitionId)identity);
        IwDeck deck = usual_deck(pool, (DefinitionId)identity, 49, format);
        unsigned types = 0;
        for (int i = 0; i < deck.size; i++) {
            assert_true(!format || iw_format_allows(format, deck.cards[i]));
            types |= BIT(pool->definitions[deck.cards[i]].type);
        }
        bool corp = pool->definitions[identity].side == CORP;
        assert_int_equal(__builtin_popcount(types), corp ? 5 : 4);
        assert_in_range(iw_deck_agenda_points(&deck, pool), corp ? 20 : 0, 25);
        iw_format_destroy(format);
    }
}

int main(void) {
    IwPool *pool = load_built_in_pool();
    matches_gather(&matches, pool, NULL);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guess_is_the_same_whatever_the_opponent_really_has),
        cmocka_unit_test(a_guess_fits_all_that_has_been_seen_at_every_decision),
        cmocka_unit_test(a_guess_for_the_wrong_side_is_refused),
        cmocka_unit_test(the_usual_deck_of_any_identity_keeps_to_its_format_and_has_every_type),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    iw_pool_destroy(pool);
    return failed;
}
