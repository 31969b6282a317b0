// Changing the game for a moment, so that the engine's own rules can answer "what if".
#include "engine/ai/judgement/judgement.h"
#include "engine/procedures/runs/runs.h"

static Supposition suppose(Game *game, Card *card) {
    return (Supposition){
        game->history_count,    game->run_number, game->encounter_count, game->accessed, card,
        card ? card->flags : 0, game->run};
}

Supposition suppose_nothing(Mind *mind) {
    return suppose(mind->game, NULL);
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
    Recollection supposed = {*occurrence, 1, .run = game->run_number, .witnesses = EVERYONE};
    supposed.occurrence.moment = game->moment;
    if (game->history_count < MAX_HISTORY)
        game->history[game->history_count++] = supposed;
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
