// Adding up the reports of games that were played apart.
#include "toolkit/sim/report/tally.h"

#include "interp/support/memory.h"

#include <inttypes.h>

// Equal lists give equal rows, unless a report has been edited.
static bool rows_match(const Seat *a, const Seat *b) {
    bool match = a->card_count == b->card_count;
    for (int i = 0; match && i < a->card_count; i++)
        match = same_text(text_string(&a->cards[i].title), text_string(&b->cards[i].title));
    return match;
}

static void describe_mismatch(const Report *sum, const Report *part, Text *out) {
    if (!same_text(text_string(&sum->icewright), text_string(&part->icewright)))
        text_format(out, "it was played by Icewright %s, not %s\n", text_string(&part->icewright),
                    text_string(&sum->icewright));
    if (sum->seed != part->seed)
        text_format(out, "the seed is %" PRIu64 ", not %" PRIu64 "\n", part->seed, sum->seed);
    if (sum->version_count != part->version_count)
        text_format(out, "it is %sa comparison\n", part->version_count > VARIANT ? "" : "not ");
    for (int version = 0; !out->length && version < sum->version_count; version++) {
        const Tally *ours = &sum->tallies[version];
        const Tally *theirs = &part->tallies[version];
        describe_changes(ours, theirs, out);
        for (Side side = CORP; !out->length && side < SIDE_COUNT; side++)
            if (!rows_match(&ours->seats[side], &theirs->seats[side]))
                text_format(out, "%s's cards have been rearranged\n", SIDE_NAMES[side]);
    }
}

static bool is_same_match(const Report *sum, const Report *part, Text *error) {
    Text causes = {0};
    describe_mismatch(sum, part, &causes);
    bool same = !causes.length;
    if (!same)
        text_format(error, "it is of another match:\n%.*s", (int)causes.length - 1, causes.bytes);
    text_destroy(&causes);
    return same;
}

// Takes both lists in order, so that each range meets only the last one kept.
static bool merge_ranges(Report *sum, const Report *part, Text *error) {
    Range *merged = NULL;
    int count = 0;
    for (int i = 0, j = 0; i < sum->range_count || j < part->range_count;) {
        bool ours = j == part->range_count ||
                    (i < sum->range_count && sum->ranges[i].first < part->ranges[j].first);
        Range next = ours ? sum->ranges[i++] : part->ranges[j++];
        Range *last = count ? &merged[count - 1] : NULL;
        if (last && next.first <= last->last) {
            text_format(error, "games %" PRIu64 " to %" PRIu64 " would be counted twice",
                        next.first, next.last < last->last ? next.last : last->last);
            memory_free(merged);
            return false;
        }
        if (last && next.first == last->last + 1)
            last->last = next.last;
        else
            APPEND(merged, count, next);
    }
    memory_free(sum->ranges);
    sum->ranges = merged;
    sum->range_count = count;
    return true;
}

static void add_counts(uint64_t *sum, const uint64_t *part, int count) {
    for (int i = 0; i < count; i++)
        sum[i] += part[i];
}

// One may have been checked against a format that the other was not.
static void add_problems(Text *sum, const Text *part) {
    Text line = {0};
    for (const char *at = text_string(part); take_line(&at, &line);) {
        text_add(&line, "\n");
        if (!strstr(text_string(sum), line.bytes))
            text_add(sum, line.bytes);
    }
    text_destroy(&line);
}

static void add_seat(Seat *sum, const Seat *part) {
    add_problems(&sum->problems, &part->problems);
    for (int i = 0; i < sum->card_count; i++) {
        sum->cards[i].resolved |= part->cards[i].resolved;
        for (Milestone milestone = 0; milestone < MILESTONE_COUNT; milestone++) {
            sum->cards[i].reached[milestone].games += part->cards[i].reached[milestone].games;
            sum->cards[i].reached[milestone].wins += part->cards[i].reached[milestone].wins;
        }
    }
}

static void add_tally(Tally *sum, const Tally *part) {
    if (part->results[FAULTED] &&
        (!sum->results[FAULTED] || part->first_fault < sum->first_fault)) {
        sum->first_fault = part->first_fault;
        text_truncate(&sum->fault, 0);
        text_add(&sum->fault, text_string(&part->fault));
    }
    sum->decisions += part->decisions;
    add_counts(sum->results, part->results, RESULT_COUNT);
    for (Side winner = CORP; winner <= NOBODY; winner++)
        add_counts(sum->lengths[winner], part->lengths[winner], LONGEST_GAME + 1);
    for (Side side = CORP; side < SIDE_COUNT; side++)
        add_seat(&sum->seats[side], &part->seats[side]);
}

bool report_merge(Report *sum, const Report *part, Text *error) {
    if (!is_same_match(sum, part, error) || !merge_ranges(sum, part, error))
        return false;
    sum->games += part->games;
    sum->seconds += part->seconds;
    for (int version = 0; version < sum->version_count; version++)
        add_tally(&sum->tallies[version], &part->tallies[version]);
    for (Side winner = CORP; winner <= NOBODY; winner++)
        add_counts(sum->pairs[winner], part->pairs[winner], NOBODY + 1);
    return true;
}
