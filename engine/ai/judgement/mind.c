// Taking stock of a game, and supposing it otherwise for a moment.
#include "engine/ai/judgement/judgement.h"

void appraisals_reset(Appraisals *appraisals) {
    memset(appraisals->slots, 0, sizeof appraisals->slots);
    appraisals->count = 0;
    appraisals->ice_count = -1;
}

static float guess_turns_left(const Mind *mind) {
    int nearest = fewer(mind->points_needed[CORP], mind->points_needed[RUNNER]);
    return lesser(between(2, 1.5F + 0.8F * (float)nearest, 7),
                  1 + (float)mind->game->piles[ZONE_RD].size);
}

void mind_open(Mind *mind, Table *table, Side side, Appraisals *appraisals) {
    Game *game = table->game;
    memset(mind, 0, offsetof(Mind, unseen));
    mind->table = table;
    mind->game = game;
    mind->side = side;
    mind->appraisals = appraisals;
    mind->tags = game->tags;
    mind->tag_worth = -1;
    for (Side each = CORP; each < SIDE_COUNT; each++) {
        mind->credits[each] = game->players[each].credits;
        mind->clicks[each] = game->players[each].clicks;
        mind->hand[each] = game->piles[hand_of(each)].size;
        mind->hand_limit[each] = hand_size(table, each);
        mind->points_needed[each] = game->options.points_to_win - score_of(table, each);
    }
    mind->turns_left = guess_turns_left(mind);
}

// ---- The cards that could be anywhere

static void count_unseen(Mind *mind, Card *card, DefinitionId definition, int copies) {
    Unseen *unseen = &mind->unseen;
    int kind = 0;
    while (kind < unseen->kind_count && unseen->kinds[kind].card->definition != definition)
        kind++;
    if (kind == unseen->kind_count) {
        if (!card)
            return;
        unseen->kinds[unseen->kind_count].card = card;
        unseen->kinds[unseen->kind_count++].copies = 0;
    }
    unseen->kinds[kind].copies += copies;
    unseen->cards += copies;
    unseen->points += copies * stat_of(mind, unseen->kinds[kind].card, STAT_POINTS);
}

// The decklist less what is known, which is the same however the unknown cards lie.
const Unseen *unseen_cards(Mind *mind) {
    static const Zone ZONES[] = {ZONE_RD, ZONE_HQ, ZONE_ARCHIVES, ZONE_ROOT, ZONE_ICE};
    Game *game = mind->game;
    if (mind->has_unseen)
        return &mind->unseen;
    mind->has_unseen = true;
    mind->unseen.kind_count = mind->unseen.cards = mind->unseen.points = 0;
    for (size_t i = 0; i < sizeof ZONES / sizeof *ZONES; i++)
        FOR_EACH_CARD (card, game, ZONES[i])
            if (!knows(mind, card))
                count_unseen(mind, card, card->definition, 1);
    for (int i = 0; mind->side == RUNNER && i < game->known_count; i++)
        if (zone_in(game->known[i].zone, ZONES_CENTRAL))
            count_unseen(mind, NULL, game->known[i].definition, -game->known[i].copies);
    return &mind->unseen;
}

// ---- Supposing

// A pool can go below 0 here, by the credits that would have come from elsewhere.
void suppose_outcome(Mind *mind, const Outcome *outcome) {
    static const Outcome NOTHING;
    outcome = outcome ? outcome : &NOTHING;
    for (Side side = CORP; side < SIDE_COUNT; side++) {
        Player *player = &mind->game->players[side];
        player->credits = (int16_t)clamp_amount(mind->credits[side] + outcome->credits[side]);
        player->clicks = (int16_t)clamp_amount(mind->clicks[side] + outcome->clicks[side]);
    }
    mind->game->tags = (int16_t)clamp_amount(mind->tags + outcome->tags);
}

static Supposition suppose(Game *game, Card *card) {
    return (Supposition){
        game->run, game->history_count,   game->run_number, game->encounter_count, game->accessed,
        card,      card ? card->flags : 0};
}

static void start_run(Game *game, Server server) {
    if (game->run.phase != IW_NO_RUN)
        return;
    game->run = (Run){IW_INITIATION, .server = server, .fund = game->bad_publicity};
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
