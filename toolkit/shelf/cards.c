#include "toolkit/shelf/cards.h"

#include "interp/support/memory.h"
#include "toolkit/built_in/built_in.h"
#include "toolkit/files/sets.h"

// Damage can strike the magic number too, so anything binary that is not named as a source counts.
static bool is_bytecode(const Source *file) {
    bool binary = memchr(file->text, '\0', file->length);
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
        source.beside = joined;
        sources_add(&cards->sources, source, (FileIdentity){0});
    }
}

static void adopt(Cards *cards, Compilation *compilation) {
    cards->compilation = compilation;
    cards->pool = cards->compilation->pool;
    if (cards->pool)
        cards->first = cards->pool->definition_count - cards->compilation->card_count;
}

static void compile(Cards *cards, bool with_tests) {
    adopt(cards, compilation_create(cards->sources.items, cards->sources.count, with_tests));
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

static bool gather_own(Cards *cards, const char *const *paths, int count) {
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

static void load_gathered(Cards *cards) {
    const Source *bytecode = NULL;
    int own_count = 0;
    for (const Source *file = cards->sources.items;
         file < END_OF(cards->sources.items, cards->sources.count); file++) {
        bool own = source_layer(file) == LAYER_AUTHOR;
        own_count += own;
        bytecode = !bytecode && own && is_bytecode(file) ? file : bytecode;
    }
    if (!bytecode) {
        compile(cards, cards->purpose == FOR_TESTS || cards->purpose == FOR_SITE);
        if (cards->purpose == FOR_CHECK || cards->purpose == FOR_SITE)
            check_art(cards->compilation);
    } else if (cards->purpose == FOR_TESTS) {
        text_format(&cards->problem, "%s: bytecode holds no tests; give the .card files",
                    bytecode->name);
    } else if (own_count > 1) {
        text_format(&cards->problem,
                    "%s: bytecode is a whole pool, and cannot be joined by other cards",
                    bytecode->name);
    } else {
        load_bytecode(cards, bytecode);
    }
}

void cards_load(Cards *cards, const char *const *paths, int count, Purpose purpose) {
    *cards = (Cards){.purpose = purpose};
    if (count == 0 && purpose == FOR_USE) {
        load_bytecode(cards, BUILT_IN_BYTECODE);
        return;
    }
    add_built_in(cards, count > 0 || purpose == FOR_NAMES);
    if (gather_own(cards, paths, count))
        load_gathered(cards);
}

void cards_load_to_play(Cards *cards, const char *const *paths, int count, Purpose purpose) {
    cards_load(cards, paths, count, purpose);
    Compilation *salvaged = cards->compilation && !cards->pool
                                ? salvage_compile(&cards->salvage, cards->compilation, false)
                                : NULL;
    if (salvaged) {
        cards->failed = cards->compilation;
        adopt(cards, salvaged);
    }
    if (cards->pool && !sources_gather_decks(&cards->decks, paths, count, &cards->problem))
        cards->pool = NULL;
}

void cards_link(Cards *cards, const char *const *paths, int count, Purpose purpose) {
    if (count == 0) {
        cards_load(cards, paths, count, purpose);
        return;
    }
    *cards = (Cards){.purpose = purpose};
    for (int i = 0; i < BUILT_IN_CARDS_COUNT; i++)
        sources_add(&cards->sources, built_in_on_demand(i), (FileIdentity){0});
    if (gather_own(cards, paths, count))
        load_gathered(cards);
}

static Source source_of(const IwCardSource *source) {
    return (Source){source->name,
                    source->text,
                    strlen(source->text),
                    source->built_in,
                    source->set,
                    .beside = source->built_in,
                    .kept = source->built_in};
}

void cards_compile(Cards *cards, const IwCardSource *sources, int count, Purpose purpose) {
    *cards = (Cards){.purpose = purpose};
    add_built_in(cards, true);
    for (int i = 0; i < count; i++)
        sources_add(&cards->sources, source_of(&sources[i]), (FileIdentity){0});
    compile(cards, purpose == FOR_TESTS);
}

// ---- Cards that were kept with a game

void sources_add_prelude(Sources *sources) {
    for (int i = 0; i < BUILT_IN_CARDS_COUNT; i++)
        if (same_text(BUILT_IN_CARDS[i].set, PRELUDE_SET))
            sources_add(sources, BUILT_IN_CARDS[i], (FileIdentity){0});
}

void sources_add_kept(Sources *sources, Source source, bool from_first_release) {
    source.kept = source.beside = true;
    source.shares_words = from_first_release;
    sources_add(sources, source, (FileIdentity){0});
}

void sources_add_recorded(Sources *sources, const IwRecord *record) {
    bool first = iw_record_schema(record) == 1;
    for (int i = 0; first && i < FIRST_RELEASE_CARDS_COUNT; i++)
        sources_add_kept(sources, FIRST_RELEASE_CARDS[i], true);
    IwCardSource source;
    for (int i = 0; iw_record_source(record, i, &source); i++)
        sources_add_kept(sources, source_of(&source), first);
}

void cards_load_recorded(Cards *cards, const IwRecord *record, const char *const *paths,
                         int count) {
    *cards = (Cards){.purpose = FOR_USE};
    if (count) // Their tests can name any built-in card.
        add_built_in(cards, true);
    else
        sources_add_prelude(&cards->sources);
    sources_add_recorded(&cards->sources, record);
    if (gather_own(cards, paths, count))
        load_gathered(cards);
}

void cards_destroy(Cards *cards) {
    compilation_destroy(cards->compilation);
    compilation_destroy(cards->failed);
    salvage_destroy(&cards->salvage);
    sources_destroy(&cards->decks);
    iw_pool_destroy(cards->loaded);
    sources_destroy(&cards->sources);
    text_destroy(&cards->problem);
}
