// What a deck adds up to.
#include "engine/decks/legality.h"
#include "engine/inspection.h"

enum { STARTER_POINTS = 6, USUAL_POINTS = 7 };

int iw_deck_copies(const IwDeck *deck, DefinitionId card) {
    int copies = 0;
    for (int i = 0; i < deck->size; i++)
        copies += deck->cards[i] == card;
    return copies;
}

int iw_deck_agenda_points(const IwDeck *deck, const IwPool *pool) {
    int points = 0;
    for (int i = 0; i < deck->size; i++)
        points += definition_stat(&pool->definitions[deck->cards[i]], STAT_POINTS);
    return points;
}

// A neutral card is out of faction even for a neutral identity (1.4.5).
bool is_out_of_faction(const IwDeck *deck, const IwPool *pool, DefinitionId card) {
    const char *faction = pool_string(pool, pool->definitions[card].faction);
    return same_text(faction, NEUTRAL_FACTION) ||
           !same_text(faction, pool_string(pool, pool->definitions[deck->identity].faction));
}

int iw_deck_card_influence(const IwDeck *deck, const IwPool *pool, DefinitionId card) {
    int printed = definition_stat(&pool->definitions[card], STAT_INFLUENCE);
    return is_out_of_faction(deck, pool, card) ? iw_influence_in_deck(deck, pool, card, printed)
                                               : 0;
}

int iw_deck_influence(const IwDeck *deck, const IwPool *pool) {
    int influence = 0;
    for (int i = 0; i < deck->size; i++)
        influence += iw_deck_card_influence(deck, pool, deck->cards[i]);
    return influence;
}

int iw_deck_points_to_win(const IwDeck *corp, const IwPool *pool) {
    bool starter = pool->definitions[corp->identity].flags & DEFINITION_STARTER &&
                   corp->size < USUAL_DECK_SIZE;
    return starter ? STARTER_POINTS : USUAL_POINTS;
}
