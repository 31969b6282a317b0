#include "engine/state/state.h"

enum {
    ZONES_ALWAYS_FACEUP =
        BIT(ZONE_HEAP) | ZONES_SCORED | BIT(ZONE_RIG) | BIT(ZONE_PLAY) | BIT(ZONE_REMOVED),
};

static void pile_append(Game *game, Card *card, Zone zone) {
    Pile *pile = &game->piles[zone];
    card->zone = (uint8_t)zone;
    card->previous = pile->last;
    card->next = 0;
    *(pile->last ? &game->cards[pile->last].next : &pile->first) = card->id;
    pile->last = card->id;
    pile->size++;
    if (zone_in(zone, ZONES_CENTRAL))
        card->server = central_server(zone);
}

// Fails if the card is not where it says it is.
static bool pile_remove(Game *game, const Card *card) {
    if (card->zone >= ZONE_COUNT)
        return false;
    Pile *pile = &game->piles[card->zone];
    CardId *before = card->previous ? &game->cards[card->previous].next : &pile->first;
    if (*before != card->id)
        return false;
    *before = card->next;
    *(card->next ? &game->cards[card->next].previous : &pile->last) = card->previous;
    pile->size--;
    return true;
}

Card *card_create(Table *table, DefinitionId definition, Zone zone) {
    Game *game = table->game;
    const Definition *printed = &table->pool->definitions[definition];
    Card *card = &game->cards[++game->card_count];
    *card = (Card){.id = game->card_count,
                   .definition = definition,
                   .type = printed->type,
                   .owner = printed->side};
    pile_append(game, card, zone);
    for (int period = 0; period < PERIOD_COUNT; period++)
        game->recalls[period] |= printed->recalls[period];
    if (printed->zones)
        audience_update(table, card);
    return card;
}

void card_doom(Game *game, Card *card) {
    card->flags |= CARD_DOOMED;
    game->unsettled |= UNSETTLED_DOOMED;
}

// 1.13.13
static void doom_hosted_cards(Game *game, const Card *host) {
    FOR_EACH_CARD (card, game, ZONE_RIG) {
        if (card->host != host->id)
            continue;
        card->host = 0;
        card_doom(game, card);
    }
}

// 10.3.1d: of unique cards with one name, and of consoles, only the newest stays.
static void doom_rivals(Table *table, const Card *newest) {
    const Definition *definition = definition_of(table, newest);
    bool unique = definition->flags & DEFINITION_UNIQUE;
    bool console = newest->type == HARDWARE && definition_has_subtype(definition, SUBTYPE_CONSOLE);
    if (!unique && !console)
        return;
    FOR_EACH_CARD (card, table->game, newest->zone) {
        if (card == newest || !card_is_active(card))
            continue;
        if ((unique && card->definition == newest->definition) ||
            (console && card->type == HARDWARE &&
             definition_has_subtype(definition_of(table, card), SUBTYPE_CONSOLE)))
            card_doom(table->game, card);
    }
}

static void settle(Table *table, Card *card) {
    bool active = card_is_active(card);
    if (active)
        doom_rivals(table, card);
    if (active || card->flags & CARD_LISTENING || definition_of(table, card)->zones)
        audience_update(table, card);
}

static void become_new_object(Game *game, Card *card) {
    if (card->flags & CARD_ACCESSED)
        game->access.card = 0;
    card->generation++;
    card->flags &= CARD_LISTENING;
}

void card_move(Table *table, Card *card, Zone zone, bool faceup) {
    Game *game = table->game;
    if (!pile_remove(game, card)) {
        fault(table, FAULT_MISSED_MOVE);
        return;
    }
    ZoneSet both = (ZoneSet)(BIT(card->zone) | BIT(zone));
    if (both & ZONES_SCORED)
        game->unsettled |= UNSETTLED_SCORE;
    if (both & BIT(ZONE_RIG))
        game->unsettled |= UNSETTLED_MEMORY;
    if (zone_in(card->zone, ZONES_INSTALLED))
        doom_hosted_cards(game, card);
    if (!zone_in(zone, ZONES_IN_SERVERS))
        server_leave(game, card);
    become_new_object(game, card);
    card->host = 0;
    if (faceup || zone_in(zone, ZONES_ALWAYS_FACEUP))
        card->flags |= CARD_FACEUP;
    pile_append(game, card, zone);
    settle(table, card);
}

void card_turn(Table *table, Card *card, bool faceup) {
    card->flags = (uint16_t)(faceup ? card->flags | CARD_FACEUP : card->flags & ~CARD_FACEUP);
    settle(table, card);
}

bool cards_interchangeable(const Card *a, const Card *b) {
    return a->definition == b->definition && a->zone == b->zone && a->flags == b->flags &&
           zone_in(a->zone, ZONES_PILES);
}

void deck_shuffle(Table *table, Zone deck) {
    Game *game = table->game;
    CardId left[MAX_CARDS];
    int count = 0;
    FOR_EACH_CARD (card, game, deck)
        left[count++] = card->id;
    game->piles[deck] = (Pile){0};
    while (count > 0) {
        int picked = chance_pick(table, left, count, true);
        Card *card = &game->cards[left[picked]];
        left[picked] = left[--count];
        become_new_object(game, card); // 1.12.3
        pile_append(game, card, deck);
    }
}

DefinitionId iw_card_definition(const IwGame *game, CardId card) {
    return card <= game->card_count ? game->cards[card].definition : 0;
}

bool iw_cards_interchangeable(const IwGame *game, CardId a, CardId b) {
    return a <= game->card_count && b <= game->card_count &&
           (a == b || cards_interchangeable(&game->cards[a], &game->cards[b]));
}
