// The compiler's errors and warnings, as an editor shows them.
#include "toolkit/authoring/lsp/features.h"
#include "toolkit/authoring/lsp/places.h"

typedef enum { SEVERITY_ERROR = 1, SEVERITY_WARNING, SEVERITY_NOTE } Severity;

static cJSON *add_item(cJSON *list, Span span, Severity severity, Text *message) {
    cJSON *item = json_append_object(list);
    cJSON_AddItemToObject(item, "range", range_of(span));
    cJSON_AddNumberToObject(item, "severity", severity);
    cJSON_AddStringToObject(item, "source", "icewright");
    cJSON_AddStringToObject(item, "message", message->bytes);
    text_destroy(message);
    return item;
}

// An error at a line's end is marked there, and not across to the next line.
static void add_diagnostic(cJSON *list, const Diagnostic *found) {
    Span span = found->span;
    if (span.start < span.source->length && strchr("\r\n", span.source->text[span.start]))
        span.end = span.start;
    Text message = {0};
    text_format(&message, "%s%s%s", found->message, *found->hint ? "\nhint: " : "", found->hint);
    cJSON *item =
        add_item(list, span, found->warning ? SEVERITY_WARNING : SEVERITY_ERROR, &message);
    cJSON_AddStringToObject(item, "code", found->code);
}

// A mistake in a file of the set that is not open would otherwise be seen nowhere.
static void add_note_on_set(cJSON *list, const Workspace *workspace, const Analysis *analysis,
                            const Source *own) {
    const Diagnostics *all = &analysis->compilation->diagnostics;
    Text message = {0};
    if (analysis->problem.length)
        text_format(&message, "some of this set cannot be read: %s", analysis->problem.bytes);
    for (int i = 0; i < all->count && !message.length; i++) {
        Span span = all->items[i].span;
        if (!all->items[i].warning && !workspace_find_path(workspace, span.source->name))
            text_format(&message, "this set has an error elsewhere: %s:%u: %s", span.source->name,
                        span.line, all->items[i].message);
    }
    if (message.length)
        add_item(list, (Span){own}, SEVERITY_NOTE, &message);
}

static const Source *source_in(const Analysis *analysis, const Document *document) {
    for (int i = 0; i < analysis->sources.count; i++)
        if (analysis->sources.items[i].name == document_source(document).name)
            return &analysis->sources.items[i];
    return NULL;
}

cJSON *list_diagnostics(const Workspace *workspace, const Analysis *analysis,
                        const Document *document) {
    const Source *own = source_in(analysis, document);
    if (!own)
        return NULL;
    const Diagnostics *all = &analysis->compilation->diagnostics;
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < all->count; i++)
        if (all->items[i].span.source == own)
            add_diagnostic(list, &all->items[i]);
    if (document->has_manifest)
        add_note_on_set(list, workspace, analysis, own);
    return list;
}
