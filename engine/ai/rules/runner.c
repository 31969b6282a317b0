// What the Runner prepares for, and how they conduct a run.
#include "engine/ai/rules/weighing.h"
#include "engine/procedures/paying/paying.h"
#include "engine/procedures/runs/runs.h"

// The least damage to expect of an operation, whose appraisal may suppose that the Runner pays.
enum { FEARED_OPERATION = 4 };

// ---- Between runs

// The most damage that one card could do in the Corp's turn, going by its decklist.
static int threatened_damage(Mind *mind) {
    const Unseen *unseen = unseen_cards(mind);
    int damage = 0;
    for (int i = 0; i < unseen->kind_count; i++) {
        const Card *card = unseen->kinds[i].card;
        if (card->type != ICE && has_effect(mind, card, EFFECT_DAMAGE))
            damage = more(damage, more(appraise(mind, card)->damage,
                                       card->type == OPERATION ? FEARED_OPERATION : 0));
    }
    FOR_EACH_CARD (card, mind->game, ZONE_ROOT)
        if (knows(mind, card) && has_effect(mind, card, EFFECT_DAMAGE) &&
            appraise(mind, card)->damage)
            damage = more(damage, more(appraise(mind, card)->damage, advancement_on(mind, card)));
    return damage;
}

// If a few more credits or cards would get them into a remote this turn, those come first.
static void prepare_for(Mind *mind, Server server) {
    int spare_clicks = mind->clicks[RUNNER] - 1;
    int extra = 3 * spare_clicks;
    Forecast richer = {.outcome = {.credits[RUNNER] = (int16_t)extra, .clicks[RUNNER] = -1}};
    RunPrice price = price_run(mind, server, mind->game->servers[server].positions, &richer);
    int credits_short = more(price.credits - mind->credits[RUNNER], 0);
    int cards_short = more(-price.spare_cards, 0);
    float gain = price.chance * price.prize - (float)price.credits;
    if (gain < mind->weights->worth_preparing ||
        (credits_short + 1) / 2 + cards_short > spare_clicks)
        return;
    float premium = mind->weights->preparing * gain / (float)more(credits_short + cards_short, 1);
    if (credits_short)
        mind->credit_need = (Need){price.credits, premium};
    if (cards_short)
        mind->card_need = (Need){mind->hand[RUNNER] + cards_short, premium};
}

static bool has_unrezzed_card(const Mind *mind, Server server) {
    FOR_EACH_CARD (card, mind->game, ZONE_ROOT)
        if (card->server == server && !card_is_rezzed(card))
            return true;
    return false;
}

// Enough to get into the scoring remote, whenever something is put there.
static Need reserve_for_remote(Mind *mind) {
    Server scoring = scoring_server(mind);
    float price = scoring ? mind->weights->least_reserve : 0;
    FOR_EACH_CARD (ice, mind->game, ZONE_ICE)
        if (ice->server == scoring)
            price += knows(mind, ice) ? greater(ice_toll(mind, ice).price, 0)
                                      : mind->weights->unknown_toll;
    return (Need){(int)price, mind->weights->remote_reserve};
}

void runner_take_stock(Mind *mind) {
    mind->credit_need = reserve_for_remote(mind);
    int threat = fewer(threatened_damage(mind), mind->hand_limit[RUNNER]);
    if (mind->hand[RUNNER] <= threat)
        mind->card_need = (Need){threat, mind->clicks[RUNNER] <= 2 ? mind->weights->late_safety
                                                                   : mind->weights->early_safety};
    mind->draw_premium = mind->weights->breaker_search * breaker_hopes(mind);
    for (Server server = FIRST_REMOTE; server < mind->game->server_end; server++)
        if (mind->clicks[RUNNER] > 1 && has_unrezzed_card(mind, server) &&
            plain_breach_worth(mind, server) >= mind->weights->worth_preparing)
            prepare_for(mind, server);
}

// ---- In a run

static float rest_of_run(Mind *mind, const Outcome *so_far) {
    const Run *run = &mind->game->run;
    if (run->phase == IW_NO_RUN || run->phase >= IW_SUCCESS)
        return 0;
    Forecast terms = {*so_far};
    RunPrice price = price_run(mind, run->server, more(run->position - 1, 0), &terms);
    mind->aim = (Aim){*so_far, run->server, price};
    return price.spare_cards < 0 ? NEVER : price.worth - price.standing;
}

float continuing_worth(Mind *mind) {
    return rest_of_run(mind, &(Outcome){0});
}

// In the middle of an encounter the subroutines still to come count too, so that the stake can be
// less than nothing, and a chance to jack out worth taking.
static float stake_in_encounter(Mind *mind) {
    Obstacle obstacle;
    Outcome rest = {0};
    mind->stake = greater(continuing_worth(mind), 0);
    size_up(mind, encountered_ice(mind->game), &rest, &obstacle);
    if (find_frame(mind->game, FRAME_REACTION)) // There is still the chance to break them.
        pass_obstacle(mind, &obstacle, &rest);
    else
        rest = obstacle.results[0];
    return outcome_worth(mind, RUNNER, &rest) +
           (rest.ends_run ? 0 : greater(rest_of_run(mind, &rest), 0));
}

