// No part of a request ever becomes a path: a URL is only looked up among the files found at the
// start.
#include "apps/server/gallery.h"

#include "interp/support/checksum.h"
#include "interp/support/spelling.h"
#include "toolkit/files/files.h"
#include "toolkit/files/images.h"

#include <dirent.h>
#include <stdlib.h>
#include <sys/stat.h>

enum {
    MAX_IMAGE_BYTES = 32 << 20,
    MAX_DEPTH = 3, // Of folders inside the folder, such as one for each set. It also ends any loop.
};

typedef struct {
    char **paths, **names;
    int count, name_count;
} Found;

static bool is_image_extension(const char *extension) {
    static const char *const EXTENSIONS[] = {".png", ".jpg", ".jpeg", ".gif", ".webp"};
    bool is = false;
    for (int i = 0; extension && i < COUNT_OF(EXTENSIONS); i++)
        is |= same_but_for_case(extension, EXTENSIONS[i]);
    return is;
}

static void add_image(Found *found, const char *file_name, Text *path) {
    Text name = {0};
    text_add_bytes(&name, file_name, (size_t)(strrchr(file_name, '.') - file_name));
    APPEND(found->names, found->name_count, name.bytes);
    APPEND(found->paths, found->count, path->bytes);
    *path = (Text){0};
}

static bool find_images(const char *folder, int depth, Found *found) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        Text path = {0};
        path_join(folder, name, &path);
        if (*name != '.' && is_image_extension(strrchr(name, '.')))
            add_image(found, name, &path);
        else if (*name != '.' && depth < MAX_DEPTH)
            find_images(path.bytes, depth + 1, found);
        text_destroy(&path);
        free(entries[i]);
    }
    free(entries);
    return count >= 0;
}

// The URL changes with the file, so that browsers can keep what they have fetched.
static void hang(Gallery *gallery, const char *title, int card, const char *path) {
    struct stat facts;
    Text url = {0};
    if (json_given(gallery->urls, title) || stat(path, &facts) != 0 || !S_ISREG(facts.st_mode))
        return;
    uint32_t version = checksum_add(CHECKSUM_START, path, strlen(path));
    version = checksum_add(version, &facts.st_mtime, sizeof facts.st_mtime);
    text_format(&url, IMAGES_PATH "%d-%08x", card, version);
    cJSON_AddStringToObject(gallery->files, url.bytes, path);
    cJSON_AddStringToObject(gallery->urls, title, url.bytes + strlen("/"));
    text_destroy(&url);
}

static void hang_all(Gallery *gallery, const IwPool *pool, const Found *found) {
    int *cards = memory_allocate((size_t)found->count + 1, sizeof *cards);
    iw_pool_find_each(pool, found->names, found->count, cards);
    for (int i = 0; i < found->count; i++) {
        if (cards[i] >= 0)
            hang(gallery, pool_title(pool, cards[i]), cards[i], found->paths[i]);
        gallery->unmatched += cards[i] < 0;
        memory_free(found->names[i]);
        memory_free(found->paths[i]);
    }
    memory_free(cards);
}

bool gallery_open(Gallery *gallery, const char *folder, const IwPool *pool, Text *error) {
    Found found = {0};
    *gallery = (Gallery){cJSON_CreateObject(), cJSON_CreateObject()};
    if (!folder)
        return true;
    if (!find_images(folder, 0, &found)) {
        text_format(error, "%s: %s", folder, strerror(errno));
        return false;
    }
    hang_all(gallery, pool, &found);
    memory_free(found.names);
    memory_free(found.paths);
    if (!gallery->urls->child)
        text_format(error,
                    "%s: no image there is named for a card; name each by its title or its "
                    "NetrunnerDB code, as in `Sure Gamble.jpg` or `30030.png`",
                    folder);
    return gallery->urls->child;
}

void gallery_close(Gallery *gallery) {
    cJSON_Delete(gallery->files);
    cJSON_Delete(gallery->urls);
}

const char *gallery_read(const Gallery *gallery, const char *path, Text *image) {
    const char *file = json_string(gallery->files, path);
    Text ignored = {0};
    bool read = *file && read_bytes(file, MAX_IMAGE_BYTES, image, &ignored);
    text_destroy(&ignored);
    return read ? image_strip(image) : NULL;
}
