// The files that the editor has open, and compiling one of them with the rest of its set.
#pragma once

#include "grammar/compiler.h"
#include "toolkit/files/files.h"

typedef struct {
    Text uri;
    Text path;   // With links followed. Empty for a buffer that is not a file.
    Text folder; // Of its set: the one with the manifest, or else its own.
    bool has_manifest;
    Text text;
    int version;
    bool unchecked; // What the editor shows of its errors may be out of date.
    int changed;    // When it last was, by the workspace's count.
} Document;

typedef struct {
    Document *documents;
    int count, changes;
} Workspace;

Document *workspace_open(Workspace *workspace, const char *uri);
void workspace_close(Workspace *workspace, Document *document);
void workspace_destroy(Workspace *workspace);

// Each returns NULL for a file that is not open.
Document *workspace_find(const Workspace *workspace, const char *uri);
const Document *workspace_find_path(const Workspace *workspace, const char *path);

// Works out again which set each document is in, as manifests come and go.
void workspace_find_sets(Workspace *workspace);

bool share_a_set(const Document *a, const Document *b);

static inline Source document_source(const Document *document) {
    return (Source){document->path.length ? document->path.bytes : document->uri.bytes,
                    text_string(&document->text), document->text.length};
}

typedef struct {
    Compilation *compilation;
    const Source *own; // The document's.
    Text problem;      // Why some of the set could not be read.
    Sources sources, saved;
    char *set;
} Analysis;

// Compiles `text` in the document's place. It must outlive the result. The set's other documents
// are asked about if they are `unchecked`.
Analysis analysis_create(const Workspace *workspace, const Document *document, const Text *text,
                         bool with_tests);
void analysis_destroy(Analysis *analysis);
