// Places in a card's rules, in words for its author.
#pragma once

#include "grammar/emit/source_map.h"

// Why an ability was held back by this requirement, or what it means that this branch was taken.
void landmark_describe(const Landmark *landmark, Text *out);

// What it means that no test got to this ability or branch.
void landmark_describe_missed(const Landmark *landmark, const Pool *pool, Text *out);

// The landmark that an ability starts with.
static inline const Landmark *landmark_of(const SourceMap *map, AbilityId ability) {
    return &map->landmarks[map->first[ability]];
}
