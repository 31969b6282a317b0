// The one place where Icewright asks the system how much time has passed.
#pragma once

#include <time.h>

// From some fixed moment, and never going back.
static inline double clock_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

// The moment to give a timed wait, which on some systems can go by no other clock.
static inline struct timespec calendar_time_after(double seconds) {
    const long long second = 1000000000;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    long long then = now.tv_sec * second + now.tv_nsec + (long long)(seconds * 1e9);
    return (struct timespec){(time_t)(then / second), (long)(then % second)};
}
