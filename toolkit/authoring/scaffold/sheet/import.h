// Starting a set from a designer's spreadsheet. docs/spreadsheets.md says what is read.
#pragma once

#include "grammar/tree.h"

enum { MAX_SHEET_BYTES = 4 << 20 };

typedef struct {
    const char *name, *text;
} NewFile;

typedef struct {
    const Program *program; // The cards and words that the set has so far.
    bool (*has_file)(const void *context, const char *name);
    const void *context;

    NewFile *files; // For the cards that are new, and any factions and subtypes that they need.
    int file_count;
    int cards, kept; // How many are new, and how many the set has already.
    int clauses,
        drafts;    // Of the new ones: all their lines of text, and those that are still words.
    Text notes;    // A line for each guess.
    Text problems; // A line for each row that gave no card.
    Arena arena;
} Import;

// Fails, saying why, if the text is no sheet of cards.
bool import_sheet(Import *import, const Text *text, Text *error);
void import_describe(const Import *import, Text *out); // Its counts, in a sentence or two.
void import_destroy(Import *import);
