// Servers and the positions that protect them (4.6.6, 6.2).
#include "engine/state/state.h"

// The last run's number is held back, as abilities may yet ask about the attacked server.
Server server_unused(Game *game) {
    Server server = FIRST_REMOTE;
    while (game->servers[server].cards || server == game->run.server)
        server++;
    ASSERT(server < SERVER_SLOTS, "there are more numbers for remotes than Corp cards");
    history_retire_server(game, server);
    return server;
}

// Renumbers everything that stands at or outward of a position: ice, arriving ice, and the Runner.
static void shift_positions(Game *game, Server server, int from, int by) {
    if (from <= game->servers[server].positions) {
        FOR_EACH_CARD (ice, game, ZONE_ICE)
            if (ice->server == server && ice->position >= from)
                ice->position = (uint8_t)(ice->position + by);
        FOR_EACH_CARD (ice, game, ZONE_ARRIVING)
            if (ice->server == server && ice->position >= from)
                ice->position = (uint8_t)(ice->position + by);
        if (game->run.server == server && game->run.position >= from)
            game->run.position = (uint8_t)(game->run.position + by);
    }
    game->servers[server].positions = (uint8_t)(game->servers[server].positions + by);
}

void server_enter(Game *game, Card *card, Server server, int position) {
    ASSERT(server != NO_SERVER, "a destination has been chosen");
    ASSERT(position <= game->servers[server].positions + 1, "positions leave no gaps");
    if (position)
        shift_positions(game, server, position, +1);
    card->server = server;
    card->position = (uint8_t)position;
    game->servers[server].cards++;
    if (server >= game->server_end)
        game->server_end = server + 1;
}

void server_leave(Game *game, Card *card) {
    Server server = card->server;
    int position = card->position;
    card->server = NO_SERVER;
    card->position = 0;
    if (server == NO_SERVER || zone_in(card->zone, ZONES_CENTRAL))
        return;
    ASSERT(game->servers[server].cards > 0, "a card that entered a server is counted there");
    game->servers[server].cards--;
    bool runner_is_there = game->run.server == server && game->run.position == position;
    if (position && !runner_is_there)
        shift_positions(game, server, position + 1, -1);
}

Card *ice_at(Game *game, Server server, int position) {
    FOR_EACH_CARD (ice, game, ZONE_ICE)
        if (ice->server == server && ice->position == position)
            return ice;
    return NULL;
}

int ice_count(Game *game, Server server) {
    int count = 0;
    FOR_EACH_CARD (ice, game, ZONE_ICE)
        count += ice->server == server;
    return count;
}

// An ability can start a run while ice is still being installed, and has its position (8.5.16b).
static bool is_spoken_for(Game *game, Server server, int position) {
    FOR_EACH_CARD (ice, game, ZONE_ARRIVING)
        if (ice->server == server && ice->position == position)
            return true;
    return false;
}

void runner_leave_position(Game *game) {
    int position = game->run.position;
    game->run.position = 0;
    if (position && !ice_at(game, game->run.server, position) &&
        !is_spoken_for(game, game->run.server, position))
        shift_positions(game, game->run.server, position + 1, -1);
}
