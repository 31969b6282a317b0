// Gathering source files from folders.
#include "grammar/scope.h"
#include "interp/support/memory.h"
#include "toolkit/files/reading.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { MAX_FOLDER_DEPTH = 16 }; // Which also ends a loop of links.

static bool is_gathered(const Sources *sources, const struct stat *file) {
    for (int i = 0; i < sources->count; i++)
        if (sources->identities[i].inode == file->st_ino &&
            sources->identities[i].device == file->st_dev)
            return true;
    return false;
}

void sources_add(Sources *sources, Source source, FileIdentity identity) {
    int count = sources->count;
    APPEND(sources->identities, count, identity);
    APPEND(sources->items, sources->count, source);
}

char *name_set(Sources *sources, const char *folder) {
    const char *base = path_last_part(folder);
    int set = 0;
    int namesakes = 0;
    for (; set < sources->set_count && !same_text(sources->set_folders[set], folder); set++)
        namesakes += same_text(path_last_part(sources->set_folders[set]), base);
    if (set == sources->set_count) {
        Text copy = {0};
        text_add(&copy, folder);
        APPEND(sources->set_folders, sources->set_count, copy.bytes);
    }
    Text name = {0};
    text_add(&name, base);
    if (namesakes && !same_text(base, PRELUDE_SET))
        text_format(&name, " (%d)", namesakes + 1);
    return name.bytes;
}

// A card's set is the folder of its manifest, or else the one that its file is in.
static char *set_name(Sources *sources, const char *path) {
    Text folder = {0};
    text_add(&folder, path);
    path_go_up(&folder);
    find_set_folder_on_disk(&folder);
    char *whole = path_resolve(folder.bytes);
    char *name = name_set(sources, whole ? whole : "");
    free(whole);
    text_destroy(&folder);
    return name;
}

static bool gather_file(const Gathering *gathering, const char *path, const struct stat *file) {
    if (is_gathered(gathering->sources, file))
        return true;
    FileIdentity identity = {file->st_dev, file->st_ino};
    if (has_suffix(path, ".zip"))
        return gather_archive(gathering, path, identity);
    Text name = {0};
    Text contents = {0};
    text_add(&name, path);
    text_add(&contents, "");
    bool read = read_file(path, gathering->limit, &contents, gathering->error);
    sources_add(gathering->sources,
                (Source){name.bytes, contents.bytes, contents.length,
                         .set = set_name(gathering->sources, path), .beside = gathering->beside},
                identity);
    return read;
}

static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

int by_name(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

bool is_sought(const Gathering *gathering, const char *path) {
    if (!gathering->within)
        return has_suffix(path, gathering->suffix);
    Text folder = {0};
    text_add(&folder, path);
    path_go_up(&folder);
    bool sought = has_suffix(folder.bytes, gathering->within) && !has_suffix(path, "/");
    text_destroy(&folder);
    return sought;
}

static bool gather(const Gathering *gathering, const char *path, int depth) {
    struct stat status;
    bool wanted = (depth == 0 && (!gathering->within || has_suffix(path, ".zip"))) ||
                  is_sought(gathering, path);
    if (stat(path, &status) != 0)
        return !wanted || fail_with(path, errno, gathering->error);
    if (!S_ISDIR(status.st_mode))
        return !wanted || gather_file(gathering, path, &status);
    if (depth == MAX_FOLDER_DEPTH)
        return fail_on(path, "folders are nested too deeply here", gathering->error);

    struct dirent **entries;
    int count = scandir(path, &entries, is_visible, by_name);
    if (count < 0)
        return fail_with(path, errno, gathering->error);
    bool gathered = true;
    for (int i = 0; i < count; i++) {
        Text inner = {0};
        path_join(path, entries[i]->d_name, &inner);
        gathered = gathered && gather(gathering, inner.bytes, depth + 1);
        text_destroy(&inner);
        free(entries[i]);
    }
    free(entries);
    return gathered;
}

bool gather_path(const Gathering *gathering, const char *path) {
    return gather(gathering, path, 0);
}

bool sources_gather(Sources *sources, const char *path, const char *suffix, size_t limit,
                    Text *error) {
    return gather(&(Gathering){sources, suffix, limit, error}, path, 0);
}

void sources_destroy(Sources *sources) {
    for (int i = 0; i < sources->count; i++) {
        if (!sources->identities[i].inode)
            continue;
        memory_free((char *)sources->items[i].name);
        memory_free((char *)sources->items[i].text);
        memory_free((char *)sources->items[i].set);
    }
    for (int i = 0; i < sources->set_count; i++)
        memory_free(sources->set_folders[i]);
    memory_free(sources->set_folders);
    memory_free(sources->items);
    memory_free(sources->identities);
    *sources = (Sources){0};
}
