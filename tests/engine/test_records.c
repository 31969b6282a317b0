// Records: writing them, and reading them back under rules and cards that have changed.
#include "engine/records/record.h"
#include "tests/support/matches.h"
#include "tests/support/replaying.h"
#include "tests/support/testing.h"
#include "toolkit/built_in/built_in.h"
#include "toolkit/shelf/cards.h"

enum { GAMES = 40 };

static Text record_of(const IwPool *pool, const IwMatch *match) {
    return record_until(pool, match, -1);
}

static IwStatus replay(const char *json, IwStopPolicy stops) {
    Text trouble = {0};
    IwStatus status = replay_record(json, stops, &trouble);
    assert_string_equal(text_string(&trouble), "");
    return status;
}

typedef void GameCheck(const IwPool *pool, IwMatch match);

static void for_varied_games(GameCheck *check) {
    IwPool *pool = load_built_in_pool();
    Matches matches;
    matches_gather(&matches, pool, NULL);
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        IwMatch match = matches_pick(&matches, seed);
        match.options.stops = (IwStopPolicy)(seed % 3);
        match.options.open_hq_access = seed % 5 == 0;
        check(pool, match);
    }
    iw_pool_destroy(pool);
}

static void replay_under_each_policy(const IwPool *pool, IwMatch match) {
    Text json = record_of(pool, &match);
    for (IwStopPolicy stops = IW_STOP_AT_CHOICES; stops <= IW_STOP_ALWAYS; stops++)
        assert_false(BIT(replay(json.bytes, stops).ending) & (BIT(IW_PLAYING) | BIT(IW_FAULT)));
    text_destroy(&json);
}

TEST(a_record_made_under_one_stop_policy_replays_under_all) {
    for_varied_games(replay_under_each_policy);
}

// ---- Cards

TEST(a_record_holds_the_cards_of_its_decks_and_the_words_they_need) {
    Build build = build_cleanly(
        "// Not for other eyes.\nsubtype stall \"Stall\"\nsubtype shed\ncounter heat\n"
        "define stoke { load(1 heat counter) }\ndefine idle { draw(1 card) }\n"
        "resource \"Stove\" { faction: shaper, cost: 0, subtypes: [stall]\n"
        "  on turn_begins { stoke } }\n"
        "event \"Unplayed\" { faction: shaper, cost: 0\n play { idle } }\n"
        "test \"private\" { expect runner.credits == 5 }");
    const IwPool *pool = build.compilation->pool;
    IwMatch match = starter_match(pool);
    match.decks[CORP] = deck_from(pool, "The Syndicate\n20 Hedge Fund");
    match.decks[RUNNER] = deck_from(pool, "The Catalyst\n20 Stove");
    Text json = record_of(pool, &match);
    const char *const HELD[] = {"operation \\\"Hedge Fund",
                                "identity \\\"The Catalyst",
                                "subtype stall",
                                "counter heat",
                                "define stoke",
                                "define load",
                                "faction shaper"};
    const char *const UNNEEDED[] = {"Unplayed",  "subtype shed", "define idle", "other eyes",
                                    "test \\\"", "define boost", "Sure Gamble"};
    for (int i = 0; i < COUNT_OF(HELD); i++) {
        assert_contains(json.bytes, HELD[i]);
        assert_null(strstr(json.bytes, UNNEEDED[i]));
    }
    replay(json.bytes, IW_STOP_AT_CHOICES);
    text_destroy(&json);
    build_destroy(&build);
}

// As an earlier release might have shipped them.
TEST(a_record_outlives_corrections_to_shipped_cards_and_words) {
    static const char *const CORRECTIONS[][2] = {{"gain(9 credits)", "gain(8 credits)"},
                                                 {"  place(amount)", "  gain(1 click)"}};
    Source *sources = sources_as_authors();
    Text *texts = memory_allocate((size_t)BUILT_IN_CARDS_COUNT, sizeof *texts);
    for (int i = 0; i < BUILT_IN_CARDS_COUNT; i++) {
        text_add(&texts[i], sources[i].text);
        for (int c = 0; c < COUNT_OF(CORRECTIONS); c++)
            if (strstr(texts[i].bytes, CORRECTIONS[c][0]))
                memcpy(strstr(texts[i].bytes, CORRECTIONS[c][0]), CORRECTIONS[c][1],
                       strlen(CORRECTIONS[c][1]));
        sources[i].text = texts[i].bytes;
        sources[i].beside = true;
    }
    Compilation *earlier = compilation_create(sources, BUILT_IN_CARDS_COUNT, false);
    IwMatch match = starter_match(earlier->pool);
    Text json = record_of(earlier->pool, &match);
    assert_contains(json.bytes, "gains 8 credits");
    replay(json.bytes, IW_STOP_AT_CHOICES);
    text_destroy(&json);
    compilation_destroy(earlier);
    for (int i = 0; i < BUILT_IN_CARDS_COUNT; i++)
        text_destroy(&texts[i]);
    memory_free(texts);
    memory_free(sources);
}

