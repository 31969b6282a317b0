// The built-in players, by name.
#include "engine/icewright.h"

int iw_random_player(const IwPlayer *player, const IwTable *table, IwRandom *random) {
    (void)player;
    return (int)iw_random_below(random, (uint32_t)iw_game_decision(table->game)->count);
}

bool iw_player_read(IwPlayer *player, const char *name, Text *error) {
    *player = (IwPlayer){iw_random_player};
    if (same_text(name, "random"))
        return true;
    text_format(error, "there is no player called `%s`; there is `random`", name);
    return false;
}
