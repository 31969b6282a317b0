// What the Corp saves for, and when it rezzes.
#include "engine/ai/rules/weighing.h"
#include "engine/procedures/cards/cards.h"

// Enough to rez the dearest server's ice, and to score what is installed.
static Need credits_needed(Mind *mind) {
    int backlog = 0;
    int advancing = 0;
    for (Server server = SERVER_HQ; server; server = server_after(mind->game, server))
        backlog = more(backlog, unrezzed_cost(mind, server));
    FOR_EACH_CARD (card, mind->game, ZONE_ROOT)
        if (card->type == AGENDA)
            advancing = more(advancing, advancement_needed(mind, card));
    if (mind->credits[CORP] < fewer(advancing, 3))
        return (Need){fewer(advancing, 3), mind->weights->score_reserve};
    return (Need){fewer(backlog, 9) + 3, mind->weights->rez_reserve};
}

// Ice for a server that lacks it, or else an agenda for one that is ready.
static float reason_to_draw(Mind *mind) {
    const ServerState *servers = mind->game->servers;
    Server scoring = scoring_server(mind);
    if (!servers[SERVER_HQ].positions || !servers[SERVER_RD].positions || !scoring)
        return count_in(mind, ZONE_HQ, ICE) ? 0 : mind->weights->ice_search;
    return !count_in(mind, ZONE_HQ, AGENDA) && mind->credits[CORP] >= 7
               ? mind->weights->agenda_search
               : 0;
}

void corp_take_stock(Mind *mind) {
    mind->credit_need = credits_needed(mind);
    mind->draw_premium = mind->clicks[CORP] > 1 ? reason_to_draw(mind) : 0;
    list_prospects(mind);
    list_follow_ups(mind);
}

static float attacked_worth(Mind *mind) {
    return plain_breach_worth(mind, mind->game->run.server);
}

// Until the Runner is past the ice, that may yet do the job, and at their expense.
float corp_stake(Mind *mind) {
    const Game *game = mind->game;
    bool last_chance = game->run.position == 0 || game->decision.kind != IW_DECIDE_PAID_WINDOW;
    return last_chance ? attacked_worth(mind) : 0;
}

// ---- Ice

// What spending so much here would lay open in the remotes, while the Runner has clicks.
static float risk_elsewhere(Mind *mind, int cost) {
    float risk = 0;
    FOR_EACH_CARD (card, mind->game, ZONE_ROOT) {
        if (card->type != AGENDA || card->server == mind->game->run.server)
            continue;
        float worth = mind->weights->risk_elsewhere *
                      points_worth(mind, RUNNER, stat_of(mind, card, STAT_POINTS));
        int credits = mind->credits[CORP];
        int needed = advancement_needed(mind, card);
        if (mind->clicks[RUNNER])
            risk += worth * (exposure(mind, card->server, credits - cost) -
                             exposure(mind, card->server, credits));
        risk += credits >= needed && credits - cost < needed ? 0.2F * worth : 0;
    }
    return risk;
}

// Most of what ice costs is an investment, as it goes on working.
static float ice_rez_worth(Mind *mind, Card *ice, int cost) {
    const Run *run = &mind->game->run;
    Forecast unrezzed = {0};
    float otherwise = price_run(mind, run->server, run->position - 1, &unrezzed).worth;
    ice->flags |= CARD_FACEUP;
    set_credits(mind, CORP, mind->credits[CORP] - cost);
    mind->weighed_servers = mind->feared_servers = 0; // It may no longer pay for an ambush.
    float rezzed = price_run(mind, run->server, run->position, &unrezzed).worth;
    set_credits(mind, CORP, mind->credits[CORP] + cost);
    mind->weighed_servers = mind->feared_servers = 0;
    ice->flags &= (uint16_t)~CARD_FACEUP;
    suppose_outcome(mind, NULL);
    Toll toll = ice_toll(mind, ice);
    float lasting = run->server == SERVER_ARCHIVES ? 0.3F : 1;
    const Weights *weights = mind->weights;
    lasting *= weights->lasting_ice * (float)cost +
               (toll.stops ? weights->lasting_stopper : weights->lasting_toll * toll.price);
    return otherwise - rezzed + lasting + credits_worth(mind, CORP, -cost) -
           risk_elsewhere(mind, cost);
}

// ---- Assets and upgrades

enum {
    AT_TURN_START = 1 << 0,
    IN_OWN_TURN = 1 << 1,
    AT_ITS_SERVER = 1 << 2,
    IN_ANY_RUN = 1 << 3,
    WITH_CLICKS = 1 << 4
};

