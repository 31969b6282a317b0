// Help on the word at the cursor, and the English of the card that it names or heads.
#include "grammar/english/english.h"
#include "toolkit/authoring/lsp/entries.h"
#include "toolkit/authoring/lsp/places.h"

// An author's text stays text, and each of its lines is a paragraph.
static void add_as_text(const char *text, Text *out) {
    for (; *text; text++) {
        bool marks_up =
            strchr("\\`*_<>&#~|", *text) || (*text == ']' && text[1] && strchr("(:[", text[1]));
        text_format(out, *text == '\n' ? "\n%c" : marks_up ? "\\%c" : "%c", *text);
    }
}

static void add_card(const Program *program, const CardTree *card, Text *out) {
    text_add(out, "**");
    add_as_text(card->title, out);
    text_format(out, "** (%s)\n\n", CARD_TYPE_WORDS[card->printed.type]);
    Text english = {0};
    if (card->sound)
        english_for_card(program, card, &english);
    else
        text_add(&english, "Its text will show here once its errors are mended.");
    add_as_text(text_string(&english), out);
    text_destroy(&english);
}

// The lines that declare it, indented as code, which no text of an author's can end.
static void add_declaration(const Entry *entry, Text *out) {
    enum { MAX_LINES = 12 };
    const char *text = entry->origin.source->text;
    const char *at = text + entry->origin.start;
    while (at > text && !strchr("\r\n", at[-1]))
        at--;
    const char *end = text + (entry->body ? entry->body->span.end : entry->origin.end);
    for (int lines = 0; lines < MAX_LINES && *at && at < end; lines++) {
        int length = (int)strcspn(at, "\r\n");
        int indent = lines ? 0 : (int)strspn(at, " \t");
        text_format(out, "    %.*s\n", length - indent, at + indent);
        at += length;
        at += strspn(at, "\r\n");
    }
    text_add(out, "\n");
}

static void add_entry(const Entry *entry, Text *out) {
    if (entry->origin.source) {
        add_declaration(entry, out);
        text_format(out, "(%s) ", entry->kind);
        add_as_text(entry->help ? entry->help : "", out);
        return;
    }
    text_add(out, "`");
    entry_add_signature(entry, out);
    text_add(out, "`");
    if (entry->kind)
        text_format(out, " (%s)", entry->kind);
    if (entry->help)
        text_format(out, "\n\n%s", entry->help);
}

// A card's heading, and the first word of each of its abilities, show what the card says.
static const CardTree *card_headed_at(const Cursor *cursor) {
    const Program *program = &cursor->analysis.compilation->program;
    bool starts_ability = cursor->block == IN_CARD && cursor->token == cursor->statement.first &&
                          !token_is(cursor->token + 1, ":");
    if (!cursor->token || (cursor->block != AT_TOP && !starts_ability))
        return NULL;
    for (int i = 0; i < program->card_count; i++) {
        Span heading = program->cards[i]->node->span;
        if (heading.source == cursor->analysis.own &&
            heading.start == cursor->item.first->span.start)
            return program->cards[i];
    }
    return NULL;
}

static void add_contents(const Cursor *cursor, Text *out) {
    static const char RULE[] = "\n\n---\n\n";
    Entries entries = entries_create(cursor);
    entries_keep_meant(&entries, cursor);
    const CardTree *card = card_headed_at(cursor);
    for (const Entry *entry = entries.items; entry < END_OF(entries.items, entries.count);
         entry++) {
        if (entry->card) {
            card = entry->card;
            continue;
        }
        text_add(out, out->length ? RULE : "");
        add_entry(entry, out);
    }
    if (card) {
        text_add(out, out->length ? RULE : "");
        add_card(&cursor->analysis.compilation->program, card, out);
    }
    entries_destroy(&entries);
}

cJSON *hover(const Request *request) {
    Cursor *cursor = cursor_create(request, false);
    Text markdown = {0};
    add_contents(cursor, &markdown);
    cJSON *result = markdown.length ? cJSON_CreateObject() : NULL;
    if (result) {
        cJSON *contents = cJSON_AddObjectToObject(result, "contents");
        cJSON_AddStringToObject(contents, "kind", "markdown");
        cJSON_AddStringToObject(contents, "value", markdown.bytes);
        cJSON_AddItemToObject(result, "range", range_of(cursor->token->span));
    }
    text_destroy(&markdown);
    cursor_destroy(cursor);
    return result;
}
