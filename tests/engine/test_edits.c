// A judge's edits, drafts that are resolved by hand, positions as data and scripted chance.
#include "engine/state/game.h"
#include "tests/support/matches.h"
#include "tests/support/replaying.h"
#include "tests/support/scene.h"

static Text said;

// ' stands for ".
static Text in_double_quotes(const char *json) {
    Text text = {0};
    for (const char *at = json; *at; at++)
        text_add_char(&text, *at == '\'' ? '"' : *at);
    return text;
}

// Gives the reason why it was refused, or "".
static const char *edit(IwTable *table, Side by, const char *json) {
    Text text = in_double_quotes(json);
    cJSON *parsed = cJSON_Parse(text.bytes);
    IwEdit read;
    text_truncate(&said, 0);
    if (iw_edit_read(table, by, parsed, &read, &said))
        assert_true(iw_game_edit(table, &read, &said) && iw_game_audit(table, &said));
    cJSON_Delete(parsed);
    text_destroy(&text);
    return text_string(&said);
}

#define assert_made(table, by, json) assert_string_equal(edit(table, by, json), "")

static void pass_until(IwTable *table, IwDecisionKind kind) {
    const IwDecision *decision = iw_game_decision(table->game);
    while (decision->kind != kind)
        assert_true(iw_game_apply(table, decision->useful - 1));
}

static void take(IwTable *table, IwChoiceKind kind) {
    const IwDecision *decision = iw_game_decision(table->game);
    int choice = 0;
    while (choice < decision->count && decision->choices[choice].kind != kind)
        choice++;
    assert_true(iw_game_apply(table, choice));
}

// ---- Edits

SCENE_TEST(the_choices_are_listed_afresh, "",
           "given { runner.credits: 0, grip: 'Sure Gamble' }\n continue to action") {
    assert_int_equal(mentions(table, RUNNER, "decision", "Play Sure Gamble"), 0);
    assert_made(table, CORP, "{'do': 'credits', 'player': 'runner', 'amount': 5}");
    pass_until(table, IW_DECIDE_ACTION);
    assert_int_equal(mentions(table, RUNNER, "decision", "Play Sure Gamble"), 1);
    assert_int_equal(mentions(table, NOBODY, "log", "The Corp edits the game by hand."), 1);
    assert_int_equal(mentions(table, NOBODY, "log", "The Runner gains 5 credits."), 1);
    assert_made(table, RUNNER, "{'do': 'clicks', 'amount': -4}");
    pass_until(table, IW_DECIDE_ACTION);
    assert_shown(table, NOBODY, "active", "'corp'");
}

SCENE_TEST(an_edit_sets_off_abilities_and_can_be_prevented, "",
           "given { corp: 'NBN: Reality Plus', rig: 'Decoy' }\n continue to action") {
    assert_made(table, CORP, "{'do': 'tags', 'amount': 2}");
    while (!mentions(table, RUNNER, "decision", "Use Decoy"))
        take(table, IW_PASS);
    take(table, IW_USE);
    pass_until(table, IW_DECIDE_OPTION);
    assert_shown(table, NOBODY, "runner.tags", "1");
    assert_contains(edit(table, CORP, "{'do': 'draw', 'amount': 1}"), "must be answered first");
}

SCENE_TEST(
    subroutines_are_broken_and_resolved_once_each, "",
    "given { hq.ice: rezzed 'Tithe', grip: 'Diesel' }\n runner run hq\n continue to encounter") {
    assert_made(table, RUNNER, "{'do': 'break', 'amount': 1}");
    assert_shown(table, NOBODY, "encounter.subroutines.*.broken", "true false");
    assert_contains(edit(table, CORP, "{'do': 'resolve', 'amount': 1}"), "no such subroutine left");
    assert_made(table, CORP, "{'do': 'resolve', 'amount': 2}");
    assert_made(table, CORP, "{'do': 'end_run'}");
    pass_until(table, IW_DECIDE_ACTION);
    assert_shown(table, NOBODY, "corp.credits", "6");
    assert_shown(table, NOBODY, "zones.grip.count", "1");
    assert_shown(table, NOBODY, "last_run.successful", "false");
}

SCENE_TEST(a_hidden_card_is_shown_only_by_an_edit_that_says_so, "",
           "given { remote1: 'Offworld Office', remote2: 'PAD Campaign', rd: 'Tithe' }\n"
           "continue to action") {
    Text first = {0};
    text_add(&first, edit(table, RUNNER, "{'do': 'rez', 'card': 'remote1.root.1'}"));
    assert_string_equal(edit(table, RUNNER, "{'do': 'rez', 'card': 'remote2.root.1'}"),
                        first.bytes);
    assert_contains(
        edit(table, RUNNER, "{'do': 'move', 'card': 'remote1.root.1', 'what': 'stolen'}"),
        "who can see");
    assert_string_equal(edit(table, RUNNER, "{'do': 'trash', 'card': 'rd.1'}"),
                        "there is no such card");
    assert_made(table, RUNNER, "{'do': 'move', 'card': 'remote1.root.1', 'what': 'hand'}");
    assert_int_equal(mentions(table, RUNNER, "", "Offworld"), 0);
    assert_made(table, RUNNER, "{'do': 'look', 'player': 'corp', 'amount': 1}");
    assert_shown(table, RUNNER, "zones.rd.cards.*.title", "'Tithe'");
    assert_int_equal(mentions(table, CORP, "log", "The Runner looks at a card in R&D."), 1);
    assert_int_equal(mentions(table, CORP, "", "Tithe"), 0);
    text_destroy(&first);
}

