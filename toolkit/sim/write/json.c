// A report for programs, with all that is needed to merge it. Inside a version no key repeats one
// of its first, so a script may pick those out by the line.
#include "toolkit/sim/write/write.h"

#include "interp/support/json.h"
#include <stdio.h>

static const double MILLIONTHS = 1e6;

static void add_count(cJSON *json, const char *key, uint64_t count) {
    cJSON_AddNumberToObject(json, key, (double)count);
}

// Rounded, so that machines agree to the last digit. NAN is written as null.
static void add_fraction(cJSON *json, const char *key, double value) {
    cJSON_AddNumberToObject(json, key, round(value * MILLIONTHS) / MILLIONTHS + 0.0);
}

static void add_estimate(cJSON *json, const char *key, Estimate estimate) {
    cJSON *object = cJSON_AddObjectToObject(json, key);
    add_fraction(object, "value", estimate.value);
    add_fraction(object, "low", estimate.low);
    add_fraction(object, "high", estimate.high);
}

static cJSON *add_share(cJSON *json, const char *key, uint64_t count, uint64_t games) {
    cJSON *object = cJSON_AddObjectToObject(json, key);
    add_count(object, "count", count);
    add_estimate(object, "share", estimate_rate(count, games));
    return object;
}

static void add_checksum(cJSON *json, const char *key, uint32_t checksum) {
    char digits[sizeof "FFFFFFFF"];
    snprintf(digits, sizeof digits, "%08" PRIx32, checksum);
    cJSON_AddStringToObject(json, key, digits);
}

static void add_use(cJSON *json, const CardTally *card) {
    cJSON *resolved = cJSON_AddArrayToObject(json, "abilities_resolved");
    for (int i = 0; i < card->ability_count; i++)
        cJSON_AddItemToArray(resolved, cJSON_CreateBool(card->resolved >> i & 1));
    Text why = {0};
    if (describe_neglect(card, &why))
        json_add_text(json, "not_measured", &why);
}

static void add_card(cJSON *json, const CardTally *card, uint64_t games) {
    cJSON_AddStringToObject(json, "title", text_string(&card->title));
    cJSON_AddStringToObject(json, "type", CARD_TYPE_WORDS[card->type]);
    cJSON_AddNumberToObject(json, "copies", card->copies);
    add_checksum(json, "checksum", card->checksum);
    for (Milestone milestone = 0; milestone < MILESTONE_COUNT; milestone++) {
        if (!can_reach(card->type, milestone))
            continue;
        cJSON *reached =
            add_share(json, MILESTONE_KEYS[milestone], card->reached[milestone].games, games);
        add_count(reached, "wins", card->reached[milestone].wins);
        add_estimate(reached, "win_rate", win_rate_when(card, milestone));
    }
    add_use(json, card);
}

static void add_seat(cJSON *json, const Tally *tally, Side side, uint64_t games) {
    const Seat *seat = &tally->seats[side];
    cJSON_AddStringToObject(json, "deck", text_string(&seat->deck));
    cJSON_AddStringToObject(json, "player", text_string(&seat->player));
    cJSON *problems = cJSON_AddArrayToObject(json, "problems");
    Text line = {0};
    for (const char *at = text_string(&seat->problems); take_line(&at, &line);)
        cJSON_AddItemToArray(problems, cJSON_CreateString(text_string(&line)));
    text_destroy(&line);
    add_estimate(json, "win_rate", estimate_rate(tally_wins(tally, side), games));
    add_checksum(json, "order", seat->order);
    cJSON *cards = cJSON_AddArrayToObject(json, "cards");
    for (int row = 0; row < seat->card_count; row++)
        add_card(json_append_object(cards), &seat->cards[row], games);
}

static void add_lengths(cJSON *json, const Tally *tally, uint64_t games) {
    Lengths lengths = tally_lengths(tally);
    add_estimate(json, "mean", lengths.mean);
    add_fraction(json, "lower_quartile", games ? (double)lengths.lower_quartile : NAN);
    add_fraction(json, "median", games ? (double)lengths.median : NAN);
    add_fraction(json, "upper_quartile", games ? (double)lengths.upper_quartile : NAN);
    cJSON *won_by = cJSON_AddObjectToObject(json, "won_by");
    for (Side winner = CORP; winner <= NOBODY; winner++) {
        cJSON *counts = cJSON_AddArrayToObject(won_by, WINNER_KEYS[winner]);
        const uint64_t *count = tally->lengths[winner];
        for (uint64_t left = tally_wins(tally, winner); left; left -= *count++)
            cJSON_AddItemToArray(counts, cJSON_CreateNumber((double)*count));
    }
}

