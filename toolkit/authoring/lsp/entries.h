// Every word that can be written in a document, with what it means and where it comes from.
// Completion lists those that fit at the cursor; hover and go to definition find the one there.
#pragma once

#include "toolkit/authoring/lsp/cursor.h"

// The protocol's numbers for the icons of completions.
typedef enum {
    ICON_FUNCTION = 3,
    ICON_FIELD = 5,
    ICON_VARIABLE = 6,
    ICON_CLASS = 7,
    ICON_PROPERTY = 10,
    ICON_KEYWORD = 14,
    ICON_REFERENCE = 18,
    ICON_MEMBER = 20,
    ICON_EVENT = 23,
} Icon;

typedef struct {
    const char *label;
    Roles roles;
    Icon icon;
    const char *kind;     // Such as "an effect".
    const char *help;     // Or NULL.
    const Word *word;     // If it has a signature.
    const Node *body;     // If it is a definition.
    const CardTree *card; // If it is the title of a card that has been linked.
    Span origin;          // Where it is declared; with no source, if it is part of the language.
    uint64_t types;       // What it is a unit or a property of; or 0, for anything.
    bool needed;          // It is a field that the card must have.
} Entry;

typedef struct {
    Entry *items;
    int count;
    Arena arena;
} Entries;

Entries entries_create(const Cursor *cursor);
void entries_destroy(Entries *entries);

// The part of the label that is still to be written, if the entry fits at the cursor; or NULL.
const char *entry_fits(const Entry *entry, const Cursor *cursor);

// Such as `gain(amount: an amount of credits)`.
void entry_add_signature(const Entry *entry, Text *out);

// ---- lookup.c

// Keeps those that the cursor's word stands for: one, none, or rows that share a name.
void entries_keep_meant(Entries *entries, const Cursor *cursor);

// ---- words.c

// Adds the words that are the grammar's and the checker's own, and so in no table of theirs.
void add_language_words(Entries *entries, const Cursor *cursor);
