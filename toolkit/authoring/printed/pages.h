// NetrunnerDB's API gives a long list in pages. Some of them must not pass for all of it.
#pragma once

#include "grammar/name_table.h"
#include "interp/support/json.h"
#include "interp/support/text.h"

// A zeroed one is ready.
typedef struct {
    NameTable records, pages; // Those that have been read, by their ids and their addresses.
    const char **neighbours;  // The addresses of the pages that those lead to.
    int neighbour_count;
    int total; // Of the records, if a page says.
} Pages;

void pages_add(Pages *pages, const cJSON *reply, Arena *arena);
bool pages_are_whole(const Pages *pages, Text *cause);
