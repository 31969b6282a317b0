// Windows that need no thought, going by what the side can see for itself. Most are such, and
// passing them saves making a sample.
#include "engine/ai/rules/weighing.h"

static bool offers_only_rezzes_that_can_wait(const Table *table) {
    const Game *game = table->game;
    for (const IwChoice *choice = game->decision.choices; choice->kind != IW_PASS; choice++)
        if (choice->kind != IW_REZ || !rez_can_wait(table, &game->cards[choice->card]))
            return false;
    return true;
}

static uint64_t hash_window(const Game *game) {
    const Player *own = &game->players[game->decision.side];
    const Run *run = &game->run;
    bool at_server = run->phase != IW_NO_RUN && !run->position;
    uint64_t hash = mix(game->turn | game->turn_phase << 16,
                        at_server ? game->run_number | run->server << 8 : 0);
    hash = mix(hash, (uint16_t)own->credits | (uint64_t)(uint16_t)own->clicks << 16);
    for (const IwChoice *choice = game->decision.choices; choice->kind != IW_PASS; choice++)
        hash = mix(hash, choice->card | choice->value << 8 |
                             (uint64_t)(choice->kind == IW_REZ ? game->run_number : 0) << 24);
    return hash;
}

bool is_window_to_pass(const Table *table, const Notes *notes) {
    const Game *game = table->game;
    return game->decision.kind == IW_DECIDE_PAID_WINDOW && !game->encounter_count &&
           (offers_only_rezzes_that_can_wait(table) ||
            notes->passed[game->decision.side] == hash_window(game));
}

void note_choice(const Game *game, int choice, Notes *notes) {
    if (game->decision.kind == IW_DECIDE_PAID_WINDOW && !game->encounter_count)
        notes->passed[game->decision.side] =
            game->decision.choices[choice].kind == IW_PASS ? hash_window(game) : 0;
}
