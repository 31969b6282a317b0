// Cards on other cards (1.13).
#include "engine/procedures/cards/cards.h"

bool needs_host(const Table *table, const Card *card) {
    return definition_of(table, card)->own_hooks[ABILITY_STATIC] & HOOK(STATIC_INSTALL_ON);
}

// 1.13.5
bool has_room_for(Table *table, const Card *host, const Card *card) {
    int places = card_static(table, STATIC_HOST_LIMIT, host);
    int memory = card_static(table, STATIC_HOSTED_MEMORY_LIMIT, host);
    int count = 1;
    int taken = memory_cost(table, card);
    for (ZoneSet zones = places || memory ? BIT(ZONE_RIG) | BIT(ZONE_HOSTED) | BIT(ZONE_GUEST) : 0;
         zones; zones &= zones - 1) {
        FOR_EACH_CARD (other, table->game, __builtin_ctz(zones)) {
            count += other->host == host->id;
            taken += other->host == host->id ? memory_cost(table, other) : 0;
        }
    }
    return (places <= 0 || count <= places) && (memory <= 0 || taken <= memory);
}

// 1.13.6a
static bool welcomes(Table *table, const Card *host, const Card *card) {
    Occurrence about = about_card(STATIC_CAN_HOST, card->owner, card);
    return is_covered_by(table, &about, host);
}

// 1.13.6c
static bool suits(Table *table, const Card *host, const Card *card) {
    Occurrence about = about_card(STATIC_INSTALL_ON, card->owner, card);
    about.other = host->id;
    return sum_shares(table, &about) > 0;
}

bool can_install_on(Table *table, const Card *host, const Card *card) {
    return zone_in(host->zone, ZONES_INSTALLED) && host != card &&
           (needs_host(table, card) ? suits(table, host, card) : welcomes(table, host, card)) &&
           has_room_for(table, host, card);
}

bool can_host(Table *table, const Card *host, const Card *card) {
    for (const Card *under = host; under->id; under = &table->game->cards[under->host])
        if (under == card)
            return false;
    return zone_in(host->zone, card->zone == ZONE_RIG ? ZONES_INSTALLED : ZONES_HOSTING) &&
           card->host != host->id && has_room_for(table, host, card);
}

bool is_as_if_in_hand(Table *table, const Card *card) {
    return card->zone == ZONE_HOSTED && !(card->flags & CARD_DOOMED) &&
           card_static(table, STATIC_AS_IF_IN_HAND, card) > 0;
}
