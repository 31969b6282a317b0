#include "toolkit/docs/docs.h"

static void add_if_given(cJSON *json, const char *key, const char *text) {
    if (text)
        cJSON_AddStringToObject(json, key, text);
}

static void add_stats(cJSON *json, const Definition *card) {
    cJSON_AddBoolToObject(json, "unique", card->flags & DEFINITION_UNIQUE);
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        if (card->x_stats & BIT(stat))
            cJSON_AddStringToObject(json, STAT_WORDS[stat], "X");
        else if (card->stats[stat] != NO_STAT)
            cJSON_AddNumberToObject(json, STAT_WORDS[stat], card->stats[stat]);
}

// What only a card's source can tell.
static void add_authorship(cJSON *json, const Entry *entry) {
    const CardTree *tree = entry->tree;
    add_if_given(json, "set_name", entry->set->name);
    add_if_given(json, "set_author", entry->set->author);
    add_if_given(json, "set_version", entry->set->version);
    add_if_given(json, "wording", tree->presentation.wording);
    add_if_given(json, "flavour", tree->presentation.flavour);
    add_if_given(json, "art", tree->presentation.art);
    add_if_given(json, "artist", tree->presentation.artist);
    cJSON *drafts = cJSON_AddArrayToObject(json, "drafts");
    for (int i = 0; i < tree->draft_count; i++)
        cJSON_AddItemToArray(drafts, cJSON_CreateString(tree->drafts[i].text));
    cJSON *mechanics = cJSON_AddArrayToObject(json, "mechanics");
    cJSON *reminders = cJSON_AddObjectToObject(json, "reminders");
    for (int i = 0; i < entry->mechanic_count; i++) {
        const Mechanic *mechanic = entry->mechanics[i];
        if (mechanic->slug)
            cJSON_AddItemToArray(mechanics, cJSON_CreateString(mechanic->name));
        add_if_given(reminders, mechanic->name, mechanic->reminder);
    }
}

static cJSON *card_in_json(const Pool *pool, const Entry *entry) {
    const Definition *card = entry->card;
    cJSON *json = cJSON_CreateObject();
    const char *code = pool_string(pool, card->code);
    cJSON_AddItemToObject(json, "code", code[0] ? cJSON_CreateString(code) : cJSON_CreateNull());
    cJSON_AddStringToObject(json, "title", entry->title);
    cJSON_AddStringToObject(json, "set", pool_string(pool, card->set));
    cJSON_AddStringToObject(json, "side", SIDE_WORDS[card->side]);
    cJSON_AddStringToObject(json, "faction", pool_string(pool, card->faction));
    cJSON_AddStringToObject(json, "type", CARD_TYPE_WORDS[card->type]);
    cJSON *subtypes = cJSON_AddArrayToObject(json, "subtypes");
    for (int i = 0; i < card->subtype_count; i++)
        cJSON_AddItemToArray(subtypes, cJSON_CreateString(pool_string(
                                           pool, pool->subtype_names[card->subtypes[i]])));
    add_stats(json, card);
    cJSON_AddStringToObject(json, "text", pool_string(pool, card->text));
    cJSON_AddStringToObject(json, "file", pool_string(pool, card->file));
    cJSON_AddBoolToObject(json, "draft", card->flags & DEFINITION_DRAFT);
    add_if_given(json, "printed_text", entry->printed ? entry->printed->plain : NULL);
    if (entry->tree)
        add_authorship(json, entry);
    return json;
}

cJSON *cards_in_json(const Catalogue *catalogue) {
    cJSON *cards = cJSON_CreateArray();
    for (int i = 0; i < catalogue->entry_count; i++)
        cJSON_AddItemToArray(cards, card_in_json(catalogue->pool, &catalogue->entries[i]));
    return cards;
}
