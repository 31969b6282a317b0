// A game stated as facts rather than reached by play. Tests are compiled to these, and the engine
// starts from them, in the active player's action phase with nothing yet done this turn.
#pragma once

#include "interp/pool.h"

enum { MAX_PLACED_COUNTERS = 3 };

typedef struct {
    Zone zone; // A deck is listed from its top, and ice from the innermost.
    DefinitionId definition;
    Server server; // For ZONE_ROOT and ZONE_ICE.
    bool faceup;   // Where there is a choice: in a server, in Archives, and hosted.
    bool facedown; // In the rig.
    bool flipped;
    int host; // 1 + the index of the placement that hosts it, or 0.
    struct {
        int kind, amount;
    } counters[MAX_PLACED_COUNTERS];
} Placement;

// Placement i becomes the card with id i + 1. Both identities are placed in ZONE_PLAY.
typedef struct {
    Placement *cards;
    int card_count;
    bool setup; // It starts earlier, before the hands are dealt (1.6.6).
    Side active;
    int clicks;
    int credits[SIDE_COUNT];
    int tags, bad_publicity, core_damage;
    Hooks recalls[KEEPING_COUNT]; // Events that will be asked about, beyond what its cards ask.
} Position;
