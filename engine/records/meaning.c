#include "engine/records/record.h"

#include "interp/checksum.h"

static cJSON *card_by_meaning(const Table *table, const Card *card) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "title", pool_title(table->pool, card->definition));
    cJSON_AddStringToObject(json, "zone", ZONE_KEYS[card->zone]);
    if (zone_in(card->zone, ZONES_IN_SERVERS))
        cJSON_AddItemToObject(json, "server", server_in_json(card->server));
    if (card->position)
        cJSON_AddNumberToObject(json, "position", card->position);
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

static cJSON *choice_by_meaning(const Table *table, const IwChoice *choice) {
    const Game *game = table->game;
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "by", VIEWER_WORDS[game->decision.side]);
    cJSON_AddStringToObject(json, "at", DECISION_KEYS[game->decision.kind]);
    cJSON_AddStringToObject(json, "do", CHOICE_KEYS[choice->kind]);
    if (choice->card)
        cJSON_AddItemToObject(json, "card", card_by_meaning(table, &game->cards[choice->card]));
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
    case IW_BREAK:
    case IW_OPTION:
    case IW_NUMBER:
    case IW_PAY: cJSON_AddNumberToObject(json, "number", choice->value); break;
    default: break;
    }
    return json;
}

// Choices that read alike, such as two copies in the rig, are told apart by their order.
cJSON *action_in_json(const Table *table, int choice) {
    const IwChoice *choices = table->game->decision.choices;
    cJSON *json = choice_by_meaning(table, &choices[choice]);
    int copy = 1;
    for (int i = 0; i < choice; i++) {
        if (choices[i].kind != choices[choice].kind)
            continue;
        cJSON *earlier = choice_by_meaning(table, &choices[i]);
        copy += cJSON_Compare(earlier, json, true);
        cJSON_Delete(earlier);
    }
    if (copy > 1)
        cJSON_AddNumberToObject(json, "copy", copy);
    return json;
}

int find_action(const Table *table, const cJSON *action) {
    const IwDecision *decision = &table->game->decision;
    for (int i = 0; i < decision->count; i++) {
        if (!same_text(json_string(action, "do"), CHOICE_KEYS[decision->choices[i].kind]))
            continue;
        cJSON *offered = action_in_json(table, i);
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
    cJSON_AddNumberToObject(json, "clicks", game->players[game->active].clicks);
    cJSON_AddNumberToObject(json, "corp_credits", game->players[CORP].credits);
    cJSON_AddNumberToObject(json, "runner_credits", game->players[RUNNER].credits);
    cJSON_AddNumberToObject(json, "tags", game->tags);
    for (Zone zone = 0; zone <= ZONE_RIG; zone++)
        cJSON_AddNumberToObject(json, ZONE_KEYS[zone], game->piles[zone].size);
    return json;
}

static uint32_t add_word(uint32_t sum, uint32_t word) {
    const uint8_t bytes[] = {(uint8_t)word, (uint8_t)(word >> 8), (uint8_t)(word >> 16),
                             (uint8_t)(word >> 24)};
    return checksum_add(sum, bytes, sizeof bytes);
}

static uint32_t checksum_of(const cJSON *json, const cJSON *skipped) {
    uint32_t sum = add_word(CHECKSUM_START, (uint32_t)json->type & 0xFF);
    if (json->string)
        sum = checksum_add(sum, json->string, strlen(json->string));
    if (cJSON_IsString(json))
        sum = checksum_add(sum, json->valuestring, strlen(json->valuestring));
    if (cJSON_IsNumber(json))
        sum = add_word(sum, (uint32_t)json->valueint);
    uint32_t members = 0;
    for (const cJSON *item = json->child; item; item = item->next) {
        if (cJSON_IsArray(json))
            sum = add_word(sum, checksum_of(item, NULL));
        else if (item != skipped)
            members += checksum_of(item, NULL);
    }
    return add_word(sum, members);
}

void record_checksum(const cJSON *record, Text *out) {
    text_format(out, "%08x", checksum_of(record, json_member(record, "checksum")));
}
