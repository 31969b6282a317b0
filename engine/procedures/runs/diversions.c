// What abilities can do to the course of a run (6.1.3, 6.1.4, 6.2.7, 6.2.8).
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/runs/runs.h"
#include "engine/procedures/windows/windows.h"

void end_run(Game *game) {
    if (game->run.phase != IW_NO_RUN)
        game->run.diverted_to = IW_RUN_ENDING;
    for (int i = 0; i < game->encounter_count; i++)
        game->encounters[i].aborted = true; // 6.1.4b, 6.5.9b
}

int room_jack_out(Table *table, const Occurrence *jack_out) {
    (void)jack_out;
    return table->game->run.phase != IW_NO_RUN && !run_was_ended(table->game);
}

void happen_jack_out(Table *table, const Occurrence *jack_out) {
    LOG(table, JACK_OUT, .side = RUNNER);
    raise_event(table, *jack_out);
    end_run(table->game);
}

// 6.1.4c
int room_end_run(Table *table, const Occurrence *ending) {
    (void)ending;
    return can_end_run(table->game);
}

void happen_end_run(Table *table, const Occurrence *ending) {
    LOG(table, END_RUN, .side = ending->player);
    raise_event(table, *ending);
    end_run(table->game);
}

void move_runner(Game *game, Server server, const Card *ice) {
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

void redirect_run(Table *table, int position, IwRunPhase phase) {
    Game *game = table->game;
    Run *run = &game->run;
    Server server = (Server)position;
    int place = position >> 8;
    if (run->phase == IW_NO_RUN || run->phase >= IW_SUCCESS || run_was_ended(game) ||
        !place_at(game, position))
        return; // 6.2.8c
    const Card *ice =
        place == OUTERMOST ? outermost_ice(game, server) : ice_at(game, server, place);
    if ((ice && ice == approached_ice(game) && !run->diverted_to && phase == IW_APPROACH) ||
        (!ice && ice_count(game, server)))
        return; // 6.2.8d
    if (run->redirections == LOOP_TURNS) {
        LOG(table, LOOP_ENDS, .amount = LOOP_TURNS);
        return;
    }
    run->redirections++;
    if (place == OUTERMOST || !ice)
        LOG(table, REDIRECT, .detail = server);
    else
        LOG(table, MOVE_RUNNER, .amount = place, .detail = server);
    move_runner(game, server, ice);
    run->diverted_to = (uint8_t)(ice ? phase : IW_MOVEMENT); // 6.2.8a, b
}

// 6.1.2d
void attack_server(Table *table, Server server) {
    Game *game = table->game;
    if (game->run.phase == IW_NO_RUN || game->run.diverted_to || game->breach.server ||
        server == game->run.server)
        return;
    LOG(table, ATTACK, .detail = server);
    move_runner(game, server, NULL);
    for (Occurrence *imminent = game->proposals; imminent < game->proposals + game->proposal_count;
         imminent++)
        if (imminent->marks & IMMINENT && !imminent->card.bits && imminent->server)
            imminent->server = server;
}

// 10.11.2
void identify_mark(Table *table) {
    static const Server CENTRALS[] = {SERVER_HQ, SERVER_RD, SERVER_ARCHIVES};
    if (table->game->mark)
        return;
    table->game->mark =
        CENTRALS[chance_pick(table, (IwChance){CENTRALS, sizeof CENTRALS, .of_servers = true})];
    LOG(table, MARK, .detail = table->game->mark);
}
