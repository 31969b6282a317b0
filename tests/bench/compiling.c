// The time and memory that it takes to compile the pool, and a pool of several times the cards; and
// to link one card against each.
#include "grammar/link.h"
#include "interp/support/clock.h"
#include "interp/support/memory.h"
#include "tests/support/multiplied.h"
#include "tests/support/support.h"
#include "toolkit/built_in/built_in.h"

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { COMPILATIONS = 11, LARGER = 3 };

typedef struct {
    Multiplied sources;
    int cards;
    double times[COMPILATIONS];
    double megabytes;
} Subject;

// As the build does it: every card and test parsed and checked, the English written, and the
// bytecode verified.
static double time_compiling(Subject *subject) {
    double start = clock_seconds();
    Compilation *compilation =
        compilation_create(subject->sources.items, subject->sources.count, false);
    if (!compilation->pool)
        give_up(compilation->diagnostics.items->message);
    subject->cards = compilation->card_count;
    compilation_destroy(compilation);
    return 1e3 * (clock_seconds() - start);
}

static double peak_megabytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}

// How far one compilation raises the peak of a process that has done no other.
static double measure_memory(Subject *subject) {
    int ends[2];
    double megabytes;
    pid_t child = pipe(ends) ? -1 : fork();
    if (child == 0) {
        double before = peak_megabytes();
        time_compiling(subject);
        megabytes = peak_megabytes() - before;
        _exit(write(ends[1], &megabytes, sizeof megabytes) < 0);
    }
    if (child < 0 || close(ends[1]) || read(ends[0], &megabytes, sizeof megabytes) <= 0)
        give_up("the memory could not be measured");
    close(ends[0]);
    waitpid(child, NULL, 0);
    return megabytes;
}

static int by_value(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median_time(Subject *subject) {
    qsort(subject->times, COMPILATIONS, sizeof *subject->times, by_value);
    return subject->times[COMPILATIONS / 2];
}

static void report(Subject *subject) {
    printf("compiling %d cards and checking their tests: %.1f ms (median of %d), %.1f MiB\n",
           subject->cards, median_time(subject), COMPILATIONS, subject->megabytes);
}

static const char DRAFT[] =
    "event \"Draft\" { faction: shaper, cost: 1\n play { gain(3 credits) } }\n"
    "test \"it pays\" { given { grip: [\"Draft\", \"Cleaver\"] }\n"
    " runner play \"Draft\"\n expect runner.credits == 7 }";

// As each keystroke in the workbench or the language server does. The benchmark counts its
// instructions.
__attribute__((noinline)) static Compilation *measured_link(const Source *sources, int count) {
    return compilation_create(sources, count, true);
}

static void link_a_draft(int times) {
    Multiplied cards = multiplied_create(times);
    Compilation *whole = compilation_create(cards.items, cards.count, false);
    Library library = library_create(whole);
    Source *sources = memory_allocate((size_t)library.count + 1, sizeof *sources);
    memcpy(sources, library.sources, (size_t)library.count * sizeof *sources);
    sources[library.count] = (Source){"draft.card", DRAFT, strlen(DRAFT)};
    size_t before = mallinfo2().uordblks;
    Compilation *linked = measured_link(sources, library.count + 1);
    if (!linked->pool)
        give_up(linked->diagnostics.items->message);
    printf("%d %zu\n", whole->card_count, (mallinfo2().uordblks - before) >> 10);
}

// As a command does that reads a deck with `--cards`: the built-in tests are passed over.
static Multiplied cards_alone(void) {
    Multiplied cards = multiplied_create(1);
    for (int i = 0; i < cards.count; i++)
        cards.items[i].built_in = cards.items[i].beside = true;
    return cards;
}

// With a number, it links a draft against that many times the pool, and prints the count of cards
// and the KiB that the result holds.
int main(int argc, char **argv) {
    if (argc > 1) {
        link_a_draft((int)strtol(argv[1], NULL, 10));
        return 0;
    }
    Subject pool = {multiplied_create(1)};
    Subject larger = {multiplied_create(LARGER)};
    Subject untested = {cards_alone()};
    pool.megabytes = measure_memory(&pool);
    larger.megabytes = measure_memory(&larger);
    // By turns, so that whatever else the machine does falls on both alike.
    for (int i = 0; i < COMPILATIONS; i++) {
        pool.times[i] = time_compiling(&pool);
        larger.times[i] = time_compiling(&larger);
        untested.times[i] = time_compiling(&untested);
    }
    report(&pool);
    printf("compiling the cards without their tests: %.1f ms\n", median_time(&untested));
    report(&larger);
    printf("%d times the cards take %.1f times the time and %.1f times the memory\n", LARGER,
           median_time(&larger) / median_time(&pool), larger.megabytes / pool.megabytes);
    printf("the built-in bytecode: %zu bytes\n", BUILT_IN_BYTECODE->length);
    multiplied_destroy(&pool.sources);
    multiplied_destroy(&larger.sources);
    multiplied_destroy(&untested.sources);
    return 0;
}
