// Effects that move, show or turn cards.
#include "engine/abilities/host.h"
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/players/players.h"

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
static bool move_logged(const Deed *deed, Card *card, Zone zone, bool faceup, LogKind entry) {
    if (card->type == IDENTITY || card->zone == ZONE_ARRIVING || card->zone == ZONE_REMOVED)
        return false;
    if (card->flags & CARD_CONVERTED) { // 10.1.3
        trash_card(deed->table, NOBODY, card);
        return false;
    }
    Witnesses afterwards = faceup                       ? EVERYONE
                           : zone_in(zone, ZONES_DECKS) ? 0
                                                        : (Witnesses)BIT(card->owner);
    if (deed->table->log)
        log_add(deed->table->log, (LogEntry){.kind = entry,
                                             .side = deed->actor,
                                             .card = mention_leaving(deed->game, card, afterwards),
                                             .detail = zone});
    send_card(deed->table, card, zone, faceup);
    return true;
}

static bool move(const Deed *deed, Card *card, Zone zone) {
    return move_logged(deed, card, zone, zone == ZONE_REMOVED, LOG_MOVE);
}

static bool to_hand(const Deed *deed, Card *card) {
    return move(deed, card, hand_of(card->owner));
}
static bool to_deck(const Deed *deed, Card *card) {
    return move(deed, card, deck_of(card->owner));
}
static bool to_bottom(const Deed *deed, Card *card) {
    return move_logged(deed, card, deck_of(card->owner), false, LOG_MOVE_TO_BOTTOM);
}

static bool to_top(const Deed *deed, Card *card) {
    bool moved = move_logged(deed, card, deck_of(card->owner), false, LOG_MOVE_TO_TOP);
    if (moved)
        card_put_on_top(deed->game, card);
    return moved;
}

static bool aside_faceup(const Deed *deed, Card *card) {
    return move_logged(deed, card, ZONE_ASIDE, true, LOG_MOVE);
}

static bool aside(const Deed *deed, Card *card) {
    return move(deed, card, ZONE_ASIDE);
}
static bool out_of_game(const Deed *deed, Card *card) {
    return move(deed, card, ZONE_REMOVED);
}

static bool reveal(const Deed *deed, Card *card) {
    reveal_for_ability(deed->table, deed->actor, card);
    return true;
}

static bool look(const Deed *deed, Card *card) {
    if (!zone_in(card->zone, ZONES_DECKS))
        return false;
    look_at_card(deed->table, deed->actor, card);
    return true;
}

static bool is_in_deck(const Deed *deed, Card *card) {
    (void)deed;
    return zone_in(card->zone, ZONES_DECKS);
}

static bool advance(const Deed *deed, Card *card) {
    if (!can_advance(deed->table, card))
        return false;
    advance_card(deed->table, card);
    return true;
}

static bool forfeit(const Deed *deed, Card *card) {
    if (!can_forfeit(deed->table, deed->actor, card))
        return false;
    forfeit_agenda(deed->table, deed->actor, card);
    return true;
}

static bool steal(const Deed *deed, Card *card) {
    if (card->type != AGENDA || !(card->flags & CARD_ACCESSED))
        return false;
    claim_agenda(deed->table, RUNNER, card);
    return true;
}

static bool host(const Deed *deed, Card *card) {
    const Card *onto = card_at(deed, 1);
    if (!onto || !can_host(deed->table, onto, card))
        return false;
    host_card(deed->table, deed->actor, onto, card, !deed->arguments[2]);
    return true;
}

static bool turn(const Deed *deed, Card *card, bool faceup) {
    if (!can_turn(card, faceup))
        return false;
    card_turn(deed->table, card, faceup);
    if (faceup)
        LOG(deed->table, TURN_FACEUP, .side = deed->actor, .card = mention(deed->game, card));
    else
        LOG(deed->table, TURN_FACEDOWN, .side = deed->actor, .card = mention(deed->game, card));
    return true;
}

static bool turn_faceup(const Deed *deed, Card *card) {
    return turn(deed, card, true);
}

static bool turn_facedown(const Deed *deed, Card *card) {
    return turn(deed, card, false);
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

// Most effects are one action on each of their cards.
#define ON_EACH_TARGET(handler, action)       \
    void effect_##handler(const Deed *deed) { \
        for_each_target(deed, action);        \
    }

ON_EACH_TARGET(target, target)

ON_EACH_TARGET(add, to_hand)
ON_EACH_TARGET(put_on_top, to_top)
ON_EACH_TARGET(put_on_bottom, to_bottom)
ON_EACH_TARGET(set_aside, aside_faceup)
ON_EACH_TARGET(remove_from_game, out_of_game)
ON_EACH_TARGET(advance, advance)
ON_EACH_TARGET(forfeit, forfeit)
ON_EACH_TARGET(steal, steal)
ON_EACH_TARGET(reveal, reveal)
ON_EACH_TARGET(look, look)
ON_EACH_TARGET(derez, derez)
ON_EACH_TARGET(host, host)
ON_EACH_TARGET(turn_faceup, turn_faceup)
ON_EACH_TARGET(turn_facedown, turn_facedown)

void effect_trash(const Deed *deed) {
    Card *cards[MAX_CARDS];
    int count = 0;
    for (int i = 0; i < group_size(deed->game, deed->arguments[0]) && count < MAX_CARDS; i++) {
        Card *card = group_card(deed->game, deed->arguments[0], i);
        if (card && can_trash(deed->table, deed->actor, card))
            cards[count++] = card;
    }
    if (count)
        trash_together(deed->table, deed->actor, cards, count);
    Value trashed = 0;
    for (int i = 0; i < count; i++)
        trashed = group_add(deed->table, trashed, card_value(cards[i]));
    deed->game->result = trashed;
}

void effect_remember(const Deed *deed) {
    for_each_target(deed, target);
    if (source_card(deed))
        remember_choice(deed->table, deed->host->instance->source, as_object(deed->game->result));
}

void effect_become_agenda(const Deed *deed) {
    if (deed_is_possible(EFFECT_BECOME_AGENDA, deed))
        convert_to_agenda(deed->table, deed->actor, source_card(deed), deed->arguments[0]);
}

void effect_shuffle(const Deed *deed) {
    for_each_target(deed, to_deck);
    shuffle_deck(deed->table, deed->actor, deed->arguments[1] == ZONE_RD ? ZONE_RD : ZONE_STACK);
}

void effect_arrange(const Deed *deed) {
    for_each_target(deed, is_in_deck);
    if (group_size(deed->game, deed->game->result) > 1)
        begin_arrange(deed->table, deed->actor, deed->game->result); // 8.3.1a
}

// The argument is a set of one zone.
static Zone pile_at(const Deed *deed, int index) {
    return (Zone)__builtin_ctz((deed->arguments[index] & ZONES_PILES) | BIT(ZONE_HEAP));
}

void effect_open_pile(const Deed *deed) {
    Zone pile = pile_at(deed, 0);
    LOG(deed->table, SEARCH, .side = deed->actor, .detail = pile);
    if (zone_in(pile, ZONES_DECKS))
        deck_open(deed->game, pile);
}

// 8.7.2, 8.7.3
void effect_search(const Deed *deed) {
    for_each_target(deed, aside);
    if (zone_in(pile_at(deed, 1), ZONES_DECKS))
        shuffle_deck(deed->table, deed->actor, pile_at(deed, 1));
}
