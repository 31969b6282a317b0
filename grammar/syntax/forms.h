// How the words of the vocabulary are written, for messages.
#pragma once

#include "interp/support/text.h"
#include "interp/vocabulary.h"

// Adds, say, `add(CARDS, to: PILE)` without its quotes. What can be left out is in [brackets].
void add_word_form(const Word *word, Text *out);

// What stands for a value of this parameter there: an amount is shown by example.
void add_placeholder(const Parameter *parameter, Text *out);
