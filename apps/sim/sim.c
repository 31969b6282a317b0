#include "apps/sim/sim.h"

#include <pthread.h>
#include <stdatomic.h>

enum { BATCH = 64 }; // Games taken at a time, so that threads seldom meet.

typedef struct {
    const IwPool *pool;
    const IwMatch *match;
    uint64_t end;
    atomic_uint_fast64_t next;
} Work;

typedef struct {
    Work *work;
    pthread_t thread;
    Tally tally;
} Worker;

static void add_tally(Tally *sum, const Tally *part) {
    if (part->endings[IW_FAULT] &&
        (!sum->endings[IW_FAULT] || part->first_fault < sum->first_fault))
        sum->first_fault = part->first_fault;
    sum->games += part->games;
    sum->decisions += part->decisions;
    sum->turns += part->turns;
    for (Side side = CORP; side < SIDE_COUNT; side++)
        sum->wins[side] += part->wins[side];
    for (int ending = 0; ending < IW_ENDING_COUNT; ending++)
        sum->endings[ending] += part->endings[ending];
}

static Tally play_one(IwTable *table, const IwMatch *match, uint64_t index) {
    int decisions = iw_match_play(table, match, index);
    IwStatus status = iw_game_status(table->game);
    Tally tally = {.games = 1,
                   .decisions = decisions > 0 ? (uint64_t)decisions : 0,
                   .turns = (uint64_t)status.turn,
                   .first_fault = index};
    tally.endings[decisions < 0 ? IW_FAULT : status.ending] = 1;
    if (decisions >= 0 && status.winner != NOBODY)
        tally.wins[status.winner] = 1;
    return tally;
}

static void *work_through(void *argument) {
    Worker *worker = argument;
    Work *work = worker->work;
    IwTable table = {.game = iw_game_create(), .pool = work->pool};
    Tally sum = {0};
    for (uint64_t start; (start = atomic_fetch_add(&work->next, BATCH)) < work->end;) {
        for (uint64_t index = start; index < start + BATCH && index < work->end; index++) {
            Tally one = play_one(&table, work->match, index);
            add_tally(&sum, &one);
        }
    }
    worker->tally = sum;
    iw_game_destroy(table.game);
    return NULL;
}

Tally simulate(const IwPool *pool, const IwMatch *match, uint64_t first, uint64_t games,
               int threads) {
    Work work = {pool, match, first + games, first};
    Worker workers[MAX_THREADS];
    int started = 1; // The first is this thread.
    for (; started < threads && started < MAX_THREADS; started++) {
        workers[started] = (Worker){&work};
        if (pthread_create(&workers[started].thread, NULL, work_through, &workers[started]) != 0)
            break;
    }
    workers[0] = (Worker){&work};
    work_through(&workers[0]);
    for (int i = 1; i < started; i++) {
        pthread_join(workers[i].thread, NULL);
        add_tally(&workers[0].tally, &workers[i].tally);
    }
    return workers[0].tally;
}
