#include "toolkit/authoring/lsp/entries.h"
#include "toolkit/authoring/lsp/places.h"

// What a completion takes the place of: the word so far, or what is inside the quotes.
static Span replaced_span(const Cursor *cursor, uint32_t offset) {
    const Token *token = cursor->token;
    Span span = {&cursor->source, token ? token->span.start : offset, offset};
    if (!token || !is_quoted(token))
        return span;
    uint32_t quote = token_start(token)[0] == '"' ? 1 : (uint32_t)strlen("“");
    span.start += quote;
    span.end = token->kind == TOKEN_STRING ? token->span.end - quote : offset;
    return span;
}

static void add_insertion(const Entry *entry, const char *label, const Cursor *cursor, Text *out) {
    const Token *token = cursor->token;
    if (entry->roles & AS_TITLE) {
        text_add(out, is_quoted(token) ? "" : "\"");
        string_add_escaped(label, out);
        text_add(out, token && token->kind == TOKEN_STRING ? "" : "\"");
        return;
    }
    bool has_colon = token && token_is(token + 1, ":");
    text_format(out, "%s%s", label,
                entry->icon == ICON_FIELD && !(cursor->roles & AS_SERVER) && !has_colon ? ": "
                                                                                        : "");
}

// First what the card still needs, then the author's own words, and the many built-in ones last.
static int rank_of(const Entry *entry) {
    if (entry->needed || entry->roles & (AS_LOCAL | AS_LABEL))
        return 0;
    if (!entry->origin.source)
        return 2;
    return !entry->origin.source->built_in ? 1 : entry->word ? 2 : 3;
}

static void add_item(cJSON *items, const Entry *entry, const char *label, const Cursor *cursor,
                     const cJSON *range) {
    Text text = {0};
    cJSON *item = json_append_object(items);
    cJSON_AddStringToObject(item, "label", label);
    cJSON_AddNumberToObject(item, "kind", entry->icon);
    if (entry->word)
        entry_add_signature(entry, &text);
    if (entry->word || entry->kind)
        cJSON_AddStringToObject(item, "detail", entry->word ? text.bytes : entry->kind);
    if (entry->help)
        cJSON_AddStringToObject(item, "documentation", entry->help);
    text_truncate(&text, 0);
    text_format(&text, "%d%s", rank_of(entry), label);
    cJSON_AddStringToObject(item, "sortText", text.bytes);
    text_truncate(&text, 0);
    add_insertion(entry, label, cursor, &text);
    cJSON *edit = cJSON_AddObjectToObject(item, "textEdit");
    cJSON_AddItemToObject(edit, "range", cJSON_Duplicate(range, true));
    cJSON_AddStringToObject(edit, "newText", text.bytes);
    text_destroy(&text);
}

// Rows that share a name are offered once. `strength` the stat and the ability are two things.
static bool is_listed(const cJSON *items, const char *label, Icon icon) {
    const cJSON *item;
    cJSON_ArrayForEach (item, items)
        if (same_text(json_string(item, "label"), label) &&
            (json_member(item, "kind")->valueint == ICON_FIELD) == (icon == ICON_FIELD))
            return true;
    return false;
}

// The editor narrows the list down by what has been typed.
cJSON *complete(const Request *request) {
    Cursor *cursor = cursor_create(request, true);
    Entries entries = entries_create(cursor);
    cJSON *range = range_of(replaced_span(cursor, request->offset));
    cJSON *items = cJSON_CreateArray();
    bool in_number = cursor->token && cursor->token->kind == TOKEN_NUMBER;
    for (const Entry *entry = entries.items;
         !in_number && entry < END_OF(entries.items, entries.count); entry++) {
        const char *label = entry_fits(entry, cursor);
        if (label && (entry->roles & AS_TITLE || !is_listed(items, label, entry->icon)))
            add_item(items, entry, label, cursor, range);
    }
    cJSON_Delete(range);
    entries_destroy(&entries);
    cursor_destroy(cursor);
    return items;
}
