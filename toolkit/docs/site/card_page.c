#include "toolkit/docs/site/site.h"
#include "toolkit/files/files.h"

enum { EXAMPLES_OPEN = 2 }; // The rest are folded away.

static void add_filter_link(Page *page, const char *facet, const char *value, const char *name) {
    html(&page->out, "<a class=\"chip facet\" href=\"../index.html#%s=%s\">%s</a>\n", facet, value,
         name);
}

static void add_heading(Page *page, const Entry *entry) {
    const Definition *card = entry->card;
    const Declared *subtypes = page->site->catalogue->program->subtypes.items;
    html(&page->out, "<header><h1>%s</h1><p class=\"lead\"><a href=\"../index.html#set=%s\">%s</a>",
         entry->title, entry->set->slug, entry->set->name);
    page_add_byline(page, entry->set);
    if (entry->tree->presentation.artist)
        html(&page->out, " · art by %s", entry->tree->presentation.artist);
    html(&page->out, "</p><p class=\"chips\">");
    add_filter_link(page, "faction", entry->tree->faction->word, entry->tree->faction->english);
    add_filter_link(page, "type", CARD_TYPE_WORDS[card->type], CARD_TYPE_WORDS[card->type]);
    for (int i = 0; i < card->subtype_count; i++)
        add_filter_link(page, "subtype", subtypes[card->subtypes[i]].word,
                        subtypes[card->subtypes[i]].english);
    html(&page->out, "</p></header>\n");
}

// ---- Text

static void add_written(Page *page, const char *heading, const char *text) {
    html(&page->out, "<div class=\"panel\"><h3>%s</h3>", heading);
    page_add_written(page, text);
    html(&page->out, "</div>\n");
}

static void add_texts(Page *page, const Entry *entry) {
    const Catalogue *catalogue = page->site->catalogue;
    const CardTree *card = entry->tree;
    Text *out = &page->out;
    if (card->draft_count)
        html(out, "<p class=\"notice\">This card is a draft. Some of its text has no rules yet, so "
                  "players resolve that by hand.</p>\n");
    html(out, "<div class=\"texts\">");
    if (card->presentation.wording)
        add_written(page, "The author’s wording", card->presentation.wording);
    html(out, "<div class=\"panel\"><h3>Generated from its rules</h3>");
    for (int face = 0; face < card_face_count(card); face++) {
        if (face) {
            html(out, "<h4>");
            english_for_face_name(card, face, out);
            html(out, "</h4>");
        }
        RulesText rules = {0};
        rules_add_generated(&rules, catalogue->program, card, face);
        draw_paragraphs(&rules, out);
    }
    if (!*pool_string(catalogue->pool, entry->card->text))
        html(out, "<p><i>This card has no abilities.</i></p>");
    html(out, "</div>\n");
    if (entry->printed)
        add_written(page, "As printed", entry->printed->plain);
    html(out, "</div>\n");
    for (int i = 0; entry->printed && i < card->waiver_count; i++)
        html(out, "<p class=\"notice\">A known difference from the printed text: %s</p>\n",
             card->waivers[i].reason);
}

// ---- Abilities

typedef struct {
    Page *page;
    const CardTree *card;
    int count;
} AbilityTable;

typedef void AbilityWording(const Program *, const CardTree *, const AbilityTree *, Text *);

static const char *kind_in_english(const AbilityTree *ability) {
    static const char *const KINDS[ABILITY_KIND_COUNT] = {
        [ABILITY_TRIGGER] = "Conditional",
        [ABILITY_INTERRUPT] = "Interrupt",
        [ABILITY_REPLACEMENT] = "Replacement",
        [ABILITY_PROHIBITION] = "Static",
        [ABILITY_STATIC] = "Static",
        [ABILITY_COST] = "Cost",
        [ABILITY_PRICE] = "Static",
        [ABILITY_PAID] = "Paid",
        [ABILITY_PLAY] = "Play",
        [ABILITY_SUBROUTINE] = "Subroutine",
    };
    return KINDS[ability->kind];
}

static void add_wording(const AbilityTable *table, const AbilityTree *ability,
                        AbilityWording *word) {
    Text text = {0};
    RulesText rules = {0};
    word(table->page->site->catalogue->program, table->card, ability, &text);
    rules_add_english(&rules, &text);
    draw_inline(&rules, &table->page->out);
    text_destroy(&text);
}

