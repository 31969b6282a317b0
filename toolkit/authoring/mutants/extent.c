#include "toolkit/authoring/mutants/extent.h"

#include "interp/support/memory.h"

#include <ctype.h>

enum { MAX_EXCERPT = 60 }; // Two of them and a few words fit in a wide terminal.

Span span_between(Span near, uint32_t start, uint32_t end) {
    const char *text = near.source->text;
    for (; near.start < start; near.start++)
        near.line += text[near.start] == '\n';
    while (near.start > start)
        near.line -= text[--near.start] == '\n';
    near.end = end;
    return near;
}

// Outside quotes, the only characters beyond ASCII that compile are kinds of space.
static bool is_blank(char byte) {
    return byte == ' ' || byte == '\t' || (unsigned char)byte >= 0x80;
}

Span span_with_word_before(Span span, const char *word) {
    const char *text = span.source->text;
    uint32_t end = span.start;
    while (end > 0 && is_blank(text[end - 1]))
        end--;
    uint32_t start = end;
    while (start > 0 && (isalnum((unsigned char)text[start - 1]) || text[start - 1] == '_'))
        start--;
    if (end - start == strlen(word) && memcmp(text + start, word, end - start) == 0)
        span.start = start;
    return span;
}

static Span with_keywords(Span span, const Node *node) {
    switch (node->kind) {
    case NODE_LET: return span_with_word_before(span, "let");
    case NODE_FOR: return span_with_word_before(span, "for");
    case NODE_EACH: return span_with_word_before(span_with_word_before(span, "each"), "for");
    case NODE_TRIGGER:
        span = span_with_word_before(span, "first");
        if (node->symbol == SYMBOL_INSTEAD)
            return span_with_word_before(span_with_word_before(span, "of"), "instead");
        return span_with_word_before(span, node->symbol == SYMBOL_ON ? "on" : "before");
    default: return span;
    }
}

Span node_extent(const Node *node) {
    const Node *parts[] = {node->left, node->right,     node->condition,
                           node->body, node->otherwise, node->list};
    Span span = node->span;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        FOR_EACH (part, parts[i]) {
            Span inner = node_extent(part);
            span = span_between(span, inner.start < span.start ? inner.start : span.start,
                                inner.end > span.end ? inner.end : span.end);
        }
    }
    return with_keywords(span, node);
}

void text_add_span(Text *text, Span span) {
    text_add_bytes(text, span.source->text + span.start, span.end - span.start);
}

void text_add_excerpt(Text *text, Span span) {
    Text line = {0};
    const char *source = span.source->text;
    for (uint32_t at = span.start; at < span.end; at++) {
        if (!isspace((unsigned char)source[at]))
            text_add_bytes(&line, &source[at], 1);
        else if (line.length && line.bytes[line.length - 1] != ' ')
            text_add(&line, " ");
    }
    text_add_printable(text, text_string(&line), MAX_EXCERPT);
    if (line.length > MAX_EXCERPT)
        text_add(text, "...");
    text_destroy(&line);
}
