// Installed Corp cards that change places: upgrades that move, and ice that is swapped (8.8).
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/runs/runs.h"

bool may_be_in(Table *table, const Card *card, Server server) {
    const Definition *definition = definition_of(table, card);
    if (!(definition->own_hooks[ABILITY_STATIC] & BIT(STATIC_ONLY_IN)))
        return true;
    Occurrence about = about_card(STATIC_ONLY_IN, CORP, card);
    about.server = server ? server : FIRST_REMOTE;
    about.card =
        object_frozen((Object){card->id}); // It holds even if the card has lost its abilities.
    return sum_listeners(table, ABILITY_STATIC, &about) > 0;
}

bool can_move_upgrade(Table *table, const Card *upgrade, Server server) {
    if (upgrade->zone != ZONE_ROOT || upgrade->type != UPGRADE || upgrade->server == server ||
        !server_exists(table->game, server))
        return false;
    FOR_EACH_CARD (other, table->game, ZONE_ROOT)
        if (other->server == server && is_region(table, other) && is_region(table, upgrade))
            return false; // 3.6.5e
    return may_be_in(table, upgrade, server);
}

void move_upgrade(Table *table, Card *upgrade, Server server) {
    Game *game = table->game;
    LOG(table, MOVE_UPGRADE, .side = CORP, .card = mention(game, upgrade), .detail = server);
    server_leave(game, upgrade);
    server_enter(game, upgrade, server, 0);
    if (server == game->breach.server)
        upgrade->flags |= CARD_LATE; // 7.4.6a
}

bool can_swap_ice(const Card *installed, const Card *other) {
    return installed != other && installed->zone == ZONE_ICE && other->type == ICE &&
           zone_in(other->zone, BIT(ZONE_ICE) | ZONES_CENTRAL);
}

// 8.8.3
static void exchange_positions(Game *game, Card *first, Card *second) {
    Card before = *first;
    first->server = second->server;
    first->position = second->position;
    second->server = before.server;
    second->position = before.position;
    const Card *encountered =
        game->run.phase == IW_ENCOUNTER ? object_live(game, game->run.ice) : NULL;
    if ((encountered == first || encountered == second) && !game->run.diverted_to)
        move_runner(game, encountered->server, encountered); // 6.2.7d
}

// 8.8.4b. The place changes hands, so no position opens or closes.
static void replace_ice(Table *table, Card *installed, Card *other) {
    Card before = *installed;
    Zone zone = other->zone;
    bool seen = card_witnesses(table->game, installed) & BIT(RUNNER);
    card_move(table, other, ZONE_ARRIVING, false);
    table->game->servers[before.server].cards++;
    installed->position = 0;
    send_card(table, installed, zone, zone == ZONE_ARCHIVES && seen); // 8.8.4a
    other->server = before.server;
    other->position = before.position;
    card_move(table, other, ZONE_ICE, false);
    complete_install(table, other, false);
}

void swap_ice(Table *table, Side side, Card *installed, Card *other) {
    Game *game = table->game;
    LOG(table, SWAP, .side = side, .card = mention(game, installed), .other = mention(game, other));
    const Card *approached = approached_ice(game);
    if (other->zone == ZONE_ICE)
        exchange_positions(game, installed, other);
    else
        replace_ice(table, installed, other);
    if (approached == installed || approached == other)
        game->run.ice = object_of(approached == installed ? other : installed); // 6.2.7b
}
