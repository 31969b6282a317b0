// Starting a game from its papers, and settling which cards it keeps.
#include "apps/server/hall.h"
#include "toolkit/authoring/test_runner/test_runner.h"
#include "toolkit/shelf/shelf.h"

#include <stdlib.h>

static bool start_from_test(const Sitting *sitting, IwTable *table, IwOptions options,
                            Text *error) {
    const TestCase *test =
        edition_test(sitting->edition, json_string(sitting->saved.papers, "test"));
    if (!test)
        text_add(error, "the drafts have no test of that name");
    return test && test_arrange(test, table, options, error);
}

static bool start_from_lists(const Sitting *sitting, IwTable *table, IwOptions options,
                             IwDeck decks[SIDE_COUNT], Text *error) {
    Reply refusal = {0};
    for (Side side = CORP; side < SIDE_COUNT && !refusal.json; side++)
        read_deck_for(sitting->edition, json_given(seat_of(sitting, side), "deck"), side,
                      &decks[side], &refusal);
    bool read = !refusal.json;
    text_add(error, json_string(refusal.json, "message"));
    cJSON_Delete(refusal.json);
    if (!read)
        return false;
    Text drafts = {0};
    options.points_to_win = iw_deck_points_to_win(&decks[CORP], table->pool);
    options.drafts = find_drafts(&decks[CORP], table->pool, "", &drafts) ||
                     find_drafts(&decks[RUNNER], table->pool, "", &drafts);
    text_destroy(&drafts);
    return iw_game_start(table, decks, &options);
}

bool start_game(const Sitting *sitting, IwTable *table, IwDeck decks[SIDE_COUNT], Text *error) {
    const cJSON *papers = sitting->saved.papers;
    IwOptions options = {strtoull(json_string(papers, "seed"), NULL, 16), .stops = IW_STOP_AT_TABLE,
                         .open_hq_access = json_flag(papers, "open_hq_access"),
                         .wary = json_flag(papers, "wary"), .drafts = json_flag(papers, "drafts")};
    if (json_given(papers, "start"))
        return iw_game_start_as_recorded(table, json_given(papers, "start"), options, error);
    return json_given(papers, "test") ? start_from_test(sitting, table, options, error)
                                      : start_from_lists(sitting, table, options, decks, error);
}

// ---- The cards that it keeps

// Takes the files over.
static cJSON *layer_for(const Edition *edition, const IwGame *game, cJSON *files) {
    cJSON *layer = cJSON_CreateObject();
    cJSON_AddItemToObject(layer, "files", files);
    cJSON *art = cJSON_AddObjectToObject(layer, "art");
    cJSON *drafted = cJSON_AddArrayToObject(layer, "drafted");
    for (int card = 1; card <= iw_game_card_count(game); card++) {
        DefinitionId definition = iw_card_definition(game, (CardId)card);
        const char *title = pool_title(edition->pool, definition);
        if (edition_art(edition, title) && !json_member(art, title))
            cJSON_AddItemToObject(art, title, cJSON_Duplicate(edition_art(edition, title), false));
        if (is_drafted(edition, definition) && !json_lists(drafted, title))
            cJSON_AddItemToArray(drafted, cJSON_CreateString(title));
    }
    return layer;
}

void note_wariness(Sitting *sitting) {
    const IwPool *pool = sitting->edition->pool;
    json_set(sitting->saved.papers, "wary",
             cJSON_CreateBool(pool->concealed_windows || pool->concealed_interrupts));
}

static bool keep_cards(Sitting *sitting, const IwTable *table, const IwDeck *decks, Reply *reply) {
    cJSON *start = iw_record_start(table, decks);
    IwDeck kept[SIDE_COUNT + 1] = {decks[CORP], decks[RUNNER]};
    int count = SIDE_COUNT + make_guess(sitting, decks, &kept[SIDE_COUNT]);
    cJSON *layer = layer_for(sitting->edition, table->game, iw_record_sources(table, kept, count));
    json_set(start, "sources", NULL);
    SavedGame *saved = &sitting->saved;
    json_set(saved->papers, "start", start);
    note_wariness(sitting);
    saved->base = store_add_layer(sitting->hall->store, layer);
    saved->drafts = 0;
    cJSON_Delete(layer);
    return saved->base ||
           refuse(reply, REFUSE_NOT_SAVED, "The cards could not be saved, so nothing was done.");
}

bool settle_cards(Sitting *sitting, Reply *reply) {
    IwTable table = {iw_game_create(), sitting->edition->pool};
    IwDeck decks[SIDE_COUNT];
    Text error = {0};
    bool kept =
        start_game(sitting, &table, decks, &error)
            ? note_drafts(sitting, &table, reply) && keep_cards(sitting, &table, decks, reply)
            : refuse(reply, REFUSE_BAD_DECK, "Those decks cannot be played.\n%s",
                     text_string(&error));
    text_destroy(&error);
    iw_game_destroy(table.game);
    sitting->edition = kept ? hall_borrow_edition(sitting->hall, &sitting->saved, reply) : NULL;
    return sitting->edition;
}
