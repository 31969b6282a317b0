// Where the parts of a card are in its source.
#pragma once

#include "grammar/syntax/syntax.h"

// All of a node's text. Its own span is often just the part that an error should point at.
Span node_extent(const Node *node);

// Moves the start back over a word, if that is what comes before it on the line.
Span span_with_word_before(Span span, const char *word);

// The bytes from `start` to `end` of the source that `near` is in.
Span span_between(Span near, uint32_t start, uint32_t end);

void text_add_span(Text *text, Span span);

// The same on one line, and cut short if it is long.
void text_add_excerpt(Text *text, Span span);
