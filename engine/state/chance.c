#include "engine/state/state.h"

IwRandom iw_random_seeded(uint64_t seed, uint64_t stream) {
    IwRandom random = {seed};
    random.state = random_next(&random) ^ stream;
    random.state = random_next(&random);
    return random;
}

uint32_t iw_random_below(IwRandom *random, uint32_t bound) {
    return random_below(random, bound);
}

int chance_script(Table *table, const IwChance *chance) {
    int scripted = table->watcher->pick_card(table->watcher->context, table, chance);
    return scripted >= 0 && scripted < chance->count ? scripted : chance->picked;
}
