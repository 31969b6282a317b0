// Playing, counting, pairing, stopping and merging games.
#include "tests/support/testing.h"
#include "toolkit/sim/report/tally.h"
#include "toolkit/sim/sim.h"

#include <stdatomic.h>
#include <time.h>

static IwPool *pool;

static Plan plan_of(uint64_t first, uint64_t games, int version_count) {
    Version version = {pool, starter_match(pool), {"corp", "runner"}, {"random", "random"}};
    return (Plan){{version, version}, version_count, first, games, .threads = 2};
}

static Report *run(Plan plan) {
    Text error = {0};
    Report *report = simulate(&plan, &error);
    assert_non_null(report);
    return report;
}

// Destroys both.
static void assert_same_report(Report *a, Report *b) {
    Text json[2] = {{0}};
    a->seconds = b->seconds = 0;
    report_write_json(a, &json[0]);
    report_write_json(b, &json[1]);
    assert_string_equal(json[0].bytes, json[1].bytes);
    text_destroy(&json[0]);
    text_destroy(&json[1]);
    report_destroy(a);
    report_destroy(b);
}

static DefinitionId card_called(const char *title) {
    return (DefinitionId)pool_find(pool, title, &(Text){0});
}

static uint64_t games_drawn(const Report *report, int version, const char *title) {
    return seat_find(&report->tallies[version].seats[RUNNER], title)->reached[DRAWN].games;
}

// ---- Counting

TEST(results_do_not_depend_on_the_number_of_threads) {
    Plan plan = plan_of(0, 1200, 1); // More than a ring holds.
    for (int threads = 2; threads <= 32; threads *= 16) {
        plan.threads = 1;
        Report *alone = run(plan);
        assert_int_equal(alone->games, 1200);
        plan.threads = threads;
        assert_same_report(alone, run(plan));
    }
}

typedef struct {
    const Seat *seats;
    uint64_t games[SIDE_COUNT][1 + IW_MAX_DECK][MILESTONE_COUNT];
    uint64_t wins[SIDE_COUNT][1 + IW_MAX_DECK][MILESTONE_COUNT];
} LogCounts;

static bool log_has(const Story *story, const char *verb, const CardTally *card) {
    Text phrase = {0};
    text_format(&phrase, "%s %s", verb, card->title.bytes);
    bool found = strstr(story->log.bytes, phrase.bytes);
    text_destroy(&phrase);
    return found;
}

static bool read_log(void *context, uint64_t number, int version, const Story *story) {
    (void)number, (void)version;
    LogCounts *told = context;
    for (Side side = CORP; side < SIDE_COUNT; side++) {
        for (int row = 1; row < told->seats[side].card_count; row++) {
            const CardTally *card = &told->seats[side].cards[row];
            const bool reached[MILESTONE_COUNT] = {
                [PLAYED] = log_has(story, "plays", card) || log_has(story, "installs", card),
                [REZZED_OR_SCORED] =
                    log_has(story, "rezzes", card) || log_has(story, "scores", card)};
            for (Milestone milestone = PLAYED; milestone < MILESTONE_COUNT; milestone++) {
                told->games[side][row][milestone] += reached[milestone];
                told->wins[side][row][milestone] +=
                    reached[milestone] && starts_with(story->ending.bytes, SIDE_NAMES[side]);
            }
        }
    }
    return true;
}

TEST(cards_are_counted_as_the_logs_tell_of_them) {
    Report *report = run(plan_of(0, 150, 1));
    LogCounts told = {report->tallies[BASELINE].seats};
    Plan plan = plan_of(0, 150, 1);
    plan.keep_logs = true;
    plan.viewer = CORP;
    plan.context = &told;
    plan.on_game = read_log;
    Report *logged = run(plan);
    for (Side side = CORP; side < SIDE_COUNT; side++) {
        for (int row = 1; row < told.seats[side].card_count; row++) {
            const CardTally *card = &told.seats[side].cards[row];
            assert_in_range(card->reached[PLAYED].games, 1, card->reached[DRAWN].games);
            for (Milestone milestone = PLAYED; milestone < MILESTONE_COUNT; milestone++) {
                assert_int_equal(card->reached[milestone].games, told.games[side][row][milestone]);
                assert_int_equal(card->reached[milestone].wins, told.wins[side][row][milestone]);
            }
        }
    }
    assert_same_report(report, logged);
}

