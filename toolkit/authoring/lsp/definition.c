// Go to definition.
#include "interp/support/checksum.h"
#include "toolkit/authoring/lsp/entries.h"
#include "toolkit/authoring/lsp/places.h"
#include "toolkit/files/reading.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

// An editor opens only files, so a built-in source is put in the user's cache, read-only. The
// checksum keeps apart the copies made by different versions of the program.
static bool unpack(const Source *source, Text *path) {
    const char *cache = getenv("XDG_CACHE_HOME");
    const char *home = getenv("HOME");
    bool has_cache = cache && cache[0] == '/';
    if (!has_cache && !home)
        return false;
    text_format(path, "%s%s/icewright/%08x/%s", has_cache ? cache : home,
                has_cache ? "" : "/.cache",
                checksum_add(CHECKSUM_START, source->text, source->length), source->name);
    if (access(path->bytes, R_OK) == 0)
        return true;
    Text folder = {0};
    Text error = {0};
    text_add(&folder, path->bytes);
    path_go_up(&folder);
    bool written = make_folder(folder.bytes, &error) &&
                   write_file(path->bytes, &(Text){(char *)source->text, source->length},
                              REPLACE_NOTHING, &error) &&
                   chmod(path->bytes, S_IRUSR | S_IRGRP | S_IROTH) == 0;
    if (error.length)
        fprintf(stderr, "icewright: %s\n", error.bytes);
    text_destroy(&error);
    text_destroy(&folder);
    return written;
}

// An open file is named as the editor names it.
static void add_uri(const Request *request, const Source *source, Text *uri) {
    const Document *open = workspace_find_path(request->workspace, source->name);
    Text path = {0};
    if (!source->built_in && open)
        text_add(uri, open->uri.bytes);
    else if (!source->built_in)
        uri_from_path(source->name, uri);
    else if (unpack(source, &path))
        uri_from_path(path.bytes, uri);
    text_destroy(&path);
}

cJSON *find_definition(const Request *request) {
    Cursor *cursor = cursor_create(request, false);
    Entries entries = entries_create(cursor);
    entries_keep_meant(&entries, cursor);
    Span origin = entries.count ? entries.items->origin : (Span){0};
    Text uri = {0};
    if (origin.source == cursor->analysis.own || origin.source == &cursor->source) {
        origin.source = &cursor->source; // As it is, and not as it was mended.
        text_add(&uri, request->document->uri.bytes);
    } else if (origin.source) {
        add_uri(request, origin.source, &uri);
    }
    cJSON *location = uri.length ? cJSON_CreateObject() : NULL;
    if (location) {
        cJSON_AddStringToObject(location, "uri", uri.bytes);
        cJSON_AddItemToObject(location, "range", range_of(origin));
    }
    text_destroy(&uri);
    entries_destroy(&entries);
    cursor_destroy(cursor);
    return location;
}
