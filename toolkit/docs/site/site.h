// What the pages of the site share.
#pragma once

#include "grammar/syntax/tokens.h"
#include "toolkit/docs/card/card.h"
#include "toolkit/docs/card/rules_text.h"
#include "toolkit/docs/docs.h"
#include "toolkit/docs/html.h"

typedef struct {
    const Source *source;
    Token *tokens;
    int count;
} Scanned;

typedef struct {
    const Catalogue *catalogue;
    const PrintOrder *order;
    Folder *folder;
    const char *name;
    Text *art;       // By definition: its path in the site, once that is known.
    Scanned scanned; // The source that was last quoted.
} Site;

typedef enum { TAB_CARDS, TAB_MECHANICS, TAB_REFERENCE, TAB_PRINT, TAB_COUNT } Tab;

typedef struct {
    Site *site;
    const char *within; // The folder that it is in, such as "cards/"; or "".
    const char *root;   // The way from there to the site's own.
    Tab tab;
    Text out;
} Page;

// ---- page.c

Page page_begin(Site *site, const char *within, Tab tab, const char *title);

// Adds it to the site. `scripts` names those that it needs, up to a NULL; or is NULL.
void page_end(Page *page, const char *slug, const char *const *scripts);
const char *page_art(Page *page, const CardTree *card); // Its URL from this page, or NULL.
void page_add_card(Page *page, const CardTree *card, int face);
void page_add_written(Page *page, const char *text);

// A card's front as a link to its page.
void page_add_tile(Page *page, const Entry *entry);
void page_add_title_link(Page *page, const Entry *entry);
void page_add_mechanic_link(Page *page, const Mechanic *mechanic);
void page_add_count(Page *page, int count, const char *noun);
void page_add_byline(Page *page, const CardSet *set);

// ---- source.c

// Quotes the card, definition or test that starts on the line of `head` and takes in `last`.
void page_add_source(Page *page, Span head, Span last);
void scanned_destroy(Scanned *scanned);

// ---- The pages

void add_index_page(Site *site);
void add_card_page(Site *site, const Entry *entry);
void add_mechanic_pages(Site *site);
void add_reference_page(Site *site);
void add_sheets(Site *site);

// Links to the word's row in the reference.
void page_add_reference_link(Page *page, const Word *word);
