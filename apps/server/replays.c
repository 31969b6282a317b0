// Turning a record into the views that the replay viewer steps through.
#include "apps/server/routes.h"

enum { MAX_REPLAY_STEPS = 4000 }; // Each is a whole view. A long game has about 1,000.

typedef struct {
    Audience audience;
    bool has_overstepped; // It has come to a card that the audience never saw.
    cJSON *steps;
    int moves;       // Choices and edits so far.
    size_t log_read; // In bytes.
    char *last_view;
    Text test; // The moment that was asked for.
} Replay;

static bool may_be_shown(Audience audience, const char *title) {
    return !audience.sitting || has_seen(audience.sitting, audience.viewer, title);
}

// Under other rules, the same moves can turn up a card that stayed hidden when they were made.
static bool shows_too_much(Audience audience, const IwTable *table) {
    for (int card = 0; audience.sitting && card < table->pool->definition_count; card++)
        if (!may_be_shown(audience, pool_title(table->pool, card)) &&
            iw_side_has_seen(table, audience.viewer, (DefinitionId)card))
            return true;
    return false;
}

// A choice that the viewer saw nothing of makes no step.
static void add_step(Replay *replay, const IwTable *table) {
    replay->has_overstepped = replay->has_overstepped || shows_too_much(replay->audience, table);
    if (replay->has_overstepped)
        return;
    Text log = {0};
    cJSON *view =
        iw_view_without_log(&(IwTable){table->game, table->pool}, replay->audience.viewer);
    drop_decision(view);
    char *printed = cJSON_PrintUnformatted(view);
    iw_log_describe(table->log, table->pool, replay->audience.viewer, &log);
    if (!replay->last_view || log.length > replay->log_read ||
        !same_text(printed, replay->last_view)) {
        if (cJSON_GetArraySize(replay->steps) == replay->audience.moment)
            write_moment(table, replay->audience.viewer, !replay->audience.sitting, &replay->test);
        cJSON *step = cJSON_CreateObject();
        cJSON_AddRawToObject(step, "view", printed);
        cJSON_AddItemToObject(step, "log", json_lines(text_string(&log) + replay->log_read));
        if (!replay->audience.sitting) // It would tell of the choices that they did not see.
            cJSON_AddNumberToObject(step, "moves", replay->moves);
        cJSON_AddItemToArray(replay->steps, step);
    }
    cJSON_free(replay->last_view);
    replay->last_view = printed;
    replay->log_read = log.length;
    text_destroy(&log);
    cJSON_Delete(view);
}

static void note_choice(void *context, const IwTable *table, int choice) {
    Replay *replay = context;
    (void)choice;
    if (cJSON_GetArraySize(replay->steps) < MAX_REPLAY_STEPS)
        add_step(replay, table);
    replay->moves++;
}

static void note_edit(void *context, const IwTable *table, const IwEdit *edit) {
    (void)edit;
    note_choice(context, table, 0);
}

static void add_cards_in_game(const Edition *edition, const IwGame *game, Audience audience,
                              cJSON *cards) {
    for (int card = 1; card <= iw_game_card_count(game); card++) {
        DefinitionId definition = iw_card_definition(game, (CardId)card);
        const char *title = pool_title(edition->pool, definition);
        if (!json_given(cards, title) && may_be_shown(audience, title))
            cJSON_AddItemToObject(cards, title, draw_edition_card(edition, definition));
    }
}

// Schema 1 has no result, but one that plays through comes to it.
static void add_result(const IwRecord *record, const IwTable *table, bool faithful, cJSON *json) {
    cJSON *replayed = iw_record_result(table);
    const char *words =
        json_string(faithful ? replayed : json_member(iw_record_json(record), "result"), "text");
    cJSON_AddStringToObject(json, "result", *words ? words : "The record ends here.");
    cJSON_Delete(replayed);
}

