// Plays many seeded games and checks what must hold of all of them:
//   - no fault, and every invariant after every step;
//   - a game that is copied at every decision plays on as the original does;
//   - a sample of the games replay from their records;
//   - every ability in the pool runs at some point, with a deck stacked for it if need be; in a
//     short sweep, four in five do.
// With --quick, the invariants are checked only as a game ends, no game is copied, and each pair of
// decks plays several games.
// Usage: sweep [--quick] GAMES [FOLDER OF MORE DECKS]
#include "engine/state/game.h"
#include "interp/support/memory.h"
#include "tests/support/matches.h"
#include "tests/support/replaying.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

// The rarest abilities need two particular cards and a particular turn.
enum { LONG_SWEEP = 200000, MAX_STACKED_GAMES = 100000 };

enum { MAX_FAILURES = 8, SHOWN_OF_LOG = 900 };

// A replay compiles its cards, so it costs as much as many games.
enum { REPLAY_PERIOD = 101, QUICK_REPLAY_PERIOD = 401 };

enum { QUICK_GAMES_A_PAIR = 4 }; // Building legal decks takes longer than playing them.

enum { TOUR_PERIOD = 17 }; // Odd, so that the touring Runner meets both kinds of Corp.

typedef struct {
    const IwPool *pool;
    Matches matches;
    IwGame *games[2];
    bool *ran;
    bool quick;
    Text trouble;
    int failures;
    uint64_t played, replayed, steps, decisions, endings[IW_ENDING_COUNT], corp_wins_on_points;
} Sweep;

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
        int choice = iw_player_choose(&match->players[decision->side], table, &random);
        sweep->decisions += !copying;
        if (copying)
            hand_over(sweep, table);
        iw_game_apply(table, choice);
    }
    IwStatus status = iw_game_status(table->game);
    return 31 * digest + (uint64_t)(status.turn << 8 ^ status.ending << 4 ^ status.winner);
}

// A random choice that it likes, or any if it likes none.
static int choose_liked(const IwPlayer *player, const IwTable *table, IwRandom *random,
                        bool (*likes)(const IwTable *table, IwChoice choice)) {
    const IwDecision *decision = iw_game_decision(table->game);
    int start = iw_random_player(player, table, random);
    for (int i = 0; i < decision->count; i++) {
        int at = (start + i) % decision->count;
        if (likes(table, decision->choices[at]))
            return at;
    }
    return start;
}

static bool is_on_tour(const IwTable *table, IwChoice choice) {
    if (iw_game_decision(table->game)->kind != IW_DECIDE_ACTION)
        return choice.kind != IW_JACK_OUT;
    int clicks = iw_game_status(table->game).clicks;
    return clicks > 1 ? choice.kind == IW_RUN && choice.value == clicks - 1
                      : choice.kind == IW_PLAY;
}

// Runs each central and then plays an event, which some cards need and chance almost never does.
static int touring_runner(const IwPlayer *player, const IwTable *table, IwRandom *random) {
    return choose_liked(player, table, random, is_on_tour);
}

static bool rezzes_only_ice(const IwTable *table, IwChoice choice) {
    return choice.kind != IW_REZ ||
           table->pool->definitions[iw_card_definition(table->game, choice.card)].type == ICE;
}

// Chance rezzes a cheap card long before it could act unrezzed.
static int coy_corp(const IwPlayer *player, const IwTable *table, IwRandom *random) {
    return choose_liked(player, table, random, rezzes_only_ice);
}

// Plays the game again, for the end of its log.
static void report_failure(Sweep *sweep, const IwMatch *match) {
    IwTable table = {sweep->games[0], sweep->pool, iw_log_create()};
    Text log = {0};
    play(sweep, &table, match, true);
    iw_log_describe(table.log, sweep->pool, CORP, &log);
    printf("...%s%s, with seed %" PRIu64 "\n\n",
           text_string(&log) + (log.length > SHOWN_OF_LOG ? log.length - SHOWN_OF_LOG : 0),
           sweep->trouble.bytes, match->options.seed);
    text_truncate(&sweep->trouble, 0);
    sweep->failures++;
    text_destroy(&log);
    iw_log_destroy(table.log);
}

// No game asks the abilities that are about building decks. An identity has none until play begins.
static void ask_about_decks(Sweep *sweep, IwTable *table, const IwMatch *match) {
    iw_game_start(table, match->decks, &match->options);
    while (table->game->setting_up && iw_game_decision(table->game)->count)
        iw_game_apply(table, 0);
    for (Side side = CORP; side < SIDE_COUNT; side++)
        for (int i = 0; i < match->decks[side].size + match->decks[side].outside; i++)
            iw_card_is_legal(table, match->decks[side].cards[i]);
    if (iw_game_status(table->game).ending == IW_FAULT)
        iw_ending_describe(table, &sweep->trouble);
}

static void check_replay(Sweep *sweep, const IwMatch *match) {
    Text record = record_until(sweep->pool, match, -1);
    replay_record(record.bytes, match->options.stops, &sweep->trouble);
    sweep->replayed++;
    text_destroy(&record);
}

