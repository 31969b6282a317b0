// One line of a text decklist, and what it says when taken by itself.
#pragma once

#include "engine/decks/reader.h"

typedef enum {
    LINE_BLANK,     // Or a comment.
    LINE_CARD,      // Whether or not the pool has it.
    LINE_HEADING,   // `Code Gate (5)`, `Events:`
    LINE_TOTAL,     // `49 cards (min 45)`, whose number is in `copies`.
    LINE_FOOTER,    // `Cards up to Vantage Point`
    LINE_WARNING,   // From the program that wrote the list.
    LINE_UNCOUNTED, // A spreadsheet's row whose count is missing, or is no whole number.
} LineKind;

typedef enum { COUNT_ABSENT, COUNT_PLAIN, COUNT_IN_BRACKETS } CountStyle;

typedef struct {
    LineKind kind;
    Text text;  // Without its markup.
    Text code;  // From a link to the card, if it has one.
    Text title; // The part of `text` that should name a card.
    int card;   // What that names, or NOT_FOUND.
    long copies;
    CountStyle count;
    bool is_label; // It is written as headings are: `Economy:`, `== Economy ==`, `Economy (9)`.
    int number;
} Line;

// ---- markup.c

// Fills in `text` and `code`, leaving out Markdown, BBCode, bullets, influence pips and comments.
void line_strip_markup(Line *line, const char *raw);

// ---- line.c

Line line_parse(const Titles *titles, const char *raw);
Line line_parse_cells(const Titles *titles, const char *title, const char *count);
void line_destroy(Line *line);
