// Which part of a card's source each stretch of its bytecode stands for. Only traces and coverage
// need it, so it is made on demand and is no part of a pool.
#pragma once

#include "grammar/compiler.h"

typedef enum {
    LANDMARK_ABILITY,

    // What a guard requires, in the order that it asks.
    NEEDS_EVENT,
    NEEDS_CONDITION,
    NEEDS_RUN,
    NEEDS_SERVER,
    NEEDS_FIRST_TIME,
    NEEDS_ENCOUNTER,
    NEEDS_APPROACH,
    NEEDS_PAYMENT,
    NEEDS_TARGET,
    NEEDS_STRENGTH,

    // The ways through a body. Those that come in pairs are next to each other.
    BRANCH_TRUE,
    BRANCH_FALSE,
    BRANCH_ACCEPTED,
    BRANCH_DECLINED,
    BRANCH_PAID,
    BRANCH_UNPAID,
    BRANCH_DONE,
    BRANCH_UNDONE,
    BRANCH_OPTION,
    BRANCH_EACH,
    LANDMARK_KIND_COUNT
} LandmarkKind;

typedef struct {
    LandmarkKind kind;
    AbilityId ability;
    Span span;           // What it stands for, which may be in a definition that the card uses.
    Span site;           // Where that is in the card.
    uint32_t start, end; // Its instructions; for a branch, those that lead to it.
    uint32_t entry;      // Of a branch.
} Landmark;

typedef struct {
    Landmark *landmarks; // Each ability's come together, after its LANDMARK_ABILITY.
    int count;
    int *first; // For each ability of a card, the index of that; and then `count`.
    int ability_count;
} SourceMap;

// For a compilation with no errors, which must outlive the map.
SourceMap source_map_create(const Compilation *compilation);
void source_map_destroy(SourceMap *map);

// The requirement that a step of the VM works on, or the branch that it enters; or NULL.
const Landmark *source_map_find(const SourceMap *map, AbilityId ability, uint32_t from,
                                uint32_t to);

static inline bool landmark_is_branch(const Landmark *landmark) {
    return landmark->kind >= BRANCH_TRUE;
}
