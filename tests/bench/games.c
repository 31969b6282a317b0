// The benchmarks of games that are measured from inside: the size of a copy.
#include "tests/support/support.h"

#include <stdio.h>

enum { GAMES = 2000 };

static IwGame *spare;
static size_t largest_copy;

static int copying_player(const IwPlayer *player, const IwTable *table, IwRandom *random) {
    size_t size = iw_game_copy(spare, table->game);
    if (size > largest_copy)
        largest_copy = size;
    return iw_random_player(player, table, random);
}

static void measure_copies(void) {
    IwPool *pool = load_built_in_pool();
    IwTable table = {iw_game_create(), pool};
    IwMatch match = {.decks = {built_in_deck(pool, "corp-sg-advanced-yomi"),
                               built_in_deck(pool, "runner-sg-stolen-goods")},
                     .players = {{copying_player}, {copying_player}}};
    spare = iw_game_create();
    for (uint64_t game = 0; game < GAMES; game++)
        iw_match_play(&table, &match, game);
    printf("copying a game: at most %zu bytes (every decision of %d games)\n", largest_copy, GAMES);
    iw_game_destroy(spare);
    iw_game_destroy(table.game);
    iw_pool_destroy(pool);
}

int main(void) {
    measure_copies();
    return 0;
}
