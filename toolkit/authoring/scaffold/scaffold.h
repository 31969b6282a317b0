// The first text of a new card or set.
#pragma once

#include "grammar/tree.h"
#include "interp/support/json.h"
#include "toolkit/authoring/printed/printed.h"

void scaffold_quoted(const char *text, size_t length, Text *out); // As a text of the language.
void scaffold_file_name(const char *title, int copy, Text *out);  // The first copy has no number.
const CardTree *scaffold_find_card(const Program *program, const char *title); // Or NULL.

// A working example with a test, or a manifest. `kind` is a card type or "set".
void scaffold_from_template(const char *kind, const char *title, Text *out);

// A printed card's stats, with its text as drafts.
void scaffold_from_printed(const PrintedCard *card, Text *out);
void scaffold_heading(const PrintedCard *card, Text *out); // Only as far as its stats.

// Declares the card's faction and subtypes, where neither the program nor `out` has them yet.
void scaffold_declarations(const PrintedCard *card, const Program *program, Text *out);

// ---- moment.c

// A test that starts where a view or a snapshot stands, and has yet to be given its steps.
void scaffold_from_moment(const cJSON *view, const Pool *pool, Text *out);
