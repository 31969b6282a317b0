// Taking stock of a game.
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
    choose_queries(mind);
    mind->tags = game->tags;
    mind->tag_danger = mind->tagged_now = -1;
    for (Side each = CORP; each < SIDE_COUNT; each++) {
        mind->credits[each] = game->players[each].credits;
        mind->clicks[each] = game->players[each].clicks;
        mind->hand[each] = game->piles[hand_of(each)].size;
        mind->hand_limit[each] = hand_size(table, each);
        mind->points_needed[each] = points_to_win(table, each) - score_of(table, each);
    }
    mind->turns_left = guess_turns_left(mind);
}

int count_in(const Mind *mind, Zone zone, CardType type) {
    int count = 0;
    FOR_EACH_CARD (card, mind->game, zone)
        count += card->type == type;
    return count;
}

int hosted_counters(const Game *game, const Card *card) {
    int counters = 0;
    for (int i = 0; i < game->counter_count; i++)
        if (game->counters[i].card == card->id && game->counters[i].generation == card->generation)
            counters = more(counters, game->counters[i].amount);
    return counters;
}

// ---- The cards that could be anywhere

// `places` has 1 + the index of each kind, by a hash of its definition. With no card, adds no kind.
static void count_unseen(Mind *mind, uint8_t *places, Card *card, DefinitionId definition,
                         int copies) {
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
