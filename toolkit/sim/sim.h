// Plays many games of a match on several threads, or of two versions of it on the same seeds.
#pragma once

#include "toolkit/sim/report.h"

enum { MAX_THREADS = 256 };

typedef struct {
    const IwPool *pool;
    IwMatch match;
    const char *deck_names[SIDE_COUNT];
    const char *player_names[SIDE_COUNT]; // All that a report knows of the players.
    const IwFormat *format;               // That the decks should be legal in, or NULL.
    const char *cards_name;               // Of those that join the built-in ones, or NULL.
} Version;

// What a plan asked to be kept of one game. The rest is empty.
typedef struct {
    Text log, record;
    Text ending; // With a log, and for every fault.
} Story;

typedef struct {
    Version versions[MAX_VERSIONS]; // They share the baseline's seed.
    int version_count;
    uint64_t first, games;
    int threads; // Fewer are used if the system will not give so many.
    bool keep_records, keep_logs;
    Side viewer; // Of the logs.

    // Either may be NULL. They are called on the caller's thread, and return false to stop.
    void *context;
    bool (*on_progress)(void *context, const Report *so_far); // About twenty times a second.
    // For each game in order, just before it counts. A game that is refused does not.
    bool (*on_game)(void *context, uint64_t number, int version, const Story *story);
} Plan;

// If it is stopped, the report is of the games before the first unfinished one: exactly what a plan
// for so many would give. Returns NULL, and says why, if no game can start.
Report *simulate(const Plan *plan, Text *error);

// The same on the caller's thread, where it can be stopped only between games.
Report *simulate_here(const Plan *plan, Text *error);
