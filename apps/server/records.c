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

static bool write_original(const Sitting *sitting, Text *out, Reply *reply) {
    Store *store = sitting->hall->store;
    GameId id = store_find_original(store, sitting->id);
    SavedGame original = {0};
    bool written = id > 0 && store_read(store, id, &original)
                       ? write_record(store, &original, out, reply)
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

// The details of a divergence can name hidden cards.
static void keep_what_was_seen(const Sitting *sitting, Side viewer, cJSON *replay) {
    cJSON *cards = cJSON_GetObjectItemCaseSensitive(replay, "cards");
    for (cJSON *card = cards->child, *next; card; card = next) {
        next = card->next;
        if (!has_seen(sitting, viewer, card->string))
            cJSON_Delete(cJSON_DetachItemViaPointer(cards, card));
    }
    if (json_given(replay, "problem"))
        json_set(replay, "problem",
                 cJSON_CreateString("the rules have changed since it was played"));
}

void answer_watch(const Sitting *sitting, Role role, Reply *reply) {
    Text record = {0};
    if (!may_be_recorded(sitting, reply) ||
        !write_record(sitting->hall->store, &sitting->saved, &record, reply))
        return;
    replay_text(sitting->edition ? sitting->edition : &sitting->hall->own.edition, &record,
                (Side)role, reply);
    if (reply->status)
        refuse(reply, REFUSE_BAD_RECORD, "This release cannot play that game back.");
    else
        keep_what_was_seen(sitting, (Side)role, reply->json);
    text_destroy(&record);
}
