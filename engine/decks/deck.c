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

int iw_deck_card_influence(const IwDeck *deck, const IwPool *pool, DefinitionId card) {
    Inclusion inclusions[IW_MAX_DECK + 1];
    int last = deck->size;
    for (int i = 0; i < deck->size; i++)
        last = deck->cards[i] == card ? i : last;
    judge_inclusions(deck, pool, last == deck->size ? card : -1, inclusions);
    return inclusions[last].influence;
}

int iw_deck_influence(const IwDeck *deck, const IwPool *pool) {
    Inclusion inclusions[IW_MAX_DECK + 1];
    int influence = 0;
    judge_inclusions(deck, pool, -1, inclusions);
    for (int i = 0; i < deck->size; i++)
        influence += inclusions[i].influence;
    return influence;
}

int iw_deck_points_to_win(const IwDeck *corp, const IwPool *pool) {
    bool starter = pool->definitions[corp->identity].flags & DEFINITION_STARTER &&
                   corp->size < USUAL_DECK_SIZE;
    return starter ? STARTER_POINTS : USUAL_POINTS;
}
