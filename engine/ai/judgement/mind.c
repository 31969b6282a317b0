// Taking stock of a game, and supposing it otherwise for a moment.
#include "engine/ai/judgement/judgement.h"

void notes_reset(Notes *notes) {
    memset(notes->slots, 0, sizeof notes->slots);
    memset(notes->circumstances, 0, sizeof notes->circumstances);
    notes->appraisal_count = 0;
    notes->ice_count = notes->punisher_count = -1;
}

static float guess_turns_left(const Mind *mind) {
    int nearest = fewer(mind->points_needed[CORP], mind->points_needed[RUNNER]);
    return lesser(between(2, 1.5F + 0.63F * (float)nearest, 7),
                  1 + (float)mind->game->piles[ZONE_RD].size);
}

void mind_open(Mind *mind, Table *table, Side side, Notes *notes) {
    Game *game = table->game;
    memset(mind, 0, offsetof(Mind, unseen));
    mind->table = table;
    mind->game = game;
    mind->side = side;
    mind->notes = notes;
    mind->tags = game->tags;
    mind->tag_danger = mind->tagged_now = -1;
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

// `places` has 1 + the index of each kind, by a hash of its definition. With no card, adds no kind.
static void count_unseen(Mind *mind, uint8_t *places, Card *card, DefinitionId definition, int copies) {
    Unseen *unseen = &mind->unseen;
    uint8_t slot = (uint8_t)definition;
    while (places[slot] && unseen->kinds[places[slot] - 1].card->definition != definition)
        slot++;
    if (!places[slot] && card) {
        unseen->kinds[unseen->kind_count] = (UnseenKind){card};
        places[slot] = (uint8_t)++unseen->kind_count;
    }
    if (places[slot]) {
        unseen->kinds[places[slot] - 1].copies += copies;
        unseen->cards += copies;
    }
}

// The decklist less what is known, which is the same however the unknown cards lie.
const Unseen *unseen_cards(Mind *mind) {
    Game *game = mind->game;
    if (mind->has_unseen)
        return &mind->unseen;
    uint8_t places[UINT8_MAX + 1] = {0};
    mind->has_unseen = true;
    mind->unseen.kind_count = mind->unseen.cards = 0;
    ZoneSet zones = mind->side == CORP ? BIT(ZONE_RD) : ZONES_CENTRAL | ZONES_IN_SERVERS;
    for (; zones; zones &= zones - 1)
        FOR_EACH_CARD (card, game, __builtin_ctz(zones))
            if (!knows(mind, card))
                count_unseen(mind, places, card, card->definition, 1);
    for (int i = 0; mind->side == RUNNER && i < game->known_count; i++)
        if (zone_in(game->known[i].zone, ZONES_CENTRAL))
            count_unseen(mind, places, NULL, game->known[i].definition, -game->known[i].copies);
    return &mind->unseen;
}

// ---- Supposing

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
    Supposition before = {game->history_count, game->run_number, game->encounter_count, game->accessed, card, card ? card->flags : 0};
    memcpy(&before.run, &game->run, sizeof game->run);
    return before;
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
    memcpy(&game->run, &before->run, sizeof game->run);
    game->history_count = before->history_count;
    game->run_number = before->run_number;
    game->encounter_count = before->encounter_count;
    game->accessed = before->accessed;
    if (before->card)
        before->card->flags = before->flags;
}
