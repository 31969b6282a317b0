#include "engine/ai/search/evaluation.h"

// Credits on cards count as half, and again in what the cards are worth.
static float wealth_of(Mind *mind, Side side) {
    float hosted = 0;
    FOR_EACH_CARD (card, mind->game, side == CORP ? ZONE_ROOT : ZONE_RIG)
        hosted += hosted_credits_worth(mind, card, card_counters(mind->game, card, COUNTER_CREDIT));
    return wealth(mind, side, mind->credits[side] + (int)(hosted / 2));
}

static void measure_players(Mind *mind, float *features) {
    const Game *game = mind->game;
    features[FEATURE_CORP_NEEDS] = (float)mind->points_needed[CORP];
    features[FEATURE_RUNNER_NEEDS] = (float)mind->points_needed[RUNNER];
    // Most agendas are worth 2, so this is how few more each side needs.
    features[FEATURE_CORP_NEARNESS] = 1 / (float)more((mind->points_needed[CORP] + 1) / 2, 1);
    features[FEATURE_RUNNER_NEARNESS] = 1 / (float)more((mind->points_needed[RUNNER] + 1) / 2, 1);
    features[FEATURE_CORP_WEALTH] = wealth_of(mind, CORP);
    features[FEATURE_RUNNER_WEALTH] = wealth_of(mind, RUNNER);
    features[FEATURE_THIN_GRIP] = (float)more(3 - mind->hand[RUNNER], 0);
    features[FEATURE_THIN_RD] = (float)more(12 - game->piles[ZONE_RD].size, 0);
    features[FEATURE_THIN_STACK] = (float)more(8 - game->piles[ZONE_STACK].size, 0);
    features[FEATURE_TAG_DANGER] = game->tags ? (float)fewer(corp_list(mind)->punishers, 8) : 0;
    features[FEATURE_BAD_PUBLICITY] = (float)game->bad_publicity;
    features[FEATURE_HAND_LIMIT] = (float)fewer(mind->hand_limit[RUNNER], 6);
}

// The share of the Corp's ice that is of these kinds, with installed ice counting for more.
static float share_of_ice(Mind *mind, uint32_t kinds) {
    int all = 0;
    int among = 0;
    FOR_EVERY_CARD (ice, mind->game) {
        int kind = ice->type == ICE ? ice_kind(mind, ice->definition) : -1;
        int weight = kind < 0 ? 0 : ice->zone == ZONE_ICE ? 4 : 1;
        all += weight;
        among += weight && kinds >> kind & 1 ? weight : 0;
    }
    return (float)among / (float)more(all, 1);
}

static void measure_runner_cards(Mind *mind, float *features) {
    uint32_t covered = covered_kinds(mind);
    uint32_t in_hand = 0;
    FOR_EACH_CARD (card, mind->game, ZONE_RIG) {
        features[FEATURE_RIG_CARDS]++;
        features[FEATURE_RIG] += breakable_kinds(mind, card) ? 0 : active_worth(mind, card);
    }
    FOR_EACH_CARD (card, mind->game, ZONE_GRIP) {
        in_hand |= kinds_covered_by(mind, card);
        features[FEATURE_GRIP_WORTH] += breakable_kinds(mind, card) ? 0 : hand_worth(mind, card);
    }
    features[FEATURE_COVERAGE] = share_of_ice(mind, covered);
    features[FEATURE_COVERAGE_IN_HAND] = share_of_ice(mind, in_hand & ~covered);
}

static void measure_agenda(Mind *mind, const Card *agenda, float *features) {
    int points = stat_of(mind, agenda, STAT_POINTS);
    int needed = advancement_needed(mind, agenda);
    float risk = exposure(mind, agenda->server, mind->credits[CORP]);
    bool ready = needed <= 3 && needed <= mind->credits[CORP];
    features[ready ? FEATURE_AGENDAS_READY : FEATURE_AGENDAS_SLOW] += (1 - risk) * (float)points;
    features[FEATURE_AGENDAS_EXPOSED] += risk * (float)points;
    features[FEATURE_WINNING_AGENDA] += points >= mind->points_needed[CORP] ? 1 - risk : 0;
    features[FEATURE_LOSING_AGENDA] += points >= mind->points_needed[RUNNER] ? risk : 0;
}

