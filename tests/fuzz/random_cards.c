// Makes sets of random cards that compile, and requires that each
//   - is formatted stably, and then means the same;
//   - has English with nothing of a template left in it, and docs;
//   - comes back whole from bytecode;
//   - plays with every invariant intact after every step.
// Usage: random_cards SETS [FIRST]
#include "tests/fuzz/fuzzing.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { GAMES = 12, LEAST_PERCENT_USED = 70 };

// Without the source that it came from, or its lines.
static void add_bytecode(Pool *pool, Text *out) {
    forget_sources(pool);
    memset(pool->lines, 0, (size_t)pool->code_length * sizeof *pool->lines);
    for (int i = 0; i < pool->ability_count; i++)
        pool->abilities[i].line = 0;
    pool_write(pool, out);
}

static void check_english(const Pool *pool, Text *trouble) {
    for (int id = 0; id < pool->string_count; id++) {
        const char *text = pool_string(pool, id);
        if (strpbrk(text, "{}<>|") || strstr(text, "  ") || strstr(text, " .") ||
            strstr(text, " ,") || strstr(text, "(null)"))
            text_format(trouble, "this is not English: %s\n", text);
    }
}

static void check_games(const Text *bytecode, uint64_t seed, Text *trouble) {
    Pool *pool = iw_pool_load(bytecode->bytes, bytecode->length, trouble);
    for (uint64_t game = 0; !trouble->length && game < GAMES; game++)
        exercise_pool(pool, seed * GAMES + game, trouble);
    pool_destroy(pool);
}

static void check_set(const Text *source, uint64_t seed, Text *trouble) {
    Text formatted = {0};
    Text bytecode[2] = {{0}};
    if (!exercise_formatter(&(Source){"given.card", text_string(source), source->length},
                            &formatted))
        text_add(trouble, "it could not be formatted\n");
    Build builds[] = {build_small(text_string(source), source->length),
                      build_small(text_string(&formatted), formatted.length)};
    for (int i = 0; i < 2; i++) {
        if (builds[i].compilation->pool)
            add_bytecode(builds[i].compilation->pool, &bytecode[i]);
        else
            diagnostics_describe(&builds[i].compilation->diagnostics, false, trouble);
    }
    if (builds[0].compilation->pool && !trouble->length) {
        if (bytecode[0].length != bytecode[1].length ||
            memcmp(text_string(&bytecode[0]), text_string(&bytecode[1]), bytecode[0].length) != 0)
            text_add(trouble, "formatting changed its meaning\n");
        check_english(builds[0].compilation->pool, trouble);
        exercise_docs(builds[0].compilation);
        check_games(&bytecode[0], seed, trouble);
    }
    if (trouble->length)
        printf("%s\nSet %" PRIu64 ": %s\n", text_string(&formatted), seed, trouble->bytes);
    for (int i = 0; i < 2; i++) {
        build_destroy(&builds[i]);
        text_destroy(&bytecode[i]);
    }
    text_destroy(&formatted);
}

static bool is_varied(const Inventory *inventory) {
    int used = 0;
    int named = 0;
    for (WordClass class = 0; class < WORD_CLASS_COUNT; class ++) {
        for (int row = 0; row < VOCABULARY[class].count; row++) {
            used += inventory->used[class][row];
            named += word_at(class, row)->name != NULL;
        }
    }
    printf("%d abilities compiled, of %d tried, with %d of the %d words\n", inventory->kept,
           inventory->tried, used, named);
    return 100 * used >= LEAST_PERCENT_USED * named;
}

int main(int argc, char **argv) {
    if (argc < 2 || argc > 3)
        give_up("usage: random_cards SETS [FIRST]");
    uint64_t first = argc == 3 ? strtoull(argv[2], NULL, 10) : 0;
    uint64_t end = first + strtoull(argv[1], NULL, 10);
    Inventory inventory = {0};
    int failures = 0;
    for (uint64_t seed = first; seed < end; seed++) {
        Text source = {0};
        Text trouble = {0};
        invent_cards(seed, &inventory, &source);
        check_set(&source, seed, &trouble);
        failures += trouble.length > 0;
        text_destroy(&trouble);
        text_destroy(&source);
    }
    return is_varied(&inventory) && !failures ? 0 : 1;
}
