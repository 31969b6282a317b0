// Characters that are no part of the language, which often look as if they were.
#pragma once

#include "interp/support/text.h"

// Says what is wrong with the one character in `text`, and what to write instead.
void describe_stray(const char *text, int length, Text *message, Text *hint);
