// A page for each mechanic, and one that lists them.
#include "toolkit/docs/site/site.h"

enum { MOST_FACES = 24 }; // On a page. Some mechanics have hundreds of cards.

static void add_meaning(Page *page, const Mechanic *mechanic) {
    if (mechanic->reminder) {
        html(&page->out, "<div class=\"panel\">");
        page_add_written(page, mechanic->reminder);
        html(&page->out, "</div>\n");
    }
    if (mechanic->keyword)
        page_add_source(page, mechanic->keyword->span, mechanic->keyword->body->span);
    if (mechanic->word) {
        html(&page->out, "<div class=\"panel\"><p>");
        html_prose(&page->out, mechanic->word->help);
        html(&page->out, " It is written ");
        page_add_reference_link(page, mechanic->word);
        html(&page->out, ".</p></div>\n");
    }
}

static void add_users(Page *page, const Mechanic *mechanic) {
    html(&page->out, "<h2>Cards that use it</h2><div class=\"gallery\">\n");
    for (int i = 0; i < mechanic->entry_count && i < MOST_FACES; i++)
        page_add_tile(page, mechanic->entries[i]);
    html(&page->out, "</div>\n");
    if (mechanic->entry_count <= MOST_FACES)
        return;
    html(&page->out, "<h2>And %d more</h2><p class=\"chips\">\n",
         mechanic->entry_count - MOST_FACES);
    for (int i = MOST_FACES; i < mechanic->entry_count; i++)
        page_add_title_link(page, mechanic->entries[i]);
    html(&page->out, "</p>\n");
}

static void add_mechanic_page(Site *site, const Mechanic *mechanic) {
    Page page = page_begin(site, "mechanics/", TAB_MECHANICS, mechanic->name);
    html(&page.out, "<h1>%s</h1><p class=\"lead\">%s · <a href=\"../index.html#mechanic=%s\">",
         mechanic->name, MECHANIC_HEADINGS[mechanic->kind], mechanic->slug);
    page_add_count(&page, mechanic->entry_count, "card");
    html(&page.out, "</a></p>\n");
    add_meaning(&page, mechanic);
    add_users(&page, mechanic);
    page_end(&page, mechanic->slug, NULL);
}

void add_mechanic_pages(Site *site) {
    Mechanic *const *mechanics = site->catalogue->mechanics;
    int count = site->catalogue->mechanic_count;
    Page page = page_begin(site, "", TAB_MECHANICS, "Mechanics");
    html(&page.out,
         "<h1>Mechanics</h1><p class=\"lead\">What the cards’ rules are made of, and how "
         "many cards use each.</p>\n");
    for (int i = 0; i < count; i++) {
        MechanicKind kind = mechanics[i]->kind;
        if (i == 0 || mechanics[i - 1]->kind != kind)
            html(&page.out, "<h2>%s</h2><p class=\"chips\">\n", MECHANIC_HEADINGS[kind]);
        page_add_mechanic_link(&page, mechanics[i]);
        if (i + 1 == count || mechanics[i + 1]->kind != kind)
            html(&page.out, "</p>\n");
        add_mechanic_page(site, mechanics[i]);
    }
    page_end(&page, "mechanics", NULL);
}
