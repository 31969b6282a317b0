#include "toolkit/authoring/lsp/workspace.h"

#include "interp/support/memory.h"
#include "toolkit/authoring/lsp/places.h"
#include "toolkit/files/reading.h"

#include <stdlib.h>
#include <unistd.h>

// A file that has not been saved yet has only its folder to be resolved.
static void follow_links(Text *path) {
    char *base = NULL;
    char *real = path_resolve(path->bytes);
    if (!real) {
        base = path_base(path->bytes);
        path_go_up(path);
        real = path_resolve(path->bytes);
    }
    if (real) {
        text_truncate(path, 0);
        text_add(path, real);
    }
    if (base)
        text_format(path, "%s%s", has_suffix(path->bytes, "/") ? "" : "/", base);
    memory_free(base);
    free(real);
}

Document *workspace_open(Workspace *workspace, const char *uri) {
    Document *open = workspace_find(workspace, uri);
    if (open)
        return open;
    Document document = {0};
    text_add(&document.uri, uri);
    if (path_from_uri(uri, &document.path))
        follow_links(&document.path);
    else
        text_destroy(&document.path);
    APPEND(workspace->documents, workspace->count, document);
    return &workspace->documents[workspace->count - 1];
}

void workspace_close(Workspace *workspace, Document *document) {
    text_destroy(&document->uri);
    text_destroy(&document->path);
    text_destroy(&document->folder);
    text_destroy(&document->text);
    *document = workspace->documents[--workspace->count];
}

void workspace_destroy(Workspace *workspace) {
    while (workspace->count)
        workspace_close(workspace, workspace->documents);
    memory_free(workspace->documents);
}

Document *workspace_find(const Workspace *workspace, const char *uri) {
    for (int i = 0; i < workspace->count; i++)
        if (same_text(workspace->documents[i].uri.bytes, uri))
            return &workspace->documents[i];
    return NULL;
}

const Document *workspace_find_path(const Workspace *workspace, const char *path) {
    char *real = path_resolve(path);
    const Document *found = NULL;
    for (int i = 0; i < workspace->count; i++)
        if (same_text(text_string(&workspace->documents[i].path), real ? real : path))
            found = &workspace->documents[i];
    free(real);
    return found;
}

static bool is_saved_or_open(const char *path, void *workspace) {
    return access(path, F_OK) == 0 || workspace_find_path(workspace, path);
}

void workspace_find_sets(Workspace *workspace) {
    for (int i = 0; i < workspace->count; i++) {
        Document *document = &workspace->documents[i];
        if (!document->path.length)
            continue;
        text_truncate(&document->folder, 0);
        text_add(&document->folder, document->path.bytes);
        path_go_up(&document->folder);
        document->has_manifest = find_set_folder(&document->folder, is_saved_or_open, workspace);
    }
}

bool share_a_set(const Document *a, const Document *b) {
    return a->folder.length && same_text(a->folder.bytes, text_string(&b->folder));
}
