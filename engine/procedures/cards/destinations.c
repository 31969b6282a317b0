// Where a card could be installed, and what that would cost (8.5.2, 8.5.11).
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/paying/paying.h"

const Terms USUAL_TERMS[1];

// Other Corp cards, hosted ice and facedown cards have no install cost to raise or lower.
static bool has_install_cost(const Card *card, const Terms *terms, CardId host) {
    return card->owner == CORP ? card->type == ICE && !host : !terms->facedown;
}

// A card is described as it will be: facedown, with nothing printed on it (8.1.4a); or in the
// server that has been chosen for it.
Occurrence installing(const Card *card, const Terms *terms) {
    Occurrence install = about_card(EVENT_INSTALL, card->owner, card);
    Card future = {card->id, card->generation, ZONE_RIG};
    bool placed = card->zone == ZONE_ARRIVING && card->server;
    if (placed) {
        future = *card;
        future.zone = card->type == ICE ? ZONE_ICE : ZONE_ROOT;
    }
    if (placed || terms->facedown)
        install.card = object_frozen(object_of(&future));
    return install;
}

// Ice costs 1 for each piece already there (8.5.11a).
Bill install_bill(Table *table, const Card *card, const Terms *terms, int other_ice, CardId host) {
    Occurrence install = installing(card, terms);
    install.other = host;
    install.zone = card->zone == ZONE_ARRIVING ? card->origin : card->zone;
    if (!has_install_cost(card, terms, host))
        return (Bill){install, .waiver = terms->waiver | WAIVE_OWN};
    return bill_for(table, install,
                    (card->type == ICE ? other_ice : printed_cost(table, card)) - terms->discount,
                    terms->waiver);
}

static Card bound_for(const Card *card, Server server) {
    Card arriving = *card;
    arriving.origin = card->zone == ZONE_ARRIVING ? card->origin : card->zone;
    arriving.zone = ZONE_ARRIVING;
    arriving.server = server;
    return arriving;
}

int install_price(Table *table, const Card *card, const Terms *terms, Server server) {
    int other_ice = card->type == ICE && server ? ice_count(table->game, server) : 0;
    Card arriving = bound_for(card, server);
    return install_bill(table, &arriving, terms, other_ice, 0).credits;
}

static bool can_pay_on(Table *table, const Card *card, const Terms *terms, CardId host) {
    if (card->owner == CORP && is_unopposed(table, HOOK(EVENT_INSTALL), card))
        return true; // Trashing other ice can make it free.
    Bill bill = install_bill(table, card, terms, 0, host);
    bill.clicks_due = !terms->by_ability && card->zone != ZONE_ARRIVING;
    return can_afford(table, &bill) && !(host && prohibited(table, bill.purpose));
}

// Trashing programs to make room can also take away a discount, or credits that were to pay. So
// this tries each way to, among the programs from `next` on.
static bool can_make_room(Table *table, const Card *card, const Terms *terms, CardId host,
                          CardId next) {
    Game *game = table->game;
    if (!lacks_room(table, card, host))
        return can_pay_on(table, card, terms, host);
    for (Card *other = &game->cards[next]; other->id && --game->budget > 0;
         other = &game->cards[other->next]) {
        bool helps = (host && other->host == host) || memory_shortfall(table, card, host);
        if (other->type != PROGRAM || other->id == host || !helps ||
            !can_trash(table, RUNNER, other))
            continue;
        Card as_it_was = card_suppose_gone(game, other);
        bool possible = can_make_room(table, card, terms, host, as_it_was.next);
        card_bring_back(game, other, &as_it_was);
        if (possible)
            return true;
    }
    return false;
}

bool can_end_up_on(Table *table, const Card *card, const Terms *terms, CardId host) {
    if (!can_pay_on(table, card, terms, host))
        return false;
    return card->type != PROGRAM || terms->facedown || !lacks_room(table, card, host) ||
           (memory_taken(table, card, host) <= memory_limit(table) &&
            can_make_room(table, card, terms, host, table->game->piles[ZONE_RIG].first));
}

// ---- Hosts

static bool suits_as_host(Table *table, const Card *host, const Card *card, const Terms *terms) {
    if (card->owner == CORP && host->owner == RUNNER)
        return false; // It would be in no server.
    if (!terms->host.bits)
        return can_install_on(table, host, card);
    return same_object(terms->host, object_of(host)) &&

           (needs_host(table, card) ? can_install_on(table, host, card)
                                    : may_have_room_for(table, host, card));
}

