// No peeking: from one seed, a player chooses alike in two games that it cannot tell apart.
#include "engine/ai/rules/weighing.h"
#include "tests/engine/secrecy/secrecy.h"

// Thinking is slow, and the samples that it starts from are compared at every decision. A routine
// answer starts from none, and so is always compared.
enum { THINK_EVERY = 4, SEARCH_EVERY = 40 };

static void require_same_choice(Proof *proof, const IwPlayer *player, const Table tables[2],
                                uint64_t seed) {
    Text chosen[2] = {0};
    for (int i = 0; i < 2; i++) {
        IwRandom random = iw_random_seeded(seed, 0);
        int choice = iw_player_choose(player, &tables[i], &random);
        text_format(&chosen[i], "%d, ", choice);
        iw_choice_describe(&tables[i], choice, &chosen[i]);
    }
    require_same(proof, "a player chose differently in a pair of games", chosen);
}

void require_same_choices(Proof *proof, const Table *tables, uint64_t seed) {
    if (seed % THINK_EVERY && !is_routine(&tables->game->decision))
        return;
    require_same_choice(proof, &(IwPlayer){iw_rules_player}, tables, seed);
    if (seed % THINK_EVERY || proof->choices++ % SEARCH_EVERY)
        return;
    require_same_choice(proof, &(IwPlayer){iw_mcts_player, .iterations = 16}, tables, seed);
    proof->searches++;
}
