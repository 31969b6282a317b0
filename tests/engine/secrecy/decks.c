// Decks that differ in cards which the other side has yet to see.
#include "tests/engine/secrecy/secrecy.h"

const char LURKING_CARDS[] =
    "operation \"Ace in the Hole\" { faction: nbn, cost: 0\n"
    "  play { gain(1 credit) }\n"
    "  ability trash(reveal(this)) while in hq during run { gain(1 credit) } }\n"
    "event \"Second Wind\" { faction: anarch, cost: 0\n"
    "  play { gain(1 credit) }\n"
    "  ability trash(reveal(this)) before damage while in grip { prevent(1) } }\n";

// The engine has to keep such a card in mind even while it is in a deck.
static bool works_unseen(const Definition *card) {
    return card->zones & ZONES_CONCEALING || card->own_hooks[ABILITY_COST] || card->has_tallies;
}

static DefinitionId other_card(const IwPool *pool, Side side, IwRandom *random) {
    for (;;) {
        DefinitionId id = (DefinitionId)iw_random_below(random, (uint32_t)pool->definition_count);
        const Definition *card = &pool->definitions[id];
        if (card->side == side && card->type != IDENTITY &&
            (works_unseen(card) || iw_random_below(random, 16) == 0))
            return id;
    }
}

// They come last in a pool that has them.
static DefinitionId lurking_card(const IwPool *pool, Side side) {
    return (DefinitionId)(pool->definition_count - (side == CORP ? 2 : 1));
}

void change_deck(IwDeck *deck, const IwPool *pool, IwRandom *random) {
    Side side = pool->definitions[deck->identity].side;
    for (int i = 0; i < CHANGED_CARDS; i++)
        deck->cards[iw_random_below(random, (uint32_t)deck->size)] =
            pool->concealed_windows && i % 2 ? lurking_card(pool, side)
                                             : other_card(pool, side, random);
}
