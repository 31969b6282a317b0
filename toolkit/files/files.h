// Reading and writing users' files. On failure each adds the path and the cause to `error`.
#pragma once

#include "grammar/diagnostics.h"

#include <stdio.h>

// ---- Reading

// Reads a whole file of at most `limit` bytes. Text comes back as UTF-8, and anything else as it
// is.
bool read_file(const char *path, size_t limit, Text *contents, Text *error);
bool read_bytes(const char *path, size_t limit, Text *contents, Text *error);

// The same for a file that is to be written over, which does not make it an input.
bool read_output(const char *path, size_t limit, Text *contents, Text *error);

// ---- Writing

// From here on, whatever is read is one of the program's inputs.
void guard_inputs(void);
void note_input(const char *path); // For one that a library reads.

typedef enum {
    REPLACE_NOTHING,
    REPLACE_NAMED,  // The user named it. Not an input, nor any file of a kind that authors make.
    REPLACE_OUTPUT, // An earlier run wrote it. Not an input.
    REPLACE_INPUT,
} Replacing;

// Writes the file in one step, so that a failure leaves any old one whole.
bool write_file(const char *path, const Text *contents, Replacing replacing, Text *error);
bool may_write_file(const char *path, Replacing replacing, Text *error); // To ask ahead of time.

// The same for contents that are not in memory. `file` is empty, and open at `path`. A filler
// returns 0 or an errno.
typedef int Filler(FILE *file, const char *path, const void *context);
bool write_file_by(const char *path, Filler *filler, const void *context, Replacing replacing,
                   Text *error);

// Waits for any file that is being replaced, and lets no other start, so that the process can end.
void stop_replacing_files(void);

bool make_folder(const char *path, Text *error);

// ---- Paths and sources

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
    char **set_folders; // Of those that were read from files.
    int set_count;
} Sources;

void sources_add(Sources *sources, Source source, FileIdentity identity);

// Adds a file, or every file with the suffix under a folder or in a .zip, in the order of their
// names. A file that is already there under another path is not added again.
bool sources_gather(Sources *sources, const char *path, const char *suffix, size_t limit,
                    Text *error);

// Frees the names and texts of those that were read from files.
void sources_destroy(Sources *sources);
