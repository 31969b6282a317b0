// A card's one layout, in SVG, for pages, the table and images alike. Lengths are in tenths of a
// millimetre. Wherever one is shown, symbols.svg must be in the same document.
#pragma once

#include "grammar/english/english.h"

enum { CARD_WIDTH = 630, CARD_HEIGHT = 880 };
enum { BLEED = 30 }; // The frame goes this far past each edge, for a printer to trim.

typedef struct {
    const Program *program;
    const CardTree *card;
    int number;      // 0 for the front.
    const char *art; // The URL of an image, or NULL for a generated picture.
    bool unmarked;   // On paper all text is carried out by hand, so a draft is like any other.
} Face;

// Each returns whether the text fits. If it does not, the card says so.
bool draw_card(const Face *face, Text *out);                  // For a page.
bool draw_card_at(const Face *face, int x, int y, Text *out); // Inside some other SVG.
bool draw_face(const Face *face, Text *out);                  // Only its shapes, with the bleed.

void draw_back(Side side, Text *out); // Only its shapes.

// ---- stats.c

extern const char *const STAT_NAMES[STAT_COUNT]; // Such as "Trash cost".

// ---- palette.c

typedef struct {
    char hex[sizeof "#000000"];
} Colour;

typedef struct {
    Colour main, deep, glow, tint, paper; // From the darkest but one, to nearly white.
} Palette;

Palette palette_of(const Declared *faction);

// ---- artwork.c

// A picture made from the title, for a card with no art.
void draw_artwork(const CardTree *card, const Palette *palette, Text *out);
