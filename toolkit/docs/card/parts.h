// What the parts of a card's layout share.
#pragma once

#include "toolkit/docs/card/card.h"
#include "toolkit/docs/card/rules_text.h"
#include "toolkit/docs/html.h"

enum { MARGIN = 30, INNER_WIDTH = CARD_WIDTH - 2 * MARGIN, FOOT = 792 };

#define DRAFT_AMBER "#ffd75e"

typedef struct {
    const Face *face;
    const Definition *printed;
    Palette palette;
    Text *out;
} Canvas;

// ---- shapes.c

// The Corp's have their corners cut, and the Runner's rounded.
void draw_plate(const Canvas *canvas, Box box, const char *fill);
void draw_frame(const Canvas *canvas);

typedef struct {
    const char *class; // For scripts and tests to find it by.
    const char *colour;
    int size; // It shrinks from this until it fits its box.
    Alignment alignment;
    bool bold, italic;
} Label;

// Each is centred from top to bottom. The second destroys its text.
void draw_label(const Canvas *canvas, Label label, Box box, const char *words);
void draw_styled_label(const Canvas *canvas, Label label, Box box, RulesText *words);

void draw_icon(const Canvas *canvas, const char *symbol, Box box, const char *colour);

// ---- stats.c

// Gives the room that is left for the title.
Box draw_top_stats(const Canvas *canvas, Box heading);
void draw_foot(const Canvas *canvas);
