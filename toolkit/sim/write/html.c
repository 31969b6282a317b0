// A report as one page, which runs no script and loads nothing.
#include "toolkit/sim/write/write.h"

#include "toolkit/docs/html.h"

static void add_list(const Text *lines, Text *out) {
    Text line = {0};
    html(out, "<ul>");
    for (const char *at = text_string(lines); take_line(&at, &line);)
        html(out, "<li>%s</li>", text_string(&line));
    html(out, "</ul>");
    text_destroy(&line);
}

static void add_seats(const Report *report, const Tally *tally, Text *out) {
    html(out, "<div class=\"pair\">");
    for (Side side = CORP; side < SIDE_COUNT; side++) {
        const Seat *seat = &tally->seats[side];
        html(out, "<section class=\"seat %s\"><h3>%s wins</h3><p class=\"figure\">",
             SIDE_WORDS[side], SEAT_NAMES[side]);
        html_rate(estimate_rate(tally_wins(tally, side), report->games), out);
        html(out, "</p><p><b>%s</b>, played by <b>%s</b><br>%s</p>", text_string(&seat->deck),
             text_string(&seat->player), text_string(&seat->cards[0].title));
        if (seat->problems.length) {
            html(out, "<p><b>This deck is not legal:</b></p>");
            add_list(&seat->problems, out);
        }
        html(out, "</section>");
    }
    html(out, "</div>\n");
}

static void add_endings(const Report *report, const Tally *tally, Text *out) {
    html(out,
         "<section><h3>How games ended</h3><div class=\"scroll\"><table><thead><tr><td></td>"
         "<th class=\"number\">Games</th><th class=\"rate\">Share</th><td class=\"plot wide\">");
    plot_axis((Scale){0, 1}, 2, "%g%%", out);
    html(out, "</td></tr></thead>\n");
    for (Result result = 0; result < RESULT_COUNT; result++) {
        Side winner = RESULTS[result].winner;
        Estimate share = estimate_rate(tally->results[result], report->games);
        html(out, "<tr><th>%s %s</th>", winner == NOBODY ? "" : SEAT_NAMES[winner],
             RESULTS[result].phrase);
        text_format(out, "<td class=\"number\">%" PRIu64 "</td><td class=\"rate\">",
                    tally->results[result]);
        html_rate(share, out);
        html(out, "</td><td class=\"plot\">");
        plot_share(share, WINNER_KEYS[winner], out);
        html(out, "</td></tr>\n");
    }
    html(out, "</table></div>");
    if (tally->results[FAULTED]) {
        text_format(out, "<p>Game %" PRIu64, tally->first_fault);
        html(out, ": %s.</p>", text_string(&tally->fault));
    }
    html(out, "</section>");
}

static void add_lengths(const Report *report, const Tally *tally, Text *out) {
    html(out,
         "<section><h3>Length in turns <small><i class=\"corp\"></i>Corp won "
         "<i class=\"runner\"></i>Runner won%s</small></h3>",
         tally_wins(tally, NOBODY) ? ", and grey for neither" : "");
    plot_lengths(report, tally, out);
    html(out, "<p>");
    describe_lengths(report, tally, out);
    html(out, "</p></section>");
}

static void add_neglected(const Tally *tally, Text *out) {
    Text lines = {0};
    for (Side side = CORP; side < SIDE_COUNT; side++)
        list_neglected(&tally->seats[side], &lines);
    if (lines.length) {
        html(out, "<section><h3>Not measured</h3><p>%s</p>", NEGLECT_CAVEAT);
        add_list(&lines, out);
        html(out, "</section>\n");
    }
    text_destroy(&lines);
}

static void add_tally(const Report *report, const Tally *tally, Text *out) {
    add_seats(report, tally, out);
    html(out, "<div class=\"pair\">");
    add_endings(report, tally, out);
    add_lengths(report, tally, out);
    html(out, "</div>\n");
    add_neglected(tally, out);
    for (Side side = CORP; side < SIDE_COUNT; side++)
        html_cards(report, tally, side, out);
}

