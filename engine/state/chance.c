#include "engine/state/state.h"

// SplitMix64: one word of state, and any seed is a good one.
static uint64_t next_random(IwRandom *random) {
    uint64_t bits = random->state += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

IwRandom iw_random_seeded(uint64_t seed, uint64_t stream) {
    IwRandom random = {seed};
    random.state = next_random(&random) ^ stream;
    random.state = next_random(&random);
    return random;
}

// The bias is at most `bound` in 2^32, which no number of games could show.
uint32_t iw_random_below(IwRandom *random, uint32_t bound) {
    return (uint32_t)((next_random(random) >> 32) * bound >> 32);
}

int chance_pick(Table *table, IwChance chance) {
    const IwWatcher *watcher = table->watcher;
    chance.picked = (int)iw_random_below(&table->game->random, (uint32_t)chance.count);
    if (!watcher || !watcher->pick_card)
        return chance.picked;
    int scripted = watcher->pick_card(watcher->context, table, &chance);
    return scripted >= 0 && scripted < chance.count ? scripted : chance.picked;
}