static void sweep_game(Sweep *sweep, IwMatch match) {
    uint64_t seed = match.options.seed;
    if (seed % TOUR_PERIOD == 0)
        match.players[RUNNER].choose = touring_runner;
    if (seed % TOUR_PERIOD == 2)
        match.players[CORP].choose = coy_corp;
    IwWatcher watcher = {sweep, sweep->quick ? NULL : audit, note_ability};
    IwTable table = {sweep->games[0], sweep->pool, .watcher = &watcher};
    if (seed % TOUR_PERIOD == 1)
        ask_about_decks(sweep, &table, &match);
    uint64_t digest = play(sweep, &table, &match, false);
    IwStatus status = iw_game_status(table.game);
    sweep->played++;
    sweep->endings[status.ending]++;
    sweep->corp_wins_on_points += status.ending == IW_WON_ON_POINTS && status.winner == CORP;
    if (status.ending == IW_FAULT)
        iw_ending_describe(&table, &sweep->trouble);
    table.watcher = NULL;
    if (sweep->quick)
        audit(sweep, &table);
    else if (play(sweep, &table, &match, true) != digest)
        text_add(&sweep->trouble, "a copy played on differently");
    if (seed % (sweep->quick ? QUICK_REPLAY_PERIOD : REPLAY_PERIOD) == 0 && !sweep->trouble.length)
        check_replay(sweep, &match);
    if (sweep->trouble.length)
        report_failure(sweep, &match);
}

static void sweep_games(Sweep *sweep, uint64_t first, uint64_t count) {
    uint64_t each = sweep->quick ? QUICK_GAMES_A_PAIR : 1;
    IwMatch match = matches_pick(&sweep->matches, first / each);
    for (uint64_t seed = first; seed < first + count && sweep->failures < MAX_FAILURES; seed++) {
        if (seed % each == 0)
            match = matches_pick(&sweep->matches, seed / each);
        match.options.seed = seed;
        sweep_game(sweep, match);
    }
}

// A fifth of its side's deck becomes copies of the card.
static IwMatch stacked_with(IwMatch match, const IwPool *pool, DefinitionId card) {
    IwDeck *deck = &match.decks[pool->definitions[card].side];
    if (pool->definitions[card].type == IDENTITY)
        deck->identity = card;
    else
        for (int i = 0; i < deck->size; i += 5)
            deck->cards[i] = card;
    deck->outside = 0;
    iw_deck_bring(deck, pool, NULL);
    return match;
}

static void seek_ability(Sweep *sweep, AbilityId ability) {
    DefinitionId card = sweep->pool->abilities[ability].card;
    uint64_t seed = 0;
    while (seed < MAX_STACKED_GAMES && !sweep->ran[ability] && !sweep->failures)
        sweep_game(sweep, stacked_with(matches_pick(&sweep->matches, seed++), sweep->pool, card));
    if (seed)
        printf("%" PRIu64 " more games, with a deck stacked with %s\n", seed,
               pool_title(sweep->pool, card));
}

static int abilities_run(const Sweep *sweep) {
    int count = 0;
    for (int id = 0; id < sweep->pool->ability_count; id++)
        count += sweep->ran[id];
    return count;
}

static void check_coverage(Sweep *sweep, uint64_t games) {
    const IwPool *pool = sweep->pool;
    if (games < LONG_SWEEP && 5 * abilities_run(sweep) >= 4 * pool->ability_count)
        return;
    for (int id = 0; id < pool->ability_count; id++)
        if (!sweep->ran[id])
            text_format(&sweep->trouble, "never ran: %s: %s\n",
                        pool_title(pool, pool->abilities[id].card),
                        pool_string(pool, pool->abilities[id].text));
}

static void summarise(const Sweep *sweep) {
    printf("%" PRIu64 " games, %" PRIu64 " decisions, %" PRIu64 " steps audited, %" PRIu64
           " records replayed; %d of %d abilities ran\n",
           sweep->played, sweep->decisions, sweep->steps, sweep->replayed, abilities_run(sweep),
           sweep->pool->ability_count);
    printf("won on points: %" PRIu64 " (%" PRIu64 " by the Corp); flatlines: %" PRIu64
           "; R&D empty: %" PRIu64 "; draws: %" PRIu64 "; faults: %" PRIu64 "\n",
           sweep->endings[IW_WON_ON_POINTS], sweep->corp_wins_on_points,
           sweep->endings[IW_FLATLINE], sweep->endings[IW_RD_EXHAUSTED],
           sweep->endings[IW_DRAW_ON_POINTS] + sweep->endings[IW_TURN_LIMIT],
           sweep->endings[IW_FAULT]);
}

int main(int argc, char **argv) {
    bool quick = argc > 1 && same_text(argv[1], "--quick");
    argc -= quick;
    argv += quick;
    uint64_t games = argc == 2 || argc == 3 ? strtoull(argv[1], NULL, 10) : 0;
    if (games == 0) {
        fputs("usage: sweep [--quick] GAMES [FOLDER OF MORE DECKS]\n", stderr);
        return 2;
    }
    IwPool *pool = load_built_in_pool();
    Sweep sweep = {pool, .quick = quick, .games = {iw_game_create(), iw_game_create()},
                   .ran = memory_allocate((size_t)pool->ability_count, sizeof(bool))};
    matches_gather(&sweep.matches, pool, argv[2]);
    sweep_games(&sweep, first_seed(), games);
    for (int id = 0; games >= LONG_SWEEP && id < pool->ability_count; id++)
        seek_ability(&sweep, (AbilityId)id);
    if (!sweep.failures)
        check_coverage(&sweep, games);
    bool passed = !sweep.failures && !sweep.trouble.length;
    if (passed)
        summarise(&sweep);
    else
        puts(text_string(&sweep.trouble));
    text_destroy(&sweep.trouble);
    memory_free(sweep.ran);
    iw_game_destroy(sweep.games[0]);
    iw_game_destroy(sweep.games[1]);
    iw_pool_destroy(pool);
    return passed ? 0 : 1;
}