// Their abilities are listed in an order that a shuffle by titles does not keep.
TEST(copies_in_one_place_are_told_apart) {
    IwPool *pool = load_built_in_pool();
    IwMatch match = starter_match(pool);
    match.decks[CORP] = deck_from(pool, "The Syndicate\n15 Project Vacheron\n15 Hedge Fund");
    match.players[RUNNER].choose = iw_rules_player;
    match.options.points_to_win = 9;
    for (match.options.seed = 0; match.options.seed < 10; match.options.seed++) {
        Text json = record_of(pool, &match);
        assert_contains(json.bytes, "\"zone\":\"stolen\",\"place\":");
        replay(json.bytes, IW_STOP_AT_CHOICES);
        text_destroy(&json);
    }
    iw_pool_destroy(pool);
}

// ---- Other rules

// Takes the record, and writes it with a checksum that matches.
static void seal(cJSON *record, Text *json) {
    Text checksum = {0};
    record_checksum(record, &checksum);
    cJSON_ReplaceItemInObject(record, "checksum", cJSON_CreateString(checksum.bytes));
    text_truncate(json, 0);
    json_print(record, json);
    text_destroy(&checksum);
    cJSON_Delete(record);
}

// Replaces the record's steps with what `edit` adds for each.
static void rewrite_steps(Text *json, void (*edit)(const cJSON *step, cJSON *steps)) {
    cJSON *record = cJSON_Parse(json->bytes);
    cJSON *steps = cJSON_CreateArray();
    const cJSON *step;
    cJSON_ArrayForEach (step, json_member(record, "steps"))
        edit(step, steps);
    cJSON_ReplaceItemInObject(record, "steps", steps);
    seal(record, json);
}

// As if none of those questions had been asked then. Nothing tells two of one card's apart.
static void drop_if_pass(const cJSON *step, cJSON *steps) {
    const cJSON *action = json_member(step, "action");
    const char *asker = json_string(action, "for");
    bool asks_again =
        *asker && same_text(asker, json_string(json_member(step->next, "action"), "for"));
    if (!same_text(json_string(action, "do"), "pass") || asks_again)
        cJSON_AddItemToArray(steps, cJSON_Duplicate(step, true));
}

// As if each side had then had a window, and an order to give, before every action.
static void add_idle_answers(const cJSON *step, cJSON *steps) {
    static const char *const PASSES[] = {"{\"by\":\"corp\",\"at\":\"paid_window\",\"do\":\"pass\"}",
                                         "{\"by\":\"runner\",\"at\":\"interrupt\",\"do\":\"pass\"}",
                                         "{\"by\":\"corp\",\"at\":\"order\",\"do\":\"resolve\"}"};
    for (int i = 0; json_member(step, "before") && i < COUNT_OF(PASSES); i++) {
        cJSON *idle = json_append_object(steps);
        cJSON_AddItemToObject(idle, "action", cJSON_Parse(PASSES[i]));
        cJSON_AddItemToObject(idle, "before", cJSON_Duplicate(json_member(step, "before"), true));
    }
    cJSON_AddItemToArray(steps, cJSON_Duplicate(step, true));
}

static void replay_with_other_questions(const IwPool *pool, IwMatch match) {
    for (int more = 0; more < 2; more++) {
        Text json = record_of(pool, &match);
        rewrite_steps(&json, more ? add_idle_answers : drop_if_pass);
        replay(json.bytes, match.options.stops);
        text_destroy(&json);
    }
}

TEST(questions_that_have_come_or_gone_make_no_difference) {
    for_varied_games(replay_with_other_questions);
}

static bool start_with_every_window(void *match, IwTable *table, Text *error) {
    IwOptions options = ((const IwMatch *)match)->options;
    (void)error;
    options.stops = IW_STOP_ALWAYS;
    return iw_game_start(table, ((const IwMatch *)match)->decks, &options);
}

