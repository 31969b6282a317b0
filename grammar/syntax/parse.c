#include "grammar/syntax/parse.h"

#include "grammar/compiler.h"

#include <utf8proc.h>

enum { MAX_EXPECTED_SHOWN = 5 };

Node *node_create(Parser *parser, Span span, Node fields) {
    Node *node = ARENA_NEW(parser->arena, Node);
    *node = fields;
    node->span = span;
    return node;
}

NodeList node_list_add(NodeList list, Node *node) {
    if (!node)
        return list;
    if (list.last)
        list.last->next = node;
    return (NodeList){list.first ? list.first : node, node};
}

static bool is_expected(const char *token, const char *const *expected, int count) {
    for (int i = 0; i < count; i++)
        if (same_text(expected[i], token))
            return true;
    return false;
}

static void add_hint(const char *found, const char *const *expected, int count, Text *hint) {
    if (count <= MAX_EXPECTED_SHOWN) {
        text_add(hint, "expected ");
        for (int i = 0; i < count; i++)
            text_format(hint, "%s%s", i == 0 ? "" : i + 1 < count ? ", " : " or ", expected[i]);
    } else if (is_expected("`)`", expected, count) || is_expected("`]`", expected, count)) {
        text_add(hint, "a bracket or a comma may be missing before this");
    } else if (same_text(found, "`=`")) {
        text_add(hint, "give a stat as `cost: 2`, and compare with `==`");
    } else if (is_expected("the end of the line", expected, count)) {
        text_add(
            hint,
            "the line could end before this; arguments go in brackets, as in `gain(2 credits)`");
    } else {
        text_add(hint, is_expected("`{`", expected, count) ? "expected `{`, on this same line"
                                                           : "expected a word or a value here");
    }
}

void report_syntax_error(Parser *parser, Span span, const char *found, const char *const *expected,
                         int count) {
    parser->brackets = 0; // Or an unclosed one would hide every line end from the recovery.
    if (span.start >= parser->source->length && parser->braces > 0) {
        diagnose(parser->diagnostics, parser->open_brace, "syntax", "this `{` is never closed",
                 "a `}` is missing somewhere after it");
        return;
    }
    Text message = {0};
    Text hint = {0};
    text_format(&message, "did not expect %s here", found);
    add_hint(found, expected, count, &hint);
    diagnose(parser->diagnostics, span, "syntax", text_string(&message), text_string(&hint));
    text_destroy(&message);
    text_destroy(&hint);
}

static bool is_readable(const Source *source, Diagnostics *diagnostics) {
    Span span = {.source = source, .line = 1};
    if (source->length > MAX_SOURCE_BYTES) {
        diagnose(diagnostics, span, "too-large", "this file is larger than 4 MiB",
                 "split it into several files");
        return false;
    }
    while (span.start < source->length) {
        const utf8proc_uint8_t *at = (const utf8proc_uint8_t *)source->text + span.start;
        utf8proc_int32_t point = *at;
        utf8proc_ssize_t size =
            *at < 0x80
                ? 1
                : utf8proc_iterate(at, (utf8proc_ssize_t)(source->length - span.start), &point);
        if (size < 0 || point == 0) {
            diagnose(diagnostics, span, "encoding", "this is not UTF-8 text",
                     "save the file as UTF-8");
            return false;
        }
        span.line += point == '\n';
        span.end = span.start += (uint32_t)size;
    }
    return true;
}

void parse_source(const Source *source, Arena *arena, Diagnostics *diagnostics, NodeList *items) {
    if (!is_readable(source, diagnostics))
        return;
    Parser parser = {source, arena, diagnostics, items, .token = {.source = source}, .line = 1};
    scan_and_parse(&parser);
}
