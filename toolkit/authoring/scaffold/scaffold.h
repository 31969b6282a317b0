// The first text of a new card or set.
#pragma once

#include "grammar/tree.h"
#include "toolkit/authoring/printed/printed.h"

// A working example with a test, or a manifest. `kind` is a card type or "set".
void scaffold_from_template(const char *kind, const char *title, Text *out);

// A printed card's stats, with its text as drafts.
void scaffold_from_printed(const PrintedCard *card, Text *out);

// Declares the card's faction and subtypes, where neither the program nor `out` has them yet.
void scaffold_declarations(const PrintedCard *card, const Program *program, Text *out);
