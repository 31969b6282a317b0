// What the readers of files, folders and zip archives share.
#pragma once

#include "toolkit/files/files.h"

// ---- files.c

bool fail_on(const char *path, const char *cause, Text *error); // Returns false.
bool fail_with(const char *path, int problem, Text *error);     // The same, for an errno.

bool is_within_limit(const char *path, size_t limit, const Text *contents, Text *error);

// ---- sources.c

typedef struct {
    Sources *sources;
    const char *suffix;
    size_t limit;
    Text *error;
    bool beside;        // For the sources that it adds.
    const char *within; // If not NULL, how the path of a file's folder must end.
} Gathering;

bool is_sought(const Gathering *gathering, const char *path);

// For scandir(). The order of files is that of the pool, which must not turn on the locale.
struct dirent;
int by_name(const struct dirent **a, const struct dirent **b);

// A set is named after its folder, and numbered if another has that name
// too. The caller frees the name.
char *name_set(Sources *sources, const char *folder);

bool gather_path(const Gathering *gathering, const char *path);

// ---- folders.c

// Turns a path into that of the folder that it is in.
void path_go_up(Text *path);

// Whether a file exists. `context` is the caller's own.
typedef bool FileTest(const char *path, void *context);

// Moves `folder` up to the one that holds its set's manifest, or leaves it and returns false.
bool find_set_folder(Text *folder, FileTest *exists, void *context);
bool find_set_folder_on_disk(Text *folder);

// The last part of a path, which the caller frees.
char *path_base(const char *path);

// ---- archives.c

// Adds the entries that have the suffix, each named as if the archive were a folder.
bool gather_archive(const Gathering *gathering, const char *path, FileIdentity identity);

// If a path leads into an archive, the length of the archive's own path; or else 0.
size_t archive_path_length(const char *path);

// For a path that leads into an archive.
bool read_archived(const char *path, size_t limit, Text *contents, Text *error);
