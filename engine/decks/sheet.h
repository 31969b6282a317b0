// A decklist that a spreadsheet saved: rows of cells, under a header that names the columns.
#pragma once

#include "interp/support/text.h"

enum { NO_COLUMN = -1 };

typedef struct {
    const char *header; // Where its row starts, or NULL if the list has none.
    char separator;
    int title, count; // Their columns. The second can be NO_COLUMN.
    bool ambiguous;   // Another column has the name of one of those.
} Sheet;

Sheet sheet_find(const char *text);

// Gives two of a row's cells, and returns the end of the row. A quoted cell can hold line breaks.
const char *sheet_read_row(const Sheet *sheet, const char *row, Text *title, Text *count);

void sheet_describe_counts(Text *out); // What the column of counts can be called.
