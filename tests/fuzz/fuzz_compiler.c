// Any text is either told its mistakes, or becomes cards that can be documented, tested and played.
#include "tests/fuzz/fuzzing.h"

#include "toolkit/authoring/test_runner/test_runner.h"

enum { MOST_TESTS = 3 };

// Docs and games each take longer than compiling, so a source gets only one of them, or neither.
static void use(const Compilation *compilation, size_t size, Text *out) {
    Text trouble = {0};
    for (int i = 0; i < compilation->test_count && i < MOST_TESTS; i++)
        test_run(compilation->pool, &compilation->tests[i], NULL, out);
    if (size % 4 == 0)
        exercise_docs(compilation);
    if (size % 4 == 1)
        exercise_pool(compilation->pool, size, &trouble);
    if (trouble.length)
        give_up(trouble.bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text source = text_of(data, size);
    Text out = {0};
    exercise_formatter(&(Source){"given.card", source.bytes, size}, &out);
    // A source is linked against the built-in cards only if it asks, as that takes longer.
    Build build = starts_with(source.bytes, "// all") ? link_with("given.card", source.bytes, size)
                                                      : build_small(source.bytes, size);
    const Compilation *compilation = build.compilation;
    diagnostics_describe(&compilation->diagnostics, true, &out);
    if (compilation->pool)
        use(compilation, size, &out);
    build_destroy(&build);
    text_destroy(&out);
    text_destroy(&source);
    return 0;
}
