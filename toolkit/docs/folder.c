#include "toolkit/docs/folder.h"

#include "interp/support/checksum.h"
#include "interp/support/memory.h"
#include "toolkit/files/ledger.h"
#include "toolkit/files/sets.h"

#include <sys/stat.h>
#include <unistd.h>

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

void folder_add_json(Folder *folder, cJSON *json, const char *path) {
    char *printed = cJSON_Print(json);
    Text contents = {0};
    text_format(&contents, "%s\n", printed);
    folder_add(folder, &contents, "%s", path);
    cJSON_free(printed);
    cJSON_Delete(json);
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

static bool is_up_to_date(Writing *writing, const char *name, const Text *contents) {
    return file_holds(locate(writing, name), contents);
}

static bool is_as_it_was_written(Writing *writing, const char *name) {
    return ledger_vouches_for(&writing->earlier, locate(writing, name), name);
}

static bool may_write(Writing *writing, const FolderFile *file) {
    const char *name = file->path.bytes;
    struct stat status;
    if (lstat(locate(writing, name), &status) != 0 || is_up_to_date(writing, name, &file->contents))
        return true;
    if (is_as_it_was_written(writing, name))
        return may_write_file(writing->path.bytes, REPLACE_OUTPUT, writing->error);
    text_format(writing->error,
                "%s: it is in the way, and `docs` did not write it, or it has been edited since; "
                "move it, or choose another folder with -o",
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
            write_file(locate(writing, name), contents, REPLACE_OUTPUT, writing->error));
}

static void remove_if_stale(Writing *writing, const char *entry) {
    const char *name = entry + strcspn(entry, " ");
    name += *name == ' ';
    if (name[strspn(name, PATH_LETTERS)] || strstr(name, "..") || find_file(writing->folder, name))
        return;
    Text ignored = {0};
    if (is_as_it_was_written(writing, name) &&
        may_write_file(writing->path.bytes, REPLACE_OUTPUT, &ignored) &&
        unlink(writing->path.bytes) == 0 && strchr(name, '/'))
        rmdir(go_up(writing)); // Which fails unless it is empty.
    text_destroy(&ignored);
}

static void remove_stale(Writing *writing) {
    Text entry = {0};
    for (const char *at = text_string(&writing->earlier); take_line(&at, &entry);)
        remove_if_stale(writing, text_string(&entry));
    text_destroy(&entry);
}

// Until all the files are written the ledger lists both their versions, so that a run that is cut
// short leaves none unlisted.
static bool write_all(Writing *writing, const char *ledger, const Text *entries) {
    Text both = {0};
    text_format(&both, "%s%s", text_string(&writing->earlier), text_string(entries));
    bool fine = same_text(text_string(&writing->earlier), text_string(entries)) ||
                write_if_changed(writing, ledger, &both);
    for (const FolderFile *file = writing->folder->files;
         fine && file < END_OF(writing->folder->files, writing->folder->count); file++)
        fine = write_if_changed(writing, file->path.bytes, &file->contents);
    if (fine)
        remove_stale(writing);
    text_destroy(&both);
    return fine && write_if_changed(writing, ledger, entries);
}

bool folder_write(const Folder *folder, const char *root, const char *ledger, Text *error) {
    Writing writing = {folder, root, .error = error};
    Text entries = {0};
    ledger_read(&writing.earlier, locate(&writing, ledger));
    bool fine = true;
    for (const FolderFile *file = folder->files;
         fine && file < END_OF(folder->files, folder->count); file++) {
        fine = may_write(&writing, file);
        ledger_add(&entries, file->path.bytes, &file->contents);
    }
    fine = fine && write_all(&writing, ledger, &entries);
    text_destroy(&entries);
    text_destroy(&writing.earlier);
    text_destroy(&writing.path);
    return fine;
}
