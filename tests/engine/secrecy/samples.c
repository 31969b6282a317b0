// Determinises at every decision of a game, and checks each sample.
#include "tests/engine/secrecy/secrecy.h"

// With this many, a fair deal that moves none is rarer than one in a billion.
enum { ENOUGH_TO_MOVE = 20 };

static void require_moves(Proof *proof, const Game *game, const Game *sample) {
    int unknown = 0;
    int moved = 0;
    for (int id = 1; id <= game->card_count; id++) {
        if (card_knowers(game, &game->cards[id]) & BIT(game->decision.side) ||
            game->cards[id].zone == ZONE_OUTSIDE) // The decklist says which cards are there.
            continue;
        unknown++;
        moved += game->cards[id].definition != sample->cards[id].definition;
    }
    proof->unknown_cards += (uint64_t)unknown;
    proof->moved_cards += (uint64_t)moved;
    if (unknown >= ENOUGH_TO_MOVE && !moved)
        text_add(&proof->trouble, "a sample moved no unknown card");
}

static void require_same_decks(Proof *proof, const Game *game, const Game *sample) {
    for (int id = 1; id <= game->card_count; id++) {
        int surplus = 0;
        for (int other = 1; other <= game->card_count; other++)
            surplus += (game->cards[other].definition == game->cards[id].definition) -
                       (sample->cards[other].definition == game->cards[id].definition);
        if (surplus && !proof->trouble.length)
            text_add(&proof->trouble, "a sample does not have the cards of the decklists");
    }
}

static bool sample(Proof *proof, Table *table, const Game *game, uint64_t seed) {
    bool found = iw_game_determinise(table, game, seed);
    if (!found)
        text_add(&proof->trouble, "no sample was found");
    return found;
}

// Adds the snapshot from before, the log, and the snapshot from after.
static void play_to_end(Proof *proof, Table *table, uint64_t seed, Text *snapshots) {
    IwRandom random = iw_random_seeded(seed, 3);
    iw_game_snapshot(table, snapshots);
    table->game->options.stops = IW_STOP_AT_CHOICES;
    while (!proof->trouble.length && iw_game_audit(table, &proof->trouble) &&
           table->game->decision.count)
        iw_game_apply(table, iw_random_player(NULL, table, &random));
    if (table->game->ending == IW_FAULT)
        iw_ending_describe(table, &proof->trouble);
    if (table->log)
        iw_log_describe(table->log, table->pool, CORP, snapshots);
    iw_game_snapshot(table, snapshots);
}

static void play_both(Proof *proof, const Game *games[2], uint64_t seed, bool logged) {
    Text snapshots[2] = {0};
    for (int i = 0; i < 2; i++) {
        Table table = {iw_game_create(), proof->pool, logged ? iw_log_create() : NULL};
        if (sample(proof, &table, games[i], seed))
            play_to_end(proof, &table, seed, &snapshots[i]);
        iw_log_destroy(table.log);
        iw_game_destroy(table.game);
    }
    require_same(proof, "a sample depends on something hidden", snapshots);
}

// They must also play on alike: a secret kept in history or in an ability would show then. If they
// do not, they are played again with logs, to say where they part.
void require_same_samples(Proof *proof, const Game *a, const Game *b, uint64_t seed) {
    if (proof->trouble.length)
        return;
    play_both(proof, (const Game *[]){a, b}, seed, false);
    if (!proof->trouble.length)
        return;
    text_truncate(&proof->trouble, 0);
    play_both(proof, (const Game *[]){a, b}, seed, true);
}

static void check_decision(Proof *proof, Table *table, Table *other) {
    uint64_t seed = proof->samples++;
    if (!sample(proof, other, table->game, seed))
        return;
    Text views[2] = {0};
    iw_game_view(table, table->game->decision.side, &views[0]);
    iw_game_view(other, table->game->decision.side, &views[1]);
    require_same(proof, "a sample has another view", views);
    require_moves(proof, table->game, other->game);
    require_same_decks(proof, table->game, other->game);
    iw_game_audit(other, &proof->trouble);
    require_same_samples(proof, table->game, other->game, ~seed);
}

void check_samples(Proof *proof, const IwMatch *match) {
    Table table = {iw_game_create(), proof->pool};
    Table other = {iw_game_create(), proof->pool};
    IwOptions options = match->options;
    options.stops = options.seed % 5 == 0 ? IW_STOP_AT_TABLE : IW_STOP_AT_CHOICES;
    options.open_hq_access = options.seed % 7 == 0;
    IwRandom random = iw_random_seeded(options.seed, 1);
    iw_game_start(&table, match->decks, &options);
    while (table.game->decision.count && !proof->trouble.length) {
        check_decision(proof, &table, &other);
        iw_game_apply(
            &table, iw_player_choose(&match->players[table.game->decision.side], &table, &random));
    }
    iw_game_destroy(table.game);
    iw_game_destroy(other.game);
}
