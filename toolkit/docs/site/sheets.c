// Print-and-play sheets: three cards by three, edge to edge, with cut marks in the margins.
#include "toolkit/docs/site/site.h"

#include "interp/support/memory.h"

// Lengths are in millimetres.
enum {
    ACROSS = 3,
    PER_SHEET = 9,
    CARD_WIDTH = 63,
    CARD_HEIGHT = 88,
    MARK_GAP = 1,
    MARK_LENGTH = 5
};

typedef struct {
    const CardTree *card;
    int face;
} Slot;

typedef struct {
    Slot *slots;
    int count;
} Slots;

// A reverse face is printed as a card of its own, to be sleeved behind the front.
static void add_faces(Slots *slots, const CardTree *card) {
    for (int face = 0; face < card_face_count(card); face++)
        APPEND(slots->slots, slots->count, (Slot){card, face});
}

static void draw_cut_marks(Text *out) {
    int width = ACROSS * CARD_WIDTH;
    int height = ACROSS * CARD_HEIGHT;
    html(out, "<svg class=\"cut-marks\" viewBox=\"0 0 %d %d\" aria-hidden=\"true\"><path d=\"",
         width, height);
    for (int cut = 0; cut <= ACROSS; cut++) {
        int x = cut * CARD_WIDTH;
        int y = cut * CARD_HEIGHT;
        html(out, "M%d %dv%dM%d %dv%d", x, -MARK_GAP, -MARK_LENGTH, x, height + MARK_GAP,
             MARK_LENGTH);
        html(out, "M%d %dh%dM%d %dh%d", -MARK_GAP, y, -MARK_LENGTH, width + MARK_GAP, y,
             MARK_LENGTH);
    }
    html(out, "\"/></svg>\n");
}

static void add_set_links(Page *page) {
    const Catalogue *catalogue = page->site->catalogue;
    if (catalogue->set_count < 2)
        return;
    html(&page->out, "<p class=\"chips\"><a class=\"chip\" href=\"%sprint.html\">%s</a>\n",
         page->root, page->site->order->deck ? "The deck" : "All cards");
    for (const CardSet *set = catalogue->sets; set < catalogue->sets + catalogue->set_count; set++)
        html(&page->out, "<a class=\"chip\" href=\"%sprint/%s.html\">%s <small>%d</small></a>\n",
             page->root, set->slug, set->name, set->entry_count);
    html(&page->out, "</p>\n");
}

static void add_instructions(Page *page, const char *title, int count) {
    Text *out = &page->out;
    html(out, "<div class=\"instructions\"><h1>Print %s</h1><p class=\"lead\">", title);
    page_add_count(page, count, "face");
    html(out, " on ");
    page_add_count(page, (count + PER_SHEET - 1) / PER_SHEET, "sheet");
    html(out,
         ". Print at actual size, not “fit to page”, and each card will measure %d × %d mm. Cut "
         "between the marks, and sleeve any reverse face behind its front.</p>\n",
         CARD_WIDTH, CARD_HEIGHT);
    add_set_links(page);
    html(out, "<form class=\"paper\" autocomplete=\"off\" hidden><label>Paper <select>"
              "<option value=\"a4\">A4</option><option value=\"letter\">Letter</option></select>"
              "</label> <button type=\"button\">Print</button></form>\n"
              "<p class=\"notice\" id=\"overflows\" role=\"alert\">Scripts are off, so nothing has "
              "checked that each card’s text fits. Look before you print.</p></div>\n");
}

// Frees the slots.
static void add_sheets_page(Site *site, const char *within, const char *slug, const char *title,
                            Slots *slots) {
    Page page = page_begin(site, within, TAB_PRINT, "Print");
    add_instructions(&page, title, slots->count);
    html(&page.out, "<div class=\"sheets\" data-paper=\"%s\">\n", site->order->paper);
    for (int first = 0; first < slots->count; first += PER_SHEET) {
        html(&page.out, "<section class=\"sheet\"><div class=\"cards\">");
        draw_cut_marks(&page.out);
        for (int i = first; i < slots->count && i < first + PER_SHEET; i++)
            page_add_card(&page, slots->slots[i].card, slots->slots[i].face);
        html(&page.out, "</div></section>\n");
    }
    html(&page.out, "</div>\n");
    page_end(&page, slug, (const char *[]){"sheets", NULL});
    memory_free(slots->slots);
}

static Slots each_once(const Entry *entries, int count) {
    Slots slots = {0};
    for (int i = 0; i < count; i++)
        add_faces(&slots, entries[i].tree);
    return slots;
}

void add_sheets(Site *site) {
    const Catalogue *catalogue = site->catalogue;
    const PrintOrder *order = site->order;
    Slots slots = order->deck ? (Slots){0} : each_once(catalogue->entries, catalogue->entry_count);
    for (int i = 0; i < order->card_count; i++)
        add_faces(&slots, catalogue->program->cards[order->cards[i]]);
    const char *all = catalogue->set_count == 1 ? site->name : "all cards";
    add_sheets_page(site, "", "print", order->deck ? order->deck : all, &slots);
    for (int i = 0; catalogue->set_count > 1 && i < catalogue->set_count; i++) {
        const CardSet *set = &catalogue->sets[i];
        slots = each_once(set->entries, set->entry_count);
        add_sheets_page(site, "print/", set->slug, set->name, &slots);
    }
}
