// Plays the games that tests/bench/run measures, mostly from outside with valgrind.
// Usage: bench_games play|copy|sample-corp|sample-runner
// starter|isolated|tournament|championship|largest random|eager|rules GAMES
// `isolated` is the starter decks, in a pool of no other cards.
#include "interp/support/memory.h"
#include "tests/bench/rivals.h"
#include "tests/support/replaying.h"
#include "toolkit/shelf/cards.h"

#include <stdio.h>
#include <stdlib.h>

// Callgrind counts inside these by name, so they must stay functions.
#if __has_attribute(noipa)
#define MEASURED __attribute__((noipa))
#else
#define MEASURED __attribute__((noinline))
#endif

enum { TOURNAMENT_DECKS = 4 }; // For each side.
enum { PAIRINGS = 160 };
enum { EAGER_SEED = 3 }; // With this, matches_pick() seats the eager player on both sides.

static const char *const TOURNAMENT[SIDE_COUNT][TOURNAMENT_DECKS] = {
    {"corp-vp-adelaide-zwicky", "corp-vp-il-y-aura-du-sang", "corp-vp-reflections-on-the-past",
     "corp-vp-tempo-ed"},
    {"runner-vp-bag-mags", "runner-vp-cooking-conduit", "runner-vp-overlap-tao",
     "runner-vp-startup-zahya"},
};

typedef struct {
    IwTable spare;
    Side viewer;
    uint64_t samples;
    size_t largest_copy;
} Bench;

MEASURED static int measured_game(IwTable *table, const IwMatch *match, uint64_t index) {
    return iw_match_play(table, match, index);
}

MEASURED static void measured_sample(Bench *bench, const IwGame *game) {
    if (!iw_game_determinise(&bench->spare, game, bench->samples++))
        give_up("no sample was found");
}

static void copy_and_sample(void *context, const IwTable *table, int choice) {
    (void)choice;
    Bench *bench = context;
    size_t size = iw_game_copy(bench->spare.game, table->game);
    if (size > bench->largest_copy)
        bench->largest_copy = size;
    if (iw_game_decision(table->game)->side == bench->viewer)
        measured_sample(bench, table->game);
}

// Its cards are repeated until it is as large as a deck can be.
static void enlarge(IwDeck *deck) {
    for (int i = 0; deck->size < IW_MAX_DECK; i++)
        deck->cards[deck->size++] = deck->cards[i];
}

// Between them, the pairings have every Corp deck meet every Runner deck.
static IwMatch make_match(const Matches *matches, const char *decks, const char *players,
                          int pairing) {
    bool championship = same_text(decks, "championship");
    IwMatch match =
        championship ? pair_rivals(matches, (uint64_t)pairing) : starter_match(matches->pool);
    for (Side side = CORP; side < SIDE_COUNT; side++) {
        match.players[side] =
            same_text(players, "eager")
                ? matches_pick(matches, EAGER_SEED).players[side]
                : (IwPlayer){same_text(players, "rules") ? iw_rules_player : iw_random_player};
        if (championship || same_text(decks, "starter") || same_text(decks, "isolated"))
            continue;
        int index = (side == CORP ? pairing / TOURNAMENT_DECKS : pairing) % TOURNAMENT_DECKS;
        match.decks[side] = built_in_deck(matches->pool, TOURNAMENT[side][index]);
        match.options.points_to_win = iw_deck_points_to_win(&match.decks[CORP], matches->pool);
        if (same_text(decks, "largest"))
            enlarge(&match.decks[side]);
    }
    return match;
}

// A record has just the cards of its decks.
static void isolate(Cards *cards, const IwPool *pool, IwMatch *pairings, int count) {
    Text json = record_until(pool, pairings, 0);
    IwRecord *record = iw_record_read(json.bytes, json.length, &(Text){0});
    cards_load_recorded(cards, record, NULL, 0);
    for (int i = 0; i < count; i++)
        memcpy(pairings[i].decks, starter_match(cards->pool).decks, sizeof pairings[i].decks);
    iw_record_destroy(record);
    text_destroy(&json);
}

int main(int argc, char **argv) {
    if (argc != 5)
        give_up("usage: bench_games WORK DECKS PLAYERS GAMES");
    IwPool *whole = load_built_in_pool();
    static Matches matches;
    gather_rivals(&matches, whole, FROM_TOURNAMENTS);
    static IwMatch pairings[PAIRINGS];
    for (int i = 0; i < COUNT_OF(pairings); i++)
        pairings[i] = make_match(&matches, argv[2], argv[3], i);
    static Cards isolated;
    if (same_text(argv[2], "isolated"))
        isolate(&isolated, whole, pairings, COUNT_OF(pairings));
    const IwPool *pool = isolated.pool ? isolated.pool : whole;

    Bench bench = {{iw_game_create(), pool},
                   same_text(argv[1], "sample-corp")     ? CORP
                   : same_text(argv[1], "sample-runner") ? RUNNER
                                                         : NOBODY};
    IwWatcher watcher = {&bench, .before_choice = copy_and_sample};
    IwTable table = {iw_game_create(), pool,
                     .watcher = same_text(argv[1], "play") ? NULL : &watcher};
    long decisions = 0;
    for (uint64_t game = 0, games = strtoull(argv[4], NULL, 10); game < games; game++)
        decisions += measured_game(&table, &pairings[game % COUNT_OF(pairings)], game);
    printf("%ld %zu\n", decisions, bench.largest_copy);
    iw_game_destroy(bench.spare.game);
    iw_game_destroy(table.game);
    cards_destroy(&isolated);
    iw_pool_destroy(whole);
    return 0;
}
