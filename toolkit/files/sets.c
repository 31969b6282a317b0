#include "toolkit/files/sets.h"

#include "grammar/scope.h"
#include "interp/support/memory.h"
#include "interp/support/spelling.h"
#include "toolkit/files/images.h"
#include "toolkit/files/reading.h"

#include <dirent.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MAX_FILE_BYTES = 16 << 20, // Many times the bytecode of a full pool, or art fit for print.
};

// ---- Cards

static bool gather_rest_of_set(const Gathering *gathering, const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || (!S_ISDIR(status.st_mode) && !has_suffix(path, ".card")))
        return true;
    Text folder = {0};
    text_add(&folder, path);
    if (!S_ISDIR(status.st_mode))
        path_go_up(&folder);
    bool gathered = !find_set_folder_on_disk(&folder) || gather_path(gathering, folder.bytes);
    text_destroy(&folder);
    return gathered;
}

// Moves the sources from `from` on back to `to`, ahead of those between.
static void move_ahead(Sources *sources, int from, int to) {
    for (; from < sources->count; from++, to++) {
        Source source = sources->items[from];
        FileIdentity identity = sources->identities[from];
        for (int i = from; i > to; i--) {
            sources->items[i] = sources->items[i - 1];
            sources->identities[i] = sources->identities[i - 1];
        }
        sources->items[to] = source;
        sources->identities[to] = identity;
    }
}

// A prelude that comes in one folder or zip with some sets is for those alone.
static void bundle(Sources *sources, int from, int number) {
    int in_prelude = 0;
    for (int i = from; i < sources->count; i++)
        in_prelude += same_text(sources->items[i].set, PRELUDE_SET);
    for (int i = from; in_prelude && in_prelude < sources->count - from && i < sources->count;
         i++) {
        Text name = {0};
        text_format(&name, "%d/%s", number, sources->items[i].set);
        memory_free((char *)sources->items[i].set);
        sources->items[i].set = name.bytes;
    }
}

bool sources_gather_cards(Sources *sources, const char *const *paths, int count, Text *error) {
    Gathering gathering = {sources, ".card", MAX_FILE_BYTES, error};
    int first = sources->count;
    for (int i = 0; i < count; i++) {
        int from = sources->count;
        if (!gather_path(&gathering, paths[i]))
            return false;
        if (count > 1)
            bundle(sources, from, i + 1);
    }
    int first_beside = sources->count;
    gathering.beside = true;
    for (int i = 0; i < count; i++)
        if (!gather_rest_of_set(&gathering, paths[i]))
            return false;
    move_ahead(sources, first_beside, first);
    return true;
}

bool sources_gather_decks(Sources *decks, const char *const *paths, int count, Text *error) {
    Gathering gathering = {decks, "", MAX_FILE_BYTES, error, .within = "/" DECKS_FOLDER};
    for (int i = 0; i < count; i++)
        if (!gather_path(&gathering, paths[i]))
            return false;
    return true;
}

// ---- Art

// A set that was made where names are matched loosely may have been unpacked where they are not.
static void enter(Text *path, const char *name) {
    DIR *folder = opendir(path->bytes);
    size_t start = path->length + 1;
    text_format(path, "/%s", name);
    for (const struct dirent *entry;
         folder && access(path->bytes, F_OK) != 0 && (entry = readdir(folder));) {
        if (same_file_name(entry->d_name, name)) {
            text_truncate(path, start);
            text_add(path, entry->d_name);
        }
    }
    if (folder)
        closedir(folder);
}

// Follows a relative path, with either kind of slash, from a folder.
static void follow(Text *path, const char *relative) {
    Text name = {0};
    for (const char *at = relative; *at; at += *at != '\0') {
        text_truncate(&name, 0);
        text_add_bytes(&name, at, strcspn(at, "/\\"));
        if (same_text(text_string(&name), ".."))
            path_go_up(path);
        else if (name.length && !same_text(name.bytes, "."))
            enter(path, name.bytes);
        at += name.length;
    }
    text_destroy(&name);
}

static bool is_under(const char *path, const char *folder, size_t length) {
    return strncmp(path, folder, length) == 0 && path[length] == '/';
}

// Links are followed first. A file that is not there is left for the reading to report.
static bool is_in_set(const char *path, const char *card_path) {
    size_t archive = archive_path_length(card_path);
    if (archive)
        return is_under(path, card_path, archive);
    Text folder = {0};
    text_add(&folder, card_path);
    path_go_up(&folder);
    find_set_folder_on_disk(&folder);
    char *set = path_resolve(folder.bytes);
    char *file = path_resolve(path);
    bool inside = !file || (set && is_under(file, set, strlen(set)));
    free(set);
    free(file);
    text_destroy(&folder);
    return inside;
}

static const char *read_image(const char *path, const char *card_path, Text *bytes, Text *error) {
    bool read =
        (is_in_set(path, card_path) || fail_on(path, "it is outside the set's folder", error)) &&
        (archive_path_length(card_path) ? read_archived : read_bytes)(path, MAX_FILE_BYTES, bytes,
                                                                      error);
    const char *extension = read ? image_strip(bytes) : NULL;
    if (read && !extension)
        fail_on(path, "it is not a PNG, JPEG, GIF or WebP image", error);
    return extension;
}

void find_art(const Source *card_source, const char *art, Text *path) {
    text_add(path, card_source->name);
    path_go_up(path);
    follow(path, art);
}

bool read_art(const Source *card_source, const char *art, Text *bytes, const char **extension,
              Text *error) {
    if (*art == '/' || *art == '\\' || strchr(art, ':'))
        return fail_on(art, "art is named by its path from the card's own folder", error);
    Text path = {0};
    find_art(card_source, art, &path);
    *extension = read_image(path.bytes, card_source->name, bytes, error);
    text_destroy(&path);
    return *extension;
}
