// The one place where Icewright asks the system how much time has passed.
#pragma once

#include <time.h>

// From some fixed moment, and never going back.
static inline double clock_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
