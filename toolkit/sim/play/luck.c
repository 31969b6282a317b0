// Dealing two different lists alike. A seed alone cannot: one card more changes every place of a
// shuffle. So the variant's nth shuffle of a deck puts its cards in the order that their twins had
// in the baseline's nth, and slips the others in at random. Part of a uniform order is uniform, and
// nothing is followed twice, so the variant's games are as fair as any.
#include "toolkit/sim/play/play.h"

void luck_reset(Luck *luck, uint64_t seed, uint64_t number) {
    for (Side side = CORP; side < SIDE_COUNT; side++) {
        text_truncate(&luck->shuffles[side], 0);
        luck->shuffles_read[side] = 0;
    }
    text_truncate(&luck->picks, 0);
    luck->picks_read = 0;
    luck->left = 0;
    luck->own = iw_random_seeded(~seed, number); // The game's own stream is the baseline's.
}

void luck_destroy(Luck *luck) {
    text_destroy(&luck->shuffles[CORP]);
    text_destroy(&luck->shuffles[RUNNER]);
    text_destroy(&luck->picks);
}

static void put(Text *tape, int byte) {
    text_add_bytes(tape, &(uint8_t){(uint8_t)byte}, 1);
}

// Past its end, a tape gives 0.
static int take(const Text *tape, size_t *read) {
    return *read < tape->length ? (uint8_t)tape->bytes[(*read)++] : 0;
}

void luck_keep(Luck *luck, const Roster *baseline, const IwChance *chance) {
    if (!chance->shuffling) {
        put(&luck->picks, chance->count);
        put(&luck->picks, chance->picked);
        return;
    }
    Text *tape = &luck->shuffles[baseline->cards[chance->cards[0]].side];
    if (!luck->left)
        put(tape, chance->count);
    put(tape, chance->cards[chance->picked]);
    luck->left = chance->count - 1;
}

static void slip_in(Luck *luck, CardId card) {
    uint32_t place = iw_random_below(&luck->own, (uint32_t)luck->size + 1);
    memmove(luck->order + place + 1, luck->order + place, (size_t)luck->size++ - place);
    luck->order[place] = card;
}

static void plan_shuffle(Luck *luck, const Roster *variant, const IwChance *chance) {
    Side side = variant->cards[chance->cards[0]].side;
    CardId card_of_twin[CARD_IDS] = {0};
    bool placed[CARD_IDS] = {0};
    for (int i = 0; i < chance->count; i++)
        card_of_twin[variant->cards[chance->cards[i]].twin] = chance->cards[i];
    luck->size = 0;
    for (int left = take(&luck->shuffles[side], &luck->shuffles_read[side]); left > 0; left--) {
        CardId card = card_of_twin[take(&luck->shuffles[side], &luck->shuffles_read[side])];
        if (card)
            luck->order[luck->size++] = card;
        placed[card] = true;
    }
    for (int i = 0; i < chance->count; i++)
        if (!placed[chance->cards[i]])
            slip_in(luck, chance->cards[i]);
}

int luck_follow(Luck *luck, const Roster *variant, const IwChance *chance) {
    if (!chance->shuffling) {
        int count = take(&luck->picks, &luck->picks_read);
        int picked = take(&luck->picks, &luck->picks_read);
        return count == chance->count ? picked
                                      : (int)iw_random_below(&luck->own, (uint32_t)chance->count);
    }
    if (!luck->left)
        plan_shuffle(luck, variant, chance);
    luck->left = chance->count - 1;
    const CardId *next =
        memchr(chance->cards, luck->order[luck->size - chance->count], (size_t)chance->count);
    return (int)(next - chance->cards);
}