static void measure_corp_cards(Mind *mind, float *features) {
    FOR_EACH_CARD (card, mind->game, ZONE_ROOT) {
        if (card->type == AGENDA)
            measure_agenda(mind, card, features);
        else if (appraise(mind, card)->ambush > 0)
            features[FEATURE_AMBUSHES] +=
                is_known_to(mind, RUNNER, card) ? 0 : 1 + 0.5F * (float)advancement_on(mind, card);
        else
            features[card->type == ASSET ? FEATURE_ASSETS : FEATURE_UPGRADES] +=
                installed_worth(mind, card);
    }
    FOR_EACH_CARD (ice, mind->game, ZONE_ICE) {
        features[FEATURE_REZZED_ICE] +=
            card_is_rezzed(ice) ? 1 + (float)printed_cost(mind->table, ice) : 0;
        features[FEATURE_UNREZZED_ICE] += !card_is_rezzed(ice);
    }
    FOR_EACH_CARD (card, mind->game, ZONE_HQ) {
        features[card->type == AGENDA ? FEATURE_AGENDAS_HELD : FEATURE_HQ_CARDS]++;
        features[FEATURE_HQ_WORTH] += card->type == OPERATION ? hand_worth(mind, card) : 0;
    }
    FOR_EACH_CARD (agenda, mind->game, ZONE_CORP_SCORE)
        features[FEATURE_AGENDA_COUNTERS] += (float)hosted_counters(mind->game, agenda);
}

static float points_in(Mind *mind, Zone zone) {
    int points = 0;
    FOR_EACH_CARD (card, mind->game, zone)
        points += card->type == AGENDA ? stat_of(mind, card, STAT_POINTS) : 0;
    return (float)points;
}

// With the first credits of it counting for most.
static float price_of(Mind *mind, Server server) {
    int stoppers = 0;
    float price = greater(defences(mind, server, mind->credits[CORP] + 4, &stoppers), 0);
    return price / (price + 6);
}

// What a run could access: the points that it would find on average, and how likely it is to.
static void measure_servers(Mind *mind, float *features) {
    const Game *game = mind->game;
    int credits = mind->credits[CORP];
    features[FEATURE_HQ_RISK] = exposure(mind, SERVER_HQ, credits) * points_in(mind, ZONE_HQ) /
                                (float)more(game->piles[ZONE_HQ].size, 1);
    features[FEATURE_RD_RISK] = exposure(mind, SERVER_RD, credits) * points_in(mind, ZONE_RD) /
                                (float)more(game->piles[ZONE_RD].size, 1);
    features[FEATURE_ARCHIVES_RISK] = points_in(mind, ZONE_ARCHIVES);
    features[FEATURE_RD_PRICE] = price_of(mind, SERVER_RD);
    Server scoring = scoring_server(mind);
    features[FEATURE_REMOTE_PRICE] = scoring ? price_of(mind, scoring) : 0;
}

void measure_features(Table *table, Notes *notes, float features[FEATURE_COUNT]) {
    Mind mind;
    mind_open(&mind, table, CORP, notes);
    memset(features, 0, FEATURE_COUNT * sizeof *features);
    features[FEATURE_BIAS] = 1;
    measure_players(&mind, features);
    measure_runner_cards(&mind, features);
    measure_corp_cards(&mind, features);
    measure_servers(&mind, features);
}

float evaluate(Table *table, Notes *notes) {
    static const float WEIGHTS[FEATURE_COUNT] = {
#define FEATURE(id, weight) (float)(weight),
#include "engine/ai/search/features.def"
#undef FEATURE
    };
    float features[FEATURE_COUNT];
    float advantage = 0;
    measure_features(table, notes, features);
    for (int i = 0; i < FEATURE_COUNT; i++)
        advantage += WEIGHTS[i] * features[i];
    return chance_from(advantage);
}
