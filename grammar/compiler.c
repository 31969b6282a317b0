#include "grammar/compiler.h"

#include "grammar/check/check.h"
#include "grammar/emit/emit.h"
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

Compilation *compilation_create(const Source *sources, int count, bool with_tests) {
    Compilation *compilation = memory_allocate(1, sizeof *compilation);
    Arena *arena = &compilation->arena;
    compilation->items = parse_sources(sources, count, arena, &compilation->diagnostics);

    Program *program = &compilation->program;
    program->scopes = scopes_create(sources, count, arena);
    check_program(program, compilation->items, with_tests, arena, &compilation->diagnostics);
    for (int i = 0; i < program->card_count; i++)
        compilation->card_count += source_is_asked_about(program->cards[i]->span.source);
    if (compilation->diagnostics.error_count == 0)
        build_pool(compilation, program);
    diagnostics_sort(&compilation->diagnostics);
    return compilation;
}

void compilation_destroy(Compilation *compilation) {
    if (!compilation)
        return;
    pool_destroy(compilation->pool);
    diagnostics_destroy(&compilation->diagnostics);
    arena_destroy(&compilation->arena);
    memory_free(compilation);
}
