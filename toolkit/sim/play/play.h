// What the files that play a plan's games share.
#pragma once

#include "toolkit/sim/sim.h"

enum { CARD_IDS = UINT8_MAX + 1 };

// ---- roster.c

// The physical cards of a version, which have the same ids in each of its games.
typedef struct {
    int count;
    struct {
        uint8_t side, row; // Where it is in the tally.
        CardId twin;       // In a variant, the baseline's card whose luck it shares; or 0.
    } cards[CARD_IDS];
    struct {
        CardId card;    // Any copy that has it; or 0 if it is not watched.
        uint8_t number; // Among that card's, from 0.
    } * abilities;      // For each in the pool.
} Roster;

typedef struct {
    const Plan *plan;
    Roster rosters[MAX_VERSIONS];
    bool lists_differ; // So the same seed would not deal the versions alike.
    IwHalt halt;
} Setup;

// Fills in the rosters, and returns a report of no games; or NULL if a game cannot start.
Report *setup_prepare(Setup *setup, Text *error);
void setup_destroy(Setup *setup);

// ---- luck.c

// The chance of a baseline's game, kept so that the variant's can follow it.
typedef struct {
    Text shuffles[SIDE_COUNT]; // For each, the number of cards and then their ids from the top.
    Text picks;                // For each other pick, how many there were to pick from, and which.
    size_t shuffles_read[SIDE_COUNT], picks_read;
    IwRandom own;           // For whatever the baseline has no answer to.
    CardId order[CARD_IDS]; // Of the shuffle that is under way.
    int left;               // How many cards that shuffle has still to place.
    int size;
} Luck;

void luck_reset(Luck *luck, uint64_t seed, uint64_t number);
void luck_destroy(Luck *luck);
void luck_keep(Luck *luck, const Roster *baseline, const IwChance *chance);
int luck_follow(Luck *luck, const Roster *variant, const IwChance *chance);

// ---- game.c

typedef struct {
    Result result;
    int turns, decisions;
    uint8_t reached[SIDE_COUNT][1 + IW_MAX_DECK]; // A set of milestones for each row of the tally.
    uint32_t resolved[SIDE_COUNT][1 + IW_MAX_DECK];
    Story story;
} Outcome;

// Plays one game in each version. Returns false, and keeps nothing, if it was halted.
bool play_versions(const Setup *setup, IwGame *game, Luck *luck, uint64_t number,
                   Outcome *outcomes);

// Adds the next game to a report.
void count_outcomes(Report *report, uint64_t number, const Outcome *outcomes);
void story_destroy(Story *story);

// ---- here.c

#define PROGRESS_SECONDS 0.05

typedef struct {
    double start, told;
} Stopwatch;

// Each returns whether the plan's caller wants to go on. The first counts the report's next game,
// unless that is refused, and destroys its stories.
bool hand_in_game(const Plan *plan, Outcome *outcomes, Report *report);
bool tell_progress(const Plan *plan, Report *report, Stopwatch *watch);

void play_here(const Setup *setup, Report *report);
