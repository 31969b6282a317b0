// Reading a report back. Only its sums are read: rates and intervals follow from them.
#include "toolkit/sim/report/tally.h"

#include "interp/support/memory.h"

#include "interp/support/json.h"
#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>

#define MAX_COUNT (UINT64_C(1) << 53) // A double holds every whole number up to this.

enum { MAX_NAME = 4096, HEXADECIMAL = 16, DECIMAL = 10 }; // No path or message is longer.

// Reading goes on past a bad member, as if it were zero.
typedef struct {
    const char *bad_key; // The first one.
    uint64_t games;      // No count of games can be higher.
} Reader;

static bool require(Reader *reader, bool condition, const char *key) {
    if (!condition && !reader->bad_key)
        reader->bad_key = key;
    return condition;
}

static const cJSON *get(const cJSON *json, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(json, key);
}

static const cJSON *get_list(Reader *reader, const cJSON *json, const char *key, int most) {
    const cJSON *list = get(json, key);
    return require(reader, cJSON_IsArray(list) && cJSON_GetArraySize(list) <= most, key) ? list
                                                                                         : NULL;
}

static uint64_t as_count(Reader *reader, const cJSON *number, const char *key, uint64_t most) {
    double value = cJSON_IsNumber(number) ? number->valuedouble : -1;
    bool fits = value >= 0 && value <= (double)most && value == floor(value);
    return require(reader, fits, key) ? (uint64_t)value : 0;
}

static uint64_t get_count(Reader *reader, const cJSON *json, const char *key, uint64_t most) {
    return as_count(reader, get(json, key), key, most);
}

static const char *get_string(Reader *reader, const cJSON *json, const char *key) {
    const cJSON *string = get(json, key);
    return require(reader, cJSON_IsString(string), key) ? string->valuestring : "";
}

// The report may be anyone's, so nothing in it gets to steer a terminal.
static void get_text(Reader *reader, const cJSON *json, const char *key, Text *out) {
    text_add_printable(out, get_string(reader, json, key), MAX_NAME);
}

static uint64_t get_digits(Reader *reader, const cJSON *json, const char *key, int base) {
    const char *digits = get_string(reader, json, key);
    char *end;
    errno = 0;
    uint64_t number = strtoull(digits, &end, base);
    require(reader, isxdigit((unsigned char)*digits) && !*end && !errno, key);
    return number;
}

// The first release left them out.
static void read_abilities(Reader *reader, const cJSON *json, CardTally *card) {
    if (!get(json, "abilities_resolved"))
        return;
    const cJSON *list = get_list(reader, json, "abilities_resolved", MAX_WATCHED);
    const cJSON *resolved;
    cJSON_ArrayForEach (resolved, list)
        card->resolved |= (uint32_t)cJSON_IsTrue(resolved) << card->ability_count++;
}

static void read_card(Reader *reader, const cJSON *json, CardTally *card) {
    get_text(reader, json, "title", &card->title);
    const char *type = get_string(reader, json, "type");
    while (card->type < CARD_TYPE_COUNT - 1 && !same_text(type, CARD_TYPE_WORDS[card->type]))
        card->type++;
    require(reader, same_text(type, CARD_TYPE_WORDS[card->type]), "type");
    card->copies = (int)get_count(reader, json, "copies", IW_MAX_DECK);
    card->checksum = (uint32_t)get_digits(reader, json, "checksum", HEXADECIMAL);
    read_abilities(reader, json, card);
    for (Milestone milestone = 0; milestone < MILESTONE_COUNT; milestone++) {
        if (!can_reach(card->type, milestone))
            continue;
        const cJSON *reached = get(json, MILESTONE_KEYS[milestone]);
        uint64_t games = get_count(reader, reached, "count", reader->games);
        card->reached[milestone].games = games;
        card->reached[milestone].wins = get_count(reader, reached, "wins", games);
    }
}

static void read_seat(Reader *reader, const cJSON *json, Seat *seat) {
    get_text(reader, json, "deck", &seat->deck);
    get_text(reader, json, "player", &seat->player);
    seat->order = (uint32_t)get_digits(reader, json, "order", HEXADECIMAL);
    const cJSON *problem;
    cJSON_ArrayForEach (problem, get(json, "problems")) { // The first release left them out.
        text_add_printable(&seat->problems, cJSON_IsString(problem) ? problem->valuestring : "",
                           MAX_NAME);
        text_add(&seat->problems, "\n");
    }
    const cJSON *cards = get_list(reader, json, "cards", COUNT_OF(seat->cards));
    const cJSON *card;
    cJSON_ArrayForEach (card, cards)
        read_card(reader, card, &seat->cards[seat->card_count++]);
    require(reader, seat->card_count && seat->cards[0].type == IDENTITY, "cards");
}

static void read_results(Reader *reader, const cJSON *json, Tally *tally) {
    uint64_t games = 0;
    for (Result result = 0; result < RESULT_COUNT; result++) {
        const cJSON *ending = get(get(json, "endings"), RESULTS[result].key);
        games += tally->results[result] = get_count(reader, ending, "count", reader->games);
    }
    require(reader, games == reader->games, "endings");
    if (!tally->results[FAULTED])
        return;
    tally->first_fault = get_count(reader, get(json, "first_fault"), "game", MAX_COUNT);
    get_text(reader, get(json, "first_fault"), "ending", &tally->fault);
}