// Takes a mulligan, and then only credits.
static int miser(const IwPlayer *player, const IwTable *table, IwRandom *random) {
    (void)player, (void)random;
    const IwDecision *decision = iw_game_decision(table->game);
    for (int i = 0; i < decision->count; i++)
        if (decision->choices[i].kind == IW_GAIN_CREDIT || decision->choices[i].kind == IW_ACCEPT)
            return i;
    return 0;
}

// The Runner sees only a second hand of 5, from 9 cards in the baseline and 10 in the variant.
TEST(a_mulligan_undraws_a_hand_and_a_followed_shuffle_is_fair) {
    Plan plan = plan_of(0, 4000, 2);
    const char *lists[] = {"The Catalyst\n1 Cleaver\n8 Sure Gamble",
                           "The Catalyst\n8 Sure Gamble\n1 Unity\n1 Cleaver"};
    for (int version = 0; version < MAX_VERSIONS; version++) {
        IwMatch *match = &plan.versions[version].match;
        match->decks[RUNNER] = deck_from(pool, lists[version]);
        match->players[CORP] = match->players[RUNNER] = (IwPlayer){miser};
        match->options.turn_limit = 2;
    }
    Report *report = run(plan);
    assert_int_equal(report->tallies[BASELINE].lengths[NOBODY][2], 4000);
    // Each is within four deviations.
    assert_in_range(games_drawn(report, BASELINE, "Cleaver"), 2222 - 126, 2222 + 126);
    assert_in_range(games_drawn(report, VARIANT, "Cleaver"), 2000 - 126, 2000 + 126);
    assert_in_range(games_drawn(report, VARIANT, "Unity"), 2000 - 126, 2000 + 126);
    report_destroy(report);
}

// ---- Pairing

static void assert_no_pair_differs(Report *report) {
    assert_int_equal(report->pairs[CORP][CORP] + report->pairs[RUNNER][RUNNER], report->games);
    assert_int_equal(report->tallies[VARIANT].decisions, report->tallies[BASELINE].decisions);
    report_destroy(report);
}

TEST(a_list_plays_the_same_games_as_itself_in_any_order) {
    Plan plan = plan_of(0, 200, 2);
    assert_no_pair_differs(run(plan));
    for (Side side = CORP; side < SIDE_COUNT; side++) {
        const IwDeck *deck = &plan.versions[BASELINE].match.decks[side];
        for (int i = 0; i < deck->size; i++)
            plan.versions[VARIANT].match.decks[side].cards[i] = deck->cards[deck->size - 1 - i];
    }
    assert_no_pair_differs(run(plan));
}

TEST(a_card_that_is_swapped_in_comes_when_the_other_would_have) {
    Plan plan = plan_of(0, 500, 2);
    IwDeck *deck = &plan.versions[VARIANT].match.decks[RUNNER];
    for (int i = 0; i < deck->size; i++)
        if (deck->cards[i] == card_called("Red Team"))
            deck->cards[i] = deck->cards[0];
    deck->cards[0] = card_called("Fermenter");
    Report *report = run(plan);
    uint64_t drawn = games_drawn(report, VARIANT, "Fermenter");
    assert_int_equal(drawn, games_drawn(report, BASELINE, "Red Team"));
    Difference difference = report_difference(report, RUNNER);
    assert_in_range(difference.gained + difference.lost, 1, drawn);
    report_destroy(report);
}

TEST(an_added_card_changes_only_games_that_it_is_drawn_in) {
    Plan plan = plan_of(0, 500, 2);
    IwDeck *deck = &plan.versions[VARIANT].match.decks[RUNNER];
    deck->cards[deck->size++] = card_called("Fermenter");
    Report *report = run(plan);
    Difference difference = report_difference(report, RUNNER);
    // Unrelated games would differ half of the time; those that draw it can do no worse.
    assert_in_range(difference.gained + difference.lost, 1,
                    games_drawn(report, VARIANT, "Fermenter") / 2);
    Report *plain = run(plan_of(0, 500, 1));
    assert_memory_equal(plain->tallies->lengths, report->tallies->lengths,
                        sizeof plain->tallies->lengths);
    report_destroy(plain);
    report_destroy(report);
}

