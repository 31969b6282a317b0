// Open addressing, in a power of two of slots that are never more than half full.
#include "grammar/name_table.h"

#include "interp/support/checksum.h"

enum { FIRST_CAPACITY = 64 };

typedef struct NameSlot {
    const char *name; // NULL while the slot is free.
    uint32_t hash;
    int number;
} Slot;

static uint32_t hash_of(const char *name) {
    uint32_t hash = CHECKSUM_START;
    for (; *name; name++)
        hash = checksum_add(hash, name, 1);
    return hash;
}

// The slot that has the name, or else the free one where it belongs.
static inline Slot *slot_for(const NameTable *table, const char *name, uint32_t hash) {
    for (uint32_t at = hash;; at++) {
        Slot *slot = &table->slots[at & (table->capacity - 1)];
        if (!slot->name || (slot->hash == hash && strcmp(slot->name, name) == 0))
            return slot;
    }
}

static void grow(NameTable *table, Arena *arena) {
    NameTable old = *table;
    table->capacity = old.capacity ? 2 * old.capacity : FIRST_CAPACITY;
    table->slots = arena_allocate(arena, table->capacity * sizeof(Slot));
    for (uint32_t i = 0; i < old.capacity; i++)
        if (old.slots[i].name)
            *slot_for(table, old.slots[i].name, old.slots[i].hash) = old.slots[i];
}

int name_table_find(const NameTable *table, const char *name) {
    const Slot *slot = table->count ? slot_for(table, name, hash_of(name)) : NULL;
    return slot && slot->name ? slot->number : UNSPECIFIED;
}

int name_table_put(NameTable *table, Arena *arena, const char *name, int number) {
    if (2 * table->count >= table->capacity)
        grow(table, arena);
    uint32_t hash = hash_of(name);
    Slot *slot = slot_for(table, name, hash);
    int former = slot->name ? slot->number : UNSPECIFIED;
    table->count += !slot->name;
    *slot = (Slot){name, hash, number};
    return former;
}
