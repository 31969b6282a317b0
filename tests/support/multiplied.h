// A pool that is several times the size of the built-in one, to see how the compiler scales.
#pragma once

#include "grammar/compiler.h"

typedef struct {
    Source *items;
    int count;
} Multiplied;

// The built-in sources as an author's, with every card file there this many times, up to 10. Each
// copy has titles, codes and definitions of its own, and its tests name those.
Multiplied multiplied_create(int times);
void multiplied_destroy(Multiplied *multiplied);
