// Matching names as people type them.
#pragma once

#include "interp/support/text.h"

// In bytes. The longest printed title is under 70.
enum { MAX_TITLE = 200 };

// A title reduced to what tells it from others: no case, accents, spaces or quotation marks.
typedef struct {
    char letters[MAX_TITLE + 1];
} TitleKey;

TitleKey title_key(const char *title, size_t length);

// Whether `typed` is the part of an identity's title before the colon.
bool title_key_abbreviates(const TitleKey *typed, const TitleKey *title);

// Looser still: the runs of letters and digits in a title, folded, with one space between them.
TitleKey title_words(const char *title, size_t length);

static inline TitleKey words_of(const char *text) {
    return title_words(text, strlen(text));
}

// Those words joined by `_`, as a card file spells a name.
TitleKey title_as_name(const char *title, size_t length);

// As macOS and Windows compare them: whatever their case, and however an accent is composed.
bool same_file_name(const char *a, const char *b);

// Quotes the start of what was typed, as valid UTF-8 that cannot steer a terminal.
void title_quote(const char *typed, Text *out);

// Whether these letters are a word of a list that has one space between its words. `compare` is
// strncmp(), or compare_ignoring_case() if capitals make no difference.
bool list_has_word(const char *list, const char *word, size_t length,
                   int (*compare)(const char *, const char *, size_t));

// Finds the nearest of the candidates shown to it, for "did you mean".
typedef struct {
    const char *typed;
    const char *nearest; // NULL while nothing has been near enough.
    int distance;
} Suggestion;

void suggestion_consider(Suggestion *suggestion, const char *candidate);
