#include "grammar/link.h"

#include "grammar/check/check.h"
#include "grammar/syntax/parse.h"
#include "interp/support/memory.h"

enum { MAX_TREE_DEPTH = 1000 }; // The checker refuses a tree long before it is this deep.

typedef struct {
    Arena *arena;
    Linking linking;
    NameTable wanted;
} Linker;

// Any text might be a title, and any text or number a code. A card too many does no harm.
static void want_named(Linker *linker, const Node *node, int depth) {
    bool literal = node->kind == NODE_STRING || node->kind == NODE_NUMBER;
    if (literal && node->text &&
        name_table_put(&linker->wanted, linker->arena, node->text, 0) == UNSPECIFIED &&
        node->kind == NODE_STRING) {
        TitleKey key = title_key(node->text, strlen(node->text));
        name_table_put(&linker->wanted, linker->arena,
                       arena_string(linker->arena, key.letters, strlen(key.letters)), 0);
    }
    const Node *parts[] = {node->left, node->right,     node->condition,
                           node->body, node->otherwise, node->list};
    for (int i = 0; i < COUNT_OF(parts) && depth < MAX_TREE_DEPTH; i++)
        FOR_EACH (part, parts[i])
            want_named(linker, part, depth + 1);
}

// A faction's name is no title, and a manifest's `codes` are only the ends of a range.
static bool may_name_cards(const Node *item) {
    return item->kind != NODE_DECLARATION || !item->span.source->built_in ||
           (item->body && !is_name(item->list, "set"));
}

static bool is_wanted(const Linker *linker, const Source *source) {
    for (const Offer *offer = source->offers; offer < END_OF(source->offers, source->offer_count);
         offer++) {
        if (offer->gives_counters && linker->linking == LINK_COUNTER_GIVERS)
            return true;
        for (const char *name = offer->names; *name; name += strlen(name) + 1)
            if (name_table_find(&linker->wanted, name) != UNSPECIFIED)
                return true;
    }
    return false;
}

typedef struct {
    NodeList items;
    bool read;
} Member;

// Each source that is read can name more.
static Member *read_members(const Scopes *scopes, Linker *linker, Diagnostics *diagnostics) {
    Member *members = arena_allocate(linker->arena, (size_t)scopes->source_count * sizeof *members);
    Keywords keywords = keywords_index(linker->arena);
    bool links = false;
    for (int i = 0; i < scopes->source_count; i++)
        links |= scopes->sources[i].on_demand;
    for (bool grew = true; grew;) {
        uint32_t before = linker->wanted.count;
        for (int i = 0; i < scopes->source_count; i++) {
            const Source *source = &scopes->sources[i];
            if (members[i].read || (source->on_demand && !is_wanted(linker, source)))
                continue;
            members[i] =
                (Member){parse_source(source, linker->arena, &keywords, diagnostics), true};
            FOR_EACH (item, links ? members[i].items.first : NULL)
                if (may_name_cards(item))
                    want_named(linker, item, 0);
        }
        grew = linker->wanted.count > before;
    }
    return members;
}

Node *link_sources(Program *program, Linking linking, Arena *arena, Diagnostics *diagnostics) {
    const Scopes *scopes = &program->scopes;
    const Member *members = read_members(scopes, &(Linker){arena, linking}, diagnostics);
    NodeList items = {0};
    for (int i = 0; i < scopes->source_count; i++) {
        const NodeList *read = &members[i].items;
        if (read->first)
            items = (NodeList){node_list_add(items, read->first).first, read->last};
        for (int n = 0; !members[i].read && n < scopes->sources[i].offer_count; n++)
            ARENA_APPEND(arena, program->unlinked, program->unlinked_count,
                         &scopes->sources[i].offers[n]);
    }
    return items.first;
}

// ---- Libraries

static const char *names_of(const CardTree *card, Arena *arena) {
    const char *key = card->key.letters;
    Text names = {0};
    text_add_bytes(&names, key, strlen(key) + 1);
    for (const char *colon = strchr(key + 1, ':'); colon; colon = strchr(colon + 1, ':')) {
        text_add_bytes(&names, key, (size_t)(colon - key));
        text_add_bytes(&names, "", 1);
    }
    if (*card->code)
        text_add_bytes(&names, card->code, strlen(card->code) + 1);
    FOR_EACH (reprint, card->reprints)
        text_add_bytes(&names, reprint->text, strlen(reprint->text) + 1);
    const char *kept = arena_string(arena, names.bytes, names.length);
    text_destroy(&names);
    return kept;
}

static Source *copy_in(const Library *library, const Source *original) {
    return &library->sources[original - library->compilation->program.scopes.sources];
}

// A source must always be compiled if it has a word that another could rely on.
static void keep_shared_words(const Library *library, const Program *program) {
    for (int i = 0; i < program->scopes.item_count; i++) {
        const Item *item = program->scopes.items[i];
        if (item->class != NAME_CLASS_COUNT &&
            (item->class != NAME_KEYWORD || is_prelude(item->scope)))
            copy_in(library, item->span.source)->on_demand = false;
    }
    for (int i = 0; i < program->card_count; i++) {
        const CardTree *card = program->cards[i];
        for (int need = 0; need < card->need_count; need++)
            if (card->needs[need]->class == NAME_KEYWORD &&
                card->needs[need]->span.source != card->span.source)
                copy_in(library, card->needs[need]->span.source)->on_demand = false;
    }
}

// The cards of one source are next to each other.
static void add_offers(Library *library, const Program *program) {
    Offer *offers = arena_allocate(&library->arena, (size_t)program->card_count * sizeof *offers);
    for (int i = 0; i < program->card_count; i++) {
        const CardTree *card = program->cards[i];
        Source *source = copy_in(library, card->span.source);
        if (card->span.source->on_demand || !source->on_demand)
            continue;
        offers[i] = (Offer){card->title, names_of(card, &library->arena), card->printed.type,
                            gives_counters_to_others(card)};
        if (source->offer_count++ == 0)
            source->offers = &offers[i];
    }
}

Library library_create(const Compilation *compilation) {
    const Program *program = &compilation->program;
    Library library = {compilation, .count = program->scopes.source_count};
    library.sources = arena_allocate(&library.arena, (size_t)library.count * sizeof(Source));
    for (int i = 0; i < library.count; i++) {
        Source *source = &library.sources[i];
        *source = program->scopes.sources[i];
        source->offer_count = source->on_demand ? source->offer_count : 0;
        source->on_demand = source->beside = true;
    }
    keep_shared_words(&library, program);
    add_offers(&library, program);
    return library;
}

void library_destroy(Library *library) {
    arena_destroy(&library->arena);
}
