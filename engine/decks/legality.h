// What decks are judged by.
#pragma once

#include "engine/inspection.h"

enum { USUAL_DECK_SIZE = 40 }; // The least that the rules give agenda points for (1.4.6a).

typedef enum { ALLOWED, OUTSIDE_POOL, BANNED } Standing;

struct IwFormat {
    Text name;
    int max_3_point_agendas; // Cards worth 3 or more.
    Standing standings[];    // One for each definition.
};

bool is_out_of_faction(const IwDeck *deck, const IwPool *pool, DefinitionId card);
