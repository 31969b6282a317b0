// The cells of a spreadsheet that was saved as text.
#pragma once

#include "interp/support/text.h"

#define CELL_SEPARATORS "\t;,|"

// Returns the end of the cell. A quoted one can hold line breaks, each of which becomes `line_end`.
const char *read_cell(const char *at, char separator, char line_end, Text *cell);
