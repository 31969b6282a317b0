// The index: every card, under filters that search.js works.
#include "toolkit/docs/site/site.h"

#include "interp/support/memory.h"

#include <stdlib.h>

static void begin_filter(Text *out, const char *name, const char *label) {
    html(out, "<label>%s<select name=\"%s\"><option value=\"\">Any</option>", label, name);
}

static void add_option(Text *out, const char *value, const char *name) {
    html(out, "<option value=\"%s\">", value);
    size_t start = out->length;
    html(out, "%s</option>", name);
    text_capitalise(out, start);
}

static void end_filter(Text *out) {
    html(out, "</select></label>\n");
}

// Which of each facet's values some card has.
typedef struct {
    bool sides[SIDE_COUNT], types[CARD_TYPE_COUNT];
    bool factions[MAX_DECLARATIONS], subtypes[MAX_DECLARATIONS];
} Present;

static Present find_present(const Catalogue *catalogue) {
    Present present = {0};
    for (int i = 0; i < catalogue->entry_count; i++) {
        const Entry *entry = &catalogue->entries[i];
        present.sides[entry->card->side] = present.types[entry->card->type] = true;
        present.factions[entry->tree->faction - catalogue->program->factions.items] = true;
        for (int j = 0; j < entry->card->subtype_count; j++)
            present.subtypes[entry->card->subtypes[j]] = true;
    }
    return present;
}

static void add_words(Text *out, const char *const *words, const bool *present, int count) {
    for (int i = 0; i < count; i++)
        if (present[i])
            add_option(out, words[i], words[i]);
    end_filter(out);
}

static void add_factions(Text *out, const Declarations *factions, const bool *present) {
    for (Side side = 0; side < SIDE_COUNT; side++) {
        html(out, "<optgroup label=\"%s\">", side == CORP ? "Corp" : "Runner");
        for (int i = 0; i < factions->count; i++)
            if (present[i] && factions->items[i].side == side)
                add_option(out, factions->items[i].word, factions->items[i].english);
        html(out, "</optgroup>");
    }
    end_filter(out);
}

static int by_word(const void *first, const void *second) {
    return strcmp(((const Declared *)first)->word, ((const Declared *)second)->word);
}

static void add_subtypes(Text *out, const Declarations *subtypes, const bool *present) {
    Declared *sorted = memory_allocate((size_t)subtypes->count, sizeof *sorted);
    size_t count = 0;
    for (int i = 0; i < subtypes->count; i++)
        if (present[i])
            sorted[count++] = subtypes->items[i];
    qsort(sorted, count, sizeof *sorted, by_word);
    for (size_t i = 0; i < count; i++)
        add_option(out, sorted[i].word, sorted[i].english);
    memory_free(sorted);
    end_filter(out);
}

static void add_mechanics(Text *out, const Catalogue *catalogue) {
    for (MechanicKind kind = 0; kind < MECHANIC_KIND_COUNT; kind++) {
        html(out, "<optgroup label=\"%s\">", MECHANIC_HEADINGS[kind]);
        for (int i = 0; i < catalogue->mechanic_count; i++)
            if (catalogue->mechanics[i]->kind == kind)
                add_option(out, catalogue->mechanics[i]->slug, catalogue->mechanics[i]->name);
        html(out, "</optgroup>");
    }
    end_filter(out);
}

static void add_filters(Text *out, const Catalogue *catalogue) {
    Present present = find_present(catalogue);
    html(out, "<form class=\"filters\" role=\"search\" autocomplete=\"off\" hidden>\n"
              "<input type=\"search\" name=\"q\" aria-label=\"Search\" "
              "placeholder=\"Search titles and text\">\n");
    begin_filter(out, "side", "Side");
    add_words(out, SIDE_WORDS, present.sides, SIDE_COUNT);
    begin_filter(out, "faction", "Faction");
    add_factions(out, &catalogue->program->factions, present.factions);
    begin_filter(out, "type", "Type");
    add_words(out, CARD_TYPE_WORDS, present.types, CARD_TYPE_COUNT);
    begin_filter(out, "subtype", "Subtype");
    add_subtypes(out, &catalogue->program->subtypes, present.subtypes);
    begin_filter(out, "set", "Set");
    for (int i = 0; i < catalogue->set_count; i++)
        add_option(out, catalogue->sets[i].slug, catalogue->sets[i].name);
    end_filter(out);
    begin_filter(out, "mechanic", "Mechanic");
    add_mechanics(out, catalogue);
    html(out, "<p><output></output> <button type=\"reset\">Clear</button></p></form>\n");
}

static int largest_first(const void *first, const void *second) {
    const CardSet *a = first;
    const CardSet *b = second;
    return a->entry_count != b->entry_count ? b->entry_count - a->entry_count
                                            : strcmp(a->slug, b->slug);
}

static void add_sets(Page *page) {
    size_t count = (size_t)page->site->catalogue->set_count;
    CardSet *sets = memory_allocate(count, sizeof *sets);
    for (size_t i = 0; i < count; i++)
        sets[i] = page->site->catalogue->sets[i];
    qsort(sets, count, sizeof *sets, largest_first);
    for (const CardSet *set = sets; set < sets + count; set++) {
        html(&page->out, "<section class=\"set\">");
        if (count > 1) {
            html(&page->out, "<h2>%s<small>", set->name);
            page_add_byline(page, set);
            html(&page->out, "</small></h2>");
        }
        html(&page->out, "<div class=\"gallery\">\n");
        for (int i = 0; i < set->entry_count; i++)
            page_add_tile(page, &set->entries[i]);
        html(&page->out, "</div></section>\n");
    }
    memory_free(sets);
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
    html(&page.out, "</p>\n");
    add_filters(&page.out, catalogue);
    add_sets(&page);
    page_end(&page, "index", "search");
}
