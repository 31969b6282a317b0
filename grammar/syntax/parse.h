// What the scanner and the parser share while they read one source.
#pragma once

#include "grammar/name_table.h"
#include "grammar/syntax/syntax.h"

// The tokens that words stand for. Tests have fewer, as their steps use words like `choose`.
typedef struct {
    NameTable in_cards, in_tests;
} Keywords;

typedef struct {
    const Source *source;
    Arena *arena;
    Diagnostics *diagnostics;
    const Keywords *keywords;
    NodeList *items;
    Span token; // The latest one.
    uint32_t line;
    int brackets; // Line ends mean nothing inside ( ) and [ ].
    int braces;
    bool in_test;
    bool between_lines; // Nothing but comments has come since the last line end.
    int previous;       // The last token that the parser was shown.
    bool line_goes_on;  // The last token cannot end a line.
    struct Recovery *recovery;
} Parser;

// Naming each field spares clearing the node first, which costs more than filling it.
static inline Node *node_create(Parser *parser, Span span, Node fields) {
    Node *node = arena_reserve(parser->arena, sizeof *node);
    *node = (Node){fields.kind, fields.symbol,    fields.number, span,
                   fields.text, fields.left,      fields.right,  fields.condition,
                   fields.body, fields.otherwise, fields.list,   fields.next};
    return node;
}

static inline NodeList node_list_add(NodeList list, Node *node) {
    if (!node)
        return list;
    if (list.last)
        list.last->next = node;
    return (NodeList){list.first ? list.first : node, node};
}

Keywords keywords_index(Arena *arena);

// Its top-level items. What does not parse becomes NODE_ERROR.
NodeList parse_source(const Source *source, Arena *arena, const Keywords *keywords,
                      Diagnostics *diagnostics);

// Runs flex and bison over the parser's source.
void scan_and_parse(Parser *parser);