static void read_lengths(Reader *reader, const cJSON *json, Tally *tally) {
    for (Side winner = CORP; winner <= NOBODY; winner++) {
        const cJSON *counts = get_list(reader, json, WINNER_KEYS[winner], LONGEST_GAME + 1);
        uint64_t *length = tally->lengths[winner];
        uint64_t games = 0;
        const cJSON *count;
        cJSON_ArrayForEach (count, counts)
            games += *length++ = as_count(reader, count, "turns", reader->games);
        require(reader, games == tally_wins(tally, winner), "turns");
    }
}

static void read_tally(Reader *reader, const cJSON *json, Tally *tally) {
    const cJSON *options = get(json, "options");
    tally->points_to_win = (int)get_count(reader, options, "points_to_win", INT32_MAX);
    tally->turn_limit = (int)get_count(reader, options, "turn_limit", INT32_MAX);
    tally->open_hq_access = same_text(get_string(reader, options, "hq_access"), "open");
    tally->pool = (uint32_t)get_digits(reader, json, "pool", HEXADECIMAL);
    if (get(json, "own_cards"))
        get_text(reader, json, "own_cards", &tally->cards);
    tally->decisions = get_count(reader, json, "decisions", MAX_COUNT);
    read_results(reader, json, tally);
    read_lengths(reader, get(get(json, "turns"), "won_by"), tally);
    for (Side side = CORP; side < SIDE_COUNT; side++)
        read_seat(reader, get(json, SIDE_WORDS[side]), &tally->seats[side]);
}

static void read_ranges(Reader *reader, const cJSON *json, Report *report) {
    const cJSON *ranges = get_list(reader, json, "ranges", INT32_MAX);
    uint64_t games = 0;
    uint64_t earliest = 0;
    const cJSON *item;
    cJSON_ArrayForEach (item, ranges) {
        Range range = {get_count(reader, item, "first", MAX_COUNT),
                       get_count(reader, item, "last", MAX_COUNT)};
        require(reader, earliest <= range.first && range.first <= range.last, "ranges");
        earliest = range.last + 2;
        games += range.last - range.first + 1;
        APPEND(report->ranges, report->range_count, range);
    }
    require(reader, games == report->games, "ranges");
}

static void read_pairs(Reader *reader, const cJSON *json, Report *report) {
    for (Side before = CORP; before <= NOBODY; before++)
        for (Side after = CORP; after <= NOBODY; after++)
            report->pairs[before][after] = get_count(reader, get(json, WINNER_KEYS[before]),
                                                     WINNER_KEYS[after], reader->games);
    for (Side side = CORP; side <= NOBODY; side++) {
        Difference difference = report_difference(report, side);
        uint64_t kept = report->pairs[side][side];
        require(reader,
                kept + difference.lost == tally_wins(&report->tallies[BASELINE], side) &&
                    kept + difference.gained == tally_wins(&report->tallies[VARIANT], side),
                "pairs");
    }
}

static Report *read_report(const cJSON *json, Text *error) {
    Reader reader = {0};
    Report *report = memory_allocate(1, sizeof *report);
    report->games = reader.games = get_count(&reader, json, "games", MAX_COUNT);
    report->seconds = cJSON_GetNumberValue(get(json, "seconds"));
    require(&reader, report->seconds >= 0 && isfinite(report->seconds), "seconds");
    report->seed = get_digits(&reader, json, "seed", DECIMAL);
    get_text(&reader, json, "icewright", &report->icewright);
    read_ranges(&reader, json, report);
    read_tally(&reader, json, &report->tallies[report->version_count++]);
    if (get(json, "variant")) {
        read_tally(&reader, get(json, "variant"), &report->tallies[report->version_count++]);
        read_pairs(&reader, get(json, "pairs"), report);
    }
    if (!reader.bad_key)
        return report;
    text_format(error, "the report has been edited or damaged: `%s` is missing or wrong",
                reader.bad_key);
    report_destroy(report);
    return NULL;
}

Report *report_read_json(const char *json, size_t length, Text *error) {
    const char *end = json;
    cJSON *parsed = cJSON_ParseWithLengthOpts(json, length, &end, false);
    while (parsed && end < json + length && isspace((unsigned char)*end))
        end++;
    const cJSON *schema = get(parsed, "report_schema");
    Report *report = NULL;
    if (!parsed)
        text_format(
            error, "this is not JSON, or it is cut short: it stops making sense at byte %zu of %zu",
            (size_t)(end - json), length);
    else if (!cJSON_IsNumber(schema))
        text_add(error, "this is not a report of `sim --json`: it has no number `report_schema`");
    else if (schema->valuedouble != REPORT_SCHEMA)
        text_format(error,
                    "the report has schema %g, and this version of Icewright reads schema %d",
                    schema->valuedouble, REPORT_SCHEMA);
    else if (end < json + length)
        text_add(error, "there is more after the report; keep each in a file of its own");
    else
        report = read_report(parsed, error);
    cJSON_Delete(parsed);
    return report;
}
