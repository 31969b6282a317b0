// The built-in decks and formats, for any front end that lets a user name one.
#pragma once

#include "engine/inspection.h"
#include "toolkit/built_in/built_in.h"

typedef struct {
    const char *noun;
    const Source *files;
    int count;
    const Source *own; // Those of the user's sets, which come first.
    int own_count;
} Shelf;

#define DECK_SHELF ((Shelf){"deck", BUILT_IN_DECKS, BUILT_IN_DECKS_COUNT})
#define FORMAT_SHELF ((Shelf){"format", BUILT_IN_FORMATS, BUILT_IN_FORMATS_COUNT})

static inline Shelf deck_shelf_with(const Source *own, int count) {
    return (Shelf){"deck", BUILT_IN_DECKS, BUILT_IN_DECKS_COUNT, own, count};
}

// From 0, and then NULL.
static inline const Source *shelf_file(Shelf shelf, int place) {
    if (place < shelf.own_count)
        return &shelf.own[place];
    return place - shelf.own_count < shelf.count ? &shelf.files[place - shelf.own_count] : NULL;
}

// A file's name is without its folder and its suffix.
void shelf_name(const Source *file, Text *out);
const Source *shelf_find(Shelf shelf, const char *name);     // Or NULL.
void shelf_list(Shelf shelf, const char *indent, Text *out); // A name to a line.

// A user's file comes before a built-in one of the same name, but a folder does not.
bool shelf_read(Shelf shelf, const char *name, Text *contents, Text *error);

bool is_built_in_set(const char *set);

// As iw_format_read(), for today if `date` is NULL. Whoever brings cards of their own to a format
// means to play them in it, so it lets those in.
IwFormat *read_format(const IwPool *pool, const char *json, const char *date, Text *notes,
                      Text *error);

bool deck_comes_with(const IwDeck *deck, int card); // In it, as its identity, or outside the game.

// Adds a line, starting with `name`, for each card in the deck that is still a draft.
bool find_drafts(const IwDeck *deck, const IwPool *pool, const char *name, Text *errors);

// ---- suspects.c

// The cards that a deck of about this size is likely to hold, the likeliest first. `format` may be
// NULL.
IwDeck usual_deck(const IwPool *pool, DefinitionId identity, int size, const IwFormat *format);
IwFormat *smallest_format_with(const IwPool *pool, DefinitionId identity); // Or NULL.
