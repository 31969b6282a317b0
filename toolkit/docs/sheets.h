// Print-and-play sheets: three cards by three, edge to edge, with cut marks in the margins.
#pragma once

#include "toolkit/docs/card/card.h"
#include "toolkit/docs/docs.h"

enum { SHEET_ACROSS = 3, PER_SHEET = 9 };
enum { SHEET_WIDTH = SHEET_ACROSS * CARD_WIDTH, SHEET_HEIGHT = SHEET_ACROSS * CARD_HEIGHT };

// A reverse face is a card of its own, to be sleeved behind the front. The caller frees the items.
typedef struct {
    Face *items;
    int count;
} Faces;

Faces faces_of_entries(const Catalogue *catalogue, const Entry *entries, int count);
Faces faces_of_order(const Catalogue *catalogue, const PrintOrder *order);

// Up to a sheet's worth, from `first`. The marks lie outside its width and height. It adds a line
// to `unfit` with the title of each card whose text does not fit.
void draw_sheet(const Faces *faces, int first, Text *out, Text *unfit);
void note_unfit(const Face *face, Text *unfit);
