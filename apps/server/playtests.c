// A set's page: the finished games that had its cards, and their notes.
//
// Whoever has a set's key can read it. The workbench makes up its own, and a fan set that the
// server was given keeps one by its name.
#include "apps/server/routes.h"

#include <time.h>

enum { MAX_GAMES_LISTED = 500 };

cJSON *gather_set_keys(Store *store, const Edition *own) {
    cJSON *keys = cJSON_CreateObject();
    for (int card = 0; card < own->pool->definition_count; card++) {
        const char *name = fan_set_of(own, (DefinitionId)card);
        Text key = {0};
        if (!name || json_member(keys, name))
            continue;
        bool kept = store_set_key(store, name, add_random_digits(keys, name, TOKEN_LENGTH), &key);
        json_set(keys, name, kept ? cJSON_CreateString(key.bytes) : NULL);
        text_destroy(&key);
    }
    return keys;
}

// ---- Filing a game

static void note_card(const Sitting *sitting, DefinitionId card, cJSON *sets) {
    const CardTree *tree = sitting->edition->compilation->program.cards[card];
    const char *name = fan_set_of(sitting->edition, card);
    if (!name)
        return;
    const char *key = is_drafted(sitting->edition, card)
                          ? json_string(sitting->saved.papers, "playtest")
                          : json_string(sitting->hall->set_keys, name);
    if (*key && !json_member(sets, key)) {
        cJSON *set = cJSON_AddObjectToObject(sets, key);
        cJSON_AddStringToObject(set, "name", name);
        cJSON_AddItemToObject(set, "version",
                              json_string_or_null(tree->set ? tree->set->version : NULL));
        cJSON_AddObjectToObject(set, "cards");
    }
    if (*key)
        json_set(
            cJSON_GetObjectItemCaseSensitive(cJSON_GetObjectItemCaseSensitive(sets, key), "cards"),
            tree->title, cJSON_CreateString(SIDE_WORDS[tree->printed.side]));
}

void note_playtest(Sitting *sitting) {
    cJSON *papers = sitting->saved.papers;
    const IwGame *game = sitting->play.table.game;
    if (is_over(sitting) && !json_member(papers, "ended"))
        cJSON_AddNumberToObject(papers, "ended", (double)time(NULL));
    if (json_member(papers, "sets"))
        return;
    cJSON *sets = cJSON_AddObjectToObject(papers, "sets");
    for (int card = 1; card <= iw_game_card_count(game); card++)
        note_card(sitting, iw_card_definition(game, (CardId)card), sets);
}

// ---- The page

static void copy_member(const cJSON *from, const char *key, cJSON *to) {
    if (json_member(from, key))
        json_set(to, key, cJSON_Duplicate(json_member(from, key), true));
}

static void add_playtest(const cJSON *stored, const char *key, cJSON *game) {
    const cJSON *papers = json_member(stored, "papers");
    const cJSON *set = json_member(json_member(papers, "sets"), key);
    const cJSON *remark;
    copy_member(set, "name", game);
    copy_member(set, "version", game);
    copy_member(set, "cards", game);
    copy_member(papers, "ended", game);
    copy_member(json_member(stored, "position"), "result", game);
    if (json_member(papers, "start"))
        copy_member(papers, "spectate", game);
    cJSON *players = cJSON_AddObjectToObject(game, "players");
    for (Side side = CORP; side < SIDE_COUNT; side++)
        cJSON_AddStringToObject(players, SIDE_WORDS[side],
                                json_string(json_member(papers, SIDE_WORDS[side]), "name"));
    cJSON *notes = cJSON_AddArrayToObject(game, "notes");
    cJSON_ArrayForEach (remark, json_member(stored, "remarks"))
        if (same_text(json_string(remark, "kind"), "note"))
            cJSON_AddItemToArray(notes, cJSON_Duplicate(remark, true));
}

void answer_set(Hall *hall, const char *key, const cJSON *message, Reply *reply) {
    if (!is_message(message, "playtests") || strlen(key) != TOKEN_LENGTH) {
        refuse(reply, REFUSE_BAD_REQUEST, "This takes `playtests`, with the whole key of a set.");
        return;
    }
    cJSON *stored = store_read_playtests(hall->store, key, MAX_GAMES_LISTED);
    cJSON *games = cJSON_AddArrayToObject(answer(reply), "games");
    const cJSON *game;
    cJSON_ArrayForEach (game, stored)
        add_playtest(game, key, json_append_object(games));
    if (!stored)
        refuse(reply, REFUSE_NOT_SAVED,
               "The saved games could not be read. Try again in a moment.");
    cJSON_Delete(stored);
}
