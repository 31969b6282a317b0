// Memory that lasts for one compilation and is freed all at once. A zeroed Arena is ready.
#pragma once

#include <stddef.h>

typedef struct {
    struct Chunk *newest;
    size_t used, capacity; // Of the newest chunk.
} Arena;

void *arena_allocate(Arena *arena, size_t size); // Zeroed.
char *arena_string(Arena *arena, const char *text, size_t length);
void arena_destroy(Arena *arena);

// Like memory_extend(), in an arena.
void *arena_extend(Arena *arena, void *items, int count, size_t size);

#define ARENA_NEW(arena, type) ((type *)arena_allocate((arena), sizeof(type)))

// Appends to a growing array. `count` is evaluated twice.
#define ARENA_APPEND(arena, items, count, ...)                                           \
    do {                                                                                 \
        (items) = arena_extend((arena), (items), (count), sizeof(__typeof__(*(items)))); \
        (items)[(count)++] = (__VA_ARGS__);                                              \
    } while (0)
