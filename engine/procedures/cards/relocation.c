// Where in a server a Corp card can be, and moving one that stays installed (4.6.6, 6.2.2).
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/runs/runs.h"

bool may_be_in(Table *table, const Card *card, Server server) {
    const Definition *definition = definition_of(table, card);
    if (!(definition->own_hooks[ABILITY_STATIC] & HOOK(STATIC_ONLY_IN)))
        return true;
    Occurrence about = about_card(STATIC_ONLY_IN, CORP, card);
    about.server = server ? server : FIRST_REMOTE;
    about.card =
        object_frozen((Object){card->id}); // It holds even if the card has lost its abilities.
    return sum_shares(table, &about) > 0;
}

bool displaces(const Table *table, const Card *card, const Card *other, bool hosted) {
    return (card->type != UPGRADE && other->type != UPGRADE && !other->host && !hosted) ||
           (is_region(table, card) && is_region(table, other));
}

bool can_move_to_root(Table *table, const Card *card, Server server) {
    if (card->zone != ZONE_ROOT || card->server == server || !server_exists(table->game, server) ||
        (server < FIRST_REMOTE && card->type != UPGRADE))
        return false;
    FOR_EACH_CARD (other, table->game, ZONE_ROOT)
        if (other->server == server && displaces(table, card, other, false))
            return false; // 3.6.5e
    return may_be_in(table, card, server);
}

void note_relocation(Table *table, const Card *card, Server from) {
    Game *game = table->game;
    if (card->server == from)
        return;
    raise_event(table, about_card(EVENT_RELOCATE, CORP, card));
    for (Card *guest = game->cards + 1; guest <= game->cards + game->card_count; guest++) {
        if (guest->host != card->id || !zone_in(guest->zone, ZONES_IN_SERVERS))
            continue;
        server_leave(game, guest); // 4.6.6k
        server_enter(game, guest, card->server, 0);
        note_relocation(table, guest, from);
    }
}

void move_to_root(Table *table, Card *card, Server server) {
    Game *game = table->game;
    LOG(table, MOVE_TO_ROOT, .side = CORP, .card = mention(game, card), .detail = server);
    Server from = card->server;
    server_leave(game, card);
    server_enter(game, card, server, 0);
    card->host = 0;
    note_relocation(table, card, from);
    if (server == game->breach.server)
        card->flags |= CARD_LATE; // 7.4.6a
}

int place_at(const Game *game, int position) {
    Server server = (Server)position;
    if (position < 0 || !server_exists(game, server))
        return 0;
    int place = position >> 8;
    int outermost = game->servers[server].positions + 1;
    return place == OUTERMOST || place > outermost ? outermost : place;
}

void move_ice(Table *table, Side side, Card *ice, int position) {
    Game *game = table->game;
    Server server = (Server)position;
    if (!place_at(game, position))
        return;
    Mention moving = mention(game, ice);
    bool encountered =
        game->run.phase == IW_ENCOUNTER && same_object(game->run.ice, object_of(ice));
    game->servers[server].cards++; // Or it could cease to exist meanwhile.
    server_leave(game, ice);
    server_enter(game, ice, server, place_at(game, position));
    game->servers[server].cards--;
    note_relocation(table, ice, moving.server);
    LOG(table, MOVE_ICE, .side = side, .card = moving, .amount = ice->position, .detail = server);
    if (encountered && !game->run.diverted_to)
        move_runner(game, server, ice); // 6.2.7d
    else if (approached_ice(game) == ice)
        game->run.ice = NO_OBJECT; // 6.2.7a
}
