// A change detector, and no proof of the rules: seeded games must go exactly as they did when they
// were pinned, so that tuning cannot change one unnoticed. If you meant to change a rule or one of
// these cards, a failure prints the digest to put in its row. It does without cmocka, so as to run
// as WebAssembly too.
#include "interp/support/checksum.h"
#include "tests/support/matches.h"

#include <stdio.h>

enum { GAMES = 36 }; // Three for each pair of players under each stop policy.

static const struct {
    const char *corp, *runner;
    uint32_t digest;
} PINNED[] = {
    {"corp-starter.deck", "runner-starter.deck", 0xADFBD833},
    {"corp-core-agency", "runner-vp-bag-mags", 0xDC8C80C4},
    {"corp-core-brick-stack", "runner-vp-cooking-conduit", 0x606CAF5A},
    {"corp-core-brutal-efficiency", "runner-vp-overlap-tao", 0x3DC603B2},
    {"corp-core-fashion-lab", "runner-vp-startup-zahya", 0xCD67AFF9},
    {"corp-core-fine-print", "runner-core-bowel-movements", 0x5E2C2E32},
    {"corp-core-gimbatul", "runner-core-dashing-mad", 0x77F34234},
    {"corp-core-glyph-of-warding", "runner-core-enthusiasm", 0x563C4C98},
    {"corp-core-hidden-funds", "runner-core-flow-and-ebb", 0x71FAF2E1},
    {"corp-core-not-so-subtle", "runner-core-prick-thyself", 0x59E28D4D},
    {"corp-core-peculiarity", "runner-core-professional-opportunities", 0x60AA76A2},
    {"corp-core-pork-chops", "runner-core-sabbatical", 0x3053F17B},
    {"corp-core-quick-returns", "runner-core-shootin-n-lootin", 0xD8D725FA},
    {"corp-sg-advanced-yomi", "runner-core-tickets-please", 0xB382EFA7},
    {"corp-sg-discretion-advised", "runner-sg-party-hard", 0x04111582},
    {"corp-sg-hyper-velocity", "runner-sg-planning-ahead", 0x022663CC},
    {"corp-sg-quick-and-dirty", "runner-sg-stolen-goods", 0xF48453C1},
    {"corp-vp-adelaide-zwicky", "runner-vp-bag-mags", 0x2FA8A77A},
    {"corp-vp-il-y-aura-du-sang", "runner-vp-cooking-conduit", 0x62F55A48},
    {"corp-vp-reflections-on-the-past", "runner-vp-overlap-tao", 0x33A76DA6},
    {"corp-vp-tempo-ed", "runner-vp-startup-zahya", 0xA0924445},
};

// Ids of cards and abilities are left out, as a new card in the pool renumbers them.
static void digest_choice(void *context, const IwTable *table, int choice) {
    uint32_t *digest = context;
    const IwDecision *decision = iw_game_decision(table->game);
    const uint8_t facts[] = {decision->kind, decision->side, (uint8_t)decision->count,
                             (uint8_t)choice, decision->choices[choice].kind};
    *digest = checksum_add(*digest, facts, sizeof facts);
}

static uint32_t digest_games(const Matches *matches, const char *corp, const char *runner) {
    uint32_t digest = CHECKSUM_START;
    IwWatcher watcher = {&digest, .before_choice = digest_choice};
    IwTable table = {iw_game_create(), matches->pool, .watcher = &watcher};
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        IwMatch match = matches_pick(matches, seed); // For its players.
        match.decks[CORP] = built_in_deck(matches->pool, corp);
        match.decks[RUNNER] = built_in_deck(matches->pool, runner);
        match.options = (IwOptions){seed, .stops = (IwStopPolicy)(seed % 3)};
        if (iw_match_play(&table, &match, 0) <= 0)
            give_up("a pinned game was not played");
        Text snapshot = {0};
        iw_game_snapshot(&table, &snapshot);
        digest = checksum_add(digest, snapshot.bytes, snapshot.length);
        text_destroy(&snapshot);
    }
    iw_game_destroy(table.game);
    return digest;
}

int main(void) {
    IwPool *pool = load_built_in_pool();
    static Matches matches;
    matches_gather(&matches, pool, NULL);
    int changed = 0;
    for (int i = 0; i < COUNT_OF(PINNED); i++) {
        uint32_t digest = digest_games(&matches, PINNED[i].corp, PINNED[i].runner);
        if (digest == PINNED[i].digest)
            continue;
        printf("{\"%s\", \"%s\", 0x%08X},\n", PINNED[i].corp, PINNED[i].runner, digest);
        changed++;
    }
    iw_pool_destroy(pool);
    printf("%d of %d matches have changed\n", changed, COUNT_OF(PINNED));
    return changed > 0;
}
