// Preloaded into a program, this fails allocation number $FAIL_AT, whichever library asks for it.
// Without that variable, it prints how many there were.
#include <errno.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

// The GNU C library's own, by its other names for them.
void *real_malloc(size_t size) __asm__("__libc_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__libc_calloc");
void *real_realloc(void *block, size_t size) __asm__("__libc_realloc");

static atomic_long made;
static long fail_at = -1; // Until the program itself starts.

__attribute__((constructor)) static void start(void) {
    const char *number = getenv("FAIL_AT");
    fail_at = number ? strtol(number, NULL, 10) : 0;
}

__attribute__((destructor)) static void finish(void) {
    if (!fail_at)
        fprintf(stderr, "%ld\n", atomic_load(&made));
}

static bool fails(void) {
    if (fail_at < 0 || ++made != fail_at)
        return false;
    errno = ENOMEM;
    return true;
}

void *malloc(size_t size) {
    return fails() ? NULL : real_malloc(size);
}

void *calloc(size_t nmemb, size_t size) {
    return fails() ? NULL : real_calloc(nmemb, size);
}

void *realloc(void *ptr, size_t size) {
    return fails() ? NULL : real_realloc(ptr, size);
}
