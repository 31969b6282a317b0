#include "grammar/diagnostics.h"

#include "interp/support/memory.h"

#include <stdlib.h>

// How much of a very long line is shown on each side of the mistake, in bytes.
enum { CONTEXT_BYTES = 120 };

static char *copy_of(const char *text) {
    return memcpy(memory_allocate(strlen(text) + 1, 1), text, strlen(text));
}

// One mistake can be met on several paths.
static bool is_known(const Diagnostics *diagnostics, Span span, const char *message) {
    for (int i = 0; i < diagnostics->count; i++) {
        Span earlier = diagnostics->items[i].span;
        if (earlier.source == span.source && earlier.start == span.start &&
            same_text(diagnostics->items[i].message, message))
            return true;
    }
    return false;
}

// A set that is all drafts has warnings enough to crowd out its errors.
static void omit_last_warning(Diagnostics *diagnostics) {
    int last = diagnostics->count - 1;
    while (last >= 0 && !diagnostics->items[last].warning)
        last--;
    if (last < 0)
        return;
    memory_free(diagnostics->items[last].message);
    memory_free(diagnostics->items[last].hint);
    diagnostics->items[last] = diagnostics->items[--diagnostics->count];
    diagnostics->omitted++;
}

static void add(Diagnostics *diagnostics, Diagnostic found, const char *message, const char *hint) {
    if (diagnostics->count == MAX_DIAGNOSTICS && !found.warning &&
        diagnostics->error_count < MAX_DIAGNOSTICS)
        omit_last_warning(diagnostics);
    bool full = diagnostics->count == MAX_DIAGNOSTICS;
    if (!full && is_known(diagnostics, found.span, message))
        return;
    diagnostics->error_count += !found.warning;
    diagnostics->omitted += full;
    if (full)
        return;
    found.message = copy_of(message);
    found.hint = copy_of(hint);
    APPEND(diagnostics->items, diagnostics->count, found);
}

void diagnose(Diagnostics *diagnostics, Span span, const char *code, const char *message,
              const char *hint) {
    add(diagnostics, (Diagnostic){span, code}, message, hint);
}

void warn(Diagnostics *diagnostics, Span span, const char *code, const char *message,
          const char *hint) {
    add(diagnostics, (Diagnostic){span, code, .warning = true}, message, hint);
}

static int in_source_order(const void *first, const void *second) {
    const Diagnostic *a = first;
    const Diagnostic *b = second;
    if (a->span.source != b->span.source)
        return a->span.source < b->span.source ? -1 : 1;
    if (a->span.start != b->span.start)
        return a->span.start < b->span.start ? -1 : 1;
    return strcmp(a->message, b->message);
}

void diagnostics_sort(Diagnostics *diagnostics) {
    if (diagnostics->count)
        qsort(diagnostics->items, (size_t)diagnostics->count, sizeof(Diagnostic), in_source_order);
}

void diagnostics_destroy(Diagnostics *diagnostics) {
    for (int i = 0; i < diagnostics->count; i++) {
        memory_free(diagnostics->items[i].message);
        memory_free(diagnostics->items[i].hint);
    }
    memory_free(diagnostics->items);
}

static bool continues_character(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}
static bool ends_line(char byte) {
    return byte == '\n' || byte == '\r';
}

static uint32_t line_start(Span span) {
    const char *text = span.source->text;
    uint32_t start = span.start;
    while (start > 0 && !ends_line(text[start - 1]))
        start--;
    bool byte_order_mark = start == 0 && span.start >= 3 && strncmp(text, "\xEF\xBB\xBF", 3) == 0;
    return byte_order_mark ? 3 : start;
}

int span_column(Span span) {
    int column = 1;
    for (uint32_t at = line_start(span); at < span.start; at++)
        column += !continues_character(span.source->text[at]);
    return column;
}

// A tab is shown as one space, so that the underline lines up; no control character gets through.
static void add_excerpt(Span span, Text *line, Text *underline) {
    const char *text = span.source->text;
    uint32_t at = line_start(span);
    if (span.start - at > CONTEXT_BYTES)
        at = span.start - CONTEXT_BYTES;
    while (at < span.start && continues_character(text[at]))
        at++;
    for (; at < span.source->length && !ends_line(text[at]); at++) {
        if (at > span.start + CONTEXT_BYTES && !continues_character(text[at]))
            break;
        text_add_bytes(line, (unsigned char)text[at] < ' ' ? " " : &text[at], 1);
        if (at < span.end && !continues_character(text[at]))
            text_add(underline, at < span.start ? " " : "^");
    }
    if (!strchr(text_string(underline), '^'))
        text_add(underline, "^");
}

static void add_hint(const char *hint, Text *out) {
    text_add(out, "      = hint: ");
    for (const char *end; (end = strchr(hint, '\n')); hint = end + 1)
        text_format(out, "%.*s\n              ", (int)(end - hint), hint);
    text_format(out, "%s\n", hint);
}

static void describe(const Diagnostic *diagnostic, bool colour, Text *out) {
    const char *tint = !colour ? "" : diagnostic->warning ? "\033[1;33m" : "\033[1;31m";
    const char *bold = colour ? "\033[1m" : "";
    const char *plain = colour ? "\033[0m" : "";
    Span span = diagnostic->span;
    Text line = {0};
    Text underline = {0};
    add_excerpt(span, &line, &underline);
    text_format(out, "%s%s:%u:%d: %s%s%s%s: %s%s [%s]\n", bold, span.source->name, span.line,
                span_column(span), tint, diagnostic->warning ? "warning" : "error", plain, bold,
                diagnostic->message, plain, diagnostic->code);
    text_format(out, "%5u | %s\n", span.line, text_string(&line));
    text_format(out, "      | %s%s%s\n", tint, text_string(&underline), plain);
    add_hint(diagnostic->hint, out);
    text_destroy(&line);
    text_destroy(&underline);
}

void diagnostics_describe(const Diagnostics *diagnostics, bool colour, Text *out) {
    for (int i = 0; i < diagnostics->count; i++)
        describe(&diagnostics->items[i], colour, out);
    if (diagnostics->omitted)
        text_format(out, "and %d more\n", diagnostics->omitted);
}
