// There is one thread. No other ever starts, which every caller allows for, so no lock is ever
// contended, and nothing can happen during a wait.
#pragma once

#include <errno.h>
#include <sys/types.h>
#include <time.h>

#define PTHREAD_MUTEX_INITIALIZER \
    { 0 }
#define PTHREAD_COND_INITIALIZER \
    { 0 }

static inline int pthread_gives(int result, ...) {
    return result;
}

#define pthread_create(...) pthread_gives(EAGAIN, __VA_ARGS__)
#define pthread_join(...) pthread_gives(ESRCH, __VA_ARGS__)
#define pthread_detach(...) pthread_gives(ESRCH, __VA_ARGS__)
#define pthread_mutex_init(...) pthread_gives(0, __VA_ARGS__)
#define pthread_mutex_destroy(...) pthread_gives(0, __VA_ARGS__)
#define pthread_mutex_lock(...) pthread_gives(0, __VA_ARGS__)
#define pthread_mutex_unlock(...) pthread_gives(0, __VA_ARGS__)
#define pthread_cond_init(...) pthread_gives(0, __VA_ARGS__)
#define pthread_cond_destroy(...) pthread_gives(0, __VA_ARGS__)
#define pthread_cond_signal(...) pthread_gives(0, __VA_ARGS__)
#define pthread_cond_broadcast(...) pthread_gives(0, __VA_ARGS__)
#define pthread_cond_wait(...) pthread_gives(EDEADLK, __VA_ARGS__)

int pthread_cond_timedwait(pthread_cond_t *condition, pthread_mutex_t *lock,
                           const struct timespec *until);
