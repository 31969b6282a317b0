// What the text and the page both say.
#include "toolkit/sim/write/write.h"

enum { TURNS_IN_ROUND = 2, PERCENT_IN_BARS = 99 };

const char CARD_CAVEAT[] = "A card's win rate is not its effect: long games draw more cards, and a "
                           "side that is ahead plays more.";

void describe_games(const Report *report, Text *out) {
    int points = report->tallies[BASELINE].points_to_win;
    text_format(out, "%" PRIu64 " game%s", report->games, report->games == 1 ? "" : "s");
    if (points)
        text_format(out, " to %d point%s", points, points == 1 ? "" : "s");
    if (report->version_count > VARIANT)
        text_add(out, " in each of two versions");
}

void describe_seed(const Report *report, Text *out) {
    text_format(out, "seed %" PRIu64, report->seed);
    if (report->games)
        text_add(out, report->games == 1 ? ", game " : ", games ");
    report_describe_ranges(report, out);
}

void describe_lengths(const Report *report, const Tally *tally, Text *out) {
    Lengths lengths = tally_lengths(tally);
    text_format(out, "A game took %.1f turns", lengths.mean.value);
    if (!isnan(lengths.mean.low))
        text_format(out, " (%.1f to %.1f)", lengths.mean.low, lengths.mean.high);
    text_format(out, " and %.1f decisions on average.\n",
                (double)tally->decisions / (double)report->games);
    text_format(out,
                "The median was %d turns, counting both players', and the middle half %d to %d.",
                lengths.median, lengths.lower_quartile, lengths.upper_quartile);
}

static bool seat_is_changed(const Report *report, Side side) {
    const Seat *before = &report->tallies[BASELINE].seats[side];
    const Seat *after = &report->tallies[VARIANT].seats[side];
    bool changed = before->order != after->order ||
                   !same_text(text_string(&before->player), text_string(&after->player));
    for (int row = 0; row < before->card_count; row++)
        changed |= card_differs(&before->cards[row], after);
    return changed;
}

Side changed_side(const Report *report) {
    return seat_is_changed(report, RUNNER) && !seat_is_changed(report, CORP) ? RUNNER : CORP;
}

void describe_verdict(const Report *report, Side side, Text *out) {
    Estimate change = report_difference(report, side).change;
    if (change.low > 0 || change.high < 0)
        text_format(out, "The variant is %s for %s, by %.1f to %.1f percentage points.",
                    change.low > 0 ? "better" : "worse", SIDE_NAMES[side],
                    100 * fmin(fabs(change.low), fabs(change.high)),
                    100 * fmax(fabs(change.low), fabs(change.high)));
    else
        text_format(out,
                    "These games do not tell the versions apart: for %s, the variant is between "
                    "%.1f percentage points worse and %.1f better.",
                    SIDE_NAMES[side], -100 * change.low, 100 * change.high);
}

static int longest_usual_game(const Report *report) {
    int longest = 1;
    for (int version = 0; version < report->version_count; version++) {
        Lengths lengths = tally_lengths(&report->tallies[version]);
        int turns = percentile(lengths.games, LONGEST_GAME + 1, PERCENT_IN_BARS);
        longest = turns > longest ? turns : longest;
    }
    return longest;
}

Histogram histogram_of(const Report *report, const Tally *tally, int most_bars) {
    int longest = longest_usual_game(report);
    Histogram histogram = {.width = TURNS_IN_ROUND};
    while (histogram.width * most_bars < longest)
        histogram.width += TURNS_IN_ROUND;
    histogram.count = (longest - 1) / histogram.width + 1;
    for (int turns = 0; turns <= LONGEST_GAME; turns++) {
        bool beyond = turns > histogram.count * histogram.width;
        int bar = beyond ? histogram.count - 1 : (turns - 1) / histogram.width;
        for (Side winner = CORP; winner <= NOBODY; winner++) {
            uint64_t games = tally->lengths[winner][turns];
            histogram.games[bar][winner] += games;
            histogram.totals[bar] += games;
            histogram.open_ended |= beyond && games;
        }
        if (histogram.totals[bar] > histogram.tallest)
            histogram.tallest = histogram.totals[bar];
    }
    return histogram;
}

void describe_bar(const Histogram *histogram, int bar, Text *out) {
    text_format(out, "%d", 1 + bar * histogram->width);
    if (histogram->open_ended && bar == histogram->count - 1)
        text_add(out, "+");
    else
        text_format(out, "-%d", (bar + 1) * histogram->width);
}
