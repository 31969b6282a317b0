// What the reports for reading share.
#pragma once

#include "toolkit/sim/report/tally.h"

#include <inttypes.h>
#include <math.h>

// ---- wording.c. None of this is a user's text, so it can go into a page as it is.

void describe_games(const Report *report, Text *out); // Such as "1000 games to 7 points".
void describe_seed(const Report *report, Text *out);  // With the numbers of the games.
void describe_lengths(const Report *report, const Tally *tally, Text *out);

// The side whose deck, cards or player the variant changes; the Corp, unless only the Runner's are.
Side changed_side(const Report *report);

// What the paired games say about one side, in a sentence.
void describe_verdict(const Report *report, Side side, Text *out);

extern const char CARD_CAVEAT[];

enum { MAX_BARS = 30 };

// Game lengths in bars of whole rounds. The last may also hold the few that are far longer.
typedef struct {
    int count, width; // Bar i starts at turn 1 + i * width.
    bool open_ended;
    uint64_t games[MAX_BARS][NOBODY + 1]; // By winner.
    uint64_t totals[MAX_BARS], tallest;
} Histogram;

// The versions of a report get the same bars.
Histogram histogram_of(const Report *report, const Tally *tally, int most_bars);
void describe_bar(const Histogram *histogram, int bar, Text *out);

// ---- plots.c

// The rates at the two ends of a plot.
typedef struct {
    double low, high;
} Scale;

// The least scale in round numbers that holds these rates.
Scale scale_around(double low, double high);

// These fill the width of what they are in. `style` is a class, which gives the colour.
void plot_axis(Scale scale, int steps, const char *format, Text *out);
void plot_interval(Estimate estimate, Scale scale, double reference, const char *style, Text *out);
void plot_share(Estimate share, const char *style, Text *out);
void plot_lengths(const Report *report, const Tally *tally, Text *out);

// ---- html_cards.c

void html_rate(Estimate rate, Text *out);
void html_cards(const Report *report, const Tally *tally, Side side, Text *out);

// Whether a card is one that a comparison is about.
static inline bool is_changed(const Report *report, const Tally *tally, Side side, int row) {
    const Tally *other = &report->tallies[tally == report->tallies ? VARIANT : BASELINE];
    return report->version_count > VARIANT &&
           card_differs(&tally->seats[side].cards[row], &other->seats[side]);
}

extern const char REPORT_CSS[];
