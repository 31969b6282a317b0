// What the scanner and the parser share while they read one source.
#pragma once

#include "grammar/syntax/syntax.h"

typedef struct {
    const Source *source;
    Arena *arena;
    Diagnostics *diagnostics;
    NodeList *items;
    Span token; // The latest one.
    uint32_t line;
    int brackets; // Line ends mean nothing inside ( ) and [ ].
    int braces;
    Span open_brace;   // The outermost.
    bool in_test;      // Tests have fewer keywords, as their steps use words like `choose`.
    bool line_goes_on; // The last token cannot end a line.
    struct Recovery *recovery;
} Parser;

Node *node_create(Parser *parser, Span span, Node fields);
NodeList node_list_add(NodeList list, Node *node);

// Runs flex and bison over the parser's source.
void scan_and_parse(Parser *parser);
