#include "apps/docs/docs.h"

#include "interp/memory.h"

#include <stdlib.h>

typedef struct {
    const char *set, *code, *title;
    int id;
} SortKey;

static int by_set_code_and_title(const void *first, const void *second) {
    const SortKey *a = first;
    const SortKey *b = second;
    int order = strcmp(a->set, b->set);
    if (!order)
        order = strcmp(a->code, b->code);
    return order ? order : strcmp(a->title, b->title);
}

int *cards_in_order(const Pool *pool, int first) {
    size_t count = (size_t)(pool->definition_count - first);
    SortKey *keys = memory_allocate(count, sizeof *keys);
    int *ids = memory_allocate(count, sizeof *ids);
    for (int id = first; id < pool->definition_count; id++) {
        const Definition *card = &pool->definitions[id];
        keys[id - first] = (SortKey){pool_string(pool, card->set), pool_string(pool, card->code),
                                     pool_title(pool, id), id};
    }
    qsort(keys, count, sizeof *keys, by_set_code_and_title);
    for (size_t i = 0; i < count; i++)
        ids[i] = keys[i].id;
    memory_free(keys);
    return ids;
}

static const char *subtype_name(const Pool *pool, const Definition *card, int index) {
    return pool_string(pool, pool->subtype_names[card->subtypes[index]]);
}

// ---- Markdown

// So that Markdown shows an author's text as it is.
static void add_escaped(const char *text, size_t length, Text *out) {
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '<')
            text_add(out, "&lt;");
        else if (text[i] == '&' && text[i + 1] != 'D')
            text_add(out, "&amp;"); // R&D is safe, and reads better.
        else
            text_format(out, strchr("\\`*_[]>#|~", text[i]) ? "\\%c" : "%c", text[i]);
    }
}

static void add_text(const char *before, const char *text, Text *out) {
    text_add(out, before);
    add_escaped(text, strlen(text), out);
}

static void add_stats(const Pool *pool, const Definition *card, Text *out) {
    text_format(out, "**%s%s**", card->flags & DEFINITION_UNIQUE ? "unique " : "",
                CARD_TYPE_WORDS[card->type]);
    for (int i = 0; i < card->subtype_count; i++)
        add_text(i ? ", " : ": ", subtype_name(pool, card, i), out);
    add_text(" · ", pool_string(pool, card->faction), out);
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        if (card->stats[stat] == NO_STAT || stat == STAT_LIMIT)
            continue;
        text_add(out, " · ");
        for (const char *at = STAT_WORDS[stat]; *at; at++)
            text_format(out, "%c", *at == '_' ? ' ' : *at);
        if (stat == STAT_COST && card->flags & DEFINITION_COSTS_X)
            text_add(out, " X");
        else
            text_format(out, " %d", card->stats[stat]);
    }
    if (pool_string(pool, card->code)[0])
        add_text(" · code ", pool_string(pool, card->code), out);
}

static void add_card(const Pool *pool, const Definition *card, Text *out) {
    add_text("\n### ", pool_string(pool, card->title), out);
    text_add(out, "\n\n");
    add_stats(pool, card, out);
    text_add(out, "\n\n");
    for (const char *line = pool_string(pool, card->text); *line;) {
        size_t length = strcspn(line, "\n");
        text_add(out, "- ");
        add_escaped(line, length, out);
        text_add(out, "\n");
        line += length + (line[length] != '\0');
    }
}

void cards_in_markdown(const Pool *pool, int first, Text *out) {
    int *ids = cards_in_order(pool, first);
    const char *set = NULL;
    text_add(out, "# Cards\n\nEach card's text is generated from its rules, so it says what the "
                  "engine will do.\n");
    for (int i = 0; i < pool->definition_count - first; i++) {
        const Definition *card = &pool->definitions[ids[i]];
        if (!set || !same_text(set, pool_string(pool, card->set))) {
            set = pool_string(pool, card->set);
            add_text("\n## ", set[0] ? set : "No set", out);
            text_add(out, "\n");
        }
        add_card(pool, card, out);
    }
    memory_free(ids);
}

// ---- JSON

static cJSON *card_in_json(const Pool *pool, const Definition *card) {
    cJSON *json = cJSON_CreateObject();
    const char *code = pool_string(pool, card->code);
    cJSON_AddItemToObject(json, "code", code[0] ? cJSON_CreateString(code) : cJSON_CreateNull());
    cJSON_AddStringToObject(json, "title", pool_string(pool, card->title));
    cJSON_AddStringToObject(json, "set", pool_string(pool, card->set));
    cJSON_AddStringToObject(json, "side", SIDE_WORDS[card->side]);
    cJSON_AddStringToObject(json, "faction", pool_string(pool, card->faction));
    cJSON_AddStringToObject(json, "type", CARD_TYPE_WORDS[card->type]);
    cJSON *subtypes = cJSON_AddArrayToObject(json, "subtypes");
    for (int i = 0; i < card->subtype_count; i++)
        cJSON_AddItemToArray(subtypes, cJSON_CreateString(subtype_name(pool, card, i)));
    cJSON_AddBoolToObject(json, "unique", card->flags & DEFINITION_UNIQUE);
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        if (stat == STAT_COST && card->flags & DEFINITION_COSTS_X)
            cJSON_AddStringToObject(json, STAT_WORDS[stat], "X");
        else if (card->stats[stat] != NO_STAT)
            cJSON_AddNumberToObject(json, STAT_WORDS[stat], card->stats[stat]);
    cJSON_AddStringToObject(json, "text", pool_string(pool, card->text));
    cJSON_AddStringToObject(json, "file", pool_string(pool, card->file));
    return json;
}

cJSON *cards_in_json(const Pool *pool, int first) {
    int *ids = cards_in_order(pool, first);
    cJSON *cards = cJSON_CreateArray();
    for (int i = 0; i < pool->definition_count - first; i++)
        cJSON_AddItemToArray(cards, card_in_json(pool, &pool->definitions[ids[i]]));
    memory_free(ids);
    return cards;
}
