// Building strings.
#pragma once

#include "interp/support/public.h"

#include <stdarg.h>
#include <string.h>

#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))

typedef IwText Text;

void text_add(Text *text, const char *string);
void text_add_bytes(Text *text, const void *bytes, size_t length);
void text_add_char(Text *text, int character);

// For what a user wrote, which must not steer the terminal that shows it, nor fill it.
void text_add_printable(Text *text, const char *string, size_t limit);
void text_format(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_format_list(Text *text, const char *format, va_list values) PRINTF_LIKE(2, 0);
void text_truncate(Text *text, size_t length);
void text_capitalise(Text *text, size_t offset);
const char *text_string(const Text *text);
void text_destroy(Text *text);

// Copies the line at `*at` and moves past it. Returns false when there are no more.
bool take_line(const char **at, Text *line);

// As strncasecmp() is. Neither this nor text_format() depends on the locale.
int compare_ignoring_case(const char *a, const char *b, size_t length);

static inline bool same_but_for_case(const char *a, const char *b) {
    return compare_ignoring_case(a, b, strlen(a) + 1) == 0;
}

static inline bool same_text(const char *a, const char *b) {
    return a[0] == b[0] && strcmp(a, b) == 0;
}

static inline bool starts_with(const char *text, const char *start) {
    return !*start || (text[0] == start[0] && strncmp(text, start, strlen(start)) == 0);
}
