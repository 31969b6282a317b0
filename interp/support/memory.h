// The one place where Icewright asks the system for memory.
#pragma once

#include <stddef.h>

// One past the last of a list. An empty one can be NULL, to which not even 0 may be added.
#define END_OF(items, count) ((count) ? (items) + (count) : (items))

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

// None of these returns NULL: out of memory, they call memory_exhausted().
void *memory_allocate(size_t count, size_t size); // Zeroed.
void *memory_resize(void *block, size_t count, size_t size);
void *memory_take(size_t size); // These two are for libraries that can be given an allocator.
void *memory_retake(void *block, size_t size);
void memory_free(void *block);

// Calls the handler, and aborts if that returns or there is none.
_Noreturn void memory_exhausted(void);
void memory_set_handler(void (*handler)(void));

// Returns `items`, moved if need be, with room for one more than `count` elements. An array that
// only ever grows through this function needs no capacity field: it doubles at powers of two.
void *memory_extend(void *items, int count, size_t size);

// Appends to a growing array. `count` is evaluated twice.
#define APPEND(items, count, ...)                                   \
    do {                                                            \
        (items) = memory_extend((items), (count), sizeof *(items)); \
        (items)[(count)++] = (__VA_ARGS__);                         \
    } while (0)
