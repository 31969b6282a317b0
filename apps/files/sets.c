#include "apps/files/sets.h"

#include "apps/files/reading.h"
#include "interp/memory.h"

#include <stdlib.h>
#include <sys/stat.h>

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

bool sources_gather_cards(Sources *sources, const char *const *paths, int count, Text *error) {
    Gathering gathering = {sources, ".card", MAX_FILE_BYTES, error};
    int first = sources->count;
    for (int i = 0; i < count; i++)
        if (!gather_path(&gathering, paths[i]))
            return false;
    int first_beside = sources->count;
    gathering.beside = true;
    for (int i = 0; i < count; i++)
        if (!gather_rest_of_set(&gathering, paths[i]))
            return false;
    move_ahead(sources, first_beside, first);
    return true;
}

// ---- Art

// An SVG is not among them, as it can hold a script.
static const char *image_extension(const Text *bytes) {
    static const struct {
        size_t offset;
        const char *magic, *extension;
    } KINDS[] = {
        {0, "\x89PNG", "png"}, {0, "\xFF\xD8\xFF", "jpg"}, {0, "GIF8", "gif"}, {8, "WEBP", "webp"}};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        size_t length = strlen(KINDS[i].magic);
        if (bytes->length >= KINDS[i].offset + length &&
            memcmp(bytes->bytes + KINDS[i].offset, KINDS[i].magic, length) == 0)
            return KINDS[i].extension;
    }
    return NULL;
}

// Follows a relative path, with either kind of slash, from a folder.
static void follow(Text *path, const char *relative) {
    for (const char *at = relative; *at; at += *at != '\0') {
        int length = (int)strcspn(at, "/\\");
        if (length == 2 && strncmp(at, "..", 2) == 0)
            path_go_up(path);
        else if (length > (*at == '.'))
            text_format(path, "/%.*s", length, at);
        at += length;
    }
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

static bool read_image(const char *path, const char *card_path, Text *bytes, Text *error) {
    if (!is_in_set(path, card_path))
        return fail_on(path, "it is outside the set's folder", error);
    bool read = archive_path_length(card_path) ? read_archived(path, MAX_FILE_BYTES, bytes, error)
                                               : read_file(path, MAX_FILE_BYTES, bytes, error);
    return read && (image_extension(bytes) ||
                    fail_on(path, "it is not a PNG, JPEG, GIF or WebP image", error));
}

bool read_art(const Source *card_source, const char *art, Text *bytes, const char **extension,
              Text *error) {
    if (*art == '/' || *art == '\\' || strchr(art, ':'))
        return fail_on(art, "art is named by its path from the card's own folder", error);
    Text path = {0};
    text_add(&path, card_source->name);
    path_go_up(&path);
    follow(&path, art);
    bool read = read_image(path.bytes, card_source->name, bytes, error);
    *extension = image_extension(bytes);
    text_destroy(&path);
    return read;
}