static bool find_hosts(Table *table, const Card *card, const Terms *terms, bool offering) {
    bool found = false;
    if (!terms->host.bits &&
        ((!needs_host(table, card) && !heard(table, ABILITY_STATIC, HOOK(STATIC_CAN_HOST), NULL)) ||
         terms->position || terms->facedown || terms->limited))
        return false;
    for (ZoneSet zones = ZONES_INSTALLED; zones; zones &= zones - 1) {
        FOR_EACH_CARD (host, table->game, __builtin_ctz(zones)) {
            if (!suits_as_host(table, host, card, terms) ||
                !can_end_up_on(table, card, terms, host->id))
                continue;
            if (!offering)
                return true;
            offer_card(table, IW_PICK, host);
            found = true;
        }
    }
    return found;
}

static bool can_stand_alone(Table *table, const Card *card, const Terms *terms) {
    return !terms->host.bits && (terms->facedown || !needs_host(table, card)) &&
           can_end_up_on(table, card, terms, 0);
}

// ---- Servers. NO_SERVER is a new remote.

// A ban or a cost can go by the place, as in `cannot install(card in hq.root)`.
static bool is_kept_from(Table *table, const Card *card, const Terms *terms, Server server) {
    if (!server || is_unopposed(table, HOOK(EVENT_INSTALL), card))
        return false;
    Card arriving = bound_for(card, server);
    Bill bill = install_bill(table, &arriving, terms, 0, 0);
    return prohibited(table, bill.purpose) || !can_afford(table, &bill);
}

static bool may_go_to(Table *table, const Card *card, const Terms *terms, Server server) {
    bool central = server && server < FIRST_REMOTE;
    if (terms->position)
        return card->type == ICE && server == (Server)terms->position &&
               place_at(table->game, terms->position);
    return (!central || card->type == ICE || card->type == UPGRADE) &&
           (!terms->limited || server_is_in(&terms->servers, server ? server : NEW_REMOTE)) &&
           may_be_in(table, card, server) && !is_kept_from(table, card, terms, server) &&
           (server || !prohibited(table, about_player(EVENT_CREATE_SERVER, CORP, 0)));
}

static bool has_server(Table *table, const Card *card, const Terms *terms) {
    Server server = NO_SERVER;
    do {
        if (may_go_to(table, card, terms, server))
            return true;
    } while ((server = server_after(table->game, server)));
    return false;
}

void offer_destinations(Table *table, const Card *card, const Terms *terms) {
    bool alone = card->owner == CORP && can_stand_alone(table, card, terms);
    for (Server server = SERVER_HQ; server && alone; server = server_after(table->game, server))
        if (may_go_to(table, card, terms, server))
            offer(table, (IwChoice){.kind = IW_INSTALL_AT, .value = server});
    if (alone && may_go_to(table, card, terms, NO_SERVER))
        offer(table, (IwChoice){.kind = IW_INSTALL_AT, .value = NO_SERVER});
    if (find_hosts(table, card, terms, true) && card->owner == RUNNER &&
        can_stand_alone(table, card, terms))
        offer_plain(table, IW_PASS);
}

bool can_install(Table *table, Side side, const Card *card, const Terms *terms) {
    if (!(INSTALLABLE & BIT(card->type) || (terms->facedown && card->type == EVENT)) ||
        card->owner != side || card->flags & CARD_CONVERTED ||
        !zone_in(card->zone, ZONES_OUT_OF_PLAY) || (side == RUNNER && terms->position) ||
        (terms->must_rez && !could_rez_once_installed(table, card, terms)))
        return false;
    if (!((can_stand_alone(table, card, terms) &&
           (side == RUNNER || has_server(table, card, terms))) ||
          find_hosts(table, card, terms, false)))
        return false;
    return !heard(table, ABILITY_PROHIBITION, HOOK(EVENT_INSTALL) | HOOK(EVENT_MOVE), card) ||
           (!prohibited(table, install_bill(table, card, terms, 0, 0).purpose) &&
            can_leave(table, card, ZONE_ARRIVING));
}

bool can_install_by_action(Table *table, const Card *card) {
    const Hooks events = HOOK(EVENT_INSTALL) | HOOK(EVENT_MOVE) | HOOK(EVENT_CREATE_SERVER);
    const Hooks placing = HOOK(STATIC_INSTALL_ON) | HOOK(STATIC_ONLY_IN) | HOOK(STATIC_CAN_HOST);
    if (!is_at_face_value(table, events, card->owner, card) ||
        heard(table, ABILITY_STATIC, placing, card) || card->zone == ZONE_HOSTED)
        return can_install(table, card->owner, card, USUAL_TERMS);
    if (card->owner == CORP)
        return true; // A new remote costs nothing.
    return has_printed_cost(table, card, USUAL_TERMS) &&
           (card->type != PROGRAM || !memory_shortfall(table, card, 0) ||
            can_end_up_on(table, card, USUAL_TERMS, 0));
}
