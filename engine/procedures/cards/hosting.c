// Cards on other cards (1.13).
#include "engine/procedures/cards/cards.h"

bool needs_host(const Table *table, const Card *card) {
    return definition_of(table, card)->own_hooks[ABILITY_STATIC] & BIT(STATIC_INSTALL_ON);
}

// 1.13.5
static bool has_room(Table *table, const Card *host) {
    int room = card_static(table, STATIC_HOST_LIMIT, host);
    if (room <= 0)
        return true;
    for (Zone zone = ZONE_RIG; zone <= ZONE_HOSTED; zone++)
        FOR_EACH_CARD (card, table->game, zone)
            room -= card->host == host->id;
    return room > 0;
}

// 1.13.6a
static bool welcomes(Table *table, const Card *host, const Card *card) {
    Occurrence about = about_card(STATIC_CAN_HOST, card->owner, card);
    Share shares[MAX_LISTENERS];
    int count = find_shares(table, &about, shares);
    for (int i = 0; i < count; i++)
        if (same_object(shares[i].instance.source, object_of(host)))
            return true;
    return false;
}

// 1.13.6c
static bool suits(Table *table, const Card *host, const Card *card) {
    Occurrence about = about_card(STATIC_INSTALL_ON, card->owner, card);
    about.other = host->id;
    return sum_listeners(table, ABILITY_STATIC, &about) > 0;
}

bool can_install_on(Table *table, const Card *host, const Card *card) {
    return zone_in(host->zone, ZONES_INSTALLED) && host != card &&
           (needs_host(table, card) ? suits(table, host, card) : welcomes(table, host, card)) &&
           has_room(table, host);
}

bool can_host(Table *table, const Card *host, const Card *card) {
    for (const Card *under = host; under->id; under = &table->game->cards[under->host])
        if (under == card)
            return false;
    return zone_in(host->zone, ZONES_INSTALLED) && card->host != host->id &&
           card->type != IDENTITY && !zone_in(card->zone, BIT(ZONE_ARRIVING) | BIT(ZONE_REMOVED)) &&
           has_room(table, host);
}

void host_card(Table *table, Side side, const Card *host, Card *card, bool faceup) {
    Game *game = table->game;
    LOG(table, HOST, .side = side,
        .card = mention_leaving(game, card, faceup ? EVERYONE : (Witnesses)BIT(card->owner)),
        .other = mention(game, host));
    if (card->zone != ZONE_RIG)
        send_card(table, card, ZONE_HOSTED, faceup); // 1.13.2b
    card->host = host->id;
}

bool is_as_if_in_hand(Table *table, const Card *card) {
    return card->zone == ZONE_HOSTED && !(card->flags & CARD_DOOMED) &&
           card_static(table, STATIC_AS_IF_IN_HAND, card) > 0;
}
