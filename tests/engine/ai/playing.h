// Lets a player loose on a scene, and reads from the log what it did.
#pragma once

#include "tests/support/scene.h"

enum { SEEDS = 6 }; // No behaviour passes by luck.

typedef struct {
    const char *cards, *steps;       // As for scene_open().
    Side side;                       // The opponent passes, or takes the first choice if it cannot.
    const char *player;              // `rules` if NULL.
    int actions;                     // Stops at the action after so many, or at 0 with the turn.
    const char *does[4], *avoids[4]; // Words in its log, where ' stands for itself.
} Trial;

static inline int passive_choice(const IwDecision *decision) {
    for (int i = 0; i < decision->count; i++)
        if (decision->choices[i].kind == IW_PASS)
            return i;
    return 0;
}

static inline void play_trial(const Trial *trial, IwTable *table, uint64_t seed) {
    const IwDecision *decision = iw_game_decision(table->game);
    IwRandom random = iw_random_seeded(seed, 0);
    IwPlayer player;
    Text error = {0};
    assert_true(iw_player_read(&player, trial->player ? trial->player : "rules", &error));
    int turn = iw_game_status(table->game).turn;
    for (int actions = 0; decision->count && iw_game_status(table->game).turn == turn;) {
        if (decision->kind == IW_DECIDE_ACTION &&
            (decision->side != trial->side || (trial->actions && actions++ == trial->actions)))
            return;
        iw_game_apply(table, decision->side == trial->side && decision->count > 1
                                 ? iw_player_choose(&player, table, &random)
                                 : passive_choice(decision));
    }
}

static inline void check_story(const Trial *trial, const char *story) {
    for (int i = 0; i < COUNT_OF(trial->does); i++) {
        if (trial->does[i])
            assert_contains(story, trial->does[i]);
        if (trial->avoids[i] && strstr(story, trial->avoids[i]))
            fail_msg("\"%s\" is in:\n%s", trial->avoids[i], story);
    }
}

static inline void run_trial(Trial trial) {
    Scene scene;
    scene_open(&scene, trial.cards ? trial.cards : "", trial.steps);
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        IwTable table = {iw_game_create(), scene.session.table.pool, iw_log_create()};
        Text story = {0};
        iw_game_copy(table.game, scene.session.table.game);
        play_trial(&trial, &table, seed);
        iw_log_describe(table.log, table.pool, trial.side, &story);
        check_story(&trial, text_string(&story));
        text_destroy(&story);
        iw_log_destroy(table.log);
        iw_game_destroy(table.game);
    }
    scene_close(&scene);
}

#define TRIAL(name, ...)                 \
    TEST(name) {                         \
        run_trial((Trial){__VA_ARGS__}); \
    }
