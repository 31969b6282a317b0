// The names of what a report counts, and what follows from its sums.
#include "toolkit/sim/report/tally.h"

#include "interp/support/memory.h"

#include <inttypes.h>

const ResultName RESULTS[] = {
    [CORP_ON_POINTS] = {"corp_points", "on points", CORP},
    [CORP_BY_FLATLINE] = {"flatline", "by flatline", CORP},
    [RUNNER_ON_POINTS] = {"runner_points", "on points", RUNNER},
    [RUNNER_BY_EMPTY_RD] = {"empty_rd", "by empty R&D", RUNNER},
    [DRAW_ON_POINTS] = {"drawn_on_points", "Draws on points", NOBODY},
    [DRAW_BY_TURN_LIMIT] = {"out_of_turns", "Draws at the turn limit", NOBODY},
    [FAULTED] = {"fault", "Faults", NOBODY},
};
const char *const MILESTONE_KEYS[] = {"drawn", "played", "rezzed_or_scored"};
const char *const MILESTONE_NAMES[] = {"Drawn", "Played", "Rezzed or scored"};
const char *const VERSION_KEYS[] = {"baseline", "variant"};
const char *const VERSION_NAMES[] = {"Baseline", "Variant"};
const char *const WINNER_KEYS[] = {"corp", "runner", "nobody"};
const char *const SEAT_NAMES[] = {"Corp", "Runner"};

static void seat_destroy(Seat *seat) {
    text_destroy(&seat->deck);
    text_destroy(&seat->problems);
    text_destroy(&seat->player);
    for (int i = 0; i < seat->card_count; i++)
        text_destroy(&seat->cards[i].title);
}

void report_destroy(Report *report) {
    if (!report)
        return;
    for (int version = 0; version < report->version_count; version++) {
        Tally *tally = &report->tallies[version];
        seat_destroy(&tally->seats[CORP]);
        seat_destroy(&tally->seats[RUNNER]);
        text_destroy(&tally->fault);
        text_destroy(&tally->cards);
    }
    text_destroy(&report->icewright);
    memory_free(report->ranges);
    memory_free(report);
}

void report_describe_ranges(const Report *report, Text *out) {
    for (int i = 0; i < report->range_count; i++) {
        Range range = report->ranges[i];
        text_format(out, "%s%" PRIu64, i ? ", " : "", range.first);
        if (range.last > range.first)
            text_format(out, " to %" PRIu64, range.last);
    }
}

uint64_t tally_wins(const Tally *tally, Side side) {
    uint64_t wins = 0;
    for (Result result = 0; result < RESULT_COUNT; result++)
        wins += RESULTS[result].winner == side ? tally->results[result] : 0;
    return wins;
}

uint64_t tally_draws(const Tally *tally) {
    return tally->results[DRAW_ON_POINTS] + tally->results[DRAW_BY_TURN_LIMIT];
}

bool can_reach(CardType type, Milestone milestone) {
    if (milestone == REZZED_OR_SCORED)
        return type == AGENDA || type == ASSET || type == UPGRADE || type == ICE;
    return type != IDENTITY;
}

const CardTally *seat_find(const Seat *seat, const char *title) {
    for (int i = 0; i < seat->card_count; i++)
        if (same_text(text_string(&seat->cards[i].title), title))
            return &seat->cards[i];
    return NULL;
}

bool card_differs(const CardTally *card, const Seat *seat) {
    const CardTally *other = seat_find(seat, text_string(&card->title));
    return !other || other->copies != card->copies || other->checksum != card->checksum;
}

const char NEGLECT_CAVEAT[] = "These figures do not measure the cards below, whatever they seem to "
                              "say: the players found little or no use for what they do.";

bool is_seldom_played(const CardTally *card) {
    enum { ONE_GAME_IN = 10 };
    return ONE_GAME_IN * card->reached[PLAYED].games < card->reached[DRAWN].games;
}

bool describe_neglect(const CardTally *card, Text *out) {
    uint64_t drawn = card->reached[DRAWN].games;
    int idle = card->ability_count - __builtin_popcount(card->resolved);
    if (!is_seldom_played(card) && (!idle || (!drawn && card->type != IDENTITY)))
        return false;
    if (is_seldom_played(card))
        text_format(out, "played in %" PRIu64 " of the %" PRIu64 " game%s that drew it",
                    card->reached[PLAYED].games, drawn, drawn == 1 ? "" : "s");
    else if (idle < card->ability_count)
        text_format(out, "%d of its %d abilities never resolved", idle, card->ability_count);
    else
        text_format(out, "its %s never resolved", idle == 1 ? "ability" : "abilities");
    return true;
}

void list_neglected(const Seat *seat, Text *out) {
    for (int row = 0; row < seat->card_count; row++) {
        Text why = {0};
        if (describe_neglect(&seat->cards[row], &why))
            text_format(out, "%s: %s\n", text_string(&seat->cards[row].title), why.bytes);
        text_destroy(&why);
    }
}

Difference report_difference(const Report *report, Side side) {
    Difference difference = {0};
    for (Side other = CORP; other <= NOBODY; other++) {
        difference.gained += other == side ? 0 : report->pairs[other][side];
        difference.lost += other == side ? 0 : report->pairs[side][other];
    }
    difference.change = estimate_change(difference.gained, difference.lost, report->games);
    return difference;
}

Lengths tally_lengths(const Tally *tally) {
    Lengths lengths = {0};
    int size = COUNT_OF(lengths.games);
    for (Side winner = CORP; winner <= NOBODY; winner++)
        for (int turns = 0; turns < size; turns++)
            lengths.games[turns] += tally->lengths[winner][turns];
    lengths.mean = estimate_mean(lengths.games, size);
    lengths.lower_quartile = percentile(lengths.games, size, 25);
    lengths.median = percentile(lengths.games, size, 50);
    lengths.upper_quartile = percentile(lengths.games, size, 75);
    return lengths;
}
