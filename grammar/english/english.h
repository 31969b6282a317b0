// English made from the checked tree.
#pragma once

#include "grammar/tree.h"

// A card's whole text, an ability to a line.
void english_for_card(const Program *program, const CardTree *card, Text *out);
void english_for_ability(const Program *program, const CardTree *card, const AbilityTree *ability,
                         Text *out);

// An option or a prompt, with `reader` as "you".
void english_for_statement(const Program *program, const CardTree *card, Side reader,
                           const Term *statement, Text *out);
