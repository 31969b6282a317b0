#include "toolkit/files/scratch.h"

#include "toolkit/files/reading.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

bool scratch_open(Scratch *scratch, Text *error) {
    const char *root = getenv("TMPDIR");
    *scratch = (Scratch){0};
    path_join(root && *root ? root : "/tmp", "icewright-XXXXXX", &scratch->folder);
    if (mkdtemp(scratch->folder.bytes))
        return true;
    fail_with(scratch->folder.bytes, errno, error);
    text_destroy(&scratch->folder);
    return false;
}

void scratch_close(Scratch *scratch) {
    DIR *folder = scratch->folder.length ? opendir(scratch->folder.bytes) : NULL;
    for (const struct dirent *entry; folder && (entry = readdir(folder));)
        unlinkat(dirfd(folder), entry->d_name, 0);
    if (folder) {
        closedir(folder);
        rmdir(scratch->folder.bytes);
    }
    text_destroy(&scratch->folder);
    text_destroy(&scratch->path);
}

const char *scratch_path(Scratch *scratch, const char *name) {
    text_truncate(&scratch->path, 0);
    path_join(scratch->folder.bytes, name, &scratch->path);
    return scratch->path.bytes;
}

bool scratch_write(Scratch *scratch, const char *name, const Text *contents, Text *error) {
    return write_file(scratch_path(scratch, name), contents, REPLACE_NOTHING, error);
}