// When an ability needs its card to have been rezzed. One that works unrezzed needs nothing, which
// is why an ambush stays facedown.
static unsigned moments_of(const Ability *ability) {
    const Hooks of_runs = HOOK(EVENT_APPROACH_SERVER) | HOOK(EVENT_SUCCESSFUL_RUN) |
                          HOOK(EVENT_BREACH) | HOOK(EVENT_ACCESS) | HOOK(EVENT_RUN_ENDS) |
                          HOOK(EVENT_STEAL) | HOOK(EVENT_APPROACH_ICE) | HOOK(EVENT_SPEND_CREDITS);
    if (ability->kind == ABILITY_PAID)
        return ability->hooks & paid_hook(CORP, TIMING_RUN) ? IN_ANY_RUN
               : ability->hooks & paid_hook(CORP, TIMING_ACTION)
                   ? WITH_CLICKS
                   : IN_OWN_TURN | (ability->flags & ABILITY_TRASHES_SOURCE ? AT_ITS_SERVER : 0);
    if (ability->kind == ABILITY_STATIC || ability->kind == ABILITY_PRICE)
        return ability->hooks ? IN_OWN_TURN | AT_ITS_SERVER : 0;
    if (ability->kind == ABILITY_COST && ability->hooks)
        return IN_ANY_RUN;
    return (ability->hooks & HOOK(EVENT_TURN_BEGINS) ? AT_TURN_START : 0) |
           (ability->hooks & of_runs ? AT_ITS_SERVER : 0) |
           (ability->hooks & ~(of_runs | HOOK(EVENT_TURN_BEGINS)) ? IN_OWN_TURN : 0);
}

static unsigned present_moment(const Table *table, const Card *card) {
    const Game *game = table->game;
    const Definition *printed = definition_of(table, card);
    if (game->run.phase == IW_NO_RUN && game->active == CORP)
        return game->turn_phase == IW_TURN_START
                   ? AT_TURN_START
                   : IN_OWN_TURN | (game->players[CORP].clicks ? WITH_CLICKS : 0);
    bool about_ice =
        printed->hooks[ABILITY_TRIGGER] & (HOOK(EVENT_APPROACH_ICE) | HOOK(EVENT_SPEND_CREDITS));
    if (game->run.phase == IW_NO_RUN || (game->run.position && !about_ice))
        return 0;
    return IN_ANY_RUN | (game->run.server == card->server ? AT_ITS_SERVER : 0);
}

// Ice waits for a run that it has a part in.
bool rez_can_wait(const Table *table, const Card *card) {
    const Run *run = &table->game->run;
    if (card->type == ICE)
        return run->phase == IW_NO_RUN || card->server != run->server;
    unsigned moments = 0;
    FOR_EACH_ABILITY (id, definition_of(table, card))
        if (!(table->pool->abilities[id].flags & ABILITY_NESTED))
            moments |= moments_of(&table->pool->abilities[id]);
    return !(moments & present_moment(table, card));
}

static bool could_resolve_now(Mind *mind, const Instance *instance, unsigned moment) {
    const Ability *ability = ability_of(mind->table, instance);
    if (ability->kind == ABILITY_TRIGGER)
        return moment & AT_TURN_START && ability->hooks & HOOK(EVENT_TURN_BEGINS);
    return ability->kind == ABILITY_PAID && moments_of(ability) & moment &&
           evaluate_guard(mind->table, instance, &(Occurrence){0}) == USABLE;
}

// A card that is used up by an ability, and grows until then, waits for its best moment.
static float cashing_in_worth(Mind *mind, Card *card, int cost) {
    unsigned moment = present_moment(mind->table, card);
    float best = -1;
    card->flags |= CARD_FACEUP;
    FOR_EACH_PRINTED (ability, mind, card) {
        Instance instance = instance_of(mind, card, ability);
        Forecast forecast = {.outcome.credits[CORP] = (int16_t)-cost};
        if (could_resolve_now(mind, &instance, moment))
            rehearse(mind, &instance, NULL, &forecast);
        if (forecast.loses_source)
            best = greater(best, forecast_worth(mind, CORP, &forecast));
    }
    card->flags &= (uint16_t)~CARD_FACEUP;
    return best;
}

// Fewer counters needed by an agenda are as good as more on it.
static void foresee_easier_scoring(Mind *mind, const Card *card, Outcome *outcome) {
    FOR_EACH_PRINTED (ability, mind, card) {
        Instance instance = instance_of(mind, card, ability);
        bool eases = ability->kind == ABILITY_STATIC && ability->hooks & HOOK(STATIC_REQUIREMENT);
        for (int i = 0; eases && i < mind->prospect_count && !outcome->progress; i++) {
            Occurrence about = about_card(STATIC_REQUIREMENT, CORP, mind->prospects[i].agenda);
            outcome->agenda = mind->prospects[i].agenda->id;
            outcome->progress =
                (int16_t)-clamp_amount(evaluate_guard(mind->table, &instance, &about));
        }
    }
}

static float root_rez_worth(Mind *mind, Card *card, int cost) {
    if (can_advance(mind->table, card))
        return cashing_in_worth(mind, card, cost);
    Forecast costs = {.outcome.credits[CORP] = (int16_t)-cost};
    Occurrence rezzing = about_card(EVENT_REZ, CORP, card);
    rehearse_added_costs(mind, &rezzing, &costs);
    foresee_easier_scoring(mind, card, &costs.outcome);
    float defending = mind->game->run.phase == IW_NO_RUN || card->type != UPGRADE
                          ? 0
                          : mind->weights->defending_upgrade * greater(attacked_worth(mind), 0);
    return active_worth(mind, card) + defending + outcome_worth(mind, CORP, &costs.outcome);
}

float rez_worth(Mind *mind, Card *card) {
    if (rez_can_wait(mind->table, card))
        return NEVER;
    int cost = rez_price(mind->table, card).credits;
    float worth =
        card->type == ICE ? ice_rez_worth(mind, card, cost) : root_rez_worth(mind, card, cost);
    mind->aim = (Aim){.outcome.credits[CORP] = (int16_t)-cost};
    return worth;
}
