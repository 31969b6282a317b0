// What the pages' card search works from.
#include "apps/server/edition.h"
#include "toolkit/docs/docs.h"

void answer_search_index(const Edition *edition, Reply *reply) {
    Catalogue *catalogue = catalogue_create(edition->pool, 0, edition->compilation, NULL);
    *reply = (Reply){.json = search_index(catalogue)};
    add_deck_titles(edition, cJSON_AddObjectToObject(reply->json, "decks"));
    catalogue_destroy(catalogue);
}
