// The one layout of a card file. docs/editors.md says which line breaks are the author's.
#pragma once

#include "grammar/diagnostics.h"

// Adds the source, laid out, to `out`. If the source has a syntax error, or the result would not
// mean the same, it adds nothing, and says why in `diagnostics`.
bool format_source(const Source *source, Text *out, Diagnostics *diagnostics);

// Parses the source, only to see whether it can be.
bool syntax_is_sound(const Source *source, Diagnostics *diagnostics);