// Drops the steps from the first one whose lines are not the next that were recorded.
static void keep_what_happened(cJSON *steps, const cJSON *recorded_log) {
    const cJSON *recorded = recorded_log->child;
    bool agrees = true;
    for (cJSON *step = steps->child, *next; step; step = next) {
        next = step->next;
        for (const cJSON *line = json_member(step, "log")->child; agrees && line;
             line = line->next) {
            agrees = cJSON_Compare(line, recorded, true);
            recorded = agrees ? recorded->next : NULL;
        }
        if (!agrees && step != steps->child)
            cJSON_Delete(cJSON_DetachItemViaPointer(steps, step));
    }
}

// The details of a divergence can name hidden cards.
static void fall_back_on_log(const IwRecord *record, const Replay *replay, Text *problem,
                             cJSON *json) {
    Text log = {0};
    iw_record_log(record, replay->audience.viewer, &log);
    cJSON *lines = json_lines(text_string(&log));
    text_destroy(&log);
    cJSON_AddItemToObject(json, "recorded_log", lines);
    keep_what_happened(replay->steps, lines);
    if (replay->audience.sitting) {
        text_truncate(problem, 0);
        text_add(problem, "the rules have changed since it was played");
    }
}

static void answer_with_moment(Replay *replay, Reply *reply) {
    if (replay->test.length)
        json_add_text(answer(reply), "test", &replay->test);
    else
        refuse(reply, REFUSE_BAD_REQUEST, "The replay has no such `moment`.");
}

static void replay_record(const Edition *edition, const IwRecord *record, Audience audience,
                          Reply *reply) {
    cJSON *json = answer(reply);
    Replay replay = {audience, .steps = cJSON_AddArrayToObject(json, "steps")};
    IwWatcher watcher = {&replay, .before_choice = note_choice, .before_edit = note_edit};
    IwTable table = {iw_game_create(), edition->pool, iw_log_create(), &watcher};
    Text problem = {0};
    bool faithful = iw_record_replay(record, &table, IW_STOP_AT_TABLE, &problem);
    if (faithful || replay.last_view) {
        add_step(&replay, &table);
        add_cards_in_game(edition, table.game, audience, cJSON_AddObjectToObject(json, "cards"));
        add_result(record, &table, faithful, json);
        if (!faithful || replay.has_overstepped)
            fall_back_on_log(record, &replay, &problem, json);
        else if (cJSON_GetArraySize(replay.steps) > MAX_REPLAY_STEPS)
            text_format(&problem, "only the first %d steps and the end are shown",
                        MAX_REPLAY_STEPS);
        cJSON_AddItemToObject(json, "problem", json_string_or_null(problem.bytes));
    } else {
        refuse(reply, REFUSE_BAD_RECORD, "The record cannot be played: %s", text_string(&problem));
    }
    if (audience.moment >= 0 && !reply->status)
        answer_with_moment(&replay, reply);
    text_destroy(&problem);
    cJSON_free(replay.last_view);
    iw_log_destroy(table.log);
    iw_game_destroy(table.game);
}

void replay_text(const Edition *with_art, const Text *json, Audience audience, Reply *reply) {
    Text error = {0};
    IwRecord *record = iw_record_read(text_string(json), json->length, &error);
    Edition edition = record ? edition_of_record(with_art, record) : (Edition){0};
    if (!record)
        refuse(reply, REFUSE_BAD_RECORD, "The record cannot be read: %s", text_string(&error));
    else if (edition_is_playable(&edition, reply))
        replay_record(&edition, record, audience, reply);
    edition_close(&edition);
    iw_record_destroy(record);
    text_destroy(&error);
}

void answer_replay(const Edition *own, const cJSON *message, Reply *reply) {
    const char *record = json_string(message, "record");
    int viewer = viewer_named(json_string(message, "viewer"));
    if (is_message(message, "open") && viewer >= 0)
        replay_text(own, &(Text){(char *)record, strlen(record)},
                    (Audience){(Side)viewer, NULL, json_count(message, "moment")}, reply);
    else
        refuse(reply, REFUSE_BAD_REQUEST, "This takes `open`, with a `record` and a `viewer`.");
}
