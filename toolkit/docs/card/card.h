// A card drawn in HTML. A page that shows one needs card.css, and symbols.svg once in its body;
// with fit.js, text that is too long shrinks or is flagged. The CSS variable --card-width sets its
// size.
#pragma once

#include "grammar/english/english.h"

// `art` is the URL of an image, or NULL for a generated picture.
void draw_card(const Program *program, const CardTree *card, int face, const char *art, Text *out);

// The attributes that give an element the faction's colours, as --faction.
void draw_faction_attributes(const Declared *faction, Text *out);

// ---- rules_text.c

// `id` is in symbols.svg. `words` stand for it when the page is read aloud, copied or searched.
void draw_symbol(const char *id, const char *words, Text *out);

// Generated English, with symbols for credits, clicks and the like.
void draw_english(const char *text, size_t length, Text *out);
void draw_generated_face(const Program *program, const CardTree *card, int face, Text *out);

// Lines that somebody wrote, in which only such marks as [credit] become symbols.
void draw_written(const char *text, Text *out);
void draw_written_line(const char *line, bool draft, Text *out);

static inline const char *next_line(const char *line) {
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

// ---- wording.c

// Returns false if the author has not worded this face.
bool draw_own_wording(const CardTree *card, int face, Text *out);

// ---- artwork.c

// A picture made from the title, for a card with no art.
void draw_artwork(const CardTree *card, Text *out);
