#include "grammar/check/check.h"
#include "grammar/emit/emitter.h"

void note_site(Emitter *emitter, Span span) {
    Span card = emitter->card->node->body->span;
    if (span.source == card.source && span.start > card.start && span.end <= card.end)
        emitter->site = span;
}

void add_branch(Emitter *emitter, LandmarkKind kind, Span span, int start, int end) {
    SourceMap *map = emitter->map;
    if (!map)
        return;
    note_site(emitter, span);
    if (kind == LANDMARK_ABILITY)
        APPEND(map->first, map->ability_count, map->count);
    APPEND(map->landmarks, map->count,
           (Landmark){kind, (AbilityId)emitter->ability->id, span, emitter->site, (uint32_t)start,
                      (uint32_t)end, (uint32_t)here(emitter)});
}

void add_landmark(Emitter *emitter, LandmarkKind kind, Span span, int start) {
    add_branch(emitter, kind, span, start, here(emitter));
}

// Emitting uses up a checked tree, so this starts again from the syntax. The code is the same.
SourceMap source_map_create(const Compilation *compilation) {
    SourceMap map = {0};
    Arena arena = {0};
    const Scopes *scopes = &compilation->program.scopes;
    Program program = {.scopes = scopes_create(scopes->sources, scopes->source_count, &arena),
                       .unlinked = compilation->program.unlinked,
                       .unlinked_count = compilation->program.unlinked_count};
    Diagnostics diagnostics = {0};
    check_program(&program, compilation->items, false, &arena, &diagnostics);
    Emitter emitter = {&program, pool_create(), &diagnostics, &map};
    emit_pool(&emitter);
    map.first = memory_extend(map.first, map.ability_count, sizeof *map.first);
    map.first[map.ability_count] = map.count;
    pool_destroy(emitter.pool);
    diagnostics_destroy(&diagnostics);
    arena_destroy(&arena);
    return map;
}

void source_map_destroy(SourceMap *map) {
    memory_free(map->landmarks);
    memory_free(map->first);
}

const Landmark *source_map_find(const SourceMap *map, AbilityId ability, uint32_t from,
                                uint32_t to) {
    if (ability >= map->ability_count)
        return NULL; // It is a probe.
    for (int i = map->first[ability]; i < map->first[ability + 1]; i++) {
        const Landmark *landmark = &map->landmarks[i];
        if (from >= landmark->start && from < landmark->end &&
            (!landmark_is_branch(landmark) || to == landmark->entry))
            return landmark;
    }
    return NULL;
}
