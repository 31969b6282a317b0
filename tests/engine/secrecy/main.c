// Usage: secrecy GAMES [samples|pairs|both [FOLDER OF MORE DECKS]]
#include "tests/engine/secrecy/secrecy.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { CONTEXT = 200 };

void require_same(Proof *proof, const char *complaint, Text texts[2]) {
    const char *a = text_string(&texts[0]);
    const char *b = text_string(&texts[1]);
    size_t at = 0;
    while (a[at] && a[at] == b[at])
        at++;
    size_t from = at > CONTEXT ? at - CONTEXT : 0;
    if (a[at] != b[at] && !proof->trouble.length)
        text_format(&proof->trouble, "%s:\n  %.*s\n  %.*s\n", complaint, 2 * CONTEXT, a + from,
                    2 * CONTEXT, b + from);
    text_destroy(&texts[0]);
    text_destroy(&texts[1]);
}

// Most cards have two other copies at most, so a fair deal moves some nine in ten.
static void summarise_samples(Proof *proof) {
    printf("%" PRIu64 " samples; %" PRIu64 " of %" PRIu64 " unknown cards moved\n", proof->samples,
           proof->moved_cards, proof->unknown_cards);
    if (4 * proof->moved_cards <= 3 * proof->unknown_cards)
        text_add(&proof->trouble, "too few unknown cards moved");
}

static void summarise_pairs(Proof *proof) {
    static const char *const NAMES[DIFFERENCE_COUNT] = {
        "an unseen Corp card",  "an unseen Runner card",   "the card installed",
        "the copy accessed",    "the card accessed in HQ", "the Corp's decklist",
        "the Runner's decklist"};
    bool thorough = proof->seen_cards_installed && proof->copies_accessed_again;
    for (int i = 0; i < DIFFERENCE_COUNT; i++) {
        printf("%" PRIu64 " pauses alike in pairs that differ in %s\n", proof->pauses[i], NAMES[i]);
        thorough &= proof->pauses[i] > 0;
    }
    printf("%" PRIu64 " installs were of one of two seen cards; %" PRIu64
           " accesses were of a seen copy in one game only\n",
           proof->seen_cards_installed, proof->copies_accessed_again);
    printf("%" PRIu64 " choices alike by `rules`, and %" PRIu64 " by `mcts`\n", proof->choices,
           proof->searches);
    if (!thorough || !proof->searches)
        text_add(&proof->trouble, "some kind of pair never came about; play more games");
}

int main(int argc, char **argv) {
    uint64_t games = argc > 1 ? strtoull(argv[1], NULL, 10) : 0;
    const char *kind_of_test = argc > 2 ? argv[2] : "both";
    bool samples = same_text(kind_of_test, "samples") || same_text(kind_of_test, "both");
    bool pairs = same_text(kind_of_test, "pairs") || same_text(kind_of_test, "both");
    if (games == 0 || !(samples || pairs)) {
        fputs("usage: secrecy GAMES [samples|pairs|both [FOLDER OF MORE DECKS]]\n", stderr);
        return 2;
    }
    IwPool *pool = load_built_in_pool();
    Proof proof = {pool};
    Matches matches;
    matches_gather(&matches, pool, argc > 3 ? argv[3] : NULL);
    Build lurking = build_cleanly(LURKING_CARDS); // It numbers the built-in cards as `pool` does.
    for (uint64_t seed = first_seed(); seed < first_seed() + games && !proof.trouble.length;
         seed++) {
        IwMatch match = matches_pick(&matches, seed);
        if (samples)
            check_samples(&proof, &match);
        for (Difference kind = 0; pairs && kind < DIFFERENCE_COUNT && !proof.trouble.length;
             kind++) {
            proof.pool = kind >= CORP_DECK && seed % 4 == 0 ? lurking.compilation->pool : pool;
            check_pair(&proof, &match, kind);
        }
        proof.pool = pool;
        if (proof.trouble.length)
            text_format(&proof.trouble, " with seed %" PRIu64, seed);
    }
    if (samples && !proof.trouble.length)
        summarise_samples(&proof);
    if (pairs && !proof.trouble.length)
        summarise_pairs(&proof);
    bool passed = !proof.trouble.length;
    if (!passed)
        printf("FAILED: %s\n", proof.trouble.bytes);
    text_destroy(&proof.trouble);
    build_destroy(&lurking);
    iw_pool_destroy(pool);
    return passed ? 0 : 1;
}
