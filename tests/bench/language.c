// The size of the language: how long cards are, and how many cards each word serves.
#include "interp/support/memory.h"
#include "tests/support/support.h"
#include "tests/support/words.h"
#include "toolkit/built_in/built_in.h"

#include <stdio.h>
#include <stdlib.h>

static int by_value(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

// All but blank lines, comments, stats, waivers of the printed text, and the card's first and last
// lines. Its own definitions count.
static int lines_of_rules(const char *text) {
    int lines = -2;
    for (const char *line = text; *line && !starts_with(line, "test ");
         line += strcspn(line, "\n") + 1) {
        const char *start = line + strspn(line, " ");
        bool stats = start[strspn(start, "abcdefghijklmnopqrstuvwxyz_")] == ':';
        lines +=
            *start != '\n' && !starts_with(start, "//") && !starts_with(start, "waive(") && !stats;
    }
    return lines;
}

static void measure_cards(void) {
    int *lines = memory_allocate((size_t)BUILT_IN_CARDS_COUNT, sizeof *lines);
    int count = 0;
    for (const Source *file = BUILT_IN_CARDS; file < BUILT_IN_CARDS + BUILT_IN_CARDS_COUNT; file++)
        if (!strstr(file->name, "/prelude/"))
            lines[count++] = lines_of_rules(file->text);
    qsort(lines, (size_t)count, sizeof *lines, by_value);
    printf("lines of rules on the %d cards: median %d, 90th percentile %d, most %d\n", count,
           lines[count / 2], lines[count * 9 / 10], lines[count - 1]);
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
    measure_cards();
    measure_words();
    return 0;
}
