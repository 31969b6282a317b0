// Pricing a run, from its start or from wherever the Runner has got to.
#include "engine/ai/judgement/judgement.h"
#include "engine/procedures/paying/paying.h"

#define TRIFLE 0.25F

// A run so far, as it goes on average when it does go on.
typedef struct {
    Server server;
    Outcome so_far;
    float chance;
    float worth;
    int corp_credits;
    const Forecast *terms; // Of the ability that makes it.
    Hooks linked_hooks;    // Of the abilities that go with it.
} Progress;

static void advance_to(Mind *mind, Progress *run, Outcome next) {
    run->worth += run->chance *
                  (outcome_worth(mind, RUNNER, &next) - outcome_worth(mind, RUNNER, &run->so_far));
    if (next.ends_run || grip_after(mind, &next) < 0)
        run->chance = 0;
    run->so_far = next;
}

// Those that go with the run are not yet listening, so they are asked here.
static void rehearse_linked(Mind *mind, const Progress *run, const Occurrence *occurrence,
                            Forecast *forecast) {
    const Forecast *terms = run->terms;
    mind->depth++;
    for (const Instance *linked = terms->linked; linked < terms->linked + terms->linked_count;
         linked++)
        if (ability_of(mind->table, linked)->hooks & HOOK(occurrence->event) &&
            evaluate_guard(mind->table, linked, occurrence))
            rehearse(mind, linked, occurrence, forecast);
    mind->depth--;
}

// History keeps it until the whole run is no longer supposed.
static void rehearse_event(Mind *mind, const Progress *run, Occurrence occurrence,
                           Forecast *forecast) {
    suppose_event(mind, &occurrence);
    rehearse_triggers(mind, &occurrence, forecast);
    rehearse_linked(mind, run, &occurrence, forecast);
}

static Occurrence in_run(const Progress *run, Event event) {
    return (Occurrence){.event = (uint8_t)event, .player = RUNNER, .server = run->server};
}

static bool is_listened_for(const Mind *mind, const Progress *run, Hooks events) {
    return run->linked_hooks & events || heard(mind->table, ABILITY_TRIGGER, events, NULL) ||
           heard(mind->table, ABILITY_REPLACEMENT, events, NULL);
}

// ---- Known ice

// Whether what makes the run takes the Runner past this ice, which is NULL if they do not know it.
static bool is_bypassed(Mind *mind, Progress *run, const Card *ice) {
    if (!(run->linked_hooks & HOOK(EVENT_ENCOUNTER)))
        return false;
    Occurrence encounter =
        ice ? about_card(EVENT_ENCOUNTER, RUNNER, ice) : in_run(run, EVENT_ENCOUNTER);
    Forecast forecast = {run->so_far};
    suppose_event(mind, &encounter);
    rehearse_linked(mind, run, &encounter, &forecast);
    advance_to(mind, run, forecast.outcome);
    return forecast.bypasses;
}

static int rez_cost(Mind *mind, const Progress *run, const Card *ice) {
    return changed_cost(mind, EVENT_REZ, ice, printed_cost(mind->table, ice)) +
           run->terms->surcharge;
}

static void pass_known_ice(Mind *mind, Progress *run, Card *ice) {
    if (!card_is_rezzed(ice)) {
        if (rez_cost(mind, run, ice) > run->corp_credits)
            return;
        run->corp_credits -= rez_cost(mind, run, ice);
    }
    if (is_bypassed(mind, run, ice))
        return;
    Forecast next = {run->so_far};
    const Obstacle *obstacle = obstacle_of(mind, ice, &run->so_far);
    int count = obstacle->count;
    if (pass_obstacle(mind, obstacle, &next.outcome).broken == count && count &&
        is_listened_for(mind, run, HOOK(EVENT_FULLY_BREAK)))
        rehearse_event(mind, run, about_card(EVENT_FULLY_BREAK, RUNNER, ice), &next);
    advance_to(mind, run, next.outcome);
}

// ---- Unknown ice

// Sums over the kinds of ice that it could be.
typedef struct {
    int surcharge;
    float before; // The worth of the run so far.
    float copies, worth, passing, credits, damage, rezzing;
} Guess;

// The place is tried on as that kind of ice.
static void add_guess(Mind *mind, const Progress *run, Card *place, const Card *kind, int copies,
                      Guess *guess) {
    int cost = printed_cost(mind->table, kind) + guess->surcharge;
    float rezzed = cost <= run->corp_credits ? mind->weights->rez_chance * (float)copies : 0;
    guess->copies += (float)copies;
    guess->passing += (float)copies - rezzed;
    if (rezzed == 0)
        return;
    Outcome next = run->so_far;
    DefinitionId real = place->definition;
    place->definition = kind->definition;
    float worth = pass_obstacle(mind, obstacle_of(mind, place, &run->so_far), &next).worth;
    place->definition = real;
    guess->worth += rezzed * (worth - guess->before + mind->weights->seen_ice +
                              mind->weights->forced_rez * (float)cost);
    if (next.ends_run || grip_after(mind, &next) < 0)
        return;
    guess->passing += rezzed;
    guess->rezzing += rezzed * (float)cost;
    guess->credits += rezzed * (float)(run->so_far.credits[RUNNER] - next.credits[RUNNER]);
    guess->damage += rezzed * (float)(grip_after(mind, &run->so_far) - grip_after(mind, &next));
}

