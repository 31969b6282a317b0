#include "toolkit/files/reading.h"

#include "interp/support/encoding.h"
#include "interp/support/memory.h"

#include <errno.h>
#include <stdlib.h>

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

bool is_within_limit(const char *path, size_t limit, const Text *contents, Text *error) {
    if (contents->length <= limit)
        return true;
    bool large = limit >> 20;
    text_format(error, "%s: it is larger than the limit of %zu %s", path,
                limit >> (large ? 20 : 10), large ? "MiB" : "KiB");
    return false;
}

bool read_output(const char *path, size_t limit, Text *contents, Text *error) {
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
    return is_within_limit(path, limit, contents, error);
}

bool read_bytes(const char *path, size_t limit, Text *contents, Text *error) {
    note_input(path);
    return read_output(path, limit, contents, error);
}

bool read_file(const char *path, size_t limit, Text *contents, Text *error) {
    bool read = read_bytes(path, limit, contents, error);
    if (read)
        text_decode(contents);
    return read;
}

char *path_resolve(const char *path) {
    char *real = realpath(path, NULL);
    if (!real && errno == ENOMEM)
        memory_exhausted();
    return real;
}

bool has_suffix(const char *path, const char *suffix) {
    size_t length = strlen(path);
    return length >= strlen(suffix) && same_but_for_case(path + length - strlen(suffix), suffix);
}
