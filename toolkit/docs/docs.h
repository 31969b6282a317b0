// Card docs in each of their formats.
#pragma once

#include "toolkit/docs/catalogue/catalogue.h"
#include "toolkit/docs/folder.h"

#include "interp/support/json.h"

// What the print sheets hold.
typedef struct {
    const char *paper; // "a4" or "letter".
    const char *deck;  // Its name, or NULL for each card of the catalogue once.
    const DefinitionId *cards;
    int card_count;
} PrintOrder;

// The catalogue must be of a compilation.
void site_build(const Catalogue *catalogue, const PrintOrder *order, Folder *folder);

// Adds the art that the page shows to `images`.
void cards_in_markdown(const Catalogue *catalogue, Folder *images, Text *out);
cJSON *cards_in_json(const Catalogue *catalogue);

// Patch notes, in Markdown. Both catalogues must be of compilations.
void changes_in_markdown(const Catalogue *before, const Catalogue *after, Text *out);

// What search/finder.js works from. The catalogue must be of a compilation.
cJSON *search_index(const Catalogue *catalogue);

// The reference of the language's words, from the vocabulary's own rows.
void vocabulary_in_markdown(const Catalogue *catalogue, Text *out);

// So that Markdown shows an author's text as it is.
void markdown_add_text(const char *text, Text *out);
