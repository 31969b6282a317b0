// Moments of real games, written as tests, must compile and set up the same board.
#include "tests/support/matches.h"
#include "tests/support/scene.h"
#include "toolkit/authoring/scaffold/scaffold.h"
#include "toolkit/authoring/test_runner/test_runner.h"

enum { GAMES = 150, EVERY = 45 };

// The titles in each place, with their counters and whether they are faceup.
static void describe_cards(const cJSON *json, Text *out) {
    static const char *const PASSING[] = {"play_area", "arriving", "set_aside", "run",
                                          "last_run",  "access",   "encounter"};
    for (int i = 0; json->string && i < COUNT_OF(PASSING); i++)
        if (same_text(json->string, PASSING[i]))
            return;
    if (json_member(json, "title")) {
        char *counters = json_member(json, "counters")
                             ? cJSON_PrintUnformatted(json_member(json, "counters"))
                             : NULL;
        text_format(out, "%s %s %d %s\n", json_string(json, "handle"), json_string(json, "title"),
                    json_flag(json, "faceup"), counters ? counters : "");
        cJSON_free(counters);
    }
    for (const cJSON *part = json->child; part; part = part->next)
        describe_cards(part, out);
}

// The test can be NULL.
static void take_moment(IwTable *table, Text *board, Text *test) {
    Text json = {0};
    iw_game_snapshot(table, &json);
    cJSON *snapshot = cJSON_Parse(json.bytes);
    describe_cards(snapshot, board);
    if (test)
        scaffold_from_moment(snapshot, table->pool, test);
    cJSON_Delete(snapshot);
    text_destroy(&json);
}

static void check_moment(IwTable *table) {
    Text boards[2] = {0};
    Text test = {0};
    Text errors = {0};
    take_moment(table, &boards[0], &test);
    if (strstr(test.bytes, "Left out of scored") || strstr(test.bytes, "Left out of stolen")) {
        text_destroy(&boards[0]); // Some other card has become an agenda, as the test says.
        text_destroy(&test);
        return;
    }
    text_truncate(&test, test.length - strlen("}\n"));
    text_add(&test, "expect runner.credits >= 0\n}\n");
    Build build = link_with("moment.card", test.bytes, test.length);
    const Compilation *compiled = build.compilation;
    IwTable other = {iw_game_create(), compiled->pool};
    diagnostics_describe(&compiled->diagnostics, false, &errors);
    if (!compiled->pool ||
        !test_arrange(compiled->tests, &other, (IwOptions){.stops = IW_STOP_ALWAYS}, &errors))
        fail_msg("%s", text_string(&errors));
    take_moment(&other, &boards[1], NULL);
    assert_string_equal(text_string(&boards[0]), text_string(&boards[1]));
    iw_game_destroy(other.game);
    build_destroy(&build);
    text_destroy(&boards[0]);
    text_destroy(&boards[1]);
    text_destroy(&errors);
    text_destroy(&test);
}

TEST(a_moment_sets_up_the_same_board) {
    IwPool *pool = load_built_in_pool();
    static Matches matches;
    matches_gather(&matches, pool, NULL);
    for (uint64_t seed = first_seed(); seed < first_seed() + GAMES; seed++) {
        IwMatch match = matches_pick(&matches, seed);
        IwTable table = {iw_game_create(), pool};
        const IwDecision *decision = iw_game_decision(table.game);
        IwRandom random = iw_random_seeded(seed, 1);
        iw_game_start(&table, match.decks, &match.options);
        for (int actions = 0; decision->count;) {
            if (decision->kind == IW_DECIDE_ACTION && ++actions % EVERY == 0)
                check_moment(&table);
            iw_game_apply(&table,
                          iw_player_choose(&match.players[decision->side], &table, &random));
        }
        iw_game_destroy(table.game);
    }
    iw_pool_destroy(pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_moment_sets_up_the_same_board)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
