// Effects that show, turn, find or make cards.
#include "engine/abilities/host.h"
#include "engine/procedures/cards/cards.h"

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

static bool is_any_card(const Deed *deed, const Card *card) {
    (void)deed, (void)card;
    return true;
}

bool possible_on_any_card(const Deed *deed) {
    return has_targets(deed, deed->arguments[0], is_any_card);
}

// ---- Showing

static bool target(const Deed *deed, Card *card) {
    LOG(deed->table, TARGET, .side = deed->actor, .card = mention(deed->game, card));
    return true;
}

void effect_target(const Deed *deed) {
    for_each_target(deed, target);
}

static bool reveal(const Deed *deed, Card *card) {
    reveal_for_ability(deed->table, deed->actor, card);
    return true;
}

void effect_reveal(const Deed *deed) {
    for_each_target(deed, reveal);
}

static bool look(const Deed *deed, Card *card) {
    if (!(card->flags & CARD_FACEUP))
        look_at_card(deed->table, deed->actor, card);
    return true;
}

void effect_look(const Deed *deed) {
    for_each_target(deed, look);
}

static bool can_be_turned(const Deed *deed, const Card *card) {
    return can_turn(card, deed->effect == EFFECT_TURN_FACEUP);
}

bool possible_turn(const Deed *deed) {
    return has_targets(deed, deed->arguments[0], can_be_turned);
}

static bool turn(const Deed *deed, Card *card) {
    if (!can_be_turned(deed, card))
        return false;
    turn_card(deed->table, deed->actor, card, !(card->flags & CARD_FACEUP));
    return true;
}

void effect_turn(const Deed *deed) {
    for_each_target(deed, turn);
}

// ---- Decks

static Occurrence into_deck(const Deed *deed, const Card *card) {
    return as_done_by(deed, about_move(EVENT_MOVE, deed->actor, card, deck_of(card->owner)));
}

static bool can_go_into_deck(const Deed *deed, const Card *card) {
    Occurrence move = into_deck(deed, card);
    return amount_possible(deed->table, &move);
}

bool possible_shuffle_in(const Deed *deed) {
    return !is_cost(deed) || has_targets(deed, deed->arguments[0], can_go_into_deck);
}

void effect_shuffle_in(const Deed *deed) {
    for (int i = 0; i < group_size(deed->game, deed->arguments[0]); i++)
        if (group_card(deed->game, deed->arguments[0], i))
            add_proposal(deed->table,
                         into_deck(deed, group_card(deed->game, deed->arguments[0], i)));
    add_proposal(deed->table,
                 (Occurrence){.event = EVENT_SHUFFLE,
                              .player = deed->actor,
                              .zone = deed->arguments[1] == ZONE_RD ? ZONE_RD : ZONE_STACK});
    resolve_proposals(deed->table);
}

static bool is_in_deck(const Deed *deed, Card *card) {
    (void)deed;
    return zone_in(card->zone, ZONES_DECKS);
}

static bool is_installed_ice(const Deed *deed, Card *card) {
    (void)deed;
    return card->zone == ZONE_ICE;
}

void effect_arrange(const Deed *deed) {
    for_each_target(deed, is_installed_ice);
    if (deed->game->result) {
        begin_rearranging(deed->table, deed->actor, deed->game->result);
        return;
    }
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

static bool take_out(const Deed *deed, Card *card) {
    if (!zone_in(card->zone, ZONES_PILES) || !can_leave(deed->table, card, ZONE_ASIDE))
        return false;
    LOG(deed->table, MOVE, .side = deed->actor,
        .card = mention_leaving(deed->game, card, (Witnesses)BIT(card->owner)),
        .detail = ZONE_ASIDE);
    send_card(deed->table, deed->actor, card, ZONE_ASIDE, false);
    return true;
}

// 8.7.2, 8.7.3
void effect_search(const Deed *deed) {
    Zone pile = pile_at(deed, 1);
    for_each_target(deed, take_out);
    if (zone_in(pile, ZONES_DECKS))
        shuffle_deck(deed->table, deed->actor, pile);
    raise_event(deed->table,
                (Occurrence){.event = EVENT_SEARCH, .player = deed->actor, .zone = pile});
}

void effect_create(const Deed *deed) {
    const IwPool *pool = deed->table->pool;
    Value id = deed->arguments[0];
    if (id >= 0 && id < pool->definition_count && pool->definitions[id].type != IDENTITY)
        deed->game->result = card_value(create_card(deed->table, deed->actor, (DefinitionId)id));
}
