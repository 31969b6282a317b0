#include "grammar/scope.h"

typedef struct {
    Scope **items;
    int count;
} ScopeList;

static Scope *find_scope(const ScopeList *all, Layer layer, const char *set) {
    for (int i = all->count - 1; i >= 0; i--)
        if (all->items[i]->layer == layer && same_text(all->items[i]->set, set))
            return all->items[i];
    return NULL;
}

static Scope *scope_for(ScopeList *all, const Source *source, Arena *arena) {
    Layer layer = source->shares_words ? LAYER_KEPT_BUILT_IN : source_layer(source);
    const char *set = source->shares_words ? PRELUDE_SET : source->set ? source->set : "";
    Scope *scope = find_scope(all, layer, set);
    if (!scope) {
        scope = ARENA_NEW(arena, Scope);
        *scope = (Scope){layer, set};
        ARENA_APPEND(arena, all->items, all->count, scope);
    }
    return scope;
}

static const Scope *prelude_beside(const ScopeList *all, const Scope *scope) {
    Text name = {0};
    text_format(&name, "%.*s" PRELUDE_SET, (int)(without_bundle(scope->set) - scope->set),
                scope->set);
    const Scope *prelude = find_scope(all, scope->layer, name.bytes);
    text_destroy(&name);
    return prelude;
}

// The words that a game kept are for its own cards, and not for an author's that join them.
static const Scope *nearest_prelude(const ScopeList *all, const Scope *scope) {
    const Scope *prelude = is_prelude(scope) ? NULL : prelude_beside(all, scope);
    for (int layer = (int)scope->layer - 1; !prelude && layer >= LAYER_BUILT_IN; layer--) {
        bool kept = layer == LAYER_KEPT || layer == LAYER_KEPT_BUILT_IN;
        if (!(kept && scope->layer == LAYER_AUTHOR))
            prelude = find_scope(all, (Layer)layer, PRELUDE_SET);
    }
    return prelude;
}

Scopes scopes_create(const Source *sources, int count, Arena *arena) {
    Scopes scopes = {sources, arena_allocate(arena, (size_t)count * sizeof(Scope *)),
                     .source_count = count};
    ScopeList all = {0};
    for (int i = 0; i < count; i++)
        scopes.of_source[i] = scope_for(&all, &sources[i], arena);
    for (int i = 0; i < all.count; i++)
        all.items[i]->outer = nearest_prelude(&all, all.items[i]);
    return scopes;
}

Item *scopes_find(const Scopes *scopes, const Source *from, NameClass class, const char *name) {
    for (const Scope *scope = scope_of(scopes, from); scope; scope = scope->outer) {
        int found = name_table_find(&scope->names[class], name);
        if (found != UNSPECIFIED)
            return scopes->items[found];
    }
    return NULL;
}
