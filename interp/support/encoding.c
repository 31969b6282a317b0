#include "interp/support/encoding.h"

#include "interp/support/memory.h"

#include <iconv.h>
#include <stdint.h>

enum { MAX_GROWTH = 3 }; // One byte of Windows-1252 can take three in UTF-8.

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

// The first that makes text of the bytes is theirs. Almost anything would pass as UTF-16, so that
// must start with its mark.
static const struct {
    const char *name, *start;
} ENCODINGS[] = {
    {"UTF-16LE", "\xFF\xFE"}, {"UTF-16BE", "\xFE\xFF"}, {"UTF-8", ""}, {"WINDOWS-1252", ""}};

static bool convert(const Text *bytes, const char *encoding, Text *text) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        memory_exhausted(); // Every C library has these conversions.
    char *in = bytes->bytes;
    char *out = text->bytes;
    size_t unread = bytes->length;
    size_t room = text->capacity - 1;
    bool whole = iconv(converter, &in, &unread, &out, &room) != (size_t)-1;
    iconv_close(converter);
    *out = '\0';
    text->length = (size_t)(out - text->bytes);
    return whole && strlen(text->bytes) == text->length;
}

bool text_decode(Text *bytes) {
    size_t capacity = MAX_GROWTH * bytes->length + 1;
    Text text = {memory_take(capacity), .capacity = capacity};
    bool decoded = bytes->length == 0;
    for (int i = 0; i < COUNT_OF(ENCODINGS) && !decoded; i++)
        decoded = starts_with(bytes->bytes, ENCODINGS[i].start) &&
                  convert(bytes, ENCODINGS[i].name, &text);
    if (decoded && bytes->length) {
        text_truncate(bytes, 0);
        text_add(bytes,
                 text.bytes + starts_with(text.bytes, BYTE_ORDER_MARK) * strlen(BYTE_ORDER_MARK));
    }
    text_destroy(&text);
    return decoded;
}
