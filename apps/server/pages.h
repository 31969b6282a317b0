// The files that the server has built in. embed.cmake writes the table.
#pragma once

#include <stddef.h>

typedef struct {
    const char *path;
    size_t size;
    const char *bytes;
} Page;

extern const Page PAGES[]; // The last has no path.
