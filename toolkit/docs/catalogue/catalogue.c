#include "toolkit/docs/catalogue/gather.h"

#include "interp/support/memory.h"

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

static void gather_entries(Catalogue *catalogue, int first, const PrintedCards *printed) {
    const Pool *pool = catalogue->pool;
    size_t count = (size_t)(pool->definition_count - first);
    SortKey *keys = memory_allocate(count, sizeof *keys);
    for (int id = first; id < pool->definition_count; id++) {
        const Definition *card = &pool->definitions[id];
        keys[id - first] = (SortKey){pool_string(pool, card->set), pool_string(pool, card->code),
                                     pool_title(pool, id), id};
    }
    qsort(keys, count, sizeof *keys, by_set_code_and_title);
    Slugs slugs = {&catalogue->arena};
    for (const SortKey *key = keys; key < keys + count; key++) {
        Entry entry = {&pool->definitions[key->id], key->title,
                       slug_for(&slugs, key->title, "card")};
        if (printed)
            entry.printed = printed_card_for(printed, key->title, *key->code ? key->code : NULL);
        if (catalogue->program)
            entry.tree = catalogue->program->cards[key->id];
        ARENA_APPEND(&catalogue->arena, catalogue->entries, catalogue->entry_count, entry);
    }
    memory_free(keys);
}

static CardSet set_starting_at(const Catalogue *catalogue, const Entry *entry, Slugs *slugs) {
    const SetTree *manifest = entry->tree ? entry->tree->set : NULL;
    const char *folder = pool_string(catalogue->pool, entry->card->set);
    const char *name = manifest ? manifest->name : *folder ? folder : "No set";
    return (CardSet){name,
                     slug_for(slugs, name, "set"),
                     manifest ? manifest->author : NULL,
                     manifest ? manifest->version : NULL,
                     entry,
                     .codes = manifest ? manifest->codes : NULL};
}

static void gather_sets(Catalogue *catalogue) {
    const Pool *pool = catalogue->pool;
    Slugs slugs = {&catalogue->arena};
    catalogue->sets =
        arena_allocate(&catalogue->arena, (size_t)catalogue->entry_count * sizeof(CardSet));
    for (int i = 0; i < catalogue->entry_count; i++) {
        Entry *entry = &catalogue->entries[i];
        if (i == 0 ||
            !same_text(pool_string(pool, entry->card->set), pool_string(pool, entry[-1].card->set)))
            catalogue->sets[catalogue->set_count++] = set_starting_at(catalogue, entry, &slugs);
        CardSet *set = &catalogue->sets[catalogue->set_count - 1];
        set->entry_count++;
        entry->set = set;
    }
}

Catalogue *catalogue_create(const Pool *pool, int first, const Compilation *compilation,
                            const PrintedCards *printed) {
    Catalogue *catalogue = memory_allocate(1, sizeof *catalogue);
    catalogue->pool = pool;
    catalogue->program = compilation ? &compilation->program : NULL;
    gather_entries(catalogue, first, printed);
    gather_sets(catalogue);
    if (compilation) {
        gather_mechanics(catalogue);
        gather_tests(catalogue, compilation->items);
    }
    return catalogue;
}

void catalogue_destroy(Catalogue *catalogue) {
    arena_destroy(&catalogue->arena);
    memory_free(catalogue);
}
