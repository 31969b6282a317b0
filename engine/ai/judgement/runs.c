// Pricing a run, from its start or from wherever the Runner has got to.
#include "engine/ai/judgement/judgement.h"
#include "engine/procedures/paying/paying.h"

#define REZ_CHANCE 0.85F      // Of ice that the Corp can afford.
#define FORCED_REZ_WORTH 0.3F // For each credit, with the knowledge that comes of it.

// A run so far, as it goes on average when it does go on.
typedef struct {
    Server server;
    Outcome so_far;
    float chance;
    float worth;
    int corp_credits, surcharge;
} Progress;

static void advance_to(Mind *mind, Progress *run, Outcome next) {
    run->worth += run->chance *
                  (outcome_worth(mind, RUNNER, &next) - outcome_worth(mind, RUNNER, &run->so_far));
    if (next.ends_run || grip_after(mind, &next) < 0)
        run->chance = 0;
    run->so_far = next;
}

static int rez_cost(Mind *mind, const Progress *run, const Card *ice) {
    return changed_cost(mind, EVENT_REZ, ice, printed_cost(mind->table, ice)) + run->surcharge;
}

static void pass_known_ice(Mind *mind, Progress *run, Card *ice) {
    if (!card_is_rezzed(ice)) {
        if (rez_cost(mind, run, ice) > run->corp_credits)
            return;
        run->corp_credits -= rez_cost(mind, run, ice);
    }
    Outcome next = run->so_far;
    pass_obstacle(mind, obstacle_of(mind, ice, &run->so_far), &next);
    advance_to(mind, run, next);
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
    float rezzed = cost <= run->corp_credits ? REZ_CHANCE * (float)copies : 0;
    guess->copies += (float)copies;
    guess->passing += (float)copies - rezzed;
    if (rezzed == 0)
        return;
    Outcome next = run->so_far;
    DefinitionId real = place->definition;
    place->definition = kind->definition;
    pass_obstacle(mind, obstacle_of(mind, place, &run->so_far), &next);
    place->definition = real;
    guess->worth += rezzed * (outcome_worth(mind, RUNNER, &next) - guess->before + 0.5F +
                              FORCED_REZ_WORTH * (float)cost);
    if (next.ends_run || grip_after(mind, &next) < 0)
        return;
    guess->passing += rezzed;
    guess->rezzing += rezzed * (float)cost;
    guess->credits += rezzed * (float)(run->so_far.credits[RUNNER] - next.credits[RUNNER]);
    guess->damage += rezzed * (float)(next.damage - run->so_far.damage);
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
    const Unseen *unseen = unseen_cards(mind);
    Guess guess = {run->surcharge + general_surcharge(mind, ice),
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

// Those that go with the run are not yet listening, so they are asked here.
static void rehearse_event(Mind *mind, Event event, Server server, const Forecast *terms,
                           Forecast *forecast) {
    Occurrence occurrence = {.event = (uint8_t)event, .player = RUNNER, .server = server};
    suppose_event(mind, &occurrence);
    rehearse_triggers(mind, &occurrence, forecast);
    mind->depth++;
    for (const Instance *linked = terms->linked; linked < terms->linked + terms->linked_count;
         linked++)
        if (ability_of(mind->table, linked)->hooks & HOOK(event) &&
            evaluate_guard(mind->table, linked, &occurrence))
            rehearse(mind, linked, &occurrence, forecast);
    mind->depth--;
}

static Outcome after_events(Mind *mind, const Event *events, int count, const Progress *run,
                            const Forecast *terms) {
    Supposition before = suppose_run(mind, run->server);
    Forecast forecast = {.outcome = run->so_far};
    for (int i = 0; i < count; i++)
        rehearse_event(mind, events[i], run->server, terms, &forecast);
    unsuppose(mind, &before);
    return forecast.outcome;
}

// What comes of the run's end whether or not it succeeds, such as the loss of a fragile breaker.
static float ending_worth(Mind *mind, const Progress *run, const Forecast *terms) {
    Outcome after = after_events(mind, &(Event){EVENT_RUN_ENDS}, 1, run, terms);
    return outcome_worth(mind, RUNNER, &after);
}

static float prize_of(Mind *mind, const Progress *run, const Forecast *terms) {
    static const Event SUCCEEDING[] = {EVENT_SUCCESS, EVENT_SUCCESSFUL_RUN, EVENT_BREACH,
                                       EVENT_RUN_ENDS};
    Outcome after =
        after_events(mind, SUCCEEDING, sizeof SUCCEEDING / sizeof *SUCCEEDING, run, terms);
    return breach_worth(mind, run->server, 1, &run->so_far) + outcome_worth(mind, RUNNER, &after) -
           ending_worth(mind, run, terms);
}

int loose_credits(Mind *mind) {
    Bill bill = plain_bill(RUNNER, 1);
    return spendable_credits(mind->table, &bill) - mind->credits[RUNNER];
}

static void walk_in(Mind *mind, Progress *run, int position, const Forecast *terms) {
    for (; position > 0 && run->chance > 0; position--) {
        Card *ice = ice_at(mind->game, run->server, position);
        if (ice && knows(mind, ice))
            pass_known_ice(mind, run, ice);
        else if (ice)
            pass_unknown_ice(mind, run, ice);
    }
    if (run->chance > 0)
        advance_to(mind, run, after_events(mind, &(Event){EVENT_APPROACH_SERVER}, 1, run, terms));
}

static RunPrice price_supposed_run(Mind *mind, Server server, int position, const Forecast *terms) {
    Progress run = {server, terms->outcome, .chance = 1, .corp_credits = mind->credits[CORP],
                    .surcharge = terms->surcharge};
    run.worth = ending_worth(mind, &run, terms);
    suppose_outcome(mind, NULL);
    mind->loose_credits = loose_credits(mind) + terms->loaded - terms->taken;
    RunPrice price = {.standing = run.worth, .prize = prize_of(mind, &run, terms)};
    mind->stake = greater(price.prize, 0);
    mind->feared = access_damage(mind, server, &(Outcome){0});
    walk_in(mind, &run, position, terms);
    price.chance = run.chance;
    price.credits = terms->outcome.credits[RUNNER] - run.so_far.credits[RUNNER];
    if (run.chance > 0 && (price.credits || run.so_far.damage) && server >= FIRST_REMOTE)
        price.prize = prize_of(mind, &run, terms);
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

float run_worth(Mind *mind, Server server, const Forecast *terms) {
    RunPrice price = price_run(mind, server, mind->game->servers[server].positions, terms);
    bool futile = price.chance * price.prize < 0.25F && price.worth < price.standing + 0.25F;
    return price.spare_cards < 0 || futile ? NEVER : price.worth;
}
