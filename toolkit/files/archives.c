// Reading a zipped set where it lies. Nothing is ever unpacked to disk.
#include "interp/support/encoding.h"
#include "interp/support/memory.h"
#include "interp/support/spelling.h"
#include "toolkit/files/reading.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <zip.h>

// Both are many times what all printed cards and their art would need.
enum { MAX_ENTRIES = 20000, MAX_SOURCES_MIB = 64 };

enum { ZLIB_NO_MEMORY = -4 };

typedef struct {
    zip_t *zip;
    const char *path;
} Archive;

typedef struct {
    char *path; // As if the archive were a folder.
    zip_uint64_t index;
} Entry;

static const char *explain(zip_error_t *cause) {
    int code = zip_error_code_zip(cause);
    if (code == ZIP_ER_MEMORY ||
        zip_error_code_system(cause) == (code == ZIP_ER_ZLIB ? ZLIB_NO_MEMORY : ENOMEM))
        memory_exhausted();
    return zip_error_strerror(cause);
}

static bool archive_open(Archive *archive, const char *path, Text *error) {
    int code;
    note_input(path);
    errno = 0;
    *archive = (Archive){zip_open(path, ZIP_RDONLY, &code), path};
    if (!archive->zip && errno == ENOMEM) // Which libzip can report as a broken archive.
        memory_exhausted();
    if (archive->zip && zip_get_num_entries(archive->zip, 0) <= MAX_ENTRIES)
        return true;
    if (archive->zip) {
        zip_discard(archive->zip);
        text_format(error, "%s: it holds more than the limit of %d files", path, MAX_ENTRIES);
        return false;
    }
    zip_error_t cause;
    zip_error_init_with_code(&cause, code);
    text_format(error, "%s: it cannot be opened as a zip (%s)", path, explain(&cause));
    zip_error_fini(&cause);
    return false;
}

// Returns NULL past the last entry. Some Windows tools write backslashes.
static char *entry_path(const Archive *archive, zip_uint64_t index) {
    if (index >= (zip_uint64_t)zip_get_num_entries(archive->zip, 0))
        return NULL;
    const char *name = zip_get_name(archive->zip, index, 0);
    if (!name)
        memory_exhausted(); // In converting it to UTF-8.
    Text path = {0};
    text_format(&path, "%s/", archive->path);
    size_t start = path.length;
    text_add_printable(&path, name + (strncmp(name, "./", 2) == 0 ? 2 : 0), SIZE_MAX);
    for (char *at = path.bytes + start; (at = strchr(at, '\\'));)
        *at = '/';
    return path.bytes;
}

// The sizes that an archive declares are not trusted.
static bool read_entry(const Archive *archive, Entry entry, size_t limit, Text *contents,
                       Text *error) {
    zip_file_t *file = zip_fopen_index(archive->zip, entry.index, 0);
    if (!file)
        return fail_on(entry.path, explain(zip_get_error(archive->zip)), error);
    char chunk[BUFSIZ];
    zip_int64_t size = 0;
    text_add(contents, "");
    while (contents->length <= limit && (size = zip_fread(file, chunk, sizeof chunk)) > 0)
        text_add_bytes(contents, chunk, (size_t)size);
    bool read = size >= 0 || fail_on(entry.path, explain(zip_file_get_error(file)), error);
    zip_fclose(file);
    return read && is_within_limit(entry.path, limit, contents, error);
}

// ---- Gathering

typedef struct {
    Entry *items; // In the order of their paths.
    int count;
} Entries;

static int by_path(const void *a, const void *b) {
    return strcmp(((const Entry *)a)->path, ((const Entry *)b)->path);
}

// Hidden files are left out, as in a folder; macOS adds one beside every file.
static Entries list_entries(const Archive *archive, const Gathering *gathering) {
    Entries entries = {0};
    Entry entry = {0};
    for (; (entry.path = entry_path(archive, entry.index)); entry.index++) {
        if (is_sought(gathering, entry.path) && !strstr(entry.path + strlen(archive->path), "/."))
            APPEND(entries.items, entries.count, entry);
        else
            memory_free(entry.path);
    }
    if (entries.count)
        qsort(entries.items, (size_t)entries.count, sizeof(Entry), by_path);
    return entries;
}

static bool is_listed(const char *path, void *context) {
    const Entries *entries = context;
    return bsearch(&(Entry){(char *)path}, entries->items, (size_t)entries->count, sizeof(Entry),
                   by_path);
}

// If the files were zipped without their folder, the archive stands for it.
static char *set_name(Sources *sources, const Archive *archive, Entries *entries,
                      const char *path) {
    Text folder = {0};
    text_add(&folder, path);
    path_go_up(&folder);
    find_set_folder(&folder, is_listed, entries);
    if (same_text(folder.bytes, archive->path))
        text_truncate(&folder, folder.length - strlen(".zip"));
    char *name = name_set(sources, folder.bytes);
    text_destroy(&folder);
    return name;
}

bool gather_archive(const Gathering *gathering, const char *path, FileIdentity identity) {
    Archive archive;
    if (!archive_open(&archive, path, gathering->error))
        return false;
    Entries entries = list_entries(&archive, gathering);
    size_t total = 0;
    bool read = true;
    for (int i = 0; i < entries.count; i++) { // The sources take every path, even after a failure.
        Entry entry = entries.items[i];
        Text contents = {0};
        read = read && read_entry(&archive, entry, gathering->limit, &contents, gathering->error);
        if (read)
            text_decode(&contents);
        total += contents.length;
        if (read && total >> 20 >= MAX_SOURCES_MIB) {
            text_format(gathering->error, "%s: its cards unpack to more than the limit of %d MiB",
                        path, MAX_SOURCES_MIB);
            read = false;
        }
        sources_add(gathering->sources,
                    (Source){entry.path, contents.bytes, contents.length,
                             .set = set_name(gathering->sources, &archive, &entries, entry.path)},
                    identity);
    }
    memory_free(entries.items);
    zip_discard(archive.zip);
    return read;
}

// ---- One file

size_t archive_path_length(const char *path) {
    Text start = {0};
    size_t length = 0;
    for (const char *at = path; *at && !length; at++) {
        struct stat status;
        text_add_bytes(&start, at, 1);
        if (at[1] == '/' && has_suffix(start.bytes, ".zip") && stat(start.bytes, &status) == 0 &&
            S_ISREG(status.st_mode))
            length = start.length;
    }
    text_destroy(&start);
    return length;
}

// An exact name comes first, in case the archive has two that differ only in case.
static bool read_named(const Archive *archive, const char *path, size_t limit, Text *contents,
                       Text *error) {
    Entry found = {0};
    char *other;
    for (zip_uint64_t index = 0; (other = entry_path(archive, index)); index++) {
        if (same_text(other, path) || (!found.path && same_file_name(other, path)))
            found = (Entry){(char *)path, index};
        memory_free(other);
    }
    return found.path ? read_entry(archive, found, limit, contents, error)
                      : fail_on(path, "the zip holds no such file", error);
}

bool read_archived(const char *path, size_t limit, Text *contents, Text *error) {
    Text own_path = {0};
    text_add_bytes(&own_path, path, archive_path_length(path));
    Archive archive;
    bool opened = archive_open(&archive, text_string(&own_path), error);
    bool read = opened && read_named(&archive, path, limit, contents, error);
    if (opened)
        zip_discard(archive.zip);
    text_destroy(&own_path);
    return read;
}
