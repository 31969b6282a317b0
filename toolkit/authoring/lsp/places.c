#include "toolkit/authoring/lsp/places.h"

#include "toolkit/authoring/lsp/messages.h"

#include <ctype.h>
#include <stdlib.h>

static const char *skip_prefix(const char *text, const char *prefix) {
    return compare_ignoring_case(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : text;
}

bool path_from_uri(const char *uri, Text *path) {
    const char *at = skip_prefix(uri, "file:");
    if (at == uri)
        return false;
    at = skip_prefix(skip_prefix(at, "//"), "localhost");
    for (; *at; at++) {
        char byte = *at;
        if (byte == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2])) {
            byte = (char)strtol((char[]){at[1], at[2], '\0'}, NULL, 16);
            at += 2;
        }
        text_add_bytes(path, &byte, 1);
    }
    return text_string(path)[0] == '/' && strlen(path->bytes) == path->length;
}

void uri_from_path(const char *path, Text *uri) {
    text_add(uri, "file://");
    for (const unsigned char *at = (const unsigned char *)path; *at; at++)
        text_format(uri, (*at < 0x80 && isalnum(*at)) || strchr("/-._~", *at) ? "%c" : "%%%02X",
                    *at);
}

// How many UTF-16 units the character that starts with this byte takes.
static int units_for(char byte) {
    unsigned char first = (unsigned char)byte;
    return first >= 0xF0 ? 2 : (first & 0xC0) != 0x80;
}

static bool ends_line(const char *at) {
    return at[0] == '\n' || (at[0] == '\r' && at[1] != '\n');
}

uint32_t offset_at(const Text *text, const cJSON *position) {
    const char *start = text_string(text);
    const char *at = start;
    double line = cJSON_GetNumberValue(json_member(position, "line"));
    double character = cJSON_GetNumberValue(json_member(position, "character"));
    for (int lines = 0; *at && lines < line; at++)
        lines += ends_line(at);
    for (int units = 0; !strchr("\r\n", *at) && (units < character || !units_for(*at)); at++)
        units += units_for(*at);
    return (uint32_t)(at - start);
}

static void add_position(cJSON *range, const char *name, const Source *source, uint32_t offset) {
    int line = 0;
    int character = 0;
    for (uint32_t at = 0; at < offset && at < source->length; at++) {
        bool ends = ends_line(&source->text[at]);
        line += ends;
        character = ends ? 0 : character + units_for(source->text[at]);
    }
    cJSON *position = cJSON_AddObjectToObject(range, name);
    cJSON_AddNumberToObject(position, "line", line);
    cJSON_AddNumberToObject(position, "character", character);
}

cJSON *range_of(Span span) {
    cJSON *range = cJSON_CreateObject();
    add_position(range, "start", span.source, span.start);
    add_position(range, "end", span.source, span.end);
    return range;
}
