// What the Runner prepares for, and how they conduct a run.
#include "engine/ai/rules/weighing.h"
#include "engine/procedures/paying/paying.h"
#include "engine/procedures/runs/runs.h"

#define WORTH_PREPARING_FOR 7.0F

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
    if (gain < WORTH_PREPARING_FOR || (credits_short + 1) / 2 + cards_short > spare_clicks)
        return;
    float premium = 0.6F * gain / (float)more(credits_short + cards_short, 1);
    if (credits_short)
        mind->credit_need = (Need){price.credits, premium};
    if (cards_short)
        mind->card_need = (Need){mind->hand[RUNNER] + cards_short, premium};
}

static bool lacks_breaker(Mind *mind) {
    uint32_t kinds = covered_kinds(mind, NULL);
    FOR_EACH_CARD (card, mind->game, ZONE_GRIP)
        kinds |= breakable_kinds(mind, card);
    FOR_EACH_CARD (ice, mind->game, ZONE_ICE) {
        int kind = card_is_rezzed(ice) ? ice_kind(mind, ice->definition) : -1;
        if (kind >= 0 && !(kinds >> kind & 1))
            return true;
    }
    return false;
}

void runner_take_stock(Mind *mind) {
    int threat = fewer(threatened_damage(mind), mind->hand_limit[RUNNER]);
    if (mind->hand[RUNNER] <= threat)
        mind->card_need = (Need){threat, mind->clicks[RUNNER] <= 2 ? 3.0F : 0.7F};
    mind->draw_premium = lacks_breaker(mind) ? 0.5F : 0;
    FOR_EACH_CARD (card, mind->game, ZONE_ROOT)
        if (mind->clicks[RUNNER] > 1 && card->server >= FIRST_REMOTE && !card_is_rezzed(card))
            prepare_for(mind, card->server);
}

// ---- In a run

static float rest_of_run(Mind *mind, const Outcome *so_far) {
    const Run *run = &mind->game->run;
    if (run->phase == IW_NO_RUN || run->phase >= IW_SUCCESS)
        return 0;
    Forecast terms = {*so_far};
    RunPrice price = price_run(mind, run->server, more(run->position - 1, 0), &terms);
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
        for (int i = 0; i < obstacle.count && !rest.ends_run; i++)
            outcome_add(&rest, &obstacle.subroutines[i]);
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
        mind->feared = access_damage(mind, run->server, &(Outcome){0});
}

float runner_stake(Mind *mind) {
    note_means(mind);
    return stake_of(mind);
}

// Getting past is worth only what the rest of the run is, with what would then be left.
static int plan_encounter(Mind *mind, Obstacle *obstacle) {
    note_means(mind);
    mind->stake = mind->game->run.phase == IW_NO_RUN ? 0 : GAME_WORTH / 4;
    size_up(mind, encountered_ice(mind->game), &(Outcome){0}, obstacle);
    Outcome through = {0};
    pass_obstacle(mind, obstacle, &through);
    mind->stake = through.ends_run ? 0 : greater(rest_of_run(mind, &through), 0);
    return pass_obstacle(mind, obstacle, &(Outcome){0});
}

void weigh_encounter(Mind *mind, float *worths) {
    const IwDecision *decision = &mind->game->decision;
    Obstacle obstacle;
    int breaks = plan_encounter(mind, &obstacle);
    for (int i = 0; i < decision->useful; i++) {
        IwChoice choice = decision->choices[i];
        bool planned = breaks && starts_way(choice, &obstacle.ways[breaks]);
        worths[i] = choice.kind == IW_PASS ? 0 : planned ? 1 + mind->stake : NEVER;
    }
}

void weigh_breaks(Mind *mind, float *worths) {
    const IwDecision *decision = &mind->game->decision;
    Obstacle obstacle;
    mind->stake = GAME_WORTH / 4;
    size_up(mind, encountered_ice(mind->game), &(Outcome){0}, &obstacle);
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
    if (choice.kind == IW_USE) {
        Forecast forecast = forecast_use(mind, choice);
        return forecast_worth(mind, RUNNER, &forecast) + trashing_worth(mind, card) / 2;
    }
    int cost = trash_price(mind->table, card);
    Bill bill = {about_card(EVENT_PAY_TRASH_COST, RUNNER, card), (int16_t)cost};
    mind->loose_credits = spendable_credits(mind->table, &bill) - mind->credits[RUNNER];
    return trashing_worth(mind, card) + credits_worth(mind, RUNNER, -cost);
}
