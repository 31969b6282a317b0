#include "toolkit/docs/docs.h"

#include "grammar/english/english.h"

#include <ctype.h>

// Whether the character would start a list, if the line started where the text does.
static bool starts_list(const char *text, size_t at) {
    return at == 0 ? strchr("+-=", text[0]) != NULL
                   : strchr(".)", text[at]) && strspn(text, "0123456789") == at &&
                         strchr(" \t\n", text[at + 1]);
}

static void add_escaped(const char *text, size_t length, Text *out) {
    size_t indent = strspn(text, " \t"); // Which could make a block of code.
    length -= indent < length ? indent : length;
    text += indent;
    for (size_t i = 0; i < length; i++) {
        bool entity = text[i] == '&' && (text[i + 1] != 'D' || isalpha((unsigned char)text[i + 2]));
        if (text[i] == '<')
            text_add(out, "&lt;");
        else if (entity) // R&D is safe, and reads better.
            text_add(out, "&amp;");
        else if (strchr("\\`*_[]>#|~$", text[i]) || starts_list(text, i))
            text_format(out, "\\%c", text[i]);
        else
            text_format(out, "%c", (unsigned char)text[i] < ' ' ? ' ' : text[i]);
    }
}

void markdown_add_text(const char *text, Text *out) {
    add_escaped(text, strlen(text), out);
}

static void add_text(const char *before, const char *text, const char *after, Text *out) {
    if (!text)
        return;
    text_add(out, before);
    markdown_add_text(text, out);
    text_add(out, after);
}

static void add_lines(const char *heading, const char *marker, const char *lines, Text *out) {
    if (!lines || !*lines)
        return;
    text_format(out, "\n%s", heading);
    for (const char *line = lines; *line; line += *line == '\n') {
        size_t length = strcspn(line, "\n");
        text_add(out, marker);
        add_escaped(line, length, out);
        text_add(out, "\n");
        line += length;
    }
}

static void add_stats(const Pool *pool, const Definition *card, Text *out) {
    text_format(out, "**%s%s**", card->flags & DEFINITION_UNIQUE ? "unique " : "",
                CARD_TYPE_WORDS[card->type]);
    for (int i = 0; i < card->subtype_count; i++)
        add_text(i ? ", " : ": ", pool_string(pool, pool->subtype_names[card->subtypes[i]]), "",
                 out);
    add_text(" · ", pool_string(pool, card->faction), "", out);
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        if (card->stats[stat] == NO_STAT || stat == STAT_LIMIT)
            continue;
        text_add(out, " · ");
        for (const char *at = STAT_WORDS[stat]; *at; at++)
            text_format(out, "%c", *at == '_' ? ' ' : *at);
        if (card->x_stats & BIT(stat))
            text_add(out, " X");
        else
            text_format(out, " %d", card->stats[stat]);
    }
    if (pool_string(pool, card->code)[0])
        add_text(" · code ", pool_string(pool, card->code), "", out);
    text_add(out, card->flags & DEFINITION_DRAFT ? " · **draft**\n" : "\n");
}

static void add_paragraph(ParagraphKind kind, const char *text, size_t length, void *out) {
    text_add(out, kind == PARAGRAPH_DRAFT ? "- **Draft, with no rules yet:** " : "- ");
    add_escaped(text, length, out);
    text_add(out, "\n");
}

static void add_generated(const Program *program, const CardTree *card, Text *out) {
    text_add(out, card->presentation.wording ? "\nGenerated from its rules:\n" : "");
    for (int face = 0; face < card_face_count(card); face++) {
        text_add(out, "\n");
        if (face) {
            english_for_face_name(card, face, out);
            text_add(out, ":\n\n");
        }
        english_for_face(program, card, face, add_paragraph, out);
    }
}

static void add_card(const Catalogue *catalogue, const Entry *entry, Folder *images, Text *out) {
    Presentation shown = entry->tree ? entry->tree->presentation : (Presentation){0};
    const char *art = shown.art ? folder_add_art(images, entry->tree, "cards-art") : NULL;
    text_format(out, "\n<a id=\"%s\"></a>\n", entry->slug);
    add_text("\n### ", entry->title, "\n\n", out);
    if (art)
        text_format(out, "![](%s)\n\n", art);
    add_stats(catalogue->pool, entry->card, out);
    add_lines("The author's wording:\n\n", "- ", shown.wording, out);
    if (entry->tree)
        add_generated(catalogue->program, entry->tree, out);
    else
        add_lines("", "- ", pool_string(catalogue->pool, entry->card->text), out);
    add_lines("As printed:\n\n", "- ", entry->printed ? entry->printed->plain : NULL, out);
    add_lines("", "> ", shown.flavour, out);
    add_text("\nArt by ", shown.artist, "\n", out);
}

void cards_in_markdown(const Catalogue *catalogue, Folder *images, Text *out) {
    text_add(out, "# Cards\n\nEach card's text is generated from its rules, so it says what the "
                  "engine will do.\n");
    for (const CardSet *set = catalogue->sets; set < END_OF(catalogue->sets, catalogue->set_count);
         set++) {
        add_text("\n## ", set->name, "\n", out);
        add_text("\nBy ", set->author, "\n", out);
        add_text("\nVersion ", set->version, "\n", out);
        for (int i = 0; i < set->entry_count; i++)
            add_card(catalogue, &set->entries[i], images, out);
    }
}
