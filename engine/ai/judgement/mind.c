// Taking stock of a game.
#include "engine/ai/judgement/judgement.h"

// Appraisals depend a little on the board, and so are made again every few turns.
enum { NOTES_LAST = 12 };

const Weights TUNED_WEIGHTS = {
#define WEIGHT(name, value) .name = (float)(value),
#define SHARE WEIGHT
#define FIXED WEIGHT
#include "engine/ai/judgement/weights.def"
#undef FIXED
#undef SHARE
#undef WEIGHT
};

void notes_reset(Notes *notes) {
    memset(notes, 0, offsetof(Notes, appraisals));
    notes->weights = &TUNED_WEIGHTS;
}

void notes_renew(Notes *notes, int turn) {
    if (turn < notes->turn + NOTES_LAST)
        return;
    notes->turn = turn;
    for (int i = 0; i < notes->appraisal_count; i++)
        notes->appraisals[i].fresh = false;
}

static float guess_turns_left(const Mind *mind) {
    const Weights *weights = mind->weights;
    int nearest = fewer(mind->points_needed[CORP], mind->points_needed[RUNNER]);
    float turns = weights->last_turns + weights->turns_a_point * (float)more(nearest, 1);
    return lesser(lesser(turns, weights->most_turns), 1 + (float)mind->game->piles[ZONE_RD].size);
}

static void rate_hand(Rates *rates, float first, float next) {
    for (int cards = 1; cards <= USUAL_HAND; cards++)
        rates->hand[cards] = first + next * rates->hand[cards - 1];
}

// Early on, what is built has longer to pay, so points count for less beside it.
static float haste(const Mind *mind) {
    enum { MIDDLE_TURN = 14 };
    float lateness = (float)fewer(mind->game->turn, 2 * MIDDLE_TURN) / MIDDLE_TURN - 1;
    return 1 + lateness *
                   (mind->side == CORP ? mind->weights->corp_haste : mind->weights->runner_haste);
}

static void set_rates(Mind *mind, const Weights *weights) {
    mind->weights = weights;
    mind->rates[CORP] = (Rates){weights->corp_click, weights->corp_credit, weights->corp_plenty,
                                weights->corp_spite, weights->corp_point,  weights->corp_win};
    mind->rates[RUNNER] =
        (Rates){weights->runner_click, weights->runner_credit, weights->runner_plenty,
                weights->runner_spite, weights->runner_point,  weights->runner_win};
    for (Side side = CORP; side < SIDE_COUNT; side++)
        mind->rates[side].point *= haste(mind);
    rate_hand(&mind->rates[CORP], weights->first_in_hq, weights->next_in_hq);
    rate_hand(&mind->rates[RUNNER], weights->first_in_grip, weights->next_in_grip);
}

void mind_open(Mind *mind, Table *table, Side side, Notes *notes) {
    Game *game = table->game;
    memset(mind, 0, offsetof(Mind, unseen));
    mind->table = table;
    mind->game = game;
    mind->side = side;
    mind->notes = notes;
    set_rates(mind, notes->weights);
    choose_queries(mind);
    mind->tags = game->tags;
    mind->tag_danger = mind->tagged_now = -1;
    for (Side each = CORP; each < SIDE_COUNT; each++) {
        set_credits(mind, each, game->players[each].credits);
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
    for (int i = 0; card->flags & CARD_COUNTERS && i < game->counter_count; i++)
        if (game->counters[i].card == card->id && game->counters[i].generation == card->generation)
            counters = more(counters, game->counters[i].amount);
    return counters;
}
