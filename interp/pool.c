#include "interp/pool.h"

#include "interp/support/memory.h"
#include "interp/support/spelling.h"

Pool *pool_create(void) {
    return memory_allocate(1, sizeof(Pool));
}

void pool_destroy(Pool *pool) {
    if (!pool)
        return;
    for (int i = 0; i < pool->string_count; i++)
        memory_free(pool->strings[i]);
    for (int i = 0; i < pool->passage_count; i++) {
        memory_free(pool->passages[i].file);
        memory_free(pool->passages[i].set);
        memory_free(pool->passages[i].text);
    }
    memory_free(pool->passages);
    memory_free(pool->needs);
    memory_free(pool->strings);
    memory_free(pool->definitions);
    memory_free(pool->abilities);
    memory_free(pool->code);
    memory_free(pool->lines);
    memory_free(pool->subtype_names);
    memory_free(pool->counter_names);
    memory_free(pool->faction_names);
    memory_free(pool->names);
    memory_free(pool->lurking);
    memory_free(pool->probes);
    memory_free(pool);
}

const char *pool_string(const Pool *pool, int id) {
    return id >= 0 && id < pool->string_count ? pool->strings[id] : "";
}

const char *pool_counter_name(const Pool *pool, int kind) {
    return kind >= 0 && kind < pool->counter_count ? pool_string(pool, pool->counter_names[kind])
                                                   : "";
}

int pool_counter_named(const Pool *pool, const char *name) {
    int kind = pool->counter_count - 1;
    while (kind >= 0 && !same_text(pool_counter_name(pool, kind), name))
        kind--;
    return kind;
}

const char *pool_kind_name(const Pool *pool, Value kind) {
    int which = (int)(kind % KINDS_IN_CLASS);
    switch (kind < 0 ? 0 : kind / KINDS_IN_CLASS) {
    case KIND_SUBTYPE:
        return which < pool->subtype_count ? pool_string(pool, pool->subtype_names[which]) : "";
    case KIND_TYPE: return which < CARD_TYPE_COUNT ? CARD_TYPE_WORDS[which] : "";
    case KIND_FACTION:
        return which < pool->faction_count ? pool_string(pool, pool->faction_names[which]) : "";
    case KIND_NAME:
        return which < pool->name_count ? pool_string(pool, pool->names[which].title) : "";
    default: return "";
    }
}

const char *pool_title(const Pool *pool, int definition) {
    return pool_string(pool, pool->definitions[definition].title);
}

static int find_exactly(const Pool *pool, const char *name) {
    for (int i = 0; name[0] && i < pool->definition_count; i++)
        if (same_text(name, pool_title(pool, i)) ||
            same_text(name, pool_string(pool, pool->definitions[i].code)) ||
            list_has_word(pool_string(pool, pool->definitions[i].reprints), name, strlen(name),
                          strncmp))
            return i;
    return -1;
}

static int find_loosely(const Pool *pool, const char *name) {
    TitleKey typed = title_key(name, strlen(name));
    int abbreviated = -1;
    int abbreviations = 0;
    for (int i = 0; i < pool->definition_count; i++) {
        TitleKey key = title_key(pool_title(pool, i), strlen(pool_title(pool, i)));
        if (same_text(typed.letters, key.letters))
            return i;
        if (title_key_abbreviates(&typed, &key)) {
            abbreviated = i;
            abbreviations++;
        }
    }
    return abbreviations == 1 ? abbreviated : -1;
}

int pool_find(const Pool *pool, const char *name, Text *error) {
    int found = find_exactly(pool, name);
    if (found < 0)
        found = find_loosely(pool, name);
    if (found >= 0)
        return found;

    Suggestion suggestion = {.typed = name};
    for (int i = 0; i < pool->definition_count; i++)
        suggestion_consider(&suggestion, pool_title(pool, i));
    text_add(error, "no card is called \"");
    text_add_printable(error, name, MAX_TITLE);
    text_add(error, "\"");
    if (suggestion.nearest)
        text_format(error, "; did you mean \"%s\"?", suggestion.nearest);
    return -1;
}
