#include "tests/bench/rivals.h"

#include "toolkit/built_in/built_in.h"
#include "toolkit/files/files.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

enum { HELD_OUT_ONE_IN = 3, MAX_THREADS = 64, MAX_DECK_BYTES = 1 << 16 };

static bool serves(DeckUse use, const char *name, uint32_t place) {
    if (use == FROM_TOURNAMENTS)
        return !strstr(name, "-core-") && !strstr(name, "-sg-") && !strstr(name, "-starter.") &&
               !strstr(name, "-boosted");
    return (place % HELD_OUT_ONE_IN == 0) == (use == HELD_OUT);
}

static void take_decks(Matches *rivals, const Source *lists, int count, DeckUse use) {
    uint32_t places[SIDE_COUNT] = {0};
    for (const Source *list = lists; list < END_OF(lists, count); list++) {
        IwDeck deck = deck_from(rivals->pool, list->text);
        Side side = rivals->pool->definitions[deck.identity].side;
        if (serves(use, list->name, places[side]++) && rivals->deck_counts[side] < MAX_DECKS)
            rivals->decks[side][rivals->deck_counts[side]++] = deck;
    }
}

void gather_rivals(Matches *rivals, const IwPool *pool, DeckUse use) {
    Text folder = {0};
    Text error = {0};
    Sources lists = {0};
    if (getenv("ICEWRIGHT_REFERENCE")) {
        text_format(&folder, "%s/championship-decks", getenv("ICEWRIGHT_REFERENCE"));
        sources_gather(&lists, folder.bytes, ".txt", MAX_DECK_BYTES, &error);
    }
    if (error.length)
        give_up(error.bytes);
    *rivals = (Matches){pool};
    take_decks(rivals, BUILT_IN_DECKS, BUILT_IN_DECKS_COUNT, use);
    take_decks(rivals, lists.items, lists.count, use);
    sources_destroy(&lists);
    text_destroy(&folder);
}

IwMatch pair_rivals(const Matches *rivals, uint64_t seed) {
    IwRandom random = iw_random_seeded(seed, 0);
    IwMatch match = {.options.seed = seed};
    for (Side side = CORP; side < SIDE_COUNT; side++)
        match.decks[side] =
            rivals->decks[side][iw_random_below(&random, rivals->deck_counts[side])];
    match.options.points_to_win = iw_deck_points_to_win(&match.decks[CORP], rivals->pool);
    return match;
}

typedef struct {
    Work *work;
    void *context;
    int count;
    atomic_int next;
} Chores;

static void *do_chores(void *argument) {
    Chores *chores = argument;
    IwGame *game = iw_game_create();
    for (int number; (number = atomic_fetch_add(&chores->next, 1)) < chores->count;)
        chores->work(chores->context, game, number);
    iw_game_destroy(game);
    return NULL;
}

void share_out(Work *work, void *context, int count) {
    Chores chores = {work, context, count};
    pthread_t helpers[MAX_THREADS];
    int started = 0;
    while (started + 1 < sysconf(_SC_NPROCESSORS_ONLN) && started < MAX_THREADS &&
           pthread_create(&helpers[started], NULL, do_chores, &chores) == 0)
        started++;
    do_chores(&chores);
    while (started > 0)
        pthread_join(helpers[--started], NULL);
}
