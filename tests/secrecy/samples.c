// Determinises at every decision of a game, and checks each sample.
#include "tests/secrecy/secrecy.h"

// With this many, a fair deal that moves none is rarer than one in a billion.
enum { ENOUGH_TO_MOVE = 20 };

static void require_moves(Proof *proof, const Game *game, const Game *sample) {
    int unknown = 0;
    int moved = 0;
    for (int id = 1; id <= game->card_count; id++) {
        if (card_knowers(game, &game->cards[id]) & BIT(game->decision.side))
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

// Adds the snapshots from before and after.
static void play_to_end(Proof *proof, Table *table, uint64_t seed, Text *snapshots) {
    IwRandom random = iw_random_seeded(seed, 3);
    iw_game_snapshot(table, snapshots);
    table->game->options.stops = IW_STOP_AT_CHOICES;
    while (!proof->trouble.length && iw_game_audit(table, &proof->trouble) &&
           table->game->decision.count)
        iw_game_apply(table, iw_random_player(table, &random));
    if (table->game->ending == IW_FAULT)
        iw_ending_describe(table, &proof->trouble);
    iw_game_snapshot(table, snapshots);
}

// A game and a sample of it differ only in what the side does not know. So their samples must be
// the same, and must play on alike: a secret kept in history or in an ability would show then.
static void check_decision(Proof *proof, Table *table, Table samples[2]) {
    uint64_t seed = proof->samples++;
    Side side = table->game->decision.side;
    if (!iw_game_determinise(&samples[0], table->game, ~seed) ||
        !iw_game_determinise(&samples[1], samples[0].game, seed) ||
        !iw_game_determinise(&samples[0], table->game, seed)) {
        text_add(&proof->trouble, "no sample was found");
        return;
    }
    Text texts[2] = {0};
    iw_game_view(table, side, &texts[0]);
    iw_game_view(&samples[0], side, &texts[1]);
    require_same(proof, "a sample has another view", texts);
    require_moves(proof, table->game, samples[0].game);
    require_same_decks(proof, table->game, samples[0].game);
    for (int i = 0; i < 2; i++)
        play_to_end(proof, &samples[i], seed, &texts[i]);
    require_same(proof, "a sample depends on something hidden", texts);
}

void check_samples(Proof *proof, const IwMatch *match) {
    Table table = {iw_game_create(), proof->pool};
    Table samples[2] = {{iw_game_create(), proof->pool}, {iw_game_create(), proof->pool}};
    IwOptions options = match->options;
    options.stops = options.seed % 5 == 0 ? IW_STOP_AT_TABLE : IW_STOP_AT_CHOICES;
    options.open_hq_access = options.seed % 7 == 0;
    IwRandom random = iw_random_seeded(options.seed, 1);
    iw_game_start(&table, match->decks, &options);
    while (table.game->decision.count && !proof->trouble.length) {
        check_decision(proof, &table, samples);
        iw_game_apply(&table, match->players[table.game->decision.side](&table, &random));
    }
    iw_game_destroy(table.game);
    iw_game_destroy(samples[0].game);
    iw_game_destroy(samples[1].game);
}
