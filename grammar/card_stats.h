// Which stats each type of card has (CR 2, 3), a bit for each.
#pragma once

#include "interp/terms.h"

typedef struct {
    unsigned required, optional;
} CardStats;

static inline CardStats stats_of(CardType type) {
    enum {
        COSTS = BIT(STAT_COST),
        IN_DECKS = BIT(STAT_INFLUENCE) | BIT(STAT_LIMIT),
        TRASHABLE = BIT(STAT_TRASH_COST),
    };
    static const CardStats STATS[CARD_TYPE_COUNT] = {
        [IDENTITY] = {BIT(STAT_DECK_SIZE), BIT(STAT_INFLUENCE_LIMIT) | BIT(STAT_LINK)},
        [AGENDA] = {BIT(STAT_ADVANCEMENT) | BIT(STAT_POINTS), IN_DECKS},
        [ASSET] = {COSTS | TRASHABLE, IN_DECKS},
        [ICE] = {COSTS | BIT(STAT_STRENGTH), IN_DECKS | TRASHABLE},
        [OPERATION] = {COSTS, IN_DECKS | TRASHABLE},
        [UPGRADE] = {COSTS | TRASHABLE, IN_DECKS},
        [EVENT] = {COSTS, IN_DECKS},
        [HARDWARE] = {COSTS, IN_DECKS},
        [PROGRAM] = {COSTS | BIT(STAT_MEMORY), IN_DECKS | BIT(STAT_STRENGTH)},
        [RESOURCE] = {COSTS, IN_DECKS},
    };
    return STATS[type];
}
