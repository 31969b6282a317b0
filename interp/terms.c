#include "interp/terms.h"

#include <string.h>

const char *const SIDE_WORDS[] = {"corp", "runner"};
const char *const VIEWER_WORDS[] = {"corp", "runner", "spectator"};
const char *const SIDE_NAMES[] = {"the Corp", "the Runner"};
const char *const DAMAGE_WORDS[] = {"net", "meat", "core"};
const char *const PART_WORDS[] = {"subtypes", "subroutines", "paid_abilities", "text"};
const char *const PERIOD_WORDS[] = {"encounter", "run",    "turn", "breach",
                                    "access",    "action", "game"};
const char *const RULE_COUNTER_WORDS[] = {"credit", "advancement", "virus"};
const char *const RULE_SUBTYPE_WORDS[] = {"console", "icebreaker", "region"};

const char *const CARD_TYPE_WORDS[] = {
    [IDENTITY] = "identity",   [AGENDA] = "agenda",     [ASSET] = "asset", [ICE] = "ice",
    [OPERATION] = "operation", [UPGRADE] = "upgrade",   [EVENT] = "event", [HARDWARE] = "hardware",
    [PROGRAM] = "program",     [RESOURCE] = "resource",
};

const char *const STAT_WORDS[] = {
    [STAT_COST] = "cost",
    [STAT_STRENGTH] = "strength",
    [STAT_TRASH_COST] = "trash_cost",
    [STAT_MEMORY] = "memory",
    [STAT_ADVANCEMENT] = "advancement",
    [STAT_POINTS] = "points",
    [STAT_LINK] = "link",
    [STAT_INFLUENCE] = "influence",
    [STAT_LIMIT] = "limit",
    [STAT_DECK_SIZE] = "deck_size",
    [STAT_INFLUENCE_LIMIT] = "influence_limit",
};

const ZoneName ZONE_NAMES[] = {
    [ZONE_HQ] = {"hq", "HQ"},
    [ZONE_RD] = {"rd", "R&D"},
    [ZONE_ARCHIVES] = {"archives", "Archives"},
    [ZONE_GRIP] = {"grip", "the grip"},
    [ZONE_STACK] = {"stack", "the stack"},
    [ZONE_HEAP] = {"heap", "the heap"},
    [ZONE_CORP_SCORE] = {"scored", "the Corp's score area"},
    [ZONE_RUNNER_SCORE] = {"stolen", "the Runner's score area"},
    [ZONE_ROOT] = {NULL, "the root of a server"},
    [ZONE_ICE] = {NULL, "the ice protecting a server"},
    [ZONE_RIG] = {"rig", "the rig"},
    [ZONE_HOSTED] = {"hosted", "the play area"},
    [ZONE_PLAY] = {NULL, "the play area"},
    [ZONE_ARRIVING] = {NULL, "the play area"},
    [ZONE_ASIDE] = {"set_aside", "the set-aside zone"},
    [ZONE_REMOVED] = {"removed", "the removed-from-game zone"},
    [ZONE_GUEST] = {NULL, "a server, on another card"},
    [ZONE_OUTSIDE] = {"outside", "outside the game"},
};

ZoneSet zones_open_to(CardType type, Side side) {
    static const ZoneSet IN_PLAY[CARD_TYPE_COUNT] = {
        [AGENDA] = BIT(ZONE_ROOT) | BIT(ZONE_GUEST) | ZONES_SCORED,
        [ASSET] = BIT(ZONE_ROOT) | BIT(ZONE_GUEST),
        [ICE] = BIT(ZONE_ICE) | BIT(ZONE_GUEST),
        [OPERATION] = BIT(ZONE_PLAY),
        [UPGRADE] = BIT(ZONE_ROOT) | BIT(ZONE_GUEST),
        [EVENT] = BIT(ZONE_PLAY),
        [HARDWARE] = BIT(ZONE_RIG),
        [PROGRAM] = BIT(ZONE_RIG),
        [RESOURCE] = BIT(ZONE_RIG),
    };
    if (type == IDENTITY)
        return BIT(ZONE_PLAY) | BIT(ZONE_HOSTED) | BIT(ZONE_ARRIVING) | BIT(ZONE_OUTSIDE);
    return (ZoneSet)(IN_PLAY[type] | BIT(hand_of(side)) | BIT(deck_of(side)) |
                     BIT(discard_of(side)) | BIT(ZONE_HOSTED) | BIT(ZONE_ARRIVING) |
                     BIT(ZONE_ASIDE) | BIT(ZONE_REMOVED) | BIT(ZONE_OUTSIDE));
}

int viewer_named(const char *word) {
    for (int viewer = CORP; viewer <= NOBODY; viewer++)
        if (strcmp(word, VIEWER_WORDS[viewer]) == 0)
            return viewer;
    return -1;
}