// At the server, the abilities that wait there are the very question being asked.
static float stake_of(Mind *mind) {
    const Run *run = &mind->game->run;
    if (encountered_ice(mind->game))
        return stake_in_encounter(mind);
    if (run->position || run->phase >= IW_SUCCESS)
        return greater(continuing_worth(mind), 0);
    return mind->feared > mind->hand[RUNNER]
               ? -GAME_WORTH
               : price_run(mind, run->server, 0, &(Forecast){0}).prize;
}

static void note_means(Mind *mind) {
    const Run *run = &mind->game->run;
    mind->loose_credits = loose_credits(mind);
    if (run->phase != IW_NO_RUN && run->phase < IW_SUCCESS)
        mind->feared = plain_access_damage(mind, run->server);
}

float runner_stake(Mind *mind) {
    note_means(mind);
    return stake_of(mind);
}

// Getting past is worth only what the rest of the run is, with what would then be left.
static float stake_beyond(Mind *mind, const Obstacle *obstacle) {
    Outcome through = {0};
    pass_obstacle(mind, obstacle, &through);
    return through.ends_run ? 0 : greater(rest_of_run(mind, &through), 0);
}

// Gives how many subroutines to break.
static int plan_encounter(Mind *mind, Obstacle *obstacle) {
    Game *game = mind->game;
    Resolves *resolves = &mind->notes->resolves;
    uint64_t encounter = hash_encounter(game);
    note_means(mind);
    mind->stake = game->run.phase == IW_NO_RUN ? 0 : GAME_WORTH / 4;
    size_up(mind, encountered_ice(game), &(Outcome){0}, obstacle);
    if (resolves->encounter != encounter)
        resolves->stake = stake_beyond(mind, obstacle);
    resolves->encounter = encounter;
    mind->stake = resolves->stake;
    int breaks = pass_obstacle(mind, obstacle, &(Outcome){0}).broken;
    const Way *way = &obstacle->ways[breaks];
    resolves->breaker = breaks && breaks == obstacle->count && !way->mixed ? way->first.card : 0;
    resolves->steps = 0;
    return breaks;
}

// Of a choice that is no part of breaking. A bypass saves all that the ice would have taken.
static float bypassing_worth(Mind *mind, IwChoice choice, const Obstacle *obstacle) {
    if (choice.kind != IW_USE ||
        !summary_has(&mind->table->pool->abilities[choice.value].summary, EFFECT_BYPASS))
        return NEVER;
    Instance instance =
        instance_of(mind, card_of(mind, choice), &mind->table->pool->abilities[choice.value]);
    Forecast forecast = forecast_use_for(mind, &instance, (Occurrence){0}, 0);
    Outcome otherwise = {0};
    pass_obstacle(mind, obstacle, &otherwise);
    float onward = greater(rest_of_run(mind, &forecast.outcome), 0);
    float saved = outcome_worth(mind, RUNNER, &forecast.outcome) + onward -
                  outcome_worth(mind, RUNNER, &otherwise) - (otherwise.ends_run ? 0 : mind->stake);
    return forecast.bypasses && saved > 0 ? 1 + mind->stake + saved : NEVER;
}

void weigh_encounter(Mind *mind, float *worths) {
    const IwDecision *decision = &mind->game->decision;
    Obstacle obstacle;
    int breaks = plan_encounter(mind, &obstacle);
    for (int i = 0; i < decision->useful; i++) {
        IwChoice choice = decision->choices[i];
        bool planned = breaks && starts_way(choice, &obstacle.ways[breaks]);
        worths[i] = choice.kind == IW_PASS ? 0
                    : planned              ? 1 + mind->stake
                                           : bypassing_worth(mind, choice, &obstacle);
    }
}

void weigh_encounter_x(Mind *mind, float *worths) {
    const IwDecision *decision = &mind->game->decision;
    Obstacle obstacle;
    int breaks = plan_encounter(mind, &obstacle);
    for (int i = 0; i < decision->useful; i++)
        worths[i] =
            decision->choices[i].value == more(obstacle.ways[breaks].first.x, 1) ? 0 : NEVER;
}

void weigh_breaks(Mind *mind, float *worths) {
    const IwDecision *decision = &mind->game->decision;
    Obstacle obstacle;
    mind->stake = GAME_WORTH / 4;
    rank_encountered(mind, &obstacle);
    for (int i = 0; i < decision->useful; i++) {
        worths[i] = decision->choices[i].kind == IW_PASS ? 0 : 1;
        for (int place = 0; place < obstacle.count; place++)
            if (obstacle.numbers[place] == decision->choices[i].value)
                worths[i] += (float)(MAX_WEIGHED - obstacle.ranks[place]);
    }
}

float mid_access_worth(Mind *mind, IwChoice choice) {
    const Card *card = &mind->game->cards[mind->game->accessed];
    if (choice.kind == IW_PASS)
        return 0;
    if (card->type == AGENDA)
        return NEVER;
    if (choice.kind == IW_USE)
        return use_worth(mind, choice) + trashing_worth(mind, card) / 2;
    int cost = trash_price(mind->table, card);
    Bill bill = {about_card(EVENT_PAY_TRASH_COST, RUNNER, card), (int16_t)cost};
    mind->loose_credits = spendable_credits(mind->table, &bill) - mind->credits[RUNNER];
    mind->aim.outcome.credits[RUNNER] = (int16_t)-cost;
    return trashing_worth(mind, card) + credits_worth(mind, RUNNER, -cost);
}
