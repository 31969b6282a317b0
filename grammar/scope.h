// Which declarations a source can see: its own set's, and then the prelude's.
#pragma once

#include "grammar/name_table.h"
#include "grammar/syntax/syntax.h"

#define PRELUDE_SET "prelude"

// Sets that are called `2/prelude`, `2/one` and so on are a bundle, which has a prelude of its own.
static inline const char *without_bundle(const char *set) {
    const char *slash = set ? strrchr(set, '/') : NULL;
    return slash ? slash + 1 : set ? set : "";
}

// Each has names of its own, so `virus` can be both a subtype and a kind of counter.
typedef enum {
    NAME_KEYWORD,
    NAME_SUBTYPE,
    NAME_COUNTER,
    NAME_FACTION,
    NAME_MANIFEST, // Named by the folder that it describes.
    NAME_TEST_DEFAULTS,
    NAME_CLASS_COUNT
} NameClass;

// The names of one set.
typedef struct Scope {
    Layer layer;
    const char *set;
    const struct Scope *outer;         // The nearest prelude that it sees, or NULL.
    NameTable names[NAME_CLASS_COUNT]; // Each gives a place among the `items` of the Scopes.
} Scope;

// One thing that a source declares: a word, a manifest or a card.
typedef struct Item {
    const Node *node;
    const Scope *scope;
    NameClass class;
    const char *name;
    Span span;           // What a complaint about it points at.
    const void *meaning; // Its KeywordTree, Declared or SetTree, as its class has it.
    int passage;         // Its place in the pool, once that is emitted.
    bool needed;         // By some card.
} Item;

typedef struct {
    const Source *sources;
    Scope **of_source;
    Item **items; // In the order of the sources.
    int source_count, item_count;
} Scopes;

Scopes scopes_create(const Source *sources, int count, Arena *arena);

static inline Scope *scope_of(const Scopes *scopes, const Source *source) {
    return scopes->of_source[source - scopes->sources];
}

static inline bool is_prelude(const Scope *scope) {
    return same_text(without_bundle(scope->set), PRELUDE_SET);
}

// What a name means in a source, or NULL.
Item *scopes_find(const Scopes *scopes, const Source *from, NameClass class, const char *name);

static inline bool is_in_sight(const Scopes *scopes, const Source *from, const Item *item) {
    return item->name && scopes_find(scopes, from, item->class, item->name) == item;
}
