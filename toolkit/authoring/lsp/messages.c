#include "toolkit/authoring/lsp/messages.h"

#include "interp/support/text.h"

#include <ctype.h>
#include <poll.h>
#include <stdlib.h>

enum { MAX_HEADER_BYTES = 256 }; // Of a longer line, the end is kept.

static bool read_line(FILE *in, Text *line) {
    text_truncate(line, 0);
    for (int byte; (byte = getc(in)) != EOF;) {
        if (byte == '\n')
            return true;
        if (line->length == 2 * MAX_HEADER_BYTES) {
            memmove(line->bytes, line->bytes + MAX_HEADER_BYTES, MAX_HEADER_BYTES);
            text_truncate(line, MAX_HEADER_BYTES);
        }
        if (byte != '\r')
            text_add_bytes(line, &(char){(char)byte}, 1);
    }
    return false;
}

// It is looked for anywhere in the line, so as to get back in step after a length that was wrong.
static void find_length(const Text *line, long long *length) {
    static const char NAME[] = "content-length:";
    for (size_t at = 0; at < line->length; at++) {
        if (compare_ignoring_case(line->bytes + at, NAME, strlen(NAME)) != 0)
            continue;
        const char *digits = line->bytes + at + strlen(NAME);
        char *end;
        *length = strtoll(digits, &end, 10);
        *length = end == digits ? -1 : *length;
    }
}

// Gives a negative length if the header has none.
static bool read_header(FILE *in, long long *length) {
    Text line = {0};
    bool started = false;
    bool open;
    *length = -1;
    while ((open = read_line(in, &line)) && (line.length || !started)) {
        started |= line.length > 0;
        find_length(&line, length);
    }
    text_destroy(&line);
    return open;
}

// One that is too large is passed over.
static bool read_body(FILE *in, long long length, Text *body) {
    char chunk[BUFSIZ];
    for (long long left = length; left > 0;) {
        size_t size = fread(chunk, 1, left < BUFSIZ ? (size_t)left : BUFSIZ, in);
        if (size == 0)
            return false;
        if (length <= MAX_MESSAGE_BYTES)
            text_add_bytes(body, chunk, size);
        left -= (long long)size;
    }
    return true;
}

// The UTF-16 unit that is escaped here, or -1.
static long escaped_unit(const char *at) {
    if (at[0] != '\\' || at[1] != 'u')
        return -1;
    char digits[5] = "";
    for (int i = 0; i < 4; i++) {
        if (!isxdigit((unsigned char)at[2 + i]))
            return -1;
        digits[i] = at[2 + i];
    }
    return strtol(digits, NULL, 16);
}

// A buffer can hold a NUL or half of a surrogate pair, which cJSON would cut short or refuse.
static void replace_unreadable_escapes(char *json) {
    enum { ESCAPE = 6, HIGH_HALF = 0xD800 >> 10, LOW_HALF = 0xDC00 >> 10 };
    for (char *at = strchr(json, '\\'); at && at[1]; at = strchr(at + 2, '\\')) {
        long unit = escaped_unit(at);
        long half = unit / 1024;
        if (half == HIGH_HALF && escaped_unit(at + ESCAPE) / 1024 == LOW_HALF)
            at += ESCAPE;
        else if (unit == 0 || half == HIGH_HALF || half == LOW_HALF)
            for (int i = 0; i < 4; i++)
                at[2 + i] = "FFFD"[i];
    }
}

bool message_read(FILE *in, cJSON **message, const char **problem) {
    long long length = -1;
    Text body = {0};
    text_add(&body, "");
    bool open = read_header(in, &length) && read_body(in, length, &body);
    replace_unreadable_escapes(body.bytes);
    *message = open ? cJSON_ParseWithLength(body.bytes, body.length) : NULL;
    *problem = length < 0                   ? "the header has no Content-Length"
               : length > MAX_MESSAGE_BYTES ? "the message is larger than the limit of 32 MiB"
                                            : "the message is not JSON";
    text_destroy(&body);
    return open;
}

bool message_is_waiting(FILE *in) {
    struct pollfd input = {fileno(in), POLLIN};
    return poll(&input, 1, 0) > 0;
}

void message_write(FILE *out, cJSON *message) {
    cJSON_AddStringToObject(message, "jsonrpc", "2.0");
    char *json = cJSON_PrintUnformatted(message);
    fprintf(out, "Content-Length: %zu\r\n\r\n%s", strlen(json), json);
    fflush(out);
    cJSON_free(json);
    cJSON_Delete(message);
}
