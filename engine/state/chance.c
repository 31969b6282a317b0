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

bool iw_game_script_chance(IwGame *game, const IwOutcome *outcomes, int count) {
    if (count < 0 || count > IW_MAX_OUTCOMES)
        return false;
    for (game->outcome_count = 0; game->outcome_count < count; game->outcome_count++)
        game->outcomes[game->outcome_count] = outcomes[game->outcome_count];
    return true;
}

static void follow_outcomes(Game *game, IwChance *chance) {
    for (IwOutcome *next = game->outcomes; next < game->outcomes + game->outcome_count; next++) {
        const CardId *found = memchr(chance->cards, chance->of_servers ? next->server : next->card,
                                     (size_t)chance->count);
        if (!found)
            continue;
        chance->picked = (int)(found - chance->cards);
        game->outcome_count--;
        memmove(next, next + 1,
                (size_t)(game->outcomes + game->outcome_count - next) * sizeof *next);
        return;
    }
}

int chance_script(Table *table, IwChance *chance) {
    follow_outcomes(table->game, chance);
    if (!table->watcher || !table->watcher->pick_card)
        return chance->picked;
    int scripted = table->watcher->pick_card(table->watcher->context, table, chance);
    return scripted >= 0 && scripted < chance->count ? scripted : chance->picked;
}
