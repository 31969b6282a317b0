// What the parts of reading a spreadsheet share.
#pragma once

#include "toolkit/authoring/scaffold/scaffold.h"
#include "toolkit/authoring/scaffold/sheet/import.h"

// The stats come first.
enum {
    COLUMN_TITLE = STAT_COUNT,
    COLUMN_TYPE,
    COLUMN_SUBTYPES,
    COLUMN_FACTION,
    COLUMN_SIDE,
    COLUMN_UNIQUE,
    COLUMN_TEXT,
    COLUMN_FLAVOUR,
    COLUMN_ARTIST,
    COLUMN_ART,
    COLUMN_CODE,
    COLUMN_COUNT
};

typedef struct {
    int number;                      // As the spreadsheet counts it.
    const char *cells[COLUMN_COUNT]; // Trimmed, and empty where there is no such column.
    const char *others;              // A line for each other cell, after its heading.
    const char *stray;               // The heading of one of those that holds a number, or NULL.
    int filled;                      // How many cells have anything in them.
} Row;

typedef struct {
    Row *items;
    int count;
    bool has_column[COLUMN_COUNT];
} Rows;

// ---- rows.c

bool read_rows(const char *text, Arena *arena, Rows *rows, Text *error);

// ---- row_cards.c

typedef struct {
    PrintedCard printed;
    Text remarks; // A line for each thing in the row that the card has no place for, or lacks.
    unsigned stand_ins; // A bit for each stat that was made up.
} RowCard;

// Fails, with a line in the import's problems, if the row has no title or type.
bool card_of_row(Import *import, Rows rows, const Row *row, RowCard *card);

// ---- clauses.c

// Adds each line of the card's text as rules, or else as a draft.
void add_clauses(Import *import, const PrintedCard *card, Text *out);

// ---- plain_words.c

const char *without_markup(const char *text, Arena *arena); // For bold, italics and line breaks.

// With its marks as NetrunnerDB spells them, no markup, and no empty line.
const char *tidy_text(const char *text, Arena *arena);

// What is left of some text without the differences that mean nothing: lower-case words and
// punctuation, each followed by one space.
void add_plain_words(const char *text, size_t length, const PrintedCard *card, Text *out);
