// A private folder for files that another program or library must find by name.
#pragma once

#include "toolkit/files/files.h"

typedef struct {
    Text folder, path;
} Scratch;

bool scratch_open(Scratch *scratch, Text *error);
void scratch_close(Scratch *scratch); // Removes it with its files, even if it failed to open.

const char *scratch_path(Scratch *scratch, const char *name); // It lasts until the next call.
bool scratch_write(Scratch *scratch, const char *name, const Text *contents, Text *error);
