// The built-in players, by name.
#include "engine/inspection.h"

#include <stdlib.h>

static const struct {
    const char *name;
    IwStrategy *choose;
} PLAYERS[] = {{"random", iw_random_player},
               {"beginner", iw_beginner_player},
               {"rules", iw_rules_player},
               {"mcts", iw_mcts_player}};

// At the most, one decision takes about a minute.
static const struct {
    const char *name;
    size_t offset;
    unsigned long most;
} SETTINGS[] = {{"iterations=", offsetof(IwPlayer, iterations), 1000000},
                {"ms=", offsetof(IwPlayer, milliseconds), 60000},
                {"threads=", offsetof(IwPlayer, threads), IW_MAX_SEARCH_THREADS}};

int iw_player_choose(const IwPlayer *player, const IwTable *table, IwRandom *random) {
    return (player->choose ? player->choose : iw_rules_player)(player, table, random);
}

int iw_random_player(const IwPlayer *player, const IwTable *table, IwRandom *random) {
    (void)player;
    return (int)iw_random_below(random, (uint32_t)iw_game_decision(table->game)->useful);
}

static bool read_setting(IwPlayer *player, const char *setting, int length, Text *error) {
    for (size_t i = 0; i < sizeof SETTINGS / sizeof *SETTINGS; i++) {
        if (!starts_with(setting, SETTINGS[i].name))
            continue;
        const char *digits = setting + strlen(SETTINGS[i].name);
        bool numeric = digits + strspn(digits, "0123456789") == setting + length;
        unsigned long value = numeric ? strtoul(digits, NULL, 10) : 0;
        *(uint32_t *)((char *)player + SETTINGS[i].offset) = (uint32_t)value;
        if (value >= 1 && value <= SETTINGS[i].most)
            return true;
        text_format(error, "`%.*s` needs a whole number from 1 to %lu", length, setting,
                    SETTINGS[i].most);
        return false;
    }
    text_format(error,
                "`mcts` has no setting `%.*s`; it has `iterations=N`, `ms=N` and `threads=N`",
                length, setting);
    return false;
}

static bool read_settings(IwPlayer *player, const char *settings, Text *error) {
    if (*settings && player->choose != iw_mcts_player) {
        text_add(error, "only `mcts` has settings");
        return false;
    }
    while (*settings++) {
        int length = (int)strcspn(settings, ",");
        if (!read_setting(player, settings, length, error))
            return false;
        settings += length;
    }
    if (player->iterations && player->milliseconds)
        text_add(error, "give `mcts` either `iterations` or `ms`, not both");
    return !(player->iterations && player->milliseconds);
}

bool iw_player_read(IwPlayer *player, const char *name, Text *error) {
    size_t length = strcspn(name, ":");
    for (size_t i = 0; i < sizeof PLAYERS / sizeof *PLAYERS; i++) {
        if (strlen(PLAYERS[i].name) == length && starts_with(name, PLAYERS[i].name)) {
            *player = (IwPlayer){PLAYERS[i].choose};
            return read_settings(player, name + length, error);
        }
    }
    text_format(
        error,
        "there is no player called `%.*s`; there are `random`, `beginner`, `rules` and `mcts`",
        (int)length, name);
    return false;
}
