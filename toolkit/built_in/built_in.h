// What the build puts inside `icewright`. The definitions are generated from cards.dsl/.
#pragma once

#include "grammar/diagnostics.h"

extern const Source BUILT_IN_BYTECODE[1];

// An author's cards are compiled together with these.
extern const Source BUILT_IN_CARDS[];
extern const int BUILT_IN_CARDS_COUNT;

// The same, to be left out unless the author's cards or tests name it.
static inline Source built_in_on_demand(int index) {
    Source source = BUILT_IN_CARDS[index];
    source.on_demand = source.offer_count > 0;
    return source;
}

// The cards of the first release, as they stood. Its records leave the built-in ones out.
extern const Source FIRST_RELEASE_CARDS[];
extern const int FIRST_RELEASE_CARDS_COUNT;

// Each is named by its path.
extern const Source BUILT_IN_DECKS[];
extern const int BUILT_IN_DECKS_COUNT;
extern const Source BUILT_IN_FORMATS[];
extern const int BUILT_IN_FORMATS_COUNT;
extern const Source BUILT_IN_TEMPLATES[];
extern const int BUILT_IN_TEMPLATES_COUNT;
