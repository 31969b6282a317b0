// Naming a choice, and a moment of a game, in words that outlast a release.
#include "engine/records/record.h"

// Counts from 1 among the copies in its pile or root, and is 0 if nothing tells it from another.
static int place_among_copies(Game *game, const Card *card) {
    int copies = 0;
    int place = 0;
    if (zone_in(card->zone, ZONES_UNORDERED | ZONES_DECKS | BIT(ZONE_ICE)))
        return 0;
    FOR_EACH_CARD (other, game, card->zone) {
        copies += other->definition == card->definition &&
                  (card->zone != ZONE_ROOT || other->server == card->server);
        place = other == card ? copies : place;
    }
    return copies > 1 ? place : 0;
}

cJSON *card_by_meaning(const Table *table, const Card *card, bool with_place) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "title", pool_title(table->pool, card->definition));
    cJSON_AddStringToObject(json, "zone", ZONE_KEYS[card->zone]);
    if (zone_in(card->zone, ZONES_IN_SERVERS))
        cJSON_AddItemToObject(json, "server", server_in_json(card->server));
    if (card->position)
        cJSON_AddNumberToObject(json, "position", card->position);
    if (with_place && place_among_copies(table->game, card))
        cJSON_AddNumberToObject(json, "place", place_among_copies(table->game, card));
    if (card->zone == ZONE_ARCHIVES)
        cJSON_AddBoolToObject(json, "faceup", card->flags & CARD_FACEUP);
    return json;
}

// Counts from 1, among the abilities of the same kind on its card.
static int ability_number(const IwPool *pool, AbilityId id) {
    const Ability *ability = &pool->abilities[id];
    int number = 0;
    for (int other = pool->definitions[ability->card].first_ability; other <= id; other++)
        number += pool->abilities[other].kind == ability->kind;
    return number;
}

static cJSON *choice_by_meaning(const Table *table, const IwChoice *choice, bool with_place) {
    const Game *game = table->game;
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "by", VIEWER_WORDS[game->decision.side]);
    cJSON_AddStringToObject(json, "at", DECISION_KEYS[game->decision.kind]);
    cJSON_AddStringToObject(json, "do", CHOICE_KEYS[choice->kind]);
    if (choice->card)
        cJSON_AddItemToObject(json, "card",
                              card_by_meaning(table, &game->cards[choice->card], with_place));
    switch (choice->kind) {
    case IW_USE:
        cJSON_AddNumberToObject(json, "ability", ability_number(table->pool, choice->value));
        break;
    case IW_RESOLVE:
        cJSON_AddNumberToObject(
            json, "ability",
            ability_number(table->pool, game->pending[choice->value].instance.ability));
        break;
    case IW_RUN:
    case IW_SERVER:
    case IW_INSTALL_AT:
        cJSON_AddItemToObject(json, "server", server_in_json((Server)choice->value));
        break;
    case IW_NAME:
        cJSON_AddStringToObject(json, "name", pool_kind_name(table->pool, choice->value));
        break;
    case IW_BREAK:
    case IW_OPTION:
    case IW_NUMBER:
    case IW_PAY: cJSON_AddNumberToObject(json, "number", choice->value); break;
    default: break;
    }
    return json;
}

// Choices that read alike, such as one ability that has triggered twice, go by their order.
static cJSON *counted_action(const Table *table, int choice, bool with_place) {
    const IwChoice *choices = table->game->decision.choices;
    cJSON *json = choice_by_meaning(table, &choices[choice], with_place);
    int copy = 1;
    for (int i = 0; i < choice && choices[choice].kind != IW_NAME; i++) {
        if (choices[i].kind != choices[choice].kind)
            continue;
        cJSON *earlier = choice_by_meaning(table, &choices[i], with_place);
        copy += cJSON_Compare(earlier, json, true);
        cJSON_Delete(earlier);
    }
    if (copy > 1)
        cJSON_AddNumberToObject(json, "copy", copy);
    return json;
}

// One card's question can read just like another's, as can one access.
static const char *asking_card(const Table *table) {
    const Game *game = table->game;
    bool own_question =
        game->decision.kind == IW_DECIDE_OPTION || game->decision.kind == IW_DECIDE_TARGET ||
        game->decision.kind == IW_DECIDE_NUMBER || game->decision.kind == IW_DECIDE_SERVER ||
        game->decision.kind == IW_DECIDE_NAME;
    if (game->decision.kind == IW_DECIDE_MID_ACCESS && game->accessed)
        return pool_title(table->pool, game->cards[game->accessed].definition);
    if (!own_question || !game->resolution_count)
        return NULL;
    const Instance *asking = &game->resolutions[game->resolution_count - 1].instance;
    return pool_title(table->pool, table->pool->abilities[asking->ability].card);
}

static cJSON *action_with(const Table *table, int choice, bool place, bool asker) {
    cJSON *json = counted_action(table, choice, place);
    if (asker && asking_card(table))
        cJSON_AddStringToObject(json, "for", asking_card(table));
    return json;
}

cJSON *action_in_json(const Table *table, int choice) {
    return action_with(table, choice, true, true);
}

int find_action(const Table *table, const cJSON *action) {
    const IwDecision *decision = &table->game->decision;
    bool place = json_member(json_member(action, "card"), "place"); // Schema 1 has neither.
    bool asker = json_member(action, "for");
    for (int i = 0; i < decision->count; i++) {
        if (!same_text(json_string(action, "do"), CHOICE_KEYS[decision->choices[i].kind]))
            continue;
        cJSON *offered = action_with(table, i, place, asker);
        bool same = cJSON_Compare(offered, action, true);
        cJSON_Delete(offered);
        if (same)
            return i;
    }
    return -1;
}

void iw_choice_identify(const IwTable *table, int choice, Text *out) {
    if (choice < 0 || choice >= table->game->decision.count)
        return;
    cJSON *action = action_in_json(table, choice);
    json_print(action, out);
    cJSON_Delete(action);
}

int iw_choice_find(const IwTable *table, const char *meaning) {
    cJSON *action = cJSON_Parse(meaning);
    int choice = find_action(table, action);
    cJSON_Delete(action);
    return choice;
}

cJSON *vitals_in_json(const Table *table) {
    const Game *game = table->game;
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "turn", game->turn);
    cJSON_AddStringToObject(json, "phase", TURN_PHASE_KEYS[game->turn_phase]);
    cJSON_AddStringToObject(json, "run", RUN_PHASE_KEYS[game->run.phase]);
    if (game->run.phase != IW_NO_RUN)
        cJSON_AddNumberToObject(json, "position", game->run.position);
    if (game->run.phase == IW_MOVEMENT)
        cJSON_AddBoolToObject(json, "moved_inward", game->run.moved_inward);
    cJSON_AddNumberToObject(json, "clicks", game->players[game->active].clicks);
    cJSON_AddNumberToObject(json, "corp_credits", game->players[CORP].credits);
    cJSON_AddNumberToObject(json, "runner_credits", game->players[RUNNER].credits);
    cJSON_AddNumberToObject(json, "tags", game->tags);
    for (Zone zone = 0; zone <= ZONE_RIG; zone++)
        cJSON_AddNumberToObject(json, ZONE_KEYS[zone], game->piles[zone].size);
    return json;
}
