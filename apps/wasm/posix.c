// The part of POSIX that WASI lacks, or that it has with too little meaning. The linker sends
// calls of NAME to __wrap_NAME.
#include "apps/wasm/host.h"
#include "interp/support/assertion.h"
#include "interp/support/memory.h"

#include <locale.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { DISK = 3 }; // The one folder that the host opens.

void *wasm_take(size_t bytes) {
    return memory_take(bytes);
}

// wasi-libc's iconv() writes UTF-8 by way of the global locale, which must be one that has it.
__attribute__((constructor)) static void choose_locale(void) {
    setlocale(LC_CTYPE, "C.UTF-8");
}

// ---- Files and clocks

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
int __wrap___wasilibc_find_relpath(const char *path, const char **prefix, const char **relative,
                                   size_t room);
int __wrap_access(const char *path, int mode);
int __wrap_stat(const char *path, struct stat *status);
int __real_stat(const char *path, struct stat *status);
int __wrap_poll(struct pollfd *files, nfds_t count, int milliseconds);
int __wrap_nanosleep(const struct timespec *span, struct timespec *left);
struct tm *__wrap_localtime_r(const time_t *time, struct tm *calendar);

// A path goes to the host as it was typed, since only the host knows about drives and shares.
int __wrap___wasilibc_find_relpath(const char *path, const char **prefix, const char **relative,
                                   size_t room) {
    (void)room;
    *prefix = "";
    *relative = path;
    return DISK;
}

int __wrap_access(const char *path, int mode) {
    int problem = host_access(path, mode);
    errno = problem ? problem : errno;
    return problem ? -1 : 0;
}

int __wrap_stat(const char *path, struct stat *status) {
    int result = __real_stat(path, status);
    int permissions = result == 0 ? host_permissions(path) : -1;
    if (permissions >= 0)
        status->st_mode |= (mode_t)permissions;
    return result;
}

int __wrap_poll(struct pollfd *files, nfds_t count, int milliseconds) {
    ASSERT(count == 1 && files->fd == 0 && !milliseconds, "only the input is polled, in passing");
    (void)files, (void)count, (void)milliseconds;
    return host_has_input();
}

int __wrap_nanosleep(const struct timespec *span, struct timespec *left) {
    (void)left;
    host_sleep((double)span->tv_sec + (double)span->tv_nsec / 1e9);
    return 0;
}

struct tm *__wrap_localtime_r(const time_t *time, struct tm *calendar) {
    return gmtime_r(&(time_t){*time + host_seconds_east((double)*time)}, calendar);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

char *realpath(const char *path, char *resolved) {
    ASSERT(!resolved, "a real path is always asked for in new memory");
    (void)resolved;
    char *real = host_real_path(path);
    errno = real ? errno : ENOENT;
    return real;
}

int chmod(const char *path, mode_t mode) {
    return host_permit(path, (int)mode);
}

// Only libzip asks, for files that are never written.
mode_t umask(mode_t mask) {
    return mask;
}

pid_t getpid(void) {
    return host_process_id();
}

// ---- Signals. The host raises one when the program next looks at the clock, or sleeps.

typedef void Handler(int number);

static Handler *handlers[NSIG];

Handler *signal(int number, Handler *handler) {
    Handler *old = handlers[number];
    handlers[number] = handler;
    host_catch_signal(number, handler != SIG_DFL);
    return old;
}

int sigaction(int number, const struct sigaction *action, struct sigaction *old) {
    (void)old;
    signal(number, action->sa_handler);
    return 0;
}

void wasm_raise(int number) {
    if (handlers[number] != SIG_DFL)
        handlers[number](number);
}

void __SIG_IGN(int number) { // NOLINT: wasi-libc's name for it.
    (void)number;
}

// ---- Waiting

int pthread_cond_timedwait(pthread_cond_t *condition, pthread_mutex_t *lock,
                           const struct timespec *until) {
    struct timespec now;
    (void)condition, (void)lock;
    clock_gettime(CLOCK_REALTIME, &now);
    host_skip((double)(until->tv_sec - now.tv_sec) + (double)(until->tv_nsec - now.tv_nsec) / 1e9);
    return ETIMEDOUT;
}
