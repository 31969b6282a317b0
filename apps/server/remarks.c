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
    const cJSON *earlier;
    int made = 0;
    cJSON_ArrayForEach (earlier, sitting->saved.remarks)
        made += is_by(earlier, side);
    if (!text[strspn(text, " \t\r\n")])
        return refuse(reply, REFUSE_BAD_REQUEST, "There is no `text` to send.");
    if (strlen(text) > MAX_REMARK_BYTES || made >= MAX_REMARKS)
        return refuse(reply, REFUSE_TOO_LARGE,
                      "A player can send %d messages and notes, of %d bytes each.", MAX_REMARKS,
                      MAX_REMARK_BYTES);
    cJSON *remark = json_append_object(sitting->saved.remarks);
    cJSON_AddStringToObject(remark, "kind", json_string(message, "type"));
    cJSON_AddStringToObject(remark, "by", SIDE_WORDS[side]);
    add_typed(remark, message, "text", MAX_REMARK_BYTES);
    if (is_message(message, "note")) {
        add_typed(remark, message, "card", MAX_TITLE);
        pin_to_moment(sitting, remark);
    }
    return true;
}

cJSON *remarks_for(const Sitting *sitting, Role role) {
    const cJSON *all = role < ROLE_SPECTATOR ? sitting->saved.remarks : NULL;
    cJSON *shown = cJSON_CreateArray();
    const cJSON *remark;
    cJSON_ArrayForEach (remark, all) {
        if (same_text(json_string(remark, "kind"), "note") && !is_by(remark, (Side)role) &&
            !is_over(sitting) && !is_alone(sitting))
            continue;
        cJSON *copy = cJSON_Duplicate(remark, true);
        json_set(copy, "test", NULL);
        cJSON_AddItemToArray(shown, copy);
    }
    return shown;
}
