// Errors and warnings, and the places in the source that they point at.
#pragma once

#include "interp/support/text.h"

#include <stdint.h>

// What is known of a card before its source is compiled.
typedef struct {
    const char *title;
    // All that it answers to: its key, those of its short titles, and its codes. Each ends in a
    // NUL, and so does the list.
    const char *names;
    uint8_t type;
    bool gives_counters; // To cards other than itself.
} Offer;

typedef struct {
    const char *name;
    const char *text; // UTF-8, with a NUL after its end.
    size_t length;
    bool built_in;   // It ships with Icewright, or did when it was kept.
    const char *set; // The set that its cards belong to, or NULL.
    bool beside;     // It was not asked about, so its tests are left out and little is said of it.
    bool kept;       // It comes from a record or a saved game.
    bool shares_words; // With every other such source, as in a record of schema 1.
    bool on_demand;    // It is left out unless some other source names one of its offers.
    const Offer *offers;
    int offer_count;
} Source;

// A card replaces one of the same title in an earlier layer.
typedef enum { LAYER_BUILT_IN, LAYER_KEPT_BUILT_IN, LAYER_KEPT, LAYER_AUTHOR } Layer;

static inline Layer source_layer(const Source *source) {
    if (source->built_in)
        return source->kept ? LAYER_KEPT_BUILT_IN : LAYER_BUILT_IN;
    return source->kept ? LAYER_KEPT : LAYER_AUTHOR;
}

typedef struct {
    const Source *source;
    uint32_t start, end; // In bytes.
    uint32_t line;       // Of the start, from 1.
} Span;

typedef struct {
    Span span;
    const char *code; // Names the kind of mistake. Each has its heading in docs/errors.md.
    char *message;
    char *hint;   // It can have several lines.
    bool warning; // It does not stop the cards from compiling.
} Diagnostic;

// Past this many, the rest are only counted: they are seldom more than echoes.
enum { MAX_DIAGNOSTICS = 500 };

typedef struct {
    Diagnostic *items;
    int count;
    int omitted;
    int error_count; // Those that were omitted too.
} Diagnostics;

void diagnose(Diagnostics *diagnostics, Span span, const char *code, const char *message,
              const char *hint);
void warn(Diagnostics *diagnostics, Span span, const char *code, const char *message,
          const char *hint);
void diagnostics_sort(Diagnostics *diagnostics);
void diagnostics_destroy(Diagnostics *diagnostics);

// Whether reports cover what the source declares.
static inline bool source_is_asked_about(const Source *source) {
    return !source->beside;
}

// Counts characters, from 1.
int span_column(Span span);

// Adds every diagnostic with its source line, underline and hint.
void diagnostics_describe(const Diagnostics *diagnostics, bool colour, Text *out);
