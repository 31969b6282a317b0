// The frame of every page, and the pieces that several have.
#include "toolkit/docs/assets.h"
#include "toolkit/docs/site/site.h"

static const struct {
    const char *name, *slug;
} TABS[TAB_COUNT] = {
    [TAB_CARDS] = {"Cards", "index"},
    [TAB_MECHANICS] = {"Mechanics", "mechanics"},
    [TAB_REFERENCE] = {"Reference", "reference"},
    [TAB_PRINT] = {"Print", "print"},
};

static void add_stylesheet(Page *page, const char *name) {
    html(&page->out, "<link rel=\"stylesheet\" href=\"%sassets/%s.css\">\n", page->root, name);
}

static void add_script(Page *page, const char *name) {
    html(&page->out, "<script src=\"%sassets/%s.js\"></script>\n", page->root, name);
}

Page page_begin(Site *site, const char *within, Tab tab, const char *title) {
    Page page = {site, within, *within ? "../" : "", tab};
    Text *out = &page.out;
    html(out,
         "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
         "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
         "<title>%s · %s</title>\n<link rel=\"icon\" href=\"data:,\">\n",
         title, site->name);
    add_stylesheet(&page, "card");
    add_stylesheet(&page, "site");
    if (tab == TAB_PRINT)
        add_stylesheet(&page, "sheets");
    text_format(out, "</head>\n<body>\n%s", SYMBOLS_SVG);
    html(out, "<header class=\"masthead\"><a class=\"brand\" href=\"%sindex.html\">", page.root);
    draw_symbol("ice", out);
    html(out, " %s</a><nav>", site->name);
    for (Tab other = 0; other < TAB_COUNT; other++)
        html(out, "<a href=\"%s%s.html\" aria-current=\"%s\">%s</a>", page.root, TABS[other].slug,
             other == tab ? "true" : "false", TABS[other].name);
    html(out, "</nav></header>\n<main>\n");
    return page;
}

void page_end(Page *page, const char *slug, const char *const *scripts) {
    html(&page->out, "</main>\n<footer>Made with Icewright, which generates each card’s text from "
                     "the rules that its engine plays.</footer>\n");
    for (; scripts && *scripts; scripts++)
        add_script(page, *scripts);
    html(&page->out, "</body>\n</html>\n");
    folder_add(page->site->folder, &page->out, "%s%s.html", page->within, slug);
}

// A path is kept with the way up from a folder before it, which a page at the top leaves off.
const char *page_art(Page *page, const CardTree *card) {
    Site *site = page->site;
    Text *path = &site->art[card->id];
    const char *added = card->presentation.art && !path->length
                            ? folder_add_art(site->folder, card, "assets")
                            : NULL;
    if (added)
        text_format(path, "../%s", added);
    return !path->length ? NULL : path->bytes + strlen("../") - strlen(page->root);
}

void page_add_card(Page *page, const CardTree *card, int face) {
    draw_card(&(Face){page->site->catalogue->program, card, face, page_art(page, card)},
              &page->out);
}

void page_add_written(Page *page, const char *text) {
    RulesText rules = {0};
    rules_add_written(&rules, text);
    draw_paragraphs(&rules, &page->out);
}

void page_add_tile(Page *page, const Entry *entry) {
    html(&page->out, "<a class=\"tile\" href=\"%scards/%s.html\">", page->root, entry->slug);
    page_add_card(page, entry->tree, 0);
    html(&page->out, "</a>");
}

void page_add_title_link(Page *page, const Entry *entry) {
    html(&page->out, "<a class=\"chip\" href=\"%scards/%s.html\">%s</a>\n", page->root, entry->slug,
         entry->title);
}

void page_add_mechanic_link(Page *page, const Mechanic *mechanic) {
    html(&page->out, "<a class=\"chip\" href=\"%smechanics/%s.html\">%s <small>%d</small></a>\n",
         page->root, mechanic->slug, mechanic->name, mechanic->entry_count);
}

void page_add_count(Page *page, int count, const char *noun) {
    html(&page->out, "%d %s%s", count, noun, count == 1 ? "" : "s");
}

void page_add_byline(Page *page, const CardSet *set) {
    if (set->author)
        html(&page->out, " · by %s", set->author);
    if (set->version)
        html(&page->out, " · version %s", set->version);
}
