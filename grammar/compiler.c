#include "grammar/compiler.h"

#include "grammar/check/check.h"
#include "grammar/emit/emit.h"
#include "grammar/link.h"
#include "interp/support/memory.h"

static void keep_tests(Compilation *compilation, const Program *program) {
    compilation->tests =
        arena_allocate(&compilation->arena, (size_t)program->test_count * sizeof(TestCase));
    for (int i = 0; i < program->test_count; i++)
        compilation->tests[compilation->test_count++] = program->tests[i]->test;
}

static void build_pool(Compilation *compilation, Program *program) {
    Pool *pool = emit_program(program, &compilation->diagnostics);
    Text problem = {0};
    if (compilation->diagnostics.error_count == 0 && !pool_verify(pool, &problem))
        diagnose(&compilation->diagnostics, program->cards[0]->span, "too-complex",
                 text_string(&problem), "split the card into simpler abilities");
    text_destroy(&problem);
    if (compilation->diagnostics.error_count) {
        pool_destroy(pool);
        return;
    }
    compilation->pool = pool;
    keep_tests(compilation, program);
}

static Compilation *compile(const Source *sources, int count, bool with_tests, Linking linking) {
    Compilation *compilation = memory_allocate(1, sizeof *compilation);
    Arena *arena = &compilation->arena;
    Program *program = &compilation->program;
    program->scopes = scopes_create(sources, count, arena);
    compilation->items = link_sources(program, linking, arena, &compilation->diagnostics);
    check_program(program, compilation->items, with_tests, arena, &compilation->diagnostics);
    for (int i = 0; i < program->card_count; i++)
        compilation->card_count += source_is_asked_about(program->cards[i]->span.source);
    if (compilation->diagnostics.error_count == 0)
        build_pool(compilation, program);
    diagnostics_sort(&compilation->diagnostics);
    return compilation;
}

// Whether a card lacks counters that one of those left out might give it.
static bool lacks_a_giver(const Compilation *compilation) {
    const Program *program = &compilation->program;
    bool lacks = false;
    for (int i = 0; i < compilation->diagnostics.count; i++)
        lacks |= same_text(compilation->diagnostics.items[i].code, "never-placed");
    for (int i = 0; lacks && i < program->unlinked_count; i++)
        if (program->unlinked[i]->gives_counters)
            return true;
    return false;
}

Compilation *compilation_create(const Source *sources, int count, bool with_tests) {
    Compilation *compilation = compile(sources, count, with_tests, LINK_NAMED);
    if (!lacks_a_giver(compilation))
        return compilation;
    compilation_destroy(compilation);
    return compile(sources, count, with_tests, LINK_COUNTER_GIVERS);
}

void compilation_destroy(Compilation *compilation) {
    if (!compilation)
        return;
    pool_destroy(compilation->pool);
    diagnostics_destroy(&compilation->diagnostics);
    arena_destroy(&compilation->arena);
    memory_free(compilation);
}
