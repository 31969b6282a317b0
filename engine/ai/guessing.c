// Which cards go into a sample when the viewer has only a guess at the opponent's decklist.
#include "engine/ai/sample.h"

static void take_out(DefinitionId *cards, int *count, DefinitionId card) {
    for (int i = 0; i < *count; i++) {
        if (cards[i] != card)
            continue;
        memmove(&cards[i], &cards[i + 1], (size_t)(--*count - i) * sizeof *cards);
        return;
    }
}

static int points_of(const Sample *sample, DefinitionId card) {
    return definition_stat(&sample->table->pool->definitions[card], STAT_POINTS);
}

// Also gives the agenda points that are then still to be found.
static int list_unaccounted(const Sample *sample, Card *const *undealt, int undealt_count,
                            DefinitionId *cards, int *points) {
    const Game *game = sample->game;
    bool is_undealt[MAX_CARDS + 1] = {0};
    int count = sample->guess->size;
    memcpy(cards, sample->guess->cards, (size_t)count * sizeof *cards);
    *points = iw_deck_agenda_points(sample->guess, sample->table->pool);
    for (int i = 0; i < undealt_count; i++)
        is_undealt[undealt[i]->id] = true;
    for (const Card *card = game->cards + 1; card <= game->cards + game->card_count; card++) {
        if (card->owner == sample->viewer || is_undealt[card->id] || card->form & FORM_CREATED)
            continue;
        take_out(cards, &count, card->definition);
        *points -= points_of(sample, card->definition);
    }
    return count;
}

int list_suspects(const Sample *sample, Card *const *undealt, int undealt_count, bool spares,
                  DefinitionId *cards) {
    _Static_assert(2 * IW_MAX_DECK <= MAX_CARDS, "there is room for the spares");
    int points;
    int count = list_unaccounted(sample, undealt, undealt_count, cards, &points);
    if (!spares)
        return count;
    memcpy(cards + count, sample->guess->cards, (size_t)sample->guess->size * sizeof *cards);
    return count + sample->guess->size;
}

// If the guess runs out, it is gone through again.
void guess_cards(const Sample *sample, Card *const *places, int count, DefinitionId *cards) {
    const IwDeck *guess = sample->guess;
    DefinitionId suspects[IW_MAX_DECK];
    int points;
    int suspect_count = list_unaccounted(sample, places, count, suspects, &points);
    int taken = 0;
    for (int i = 0; i < suspect_count && taken < count && points > 0; i++) {
        if (sample->table->pool->definitions[suspects[i]].type == AGENDA) {
            cards[taken++] = suspects[i];
            points -= points_of(sample, suspects[i]);
        }
    }
    for (int i = 0; taken < count; i++) {
        DefinitionId card = i < suspect_count ? suspects[i] : guess->cards[i % guess->size];
        bool has_only_agendas = i >= suspect_count + guess->size * count;
        if (sample->table->pool->definitions[card].type != AGENDA || has_only_agendas)
            cards[taken++] = card;
    }
}

void forget_outside_cards(Sample *sample) {
    FOR_EACH_CARD (card, sample->game, ZONE_OUTSIDE) {
        if (card->owner != sample->viewer && is_unknown(sample, card)) {
            card->definition = sample->guess->identity;
            card->type = IDENTITY;
        }
    }
}
