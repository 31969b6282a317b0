#include "interp/support/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static void (*on_exhaustion)(void);

void memory_set_handler(void (*handler)(void)) {
    on_exhaustion = handler;
}

void memory_exhausted(void) {
    if (on_exhaustion)
        on_exhaustion();
    abort();
}

void *memory_retake(void *block, size_t size) {
    void *resized = realloc(block, size ? size : 1);
    if (!resized)
        memory_exhausted();
    return resized;
}

void *memory_take(size_t size) {
    return memory_retake(NULL, size);
}

void *memory_resize(void *block, size_t count, size_t size) {
    if (size && count > SIZE_MAX / size)
        memory_exhausted();
    return memory_retake(block, count * size);
}

void *memory_allocate(size_t count, size_t size) {
    return memset(memory_resize(NULL, count, size), 0, count * size);
}

void memory_free(void *block) {
    free(block);
}

void *memory_extend(void *items, int count, size_t size) {
    if (count & (count - 1))
        return items;
    return memory_resize(items, count ? 2 * (size_t)count : 1, size);
}
