#include "grammar/syntax/parse.h"

#include "grammar/compiler.h"
#include "grammar/syntax/recovery.h"

#include <utf8proc.h>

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

static NodeList read_items(const Source *source, Arena *arena, Recovery *recovery) {
    NodeList items = {0};
    Parser parser = {source,
                     arena,
                     &recovery->scanned,
                     &items,
                     .token = {.source = source},
                     .line = 1,
                     .recovery = recovery};
    scan_and_parse(&parser);
    return items;
}

// Only a source with a mistake pays for a second reading, which knows what lies ahead.
void parse_source(const Source *source, Arena *arena, Diagnostics *diagnostics, NodeList *items) {
    if (!is_readable(source, diagnostics))
        return;
    Recovery recovery = {diagnostics};
    NodeList read = read_items(source, arena, &recovery);
    if (recovery.needed) {
        recovery_prepare(&recovery, source);
        read = read_items(source, arena, &recovery);
    }
    recovery_destroy(&recovery);
    if (read.first)
        *items = (NodeList){node_list_add(*items, read.first).first, read.last};
}
