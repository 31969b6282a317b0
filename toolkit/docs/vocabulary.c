// The language reference in Markdown.
#include "toolkit/docs/docs.h"
#include "toolkit/docs/glossary.h"

#include <ctype.h>

static const char INTRODUCTION[] =
    "# Vocabulary\n\n"
    "Every word, by what you want to do. `icewright docs` generates this from the table that the "
    "compiler and\nthe engine read. Numbers in brackets are sections of the Comprehensive "
    "Rules.\n\n"
    "| Kind | Is | Example |\n|---|---|---|\n"
    "| event | What follows `on`, and what `this turn` asks about | `on install(program) { }` |\n"
    "| effect | What an ability does | `gain(2 credits)` |\n"
    "| value | What an ability can ask | `runner.tags` |\n"
    "| adjective | A value that also fits in a description | `rezzed ice` |\n"
    "| static | What holds while a card is active, or for a duration | `hand_size(+1)` |\n"
    "| shorthand | A definition, written with the other words | `boost(1 strength)` |\n\n";

// A built-in card's link also says where its source is.
static void add_examples(const Gloss *gloss, Text *out) {
    int shown = 0;
    for (; shown < MAX_EXAMPLES && gloss->examples[shown]; shown++) {
        const Entry *entry = gloss->examples[shown];
        const Source *source = entry->tree->span.source;
        text_add(out, shown ? ", [" : " [");
        markdown_add_text(entry->title, out);
        text_format(out, "](cards.md#%s", entry->slug);
        if (source->built_in)
            text_format(out, " \"%s\"", source->name);
        text_add(out, ")");
    }
    if (gloss->users > shown)
        text_format(out, " and %d more", gloss->users - shown);
}

static void add_row(const Gloss *gloss, Text *out) {
    text_format(out, "| `%s` | %s |", gloss->word->name, gloss->kind);
    describe_parameters(gloss->word, out);
    text_add(out, " | ");
    if (gloss->topic == NO_TOPIC)
        markdown_add_text(gloss->meaning, out);
    else
        text_add(out, gloss->meaning);
    text_add(out, " |");
    describe_uses(gloss->word, out);
    text_add(out, " |");
    add_examples(gloss, out);
    text_add(out, " |\n");
}

static void add_topic(const Glossary *glossary, Topic topic, Text *out) {
    int listed = 0;
    for (const Gloss *gloss = glossary->items; gloss < END_OF(glossary->items, glossary->count);
         gloss++) {
        if (gloss->topic != topic)
            continue;
        if (listed++ == 0)
            text_format(out,
                        "\n## %s\n\n| Word | Kind | Takes | Meaning | Also | Used by |\n"
                        "|---|---|---|---|---|---|\n",
                        topic_heading(topic));
        add_row(gloss, out);
    }
}

// As Markdown's own anchors are made.
static void add_contents(Text *out) {
    for (Topic topic = NO_TOPIC + 1; topic < TOPIC_COUNT; topic++) {
        text_format(out, "- [%s](#", topic_heading(topic));
        for (const char *at = topic_heading(topic); *at; at++)
            if (*at == ' ' || isalpha((unsigned char)*at))
                text_add_char(out, (char)(*at == ' ' ? '-' : tolower((unsigned char)*at)));
        text_add(out, ")\n");
    }
}

void vocabulary_in_markdown(const Catalogue *catalogue, Text *out) {
    Glossary glossary = glossary_create(catalogue);
    text_add(out, INTRODUCTION);
    add_contents(out);
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++)
        add_topic(&glossary, topic, out);
    text_add(out, "\n## Types\n\n| In a definition | Is | Example |\n|---|---|---|\n");
    for (Type type = 0; type < TYPE_COUNT; type++)
        if (TYPES[type].word)
            text_format(out, "| `%s` | %s | `%s` |\n", TYPES[type].word, TYPES[type].english,
                        TYPES[type].example);
    glossary_destroy(&glossary);
}
