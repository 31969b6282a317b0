// Changing the game for a moment, so that the engine's own rules can answer "what if".
#include "engine/ai/judgement/judgement.h"
#include "engine/procedures/runs/runs.h"

// A pool can go below 0 here, by the credits that would have come from elsewhere.
void suppose_outcome(Mind *mind, const Outcome *outcome) {
    static const Outcome NOTHING;
    outcome = outcome ? outcome : &NOTHING;
    for (Side side = CORP; side < SIDE_COUNT; side++) {
        Player *player = &mind->game->players[side];
        player->credits = (int16_t)(mind->credits[side] + outcome->credits[side]);
        player->clicks = (int16_t)(mind->clicks[side] + outcome->clicks[side]);
    }
    mind->game->tags = (int16_t)(mind->tags + outcome->tags);
}

static Supposition suppose(Game *game, Card *card) {
    return (Supposition){
        game->history_count,    game->run_number, game->encounter_count, game->accessed, card,
        card ? card->flags : 0, game->run};
}

static void start_run(Game *game, Server server) {
    if (game->run.phase != IW_NO_RUN)
        return;
    game->run = (Run){.phase = IW_INITIATION, .server = server, .fund = game->bad_publicity};
    game->run_number = (uint8_t)(game->run_number % UINT8_MAX + 1);
}

Supposition suppose_run(Mind *mind, Server server) {
    Supposition before = suppose(mind->game, NULL);
    start_run(mind->game, server);
    return before;
}

Supposition suppose_encounter(Mind *mind, Card *ice) {
    Game *game = mind->game;
    Supposition before = suppose(game, ice);
    if (encountered_ice(game) == ice || game->encounter_count == MAX_ENCOUNTERS)
        return before;
    start_run(game, ice->server);
    ice->flags |= CARD_FACEUP;
    Encounter *encounter = &game->encounters[game->encounter_count++];
    memset(encounter, 0, offsetof(Encounter, done));
    encounter->ice = object_of(ice);
    return before;
}

Supposition suppose_access(Mind *mind, Card *card) {
    Supposition before = suppose(mind->game, card);
    start_run(mind->game, card->server);
    card->flags |= CARD_ACCESSED;
    mind->game->accessed = card->id;
    return before;
}

// "The first time" counts the event that it is asked about.
void suppose_event(Mind *mind, const Occurrence *occurrence) {
    Game *game = mind->game;
    if (game->history_count < MAX_HISTORY)
        game->history[game->history_count++] =
            (Recollection){*occurrence, 1, .run = game->run_number, .witnesses = EVERYONE};
}

void unsuppose(Mind *mind, const Supposition *before) {
    Game *game = mind->game;
    game->run = before->run;
    game->history_count = before->history_count;
    game->run_number = before->run_number;
    game->encounter_count = before->encounter_count;
    game->accessed = before->accessed;
    if (before->card)
        before->card->flags = before->flags;
}
