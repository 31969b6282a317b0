// A hidden file that lists what a command has written in a folder, so that it replaces nothing
// else. It has a line for each file: its checksum in hex, a space and its path within the folder.
#pragma once

#include "toolkit/files/files.h"

void ledger_read(Text *ledger, const char *path); // One that is not there is empty.
void ledger_add(Text *ledger, const char *name, const Text *contents);
bool ledger_lists(const Text *ledger, const char *name, const Text *contents);

// Whether the file at `path` is listed as `name`, and has not been edited since.
bool ledger_vouches_for(const Text *ledger, const char *path, const char *name);

bool file_holds(const char *path, const Text *contents);
