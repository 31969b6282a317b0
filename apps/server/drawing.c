// Cards as the pages show them.
#include "apps/server/edition.h"
#include "toolkit/docs/card/card.h"

enum { MAX_CARDS_DRAWN = 64 }; // In one reply.

// What a card shows when it is too small for its face to be read.
static void add_at_a_glance(const Program *program, const CardTree *tree, cJSON *json) {
    const Definition *printed = &tree->printed;
    cJSON_AddStringToObject(json, "type", CARD_TYPE_WORDS[printed->type]);
    cJSON_AddStringToObject(json, "side", SIDE_WORDS[printed->side]);
    cJSON_AddStringToObject(json, "faction", tree->faction->english);
    Palette palette = palette_of(tree->faction);
    cJSON_AddStringToObject(json, "colour", palette.main.hex);
    cJSON *subtypes = cJSON_AddArrayToObject(json, "subtypes");
    for (int i = 0; i < printed->subtype_count; i++)
        cJSON_AddItemToArray(
            subtypes, cJSON_CreateString(program->subtypes.items[printed->subtypes[i]].english));
    cJSON *stats = cJSON_AddObjectToObject(json, "stats");
    for (int stat = 0; stat < STAT_COUNT; stat++)
        if (printed->x_stats & BIT(stat))
            cJSON_AddStringToObject(stats, STAT_WORDS[stat], "X");
        else if (printed->stats[stat] != NO_STAT)
            cJSON_AddNumberToObject(stats, STAT_WORDS[stat], printed->stats[stat]);
}

cJSON *draw_edition_card(const Edition *edition, DefinitionId card) {
    const Program *program = &edition->compilation->program;
    const CardTree *tree = program->cards[card];
    Text art = {0};
    store_read_art(edition->store, edition_art(edition, tree->title), &art);
    cJSON *json = cJSON_CreateObject();
    add_at_a_glance(program, tree, json);
    cJSON_AddBoolToObject(json, "drafted", is_drafted(edition, card));
    cJSON *faces = cJSON_AddArrayToObject(json, "faces");
    for (int face = 0; face < card_face_count(tree); face++) {
        Text svg = {0};
        draw_card(&(Face){program, tree, face, art.bytes}, &svg);
        cJSON_AddItemToArray(faces, cJSON_CreateString(svg.bytes));
        text_destroy(&svg);
    }
    text_destroy(&art);
    return json;
}

void add_if_asked_for(const Edition *edition, DefinitionId card, const cJSON *message,
                      Reply *reply) {
    const char *title = pool_title(edition->pool, card);
    cJSON *titles = cJSON_GetObjectItemCaseSensitive(reply->json, "titles");
    if (titles && !json_lists(titles, title))
        cJSON_AddItemToArray(titles, cJSON_CreateString(title));
    else if (json_lists(json_given(message, "titles"), title))
        json_set(cJSON_GetObjectItemCaseSensitive(reply->json, "cards"), title,
                 draw_edition_card(edition, card));
}

void answer_cards(const Edition *edition, const cJSON *message, Reply *reply) {
    const cJSON *titles = json_given(message, "titles");
    if (titles && (!cJSON_IsArray(titles) || cJSON_GetArraySize(titles) > MAX_CARDS_DRAWN)) {
        refuse(reply, REFUSE_BAD_REQUEST, "`titles` must be a list of up to %d.", MAX_CARDS_DRAWN);
        return;
    }
    cJSON *found = titles ? cJSON_AddObjectToObject(answer(reply), "cards")
                          : cJSON_AddArrayToObject(answer(reply), "titles");
    for (int card = 0; card < edition->pool->definition_count; card++) {
        const char *title = pool_title(edition->pool, card);
        if (!titles)
            cJSON_AddItemToArray(found, cJSON_CreateString(title));
        else if (json_lists(titles, title))
            cJSON_AddItemToObject(found, title, draw_edition_card(edition, (DefinitionId)card));
    }
}
