#include "tests/support/support.h"

#include "interp/support/memory.h"
#include "toolkit/built_in/built_in.h"

#include <stdio.h>
#include <stdlib.h>

_Noreturn void give_up(const char *why) {
    fprintf(stderr, "%s\n", why);
    abort();
}

Build build_on(const char *folder, const Source *own, int own_count) {
    Source *sources =
        memory_allocate((size_t)BUILT_IN_CARDS_COUNT + (size_t)own_count, sizeof *sources);
    int count = 0;
    for (int i = 0; i < BUILT_IN_CARDS_COUNT; i++)
        if (strstr(BUILT_IN_CARDS[i].name, folder))
            sources[count++] = BUILT_IN_CARDS[i];
    for (int i = 0; i < own_count; i++)
        sources[count++] = own[i];
    return (Build){sources, compilation_create(sources, count, true)};
}

Build build_with(const char *name, const char *text, size_t length) {
    return build_on("/", &(Source){name, text, length}, 1);
}

Build link_with(const char *name, const char *text, size_t length) {
    Source *sources = memory_allocate((size_t)BUILT_IN_CARDS_COUNT + 1, sizeof *sources);
    for (int i = 0; i < BUILT_IN_CARDS_COUNT; i++)
        sources[i] = built_in_on_demand(i);
    sources[BUILT_IN_CARDS_COUNT] = (Source){name, text, length};
    return (Build){sources, compilation_create(sources, BUILT_IN_CARDS_COUNT + 1, true)};
}

Build build_on_prelude(const char *name, const char *text, size_t length) {
    return build_on("/prelude/", &(Source){name, text, length}, 1);
}

void build_destroy(Build *build) {
    compilation_destroy(build->compilation);
    memory_free(build->sources);
}

static Build without_errors(Build build) {
    Text errors = {0};
    const Diagnostics *all = &build.compilation->diagnostics;
    for (int i = 0; i < all->count && !errors.length; i++)
        if (!same_text(all->items[i].code, "draft"))
            diagnostics_describe(all, false, &errors);
    if (errors.length)
        give_up(errors.bytes);
    return build;
}

Build build_cleanly(const char *text) {
    return without_errors(build_with("test.card", text, strlen(text)));
}

Build link_cleanly(const char *text) {
    return without_errors(link_with("test.card", text, strlen(text)));
}

Source *sources_as_authors(void) {
    Source *sources = memory_allocate((size_t)BUILT_IN_CARDS_COUNT, sizeof *sources);
    for (int i = 0; i < BUILT_IN_CARDS_COUNT; i++) {
        sources[i] = BUILT_IN_CARDS[i];
        sources[i].beside = false;
    }
    return sources;
}

IwPool *load_built_in_pool(void) {
    Text error = {0};
    IwPool *pool = iw_pool_load(BUILT_IN_BYTECODE->text, BUILT_IN_BYTECODE->length, &error);
    if (!pool)
        give_up(error.bytes);
    return pool;
}

void forget_sources(Pool *pool) {
    for (int i = 0; i < pool->passage_count; i++)
        pool->passages[i].text[0] = '\0';
}

IwDeck deck_from(const IwPool *pool, const char *list) {
    IwDeck deck;
    Text errors = {0};
    if (!iw_deck_read(&deck, pool, "deck", list, &errors))
        give_up(errors.bytes);
    return deck;
}

IwDeck built_in_deck(const IwPool *pool, const char *name) {
    for (int i = 0; i < BUILT_IN_DECKS_COUNT; i++)
        if (strstr(BUILT_IN_DECKS[i].name, name))
            return deck_from(pool, BUILT_IN_DECKS[i].text);
    give_up(name);
}

IwMatch starter_match(const IwPool *pool) {
    return (IwMatch){
        .decks = {built_in_deck(pool, "corp-starter.deck"),
                  built_in_deck(pool, "runner-starter.deck")},
        .players = {{iw_random_player}, {iw_random_player}},
        .options = {.seed = 1, .points_to_win = 6},
    };
}
