// What came of some games. A report holds only sums, so it is the same however the games were
// shared out, and it stands without the cards that were played. docs/simulation.md describes it.
#pragma once

#include "engine/inspection.h"

enum { BASELINE, VARIANT, MAX_VERSIONS };

enum {
    LONGEST_GAME = 1000
}; // The usual turn limit. Under a higher one, longer games count as this.

// Of one run, and the highest number of its first game. Sums over them stay exact in JSON.
#define MAX_GAMES UINT64_C(1000000000000)

typedef enum {
    CORP_ON_POINTS,
    CORP_BY_FLATLINE,
    RUNNER_ON_POINTS,
    RUNNER_BY_EMPTY_RD,
    DRAW_ON_POINTS,
    DRAW_BY_TURN_LIMIT,
    FAULTED,
    RESULT_COUNT
} Result;

// How far some copy of a card got in a game.
typedef enum {
    DRAWN,            // It came to hand and was not sent back in a mulligan, or it was played.
    PLAYED,           // Or installed, whether by an action or by an ability.
    REZZED_OR_SCORED, // Only for the Corp's cards that are installed.
    MILESTONE_COUNT
} Milestone;

enum { MAX_WATCHED = 32 }; // Abilities of one card. Any more are not counted.

typedef struct {
    Text title;
    CardType type;
    int copies;
    uint32_t checksum; // Of its stats and its text.
    struct {
        uint64_t games, wins; // The wins are its owner's.
    } reached[MILESTONE_COUNT];
    int ability_count; // Of those that work in a game. A report of 0.1.0 has none.
    uint32_t resolved; // A bit for each that has resolved or applied, in any game.
} CardTally;

typedef struct {
    Text deck, player;
    Text problems;  // A line for each way in which the deck is not legal.
    uint32_t order; // A checksum of the list, whose order decides what a seed deals.
    CardTally cards[1 + IW_MAX_DECK]; // The identity, and then by type and title.
    int card_count;
} Seat;

// The games of one version.
typedef struct {
    Seat seats[SIDE_COUNT];
    int points_to_win, turn_limit;
    bool open_hq_access;
    Text cards;    // What those that join the built-in ones are called, if that is known.
    uint32_t pool; // A checksum of the rules of all cards, and of their order.

    uint64_t results[RESULT_COUNT];
    uint64_t lengths[NOBODY + 1][LONGEST_GAME + 1]; // Games, by winner and by turns.
    uint64_t decisions;
    uint64_t first_fault; // The lowest number of a game that ended in a fault, if any did.
    Text fault;           // How that game ended.
} Tally;

typedef struct {
    uint64_t first, last;
} Range;

typedef struct IwReport {
    Text icewright; // The version that played.
    uint64_t seed, games;
    Range *ranges; // The numbers of the games, rising, with a gap after each range.
    int range_count;
    double seconds;
    Tally tallies[MAX_VERSIONS];
    int version_count;
    uint64_t pairs[NOBODY + 1][NOBODY + 1]; // Games, by the baseline's winner and the variant's.
} Report;

void report_destroy(Report *report);

// Adds `part` to `sum`. If they are of different matches or share a game, says so and changes
// nothing.
bool report_merge(Report *sum, const Report *part, Text *error);

// Reads what report_write_json() wrote. On failure, returns NULL and says why.
Report *report_read_json(const char *json, size_t length, Text *error);

void report_write_json(const Report *report, Text *out);
void report_write_text(const Report *report, Text *out);
void report_write_csv(const Report *report, Text *out);
void report_write_html(const Report *report, Text *out);

// Adds a line for each way in which the variant is not the baseline.
void report_describe_changes(const Report *report, Text *out);

// A line for each version, with its cards, decks and players.
void report_describe_versions(const Report *report, Text *out);

// A sentence if a comparison is of cards that neither deck holds, and so measures nothing; or NULL.
const char *report_warning(const Report *report);

// Such as "0 to 99, 200 to 299".
void report_describe_ranges(const Report *report, Text *out);

uint64_t tally_wins(const Tally *tally, Side side);
