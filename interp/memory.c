#include "interp/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

void *memory_resize(void *block, size_t count, size_t size) {
    if (size && count > SIZE_MAX / size)
        abort();
    size_t bytes = count * size;
    void *resized = realloc(block, bytes ? bytes : 1);
    if (!resized)
        abort();
    return resized;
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
