// What a deck adds up to.
#include "engine/decks/legality.h"
#include "engine/inspection.h"
#include "interp/support/json.h"

enum { STARTER_POINTS = 6, USUAL_POINTS = 7 };

void iw_deck_add(IwDeck *deck, DefinitionId card, bool outside) {
    ASSERT(deck->size + deck->outside < IW_MAX_DECK, "the caller has found room");
    DefinitionId *place = deck->cards + deck->size + (outside ? deck->outside : 0);
    if (!outside)
        memmove(place + 1, place, (size_t)deck->outside * sizeof *place);
    *place = card;
    ++*(outside ? &deck->outside : &deck->size);
}

static cJSON *counts_in_json(const IwPool *pool, const DefinitionId *cards, int count) {
    cJSON *counts = cJSON_CreateObject();
    for (int i = 0; i < count; i++) {
        cJSON *earlier = cJSON_GetObjectItemCaseSensitive(counts, pool_title(pool, cards[i]));
        if (earlier)
            cJSON_SetNumberValue(earlier, earlier->valueint + 1);
        else
            cJSON_AddNumberToObject(counts, pool_title(pool, cards[i]), 1);
    }
    return counts;
}

void iw_deck_add_to_json(const IwDeck *deck, const IwPool *pool, cJSON *json) {
    cJSON_AddStringToObject(json, "identity", pool_title(pool, deck->identity));
    cJSON_AddItemToObject(json, "cards", counts_in_json(pool, deck->cards, deck->size));
    if (deck->outside)
        cJSON_AddItemToObject(json, "outside",
                              counts_in_json(pool, deck->cards + deck->size, deck->outside));
}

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

int influence_spent(const IwDeck *deck, const Inclusion *inclusions) {
    int influence = 0;
    for (int i = 0; i < deck->size; i++)
        influence += inclusions[i].influence;
    return influence;
}

int iw_deck_influence(const IwDeck *deck, const IwPool *pool) {
    Inclusion inclusions[IW_MAX_DECK + 1];
    judge_inclusions(deck, pool, -1, inclusions);
    return influence_spent(deck, inclusions);
}

int iw_deck_points_to_win(const IwDeck *corp, const IwPool *pool) {
    bool starter = pool->definitions[corp->identity].flags & DEFINITION_STARTER &&
                   corp->size < USUAL_DECK_SIZE;
    return starter ? STARTER_POINTS : USUAL_POINTS;
}
