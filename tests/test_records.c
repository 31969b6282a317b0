// Records: writing, reading back, and the ones that are kept in tests/records.
#include "apps/files/files.h"
#include "tests/support/matches.h"
#include "tests/support/testing.h"

#include <cjson/cJSON.h>

enum { GAMES = 40, MAX_RECORD = 1 << 20 };

static Text record_of(const IwPool *pool, const IwMatch *match) {
    IwRecorder *recorder = iw_recorder_create();
    IwTable table = {iw_game_create(), pool, iw_log_create(), iw_recorder_watcher(recorder)};
    Text json = {0};
    iw_match_play(&table, match, 0);
    iw_recorder_write(recorder, &table, match->decks, NULL, 0, &json);
    iw_log_destroy(table.log);
    iw_game_destroy(table.game);
    iw_recorder_destroy(recorder);
    return json;
}

static IwStatus replay(const IwPool *pool, const char *json, IwStopPolicy stops, bool same_words) {
    Text error = {0};
    IwRecord *record = iw_record_read(json, strlen(json), &error);
    IwTable table = {iw_game_create(), pool, iw_log_create()};
    if (!record || !iw_record_replay(record, &table, stops, &error))
        fail_msg("%s", error.bytes);
    assert_true(iw_game_audit(&table, &error));
    for (Side viewer = CORP; same_words && viewer <= NOBODY; viewer++) {
        Text recorded = {0};
        Text replayed = {0};
        iw_record_log(record, viewer, &recorded);
        iw_log_describe(table.log, pool, viewer, &replayed);
        assert_string_equal(text_string(&recorded), text_string(&replayed));
        text_destroy(&recorded);
        text_destroy(&replayed);
    }
    IwStatus status = iw_game_status(table.game);
    iw_log_destroy(table.log);
    iw_game_destroy(table.game);
    iw_record_destroy(record);
    return status;
}

TEST(a_record_made_under_one_stop_policy_replays_under_all) {
    IwPool *pool = load_built_in_pool();
    Matches matches;
    matches_gather(&matches, pool, NULL);
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        IwMatch match = matches_pick(&matches, seed);
        match.options.stops = (IwStopPolicy)(seed % 3);
        match.options.open_hq_access = seed % 5 == 0;
        Text json = record_of(pool, &match);
        for (IwStopPolicy stops = IW_STOP_AT_CHOICES; stops <= IW_STOP_ALWAYS; stops++)
            assert_int_not_equal(replay(pool, json.bytes, stops, true).ending, IW_PLAYING);
        text_destroy(&json);
    }
    iw_pool_destroy(pool);
}

// Each is a whole game. Their wording may change; what happens in them may not.
TEST(the_kept_records_still_replay) {
    IwPool *pool = load_built_in_pool();
    Sources records = {0};
    Text error = {0};
    sources_gather(&records, SOURCE_DIR "/tests/released/records", ".json", MAX_RECORD, &error);
    assert_int_equal(records.count, 4);
    for (int i = 0; i < records.count; i++) {
        IwStatus status = replay(pool, records.items[i].text, IW_STOP_AT_CHOICES, false);
        assert_in_range(status.ending, IW_WON_ON_POINTS, IW_RD_EXHAUSTED);
        assert_in_range(status.turn, 20, 50);
    }
    sources_destroy(&records);
    iw_pool_destroy(pool);
}

static void assert_refused(const char *json, size_t length, const char *complaint) {
    Text error = {0};
    assert_null(iw_record_read(json, length, &error));
    assert_contains(text_string(&error), complaint);
    text_destroy(&error);
}

TEST(the_schema_is_checked_before_all_else) {
    const char *future = "{\"schema\": 2, \"steps\": 7, \"checksum\": \"wrong\"}";
    assert_refused(future, strlen(future), "upgrade Icewright, or re-record the trace");
    assert_refused("{\"schema\": 1.5}", 15, "not a game record");
    assert_refused("[]", 2, "not a game record");
}

TEST(a_record_can_be_laid_out_anew_but_not_cut_or_changed) {
    IwPool *pool = load_built_in_pool();
    IwMatch match = starter_match(pool);
    Text json = record_of(pool, &match);
    cJSON *parsed = cJSON_Parse(json.bytes);
    char *indented = cJSON_Print(parsed);
    replay(pool, indented, IW_STOP_AT_CHOICES, true);
    for (size_t length = 0; length < json.length - 1; length += 997)
        assert_refused(json.bytes, length, "truncated");
    strstr(json.bytes, "\"corp_credits\":5")[15] = '6';
    assert_refused(json.bytes, json.length, "edited or damaged");
    cJSON_free(indented);
    cJSON_Delete(parsed);
    text_destroy(&json);
    iw_pool_destroy(pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_record_made_under_one_stop_policy_replays_under_all),
        cmocka_unit_test(the_kept_records_still_replay),
        cmocka_unit_test(the_schema_is_checked_before_all_else),
        cmocka_unit_test(a_record_can_be_laid_out_anew_but_not_cut_or_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
