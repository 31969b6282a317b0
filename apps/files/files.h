// Reading and writing users' files. On failure each adds the path and the cause to `error`.
#pragma once

#include "grammar/diagnostics.h"

// Reads a whole file of at most `limit` bytes. Text saved as UTF-16 comes back as UTF-8.
bool read_file(const char *path, size_t limit, Text *contents, Text *error);

// Replaces the file in one step, so that a failure leaves the old one whole.
bool write_file(const char *path, const Text *contents, Text *error);

// Waits for any file that is being replaced, and lets no other start, so that the process can end.
void stop_replacing_files(void);

bool make_folder(const char *path, Text *error);
bool has_suffix(const char *path, const char *suffix);
char *path_resolve(const char *path); // Without links, or NULL if it leads nowhere. free() it.
const char *path_last_part(const char *path);
void path_join(const char *folder, const char *name, Text *out);

// Tells that two paths are one file. Zero for a source that is not from a file.
typedef struct {
    uint64_t device, inode;
} FileIdentity;

typedef struct {
    Source *items;
    FileIdentity *identities;
    int count;
} Sources;

void sources_add(Sources *sources, Source source, FileIdentity identity);

// Adds a file, or every file with the suffix under a folder or in a .zip, in the order of their
// names. A file that is already there under another path is not added again.
bool sources_gather(Sources *sources, const char *path, const char *suffix, size_t limit,
                    Text *error);

// Frees the names and texts of those that were read from files.
void sources_destroy(Sources *sources);
