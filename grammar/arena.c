#include "grammar/arena.h"

#include "interp/memory.h"

#include <stdalign.h>
#include <string.h>

enum { CHUNK_SIZE = 64 << 10 };

struct Chunk {
    struct Chunk *older;
    alignas(max_align_t) char bytes[];
};

void *arena_allocate(Arena *arena, size_t size) {
    size_t rounded = (size + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    if (!arena->newest || rounded > arena->capacity - arena->used) {
        size_t capacity = rounded > CHUNK_SIZE ? rounded : CHUNK_SIZE;
        struct Chunk *chunk = memory_allocate(1, sizeof *chunk + capacity);
        chunk->older = arena->newest;
        *arena = (Arena){.newest = chunk, .capacity = capacity};
    }
    arena->used += rounded;
    return arena->newest->bytes + arena->used - rounded;
}

char *arena_string(Arena *arena, const char *text, size_t length) {
    return memcpy(arena_allocate(arena, length + 1), text, length);
}

void *arena_extend(Arena *arena, void *items, int count, size_t size) {
    if (count & (count - 1))
        return items;
    void *grown = arena_allocate(arena, (count ? 2 * (size_t)count : 1) * size);
    return count ? memcpy(grown, items, (size_t)count * size) : grown;
}

void arena_destroy(Arena *arena) {
    while (arena->newest) {
        struct Chunk *older = arena->newest->older;
        memory_free(arena->newest);
        arena->newest = older;
    }
}
