// How widely each word of the vocabulary is used.
#pragma once

#include "interp/pool.h"

enum { MAX_ROWS = 192 };

typedef struct {
    int cards[WORD_CLASS_COUNT][MAX_ROWS]; // How many cards' bytecode has each row.
} WordUses;

WordUses count_word_uses(const Pool *pool);
bool cites_a_rule(const Word *word);
