// A report for the terminal.
#include "toolkit/sim/write/write.h"

#include <stdio.h>
#include <utf8proc.h>

enum { LABEL_WIDTH = 24, TITLE_WIDTH = 26, CELL_WIDTH = 27, TEXT_BARS = 10, BAR_LENGTH = 40 };

// The columns that valid UTF-8 takes on a terminal.
static int width_of(const char *text) {
    int width = 0;
    for (utf8proc_int32_t point; *text; width += utf8proc_charwidth(point))
        text += utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &point);
    return width;
}

// Pads what has been added since `start` to a width, with at least one space.
static void pad(Text *out, size_t start, int width) {
    int spaces = width - width_of(out->bytes + start);
    text_format(out, "%*s", spaces > 1 ? spaces : 1, "");
}

static void end_line(Text *out) {
    while (out->bytes[out->length - 1] == ' ')
        text_truncate(out, out->length - 1);
    text_add(out, "\n");
}

static void add_share(const char *label, uint64_t count, const Report *report, Text *out) {
    Estimate share = estimate_rate(count, report->games);
    text_format(out, "%-*s%10" PRIu64 "  %5.1f%%  %5.1f to %5.1f\n", LABEL_WIDTH, label, count,
                100 * share.value, 100 * share.low, 100 * share.high);
}

static void add_results(const Report *report, const Tally *tally, Text *out) {
    text_format(out, "\n%*s%10s  %6s  %14s\n", LABEL_WIDTH, "", "Games", "Share", "95% interval");
    for (Result result = 0; result < RESULT_COUNT; result++) {
        Side winner = RESULTS[result].winner;
        char label[LABEL_WIDTH + 1];
        if (result == CORP_ON_POINTS || result == RUNNER_ON_POINTS) {
            snprintf(label, sizeof label, "%s wins", SEAT_NAMES[winner]);
            add_share(label, tally_wins(tally, winner), report, out);
        }
        snprintf(label, sizeof label, winner == NOBODY ? "%s" : "  %s", RESULTS[result].phrase);
        if (winner != NOBODY || tally->results[result])
            add_share(label, tally->results[result], report, out);
    }
}

static void add_histogram(const Report *report, const Tally *tally, Text *out) {
    Histogram histogram = histogram_of(report, tally, TEXT_BARS);
    for (int bar = 0; bar < histogram.count; bar++) {
        double games = (double)histogram.totals[bar];
        size_t start = out->length;
        text_add(out, "  ");
        describe_bar(&histogram, bar, out);
        pad(out, start, (int)sizeof "  999-1000");
        text_format(out, "%5.1f%% ", 100 * games / (double)report->games);
        for (long i = lround(BAR_LENGTH * games / (double)histogram.tallest); i > 0; i--)
            text_add(out, "#");
        end_line(out);
    }
}

static void add_card(const Report *report, const CardTally *card, int title_width, Text *out) {
    size_t start = out->length;
    text_format(out, "%2d %s", card->copies, text_string(&card->title));
    pad(out, start, title_width);
    for (Milestone milestone = 0; milestone < MILESTONE_COUNT; milestone++) {
        Estimate won = win_rate_when(card, milestone);
        start = out->length;
        if (can_reach(card->type, milestone))
            text_format(out, "%5.1f%%",
                        100 * (double)card->reached[milestone].games / (double)report->games);
        if (can_reach(card->type, milestone) && !isnan(won.value))
            text_format(out, " %5.1f (%.1f-%.1f)", 100 * won.value, 100 * won.low, 100 * won.high);
        pad(out, start, CELL_WIDTH);
    }
    end_line(out);
}

static void add_card_heading(Side side, int title_width, Text *out) {
    int columns = side == CORP ? MILESTONE_COUNT : REZZED_OR_SCORED;
    text_format(out, "\n%*s", title_width, "");
    for (int i = 0; i < columns; i++)
        text_format(out, " %-*s", CELL_WIDTH - 1, MILESTONE_NAMES[i]);
    end_line(out);
    text_format(out, "%-*s", title_width, SEAT_NAMES[side]);
    for (int i = 0; i < columns; i++)
        text_format(out, "%-*s", CELL_WIDTH, " games  % won (interval)");
    end_line(out);
}

