// The life of a session, and which message does what.
#include "interp/support/memory.h"
#include "toolkit/authoring/lsp/features.h"
#include "toolkit/authoring/lsp/lsp.h"
#include "toolkit/authoring/lsp/places.h"

enum {
    PARSE_ERROR = -32700,
    INVALID_REQUEST = -32600,
    METHOD_NOT_FOUND = -32601,
    INVALID_PARAMS = -32602,
    NOT_INITIALIZED = -32002,
};

typedef struct {
    FILE *out;
    Workspace workspace;
    enum { STARTING, SERVING, SHUT_DOWN } stage;
    bool can_watch; // The editor will watch files if it is asked to.
} Session;

static const char INTRODUCTION[] =
    "{\"serverInfo\": {\"name\": \"icewright\", \"version\": \"" ICEWRIGHT_VERSION "\"},"
    " \"capabilities\": {\"positionEncoding\": \"utf-16\","
    " \"textDocumentSync\": {\"openClose\": true, \"change\": 1, \"save\": true},"
    " \"completionProvider\": {\"triggerCharacters\": [\".\", \"\\\"\", \"(\", \"[\"]},"
    " \"hoverProvider\": true, \"definitionProvider\": true,"
    " \"documentFormattingProvider\": true}}";

static const char WATCH_REQUEST[] =
    "{\"id\": \"watch\", \"method\": \"client/registerCapability\", \"params\":"
    " {\"registrations\": [{\"id\": \"cards\", \"method\": \"workspace/didChangeWatchedFiles\","
    " \"registerOptions\": {\"watchers\": [{\"globPattern\": \"**/*.card\"}]}}]}}";

static const struct {
    const char *method;
    cJSON *(*answer)(const Request *request);
} FEATURES[] = {
    {"textDocument/completion", complete},        {"textDocument/hover", hover},
    {"textDocument/definition", find_definition}, {"textDocument/formatting", format_document},
    {"icewright/contents", list_contents},
};

// ---- Notifications

static void publish(const Session *session, const Document *document, cJSON *diagnostics) {
    cJSON *message = cJSON_CreateObject();
    cJSON_AddStringToObject(message, "method", "textDocument/publishDiagnostics");
    cJSON *params = cJSON_AddObjectToObject(message, "params");
    cJSON_AddStringToObject(params, "uri", document->uri.bytes);
    cJSON_AddNumberToObject(params, "version", document->version);
    cJSON_AddItemToObject(params, "diagnostics", diagnostics);
    message_write(session->out, message);
}

static void report_on(const Session *session, const Analysis *analysis, Document *document) {
    cJSON *list =
        document->unchecked ? list_diagnostics(&session->workspace, analysis, document) : NULL;
    if (list)
        publish(session, document, list);
    document->unchecked &= !list;
}

// One compilation serves all the documents of a set.
static void check_set_of(Session *session, Document *document) {
    Workspace *workspace = &session->workspace;
    Analysis analysis = analysis_create(workspace, document, &document->text, false);
    report_on(session, &analysis, document);
    for (int i = 0; i < workspace->count; i++)
        report_on(session, &analysis, &workspace->documents[i]);
    analysis_destroy(&analysis);
}

static Document *latest_unchecked(const Workspace *workspace) {
    Document *latest = NULL;
    for (Document *next = workspace->documents;
         next < END_OF(workspace->documents, workspace->count); next++)
        if (next->unchecked && (!latest || next->changed > latest->changed))
            latest = next;
    return latest;
}

static void catch_up(Session *session) {
    for (Document *document; (document = latest_unchecked(&session->workspace));)
        check_set_of(session, document);
}

// `changed` and the others of its set need checking; or all do, if it is NULL.
static void note_change(Workspace *workspace, Document *changed) {
    workspace_find_sets(workspace);
    if (changed)
        changed->changed = ++workspace->changes;
    for (int i = 0; i < workspace->count; i++) {
        Document *document = &workspace->documents[i];
        document->unchecked |= !changed || document == changed || share_a_set(document, changed);
    }
}

// Whole texts are asked for, but some clients send ranges all the same.
static void apply_change(Document *document, const cJSON *change) {
    const char *text = cJSON_GetStringValue(json_member(change, "text"));
    const cJSON *range = json_member(change, "range");
    if (!text)
        return;
    const char *old = text_string(&document->text);
    bool part = cJSON_IsObject(range);
    size_t start = part ? offset_at(&document->text, json_member(range, "start")) : 0;
    size_t end =
        part ? offset_at(&document->text, json_member(range, "end")) : document->text.length;
    Text changed = {0};
    text_add_bytes(&changed, old, start);
    text_add(&changed, text);
    text_add(&changed, old + (end > start ? end : start));
    text_destroy(&document->text);
    document->text = changed;
}