static void add_totals(cJSON *json, const Tally *tally, uint64_t games) {
    add_count(json, "games", games);
    add_count(json, "corp_wins", tally_wins(tally, CORP));
    add_count(json, "runner_wins", tally_wins(tally, RUNNER));
    add_count(json, "draws", tally_draws(tally));
    add_count(json, "faults", tally->results[FAULTED]);
    add_count(json, "decisions", tally->decisions);
}

static void add_details(cJSON *json, const Tally *tally, uint64_t games) {
    cJSON *options = cJSON_AddObjectToObject(json, "options");
    cJSON_AddNumberToObject(options, "points_to_win", tally->points_to_win);
    cJSON_AddNumberToObject(options, "turn_limit", tally->turn_limit);
    cJSON_AddStringToObject(options, "hq_access", tally->open_hq_access ? "open" : "private");
    add_checksum(json, "pool", tally->pool);
    if (tally->cards.length)
        cJSON_AddStringToObject(json, "own_cards", tally->cards.bytes);
    cJSON *endings = cJSON_AddObjectToObject(json, "endings");
    for (Result result = 0; result < RESULT_COUNT; result++)
        add_share(endings, RESULTS[result].key, tally->results[result], games);
    if (tally->results[FAULTED]) {
        cJSON *fault = cJSON_AddObjectToObject(json, "first_fault");
        add_count(fault, "game", tally->first_fault);
        cJSON_AddStringToObject(fault, "ending", text_string(&tally->fault));
    }
    add_lengths(cJSON_AddObjectToObject(json, "turns"), tally, games);
    for (Side side = CORP; side < SIDE_COUNT; side++)
        add_seat(cJSON_AddObjectToObject(json, SIDE_WORDS[side]), tally, side, games);
}

static void add_run(cJSON *json, const Report *report) {
    char seed[sizeof "18446744073709551615"]; // A number in JSON cannot hold them all.
    snprintf(seed, sizeof seed, "%" PRIu64, report->seed);
    add_fraction(json, "seconds", report->seconds);
    cJSON_AddNumberToObject(json, "report_schema", REPORT_SCHEMA);
    cJSON_AddStringToObject(json, "icewright", text_string(&report->icewright));
    cJSON_AddStringToObject(json, "seed", seed);
    cJSON *ranges = cJSON_AddArrayToObject(json, "ranges");
    for (int i = 0; i < report->range_count; i++) {
        cJSON *range = json_append_object(ranges);
        add_count(range, "first", report->ranges[i].first);
        add_count(range, "last", report->ranges[i].last);
    }
}

static void add_comparison(cJSON *json, const Report *report) {
    cJSON *variant = cJSON_AddObjectToObject(json, "variant");
    add_totals(variant, &report->tallies[VARIANT], report->games);
    add_details(variant, &report->tallies[VARIANT], report->games);
    if (report_warning(report))
        cJSON_AddStringToObject(json, "warning", report_warning(report));
    cJSON *pairs = cJSON_AddObjectToObject(json, "pairs");
    for (Side before = CORP; before <= NOBODY; before++) {
        cJSON *row = cJSON_AddObjectToObject(pairs, WINNER_KEYS[before]);
        for (Side after = CORP; after <= NOBODY; after++)
            add_count(row, WINNER_KEYS[after], report->pairs[before][after]);
    }
    cJSON *difference = cJSON_AddObjectToObject(json, "difference");
    for (Side side = CORP; side < SIDE_COUNT; side++)
        add_estimate(difference, SIDE_WORDS[side], report_difference(report, side).change);
}

void report_write_json(const Report *report, Text *out) {
    cJSON *json = cJSON_CreateObject();
    add_totals(json, &report->tallies[BASELINE], report->games);
    add_run(json, report);
    add_details(json, &report->tallies[BASELINE], report->games);
    if (report->version_count > VARIANT)
        add_comparison(json, report);
    char *printed = cJSON_Print(json);
    text_format(out, "%s\n", printed);
    cJSON_free(printed);
    cJSON_Delete(json);
}