// Leaving out what the unknown card says of its own cost.
static int general_surcharge(Mind *mind, const Card *ice) {
    Occurrence rez = about_card(EVENT_REZ, CORP, ice);
    bool own = definition_of(mind->table, ice)->own_hooks[ABILITY_PRICE] & HOOK(EVENT_REZ);
    return own || !is_priced(mind->table, &rez) ? 0 : price_change(mind->table, rez, false);
}

static int rounded(float amount) {
    return (int)(amount + 0.5F);
}

static void pass_unknown_ice(Mind *mind, Progress *run, Card *ice) {
    if (is_bypassed(mind, run, NULL))
        return;
    const Unseen *unseen = unseen_cards(mind);
    Guess guess = {run->terms->surcharge + general_surcharge(mind, ice),
                   outcome_worth(mind, RUNNER, &run->so_far)};
    for (int i = 0; i < unseen->kind_count; i++)
        if (unseen->kinds[i].card->type == ICE && unseen->kinds[i].copies > 0)
            add_guess(mind, run, ice, unseen->kinds[i].card, unseen->kinds[i].copies, &guess);
    if (guess.copies == 0)
        return;
    run->worth += run->chance * guess.worth / guess.copies;
    run->chance *= guess.passing / guess.copies;
    if (guess.passing == 0)
        return;
    run->so_far.credits[RUNNER] -= (int16_t)rounded(guess.credits / guess.passing);
    run->so_far.damage +=
        (int16_t)fewer(rounded(guess.damage / guess.passing), grip_after(mind, &run->so_far));
    run->corp_credits -= rounded(guess.rezzing / guess.passing);
}

// ---- The server

static Outcome after_event(Mind *mind, const Progress *run, Event event) {
    if (!is_listened_for(mind, run, HOOK(event)))
        return run->so_far;
    Supposition before = suppose_nothing(mind);
    Forecast forecast = {run->so_far};
    Occurrence occurrence = in_run(run, event);
    occurrence.amount = event == EVENT_RUN_ENDS ? mind->game->run_number : 0;
    rehearse_event(mind, run, occurrence, &forecast);
    unsuppose(mind, &before);
    return forecast.outcome;
}

// What comes of the run's end whether or not it succeeds, such as the loss of a fragile breaker.
static float ending_worth(Mind *mind, const Progress *run) {
    Outcome after = after_event(mind, run, EVENT_RUN_ENDS);
    return outcome_worth(mind, RUNNER, &after);
}

// From getting in to the run's end, leaving out the cards that are accessed.
static float success_worth(Mind *mind, const Progress *run, bool steals) {
    Supposition before = suppose_nothing(mind);
    Forecast forecast = {run->so_far};
    Occurrence passing = in_run(run, EVENT_PASS);
    Occurrence breach = in_run(run, EVENT_BREACH);
    Occurrence ending = in_run(run, EVENT_RUN_ENDS);
    ending.amount = mind->game->run_number;
    ending.detail = FIRST_SWITCH;
    for (int ice = 0; run->terms->linked_count && ice < mind->game->servers[run->server].positions;
         ice++)
        suppose_event(mind, &passing);
    rehearse_event(mind, run, in_run(run, EVENT_SUCCESS), &forecast);
    rehearse_event(mind, run, in_run(run, EVENT_SUCCESSFUL_RUN), &forecast);
    rehearse_listeners(mind, ABILITY_REPLACEMENT, &breach, &forecast);
    rehearse_event(mind, run, breach, &forecast);
    if (steals)
        suppose_event(mind, &(Occurrence){.event = EVENT_STEAL, .player = RUNNER});
    rehearse_event(mind, run, ending, &forecast);
    unsuppose(mind, &before);
    return outcome_worth(mind, RUNNER, &forecast.outcome);
}

static bool turns_on_stealing(const Mind *mind, const Forecast *terms) {
    for (int i = 0; i < terms->linked_count; i++)
        if (ability_of(mind->table, &terms->linked[i])->recalls[KEPT_FOR_RUN] & HOOK(EVENT_STEAL))
            return true;
    return false;
}

