// Sharing games out among threads. Workers take batches of numbers and leave what came of them in a
// ring, from which the caller's thread counts them strictly in order. So the report is always of an
// unbroken range: a short game cannot get in ahead of a long one that is still being played.
#include "toolkit/sim/play/play.h"

#include "interp/support/clock.h"
#include "interp/support/memory.h"

#include <pthread.h>

// A batch takes about this long, so that threads seldom meet and none hoards slow games.
static const double BATCH_SECONDS = 0.004;

enum {
    // How far each thread may run ahead of the first unfinished game. A record is about 100 KB.
    LEAD = 512,
    LEAD_WITH_STORIES = 32,
    BATCHES_IN_LEAD = 4,
};

typedef struct {
    bool finished;
    Outcome outcomes[MAX_VERSIONS];
} Slot;

typedef struct {
    Setup setup;
    Slot *ring;
    uint64_t ring_size, largest_batch, end;

    pthread_mutex_t lock; // Guards the rest, and each slot's `finished`.
    pthread_cond_t room_made, games_finished;
    uint64_t next_to_play, next_to_count;
} Work;

static uint64_t least(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static Slot *slot_of(const Work *work, uint64_t number) {
    return &work->ring[number % work->ring_size];
}

// ---- Workers

typedef struct {
    uint64_t first, count;
} Batch;

// Hands in the games that were played, and takes up to `wanted` more; none if it is time to stop.
static Batch exchange(Work *work, Batch played, uint64_t wanted) {
    pthread_mutex_lock(&work->lock);
    for (uint64_t i = 0; i < played.count; i++)
        slot_of(work, played.first + i)->finished = true;
    pthread_cond_signal(&work->games_finished);
    while (!work->setup.halt.asked && work->next_to_play == work->next_to_count + work->ring_size)
        pthread_cond_wait(&work->room_made, &work->lock);
    uint64_t end = least(work->end, work->next_to_count + work->ring_size);
    Batch batch = {work->next_to_play,
                   work->setup.halt.asked ? 0 : least(wanted, end - work->next_to_play)};
    work->next_to_play += batch.count;
    pthread_mutex_unlock(&work->lock);
    return batch;
}

// It shrinks at once, but only doubles, as one game says little about the next.
static uint64_t next_size(const Work *work, uint64_t played, double seconds) {
    uint64_t fitting = seconds < BATCH_SECONDS / 2
                           ? 2 * played
                           : (uint64_t)((double)played * BATCH_SECONDS / seconds);
    return fitting ? least(fitting, work->largest_batch) : 1;
}

static void *work_through(void *argument) {
    Work *work = argument;
    IwGame *game = iw_game_create();
    Luck luck = {0};
    for (Batch batch = exchange(work, (Batch){0}, 1); batch.count;) {
        double start = clock_seconds();
        uint64_t number = batch.first;
        while (number < batch.first + batch.count &&
               play_versions(&work->setup, game, &luck, number, slot_of(work, number)->outcomes))
            number++;
        batch.count = number - batch.first;
        batch = exchange(work, batch, next_size(work, batch.count, clock_seconds() - start));
    }
    luck_destroy(&luck);
    iw_game_destroy(game);
    return NULL;
}

// ---- The caller's thread

static void wait_a_moment(Work *work) {
    struct timespec until = calendar_time_after(PROGRESS_SECONDS);
    // NOLINTNEXTLINE(bugprone-spuriously-wake-up-functions,cert-con36-c): waking early is harmless.
    pthread_cond_timedwait(&work->games_finished, &work->lock, &until);
}

// Frees the slots before `first`, and returns how many games from there on can be counted.
static uint64_t take_finished(Work *work, uint64_t first) {
    pthread_mutex_lock(&work->lock);
    work->next_to_count = first;
    pthread_cond_broadcast(&work->room_made);
    if (!slot_of(work, first)->finished)
        wait_a_moment(work);
    uint64_t number = first;
    for (; slot_of(work, number)->finished; number++)
        slot_of(work, number)->finished = false;
    pthread_mutex_unlock(&work->lock);
    return number - first;
}

// Returns false if the caller refused a game.
static bool count_finished(Work *work, Report *report) {
    const Plan *plan = work->setup.plan;
    for (uint64_t left = take_finished(work, plan->first + report->games); left; left--)
        if (!hand_in_game(plan, slot_of(work, plan->first + report->games)->outcomes, report))
            return false;
    return true;
}

// Returns false if not one would start.
static bool run_threads(Work *work, Report *report, int wanted) {
    const Plan *plan = work->setup.plan;
    pthread_t threads[MAX_THREADS];
    Stopwatch watch = {clock_seconds()};
    int started = 0;
    while (started < wanted && pthread_create(&threads[started], NULL, work_through, work) == 0)
        started++;
    if (!started)
        return false;
    while (report->games < plan->games && count_finished(work, report) &&
           tell_progress(plan, report, &watch))
        continue;
    pthread_mutex_lock(&work->lock);
    work->setup.halt.asked = true;
    pthread_cond_broadcast(&work->room_made);
    pthread_mutex_unlock(&work->lock);
    for (int i = 0; i < started; i++)
        pthread_join(threads[i], NULL);
    report->seconds = clock_seconds() - watch.start;
    return true;
}

static void work_destroy(Work *work) {
    for (uint64_t i = 0; i < work->ring_size; i++)
        for (int version = 0; version < MAX_VERSIONS; version++)
            story_destroy(&work->ring[i].outcomes[version].story);
    memory_free(work->ring);
    pthread_mutex_destroy(&work->lock);
    pthread_cond_destroy(&work->room_made);
    pthread_cond_destroy(&work->games_finished);
}

static void play_plan(Work *work, Report *report) {
    const Plan *plan = work->setup.plan;
    uint64_t threads = least(plan->threads > 1 ? (uint64_t)plan->threads : 1, MAX_THREADS);
    uint64_t lead = plan->keep_logs || plan->keep_records ? LEAD_WITH_STORIES : LEAD;
    work->largest_batch = lead / BATCHES_IN_LEAD;
    work->ring_size = least(threads * lead, plan->games);
    work->ring = memory_allocate(work->ring_size, sizeof *work->ring);
    if (!run_threads(work, report, (int)least(threads, plan->games)))
        play_here(&work->setup, report);
    work_destroy(work);
}

Report *simulate(const Plan *plan, Text *error) {
    Work work = {.setup.plan = plan,
                 .end = plan->first + plan->games,
                 .lock = PTHREAD_MUTEX_INITIALIZER,
                 .room_made = PTHREAD_COND_INITIALIZER,
                 .games_finished = PTHREAD_COND_INITIALIZER,
                 .next_to_play = plan->first,
                 .next_to_count = plan->first};
    Report *report = setup_prepare(&work.setup, error);
    if (report && plan->games)
        play_plan(&work, report);
    setup_destroy(&work.setup);
    return report;
}
