// What abilities can do to the course of a run (6.1.3, 6.1.4, 6.2.7, 6.2.8).
#include "engine/rules/rules.h"

void end_run(Game *game) {
    if (game->run.phase != IW_NO_RUN)
        game->run.diverted_to = IW_RUN_ENDING;
}

void jack_out(Table *table) {
    LOG(table, JACK_OUT, .side = RUNNER);
    end_run(table->game);
}

static void move_runner(Game *game, Server server, const Card *ice) {
    runner_leave_position(game);
    game->run.server = server;
    game->run.position = ice ? ice->position : 0;
}

static const Card *outermost_ice(Game *game, Server server) {
    const Card *outermost = NULL;
    FOR_EACH_CARD (ice, game, ZONE_ICE)
        if (ice->server == server && (!outermost || ice->position > outermost->position))
            outermost = ice;
    return outermost;
}

void redirect_run(Table *table, Server server) {
    Game *game = table->game;
    Run *run = &game->run;
    if (run->phase == IW_NO_RUN || run->phase >= IW_SUCCESS || run_was_ended(game))
        return; // 6.2.8c
    const Card *ice = outermost_ice(game, server);
    if (ice && ice == approached_ice(game) && !run->diverted_to)
        return; // 6.2.8d
    LOG(table, REDIRECT, .detail = server);
    move_runner(game, server, ice);
    run->diverted_to = ice ? IW_APPROACH : IW_MOVEMENT; // 6.2.8b
}

void swap_ice(Table *table, Side side, Card *first, Card *second) {
    Game *game = table->game;
    LOG(table, SWAP, .side = side, .card = mention(game, first), .other = mention(game, second));
    Card before = *first;
    first->server = second->server;
    first->position = second->position;
    second->server = before.server;
    second->position = before.position;

    const Card *approached = approached_ice(game);
    const Card *encountered = encountered_ice(game);
    if (approached == first || approached == second)
        game->run.ice = object_of(approached == first ? second : first); // 6.2.7b
    if ((encountered == first || encountered == second) && !game->run.diverted_to)
        move_runner(game, encountered->server, encountered); // 6.2.7d
}