static void add_changes(const Report *report, Text *out) {
    Text changes = {0};
    if (report_warning(report))
        html(out, "<p role=\"alert\"><b>Warning: %s</b></p>", report_warning(report));
    report_describe_versions(report, &changes);
    add_list(&changes, out);
    text_truncate(&changes, 0);
    report_describe_changes(report, &changes);
    html(out, "<p>In the variant%s</p>", changes.length ? ":" : ", nothing is changed.");
    add_list(&changes, out);
    text_destroy(&changes);
}

static void add_difference(const Report *report, Side side, Scale scale, Text *out) {
    Difference difference = report_difference(report, side);
    html(out, "<tr><th>%s wins</th>", SEAT_NAMES[side]);
    for (int version = 0; version < MAX_VERSIONS; version++) {
        html(out, "<td class=\"rate\">");
        html_rate(estimate_rate(tally_wins(&report->tallies[version], side), report->games), out);
        html(out, "</td>");
    }
    text_format(out,
                "<td class=\"number\">%" PRIu64 "</td><td class=\"number\">%" PRIu64 "</td>"
                "<td class=\"rate\"><b>%+.1f</b> <small>%+.1f to %+.1f</small></td>"
                "<td class=\"plot\">",
                difference.gained, difference.lost, 100 * difference.change.value,
                100 * difference.change.low, 100 * difference.change.high);
    plot_interval(difference.change, scale, 0, SIDE_WORDS[side], out);
    html(out, "</td></tr>\n");
}

static void add_comparison(const Report *report, Text *out) {
    double reach = 0;
    for (Side side = CORP; side < SIDE_COUNT; side++) {
        Estimate change = report_difference(report, side).change;
        reach = fmax(reach, fmax(-change.low, change.high));
    }
    Scale scale = scale_around(-reach, reach);
    html(out, "<section><p class=\"verdict\">");
    describe_verdict(report, changed_side(report), out);
    html(out, "</p>");
    add_changes(report, out);
    html(out,
         "<div class=\"scroll\"><table><thead><tr><td></td><th class=\"rate\">Baseline</th>"
         "<th class=\"rate\">Variant</th><th class=\"number\">Gained</th>"
         "<th class=\"number\">Lost</th><th class=\"rate\">Change</th><td class=\"plot wide\">");
    plot_axis(scale, 2, "%g", out);
    html(out, "</td></tr></thead>\n");
    for (Side side = CORP; side < SIDE_COUNT; side++)
        add_difference(report, side, scale, out);
    html(out, "</table></div><p>Each game was played in both versions, dealt as nearly alike as it "
              "could be. A side gained the games that it won only in the variant, and lost those "
              "that it won only in the baseline.</p></section>\n");
}

static void begin_page(const Report *report, Text *out) {
    const char *corp = text_string(&report->tallies[BASELINE].seats[CORP].deck);
    const char *runner = text_string(&report->tallies[BASELINE].seats[RUNNER].deck);
    html(out,
         "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
         "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
         "<meta http-equiv=\"Content-Security-Policy\" "
         "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
         "<title>%s against %s</title>\n",
         corp, runner);
    text_format(out, "<style>\n%s</style></head>\n", REPORT_CSS);
    html(out, "<body><main><h1>%s <span>against</span> %s</h1><p>", corp, runner);
    describe_games(report, out);
    html(out, "; ");
    describe_seed(report, out);
    text_add(out, ". The small figures are 95% confidence intervals.</p>\n");
}

void report_write_html(const Report *report, Text *out) {
    bool comparing = report->version_count > VARIANT;
    begin_page(report, out);
    if (report->games && comparing)
        add_comparison(report, out);
    for (int version = 0; report->games && version < report->version_count; version++) {
        if (comparing)
            html(out, "<h2>%s</h2>\n", VERSION_NAMES[version]);
        add_tally(report, &report->tallies[version], out);
    }
    html(out, "<footer>Played by Icewright %s</footer></main></body></html>\n",
         text_string(&report->icewright));
}
