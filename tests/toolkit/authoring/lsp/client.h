// A client for tests: it writes a whole conversation, and then has the server answer it.
#pragma once

#include "tests/support/testing.h"
#include "toolkit/authoring/lsp/lsp.h"
#include "toolkit/authoring/lsp/messages.h"

#include <stdlib.h>
#include <unistd.h>

#define UNSAVED "untitled:1"
#define CURSOR "‸"

static inline void say(Text *script, const char *json) {
    text_format(script, "Content-Length: %zu\r\n\r\n%s", strlen(json), json);
}

static inline Text script_create(void) {
    Text script = {0};
    say(&script, "{\"id\": 0, \"method\": \"initialize\", \"params\": {}}");
    return script;
}

static inline void open_document(Text *script, const char *uri, const char *text) {
    cJSON *string = cJSON_CreateString(text);
    char *quoted = cJSON_PrintUnformatted(string);
    Text json = {0};
    text_format(&json,
                "{\"method\": \"textDocument/didOpen\", \"params\": {\"textDocument\": {\"uri\": "
                "\"%s\", \"version\": 1, \"text\": %s}}}",
                uri, quoted);
    say(script, json.bytes);
    text_destroy(&json);
    cJSON_free(quoted);
    cJSON_Delete(string);
}

static inline void ask(Text *script, const char *feature, const char *uri, int line,
                       int character) {
    Text json = {0};
    text_format(&json,
                "{\"id\": 1, \"method\": \"textDocument/%s\", \"params\": {\"textDocument\": "
                "{\"uri\": \"%s\"}, \"position\": {\"line\": %d, \"character\": %d}}}",
                feature, uri, line, character);
    say(script, json.bytes);
    text_destroy(&json);
}

// Returns all that the server said, a message to a line, and destroys the script.
static inline Text converse_through(FILE *in, Text *script) {
    char *bytes = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&bytes, &size);
    lsp_serve(in, out);
    fclose(in);
    fclose(out);
    Text said = {0};
    text_add(&said, "");
    for (char *at = bytes; at < bytes + size;) {
        assert_memory_equal(at, "Content-Length: ", 16);
        long length = strtol(at + 16, &at, 10);
        assert_memory_equal(at, "\r\n\r\n", 4);
        text_format(&said, "%s%.*s", said.length ? "\n" : "", (int)length, at + 4);
        at += 4 + length;
    }
    free(bytes);
    text_destroy(script);
    return said;
}

// The server finds no message waiting behind another, as when a person types slowly.
static inline Text converse(Text *script) {
    return converse_through(fmemopen(script->bytes, script->length, "r"), script);
}

static inline Text converse_in_a_burst(Text *script) {
    FILE *file = tmpfile();
    assert_int_equal(write(fileno(file), script->bytes, script->length), script->length);
    lseek(fileno(file), 0, SEEK_SET);
    return converse_through(file, script);
}

static inline const char *last_message(const Text *said) {
    const char *start = strrchr(text_string(said), '\n');
    return start ? start + 1 : text_string(said);
}

// Asks at the CURSOR in a text, before which its line is ASCII. Returns the reply.
static inline Text ask_at_cursor(const char *feature, const char *marked) {
    const char *cursor = strstr(marked, CURSOR);
    assert_non_null(cursor);
    int line = 0;
    int character = 0;
    for (const char *at = marked; at < cursor; at++) {
        line += *at == '\n';
        character = *at == '\n' ? 0 : character + 1;
    }
    Text text = {0};
    text_format(&text, "%.*s%s", (int)(cursor - marked), marked, cursor + strlen(CURSOR));
    Text script = script_create();
    open_document(&script, UNSAVED, text.bytes);
    ask(&script, feature, UNSAVED, line, character);
    Text said = converse(&script);
    text_truncate(&text, 0);
    text_add(&text, last_message(&said));
    text_destroy(&said);
    return text;
}

#define RANGE(line, from, to)                                                                    \
    "\"range\":{\"start\":{\"line\":" #line ",\"character\":" #from "},\"end\":{\"line\":" #line \
    ",\"character\":" #to "}}"