static void take_note(Session *session, const char *method, const cJSON *params) {
    const cJSON *item = json_member(params, "textDocument");
    const char *uri = cJSON_GetStringValue(json_member(item, "uri"));
    Document *document = uri ? workspace_find(&session->workspace, uri) : NULL;
    if (uri && same_text(method, "textDocument/didOpen")) {
        document = workspace_open(&session->workspace, uri);
        apply_change(document, item);
    } else if (document && same_text(method, "textDocument/didChange")) {
        const cJSON *change;
        cJSON_ArrayForEach (change, json_member(params, "contentChanges"))
            apply_change(document, change);
    } else if (document && same_text(method, "textDocument/didClose")) {
        publish(session, document, cJSON_CreateArray());
        workspace_close(&session->workspace, document);
        document = NULL;
    } else if (!same_text(method, "textDocument/didSave") &&
               !same_text(method, "workspace/didChangeWatchedFiles")) {
        return;
    }
    if (document && cJSON_IsNumber(json_member(item, "version")))
        document->version = json_member(item, "version")->valueint;
    note_change(&session->workspace, document);
}

// ---- Requests

static void respond(const Session *session, const cJSON *id, const char *key, cJSON *value) {
    cJSON *message = cJSON_CreateObject();
    bool usable = cJSON_IsNumber(id) || cJSON_IsString(id);
    cJSON_AddItemToObject(message, "id", usable ? cJSON_Duplicate(id, false) : cJSON_CreateNull());
    cJSON_AddItemToObject(message, key, value ? value : cJSON_CreateNull());
    message_write(session->out, message);
}

static void refuse(const Session *session, const cJSON *id, int code, const char *why) {
    cJSON *error = cJSON_CreateObject();
    cJSON_AddNumberToObject(error, "code", code);
    cJSON_AddStringToObject(error, "message", why);
    respond(session, id, "error", error);
}

static void use_feature(const Session *session, const cJSON *id, const char *method,
                        const cJSON *params) {
    int feature = 0;
    while (feature < COUNT_OF(FEATURES) && !same_text(FEATURES[feature].method, method))
        feature++;
    const char *uri = cJSON_GetStringValue(json_member(json_member(params, "textDocument"), "uri"));
    const Document *document = uri ? workspace_find(&session->workspace, uri) : NULL;
    if (feature == COUNT_OF(FEATURES)) {
        refuse(session, id, METHOD_NOT_FOUND, "this server has no such method");
    } else if (!document) {
        refuse(session, id, INVALID_PARAMS, "the request names no open document");
    } else {
        Request request = {&session->workspace, document,
                           offset_at(&document->text, json_member(params, "position"))};
        respond(session, id, "result", FEATURES[feature].answer(&request));
    }
}

static void answer(Session *session, const cJSON *id, const char *method, const cJSON *params) {
    bool initialize = same_text(method, "initialize");
    if (session->stage == STARTING && initialize) {
        session->stage = SERVING;
        const cJSON *workspace = json_member(json_member(params, "capabilities"), "workspace");
        session->can_watch =
            json_flag(json_member(workspace, "didChangeWatchedFiles"), "dynamicRegistration");
        respond(session, id, "result", cJSON_Parse(INTRODUCTION));
    } else if (session->stage == STARTING) {
        refuse(session, id, NOT_INITIALIZED, "`initialize` must come first");
    } else if (session->stage == SHUT_DOWN || initialize) {
        refuse(session, id, INVALID_REQUEST,
               initialize ? "`initialize` comes only once" : "the server has shut down");
    } else if (same_text(method, "shutdown")) {
        catch_up(session);
        session->stage = SHUT_DOWN;
        respond(session, id, "result", NULL);
    } else {
        use_feature(session, id, method, params);
    }
}

// Returns whether to go on.
static bool handle(Session *session, const cJSON *message) {
    const char *method = cJSON_GetStringValue(json_member(message, "method"));
    const cJSON *id = json_member(message, "id");
    if (!method && !json_member(message, "result") && !json_member(message, "error"))
        refuse(session, id, INVALID_REQUEST, "the message has no method");
    else if (method && same_text(method, "exit"))
        return false;
    else if (method && id)
        answer(session, id, method, json_member(message, "params"));
    else if (method && same_text(method, "initialized") && session->can_watch)
        message_write(session->out, cJSON_Parse(WATCH_REQUEST));
    else if (method && session->stage == SERVING)
        take_note(session, method, json_member(message, "params"));
    return true;
}

bool lsp_serve(FILE *in, FILE *out) {
    Session session = {out};
    cJSON *message;
    const char *problem;
    setvbuf(in, NULL, _IONBF, 0);
    for (bool going = true; going && !ferror(out) && message_read(in, &message, &problem);) {
        if (message)
            going = handle(&session, message);
        else
            refuse(&session, NULL, PARSE_ERROR, problem);
        cJSON_Delete(message);
        if (!message_is_waiting(in)) // Or this edit may be stale already.
            catch_up(&session);
    }
    catch_up(&session);
    workspace_destroy(&session.workspace);
    return session.stage == SHUT_DOWN;
}
