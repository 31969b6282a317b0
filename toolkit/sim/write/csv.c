// A report for spreadsheets: one table (RFC 4180), with a row for each figure.
#include "toolkit/sim/write/write.h"

#include <ctype.h>

// Without the byte order mark, Excel misreads a title with an accent.
static const char HEADING[] = "\xEF\xBB\xBF"
                              "version,side,measure,card,turns,count,out_of,value,low,high\r\n";

typedef struct {
    const char *version, *side, *card;
    uint64_t games;
    Text *out;
} Rows;

// A spreadsheet would take it for a formula, or for a number or a date.
static bool would_be_evaluated(const char *text) {
    text += strspn(text, " ");
    if (*text && strchr("=+-@", *text))
        return true;
    return isdigit((unsigned char)*text) && !text[strspn(text, "0123456789 .,:/-+%eE")];
}

static void add_text(const char *text, Text *out) {
    text_add(out, would_be_evaluated(text) ? "\"'" : "\"");
    for (; *text; text++)
        text_format(out, *text == '"' ? "\"%c" : "%c", *text);
    text_add(out, "\"");
}

static void begin_row(const Rows *rows, const char *prefix, const char *measure) {
    text_format(rows->out, "%s,%s,%s%s,", rows->version, rows->side, prefix, measure);
    if (rows->card)
        add_text(rows->card, rows->out);
    text_add(rows->out, ",");
}

static void end_with_estimate(Estimate estimate, Text *out) {
    const double values[] = {estimate.value, estimate.low, estimate.high};
    for (size_t i = 0; i < sizeof values / sizeof *values; i++)
        text_format(out, isnan(values[i]) ? "," : ",%.6f", values[i]);
    text_add(out, "\r\n");
}

static void end_with_rate(uint64_t count, uint64_t games, Text *out) {
    text_format(out, ",%" PRIu64 ",%" PRIu64, count, games);
    end_with_estimate(estimate_rate(count, games), out);
}

static void add_share(const Rows *rows, const char *measure, uint64_t count) {
    begin_row(rows, "", measure);
    end_with_rate(count, rows->games, rows->out);
}

static void add_estimate(const Rows *rows, const char *measure, Estimate estimate) {
    begin_row(rows, "", measure);
    text_format(rows->out, ",,%" PRIu64, rows->games);
    end_with_estimate(estimate, rows->out);
}

static void add_card(Rows rows, const CardTally *card) {
    rows.card = text_string(&card->title);
    for (Milestone milestone = 0; milestone < MILESTONE_COUNT; milestone++) {
        if (!can_reach(card->type, milestone))
            continue;
        add_share(&rows, MILESTONE_KEYS[milestone], card->reached[milestone].games);
        begin_row(&rows, "wins_when_", MILESTONE_KEYS[milestone]);
        end_with_rate(card->reached[milestone].wins, card->reached[milestone].games, rows.out);
    }
}

static void add_lengths(Rows rows, const Tally *tally) {
    Lengths lengths = tally_lengths(tally);
    add_estimate(&rows, "mean_turns", lengths.mean);
    for (int turns = 0; turns <= LONGEST_GAME; turns++) {
        if (!lengths.games[turns])
            continue;
        begin_row(&rows, "", "length");
        text_format(rows.out, "%d", turns);
        end_with_rate(lengths.games[turns], rows.games, rows.out);
    }
}

static void add_words(Rows rows, const char *measure, const char *words) {
    rows.card = words;
    begin_row(&rows, "", measure);
    text_add(rows.out, ",,,,,\r\n");
}

static void add_problems(Rows rows, const Seat *seat) {
    Text line = {0};
    for (const char *at = text_string(&seat->problems); take_line(&at, &line);)
        add_words(rows, "not_legal", text_string(&line));
    text_destroy(&line);
}

static void add_neglected(Rows rows, const Seat *seat) {
    Text lines = {0};
    Text line = {0};
    list_neglected(seat, &lines);
    for (const char *at = text_string(&lines); take_line(&at, &line);)
        add_words(rows, "not_measured", text_string(&line));
    text_destroy(&line);
    text_destroy(&lines);
}

static void add_tally(Rows rows, const Tally *tally) {
    for (Side winner = CORP; winner <= NOBODY; winner++) {
        rows.side = winner == NOBODY ? "" : SIDE_WORDS[winner];
        if (winner != NOBODY)
            add_share(&rows, "wins", tally_wins(tally, winner));
        for (Result result = 0; result < RESULT_COUNT; result++)
            if (RESULTS[result].winner == winner)
                add_share(&rows, RESULTS[result].key, tally->results[result]);
    }
    add_lengths(rows, tally);
    for (Side side = CORP; side < SIDE_COUNT; side++) {
        rows.side = SIDE_WORDS[side];
        add_problems(rows, &tally->seats[side]);
        add_neglected(rows, &tally->seats[side]);
        for (int row = 1; row < tally->seats[side].card_count; row++)
            add_card(rows, &tally->seats[side].cards[row]);
    }
}

static void add_versions(const Report *report, Text *out) {
    for (int version = 0; version < report->version_count; version++) {
        Text words = {0};
        describe_version(&report->tallies[version], &words);
        add_words((Rows){VERSION_KEYS[version], "", .out = out}, "match", words.bytes);
        text_destroy(&words);
    }
    if (report_warning(report))
        add_words((Rows){"difference", "", .out = out}, "warning", report_warning(report));
}

void report_write_csv(const Report *report, Text *out) {
    text_add(out, HEADING);
    for (int version = 0; version < report->version_count; version++)
        add_tally((Rows){VERSION_KEYS[version], .games = report->games, .out = out},
                  &report->tallies[version]);
    for (Side side = CORP; report->version_count > VARIANT && side < SIDE_COUNT; side++) {
        Rows rows = {"difference", SIDE_WORDS[side], .games = report->games, .out = out};
        Difference difference = report_difference(report, side);
        add_estimate(&rows, "wins", difference.change);
        add_share(&rows, "gained", difference.gained);
        add_share(&rows, "lost", difference.lost);
    }
    if (report->version_count > VARIANT)
        add_versions(report, out);
}