// One that another ability creates is described as part of that.
static void add_ability(const Term *term, void *context) {
    AbilityTable *table = context;
    const AbilityTree *ability = term->ability;
    Text *out = &table->page->out;
    if (!ability || ability->echo || ability->flags & (ABILITY_NESTED | ABILITY_GRANTED))
        return;
    if (table->count++ == 0)
        html(out, "<h2>When and where it works</h2>\n<table class=\"abilities\"><thead><tr>"
                  "<th>Ability</th><th>Where the card is</th><th>When</th></tr></thead>\n");
    html(out, "<tr><td><span class=\"kind\">%s</span> ", kind_in_english(ability));
    add_wording(table, ability, english_for_ability);
    html(out, "</td><td data-label=\"Where\">");
    add_wording(table, ability, english_for_place);
    html(out, "</td><td data-label=\"When\">");
    add_wording(table, ability, english_for_timing);
    html(out, "</td></tr>\n");
}

static void add_abilities(Page *page, const CardTree *card) {
    AbilityTable table = {page, card};
    term_walk(card->abilities, add_ability, &table);
    if (table.count)
        html(&page->out, "</table>\n");
}

static void add_mechanics(Page *page, const Entry *entry) {
    int shown = 0;
    for (int i = 0; i < entry->mechanic_count; i++) {
        if (!entry->mechanics[i]->slug)
            continue;
        if (shown++ == 0)
            html(&page->out, "<h2>Mechanics</h2>\n<p class=\"chips\">");
        page_add_mechanic_link(page, entry->mechanics[i]);
    }
    if (shown)
        html(&page->out, "</p>\n");
}

// ---- Source and tests

static void add_source(Page *page, const Entry *entry) {
    const CardTree *card = entry->tree;
    const char *path = card->span.source->name; // Its folders are the author's own business.
    html(&page->out, "<h2>Source <small>%s</small></h2>\n", path_last_part(path));
    for (int i = 0; i < entry->mechanic_count; i++) {
        const KeywordTree *keyword = entry->mechanics[i]->keyword;
        if (!entry->mechanics[i]->slug)
            page_add_source(page, keyword->span, keyword->body->span);
    }
    page_add_source(page, card->span, card->node->body->span);
}

static void add_examples(Page *page, const Entry *entry) {
    if (!entry->test_count)
        return;
    html(&page->out, "<h2>Worked examples <small>");
    page_add_count(page, entry->test_count, "test");
    html(&page->out, "</small></h2>\n");
    for (int i = 0; i < entry->test_count; i++) {
        const Node *test = entry->tests[i];
        Span last = test->span;
        FOR_EACH (step, test->list)
            last = step->span;
        html(&page->out, "<details%s><summary>%s</summary>", i < EXAMPLES_OPEN ? " open" : "",
             test->text);
        page_add_source(page, test->span, last);
        html(&page->out, "</details>\n");
    }
}

static void add_neighbours(Page *page, const Entry *entry) {
    const Catalogue *catalogue = page->site->catalogue;
    html(&page->out, "<nav class=\"neighbours\">");
    if (entry > catalogue->entries)
        html(&page->out, "<a rel=\"prev\" href=\"%s.html\">← %s</a>", entry[-1].slug,
             entry[-1].title);
    if (entry + 1 < catalogue->entries + catalogue->entry_count)
        html(&page->out, "<a rel=\"next\" href=\"%s.html\">%s →</a>", entry[1].slug,
             entry[1].title);
    html(&page->out, "</nav>\n");
}

void add_card_page(Site *site, const Entry *entry) {
    Page page = page_begin(site, "cards/", TAB_CARDS, entry->title);
    Palette palette = palette_of(entry->tree->faction);
    html(&page.out, "<article class=\"card-page\" style=\"--faction:%s\">\n", palette.main.hex);
    add_heading(&page, entry);
    html(&page.out, "<div class=\"faces\">");
    for (int face = 0; face < card_face_count(entry->tree); face++)
        page_add_card(&page, entry->tree, face);
    html(&page.out, "</div>\n<div class=\"details\">");
    add_texts(&page, entry);
    add_abilities(&page, entry->tree);
    add_mechanics(&page, entry);
    add_source(&page, entry);
    add_examples(&page, entry);
    add_neighbours(&page, entry);
    html(&page.out, "</div></article>\n");
    page_end(&page, entry->slug, NULL);
}
