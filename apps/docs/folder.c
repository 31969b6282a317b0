// A ledger has a line for each file that was written: its checksum in hex, a space and its path.
#include "apps/docs/folder.h"

#include "apps/files/sets.h"
#include "interp/checksum.h"
#include "interp/memory.h"

#include <unistd.h>

enum { MAX_FILE_BYTES = 64 << 20 }; // Several times the index of a full pool.

static const char PATH_LETTERS[] = "abcdefghijklmnopqrstuvwxyz0123456789-./";

static uint32_t checksum_of(const Text *contents) {
    return checksum_add(CHECKSUM_START, contents->bytes, contents->length);
}

static const FolderFile *find_file(const Folder *folder, const char *path) {
    for (int i = 0; i < folder->count; i++)
        if (same_text(folder->files[i].path.bytes, path))
            return &folder->files[i];
    return NULL;
}

void folder_add(Folder *folder, Text *contents, const char *path, ...) {
    FolderFile file = {.contents = *contents};
    va_list values;
    va_start(values, path);
    text_format_list(&file.path, path, values);
    va_end(values);
    APPEND(folder->files, folder->count, file);
    *contents = (Text){0};
}

// The compiler has warned of art that cannot be used.
const char *folder_add_art(Folder *folder, const CardTree *card, const char *within) {
    const Presentation *shown = &card->presentation;
    Text image = {0};
    Text path = {0};
    Text ignored = {0};
    const char *extension;
    if (shown->art && read_art(shown->art_span.source, shown->art, &image, &extension, &ignored)) {
        text_format(&path, "%s/art-%08x-%zu.%s", within, checksum_of(&image), image.length,
                    extension);
        if (!find_file(folder, path.bytes))
            folder_add(folder, &image, "%s", path.bytes);
    }
    const FolderFile *file = find_file(folder, text_string(&path));
    text_destroy(&image);
    text_destroy(&path);
    text_destroy(&ignored);
    return file ? file->path.bytes : NULL;
}

void folder_destroy(Folder *folder) {
    for (int i = 0; i < folder->count; i++) {
        text_destroy(&folder->files[i].path);
        text_destroy(&folder->files[i].contents);
    }
    memory_free(folder->files);
    *folder = (Folder){0};
}

// ---- Writing

typedef struct {
    const Folder *folder;
    const char *root;
    Text earlier; // The ledger as it was found.
    Text path;    // The last that was located.
    Text *error;
} Writing;

static const char *locate(Writing *writing, const char *name) {
    text_truncate(&writing->path, 0);
    path_join(writing->root, name, &writing->path);
    return writing->path.bytes;
}

static bool read_if_there(Writing *writing, const char *name, Text *contents) {
    Text ignored = {0};
    bool read = read_file(locate(writing, name), MAX_FILE_BYTES, contents, &ignored);
    text_destroy(&ignored);
    return read;
}

static bool is_up_to_date(Writing *writing, const char *name, const Text *contents) {
    Text found = {0};
    bool same = read_if_there(writing, name, &found) && found.length == contents->length &&
                memcmp(text_string(&found), text_string(contents), found.length) == 0;
    text_destroy(&found);
    return same;
}

static bool may_write(Writing *writing, const FolderFile *file) {
    Text entry = {0};
    text_format(&entry, " %s\n", file->path.bytes);
    bool ours = strstr(text_string(&writing->earlier), entry.bytes);
    text_destroy(&entry);
    if (ours || access(locate(writing, file->path.bytes), F_OK) != 0 ||
        is_up_to_date(writing, file->path.bytes, &file->contents))
        return true;
    text_format(writing->error,
                "%s: it is in the way, and `docs` did not write it; move it, or choose another "
                "folder with -o",
                writing->path.bytes);
    return false;
}

// Cuts the located path back to its folder.
static const char *go_up(Writing *writing) {
    text_truncate(&writing->path,
                  (size_t)(strrchr(writing->path.bytes, '/') - writing->path.bytes));
    return writing->path.bytes;
}

static bool write_if_changed(Writing *writing, const char *name, const Text *contents) {
    return is_up_to_date(writing, name, contents) ||
           (make_folder(go_up(writing), writing->error) &&
            write_file(locate(writing, name), contents, writing->error));
}

// A file that has been edited since is its editor's, and stays.
static void remove_if_stale(Writing *writing, const char *entry) {
    const char *name = entry + strcspn(entry, " ");
    name += *name == ' ';
    if (name[strspn(name, PATH_LETTERS)] || strstr(name, "..") || find_file(writing->folder, name))
        return;
    Text found = {0};
    Text expected = {0};
    if (read_if_there(writing, name, &found))
        text_format(&expected, "%08x %s", checksum_of(&found), name);
    if (expected.length && same_text(expected.bytes, entry) && unlink(writing->path.bytes) == 0 &&
        strchr(name, '/'))
        rmdir(go_up(writing)); // Which fails unless it is empty.
    text_destroy(&found);
    text_destroy(&expected);
}

static void remove_stale(Writing *writing) {
    Text entry = {0};
    for (const char *at = text_string(&writing->earlier); *at; at += strspn(at, "\r\n")) {
        text_truncate(&entry, 0);
        text_add_bytes(&entry, at, strcspn(at, "\r\n"));
        at += entry.length;
        remove_if_stale(writing, text_string(&entry));
    }
    text_destroy(&entry);
}

// A checkout may have changed the ledger's line ends.
static void read_ledger(Writing *writing, const char *ledger) {
    read_if_there(writing, ledger, &writing->earlier);
    for (size_t i = 0; i < writing->earlier.length; i++)
        if (writing->earlier.bytes[i] == '\r')
            writing->earlier.bytes[i] = '\n';
}

// The ledger is written before the files, so that a run that is cut short leaves none unlisted.
bool folder_write(const Folder *folder, const char *root, const char *ledger, Text *error) {
    Writing writing = {folder, root, .error = error};
    Text entries = {0};
    read_ledger(&writing, ledger);
    bool fine = true;
    for (const FolderFile *file = folder->files; fine && file < folder->files + folder->count;
         file++) {
        fine = may_write(&writing, file);
        text_format(&entries, "%08x %s\n", checksum_of(&file->contents), file->path.bytes);
    }
    if (fine && (entries.length || writing.earlier.length)) {
        remove_stale(&writing);
        fine = write_if_changed(&writing, ledger, &entries);
    }
    for (int i = 0; fine && i < folder->count; i++)
        fine = write_if_changed(&writing, folder->files[i].path.bytes, &folder->files[i].contents);
    text_destroy(&entries);
    text_destroy(&writing.earlier);
    text_destroy(&writing.path);
    return fine;
}
