// Chat, and notes that are pinned to a card and a moment.
//
// A note can tell what is in a hand, so the other player reads it only once the game is over. The
// position that it keeps has nothing hidden, and goes only to the set's page.
#include "apps/server/sitting.h"
#include "toolkit/authoring/scaffold/scaffold.h"

enum { MAX_REMARKS = 250, MAX_REMARK_BYTES = 2000 }; // The first is for each player.

void write_moment(const IwTable *table, Side viewer, bool whole, Text *out) {
    IwTable unlogged = {table->game, table->pool};
    Text json = {0};
    if (whole)
        iw_game_snapshot(&unlogged, &json);
    else
        iw_game_view(&unlogged, viewer, &json);
    cJSON *view = cJSON_Parse(json.bytes);
    scaffold_from_moment(view, table->pool, out);
    cJSON_Delete(view);
    text_destroy(&json);
}

void answer_moment(const Sitting *sitting, Role role, Reply *reply) {
    Text test = {0};
    if (!is_under_way(sitting) || role == ROLE_INVITED) {
        refuse(reply, REFUSE_ILLEGAL,
               "The game is not being played. Take the moment from its replay.");
        return;
    }
    write_moment(&sitting->play.table, (Side)role, is_alone(sitting) && role != ROLE_SPECTATOR,
                 &test);
    json_add_text(answer(reply), "test", &test);
}

static bool is_by(const cJSON *remark, Side side) {
    return same_text(json_string(remark, "by"), SIDE_WORDS[side]);
}

static bool is_of_kind(const cJSON *remark, const char *kind) {
    return same_text(json_string(remark, "kind"), kind);
}

int count_remarks(const Sitting *sitting, Side by, bool of_undos) {
    const cJSON *remark;
    int count = 0;
    cJSON_ArrayForEach (remark, sitting->saved.remarks)
        count += is_by(remark, by) && is_of_kind(remark, "undo") == of_undos;
    return count;
}

// A client that got no reply sends its message again, under the same key.
static bool is_repeat(const Sitting *sitting, Side side, const char *key) {
    const cJSON *remark;
    cJSON_ArrayForEach (remark, sitting->saved.remarks)
        if (*key && is_by(remark, side) && same_text(json_string(remark, "key"), key))
            return true;
    return false;
}

static void add_typed(cJSON *remark, const cJSON *message, const char *key, size_t limit) {
    Text printable = {0};
    text_add_printable(&printable, json_string(message, key), limit);
    json_add_text(remark, key, &printable);
}

static void pin_to_moment(const Sitting *sitting, cJSON *note) {
    const cJSON *log = sitting->saved.logs[NOBODY];
    const cJSON *last_line = cJSON_GetArrayItem(log, cJSON_GetArraySize(log) - 1);
    Text test = {0};
    if (!is_under_way(sitting))
        return;
    cJSON_AddNumberToObject(note, "turn", iw_game_status(sitting->play.table.game).turn);
    cJSON_AddItemToObject(note, "after", json_string_or_null(cJSON_GetStringValue(last_line)));
    write_moment(&sitting->play.table, NOBODY, true, &test);
    json_add_text(note, "test", &test);
}

bool take_remark(Sitting *sitting, Side side, const cJSON *message, Reply *reply) {
    const char *text = json_string(message, "text");
    if (is_repeat(sitting, side, json_string(message, "key")))
        return true;
    if (!text[strspn(text, " \t\r\n")])
        return refuse(reply, REFUSE_BAD_REQUEST, "There is no `text` to send.");
    if (strlen(text) > MAX_REMARK_BYTES || count_remarks(sitting, side, false) >= MAX_REMARKS)
        return refuse(reply, REFUSE_TOO_LARGE,
                      "A player can send %d messages and notes, of %d bytes each.", MAX_REMARKS,
                      MAX_REMARK_BYTES);
    cJSON *remark = json_append_object(sitting->saved.remarks);
    cJSON_AddStringToObject(remark, "kind", json_string(message, "type"));
    cJSON_AddStringToObject(remark, "by", SIDE_WORDS[side]);
    add_typed(remark, message, "text", MAX_REMARK_BYTES);
    if (*json_string(message, "key"))
        add_typed(remark, message, "key", TOKEN_LENGTH);
    if (is_message(message, "note")) {
        add_typed(remark, message, "card", MAX_TITLE);
        pin_to_moment(sitting, remark);
    }
    return true;
}

static bool may_read(const Sitting *sitting, Role role, const cJSON *remark) {
    if (role >= ROLE_SPECTATOR)
        return role == ROLE_SPECTATOR && is_of_kind(remark, "undo");
    return !is_of_kind(remark, "note") || is_by(remark, (Side)role) || is_over(sitting) ||
           is_alone(sitting);
}

// How long another viewer's log is would tell of lines that only they were shown.
static cJSON *remark_for(const cJSON *remark, Side viewer) {
    cJSON *copy = cJSON_Duplicate(remark, true);
    if (json_given(remark, "lines"))
        cJSON_AddNumberToObject(copy, "line",
                                json_integer(json_given(remark, "lines"), VIEWER_WORDS[viewer]));
    json_set(copy, "lines", NULL);
    json_set(copy, "test", NULL);
    json_set(copy, "key", NULL);
    return copy;
}

cJSON *remarks_for(const Sitting *sitting, Role role) {
    cJSON *shown = cJSON_CreateArray();
    const cJSON *remark;
    cJSON_ArrayForEach (remark, sitting->saved.remarks)
        if (may_read(sitting, role, remark))
            cJSON_AddItemToArray(shown, remark_for(remark, (Side)role));
    return shown;
}
