// What the code that fills, reads and writes reports shares.
#pragma once

#include "toolkit/sim/report.h"
#include "toolkit/sim/statistics.h"

enum { REPORT_SCHEMA = 1 };

typedef struct {
    const char *key, *phrase;
    Side winner;
} ResultName;

extern const ResultName RESULTS[RESULT_COUNT];
extern const char *const MILESTONE_KEYS[MILESTONE_COUNT];
extern const char *const MILESTONE_NAMES[MILESTONE_COUNT];
extern const char *const VERSION_KEYS[MAX_VERSIONS];
extern const char *const VERSION_NAMES[MAX_VERSIONS];
extern const char *const WINNER_KEYS[NOBODY + 1];
extern const char *const SEAT_NAMES[SIDE_COUNT];

// ---- tally.c

uint64_t tally_draws(const Tally *tally);
bool can_reach(CardType type, Milestone milestone);

// NULL if the deck has no card of that title.
const CardTally *seat_find(const Seat *seat, const char *title);

// Whether a deck lacks this card of another, or has other copies or another version of it.
bool card_differs(const CardTally *card, const Seat *seat);

// It was played in under a tenth of the games that drew it.
bool is_seldom_played(const CardTally *card);

// Adds why the games do not measure a card that was drawn, if that is so.
bool describe_neglect(const CardTally *card, Text *out);
void list_neglected(const Seat *seat, Text *out); // A line for each, after its title.
extern const char NEGLECT_CAVEAT[];

static inline Estimate win_rate_when(const CardTally *card, Milestone milestone) {
    return estimate_rate(card->reached[milestone].wins, card->reached[milestone].games);
}

// How a side fared in the variant, against the same games of the baseline.
typedef struct {
    uint64_t gained, lost; // Games that it won only in the variant, and only in the baseline.
    Estimate change;       // In its win rate.
} Difference;

Difference report_difference(const Report *report, Side side);

typedef struct {
    uint64_t games[LONGEST_GAME + 1]; // By turns, whoever won.
    Estimate mean;
    int median, lower_quartile, upper_quartile;
} Lengths;

Lengths tally_lengths(const Tally *tally);

// ---- changes.c

// Adds a line for each way in which the second's decks, cards, players or options are not the
// first's.
void describe_changes(const Tally *from, const Tally *to, Text *out);

// Such as "corp-starter (rules) against runner-starter (rules), with my_set".
void describe_version(const Tally *tally, Text *out);
