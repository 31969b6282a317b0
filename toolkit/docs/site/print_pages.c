// The pages of sheets to print.
#include "toolkit/docs/sheets.h"
#include "toolkit/docs/site/site.h"

enum { PER_MILLIMETRE = 10 };

static void add_set_links(Page *page) {
    const Catalogue *catalogue = page->site->catalogue;
    if (catalogue->set_count < 2)
        return;
    html(&page->out, "<p class=\"chips\"><a class=\"chip\" href=\"%sprint.html\">%s</a>\n",
         page->root, page->site->order->deck ? "The deck" : "All cards");
    for (const CardSet *set = catalogue->sets; set < END_OF(catalogue->sets, catalogue->set_count);
         set++)
        html(&page->out, "<a class=\"chip\" href=\"%sprint/%s.html\">%s <small>%d</small></a>\n",
             page->root, set->slug, set->name, set->entry_count);
    html(&page->out, "</p>\n");
}

static void add_unfit(Page *page, const Text *titles) {
    Text title = {0};
    html(&page->out, "<p class=\"notice\" id=\"overflows\">Too much text for the card, even in the "
                     "smallest type: ");
    for (const char *at = titles->bytes; take_line(&at, &title);)
        html(&page->out, "%s%s", title.bytes, *at ? "; " : ".");
    html(&page->out, "</p>");
    text_destroy(&title);
}

static void add_instructions(Page *page, const char *title, int count, const Text *unfit) {
    Text *out = &page->out;
    html(out, "<div class=\"instructions\"><h1>Print %s</h1><p class=\"lead\">", title);
    page_add_count(page, count, "face");
    html(out, " on ");
    page_add_count(page, (count + PER_SHEET - 1) / PER_SHEET, "sheet");
    html(out,
         ". Print at actual size, not “fit to page”, and each card will measure %d × %d mm. Cut "
         "between the marks, and sleeve any reverse face behind its front.</p>\n",
         CARD_WIDTH / PER_MILLIMETRE, CARD_HEIGHT / PER_MILLIMETRE);
    add_set_links(page);
    html(out, "<form class=\"paper\" autocomplete=\"off\" hidden><label>Paper <select>"
              "<option value=\"a4\">A4</option><option value=\"letter\">Letter</option></select>"
              "</label> <button type=\"button\">Print</button></form>\n");
    if (unfit->length)
        add_unfit(page, unfit);
    html(out, "</div>\n");
}

static void draw_sheets(Page *page, Faces faces, Text *out, Text *unfit) {
    for (int i = 0; i < faces.count; i++)
        faces.items[i].art = page_art(page, faces.items[i].card);
    for (int first = 0; first < faces.count; first += PER_SHEET) {
        html(out, "<section class=\"sheet\"><svg viewBox=\"0 0 %d %d\">", SHEET_WIDTH,
             SHEET_HEIGHT);
        draw_sheet(&faces, first, out, unfit);
        html(out, "</svg></section>\n");
    }
}

// Frees the faces.
static void add_sheets_page(Site *site, const char *within, const char *slug, const char *title,
                            Faces faces) {
    Page page = page_begin(site, within, TAB_PRINT, "Print");
    Text sheets = {0};
    Text unfit = {0};
    draw_sheets(&page, faces, &sheets, &unfit);
    add_instructions(&page, title, faces.count, &unfit);
    html(&page.out, "<div class=\"sheets\" data-paper=\"%s\">\n", site->order->paper);
    text_format(&page.out, "%s</div>\n", text_string(&sheets));
    page_end(&page, slug, (const char *[]){"sheets", NULL});
    text_destroy(&sheets);
    text_destroy(&unfit);
    memory_free(faces.items);
}

void add_sheets(Site *site) {
    const Catalogue *catalogue = site->catalogue;
    const PrintOrder *order = site->order;
    const char *all = catalogue->set_count == 1 ? site->name : "all cards";
    add_sheets_page(site, "", "print", order->deck ? order->deck : all,
                    faces_of_order(catalogue, order));
    for (int i = 0; catalogue->set_count > 1 && i < catalogue->set_count; i++) {
        const CardSet *set = &catalogue->sets[i];
        add_sheets_page(site, "print/", set->slug, set->name,
                        faces_of_entries(catalogue, set->entries, set->entry_count));
    }
}
