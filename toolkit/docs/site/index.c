// The index, which scripts fill in from the files that are written here; and a plain list of
// titles.
#include "toolkit/docs/site/site.h"

// Search results are scattered, so a file is fetched for about every card that is seen.
enum { FACES_PER_FILE = 8 };

// Deletes the JSON.
static void add_argument(cJSON *json, Text *script) {
    char *printed = cJSON_PrintUnformatted(json);
    text_add(script, printed);
    cJSON_free(printed);
    cJSON_Delete(json);
}

static void add_search_index(Site *site) {
    const Catalogue *catalogue = site->catalogue;
    cJSON *index = search_index(catalogue);
    cJSON *slugs = cJSON_AddArrayToObject(index, "slugs");
    for (int i = 0; i < catalogue->entry_count; i++)
        cJSON_AddItemToArray(slugs, cJSON_CreateString(catalogue->entries[i].slug));
    cJSON_AddNumberToObject(index, "faces_per_file", FACES_PER_FILE);
    Text script = {0};
    text_add(&script, "startSearch(");
    add_argument(index, &script);
    text_add(&script, ");\n");
    folder_add(site->folder, &script, "assets/index.js");
}

static void add_faces_file(Site *site, int file) {
    const Catalogue *catalogue = site->catalogue;
    cJSON *faces = cJSON_CreateArray();
    int first = file * FACES_PER_FILE;
    for (int i = first; i < catalogue->entry_count && i < first + FACES_PER_FILE; i++) {
        Page face = {site, .root = ""};
        page_add_card(&face, catalogue->entries[i].tree, 0);
        cJSON_AddItemToArray(faces, cJSON_CreateString(face.out.bytes));
        text_destroy(&face.out);
    }
    Text script = {0};
    text_format(&script, "Gallery.receive(%d, ", file);
    add_argument(faces, &script);
    text_add(&script, ");\n");
    folder_add(site->folder, &script, "faces/%d.js", file);
}

static void add_titles_page(Site *site) {
    const Catalogue *catalogue = site->catalogue;
    Page page = page_begin(site, "", TAB_CARDS, "Titles");
    html(&page.out, "<h1>Titles</h1>\n");
    for (const CardSet *set = catalogue->sets; set < END_OF(catalogue->sets, catalogue->set_count);
         set++) {
        html(&page.out, "<h2>%s<small>", set->name);
        page_add_byline(&page, set);
        html(&page.out, "</small></h2><p class=\"chips\">\n");
        for (int i = 0; i < set->entry_count; i++)
            page_add_title_link(&page, &set->entries[i]);
        html(&page.out, "</p>\n");
    }
    page_end(&page, "titles", NULL);
}

void add_index_page(Site *site) {
    const Catalogue *catalogue = site->catalogue;
    Page page = page_begin(site, "", TAB_CARDS, "Cards");
    bool one_set = catalogue->set_count == 1;
    html(&page.out, "<h1>%s</h1><p class=\"lead\">", one_set ? site->name : "Cards");
    page_add_count(&page, catalogue->entry_count, "card");
    if (one_set)
        page_add_byline(&page, &catalogue->sets[0]);
    else
        html(&page.out, " in %d sets", catalogue->set_count);
    html(&page.out,
         " · <a href=\"titles.html\">list of titles</a></p>\n"
         "<noscript><p class=\"notice\">Search needs scripts, which are off. The list of "
         "titles leads to every card.</p></noscript>\n<div class=\"gallery\"></div>\n");
    page_end(&page, "index", (const char *[]){"finder", "gallery", "search", "index", NULL});
    add_search_index(site);
    for (int file = 0; file * FACES_PER_FILE < catalogue->entry_count; file++)
        add_faces_file(site, file);
    add_titles_page(site);
}
