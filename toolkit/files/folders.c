// Paths, and finding the folder of a set.
#include "toolkit/files/reading.h"
#include "toolkit/files/sets.h"

#include <unistd.h>

// Deeper than anyone files their cards, and short of reaching a stray manifest far above.
enum { MAX_LEVELS_IN_SET = 3 };

const char *path_last_part(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *path_base(const char *path) {
    Text base = {0};
    text_add(&base, path_last_part(path));
    return base.bytes;
}

void path_join(const char *folder, const char *name, Text *out) {
    text_format(out, "%s%s%s", folder, has_suffix(folder, "/") ? "" : "/", name);
}

void path_go_up(Text *path) {
    while (path->length > 1 && has_suffix(path->bytes, "/"))
        text_truncate(path, path->length - 1);
    const char *last = path_last_part(path->bytes);
    size_t start = (size_t)(last - path->bytes);
    if (same_text(last, ".") || same_text(last, "..")) {
        text_add(path, "/..");
        return;
    }
    text_truncate(path, start > 1 ? start - 1 : start);
    if (start == 0)
        text_add(path, ".");
}

bool find_set_folder(Text *folder, FileTest *exists, void *context) {
    Text candidate = {0};
    text_add(&candidate, folder->bytes);
    for (int level = 0; level <= MAX_LEVELS_IN_SET; level++, path_go_up(&candidate)) {
        size_t length = candidate.length;
        text_add(&candidate, "/" MANIFEST_NAME);
        bool found = exists(candidate.bytes, context);
        text_truncate(&candidate, length);
        if (found) {
            text_destroy(folder);
            *folder = candidate;
            return true;
        }
    }
    text_destroy(&candidate);
    return false;
}

static bool is_on_disk(const char *path, void *context) {
    (void)context;
    return access(path, F_OK) == 0;
}

bool find_set_folder_on_disk(Text *folder) {
    return find_set_folder(folder, is_on_disk, NULL);
}
