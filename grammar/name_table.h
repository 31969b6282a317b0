// Finds the number that a name stands for, in constant time. A zeroed NameTable is empty and ready.
#pragma once

#include "grammar/arena.h"

#include <stdint.h>

enum { UNSPECIFIED = -1 };

typedef struct {
    struct NameSlot *slots;
    uint32_t count, capacity;
} NameTable;

// Gives UNSPECIFIED for a name that is not there.
int name_table_find(const NameTable *table, const char *name);

// Gives what the name stood for until now. The name is not copied.
int name_table_put(NameTable *table, Arena *arena, const char *name, int number);
