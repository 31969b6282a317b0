// The parts of the language reference, as prose in which `backticks` mark code.
#pragma once

#include "interp/support/text.h"
#include "interp/vocabulary.h"

typedef struct {
    const char *heading;
    const char *introduction;
} VocabularySection;

extern const VocabularySection VOCABULARY_SECTIONS[WORD_CLASS_COUNT];

// Each part starts with a space.
void describe_parameters(const Word *word, Text *out);
void describe_uses(const Word *word, Text *out);
