// The language reference, from the vocabulary's own rows and the definitions in force.
#include "toolkit/docs/glossary.h"
#include "toolkit/docs/site/site.h"

// Ids repeat from one class of word to the next.
static void add_anchor(Page *page, const Word *word) {
    for (WordClass class = 0; class < WORD_CLASS_COUNT; class ++)
        for (int row = 0; row < VOCABULARY[class].count; row++)
            if (word_at(class, row) == word)
                html(&page->out, "words-%d-%s", (int)class, word->id);
}

void page_add_reference_link(Page *page, const Word *word) {
    html(&page->out, "<a href=\"%sreference.html#", page->root);
    add_anchor(page, word);
    html(&page->out, "\"><code>%s</code></a>", word->name);
}

static void add_cell(Page *page, const char *label, void describe(const Word *, Text *),
                     const Word *word) {
    Text prose = {0};
    describe(word, &prose);
    html(&page->out, "<td data-label=\"%s\">", label);
    html_prose(&page->out, text_string(&prose));
    html(&page->out, "</td>");
    text_destroy(&prose);
}

static void add_users(Page *page, const Gloss *gloss) {
    html(&page->out, "<td data-label=\"Used by\">");
    for (int i = 0; i < MAX_EXAMPLES && gloss->examples[i]; i++) {
        html(&page->out, "%s", i ? ", " : "");
        page_add_title_link(page, gloss->examples[i]);
    }
    if (gloss->users > MAX_EXAMPLES)
        html(&page->out, " <a class=\"users\" href=\"index.html#word=%s\">and more</a>",
             gloss->word->name);
    html(&page->out, "</td>");
}

static void add_row(Page *page, const Gloss *gloss) {
    if (gloss->keyword) {
        html(&page->out, "<tr>");
    } else {
        html(&page->out, "<tr id=\"");
        add_anchor(page, gloss->word);
        html(&page->out, "\">");
    }
    html(&page->out, "<td><code>%s</code> <small>%s</small></td><td>", gloss->word->name,
         gloss->kind);
    html_prose(&page->out, gloss->meaning);
    if (gloss->keyword) {
        html(&page->out, "<details><summary>Its definition</summary>");
        page_add_source(page, gloss->keyword->span, gloss->keyword->body->span);
        html(&page->out, "</details>");
    }
    html(&page->out, "</td>");
    add_cell(page, "Takes", describe_parameters, gloss->word);
    add_cell(page, "Also", describe_uses, gloss->word);
    add_users(page, gloss);
    html(&page->out, "</tr>\n");
}

static bool has_topic(const Glossary *glossary, Topic topic) {
    for (int i = 0; i < glossary->count; i++)
        if (glossary->items[i].topic == topic)
            return true;
    return false;
}

static void add_topic(Page *page, const Glossary *glossary, Topic topic) {
    html(&page->out,
         "<h2 id=\"topic-%d\">%s</h2>\n<table class=\"words\"><thead><tr><th>Word</th>"
         "<th>Meaning</th><th>Takes</th><th>Also</th><th>Used by</th></tr></thead>\n",
         (int)topic, topic_heading(topic));
    for (int i = 0; i < glossary->count; i++)
        if (glossary->items[i].topic == topic)
            add_row(page, &glossary->items[i]);
    html(&page->out, "</table>\n");
}

static void add_types(Page *page) {
    html(&page->out, "<h2 id=\"types\">Types</h2>\n<table class=\"words\"><thead><tr>"
                     "<th>In a definition</th><th>Is</th><th>Example</th></tr></thead>\n");
    for (Type type = 0; type < TYPE_COUNT; type++)
        if (TYPES[type].word)
            html(&page->out,
                 "<tr><td><code>%s</code></td><td>%s</td>"
                 "<td data-label=\"Example\"><code>%s</code></td></tr>\n",
                 TYPES[type].word, TYPES[type].english, TYPES[type].example);
    html(&page->out, "</table>\n");
}

void add_reference_page(Site *site) {
    Page page = page_begin(site, "", TAB_REFERENCE, "Language reference");
    Glossary glossary = glossary_create(site->catalogue);
    html(&page.out, "<h1>Language reference</h1><p class=\"lead\">Every word that a card can use, "
                    "by what you want to do. Numbers in brackets are sections of the Comprehensive "
                    "Rules.</p>\n<p class=\"chips\">");
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++)
        if (has_topic(&glossary, topic))
            html(&page.out, "<a class=\"chip\" href=\"#topic-%d\">%s</a>\n", (int)topic,
                 topic_heading(topic));
    html(&page.out, "<a class=\"chip\" href=\"#types\">Types</a></p>\n");
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++)
        if (has_topic(&glossary, topic))
            add_topic(&page, &glossary, topic);
    glossary_destroy(&glossary);
    add_types(&page);
    page_end(&page, "reference", NULL);
}