// As the first release saved a game: its seed, and its choices with nothing to say when each came.
static void resume_from_bare_choices(const IwPool *pool, IwMatch match) {
    IwTable table = {iw_game_create(), pool};
    match.options.stops = IW_STOP_AT_TABLE;
    match.decks[CORP] = built_in_deck(pool, "corp-starter.deck");
    match.decks[RUNNER] = deck_from(pool, "The Catalyst\n20 Sure Gamble");
    iw_game_start(&table, match.decks, &match.options);
    IwRandom random = iw_random_seeded(match.options.seed, 1);
    cJSON *choices = cJSON_CreateArray();
    const IwDecision *decision = iw_game_decision(table.game);
    while (decision->count) {
        int choice = decision->kind == IW_DECIDE_PAID_WINDOW
                         ? decision->useful - 1
                         : iw_random_player(NULL, &table, &random);
        cJSON_AddItemToObject(json_append_object(choices), "action",
                              action_in_json(&table, choice));
        iw_game_apply(&table, choice);
    }
    IwStatus played = iw_game_status(table.game);
    Text error = {0};
    iw_script_play(&(IwScript){start_with_every_window, &match, choices, .has_seed = true}, &table,
                   &error);
    while (decision->kind == IW_DECIDE_PAID_WINDOW || decision->useful == 1)
        iw_game_apply(&table, decision->useful - 1);
    assert_string_equal(text_string(&error), "");
    assert_int_equal(iw_game_status(table.game).ending, played.ending);
    assert_int_equal(iw_game_status(table.game).turn, played.turn);
    cJSON_Delete(choices);
    iw_game_destroy(table.game);
}

TEST(bare_choices_come_to_their_end_through_new_windows) {
    for_varied_games(resume_from_bare_choices);
}

static void concede_midway(const IwPool *pool, IwMatch match) {
    Text json = record_until(pool, &match, (int)(match.options.seed % 45));
    assert_contains(json.bytes,
                    "\"result\": {\"winner\":\"corp\",\"text\":\"The Runner concedes.\"}");
    IwStatus status = replay(json.bytes, IW_STOP_AT_CHOICES);
    assert_int_equal(status.ending, IW_CONCEDED);
    assert_int_equal(status.winner, CORP);
    text_destroy(&json);
}

TEST(a_concession_is_in_the_record_at_whatever_pause_it_came) {
    for_varied_games(concede_midway);
}

// ---- Reading

// With nothing to advance, a table still pauses as if there were.
TEST(so_is_one_at_a_pause_that_only_a_table_has) {
    IwPool *pool = load_built_in_pool();
    IwMatch match = starter_match(pool);
    match.decks[CORP] = deck_from(pool, "Haas-Bioroid: Precision Design\n20 Touch-ups");
    match.options.stops = IW_STOP_AT_TABLE;
    for (int choices = 0; choices < 40; choices++) {
        Text json = record_until(pool, &match, choices);
        assert_int_equal(replay(json.bytes, IW_STOP_AT_CHOICES).ending, IW_CONCEDED);
        text_destroy(&json);
    }
    iw_pool_destroy(pool);
}

static void assert_refused(const char *json, size_t length, const char *complaint) {
    Text error = {0};
    assert_null(iw_record_read(json, length, &error));
    assert_contains(text_string(&error), complaint);
    text_destroy(&error);
}

TEST(the_schema_is_checked_before_all_else) {
    const char *future = "{\"schema\": 4, \"steps\": 7, \"checksum\": \"wrong\"}";
    assert_refused(future, strlen(future), "upgrade Icewright, or re-record the trace");
    assert_refused("{\"schema\": 1.5}", 15, "not a game record");
    assert_refused("[]", 2, "not a game record");
}

TEST(too_many_card_files_are_refused) {
    cJSON *record = cJSON_Parse("{\"schema\": 2, \"sources\": [], \"checksum\": \"\"}");
    Text json = {0};
    for (int i = 0; i < 10001; i++)
        json_append_object(cJSON_GetObjectItem(record, "sources"));
    seal(record, &json);
    assert_refused(json.bytes, json.length, "limit of 10000 card files");
    text_destroy(&json);
}

TEST(a_record_can_be_laid_out_anew_but_not_cut_or_changed) {
    IwPool *pool = load_built_in_pool();
    IwMatch match = starter_match(pool);
    Text json = record_of(pool, &match);
    cJSON *parsed = cJSON_Parse(json.bytes);
    char *indented = cJSON_Print(parsed);
    replay(indented, IW_STOP_AT_CHOICES);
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
        cmocka_unit_test(a_record_holds_the_cards_of_its_decks_and_the_words_they_need),
        cmocka_unit_test(a_record_outlives_corrections_to_shipped_cards_and_words),
        cmocka_unit_test(copies_in_one_place_are_told_apart),
        cmocka_unit_test(questions_that_have_come_or_gone_make_no_difference),
        cmocka_unit_test(bare_choices_come_to_their_end_through_new_windows),
        cmocka_unit_test(a_concession_is_in_the_record_at_whatever_pause_it_came),
        cmocka_unit_test(so_is_one_at_a_pause_that_only_a_table_has),
        cmocka_unit_test(the_schema_is_checked_before_all_else),
        cmocka_unit_test(too_many_card_files_are_refused),
        cmocka_unit_test(a_record_can_be_laid_out_anew_but_not_cut_or_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
