// The one place where Icewright asks the system for memory.
#pragma once

#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

// Neither returns NULL: running out of memory ends the process.
void *memory_allocate(size_t count, size_t size); // Zeroed.
void *memory_resize(void *block, size_t count, size_t size);
void memory_free(void *block);

// Returns `items`, moved if need be, with room for one more than `count` elements. An array that
// only ever grows through this function needs no capacity field: it doubles at powers of two.
void *memory_extend(void *items, int count, size_t size);

// Appends to a growing array. `count` is evaluated twice.
#define APPEND(items, count, ...)                                   \
    do {                                                            \
        (items) = memory_extend((items), (count), sizeof *(items)); \
        (items)[(count)++] = (__VA_ARGS__);                         \
    } while (0)
