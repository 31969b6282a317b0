// A finished game's record. It is put together from what was saved, with no need to play the game.
#include "apps/server/routes.h"

bool has_record(const Sitting *sitting) {
    return is_over(sitting) && json_given(sitting->saved.papers, "start");
}

static cJSON *copy_of(const cJSON *json, const char *key) {
    return json_member(json, key) ? cJSON_Duplicate(json_member(json, key), true)
                                  : cJSON_CreateNull();
}

static bool write_record(Store *store, const SavedGame *game, Text *out, Reply *reply) {
    cJSON *layer = store_read_layer(store, game->base);
    if (!layer)
        return refuse(reply, REFUSE_NOT_SAVED, "The game's cards could not be read.");
    IwRecordParts parts = {copy_of(game->papers, "start"), saved_game_steps(game),
                           copy_of(game->position, "end"), copy_of(game->position, "result"),
                           cJSON_CreateObject()};
    cJSON_AddItemToObject(parts.start, "sources", copy_of(layer, "files"));
    for (cJSON *step = parts.steps->child; step; step = step->next)
        json_set(step, "deliberate", NULL);
    for (Side viewer = CORP; viewer <= NOBODY; viewer++)
        cJSON_AddItemToObject(parts.logs, VIEWER_WORDS[viewer],
                              cJSON_Duplicate(game->logs[viewer], true));
    iw_record_assemble(parts, out);
    cJSON_Delete(layer);
    return true;
}

// The first release saved only moves, and saved every card with them.
static void borrow_start(SavedGame *original, const SavedGame *game) {
    json_set(original->papers, "start", copy_of(game->papers, "start"));
    original->base = game->base;
}

static bool write_original(const Sitting *sitting, Text *out, Reply *reply) {
    Store *store = sitting->hall->store;
    GameId id = store_find_original(store, sitting->id);
    SavedGame original = {0};
    bool found = id > 0 && store_read(store, id, &original);
    if (found && !original.position)
        borrow_start(&original, &sitting->saved);
    bool written = found ? write_record(store, &original, out, reply)
                         : refuse(reply, REFUSE_ILLEGAL, "This game is as it was played.");
    saved_game_destroy(&original);
    return written;
}

static bool may_be_recorded(const Sitting *sitting, Reply *reply) {
    return has_record(sitting) ||
           refuse(reply, REFUSE_ILLEGAL,
                  "Only a game that was played from the start to its end has a record.");
}

void answer_record(const Sitting *sitting, Role role, const cJSON *message, Reply *reply) {
    Text record = {0};
    if (role >= ROLE_SPECTATOR)
        refuse(reply, REFUSE_FORBIDDEN,
               "A record shows both sides' secrets, so only a player can have it.");
    else if (may_be_recorded(sitting, reply) &&
             (json_flag(message, "original")
                  ? write_original(sitting, &record, reply)
                  : write_record(sitting->hall->store, &sitting->saved, &record, reply)))
        *reply = (Reply){.json = cJSON_CreateRaw(record.bytes)};
    text_destroy(&record);
}

void answer_watch(const Sitting *sitting, Role role, const cJSON *message, Reply *reply) {
    Hall *hall = sitting->hall;
    Text record = {0};
    if (start_compiling(hall, reply) && may_be_recorded(sitting, reply) &&
        write_record(hall->store, &sitting->saved, &record, reply)) {
        replay_text(sitting->edition ? sitting->edition : &hall->own.edition, &record,
                    (Audience){(Side)role, sitting, json_count(message, "moment")}, reply);
        if (reply->status) // The reason could name hidden cards.
            refuse(reply, REFUSE_BAD_RECORD, "This release cannot play that game back.");
    }
    stop_compiling(hall);
    text_destroy(&record);
}
