// The movements that take no steps of their own (8.2): trashing and discarding, and showing and
// shuffling cards.
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/windows/windows.h"

void send_card(Table *table, Card *card, Zone zone, bool faceup) {
    bool uninstalled = zone_in(card->zone, ZONES_INSTALLED);
    Occurrence leaving = about_card(EVENT_UNINSTALL, card->owner, card);
    if (uninstalled && heard(table, ABILITY_INTERRUPT, BIT(EVENT_UNINSTALL), card))
        interrupt_at_once(table, leaving);
    card_move(table, card, zone, faceup);
    leaving.card = object_departed(leaving.card, card);
    if (uninstalled)
        raise_event(table, leaving);
}

// 4.4.6b
static bool lands_faceup(const Game *game, const Card *card) {
    return card_witnesses(game, card) & BIT(RUNNER);
}

static void put_in_discard(Table *table, Card *card) {
    send_card(table, card, discard_of(card->owner), lands_faceup(table->game, card));
}

// Whoever can see the card once it has landed may be told what it was.
static Mention mention_discarded(const Game *game, const Card *card) {
    return mention_leaving(game, card, lands_faceup(game, card) ? EVERYONE : BIT(CORP));
}

void discard_card(Table *table, Card *card) {
    LOG(table, DISCARD, .side = card->owner, .card = mention_discarded(table->game, card));
    Occurrence occurrence = about_card(EVENT_DISCARD, card->owner, card);
    put_in_discard(table, card);
    occurrence.card = object_departed(occurrence.card, card);
    raise_event(table, occurrence);
}

bool can_trash(Table *table, Side side, const Card *card) {
    return !zone_in(card->zone, ZONES_DISCARDS | BIT(ZONE_REMOVED) | BIT(ZONE_ARRIVING)) &&
           card->type != IDENTITY && !forbidden(table, EVENT_TRASH, side, card);
}

// 9.12.5a
static void persist(Table *table, const Card *card) {
    const Definition *definition = definition_of(table, card);
    for (int id = definition->first_ability;
         id < definition->first_ability + definition->ability_count; id++) {
        const Ability *ability = &table->pool->abilities[id];
        if (ability->flags & ABILITY_PERSISTENT && ability->kind < HOOKED_KIND_COUNT)
            lingering_add(
                table,
                &(Instance){.source = object_frozen(object_of(card)), .ability = (AbilityId)id}, 1,
                FOR_THIS_RUN);
    }
}

static Occurrence move_to_trash(Table *table, Side side, Card *card) {
    ASSERT(card->type != IDENTITY, "an identity stays in play");
    Occurrence occurrence = about_card(EVENT_TRASH, side, card);
    if (side == RUNNER && card->flags & CARD_ACCESSED && card_is_rezzed(card) &&
        !has_lost_abilities(table, object_of(card)))
        persist(table, card);
    if (side == NOBODY)
        LOG(table, TRASH_BY_RULE, .card = mention_discarded(table->game, card));
    else
        LOG(table, TRASH, .side = side, .card = mention_discarded(table->game, card));
    put_in_discard(table, card);
    occurrence.card = object_departed(occurrence.card, card);
    return occurrence;
}

void trash_card(Table *table, Side side, Card *card) {
    raise_event(table, move_to_trash(table, side, card));
}

void trash_together(Table *table, Side side, Card *const *cards, int count) {
    Occurrence trashed[MAX_CARDS];
    for (int i = 0; i < count; i++)
        trashed[i] = move_to_trash(table, side, cards[i]);
    for (int i = 0; i < count; i++) {
        raise_event(table, trashed[i]);
        for (int other = 0; other < count; other++)
            if (other != i)
                hear_while_leaving(table, trashed[other].card, &trashed[i]);
    }
}

void reveal_card(Table *table, Side side, Card *card) {
    card->flags |= CARD_REVEALED;
    knowledge_observe(table->game, card);
    if (card->flags & CARD_ACCESSED)
        access_show(table->game, EVERYONE);
    LOG(table, REVEAL, .side = side, .card = mention(table->game, card));
}

static void conceal_afterwards(Game *game) {
    if (!game->revealed_by)
        game->revealed_by = game->resolution_count;
}

void reveal_for_ability(Table *table, Side side, Card *card) {
    if (card->flags & CARD_FACEUP)
        return;
    reveal_card(table, side, card);
    conceal_afterwards(table->game);
}

void look_at_card(Table *table, Side side, Card *card) {
    card->flags |= CARD_LOOKED_AT;
    card_make_known(card, (Witnesses)BIT(side));
    LOG(table, LOOK, .side = side, .card = mention(table->game, card));
    conceal_afterwards(table->game);
}

void shuffle_deck(Table *table, Side side, Zone deck) {
    LOG(table, SHUFFLE, .side = side, .detail = deck);
    deck_shuffle(table, deck);
}
