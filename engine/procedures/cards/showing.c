// Showing cards to players, and turning them over (1.21).
#include "engine/procedures/cards/cards.h"

static void show_to_all(Table *table, Card *card) {
    card->flags |= CARD_REVEALED;
    knowledge_observe(table->game, card);
    if (card->id == table->game->accessed)
        access_show(table->game, EVERYONE);
}

void reveal_card(Table *table, Side side, Card *card) {
    show_to_all(table, card);
    LOG(table, REVEAL, .side = side, .card = mention(table->game, card));
    raise_event(table, about_card(EVENT_REVEAL, side, card));
}

static void conceal_afterwards(Game *game) {
    if (!game->revealed_by)
        game->revealed_by = game->resolution_count;
}

// 1.21.6. A card that is revealed while accessed stays so until the access ends.
void conceal_revealed_cards(Game *game) {
    for (Card *card = game->cards + 1; card <= game->cards + game->card_count; card++)
        if (!(card->flags & CARD_ACCESSED) && !(card->form & FORM_SHOWN))
            card->flags &= (uint16_t) ~(CARD_REVEALED | CARD_LOOKED_AT);
    game->revealed_by = 0;
}

void reveal_for_ability(Table *table, Side side, Card *card) {
    if (card->flags & CARD_FACEUP ||
        (card->flags & CARD_REVEALED && !card_is_mingled(card) && table->game->revealed_by))
        return;
    reveal_card(table, side, card);
    conceal_afterwards(table->game);
}

// A card in a hand has no place to be known by, so it is in both players' sight for a while.
void look_at_card(Table *table, Side side, Card *card) {
    if (!card_is_mingled(card)) {
        card->flags |= zone_in(card->zone, ZONES_DECKS) ? CARD_LOOKED_AT : 0;
        card_make_known(card, (Witnesses)BIT(side));
    } else if (card->owner != side) {
        show_to_all(table, card);
    }
    LOG(table, LOOK, .side = side, .card = mention(table->game, card));
    conceal_afterwards(table->game);
}

int room_expose(Table *table, const Occurrence *exposure) {
    const Card *card = object_live(table->game, exposure->card);
    return card && zone_in(card->zone, ZONES_IN_SERVERS) && !(card->flags & CARD_FACEUP);
}

void happen_expose(Table *table, const Occurrence *exposure) {
    Card *card = object_live(table->game, exposure->card);
    show_to_all(table, card);
    conceal_afterwards(table->game);
    LOG(table, EXPOSE, .side = exposure->player, .card = mention(table->game, card));
    raise_event(table, about_card(EVENT_REVEAL, exposure->player, card));
    raise_event(table, *exposure);
    table->game->result = card_value(card);
}

bool can_turn(const Card *card, bool faceup) {
    return (zone_in(card->zone, ZONES_TURNING) ||
            (card->zone == ZONE_ROOT && card->type == AGENDA)) &&
           !(card->flags & CARD_CONVERTED) && !(card->flags & CARD_FACEUP) == faceup;
}

void turn_card(Table *table, Side side, Card *card, bool faceup) {
    if (!faceup)
        LOG(table, TURN_FACEDOWN, .side = side, .card = mention(table->game, card));
    card_turn(table, card, faceup);
    if (faceup)
        LOG(table, TURN_FACEUP, .side = side, .card = mention(table->game, card));
}

int room_flip_card(Table *table, const Occurrence *flip) {
    const Card *card = object_live(table->game, flip->card);
    return card && card_is_active(card);
}

void happen_flip_card(Table *table, const Occurrence *flip) {
    Card *card = object_live(table->game, flip->card);
    if (card->type == IDENTITY && card->zone == ZONE_PLAY) {
        Occurrence of_identity = about_player(EVENT_FLIP, card->owner, 0);
        happen_flip(table, &of_identity);
    } else {
        card->form ^= FORM_FLIPPED;
        LOG(table, FLIP_CARD, .side = flip->player, .card = mention(table->game, card));
    }
    raise_event(table, about_card(EVENT_FLIP_CARD, flip->player, card));
    table->game->result = card_value(card);
}
