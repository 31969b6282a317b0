// The one place where a file's bytes become text.
#pragma once

#include "interp/support/text.h"

// Turns UTF-8, UTF-16 or Windows-1252 into UTF-8 with no byte order mark. Anything else, such as
// bytecode, is left as it is, and gives false.
bool text_decode(Text *bytes);
