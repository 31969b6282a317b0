// Plays many seeded games and checks what must hold of all of them:
//   - no fault, and every invariant after every step;
//   - a game that is copied at every decision plays on as the original does;
//   - every ability in the pool runs at some point.
// Usage: sweep GAMES
#include "apps/embed/built_in.h"
#include "apps/files/files.h"
#include "engine/state/game.h"
#include "interp/memory.h"
#include "tests/support/support.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_DECKS = 32, MAX_DECK_BYTES = 1 << 16, BUILT_DECK_SIZE = 45 };

typedef struct {
    const IwPool *pool;
    IwDeck decks[SIDE_COUNT][MAX_DECKS];
    uint32_t deck_counts[SIDE_COUNT];
    IwGame *games[2];
    bool *ran;
    Text trouble;
    uint64_t steps, decisions, endings[IW_ENDING_COUNT], corp_wins_on_points;
} Sweep;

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

static void add_deck(Sweep *sweep, const char *list) {
    IwDeck deck = deck_from(sweep->pool, list);
    Side side = sweep->pool->definitions[deck.identity].side;
    sweep->decks[side][sweep->deck_counts[side]++] = deck;
}

static void gather_decks(Sweep *sweep) {
    Sources lists = {0};
    for (int i = 0; i < BUILT_IN_DECKS_COUNT; i++)
        add_deck(sweep, BUILT_IN_DECKS[i].text);
    sources_gather(&lists, SOURCE_DIR "/tests/decks", ".deck", MAX_DECK_BYTES, &sweep->trouble);
    for (int i = 0; i < lists.count; i++)
        add_deck(sweep, lists.items[i].text);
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
static IwDeck pick_deck(const Sweep *sweep, Side side, IwRandom *random) {
    if (iw_random_below(random, 4))
        return sweep->decks[side][iw_random_below(random, sweep->deck_counts[side])];
    IwDeck deck = {.identity = any_card(sweep->pool, side, true, random),
                   .size = iw_random_below(random, 8) ? BUILT_DECK_SIZE : IW_MAX_DECK};
    for (int i = 0; i < deck.size; i++)
        deck.cards[i] = any_card(sweep->pool, side, false, random);
    return deck;
}

// ---- Games

static void audit(void *context, const IwTable *table) {
    Sweep *sweep = context;
    sweep->steps++;
    if (!sweep->trouble.length)
        iw_game_audit(table, &sweep->trouble);
}

static void note_ability(void *context, AbilityId ability) {
    ((Sweep *)context)->ran[ability] = true;
}

// Plays on in a copy, made over garbage so that anything left out of it would show.
static void hand_over(Sweep *sweep, IwTable *table) {
    IwGame *copy = sweep->games[table->game == sweep->games[0]];
    memset(copy, 0xA5, sizeof *copy);
    iw_game_copy(copy, table->game);
    table->game = copy;
}

// Returns a digest of everything that was offered, and of how the game ended.
static uint64_t play(Sweep *sweep, IwTable *table, const IwMatch *match, bool copying) {
    IwRandom random = iw_random_seeded(match->options.seed, 1);
    uint64_t digest = 0;
    iw_game_start(table, match->decks, &match->options);
    for (const IwDecision *decision; (decision = iw_game_decision(table->game))->count;) {
        for (const IwChoice *choice = decision->choices;
             choice < decision->choices + decision->count; choice++)
            digest = 31 * digest +
                     (choice->kind ^ (uint64_t)choice->card << 8 ^ (uint64_t)choice->value << 16);
        int choice = match->players[decision->side](table, &random);
        sweep->decisions += !copying;
        if (copying)
            hand_over(sweep, table);
        iw_game_apply(table, choice);
    }
    IwStatus status = iw_game_status(table->game);
    return 31 * digest + (uint64_t)(status.turn << 8 ^ status.ending << 4 ^ status.winner);
}

static void sweep_game(Sweep *sweep, uint64_t seed) {
    IwRandom random = iw_random_seeded(seed, 2);
    IwMatch match = {.options = {.seed = seed}};
    for (Side side = CORP; side < SIDE_COUNT; side++) {
        match.decks[side] = pick_deck(sweep, side, &random);
        match.players[side] = seed & BIT(side) ? eager_player : iw_random_player;
    }
    match.options.points_to_win = iw_deck_points_to_win(&match.decks[CORP], sweep->pool);
    IwWatcher watcher = {sweep, audit, note_ability};
    IwTable table = {sweep->games[0], sweep->pool, .watcher = &watcher};
    uint64_t digest = play(sweep, &table, &match, false);
    IwStatus status = iw_game_status(table.game);
    sweep->endings[status.ending]++;
    sweep->corp_wins_on_points += status.ending == IW_WON_ON_POINTS && status.winner == CORP;
    if (status.ending == IW_FAULT)
        iw_ending_describe(&table, &sweep->trouble);
    table.watcher = NULL;
    if (play(sweep, &table, &match, true) != digest)
        text_add(&sweep->trouble, "a copy played on differently");
    if (sweep->trouble.length)
        text_format(&sweep->trouble, ", with seed %" PRIu64, seed);
}

static void check_coverage(Sweep *sweep) {
    const IwPool *pool = sweep->pool;
    for (int id = 0; id < pool->ability_count; id++)
        if (!sweep->ran[id])
            text_format(&sweep->trouble, "never ran: %s: %s\n",
                        pool_title(pool, pool->abilities[id].card),
                        pool_string(pool, pool->abilities[id].text));
}

static void summarise(const Sweep *sweep, uint64_t games) {
    printf("%" PRIu64 " games, %" PRIu64 " decisions, %" PRIu64
           " steps audited; all %d abilities ran\n",
           games, sweep->decisions, sweep->steps, sweep->pool->ability_count);
    printf("won on points: %" PRIu64 " (%" PRIu64 " by the Corp); flatlines: %" PRIu64
           "; R&D empty: %" PRIu64 "; draws: %" PRIu64 "; faults: %" PRIu64 "\n",
           sweep->endings[IW_WON_ON_POINTS], sweep->corp_wins_on_points,
           sweep->endings[IW_FLATLINE], sweep->endings[IW_RD_EXHAUSTED],
           sweep->endings[IW_DRAW_ON_POINTS] + sweep->endings[IW_TURN_LIMIT],
           sweep->endings[IW_FAULT]);
}

int main(int argc, char **argv) {
    uint64_t games = argc == 2 ? strtoull(argv[1], NULL, 10) : 0;
    if (games == 0) {
        fputs("usage: sweep GAMES\n", stderr);
        return 2;
    }
    IwPool *pool = load_built_in_pool();
    Sweep sweep = {pool, .games = {iw_game_create(), iw_game_create()},
                   .ran = memory_allocate((size_t)pool->ability_count, sizeof(bool))};
    gather_decks(&sweep);
    for (uint64_t seed = 0; seed < games && !sweep.trouble.length; seed++)
        sweep_game(&sweep, seed);
    if (!sweep.trouble.length)
        check_coverage(&sweep);
    bool passed = !sweep.trouble.length;
    if (passed)
        summarise(&sweep, games);
    else
        puts(sweep.trouble.bytes);
    text_destroy(&sweep.trouble);
    memory_free(sweep.ran);
    iw_game_destroy(sweep.games[0]);
    iw_game_destroy(sweep.games[1]);
    iw_pool_destroy(pool);
    return passed ? 0 : 1;
}
