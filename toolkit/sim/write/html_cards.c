// A deck's table on the page: how often each card got how far, and who won when it did.
#include "toolkit/sim/write/write.h"

#include "toolkit/docs/html.h"

enum { ENOUGH_GAMES = 30 }; // With fewer, an interval is too wide to set the scale by.

typedef struct {
    Side side;
    uint64_t games;
    double usual[MILESTONE_COUNT]; // The win rate of the average card.
    Scale scale;
    int columns;
} Table;

void html_rate(Estimate rate, Text *out) {
    if (!isnan(rate.value))
        text_format(out, "%.1f%% <small>%.1f&ndash;%.1f</small>", 100 * rate.value, 100 * rate.low,
                    100 * rate.high);
}

// The side's own win rate would be a poor yardstick: if long games favour it, every card beats
// that.
static double usual_win_rate(const Seat *seat, Milestone milestone) {
    uint64_t games = 0;
    uint64_t wins = 0;
    for (const CardTally *card = seat->cards; card < END_OF(seat->cards, seat->card_count);
         card++) {
        games += can_reach(card->type, milestone) ? card->reached[milestone].games : 0;
        wins += can_reach(card->type, milestone) ? card->reached[milestone].wins : 0;
    }
    return estimate_rate(wins, games).value;
}

static Scale scale_of(const Seat *seat, Estimate overall) {
    for (const CardTally *card = seat->cards; card < END_OF(seat->cards, seat->card_count);
         card++) {
        for (Milestone milestone = 0; milestone < MILESTONE_COUNT; milestone++) {
            if (!can_reach(card->type, milestone) || card->reached[milestone].games < ENOUGH_GAMES)
                continue;
            overall.low = fmin(overall.low, win_rate_when(card, milestone).low);
            overall.high = fmax(overall.high, win_rate_when(card, milestone).high);
        }
    }
    return scale_around(overall.low, overall.high);
}

static void add_heading(const Table *table, Text *out) {
    html(out, "<thead><tr><td></td>");
    for (int i = 0; i < table->columns; i++)
        html(out, "<th class=\"group\" colspan=\"3\">%s</th>", MILESTONE_NAMES[i]);
    html(out, "</tr><tr><th>Card</th>");
    for (int i = 0; i < table->columns; i++) {
        html(out, "<th class=\"number first\">Games</th><th class=\"rate\">Won</th>"
                  "<td class=\"plot\">");
        plot_axis(table->scale, 1, "%g%%", out);
        html(out, "</td>");
    }
    html(out, "</tr></thead>\n");
}

static void add_cells(const Table *table, const CardTally *card, Milestone milestone, Text *out) {
    if (!can_reach(card->type, milestone)) {
        html(out, "<td class=\"first\" colspan=\"3\"></td>");
        return;
    }
    uint64_t games = card->reached[milestone].games;
    Estimate won = win_rate_when(card, milestone);
    text_format(out, "<td class=\"number first\" title=\"%" PRIu64 " of the games\">%.1f%%</td>",
                games, 100 * (double)games / (double)table->games);
    html(out, "<td class=\"rate\">");
    html_rate(won, out);
    html(out, "</td><td class=\"plot\">");
    double usual = table->usual[milestone];
    bool stands_out = won.low > usual || won.high < usual;
    plot_interval(won, table->scale, usual, WINNER_KEYS[stands_out ? table->side : NOBODY], out);
    html(out, "</td>");
}

void html_cards(const Report *report, const Tally *tally, Side side, Text *out) {
    const Seat *seat = &tally->seats[side];
    Estimate overall = estimate_rate(tally_wins(tally, side), report->games);
    Table table = {side, report->games, .scale = scale_of(seat, overall),
                   .columns = side == CORP ? MILESTONE_COUNT : REZZED_OR_SCORED};
    for (Milestone milestone = 0; milestone < MILESTONE_COUNT; milestone++)
        table.usual[milestone] = usual_win_rate(seat, milestone);
    html(
        out,
        "<section><h3>The %s's cards</h3><p>The share of games in which a copy got so far, and how "
        "many of those %s won. The upright line is the average card of its column, and an interval "
        "in colour is clear of it. %s</p><div class=\"scroll\"><table class=\"cards\">",
        SEAT_NAMES[side], SIDE_NAMES[side], CARD_CAVEAT);
    add_heading(&table, out);
    for (int row = 1; row < seat->card_count; row++) {
        const CardTally *card = &seat->cards[row];
        html(out, "<tr class=\"%s %s\"><th>%s <small>&times;%d %s</small></th>",
             card->type == card[-1].type ? "" : "new-type",
             is_changed(report, tally, side, row) ? "changed" : "", text_string(&card->title),
             card->copies, CARD_TYPE_WORDS[card->type]);
        for (int milestone = 0; milestone < table.columns; milestone++)
            add_cells(&table, card, (Milestone)milestone, out);
        html(out, "</tr>\n");
    }
    html(out, "</table></div></section>\n");
}
