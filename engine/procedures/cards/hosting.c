// Cards on other cards (1.13).
#include "engine/procedures/cards/cards.h"

// 1.13.5. `arriving` may be NULL.
bool has_room_for(Table *table, const Card *host, const Card *arriving) {
    int places = card_value_of(table, STATIC_HOST_LIMIT, host, MAX_AMOUNT) - (arriving != NULL);
    int memory = card_value_of(table, STATIC_HOSTED_MEMORY_LIMIT, host, MAX_AMOUNT);
    bool limited = places < MAX_CARDS || memory < MAX_AMOUNT;
    memory -= arriving ? memory_cost(table, arriving) : 0;
    for (ZoneSet zones = limited ? ZONES_OF_GUESTS : 0; zones; zones &= zones - 1) {
        FOR_EACH_CARD (other, table->game, __builtin_ctz(zones)) {
            places -= other->host == host->id && !(other->flags & CARD_CONVERTED);
            memory -= other->host == host->id ? memory_cost(table, other) : 0;
        }
    }
    return places >= 0 && memory >= 0;
}

// Like cards can be trashed to make some (8.5.6).
bool may_have_room_for(Table *table, const Card *host, const Card *card) {
    return card->type == PROGRAM || card->owner == CORP || has_room_for(table, host, card);
}

bool lacks_room(Table *table, const Card *program, CardId host) {
    return memory_shortfall(table, program, host) ||
           (host && !has_room_for(table, &table->game->cards[host], program));
}

// 1.13.6a
bool is_welcome_on(Table *table, const Card *host, const Card *card) {
    Occurrence about = about_card(STATIC_CAN_HOST, card->owner, card);
    return is_covered_by(table, &about, host);
}

// 1.13.6c
bool is_suited_to(Table *table, const Card *host, const Card *card) {
    Occurrence about = about_card(STATIC_INSTALL_ON, card->owner, card);
    about.other = host->id;
    return sum_shares(table, &about) > 0;
}

bool can_install_on(Table *table, const Card *host, const Card *card) {
    return zone_in(host->zone, ZONES_INSTALLED) && host != card &&
           (needs_host(table, card) ? is_suited_to(table, host, card)
                                    : is_welcome_on(table, host, card)) &&
           may_have_room_for(table, host, card);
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
