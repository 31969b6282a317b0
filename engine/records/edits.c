// Edits as JSON: from a client, who points at cards, and in a record, which describes them.
#include "engine/procedures/edits/edits.h"
#include "engine/records/record.h"

// All but its maker and its card.
static IwEdit edit_from(const cJSON *json, const char *kind, Side by) {
    IwEdit edit = {0, by, by, json_integer(json, "amount"),
                   .what = cJSON_GetStringValue(json_member(json, "what"))};
    while (edit.kind < IW_EDIT_KIND_COUNT && !same_text(EDIT_KEYS[edit.kind], kind))
        edit.kind++;
    if (json_member(json, "player"))
        edit.player = (Side)viewer_named(json_string(json, "player"));
    return edit;
}

bool iw_edit_read(IwTable *table, Side by, const cJSON *json, IwEdit *edit, Text *error) {
    const char *handle = json_string(json, "card");
    *edit = edit_from(json, json_string(json, "do"), by);
    edit->card = same_text(handle, "accessed") // A card in HQ has no handle for the Runner.
                     ? table->game->accessed
                     : card_with_handle(&(Onlooker){table, table->game, by}, handle);
    const char *problem =
        *handle && !edit->card ? "there is no such card" : edit_problem(table, edit);
    text_add(error, problem ? problem : "");
    return !problem;
}

// An edit can reach into a deck, where copies differ by their depth.
static cJSON *edited_card(const Table *table, const Card *card) {
    cJSON *json = card_by_meaning(table, card, true);
    int depth = 0;
    for (; zone_in(card->zone, ZONES_DECKS) && card->id; card = &table->game->cards[card->previous])
        depth++;
    if (depth)
        cJSON_AddNumberToObject(json, "depth", depth);
    return json;
}

cJSON *edit_in_json(const Table *table, const IwEdit *edit) {
    const IwDecision *decision = &table->game->decision;
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "by", VIEWER_WORDS[edit->by]);
    cJSON_AddStringToObject(json, "at", DECISION_KEYS[decision->kind]);
    cJSON_AddStringToObject(json, "asked", VIEWER_WORDS[decision->side]);
    cJSON_AddStringToObject(json, "edit", EDIT_KEYS[edit->kind]);
    cJSON_AddStringToObject(json, "player", VIEWER_WORDS[edit->player]);
    cJSON_AddNumberToObject(json, "amount", edit->amount);
    if (edit->what)
        cJSON_AddStringToObject(json, "what", edit->what);
    if (edit->card && edit->card <= table->game->card_count)
        cJSON_AddItemToObject(json, "card", edited_card(table, &table->game->cards[edit->card]));
    return json;
}

static CardId find_card(const Table *table, const cJSON *described) {
    for (int id = 1; described && id <= table->game->card_count; id++) {
        cJSON *own = edited_card(table, &table->game->cards[id]);
        bool same = cJSON_Compare(own, described, true);
        cJSON_Delete(own);
        if (same)
            return (CardId)id;
    }
    return 0;
}

bool find_edit(const Table *table, const cJSON *action, IwEdit *edit) {
    const IwDecision *decision = &table->game->decision;
    if (!decision->count || !same_text(json_string(action, "at"), DECISION_KEYS[decision->kind]) ||
        !same_text(json_string(action, "asked"), VIEWER_WORDS[decision->side]))
        return false;
    *edit = edit_from(action, json_string(action, "edit"),
                      (Side)viewer_named(json_string(action, "by")));
    edit->card = find_card(table, json_member(action, "card"));
    return (edit->card || !json_member(action, "card")) &&
           !edit_problem(&(Table){table->game, table->pool}, edit);
}
