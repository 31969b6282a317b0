#include "apps/shelf/cards.h"

#include "apps/embed/built_in.h"
#include "apps/files/sets.h"
#include "interp/memory.h"

// Damage can strike the magic number too, so anything binary that is not named as a source counts.
static bool is_bytecode(const Source *file) {
    bool binary = memchr(file->text, '\0', file->length) || file->text[0] == '\x89';
    return pool_is_bytecode(file->text, file->length) ||
           (binary && !has_suffix(file->name, ".card"));
}

static void load_bytecode(Cards *cards, const Source *file) {
    Text cause = {0};
    cards->pool = cards->loaded = iw_pool_load(file->text, file->length, &cause);
    if (!cards->pool)
        text_format(&cards->problem, "%s: %s; make it again with `icewright compile`", file->name,
                    text_string(&cause));
    text_destroy(&cause);
}

// If no others join them, they are what the command is about, and are treated as the user's own.
static void add_built_in(Cards *cards, bool joined) {
    for (int i = 0; i < BUILT_IN_CARDS_COUNT; i++) {
        Source source = BUILT_IN_CARDS[i];
        source.built_in = joined;
        sources_add(&cards->sources, source, (FileIdentity){0});
    }
}

static void compile(Cards *cards, bool with_tests) {
    cards->compilation = compilation_create(cards->sources.items, cards->sources.count, with_tests);
    cards->pool = cards->compilation->pool;
    if (cards->pool)
        cards->first = cards->pool->definition_count - cards->compilation->card_count;
}

static void check_art(Compilation *compilation) {
    for (int i = 0; i < compilation->program.card_count; i++) {
        const Presentation *shown = &compilation->program.cards[i]->presentation;
        if (!shown->art || !source_is_asked_about(shown->art_span.source))
            continue;
        Text image = {0};
        Text cause = {0};
        const char *extension;
        if (!read_art(shown->art_span.source, shown->art, &image, &extension, &cause))
            warn(&compilation->diagnostics, shown->art_span, "bad-art", "this art cannot be used",
                 text_string(&cause));
        text_destroy(&image);
        text_destroy(&cause);
    }
    diagnostics_sort(&compilation->diagnostics);
}

static bool gather(Cards *cards, const char *const *paths, int count) {
    add_built_in(cards, count > 0 || cards->purpose == FOR_NAMES);
    int first = cards->sources.count;
    if (!sources_gather_cards(&cards->sources, paths, count, &cards->problem))
        return false;
    if (count == 0)
        return true;
    for (int i = first; i < cards->sources.count; i++)
        if (cards->sources.items[i].length)
            return true;
    text_format(&cards->problem, "%s: %s", paths[0],
                cards->sources.count > first ? "it is empty" : "it holds no .card files");
    return false;
}

static const Source *find_bytecode(const Cards *cards) {
    for (int i = BUILT_IN_CARDS_COUNT; i < cards->sources.count; i++)
        if (is_bytecode(&cards->sources.items[i]))
            return &cards->sources.items[i];
    return NULL;
}

void cards_load(Cards *cards, const char *const *paths, int count, Purpose purpose) {
    *cards = (Cards){.purpose = purpose};
    if (count == 0 && purpose == FOR_USE) {
        load_bytecode(cards, BUILT_IN_BYTECODE);
        return;
    }
    if (!gather(cards, paths, count))
        return;
    const Source *bytecode = find_bytecode(cards);
    if (!bytecode) {
        compile(cards, purpose == FOR_TESTS);
        if (purpose == FOR_CHECK)
            check_art(cards->compilation);
    } else if (purpose == FOR_TESTS) {
        text_format(&cards->problem, "%s: bytecode holds no tests; give the .card files",
                    bytecode->name);
    } else if (cards->sources.count > BUILT_IN_CARDS_COUNT + 1) {
        text_format(&cards->problem,
                    "%s: bytecode is a whole pool, and cannot be joined by other cards",
                    bytecode->name);
    } else {
        load_bytecode(cards, bytecode);
    }
}

void cards_compile(Cards *cards, const IwCardSource *sources, int count, Purpose purpose) {
    *cards = (Cards){.purpose = purpose};
    add_built_in(cards, true);
    for (const IwCardSource *source = sources; source < sources + count; source++)
        sources_add(&cards->sources,
                    (Source){source->name, source->text, strlen(source->text), .set = source->set},
                    (FileIdentity){0});
    compile(cards, purpose == FOR_TESTS);
}

void cards_load_recorded(Cards *cards, const IwRecord *record) {
    IwCardSource *sources = NULL;
    int count = 0;
    for (IwCardSource source; iw_record_source(record, count, &source);)
        APPEND(sources, count, source);
    cards_compile(cards, sources, count, FOR_USE);
    memory_free(sources);
}

bool cards_own_source(const Cards *cards, int index, IwCardSource *source) {
    if (index < 0 || index >= cards->sources.count - BUILT_IN_CARDS_COUNT)
        return false;
    const Source *file = &cards->sources.items[BUILT_IN_CARDS_COUNT + index];
    // Where it was on this machine is not kept.
    *source = (IwCardSource){path_last_part(file->name), file->set, file->text};
    return true;
}

void cards_destroy(Cards *cards) {
    compilation_destroy(cards->compilation);
    iw_pool_destroy(cards->loaded);
    sources_destroy(&cards->sources);
    text_destroy(&cards->problem);
}
