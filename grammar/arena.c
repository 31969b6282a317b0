#include "grammar/arena.h"

#include "interp/support/memory.h"

#include <stdint.h>

enum { CHUNK_SIZE = 64 << 10, CACHE_LINE = 64 };

struct Chunk {
    struct Chunk *older;
    alignas(ARENA_ALIGNMENT) char bytes[];
};

void arena_grow(Arena *arena, size_t size) {
    size_t room = size > CHUNK_SIZE ? size : CHUNK_SIZE;
    struct Chunk *chunk = memory_resize(NULL, 1, sizeof *chunk + room);
    chunk->older = arena->newest;
    *arena = (Arena){chunk, chunk->bytes, room};
}

char *arena_string(Arena *arena, const char *text, size_t length) {
    char *copy = arena_reserve(arena, length + 1);
    copy[length] = '\0';
    return memcpy(copy, text, length);
}

void *arena_extend(Arena *arena, void *items, int count, size_t size) {
    if (count & (count - 1))
        return items;
    void *grown = arena_allocate(arena, (count ? 2 * (size_t)count : 1) * size);
    return count ? memcpy(grown, items, (size_t)count * size) : grown;
}

void arena_prefetch(const void *first, const void *last) {
    uintptr_t length = (uintptr_t)last - (uintptr_t)first;
    for (uintptr_t at = 0; length < CHUNK_SIZE && at <= length; at += CACHE_LINE)
        __builtin_prefetch((const char *)first + at + CACHE_LINE);
}

void arena_empty(Arena *arena) {
    struct Chunk *kept = arena->newest;
    if (!kept)
        return;
    arena_destroy(&(Arena){kept->older});
    kept->older = NULL;
    *arena = (Arena){kept, kept->bytes, arena->room + (size_t)(arena->next - kept->bytes)};
}

void arena_destroy(Arena *arena) {
    while (arena->newest) {
        struct Chunk *older = arena->newest->older;
        memory_free(arena->newest);
        arena->newest = older;
    }
    *arena = (Arena){0};
}
