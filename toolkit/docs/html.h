// Writing HTML so that text stays text.
#pragma once

#include "interp/support/text.h"

// Adds markup. It knows `%d`, `%s` and `%.*s`, and escapes every string: what an author wrote is
// safe in an element or in a quoted attribute.
void html(Text *out, const char *markup, ...) PRINTF_LIKE(2, 3);

// Our own prose, in which `backticks` mark code.
void html_prose(Text *out, const char *prose);
