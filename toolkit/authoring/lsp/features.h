// What the server does for an editor. Each returns its part of a reply, or NULL for nothing.
#pragma once

#include "toolkit/authoring/lsp/messages.h"
#include "toolkit/authoring/lsp/workspace.h"

typedef struct {
    const Workspace *workspace;
    const Document *document;
    uint32_t offset; // Of the cursor.
} Request;

// Gives NULL for a document that is no part of the analysis.
cJSON *list_diagnostics(const Workspace *workspace, const Analysis *analysis,
                        const Document *document);
cJSON *complete(const Request *request);
cJSON *hover(const Request *request);
cJSON *find_definition(const Request *request);
cJSON *format_document(const Request *request);
cJSON *list_contents(const Request *request); // NULL while its set has errors.
