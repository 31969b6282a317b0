#include "apps/files/reading.h"

#include "interp/memory.h"

#include <errno.h>
#include <iconv.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

bool fail_on(const char *path, const char *cause, Text *error) {
    text_format(error, "%s: %s", path, cause);
    return false;
}

// Some files are optional, and must not pass for missing because memory is short.
bool fail_with(const char *path, int problem, Text *error) {
    if (problem == ENOMEM)
        memory_exhausted();
    return fail_on(path, strerror(problem), error);
}

static bool decode_utf16(Text *contents) {
    if (contents->length < 2 || (memcmp(contents->bytes, "\xFF\xFE", 2) != 0 &&
                                 memcmp(contents->bytes, "\xFE\xFF", 2) != 0))
        return true;
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1)
        memory_exhausted(); // Every C library has this conversion.
    size_t unread = contents->length;
    size_t room = 2 * unread;
    Text decoded = {.bytes = memory_allocate(room + 1, 1), .capacity = room + 1};
    char *in = contents->bytes;
    char *out = decoded.bytes;
    bool whole = iconv(converter, &in, &unread, &out, &room) != (size_t)-1;
    iconv_close(converter);
    decoded.length = (size_t)(out - decoded.bytes);
    text_destroy(contents);
    *contents = decoded;
    return whole;
}

bool accept_contents(const char *path, size_t limit, Text *contents, Text *error) {
    if (contents->length <= limit)
        return decode_utf16(contents) ||
               fail_on(path, "it starts as UTF-16 text but does not go on as it", error);
    bool large = limit >> 20;
    text_format(error, "%s: it is larger than the limit of %zu %s", path,
                limit >> (large ? 20 : 10), large ? "MiB" : "KiB");
    return false;
}

bool read_file(const char *path, size_t limit, Text *contents, Text *error) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return fail_with(path, errno, error);
    char chunk[BUFSIZ];
    size_t size;
    do {
        size = fread(chunk, 1, sizeof chunk, file);
        text_add_bytes(contents, chunk, size);
    } while (size == sizeof chunk && contents->length <= limit);
    int problem = ferror(file) ? errno : 0;
    fclose(file);
    if (problem)
        return fail_with(path, problem, error);
    return accept_contents(path, limit, contents, error);
}

char *path_resolve(const char *path) {
    char *real = realpath(path, NULL);
    if (!real && errno == ENOMEM)
        memory_exhausted();
    return real;
}

// Returns 0 or an errno.
static int write_whole(const char *path, const char *mode, const Text *contents, bool durably) {
    FILE *file = fopen(path, mode);
    if (!file)
        return errno;
    bool written = fwrite(text_string(contents), 1, contents->length, file) == contents->length &&
                   fflush(file) == 0 && (!durably || fsync(fileno(file)) == 0);
    int problem = written ? 0 : errno;
    return fclose(file) == 0 || problem ? problem : errno;
}

static pthread_mutex_t replacing = PTHREAD_MUTEX_INITIALIZER;

void stop_replacing_files(void) {
    pthread_mutex_lock(&replacing);
}

static int replace(const char *path, const Text *contents) {
    Text draft = {0};
    text_format(&draft, "%s.%ld.tmp", path, (long)getpid());
    pthread_mutex_lock(&replacing);
    int problem = write_whole(draft.bytes, "wbx", contents, true);
    struct stat old;
    if (!problem && stat(path, &old) == 0)
        chmod(draft.bytes, old.st_mode & ~(mode_t)S_IFMT);
    if (!problem && rename(draft.bytes, path) != 0)
        problem = errno;
    if (problem && problem != EEXIST)
        unlink(draft.bytes);
    pthread_mutex_unlock(&replacing);
    text_destroy(&draft);
    return problem;
}

// A device or a pipe is written to rather than replaced, and a link is followed.
bool write_file(const char *path, const Text *contents, Text *error) {
    struct stat status;
    bool special = stat(path, &status) == 0 && !S_ISREG(status.st_mode);
    char *target = path_resolve(path);
    int problem = special ? write_whole(path, "wb", contents, false)
                          : replace(target ? target : path, contents);
    free(target);
    return !problem || fail_with(path, problem, error);
}

bool make_folder(const char *path, Text *error) {
    Text partial = {0};
    int problem = *path ? 0 : ENOENT;
    for (const char *at = path; *at && !problem; at++) {
        text_add_bytes(&partial, at, 1);
        if ((at[1] == '/' || !at[1]) && mkdir(partial.bytes, 0777) != 0 && errno != EEXIST)
            problem = errno;
    }
    text_destroy(&partial);
    return !problem || fail_with(path, problem, error);
}

bool has_suffix(const char *path, const char *suffix) {
    size_t length = strlen(path);
    return length >= strlen(suffix) && strcasecmp(path + length - strlen(suffix), suffix) == 0;
}
