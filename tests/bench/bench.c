// The benchmarks that are measured from inside: compile time, the size of a copy, and the size of
// the language.
#include "apps/embed/built_in.h"
#include "interp/memory.h"
#include "tests/support/support.h"
#include "tests/support/words.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { COMPILATIONS = 51, GAMES = 2000 };

static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int by_value(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

// As the build does it: every card and test parsed and checked, and the bytecode verified.
static void time_compiling(void) {
    Source *sources = sources_as_authors();
    double times[COMPILATIONS];
    int cards = 0;
    for (int i = 0; i < COMPILATIONS; i++) {
        double start = milliseconds();
        Compilation *compilation = compilation_create(sources, BUILT_IN_CARDS_COUNT, false);
        cards = compilation->card_count;
        compilation_destroy(compilation);
        times[i] = milliseconds() - start;
    }
    qsort(times, COMPILATIONS, sizeof *times, by_value);
    printf("compiling %d cards and checking their tests: %.1f ms (median of %d)\n", cards,
           times[COMPILATIONS / 2], COMPILATIONS);
    printf("their bytecode: %zu bytes\n", BUILT_IN_BYTECODE->length);
    memory_free(sources);
}

static IwGame *spare;
static size_t largest_copy;

static int copying_player(const IwPlayer *player, const IwTable *table, IwRandom *random) {
    size_t size = iw_game_copy(spare, table->game);
    if (size > largest_copy)
        largest_copy = size;
    return iw_random_player(player, table, random);
}

static void measure_copies(void) {
    IwPool *pool = load_built_in_pool();
    IwTable table = {iw_game_create(), pool};
    IwMatch match = {.decks = {built_in_deck(pool, "corp-sg-advanced-yomi"),
                               built_in_deck(pool, "runner-sg-stolen-goods")},
                     .players = {{copying_player}, {copying_player}}};
    spare = iw_game_create();
    for (uint64_t game = 0; game < GAMES; game++)
        iw_match_play(&table, &match, game);
    printf("copying a game: at most %zu bytes (every decision of %d games)\n", largest_copy, GAMES);
    iw_game_destroy(spare);
    iw_game_destroy(table.game);
    iw_pool_destroy(pool);
}

// ---- The size of the language

// All but blank lines, comments, stats, and the card's first and last lines. Its own definitions
// count.
static int lines_of_rules(const char *text) {
    int lines = -2;
    for (const char *line = text; *line && !starts_with(line, "test ");
         line += strcspn(line, "\n") + 1) {
        const char *start = line + strspn(line, " ");
        bool stats = start[strspn(start, "abcdefghijklmnopqrstuvwxyz_")] == ':';
        lines += *start != '\n' && !starts_with(start, "//") && !stats;
    }
    return lines;
}

static void measure_cards(void) {
    double *lines = memory_allocate((size_t)BUILT_IN_CARDS_COUNT, sizeof *lines);
    int count = 0;
    for (const Source *file = BUILT_IN_CARDS; file < BUILT_IN_CARDS + BUILT_IN_CARDS_COUNT; file++)
        if (strstr(file->name, "/system_gateway/") || strstr(file->name, "/elevation/") ||
            strstr(file->name, "/vantage_point/"))
            lines[count++] = lines_of_rules(file->text);
    qsort(lines, (size_t)count, sizeof *lines, by_value);
    printf("lines of rules on the %d Startup cards: median %.0f, 90th percentile %.0f, most %.0f\n",
           count, lines[count / 2], lines[count * 9 / 10], lines[count - 1]);
    memory_free(lines);
}

static void measure_words(void) {
    IwPool *pool = load_built_in_pool();
    WordUses uses = count_word_uses(pool);
    for (WordClass class = 0; class < WORD_CLASS_COUNT; class ++) {
        int words = 0;
        int by_cards[2] = {0};
        int uncited = 0;
        for (int row = 0; row < VOCABULARY[class].count; row++) {
            int cards = uses.cards[class][row];
            if (!word_at(class, row)->name)
                continue;
            words++;
            if (cards > 1)
                continue;
            by_cards[cards]++;
            uncited += !cites_a_rule(word_at(class, row));
        }
        printf("words that are %s: %d; %d (%d%%) serve one card and %d none; %d of those cite no "
               "rule\n",
               VOCABULARY[class].english, words, by_cards[1], words ? 100 * by_cards[1] / words : 0,
               by_cards[0], uncited);
    }
    iw_pool_destroy(pool);
}

int main(void) {
    time_compiling();
    measure_copies();
    measure_cards();
    measure_words();
    return 0;
}
