// Text in the style of a card: symbols, bold costs and subtypes, and reminders in italics.
#pragma once

#include "grammar/english/english.h"

// Some words in one style, or what a symbol stands for.
typedef struct {
    const char *words;
    int length;
    bool bold, italic;
    const char *symbol; // Its id in symbols.svg, or NULL.
    int digits;         // So many of the words' letters are shown before the symbol,
    int copies;         // which is drawn so many times.
} Run;

typedef enum { LINE_RULE, LINE_SUBROUTINE, LINE_MODE, LINE_REMINDER, LINE_FLAVOUR } LineKind;

extern const char *const LINE_CLASSES[];

typedef struct {
    LineKind kind;
    bool draft;
    Run *runs;
    int count;
} RulesLine;

// A paragraph to a line. It starts zeroed, and keeps its own copy of the words.
typedef struct {
    RulesLine *lines;
    int count;
    Arena arena;
} RulesText;

void rules_destroy(RulesText *rules);

// Generated English, in which amounts of credits, clicks and the like become symbols.
void rules_add_english(RulesText *rules, const Text *english);
void rules_add_generated(RulesText *rules, const Program *program, const CardTree *card, int face);

// Lines that somebody wrote, in which only such marks as [credit] become symbols.
void rules_add_written(RulesText *rules, const char *text);
void rules_add_written_line(RulesText *rules, const char *line, bool draft);

// A line in one style, with no symbols.
void rules_add_plain(RulesText *rules, LineKind kind, Run run);

const char *mark_of(const char *symbol); // Such as "[credit]".

static inline const char *next_line(const char *line) {
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

// ---- wording.c

// The author's wording of that face, or else the generated text.
void rules_add_face(RulesText *rules, const Program *program, const CardTree *card, int face);

// ---- paragraphs.c: in HTML, away from any card. The last two destroy the text.

void draw_symbol(const char *id, Text *out);
void draw_paragraphs(RulesText *rules, Text *out);
void draw_inline(RulesText *rules, Text *out);

// ---- typesetting.c: in SVG.

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Alignment;

typedef struct {
    int x, y, width, height;
} Box;

typedef struct {
    Box box;
    int size;
    Alignment alignment;
    bool marks_drafts;
} Setting;

// Gives the height that it takes, and with no `out` does no more. Flavour sinks to the box's foot.
int typeset(const RulesText *rules, const Setting *setting, Text *out);

// ---- letters.c

typedef struct {
    int length; // In bytes.
    int width;  // In thousandths of the size of the type.
    bool breaks_after;
} Letter;

Letter letter_at(const char *text, int length, bool bold);
