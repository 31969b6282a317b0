#include "grammar/format/format.h"
#include "toolkit/authoring/lsp/features.h"
#include "toolkit/authoring/lsp/places.h"

// A file with syntax errors gets no edits; the editor is already showing why.
cJSON *format_document(const Request *request) {
    Source source = document_source(request->document);
    Text tidy = {0};
    Diagnostics unheard = {0};
    cJSON *edits = cJSON_CreateArray();
    if (format_source(&source, &tidy, &unheard) && !same_text(source.text, text_string(&tidy))) {
        cJSON *edit = json_append_object(edits);
        cJSON_AddItemToObject(edit, "range", range_of((Span){&source, 0, (uint32_t)source.length}));
        cJSON_AddStringToObject(edit, "newText", text_string(&tidy));
    }
    diagnostics_destroy(&unheard);
    text_destroy(&tidy);
    return edits;
}
