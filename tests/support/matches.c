#include "tests/support/matches.h"

#include "apps/embed/built_in.h"
#include "apps/files/files.h"

enum { MAX_DECK_BYTES = 1 << 16, BUILT_DECK_SIZE = 45 };

// ---- A player that gets things done

static CardType type_of(const IwTable *table, CardId card) {
    return table->pool->definitions[iw_card_definition(table->game, card)].type;
}

static uint32_t appetite(const IwTable *table, const IwDecision *decision, const IwChoice *choice) {
    switch (choice->kind) {
    case IW_SCORE: return 1000;
    case IW_ADVANCE: return type_of(table, choice->card) == AGENDA ? 200 : 4;
    case IW_INSTALL: return type_of(table, choice->card) == AGENDA ? 40 : 20;
    case IW_GAIN_CREDIT:
    case IW_PLAY:
    case IW_REZ:
    case IW_BREAK: return 20;
    case IW_DRAW: return decision->side == RUNNER ? 20 : 4;
    case IW_TRASH: return decision->kind == IW_DECIDE_MAKE_ROOM ? 1 : 8;
    case IW_RUN:
    case IW_JACK_OUT:
    case IW_PURGE: return 1;
    default: return 8;
    }
}

// Uniform play almost never scores. This leans toward advancing and scoring, and a rig.
static int eager_player(const IwTable *table, IwRandom *random) {
    const IwDecision *decision = iw_game_decision(table->game);
    uint32_t total = 0;
    int picked = 0;
    for (int i = 0; i < decision->count; i++) {
        uint32_t weight = appetite(table, decision, &decision->choices[i]);
        total += weight;
        if (iw_random_below(random, total) < weight)
            picked = i;
    }
    return picked;
}

// ---- Decks

static void add_deck(Matches *matches, const char *list) {
    IwDeck deck = deck_from(matches->pool, list);
    Side side = matches->pool->definitions[deck.identity].side;
    matches->decks[side][matches->deck_counts[side]++] = deck;
}

void matches_gather(Matches *matches, const IwPool *pool) {
    *matches = (Matches){pool};
    Text error = {0};
    Sources lists = {0};
    for (int i = 0; i < BUILT_IN_DECKS_COUNT; i++)
        add_deck(matches, BUILT_IN_DECKS[i].text);
    sources_gather(&lists, SOURCE_DIR "/tests/decks", ".deck", MAX_DECK_BYTES, &error);
    if (error.length)
        give_up(error.bytes);
    for (int i = 0; i < lists.count; i++)
        add_deck(matches, lists.items[i].text);
    sources_destroy(&lists);
}

static DefinitionId any_card(const IwPool *pool, Side side, bool identity, IwRandom *random) {
    for (;;) {
        DefinitionId id = (DefinitionId)iw_random_below(random, (uint32_t)pool->definition_count);
        if (pool->definitions[id].side == side &&
            (pool->definitions[id].type == IDENTITY) == identity)
            return id;
    }
}

// One deck in four is drawn from the whole pool, so that every card meets every other; and one in
// eight of those is as large as a deck can be.
static IwDeck pick_deck(const Matches *matches, Side side, IwRandom *random) {
    if (iw_random_below(random, 4))
        return matches->decks[side][iw_random_below(random, matches->deck_counts[side])];
    IwDeck deck = {.identity = any_card(matches->pool, side, true, random),
                   .size = iw_random_below(random, 8) ? BUILT_DECK_SIZE : IW_MAX_DECK};
    for (int i = 0; i < deck.size; i++)
        deck.cards[i] = any_card(matches->pool, side, false, random);
    return deck;
}

IwMatch matches_pick(const Matches *matches, uint64_t seed) {
    IwRandom random = iw_random_seeded(seed, 2);
    IwMatch match = {.options = {.seed = seed}};
    for (Side side = CORP; side < SIDE_COUNT; side++) {
        match.decks[side] = pick_deck(matches, side, &random);
        match.players[side] = seed & BIT(side) ? eager_player : iw_random_player;
    }
    match.options.points_to_win = iw_deck_points_to_win(&match.decks[CORP], matches->pool);
    return match;
}
