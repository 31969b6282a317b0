#include "tests/support/matches.h"

#include "toolkit/built_in/built_in.h"
#include "toolkit/files/files.h"

#include <stdlib.h>

enum { MAX_DECK_BYTES = 1 << 16, BUILT_DECK_SIZE = 45, MAX_TRIES = 2000 };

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
static int eager_player(const IwPlayer *player, const IwTable *table, IwRandom *random) {
    (void)player;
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
    if (matches->deck_counts[side] == MAX_DECKS)
        give_up("there are too many decks");
    matches->decks[side][matches->deck_counts[side]++] = deck;
}

void matches_gather(Matches *matches, const IwPool *pool, const char *folder) {
    *matches = (Matches){pool};
    Text error = {0};
    Sources lists = {0};
    for (int i = 0; i < BUILT_IN_DECKS_COUNT; i++)
        add_deck(matches, BUILT_IN_DECKS[i].text);
    sources_gather(&lists, SOURCE_DIR "/tests/support/decks", ".deck", MAX_DECK_BYTES, &error);
    if (folder)
        sources_gather(&lists, folder, ".txt", MAX_DECK_BYTES, &error);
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

// Adds a copy if the limit and the influence allow it.
static void try_adding(IwDeck *deck, const IwPool *pool, DefinitionId id) {
    int influence = iw_deck_influence(deck, pool) + iw_deck_card_influence(deck, pool, id);
    if (iw_deck_copies(deck, id) < pool->definitions[id].stats[STAT_LIMIT] &&
        influence <= pool->definitions[deck->identity].stats[STAT_INFLUENCE_LIMIT])
        deck->cards[deck->size++] = id;
}

// Agendas go in first, up to the least that a deck of this size needs (1.4.6).
static void fill_deck(IwDeck *deck, const IwPool *pool, IwRandom *random) {
    const Definition *identity = &pool->definitions[deck->identity];
    int size = identity->stats[STAT_DECK_SIZE] + (int)iw_random_below(random, 5);
    int points = identity->side == CORP ? size / 5 * 2 + 2 : 0;
    for (int tries = 0; deck->size < size && tries < MAX_TRIES; tries++) {
        DefinitionId id = any_card(pool, identity->side, false, random);
        const Definition *card = &pool->definitions[id];
        const char *faction = pool_string(pool, card->faction);
        bool foreign = !same_text(faction, pool_string(pool, identity->faction)) &&
                       !same_text(faction, NEUTRAL_FACTION);
        bool needs_agendas = iw_deck_agenda_points(deck, pool) < points;
        if ((card->type == AGENDA) != needs_agendas || (needs_agendas && foreign))
            continue;
        for (uint32_t copies = needs_agendas ? 1 : 1 + iw_random_below(random, 3);
             copies > 0 && deck->size < size; copies--)
            try_adding(deck, pool, id);
    }
}

static IwDeck build_legal_deck(const IwPool *pool, Side side, IwRandom *random) {
    for (;;) {
        IwDeck deck = {.identity = any_card(pool, side, true, random)};
        Text problems = {0};
        if (!(pool->definitions[deck.identity].flags & DEFINITION_STARTER))
            fill_deck(&deck, pool, random);
        iw_deck_bring(&deck, pool, NULL);
        bool legal = iw_deck_is_legal(&deck, pool, NULL, &problems);
        text_destroy(&problems);
        if (legal)
            return deck;
    }
}

// Of eight decks, three are from the lists and four are legal ones built at random. The last
// ignores the rules, so that every card meets every other; one in eight of those is as large as can
// be.
static IwDeck pick_deck(const Matches *matches, Side side, IwRandom *random) {
    uint32_t kind = iw_random_below(random, 8);
    if (kind < 3)
        return matches->decks[side][iw_random_below(random, matches->deck_counts[side])];
    if (kind < 7)
        return build_legal_deck(matches->pool, side, random);
    IwDeck deck = {.identity = any_card(matches->pool, side, true, random),
                   .size = iw_random_below(random, 8) ? BUILT_DECK_SIZE : IW_MAX_DECK};
    for (int i = 0; i < deck.size; i++)
        deck.cards[i] = any_card(matches->pool, side, false, random);
    iw_deck_bring(&deck, matches->pool, NULL);
    return deck;
}

IwMatch matches_pick(const Matches *matches, uint64_t seed) {
    IwRandom random = iw_random_seeded(seed, 2);
    IwMatch match = {.options = {.seed = seed}};
    for (Side side = CORP; side < SIDE_COUNT; side++) {
        match.decks[side] = pick_deck(matches, side, &random);
        match.players[side].choose = seed & BIT(side) ? eager_player : iw_random_player;
    }
    match.options.points_to_win = iw_deck_points_to_win(&match.decks[CORP], matches->pool);
    return match;
}

uint64_t first_seed(void) {
    const char *given = getenv("FIRST_SEED");
    return given ? strtoull(given, NULL, 10) : 0;
}
