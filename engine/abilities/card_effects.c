// Effects that move, show or turn cards.
#include "engine/abilities/host.h"

typedef bool CardAction(const Deed *deed, Card *card);

// Acts on each card of the first argument that is still there. The result is those acted on.
static void for_each_target(const Deed *deed, CardAction *act) {
    Value targets = deed->arguments[0];
    Value acted_on = 0;
    for (int i = 0; i < group_size(deed->game, targets); i++) {
        Card *card = group_card(deed->game, targets, i);
        if (card && act(deed, card))
            acted_on = group_add(deed->table, acted_on, card_value(card));
    }
    deed->game->result = acted_on;
}

// Identities stay put, as do cards in the middle of being played and those out of the game (4.9.5).
static bool move(const Deed *deed, Card *card, Zone zone) {
    if (card->type == IDENTITY || card->zone == ZONE_ARRIVING || card->zone == ZONE_REMOVED)
        return false;
    Witnesses afterwards = zone == ZONE_REMOVED         ? EVERYONE
                           : zone_in(zone, ZONES_DECKS) ? 0
                                                        : (Witnesses)BIT(card->owner);
    LOG(deed->table, MOVE, .side = deed->actor,
        .card = mention_leaving(deed->game, card, afterwards), .detail = zone);
    card_move(deed->table, card, zone, false);
    return true;
}

static bool to_hand(const Deed *deed, Card *card) {
    return move(deed, card, hand_of(card->owner));
}
static bool to_deck(const Deed *deed, Card *card) {
    return move(deed, card, deck_of(card->owner));
}
static bool aside(const Deed *deed, Card *card) {
    return move(deed, card, ZONE_ASIDE);
}
static bool out_of_game(const Deed *deed, Card *card) {
    return move(deed, card, ZONE_REMOVED);
}

static bool trash(const Deed *deed, Card *card) {
    if (!can_trash(deed->table, deed->actor, card))
        return false;
    trash_card(deed->table, deed->actor, card);
    return true;
}

static bool reveal(const Deed *deed, Card *card) {
    if (card->flags & CARD_FACEUP)
        return true;
    reveal_card(deed->table, deed->actor, card);
    if (!deed->game->revealed_by)
        deed->game->revealed_by = deed->game->resolution_count;
    return true;
}

static bool derez(const Deed *deed, Card *card) {
    if (!card_is_rezzed(card))
        return false;
    derez_card(deed->table, deed->actor, card);
    return true;
}

static bool target(const Deed *deed, Card *card) {
    LOG(deed->table, TARGET, .side = deed->actor, .card = mention(deed->game, card));
    return true;
}

void effect_target(const Deed *deed) {
    for_each_target(deed, target);
}
void effect_trash(const Deed *deed) {
    for_each_target(deed, trash);
}
void effect_add(const Deed *deed) {
    for_each_target(deed, to_hand);
}
void effect_remove_from_game(const Deed *deed) {
    for_each_target(deed, out_of_game);
}
void effect_reveal(const Deed *deed) {
    for_each_target(deed, reveal);
}
void effect_derez(const Deed *deed) {
    for_each_target(deed, derez);
}

void effect_shuffle(const Deed *deed) {
    for_each_target(deed, to_deck);
    shuffle_deck(deed->table, deed->actor, deed->arguments[1] == ZONE_RD ? ZONE_RD : ZONE_STACK);
}

static Zone deck_at(const Deed *deed, int index) {
    return deed->arguments[index] == BIT(ZONE_RD) ? ZONE_RD : ZONE_STACK;
}

void effect_open_deck(const Deed *deed) {
    LOG(deed->table, SEARCH, .side = deed->actor, .detail = deck_at(deed, 0));
    deck_open(deed->game, deck_at(deed, 0));
}

// 8.7.2, 8.7.3
void effect_search(const Deed *deed) {
    for_each_target(deed, aside);
    shuffle_deck(deed->table, deed->actor, deck_at(deed, 1));
}

void effect_install(const Deed *deed) {
    if (deed_is_possible(EFFECT_INSTALL, deed))
        begin_install(deed->table, card_at(deed, 0), as_object(deed->arguments[1]),
                      deed->arguments[2]);
}

void effect_rez(const Deed *deed) {
    if (deed_is_possible(EFFECT_REZ, deed))
        begin_rez(deed->table, card_at(deed, 0), deed->arguments[1]);
}

void effect_swap(const Deed *deed) {
    if (group_size(deed->game, deed->arguments[0]) != 2)
        return;
    Card *first = group_card(deed->game, deed->arguments[0], 0);
    Card *second = group_card(deed->game, deed->arguments[0], 1);
    if (first && second && first->zone == ZONE_ICE && second->zone == ZONE_ICE)
        swap_ice(deed->table, deed->actor, first, second);
}
