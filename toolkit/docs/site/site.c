#include "toolkit/docs/site/site.h"

#include "interp/support/memory.h"
#include "toolkit/docs/assets.h"

static void add_assets(Folder *folder) {
    static const struct {
        const char *name, *contents;
    } ASSETS[] = {
        {"card.css", CARD_CSS},     {"site.css", SITE_CSS},   {"sheets.css", SHEETS_CSS},
        {"search.js", SEARCH_JS},   {"sheets.js", SHEETS_JS}, {"finder.js", FINDER_JS},
        {"gallery.js", GALLERY_JS},
    };
    for (int i = 0; i < COUNT_OF(ASSETS); i++) {
        Text contents = {0};
        text_add(&contents, ASSETS[i].contents);
        folder_add(folder, &contents, "assets/%s", ASSETS[i].name);
    }
}

void site_build(const Catalogue *catalogue, const PrintOrder *order, Folder *folder) {
    Site site = {catalogue, order, folder,
                 catalogue->set_count == 1 ? catalogue->sets[0].name : "Icewright",
                 memory_allocate((size_t)catalogue->program->card_count, sizeof(Text))};
    add_assets(folder);
    for (int i = 0; i < catalogue->entry_count; i++)
        add_card_page(&site, &catalogue->entries[i]);
    add_mechanic_pages(&site);
    add_reference_page(&site);
    add_sheets(&site);
    add_index_page(&site);
    scanned_destroy(&site.scanned);
    for (int i = 0; i < catalogue->program->card_count; i++)
        text_destroy(&site.art[i]);
    memory_free(site.art);
}
