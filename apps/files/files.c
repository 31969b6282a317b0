#include "apps/files/files.h"

#include "interp/memory.h"

#include <dirent.h>
#include <errno.h>
#include <iconv.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_FOLDER_DEPTH = 16 }; // Which also ends a loop of links.

static bool fail(const char *path, const char *cause, Text *error) {
    text_format(error, "%s: %s", path, cause);
    return false;
}

static bool decode_utf16(Text *contents) {
    if (contents->length < 2 || (memcmp(contents->bytes, "\xFF\xFE", 2) != 0 &&
                                 memcmp(contents->bytes, "\xFE\xFF", 2) != 0))
        return true;
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1)
        return false;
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

bool read_file(const char *path, size_t limit, Text *contents, Text *error) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return fail(path, strerror(errno), error);
    char chunk[BUFSIZ];
    size_t size;
    do {
        size = fread(chunk, 1, sizeof chunk, file);
        text_add_bytes(contents, chunk, size);
    } while (size == sizeof chunk && contents->length <= limit);
    int problem = ferror(file) ? errno : 0;
    fclose(file);
    if (problem)
        return fail(path, strerror(problem), error);
    if (contents->length <= limit)
        return decode_utf16(contents) ||
               fail(path, "it starts as UTF-16 text but does not go on as it", error);
    text_format(error, "%s: it is larger than the limit of %zu KiB", path, limit >> 10);
    return false;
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

static int replace(const char *path, const Text *contents) {
    Text draft = {0};
    text_format(&draft, "%s.%ld.tmp", path, (long)getpid());
    int problem = write_whole(draft.bytes, "wbx", contents, true);
    if (!problem && rename(draft.bytes, path) != 0)
        problem = errno;
    if (problem && problem != EEXIST)
        unlink(draft.bytes);
    text_destroy(&draft);
    return problem;
}

// A device or a pipe is written to rather than replaced, and a link is followed.
bool write_file(const char *path, const Text *contents, Text *error) {
    struct stat status;
    bool special = stat(path, &status) == 0 && !S_ISREG(status.st_mode);
    char *target = realpath(path, NULL);
    int problem = special ? write_whole(path, "wb", contents, false)
                          : replace(target ? target : path, contents);
    free(target);
    return !problem || fail(path, strerror(problem), error);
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
    return !problem || fail(path, strerror(problem), error);
}

bool has_suffix(const char *path, const char *suffix) {
    size_t length = strlen(path);
    return length >= strlen(suffix) && strcasecmp(path + length - strlen(suffix), suffix) == 0;
}

// ---- Sources

typedef struct {
    Sources *sources;
    const char *suffix;
    size_t limit;
    Text *error;
} Gathering;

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

// A card's set is the name of the folder that its file is in.
static char *folder_name(const char *path) {
    char *whole = realpath(path, NULL);
    Text name = {0};
    text_add(&name, whole ? basename(dirname(whole)) : "");
    free(whole);
    return name.bytes;
}

static bool gather_file(const Gathering *gathering, const char *path, const struct stat *file) {
    if (is_gathered(gathering->sources, file))
        return true;
    Text name = {0};
    Text contents = {0};
    text_add(&name, path);
    text_add(&contents, "");
    bool read = read_file(path, gathering->limit, &contents, gathering->error);
    sources_add(gathering->sources,
                (Source){name.bytes, contents.bytes, contents.length, .set = folder_name(path)},
                (FileIdentity){file->st_dev, file->st_ino});
    return read;
}

static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

static bool gather(const Gathering *gathering, const char *path, int depth) {
    struct stat status;
    bool wanted = depth == 0 || has_suffix(path, gathering->suffix);
    if (stat(path, &status) != 0)
        return !wanted || fail(path, strerror(errno), gathering->error);
    if (!S_ISDIR(status.st_mode))
        return !wanted || gather_file(gathering, path, &status);
    if (depth == MAX_FOLDER_DEPTH)
        return fail(path, "folders are nested too deeply here", gathering->error);

    struct dirent **entries;
    int count = scandir(path, &entries, is_visible, alphasort);
    if (count < 0)
        return fail(path, strerror(errno), gathering->error);
    bool gathered = true;
    for (int i = 0; i < count; i++) {
        Text inner = {0};
        text_format(&inner, "%s%s%s", path, has_suffix(path, "/") ? "" : "/", entries[i]->d_name);
        gathered = gathered && gather(gathering, inner.bytes, depth + 1);
        text_destroy(&inner);
        free(entries[i]);
    }
    free(entries);
    return gathered;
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
    memory_free(sources->items);
    memory_free(sources->identities);
    *sources = (Sources){0};
}
