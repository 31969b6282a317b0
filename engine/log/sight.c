// How the log and prompts speak of a card, and to whom they may name it.
#include "engine/log/log.h"

// While it is privately accessed, even its owner is not told which card it is.
Mention mention(const Game *game, const Card *card) {
    Witnesses witnesses = card->flags & CARD_ACCESSED ? access_witnesses(game, object_of(card))
                                                      : card_knowers(game, card);
    return (Mention){card->definition, witnesses, card->zone, card->server, card->position};
}

// An ability that an access set off stays as private as that access, however late it resolves.
Mention mention_source(Game *game, Object source) {
    const Card *card = object_live(game, source);
    bool accessed = source.bits & OBJECT_ACCESSED && !(card && card->flags & CARD_FACEUP);
    if (card && !accessed)
        return mention(game, card);
    Witnesses witnesses = source.bits & OBJECT_FACEUP ? EVERYONE
                          : accessed                  ? access_witnesses(game, source)
                                                      : 0;
    return (Mention){game->cards[object_id(source)].definition, witnesses,
                     (uint8_t)object_zone(source), object_server(source), 0};
}

Mention mention_leaving(const Game *game, const Card *card, Witnesses witnesses) {
    Mention leaving = mention(game, card);
    if (witnesses == EVERYONE || !(card->flags & CARD_ACCESSED))
        leaving.witnesses |= witnesses;
    return leaving;
}

static bool names(Mention mention, Side side, DefinitionId definition) {
    return mention.definition == definition && mention.witnesses & BIT(side);
}

bool iw_side_knows_card(const IwGame *game, Side side, CardId card) {
    return card_knowers(game, &game->cards[card]) & BIT(side);
}

bool iw_side_has_seen(const IwTable *table, Side side, DefinitionId definition) {
    const Game *game = table->game;
    for (int id = 1; id <= game->card_count; id++)
        if (game->cards[id].definition == definition && iw_side_knows_card(game, side, (CardId)id))
            return true;
    for (int i = 0; table->log && i < table->log->count; i++) {
        const LogEntry *entry = &table->log->entries[i];
        if (names(entry->card, side, definition) || names(entry->other, side, definition))
            return true;
    }
    return false;
}
