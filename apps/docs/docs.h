// Card docs, from a pool alone. Each covers the definitions from `first` on.
#pragma once

#include "interp/pool.h"

#include <cjson/cJSON.h>

void cards_in_markdown(const Pool *pool, int first, Text *out);
cJSON *cards_in_json(const Pool *pool, int first);

// The reference of the language's words, from the vocabulary's own rows.
void vocabulary_in_markdown(Text *out);

// The ids from `first` on, by set, code and title. The caller frees them.
int *cards_in_order(const Pool *pool, int first);
