// Servers and the positions that protect them (4.6.6, 6.2).
#include "engine/state/state.h"

#include <stdlib.h>

static bool is_held_by(const Table *table, const Instance *instance, Server server) {
    for (int i = 0; i < MAX_CAPTURED; i++)
        if (instance->captured[i] == server)
            return table->pool->abilities[instance->ability].flags & ABILITY_HOLDS_SERVER;
    return false;
}

// A new server is not one that has gone (4.6.8e), so a number is held back while abilities may yet
// ask about it.
static bool is_spoken_of(const Table *table, Server server) {
    const Game *game = table->game;
    for (int i = 0; i < game->remembered_count; i++)
        if (game->remembered[i].type == TYPE_SERVER && game->remembered[i].chosen == server)
            return true;
    for (int i = 0; i < game->lingering_count; i++)
        if (is_held_by(table, &game->lingering[i].instance, server))
            return true;
    return server == game->run.server;
}

static Server first_empty_remote(const Table *table, bool sparing) {
    Server server = FIRST_REMOTE;
    while (server < SERVER_SLOTS &&
           (table->game->servers[server].cards ||
            (sparing ? is_spoken_of(table, server) : server == table->game->run.server)))
        server++;
    return server;
}

Server server_unused(Table *table) {
    Game *game = table->game;
    Server server = first_empty_remote(table, true);
    if (server == SERVER_SLOTS)
        server = first_empty_remote(table, false);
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

Server server_named(const char *name) {
    static const char REMOTE[] = "remote";
    for (int server = SERVER_HQ; server < FIRST_REMOTE; server++)
        if (same_text(name, ZONE_NAMES[central_zone((Server)server)].word))
            return (Server)server;
    char *end = NULL;
    long number = starts_with(name, REMOTE) ? strtol(name + strlen(REMOTE), &end, 10) : 0;
    return number > 0 && number < SERVER_SLOTS - SERVER_ARCHIVES && !*end
               ? (Server)(SERVER_ARCHIVES + number)
               : NO_SERVER;
}