// ---- Drafts

static const char DRAFTS[] =
    "event 'Rumour' { faction: anarch, cost: 0\n play { gain(1 credit) }\n draft('Draw a card.') "
    "}\n"
    "ice 'Fog' { faction: nbn, cost: 0, strength: 1\n sub { gain(1 credit) }\n"
    "sub { draft('The Runner gets lost.') } }";

SCENE_TEST(a_played_draft_waits_after_its_written_clauses, DRAFTS,
           "given { grip: 'Rumour' }\n continue to action") {
    table->game->options.drafts = true;
    assert_shown(table, RUNNER, "zones.grip.cards.0.draft", "'Draw a card.'");
    take(table, IW_PLAY);
    pass_until(table, IW_DECIDE_BY_HAND);
    assert_shown(table, RUNNER, "runner.credits", "6");
    assert_shown(table, RUNNER, "decision.prompt", "'Rumour: Resolve this by hand: Draw a card.'");
    assert_made(table, RUNNER, "{'do': 'draw', 'amount': 1}");
    pass_until(table, IW_DECIDE_BY_HAND);
    take(table, IW_ACCEPT);
    pass_until(table, IW_DECIDE_ACTION);
    assert_shown(table, RUNNER, "zones.heap.cards.*.title", "'Rumour'");
    assert_shown(table, RUNNER, "zones.grip.count", "1");
    assert_int_equal(mentions(table, CORP, "log", "resolves Rumour by hand: Draw a card."), 1);
}

SCENE_TEST(a_drafted_subroutine_is_the_source_of_its_question, DRAFTS,
           "given { hq.ice: rezzed 'Fog' }\n runner run hq\n continue to encounter") {
    IwSource source;
    table->game->options.drafts = true;
    assert_false(iw_choice_source(table, 0, &source));
    pass_until(table, IW_DECIDE_BY_HAND);
    assert_true(iw_choice_source(table, 0, &source));
    assert_string_equal(iw_pool_title(table->pool, iw_card_definition(table->game, source.card)),
                        "Fog");
    assert_string_equal(source.text, "The Runner gets lost.");
    assert_shown(table, CORP, "decision.choices.0.source",
                 "{'title':'Fog','card':'hq.ice.1','ability':2,'text':'The Runner gets lost.',"
                 "'subroutine':2}");
}

// ---- Positions and chance

static const char *start_at(IwTable *table, const char *json) {
    Text text = in_double_quotes(json);
    text_truncate(&said, 0);
    iw_game_start_at(table, text.bytes, NULL, &said);
    text_destroy(&text);
    return text_string(&said);
}

#define PLAYERS "'corp': {'identity': 'The Syndicate'}, 'runner': {'identity': 'The Catalyst'}"

SCENE_TEST(a_snapshot_is_a_position, "",
           "given { turn: corp, clicks: 2, runner.tags: 1, rd: ['Tithe', 'Hedge Fund']\n"
           "hq.ice: [rezzed 'Palisade' as wall, 'Tithe'], remote2: 'Offworld Office' with 2 "
           "advancement counters\n"
           "rig: ['Botulus' on wall with 1 virus counter, facedown 'Cleaver'], stolen: 'Hostile "
           "Takeover' }\n"
           "continue to action") {
    IwTable other = {iw_game_create(), table->pool};
    Text snapshots[2] = {0};
    iw_game_snapshot(table, &snapshots[0]);
    assert_true(iw_game_start_at(&other, snapshots[0].bytes, NULL, &said));
    pass_until(&other, IW_DECIDE_ACTION);
    iw_game_snapshot(&other, &snapshots[1]);
    assert_string_equal(snapshots[0].bytes, snapshots[1].bytes);
    assert_contains(start_at(&other, "{" PLAYERS ", 'zones': {'grip': ['Tythe']}}"),
                    "did you mean");
    assert_contains(start_at(&other, "{" PLAYERS ", 'zones': {'grip': ['Tithe']}}"),
                    "cannot be in that zone");
    assert_contains(start_at(&other, "{'runner': {'credits': -1}}"),
                    "`credits` must be a whole number");
    assert_contains(start_at(&other, "{}"), "needs one identity");
    assert_contains(start_at(&other, "["), "must be a JSON object");
    text_destroy(&snapshots[0]);
    text_destroy(&snapshots[1]);
    iw_game_destroy(other.game);
}

