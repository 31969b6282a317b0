#include "grammar/syntax/parse.h"

#include "grammar/compiler.h"
#include "grammar/syntax/recovery.h"

#include <utf8proc.h>

// With no early way out, this is done many bytes at a time.
static bool is_ascii(const Source *source) {
    unsigned char bits = 0;
    for (size_t at = 0; at < source->length; at++)
        bits |= (unsigned char)source->text[at];
    return bits < 0x80;
}

// Where the text stops being UTF-8 without a NUL: at its length, if all is well.
static size_t end_of_text(const Source *source) {
    if (is_ascii(source))
        return strlen(source->text);
    const utf8proc_uint8_t *bytes = (const utf8proc_uint8_t *)source->text;
    for (size_t at = 0;;) {
        while (bytes[at] && bytes[at] < 0x80)
            at++;
        utf8proc_int32_t point;
        utf8proc_ssize_t size =
            utf8proc_iterate(bytes + at, (utf8proc_ssize_t)(source->length - at), &point);
        if (size <= 0 || point == 0)
            return at;
        at += (size_t)size;
    }
}

static bool is_readable(const Source *source, Diagnostics *diagnostics) {
    Span span = {.source = source, .line = 1};
    if (source->length > MAX_SOURCE_BYTES) {
        diagnose(diagnostics, span, "too-large", "this file is larger than 4 MiB",
                 "split it into several files");
        return false;
    }
    span.end = span.start = (uint32_t)end_of_text(source);
    if (span.start == source->length)
        return true;
    for (uint32_t at = 0; at < span.start; at++)
        span.line += source->text[at] == '\n';
    diagnose(diagnostics, span, "encoding", "this is not UTF-8 text", "save the file as UTF-8");
    return false;
}

static NodeList read_items(const Source *source, Arena *arena, const Keywords *keywords,
                           Recovery *recovery) {
    NodeList items = {0};
    Parser parser = {source,
                     arena,
                     &recovery->scanned,
                     keywords,
                     &items,
                     .token = {.source = source},
                     .line = 1,
                     .recovery = recovery};
    scan_and_parse(&parser);
    return items;
}

// Only a source with a mistake pays for a second reading, which knows what lies ahead.
NodeList parse_source(const Source *source, Arena *arena, const Keywords *keywords,
                      Diagnostics *diagnostics) {
    if (!is_readable(source, diagnostics))
        return (NodeList){0};
    Recovery recovery = {diagnostics};
    NodeList items = read_items(source, arena, keywords, &recovery);
    if (recovery.needed) {
        recovery_prepare(&recovery, source);
        items = read_items(source, arena, keywords, &recovery);
    }
    recovery_destroy(&recovery);
    return items;
}
