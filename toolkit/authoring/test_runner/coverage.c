#include "toolkit/authoring/test_runner/coverage.h"

#include "interp/support/memory.h"

static void note_step(void *context, const IwTable *table, AbilityId ability, uint32_t from,
                      uint32_t to) {
    (void)table;
    Coverage *coverage = context;
    const Landmark *landmark = source_map_find(coverage->map, ability, from, to);
    if (landmark)
        coverage->entered[landmark - coverage->map->landmarks] = true;
}

Coverage *coverage_create(const SourceMap *map) {
    Coverage *coverage = memory_allocate(1, sizeof *coverage);
    *coverage = (Coverage){
        .observer = {memory_allocate((size_t)map->ability_count, sizeof(bool)), &coverage->tracer},
        .tracer = {coverage, .stepped = note_step},
        .map = map,
        .entered = memory_allocate((size_t)map->count, sizeof(bool)),
    };
    return coverage;
}

void coverage_destroy(Coverage *coverage) {
    if (!coverage)
        return;
    memory_free(coverage->observer.ran);
    memory_free(coverage->entered);
    memory_free(coverage);
}

bool coverage_includes(const Coverage *coverage, const Landmark *landmark) {
    return landmark->kind == LANDMARK_ABILITY
               ? coverage->observer.ran[landmark->ability]
               : coverage->entered[landmark - coverage->map->landmarks];
}
