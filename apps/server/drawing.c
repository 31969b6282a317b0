// Cards as the pages show them.
#include "apps/server/edition.h"
#include "toolkit/docs/card/card.h"

enum { MAX_CARDS_DRAWN = 64 }; // In one reply.

// The content security policy forbids inline styles, so the client applies them by script. Users'
// text cannot be taken for one, since its quotation marks have been escaped.
static cJSON *without_inline_styles(const char *html) {
    Text safe = {0};
    for (const char *style; (style = strstr(html, " style=\"")); html = style + 1) {
        text_add_bytes(&safe, html, (size_t)(style - html));
        text_add(&safe, " data-");
    }
    text_add(&safe, html);
    cJSON *json = cJSON_CreateString(safe.bytes);
    text_destroy(&safe);
    return json;
}

cJSON *draw_edition_card(const Edition *edition, DefinitionId card) {
    const Program *program = &edition->compilation->program;
    const CardTree *tree = program->cards[card];
    Text art = {0};
    store_read_art(edition->store, edition_art(edition, tree->title), &art);
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "type", CARD_TYPE_WORDS[tree->printed.type]);
    cJSON *faces = cJSON_AddArrayToObject(json, "faces");
    for (int face = 0; face < card_face_count(tree); face++) {
        Text html = {0};
        draw_card(program, tree, face, art.bytes, &html);
        cJSON_AddItemToArray(faces, without_inline_styles(html.bytes));
        text_destroy(&html);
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
