// Finding cards by the names that decklists give them.
#pragma once

#include "engine/inspection.h"
#include "interp/support/spelling.h"

enum { NOT_FOUND = -1 };

// The pool's titles, folded once for the many look-ups that a list needs.
typedef struct {
    const IwPool *pool;
    struct FoldedTitle *folded; // One for each definition.
} Titles;

Titles titles_create(const IwPool *pool);
void titles_destroy(Titles *titles);

// By a printing code, or the letters and digits of a title (which is all that a NetrunnerDB card id
// is), or those of an identity's title up to its colon. Never one of several that fit.
int titles_find(const Titles *titles, const char *typed);

// The one identity that has all of these words: `Loup`, `HB Precision Design`.
int titles_find_nickname(const Titles *titles, const char *typed);

// The title that was most likely meant, or NULL if none is close.
const char *titles_nearest(const Titles *titles, const char *typed);

// Says that a name was not found, and what may have been meant.
void titles_explain(const Titles *titles, const char *typed, Text *out);