// ---- Stopping

enum { LONG_GAME = 30 };

static atomic_bool stuck, stopping;

// A long game gets no further until the run is being stopped, and is slow even then.
static int dawdler(const IwPlayer *player, const IwTable *table, IwRandom *random) {
    if (iw_game_status(table->game).turn > LONG_GAME) {
        stuck = true;
        do
            nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
        while (!stopping);
    }
    return iw_random_player(player, table, random);
}

static bool until_stuck(void *context, const Report *so_far) {
    (void)context, (void)so_far;
    stopping = stuck;
    return !stopping;
}

TEST(a_stopped_run_leaves_out_short_games_that_overtook_a_long_one) {
    Plan plan = plan_of(40, MAX_GAMES, 1);
    plan.threads = 8;
    plan.on_progress = until_stuck;
    plan.versions[BASELINE].match.players[CORP].choose = dawdler;
    Report *report = run(plan);
    assert_same_report(report, run(plan_of(40, report->games, 1)));
}

static bool refuse_the_sixth(void *context, uint64_t number, int version, const Story *story) {
    (void)context, (void)version;
    assert_contains(story->record.bytes, "\"schema\"");
    return number != 5;
}

TEST(a_game_that_cannot_be_kept_does_not_count) {
    Plan plan = plan_of(0, 1000, 1);
    plan.keep_records = true;
    plan.on_game = refuse_the_sixth;
    assert_same_report(run(plan), run(plan_of(0, 5, 1)));
}

// ---- Merging

static Report *by_way_of_json(Report *report) {
    Text json = {0};
    Text error = {0};
    report_write_json(report, &json);
    report_destroy(report);
    report = report_read_json(json.bytes, json.length, &error);
    assert_string_equal(text_string(&error), "");
    text_destroy(&json);
    return report;
}

static Plan comparison_of(uint64_t first, uint64_t games) {
    Plan plan = plan_of(first, games, 2);
    plan.versions[BASELINE].match.options.seed = UINT64_MAX;
    plan.versions[VARIANT].match.decks[CORP].size--;
    return plan;
}

TEST(ranges_merge_in_any_order_into_the_report_of_one_run) {
    const uint64_t parts[][2] = {{150, 50}, {0, 1}, {7, 0}, {70, 80}, {1, 69}};
    Report *sum = run(comparison_of(0, 0));
    for (int i = 0; i < COUNT_OF(parts); i++) {
        Report *part = by_way_of_json(run(comparison_of(parts[i][0], parts[i][1])));
        assert_true(report_merge(sum, part, &(Text){0}));
        sum = by_way_of_json(sum);
        report_destroy(part);
    }
    assert_same_report(sum, run(comparison_of(0, 200)));
}

TEST(a_refused_merge_changes_nothing) {
    Report *sum = run(plan_of(0, 10, 1));
    Report *part = run(plan_of(9, 10, 1));
    Text error = {0};
    assert_false(report_merge(sum, part, &error));
    assert_contains(error.bytes, "games 9 to 9 would be counted twice");
    assert_same_report(sum, run(plan_of(0, 10, 1)));
    text_destroy(&error);
    report_destroy(part);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(results_do_not_depend_on_the_number_of_threads),
        cmocka_unit_test(cards_are_counted_as_the_logs_tell_of_them),
        cmocka_unit_test(a_mulligan_undraws_a_hand_and_a_followed_shuffle_is_fair),
        cmocka_unit_test(a_list_plays_the_same_games_as_itself_in_any_order),
        cmocka_unit_test(a_card_that_is_swapped_in_comes_when_the_other_would_have),
        cmocka_unit_test(an_added_card_changes_only_games_that_it_is_drawn_in),
        cmocka_unit_test(a_stopped_run_leaves_out_short_games_that_overtook_a_long_one),
        cmocka_unit_test(a_game_that_cannot_be_kept_does_not_count),
        cmocka_unit_test(ranges_merge_in_any_order_into_the_report_of_one_run),
        cmocka_unit_test(a_refused_merge_changes_nothing),
    };
    pool = load_built_in_pool();
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    iw_pool_destroy(pool);
    return failures;
}
