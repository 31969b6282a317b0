// The benchmarks that are measured from inside: compile time and the size of a copy.
#include "apps/embed/built_in.h"
#include "interp/memory.h"
#include "tests/support/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { COMPILATIONS = 51, GAMES = 2000 };

static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int by_value(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

// As the build does it: every card and test parsed and checked, and the bytecode verified.
static void time_compiling(void) {
    Source *sources = memory_allocate((size_t)BUILT_IN_CARDS_COUNT, sizeof *sources);
    for (int i = 0; i < BUILT_IN_CARDS_COUNT; i++)
        sources[i] =
            (Source){BUILT_IN_CARDS[i].name, BUILT_IN_CARDS[i].text, BUILT_IN_CARDS[i].length};
    double times[COMPILATIONS];
    int cards = 0;
    for (int i = 0; i < COMPILATIONS; i++) {
        double start = milliseconds();
        Compilation *compilation = compilation_create(sources, BUILT_IN_CARDS_COUNT, false);
        cards = compilation->card_count;
        compilation_destroy(compilation);
        times[i] = milliseconds() - start;
    }
    qsort(times, COMPILATIONS, sizeof *times, by_value);
    printf("compiling %d cards and checking their tests: %.1f ms (median of %d)\n", cards,
           times[COMPILATIONS / 2], COMPILATIONS);
    printf("their bytecode: %zu bytes\n", BUILT_IN_BYTECODE->length);
    memory_free(sources);
}

static IwGame *spare;
static size_t largest_copy;

static int copying_player(const IwTable *table, IwRandom *random) {
    size_t size = iw_game_copy(spare, table->game);
    if (size > largest_copy)
        largest_copy = size;
    return iw_random_player(table, random);
}

static void measure_copies(void) {
    IwPool *pool = load_built_in_pool();
    IwTable table = {iw_game_create(), pool};
    IwMatch match = {.decks = {built_in_deck(pool, "corp-sg-advanced-yomi"),
                               built_in_deck(pool, "runner-sg-stolen-goods")},
                     .players = {copying_player, copying_player}};
    spare = iw_game_create();
    for (uint64_t game = 0; game < GAMES; game++)
        iw_match_play(&table, &match, game);
    printf("copying a game: at most %zu bytes (every decision of %d games)\n", largest_copy, GAMES);
    iw_game_destroy(spare);
    iw_game_destroy(table.game);
    iw_pool_destroy(pool);
}

int main(void) {
    time_compiling();
    measure_copies();
    return 0;
}
