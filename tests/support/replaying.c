#include "tests/support/replaying.h"

#include "toolkit/shelf/cards.h"

Text record_until(const IwPool *pool, const IwMatch *match, int conceded_at) {
    IwRecorder *recorder = iw_recorder_create();
    IwTable table = {iw_game_create(), pool, iw_log_create(), iw_recorder_watcher(recorder)};
    const IwDecision *decision = iw_game_decision(table.game);
    IwRandom random = iw_random_seeded(match->options.seed, 1);
    Text json = {0};
    iw_game_start(&table, match->decks, &match->options);
    for (int taken = 0; decision->count && taken != conceded_at; taken++)
        iw_game_apply(&table, iw_player_choose(&match->players[decision->side], &table, &random));
    iw_game_concede(&table, RUNNER);
    iw_recorder_write(recorder, &table, match->decks, &json);
    iw_log_destroy(table.log);
    iw_game_destroy(table.game);
    iw_recorder_destroy(recorder);
    return json;
}

// Shows just where they part.
static void compare_log(const char *recorded, const char *replayed, Text *trouble) {
    enum { CONTEXT = 200 };
    size_t at = 0;
    while (recorded[at] && recorded[at] == replayed[at])
        at++;
    at = at > CONTEXT ? at - CONTEXT : 0;
    if (!same_text(recorded, replayed))
        text_format(trouble, "%.*s\n\nbecame\n\n%.*s", 2 * CONTEXT, recorded + at, 2 * CONTEXT,
                    replayed + at);
}

static void compare_logs(const IwRecord *record, const IwTable *table, Text *trouble) {
    for (Side viewer = CORP; viewer <= NOBODY && !trouble->length; viewer++) {
        Text recorded = {0};
        Text replayed = {0};
        iw_record_log(record, viewer, &recorded);
        iw_log_describe(table->log, table->pool, viewer, &replayed);
        compare_log(text_string(&recorded), text_string(&replayed), trouble);
        text_destroy(&recorded);
        text_destroy(&replayed);
    }
}

IwStatus replay_record(const char *json, IwStopPolicy stops, Text *trouble) {
    IwStatus status = {0};
    IwRecord *record = iw_record_read(json, strlen(json), trouble);
    if (!record)
        return status;
    Cards cards;
    cards_load_recorded(&cards, record, NULL, 0);
    diagnostics_describe(&cards.compilation->diagnostics, false, trouble);
    IwTable table = {iw_game_create(), cards.pool, iw_log_create()};
    if (!trouble->length && iw_record_replay(record, &table, stops, trouble) &&
        iw_game_audit(&table, trouble)) {
        compare_logs(record, &table, trouble);
        status = iw_game_status(table.game);
    }
    iw_log_destroy(table.log);
    iw_game_destroy(table.game);
    cards_destroy(&cards);
    iw_record_destroy(record);
    return status;
}
