// The one way in which any command writes a file.
#include "toolkit/files/reading.h"

#include "interp/support/memory.h"

#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

// ---- Inputs. They go by identity, so no link or other spelling of a path gets round them.

static struct {
    pthread_mutex_t lock;
    bool guarded;
    FileIdentity *files;
    int count;
} inputs = {PTHREAD_MUTEX_INITIALIZER};

void guard_inputs(void) {
    inputs.guarded = true;
}

static bool is_input(const struct stat *file) {
    bool found = false;
    pthread_mutex_lock(&inputs.lock);
    for (int i = 0; i < inputs.count && !found; i++)
        found = inputs.files[i].inode == file->st_ino && inputs.files[i].device == file->st_dev;
    pthread_mutex_unlock(&inputs.lock);
    return found;
}

void note_input(const char *path) {
    struct stat file;
    if (!inputs.guarded || stat(path, &file) != 0 || is_input(&file))
        return;
    pthread_mutex_lock(&inputs.lock);
    APPEND(inputs.files, inputs.count, (FileIdentity){file.st_dev, file.st_ino});
    pthread_mutex_unlock(&inputs.lock);
}

// ---- What may be written

static int problem_with_folder_of(const char *path) {
    Text folder = {0};
    text_add(&folder, path);
    path_go_up(&folder);
    int problem = access(folder.bytes, W_OK) == 0 ? 0 : errno;
    text_destroy(&folder);
    return problem;
}

static bool is_authors_work(const char *path) {
    static const char *const SUFFIXES[] = {".card", ".deck", ".o8d", ".zip",  ".png",
                                           ".jpg",  ".jpeg", ".gif", ".webp", ".sqlite"};
    char *target = path_resolve(path);
    bool found = false;
    for (int i = 0; target && i < COUNT_OF(SUFFIXES); i++)
        found = found || has_suffix(target, SUFFIXES[i]);
    free(target);
    return found;
}

bool may_write_file(const char *path, Replacing replacing, Text *error) {
    struct stat file;
    if (replacing == REPLACE_NOTHING && lstat(path, &file) == 0)
        return fail_on(path, "it is there already, and is left as it is", error);
    bool there = stat(path, &file) == 0;
    if (there && S_ISREG(file.st_mode) && replacing != REPLACE_INPUT && is_input(&file))
        return fail_on(path, "this command reads it, so it is left as it is; write to another file",
                       error);
    if (replacing == REPLACE_NAMED && is_authors_work(path))
        return fail_on(
            path, "this command does not write that kind of file, so it is left as it is", error);
    int problem = !there                    ? problem_with_folder_of(path)
                  : S_ISDIR(file.st_mode)   ? EISDIR
                  : access(path, W_OK) != 0 ? errno
                                            : 0;
    return !problem || fail_with(path, problem, error);
}

// ---- Writing

static pthread_mutex_t replacing_lock = PTHREAD_MUTEX_INITIALIZER;

void stop_replacing_files(void) {
    pthread_mutex_lock(&replacing_lock);
}

static int put_in_place(const char *draft, const char *path) {
    struct stat old;
    if (stat(path, &old) == 0)
        chmod(draft, old.st_mode & ~(mode_t)S_IFMT);
    return rename(draft, path) == 0 ? 0 : errno;
}

// Returns 0 or an errno.
static int fill(const char *path, const char *mode, Filler *filler, const void *context) {
    FILE *file = fopen(path, mode);
    if (!file)
        return errno;
    int problem = filler(file, path, context);
    if (!problem && fflush(file) != 0)
        problem = errno;
    if (!problem && fsync(fileno(file)) != 0 && errno != EINVAL) // A pipe has nothing to sync.
        problem = errno;
    return fclose(file) == 0 || problem ? problem : errno;
}

static int replace(const char *path, Filler *filler, const void *context) {
    Text draft = {0};
    text_format(&draft, "%s.%ld.tmp", path, (long)getpid());
    pthread_mutex_lock(&replacing_lock);
    int problem = fill(draft.bytes, "wbx", filler, context);
    if (!problem)
        problem = put_in_place(draft.bytes, path);
    if (problem && problem != EEXIST)
        unlink(draft.bytes);
    pthread_mutex_unlock(&replacing_lock);
    text_destroy(&draft);
    return problem;
}

// A device or a pipe is written to rather than replaced, and a link is followed.
bool write_file_by(const char *path, Filler *filler, const void *context, Replacing replacing,
                   Text *error) {
    if (!may_write_file(path, replacing, error))
        return false;
    struct stat status;
    bool special = stat(path, &status) == 0 && !S_ISREG(status.st_mode);
    char *target = path_resolve(path);
    int problem = special ? fill(path, "wb", filler, context)
                          : replace(target ? target : path, filler, context);
    free(target);
    return !problem || fail_with(path, problem, error);
}

static int fill_with_text(FILE *file, const char *path, const void *context) {
    const Text *contents = context;
    (void)path;
    return fwrite(text_string(contents), 1, contents->length, file) == contents->length ? 0 : errno;
}

bool write_file(const char *path, const Text *contents, Replacing replacing, Text *error) {
    return write_file_by(path, fill_with_text, contents, replacing, error);
}

// Only what is missing is made, since the start of a path may be a drive or a machine. Returns 0 or
// an errno.
static int make_missing(const char *path) {
    if (mkdir(path, 0777) == 0 || errno == EEXIST)
        return 0;
    if (errno != ENOENT || !strchr(path, '/'))
        return errno;
    Text parent = {0};
    text_add_bytes(&parent, path, (size_t)(path_last_part(path) - path) - 1);
    int problem = make_missing(text_string(&parent));
    text_destroy(&parent);
    return problem || mkdir(path, 0777) == 0 || errno == EEXIST ? problem : errno;
}

bool make_folder(const char *path, Text *error) {
    int problem = make_missing(path);
    return !problem || fail_with(path, problem, error);
}
