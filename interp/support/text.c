#include "interp/support/text.h"

#include "interp/support/memory.h"

#include <locale.h>
#include <stdio.h>
#include <strings.h>
#include <utf8proc.h>

static char *reserve(Text *text, size_t extra) {
    size_t needed = text->length + extra + 1;
    if (needed > text->capacity) {
        text->capacity = 2 * needed + 64;
        text->bytes = memory_resize(text->bytes, text->capacity, 1);
    }
    return text->bytes + text->length;
}

void text_add_bytes(Text *text, const void *bytes, size_t length) {
    char *end = reserve(text, length);
    if (length)
        memcpy(end, bytes, length);
    end[length] = '\0';
    text->length += length;
}

void text_add(Text *text, const char *string) {
    text_add_bytes(text, string, strlen(string));
}

void text_add_char(Text *text, int character) {
    char byte = (char)character;
    text_add_bytes(text, &byte, 1);
}

void text_add_printable(Text *text, const char *string, size_t limit) {
    for (size_t i = 0; string[i] && i < limit;) {
        utf8proc_int32_t point;
        utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)string + i, -1, &point);
        if (size > 0 && utf8proc_category(point) != UTF8PROC_CATEGORY_CC)
            text_add_bytes(text, string + i, (size_t)size);
        else
            text_add(text, "?");
        i += size > 0 ? (size_t)size : 1;
    }
}

// The program that we are linked into may have chosen another, with a decimal comma or a dotless i.
static locale_t plain_locale(void) {
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (!plain)
        memory_exhausted();
    return plain;
}

PRINTF_LIKE(3, 0)
static int print_plainly(char *out, size_t room, const char *format, va_list values) {
    locale_t chosen = uselocale(plain_locale());
    int length = vsnprintf(out, room, format, values);
    freelocale(uselocale(chosen));
    return length;
}

int compare_ignoring_case(const char *a, const char *b, size_t length) {
    locale_t plain = plain_locale();
    int order = strncasecmp_l(a, b, length, plain);
    freelocale(plain);
    return order;
}

void text_format_list(Text *text, const char *format, va_list values) {
    va_list again;
    va_copy(again, values);
    char *end = reserve(text, 0);
    size_t room = text->capacity - text->length;
    int length = print_plainly(end, room, format, values);
    if (length >= 0 && (size_t)length >= room)
        print_plainly(reserve(text, (size_t)length), (size_t)length + 1, format, again);
    va_end(again);
    text->length += length > 0 ? (size_t)length : 0;
    text->bytes[text->length] = '\0';
}

void text_format(Text *text, const char *format, ...) {
    va_list values;
    va_start(values, format);
    text_format_list(text, format, values);
    va_end(values);
}

void text_truncate(Text *text, size_t length) {
    if (length >= text->length)
        return;
    text->length = length;
    text->bytes[length] = '\0';
}

void text_capitalise(Text *text, size_t offset) {
    if (offset < text->length && text->bytes[offset] >= 'a' && text->bytes[offset] <= 'z')
        text->bytes[offset] -= 'a' - 'A';
}

bool take_line(const char **at, Text *line) {
    if (!**at)
        return false;
    text_truncate(line, 0);
    text_add_bytes(line, *at, strcspn(*at, "\n"));
    *at += line->length;
    *at += **at == '\n';
    return true;
}

const char *text_string(const Text *text) {
    return text->bytes ? text->bytes : "";
}

void text_destroy(Text *text) {
    memory_free(text->bytes);
    *text = (Text){0};
}
