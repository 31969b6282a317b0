// How long the pool takes to compile.
#include "apps/embed/built_in.h"
#include "interp/memory.h"
#include "tests/support/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { COMPILATIONS = 51 };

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
    Source *sources = sources_as_authors();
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

int main(void) {
    time_compiling();
    return 0;
}
