// Plots in SVG. Widths are percentages, so that a plot fits any page and its text keeps its size.
#include "toolkit/sim/write/write.h"

enum { PLOT_HEIGHT = 170, PLOT_TOP = 10, MOST_GRID_LINES = 4, MOST_LABELS = 8 };

static const double AXIS_WIDTH = 9; // The percentage of a histogram that is left for its labels.

// The least of 1, 2 or 5 times a power of ten, of which `most` steps cover the span.
static double round_step(double span, int most) {
    static const double STEPS[] = {0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2};
    for (size_t i = 0; i < sizeof STEPS / sizeof *STEPS; i++)
        if (STEPS[i] * most >= span)
            return STEPS[i];
    return 0.5;
}

Scale scale_around(double low, double high) {
    double step = round_step(high - low, 2 * MOST_GRID_LINES);
    Scale scale = {floor(low / step) * step, ceil(high / step) * step};
    scale.high = fmax(scale.high, scale.low + step);
    return scale;
}

static double place(double value, Scale scale) {
    return 100 * fmin(1, fmax(0, (value - scale.low) / (scale.high - scale.low)));
}

void plot_axis(Scale scale, int steps, const char *format, Text *out) {
    text_add(out, "<svg class=\"axis\" aria-hidden=\"true\">");
    for (int i = 0; i <= steps; i++) {
        const char *anchor = i == 0 ? "start" : i == steps ? "end" : "middle";
        text_format(out, "<text x=\"%d%%\" y=\"12\" text-anchor=\"%s\">", 100 * i / steps, anchor);
        text_format(out, format, 100 * (scale.low + (scale.high - scale.low) * i / steps));
        text_add(out, "</text>");
    }
    text_add(out, "</svg>");
}

static void add_line(const char *style, double from, double to, Text *out) {
    text_format(out, "<line class=\"%s\" x1=\"%.2f%%\" x2=\"%.2f%%\" y1=\"50%%\" y2=\"50%%\"/>",
                style, from, to);
}

void plot_interval(Estimate estimate, Scale scale, double reference, const char *style, Text *out) {
    double at = place(reference, scale);
    text_format(out, "<svg class=\"strip %s\" aria-hidden=\"true\">", style);
    add_line("track", 0, 100, out);
    text_format(out, "<line class=\"reference\" x1=\"%.2f%%\" x2=\"%.2f%%\" y2=\"100%%\"/>", at,
                at);
    if (!isnan(estimate.value))
        add_line("interval", place(estimate.low, scale), place(estimate.high, scale), out);
    if (estimate.value >= scale.low && estimate.value <= scale.high)
        text_format(out, "<circle cx=\"%.2f%%\" cy=\"50%%\" r=\"4\"/>",
                    place(estimate.value, scale));
    text_add(out, "</svg>");
}

void plot_share(Estimate share, const char *style, Text *out) {
    text_format(out,
                "<svg class=\"strip %s\" aria-hidden=\"true\">"
                "<rect y=\"25%%\" width=\"%.2f%%\" height=\"50%%\" rx=\"2\"/>",
                style, 100 * share.value);
    if (share.value > 0)
        add_line("whisker", 100 * share.low, 100 * share.high, out);
    text_add(out, "</svg>");
}

static void add_grid(double top, double step, Text *out) {
    for (int i = 0; i <= (int)lround(top / step); i++) {
        double y = PLOT_TOP + PLOT_HEIGHT * (1 - i * step / top);
        text_format(out,
                    "<line class=\"track\" x1=\"%g%%\" x2=\"100%%\" y1=\"%.1f\" y2=\"%.1f\"/>"
                    "<text x=\"%g%%\" y=\"%.1f\" dy=\"4\" text-anchor=\"end\">%g%%</text>",
                    AXIS_WIDTH, y, y, AXIS_WIDTH - 1.5, y, 100 * i * step);
    }
}

// `full` games would reach the top of the plot.
static void add_bar(const Histogram *histogram, int bar, double full, Text *out) {
    double width = (100 - AXIS_WIDTH) / histogram->count;
    double left = AXIS_WIDTH + bar * width;
    double y = PLOT_TOP + PLOT_HEIGHT;
    text_add(out, "<g><title>");
    describe_bar(histogram, bar, out);
    text_format(out, " turns: %" PRIu64 " of the games</title>", histogram->totals[bar]);
    for (Side winner = CORP; winner <= NOBODY; winner++) {
        double height = PLOT_HEIGHT * (double)histogram->games[bar][winner] / full;
        y -= height;
        text_format(out,
                    "<rect class=\"%s\" x=\"%.2f%%\" y=\"%.1f\" width=\"%.2f%%\" height=\"%.1f\"/>",
                    WINNER_KEYS[winner], left + width * 0.06, y, width * 0.88, height);
    }
    text_add(out, "</g>");
    if ((histogram->count - 1 - bar) % (histogram->count / MOST_LABELS + 1))
        return;
    text_format(out, "<text x=\"%.2f%%\" y=\"%d\" dy=\"16\" text-anchor=\"middle\">",
                left + width / 2, PLOT_TOP + PLOT_HEIGHT);
    describe_bar(histogram, bar, out);
    text_add(out, "</text>");
}

void plot_lengths(const Report *report, const Tally *tally, Text *out) {
    Histogram histogram = histogram_of(report, tally, MAX_BARS);
    double tallest = (double)histogram.tallest / (double)report->games;
    double step = round_step(tallest, MOST_GRID_LINES);
    double top = ceil(tallest / step) * step;
    text_add(out, "<svg class=\"lengths\" role=\"img\" aria-label=\"Games by their turns\">");
    add_grid(top, step, out);
    for (int bar = 0; bar < histogram.count; bar++)
        add_bar(&histogram, bar, top * (double)report->games, out);
    text_add(out, "</svg>");
}