SCENE_TEST(
    chance_follows_its_script, "",
    "given { grip: ['Diesel', 'Cleaver', 'Leech', 'Carmen', 'Unity'] }\n continue to action") {
    IwOutcome outcomes[2] = {0};
    for (int id = 1; id <= iw_game_card_count(table->game); id++) {
        const char *title = iw_pool_title(table->pool, iw_card_definition(table->game, (CardId)id));
        if (same_text(title, "Unity") || same_text(title, "Leech"))
            outcomes[same_text(title, "Leech")].card = (CardId)id;
    }
    assert_true(iw_game_script_chance(table->game, outcomes, 2));
    assert_made(table, CORP, "{'do': 'damage', 'what': 'net', 'amount': 2}");
    pass_until(table, IW_DECIDE_ACTION);
    assert_shown(table, CORP, "zones.heap.cards.*.title", "'Leech' 'Unity'");
}

// ---- Whole games

static IwEdit any_edit(const IwTable *table, IwRandom *random) {
    static const char *const WORDS[] = {"hand",   "discard", "top",         "bottom", "removed",
                                        "scored", "stolen",  "random",      "net",    "core",
                                        "virus",  "credit",  "advancement", "hq",     "remote1"};
    IwEdit made = {iw_random_below(random, IW_EDIT_KIND_COUNT), iw_random_below(random, 2),
                   iw_random_below(random, 2), (int)iw_random_below(random, 4) - 1};
    made.what = WORDS[iw_random_below(random, COUNT_OF(WORDS))];
    if (table->game->encounter_count && iw_random_below(random, 2)) // They are few and short.
        made.kind = iw_random_below(random, 2) ? IW_EDIT_BREAK : IW_EDIT_RESOLVE;
    if (iw_random_below(random, 4))
        made.card =
            (CardId)(1 + iw_random_below(random, (uint32_t)iw_game_card_count(table->game)));
    return made;
}

// Gives the record, and counts the edits of each kind.
static Text play_with_edits(const IwPool *pool, const IwMatch *match, int made[]) {
    enum { MOST_EDITS = 120, TRIES = 3, SAMPLE_EVERY = 20 };
    IwRecorder *recorder = iw_recorder_create();
    IwTable table = {iw_game_create(), pool, iw_log_create(), iw_recorder_watcher(recorder)};
    const IwDecision *decision = iw_game_decision(table.game);
    IwRandom random = iw_random_seeded(match->options.seed, 1);
    IwTable sample = {iw_game_create(), pool};
    Text record = {0};
    iw_game_start(&table, match->decks, &match->options);
    for (int edits = 0, step = 0; decision->count; step++) {
        IwEdit next = any_edit(&table, &random);
        if (edits < MOST_EDITS && step % TRIES && iw_game_edit(&table, &next, &said))
            edits++, made[next.kind]++;
        else if (step % TRIES == 0)
            iw_game_apply(&table,
                          iw_player_choose(&match->players[decision->side], &table, &random));
        text_truncate(&said, 0);
        if (decision->count && step % SAMPLE_EVERY == 0 && // The search must cope with edits too.
            !(iw_game_determinise(&sample, table.game, (uint64_t)step) &&
              iw_game_audit(&sample, &said)))
            fail_msg("seed %d: no sound sample. %s", (int)match->options.seed, text_string(&said));
        if (!iw_game_audit(&table, &said) || table.game->fault)
            fail_msg("seed %d: %s (fault %d)", (int)match->options.seed, text_string(&said),
                     table.game->fault);
    }
    iw_game_destroy(sample.game);
    iw_recorder_write(recorder, &table, match->decks, &record);
    iw_log_destroy(table.log);
    iw_game_destroy(table.game);
    iw_recorder_destroy(recorder);
    return record;
}

TEST(games_with_random_edits_keep_the_invariants_and_replay) {
    enum { GAMES = 150 };
    IwPool *pool = load_built_in_pool();
    static Matches matches;
    int made[IW_EDIT_KIND_COUNT] = {0};
    matches_gather(&matches, pool, NULL);
    for (uint64_t seed = first_seed(); seed < first_seed() + GAMES; seed++) {
        IwMatch match = matches_pick(&matches, seed);
        match.options.stops = (IwStopPolicy)(seed / 4 % 3);
        Text record = play_with_edits(pool, &match, made);
        replay_record(record.bytes, IW_STOP_AT_CHOICES, &said);
        if (said.length)
            fail_msg("seed %d: %s", (int)seed, said.bytes);
        text_destroy(&record);
    }
    for (int kind = 0; kind < IW_EDIT_KIND_COUNT; kind++)
        if (!made[kind])
            fail_msg("no edit of kind %d was made", kind);
    iw_pool_destroy(pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_choices_are_listed_afresh),
        cmocka_unit_test(an_edit_sets_off_abilities_and_can_be_prevented),
        cmocka_unit_test(subroutines_are_broken_and_resolved_once_each),
        cmocka_unit_test(a_hidden_card_is_shown_only_by_an_edit_that_says_so),
        cmocka_unit_test(a_played_draft_waits_after_its_written_clauses),
        cmocka_unit_test(a_drafted_subroutine_is_the_source_of_its_question),
        cmocka_unit_test(a_snapshot_is_a_position),
        cmocka_unit_test(chance_follows_its_script),
        cmocka_unit_test(games_with_random_edits_keep_the_invariants_and_replay),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    text_destroy(&said);
    return failed;
}