// `cards` is the worth of those that would be accessed.
static float prize_of(Mind *mind, const Progress *run, float cards) {
    const Hooks events = HOOK(EVENT_SUCCESS) | HOOK(EVENT_SUCCESSFUL_RUN) | HOOK(EVENT_BREACH) |
                         HOOK(EVENT_RUN_ENDS);
    if (!is_listened_for(mind, run, events))
        return cards;
    float rest = success_worth(mind, run, false);
    if (turns_on_stealing(mind, run->terms))
        rest += between(0, cards / points_worth(mind, RUNNER, 3), 1) *
                (success_worth(mind, run, true) - rest);
    return cards + rest - ending_worth(mind, run);
}

int loose_credits(Mind *mind) {
    Bill bill = plain_bill(RUNNER, 1);
    return spendable_credits(mind->table, &bill) - mind->credits[RUNNER];
}

static void walk_in(Mind *mind, Progress *run, int position) {
    for (; position > 0 && run->chance > 0; position--) {
        Card *ice = ice_at(mind->game, run->server, position);
        if (ice && knows(mind, ice))
            pass_known_ice(mind, run, ice);
        else if (ice)
            pass_unknown_ice(mind, run, ice);
    }
    if (run->chance > 0 && is_listened_for(mind, run, HOOK(EVENT_APPROACH_SERVER)))
        advance_to(mind, run, after_event(mind, run, EVENT_APPROACH_SERVER));
}

static RunPrice price_supposed_run(Mind *mind, Server server, int position, const Forecast *terms) {
    Progress run = {server, terms->outcome, .chance = 1, .corp_credits = mind->credits[CORP],
                    .terms = terms};
    for (int i = 0; i < terms->linked_count; i++)
        run.linked_hooks |= ability_of(mind->table, &terms->linked[i])->hooks;
    if (mind->game->run.phase == IW_INITIATION && mind->game->decision.kind == IW_DECIDE_ACTION)
        run.so_far = after_event(mind, &run, EVENT_RUN_BEGINS);
    run.worth = ending_worth(mind, &run);
    suppose_outcome(mind, NULL);
    mind->loose_credits = loose_credits(mind) + terms->loaded - terms->taken;
    float cards = server < FIRST_REMOTE && grip_after(mind, &run.so_far) < THIN_GRIP
                      ? breach_worth(mind, server, 1, &run.so_far)
                      : plain_breach_worth(mind, server);
    RunPrice price = {.standing = run.worth, .prize = prize_of(mind, &run, cards)};
    mind->stake = greater(price.prize, 0);
    mind->feared = plain_access_damage(mind, server);
    walk_in(mind, &run, position);
    price.chance = run.chance;
    price.credits = terms->outcome.credits[RUNNER] - run.so_far.credits[RUNNER];
    if (run.chance > 0 && server >= FIRST_REMOTE &&
        (run.so_far.credits[RUNNER] || run.so_far.damage || mind->loose_credits ||
         terms->outcome.clicks[RUNNER] < -1))
        price.prize += breach_worth(mind, server, 1, &run.so_far) - cards;
    price.worth = run.worth + run.chance * price.prize;
    bool changed = run.so_far.credits[CORP] || run.so_far.advanced;
    price.spare_cards = grip_after(mind, &run.so_far) -
                        (changed ? access_damage(mind, server, &run.so_far) : mind->feared);
    return price;
}

RunPrice price_run(Mind *mind, Server server, int position, const Forecast *terms) {
    Supposition before = suppose_run(mind, server);
    int loose = mind->loose_credits;
    int feared = mind->feared;
    float stake = mind->stake;
    mind->depth++;
    RunPrice price = price_supposed_run(mind, server, position, terms);
    mind->depth--;
    mind->stake = stake;
    mind->feared = feared;
    mind->loose_credits = loose;
    unsuppose(mind, &before);
    return price;
}

// Nothing is there, and nothing would come of getting in.
static bool is_barren(Mind *mind, Server server, const Forecast *terms) {
    return server != SERVER_HQ && server != SERVER_RD && !terms->linked_count &&
           !heard(mind->table, ABILITY_TRIGGER, HOOK(EVENT_SUCCESSFUL_RUN), NULL) &&
           plain_breach_worth(mind, server) < TRIFLE;
}

float run_worth(Mind *mind, Server server, const Forecast *terms) {
    if (is_barren(mind, server, terms))
        return NEVER;
    RunPrice price = price_run(mind, server, mind->game->servers[server].positions, terms);
    mind->aim = (Aim){terms->outcome, server, price};
    bool futile = price.chance * price.prize < TRIFLE && price.worth < price.standing + TRIFLE;
    bool last = mind->clicks[RUNNER] + terms->outcome.clicks[RUNNER] <= 0;
    if (price.spare_cards < 0 || futile)
        return NEVER;
    return price.worth - mind->weights->run_wear - (last ? mind->weights->last_click_run : 0);
}
