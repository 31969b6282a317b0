// Who can see which card.
#include "engine/views/log.h"

// The Corp is not shown the card accessed in R&D (7.1.2). We treat HQ the same way unless the game
// is opened up: the Corp knows its hand, but not which of it the Runner has learned.
static bool access_is_private(const Game *game, Zone zone) {
    return zone == ZONE_RD || (zone == ZONE_HQ && !game->options.open_hq_access);
}

Witnesses card_witnesses(const Game *game, const Card *card) {
    if (card->flags & (CARD_FACEUP | CARD_REVEALED))
        return EVERYONE;
    Witnesses witnesses = zone_in(card->zone, ZONES_DECKS) ? 0 : (Witnesses)BIT(card->owner);
    if (game->breach.server && card->flags & CARD_CHOSEN)
        witnesses |= BIT(RUNNER); // 7.3.1a
    return witnesses;
}

Mention mention(const Game *game, const Card *card) {
    Witnesses witnesses = card_witnesses(game, card);
    if (witnesses != EVERYONE && card->flags & CARD_ACCESSED && access_is_private(game, card->zone))
        witnesses = BIT(RUNNER);
    return (Mention){card->definition, witnesses, card->zone, card->server, card->position};
}

Mention mention_object(Game *game, Object object) {
    const Card *card = object_live(game, object);
    if (card)
        return mention(game, card);
    card = &game->cards[object_id(object)];
    Witnesses witnesses = object.bits & OBJECT_FACEUP ? EVERYONE : 0;
    return (Mention){card->definition, witnesses, (uint8_t)object_zone(object),
                     object_server(object), 0};
}

Mention mention_leaving(const Game *game, const Card *card, Witnesses witnesses) {
    Mention leaving = mention(game, card);
    leaving.witnesses |= witnesses;
    return leaving;
}

static bool names(Mention mention, Side side, DefinitionId definition) {
    return mention.definition == definition && mention.witnesses & BIT(side);
}

bool iw_side_has_seen(const IwTable *table, Side side, DefinitionId definition) {
    const Game *game = table->game;
    for (int id = 1; id <= game->card_count; id++)
        if (game->cards[id].definition == definition &&
            card_witnesses(game, &game->cards[id]) & BIT(side))
            return true;
    for (int i = 0; table->log && i < table->log->count; i++) {
        const LogEntry *entry = &table->log->entries[i];
        if (names(entry->card, side, definition) || names(entry->other, side, definition))
            return true;
    }
    return false;
}
