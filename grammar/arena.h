// Memory that lasts for one compilation and is freed all at once. A zeroed Arena is ready.
#pragma once

#include <stdalign.h>
#include <stddef.h>
#include <string.h>

typedef struct {
    struct Chunk *newest;
    char *next;  // The part of the newest chunk that is still free,
    size_t room; // and its size.
} Arena;

enum { ARENA_ALIGNMENT = alignof(void *) }; // Nothing in a tree needs more.

// Starts a chunk with at least this much room.
void arena_grow(Arena *arena, size_t size);
void arena_destroy(Arena *arena);

// Frees all that was allocated, and keeps a chunk for what comes next.
void arena_empty(Arena *arena);

// Not zeroed.
static inline void *arena_reserve(Arena *arena, size_t size) {
    size_t rounded = (size + ARENA_ALIGNMENT - 1) / ARENA_ALIGNMENT * ARENA_ALIGNMENT;
    if (rounded >= arena->room)
        arena_grow(arena, rounded);
    char *block = arena->next;
    arena->next += rounded;
    arena->room -= rounded;
    return block;
}

static inline void *arena_allocate(Arena *arena, size_t size) {
    return memset(arena_reserve(arena, size), 0, size);
}

char *arena_string(Arena *arena, const char *text, size_t length);

// Asks for what was allocated after one block, up to another, to be brought into the cache. It is
// only a hint, and does nothing if they are far apart.
void arena_prefetch(const void *first, const void *last);

// Like memory_extend(), in an arena.
void *arena_extend(Arena *arena, void *items, int count, size_t size);

#define ARENA_NEW(arena, type) ((type *)arena_allocate((arena), sizeof(type)))

// Appends to a growing array. `count` is evaluated twice.
#define ARENA_APPEND(arena, items, count, ...)                                           \
    do {                                                                                 \
        (items) = arena_extend((arena), (items), (count), sizeof(__typeof__(*(items)))); \
        (items)[(count)++] = (__VA_ARGS__);                                              \
    } while (0)
