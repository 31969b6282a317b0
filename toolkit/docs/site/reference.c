// The language reference, from the vocabulary's own rows and the definitions in force.
#include "toolkit/docs/site/site.h"
#include "toolkit/docs/vocabulary.h"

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

static void add_users(Page *page, const Word *word) {
    const Catalogue *catalogue = page->site->catalogue;
    for (int i = 0; i < catalogue->mechanic_count; i++) {
        const Mechanic *mechanic = catalogue->mechanics[i];
        if (word != (mechanic->keyword ? &mechanic->keyword->word : mechanic->word))
            continue;
        html(&page->out, " <a class=\"users\" href=\"mechanics/%s.html\">", mechanic->slug);
        page_add_count(page, mechanic->entry_count, "card");
        html(&page->out, "</a>");
    }
}

static void add_words(Page *page, WordClass class) {
    const VocabularySection *section = &VOCABULARY_SECTIONS[class];
    html(&page->out, "<h2 id=\"words-%d\">%s</h2><p>", (int)class, section->heading);
    html_prose(&page->out, section->introduction);
    html(&page->out, "</p>\n<table class=\"words\"><thead><tr><th>Word</th><th>Meaning</th>"
                     "<th>Takes</th><th>Also</th></tr></thead>\n");
    for (int row = 0; row < VOCABULARY[class].count; row++) {
        const Word *word = word_at(class, row);
        if (!word->name)
            continue;
        html(&page->out, "<tr id=\"");
        add_anchor(page, word);
        html(&page->out, "\"><td><code>%s</code></td><td>", word->name);
        html_prose(&page->out, word->help);
        add_users(page, word);
        html(&page->out, "</td>");
        add_cell(page, "Takes", describe_parameters, word);
        add_cell(page, "Also", describe_uses, word);
        html(&page->out, "</tr>\n");
    }
    html(&page->out, "</table>\n");
}

static bool holds_a_card(const Program *program, const Source *source) {
    for (int i = 0; i < program->card_count; i++)
        if (program->cards[i]->span.source == source)
            return true;
    return false;
}

// Those beside a card are its own shorthand, unless they have a reminder.
static void add_keywords(Page *page) {
    const Program *program = page->site->catalogue->program;
    html(&page->out, "<h2 id=\"keywords\">Keywords</h2><p>Definitions written in the language "
                     "itself.</p>\n");
    for (int i = 0; i < program->keyword_count; i++) {
        const KeywordTree *keyword = program->keywords[i];
        if (!keyword->word.reminder && holds_a_card(program, keyword->span.source))
            continue;
        html(&page->out, "<h3><code>%s</code>", keyword->word.name);
        add_users(page, &keyword->word);
        html(&page->out, "</h3>");
        page_add_source(page, keyword->span, keyword->body->span);
    }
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
    html(&page.out, "<h1>Language reference</h1><p class=\"lead\">Every word that a card can use, "
                    "from the table that the compiler and the engine read. Numbers in brackets are "
                    "sections of the Comprehensive Rules.</p>\n<p class=\"chips\">");
    for (WordClass class = 0; class < WORD_CLASS_COUNT; class ++)
        html(&page.out, "<a class=\"chip\" href=\"#words-%d\">%s</a>\n", (int)class,
             VOCABULARY_SECTIONS[class].heading);
    html(&page.out, "<a class=\"chip\" href=\"#keywords\">Keywords</a>\n"
                    "<a class=\"chip\" href=\"#types\">Types</a></p>\n");
    for (WordClass class = 0; class < WORD_CLASS_COUNT; class ++)
        add_words(&page, class);
    add_keywords(&page);
    add_types(&page);
    page_end(&page, "reference", NULL);
}
