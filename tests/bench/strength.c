// How often one player beats another, on the decks that are held out from tuning.
// Usage: strength PLAYER OPPONENT GAMES [LIBRARY]
// Each game is played from both seats. With a libicewright.so from another commit, the opponent is
// that commit's. It follows the game in its own engine, so the two must have the same rules.
#include "engine/ai/rules/weighing.h"
#include "interp/support/clock.h"
#include "tests/bench/rivals.h"
#include "toolkit/library/library.h"
#include "toolkit/sim/statistics.h"

#include <dlfcn.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

enum { SEED = 2026 };

// A player, with the engine that it was built with.
typedef struct {
    __typeof__(iw_game_create) *create;
    __typeof__(iw_game_destroy) *destroy;
    __typeof__(iw_game_start) *start;
    __typeof__(iw_game_decision) *decision;
    __typeof__(iw_game_apply) *apply;
    __typeof__(iw_player_read) *read;
    __typeof__(iw_player_choose) *choose;
    const IwPool *pool;
    IwPlayer player;
} Contender;

typedef struct {
    Matches rivals;
    Contender own, opponent;
    atomic_ullong wins[SIDE_COUNT], decisions, microseconds; // The player's.
} Duel;

static Contender from_here(const IwPool *pool) {
    return (Contender){iw_game_create, iw_game_destroy, iw_game_start,    iw_game_decision,
                       iw_game_apply,  iw_player_read,  iw_player_choose, pool};
}

static Contender from_library(const char *path) {
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!library)
        give_up(dlerror());
#define FIND(name) ((__typeof__(name) *)dlsym(library, #name))
    return (Contender){
        FIND(iw_game_create),   FIND(iw_game_destroy),
        FIND(iw_game_start),    FIND(iw_game_decision),
        FIND(iw_game_apply),    FIND(iw_player_read),
        FIND(iw_player_choose), FIND(iw_cards_pool)(FIND(iw_cards_load)(NULL, 0, false))};
#undef FIND
}

static void name_player(Contender *contender, const char *name) {
    Text error = {0};
    if (!contender->read(&contender->player, name, &error))
        give_up(error.bytes);
}

static int timed_choice(Duel *duel, const IwTable *table, Notes *notes, IwRandom *random) {
    double start = clock_seconds();
    int choice = player_choose(&duel->own.player, table, notes, random);
    duel->microseconds += (unsigned long long)(1e6 * (clock_seconds() - start));
    duel->decisions++;
    return choice;
}

static void play(void *context, IwGame *game, int number) {
    Duel *duel = context;
    const Contender *opponent = &duel->opponent;
    Side seat = (Side)(number % SIDE_COUNT);
    IwMatch match = pair_rivals(&duel->rivals, iw_random_seeded(SEED, number / SIDE_COUNT).state);
    IwTable table = {game, duel->own.pool};
    IwTable theirs = {opponent->create(), opponent->pool};
    IwRandom random = iw_random_seeded(match.options.seed, 1);
    Notes notes;
    notes_reset(&notes);
    iw_game_start(&table, match.decks, &match.options);
    opponent->start(&theirs, match.decks, &match.options);
    for (const IwDecision *decision = iw_game_decision(game); decision->useful;) {
        if (decision->count != opponent->decision(theirs.game)->count)
            give_up("the library has other rules or other cards");
        int choice = decision->useful == 1 ? 0
                     : decision->side == seat
                         ? timed_choice(duel, &table, &notes, &random)
                         : opponent->choose(&opponent->player, &theirs, &random);
        iw_game_apply(&table, choice);
        opponent->apply(&theirs, choice);
    }
    duel->wins[seat] += iw_game_status(game).winner == seat;
    opponent->destroy(theirs.game);
}

static void print_rate(const char *where, uint64_t wins, uint64_t games) {
    Estimate rate = estimate_rate(wins, games);
    printf("  %-14s %.1f%% (%.1f to %.1f)\n", where, 100 * rate.value, 100 * rate.low,
           100 * rate.high);
}

int main(int count, char **arguments) {
    static Duel duel;
    int games = count == 4 || count == 5 ? (int)strtol(arguments[3], NULL, 10) : 0;
    if (games <= 0)
        give_up("usage: strength PLAYER OPPONENT GAMES [LIBRARY]");
    IwPool *pool = load_built_in_pool();
    gather_rivals(&duel.rivals, pool, HELD_OUT);
    duel.own = from_here(pool);
    duel.opponent = count == 5 ? from_library(arguments[4]) : duel.own;
    name_player(&duel.own, arguments[1]);
    name_player(&duel.opponent, arguments[2]);
    share_out(play, &duel, SIDE_COUNT * games);
    printf("%s against %s%s: %d games a seat with %u and %u decks, at %.2f ms a decision\n",
           arguments[1], count == 5 ? "the library's " : "", arguments[2], games,
           duel.rivals.deck_counts[CORP], duel.rivals.deck_counts[RUNNER],
           1e-3 * (double)duel.microseconds / (double)duel.decisions);
    print_rate("as the Corp", duel.wins[CORP], games);
    print_rate("as the Runner", duel.wins[RUNNER], games);
    print_rate("both seats", duel.wins[CORP] + duel.wins[RUNNER], (uint64_t)games * SIDE_COUNT);
    iw_pool_destroy(pool);
    return 0;
}