// A comparison shows only the cards that it is about.
static void add_cards(const Report *report, const Tally *tally, Side side, Text *out) {
    const Seat *seat = &tally->seats[side];
    int width = TITLE_WIDTH;
    for (int row = 1; row < seat->card_count; row++) {
        int needed = width_of(text_string(&seat->cards[row].title)) + (int)sizeof "10 ";
        width = needed > width && needed < 2 * TITLE_WIDTH ? needed : width;
    }
    for (int row = 1, shown = 0; row < seat->card_count; row++) {
        if (report->version_count > VARIANT && !is_changed(report, tally, side, row))
            continue;
        if (!shown++)
            add_card_heading(side, width, out);
        add_card(report, &seat->cards[row], width, out);
    }
}

static void add_seat(const Seat *seat, Side side, Text *out) {
    text_format(out, "%-7s %s, played by %s\n", SEAT_NAMES[side], text_string(&seat->deck),
                text_string(&seat->player));
    Text line = {0};
    for (const char *at = text_string(&seat->problems); take_line(&at, &line);)
        text_format(out, "%-7s not legal: %s\n", "", text_string(&line));
    text_destroy(&line);
}

static void add_neglected(const Tally *tally, Text *out) {
    Text lines = {0};
    Text line = {0};
    for (Side side = CORP; side < SIDE_COUNT; side++)
        list_neglected(&tally->seats[side], &lines);
    if (lines.length)
        text_format(out, "\n%s\n", NEGLECT_CAVEAT);
    for (const char *at = text_string(&lines); take_line(&at, &line);)
        text_format(out, "  %s\n", text_string(&line));
    text_destroy(&line);
    text_destroy(&lines);
}

static void add_tally(const Report *report, const Tally *tally, Text *out) {
    for (Side side = CORP; side < SIDE_COUNT; side++)
        add_seat(&tally->seats[side], side, out);
    add_results(report, tally, out);
    text_add(out, "\n");
    describe_lengths(report, tally, out);
    text_add(out, "\n");
    if (report->version_count == 1)
        add_histogram(report, tally, out);
    for (Side side = CORP; side < SIDE_COUNT; side++)
        add_cards(report, tally, side, out);
    add_neglected(tally, out);
}

static void add_difference(const Report *report, Side side, Text *out) {
    Difference difference = report_difference(report, side);
    text_format(out, "%-11s", side == CORP ? "Corp wins" : "Runner wins");
    for (int version = 0; version < MAX_VERSIONS; version++)
        text_format(
            out, "%9.1f%%",
            100 * estimate_rate(tally_wins(&report->tallies[version], side), report->games).value);
    text_format(out, "%+9.1f  %+6.1f to %+6.1f%10" PRIu64 "%10" PRIu64 "\n",
                100 * difference.change.value, 100 * difference.change.low,
                100 * difference.change.high, difference.gained, difference.lost);
}

static void add_comparison(const Report *report, Text *out) {
    for (int version = 0; version < MAX_VERSIONS; version++) {
        text_format(out, "\n==== %s ====\n", VERSION_NAMES[version]);
        add_tally(report, &report->tallies[version], out);
    }
    text_add(out, "\n==== Difference ====\n");
    report_describe_versions(report, out);
    text_add(out, "In the variant:\n");
    size_t before = out->length;
    report_describe_changes(report, out);
    if (out->length == before)
        text_add(out, "nothing is changed\n");
    text_format(out, "\n%21s%10s%9s%18s%10s%10s\n", "Baseline", "Variant", "Change", "95% interval",
                "Gained", "Lost");
    for (Side side = CORP; side < SIDE_COUNT; side++)
        add_difference(report, side, out);
    text_add(out, "\n");
    describe_verdict(report, changed_side(report), out);
    text_add(out, "\n");
    if (report_warning(report))
        text_format(out, "Warning: %s\n", report_warning(report));
}

void report_write_text(const Report *report, Text *out) {
    describe_games(report, out);
    text_format(out, ", in %.2f s (", report->seconds);
    describe_seed(report, out);
    text_add(out, ")\n");
    if (!report->games)
        return;
    if (report->version_count > VARIANT) {
        add_comparison(report, out);
        return;
    }
    add_tally(report, &report->tallies[BASELINE], out);
    text_format(out,
                "\n%s\nTo measure a change, compare with --vs-cards, --vs-corp or --vs-runner.\n",
                CARD_CAVEAT);
}
