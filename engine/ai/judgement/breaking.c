// Getting through a piece of ice at the least cost, with whatever abilities the Runner has.
#include "engine/ai/judgement/judgement.h"

enum { MAX_TOOLS = 16, MAX_USES = 30 }; // More are overlooked.

enum { PLENTY = 30 };

#define NO_WAY (-1.0F)

// A paid ability that breaks subroutines or changes a strength, and what one use of it costs.
typedef struct {
    Instance instance;
    Card *card;
    int breaks, boost, weakening, uses;
    bool interfaces;
    Way each;
    float once; // The loss of the card, however many uses that follows.
} Tool;

typedef struct {
    Tool items[MAX_TOOLS];
    int count;
} Tools;

int hosted_counters(const Game *game, const Card *card) {
    int counters = 0;
    for (int i = 0; i < game->counter_count; i++)
        if (game->counters[i].card == card->id && game->counters[i].generation == card->generation)
            counters = more(counters, game->counters[i].amount);
    return counters;
}

static void add_tool(Mind *mind, Card *card, const Ability *ability, const Outcome *so_far,
                     Tools *tools) {
    Tool tool = {instance_of(mind, card, ability), card};
    suppose_outcome(mind, so_far);
    if (tools->count == MAX_TOOLS ||
        !usable_at_any_strength(mind, &tool.instance, &tool.interfaces))
        return;
    Forecast forecast = {.outcome = *so_far};
    rehearse(mind, &tool.instance, NULL, &forecast);
    Outcome *cost = &forecast.outcome;
    outcome_subtract(cost, so_far);
    float other = cost->other + 2 * (float)(cost->damage + cost->tags - cost->cards[RUNNER]);
    tool.breaks = forecast.breaks;
    tool.boost = forecast.boost;
    tool.weakening = forecast.weakening;
    tool.uses = ability->flags & ABILITY_ONCE_PER_TURN ? 1
                : forecast.spent ? hosted_counters(mind->game, card) / forecast.spent
                                 : MAX_USES;
    tool.once = forecast.loses_source ? greater(other, 0) : 0;
    tool.each = (Way){.other = greater(other, 0) - tool.once,
                      .credits = (int16_t)-cost->credits[RUNNER],
                      .clicks = (int16_t)-cost->clicks[RUNNER],
                      .first = tool.instance};
    tool.each.cost = greater(0.01F, tool.each.other + (float)tool.each.credits +
                                        1.2F * CLICK_WORTH * (float)tool.each.clicks);
    if (tool.breaks > 0 || tool.boost > 0 || tool.weakening > 0)
        tools->items[tools->count++] = tool;
}

static void add_tools_of(Mind *mind, Card *card, Effect effect, const Outcome *so_far,
                         Tools *tools) {
    if (!has_effect(mind, card, effect))
        return;
    FOR_EACH_ABILITY(ability, mind, card)
    if (ability->kind == ABILITY_PAID && ability->controller == RUNNER &&
        !(ability->hooks & paid_hook(RUNNER, TIMING_ACTION)) &&
        summary_has(&ability->summary, effect) &&
        (effect == EFFECT_BREAK || !summary_has(&ability->summary, EFFECT_BREAK)))
        add_tool(mind, card, ability, so_far, tools);
}

static void add_uses(Way *way, const Tool *tool, int uses) {
    if (way->cost == 0)
        way->first = tool->instance;
    way->cost += (float)uses * tool->each.cost + tool->once;
    way->other += (float)uses * tool->each.other + tool->once;
    way->credits = (int16_t)clamp_amount(way->credits + uses * tool->each.credits);
    way->clicks = (int16_t)clamp_amount(way->clicks + uses * tool->each.clicks);
}

// ---- Strength

// Each step takes what closes the gap most cheaply for each point.
static Way close_gap(const Tools *boosts, const Card *breaker, int gap) {
    Way way = {0};
    int used[MAX_TOOLS] = {0};
    while (gap > 0) {
        const Tool *best = NULL;
        int best_gain = 0;
        for (int i = 0; i < boosts->count; i++) {
            const Tool *tool = &boosts->items[i];
            int gain = fewer(gap, tool->weakening + (tool->card == breaker ? tool->boost : 0));
            if (gain > 0 && used[i] < tool->uses &&
                (!best || tool->each.cost * (float)best_gain < best->each.cost * (float)gain)) {
                best = tool;
                best_gain = gain;
            }
        }
        if (!best)
            return (Way){NO_WAY};
        used[best - boosts->items]++;
        add_uses(&way, best, 1);
        gap -= best_gain;
    }
    return way;
}

static Way match_strength(Mind *mind, const Tool *tool, const Card *ice, const Outcome *so_far) {
    int gap = tool->interfaces
                  ? card_strength(mind->table, ice) - card_strength(mind->table, tool->card)
                  : 0;
    if (gap <= 0)
        return (Way){0};
    Tools boosts;
    boosts.count = 0;
    FOR_EACH_CARD (card, mind->game, ZONE_RIG)
        if (card == tool->card || !has_effect(mind, card, EFFECT_BREAK))
            add_tools_of(mind, card, EFFECT_LINGER, so_far, &boosts);
    return close_gap(&boosts, tool->card, gap);
}

// ---- Subroutines

// Tries the tool on the last so many of each number, with those before them broken as they were.
static void improve_ways(const Tool *tool, Way setup, int clicks, Obstacle *obstacle) {
    for (int total = obstacle->count; total > 0; total--) {
        for (int own = 1; own <= total; own++) {
            int uses = (own + tool->breaks - 1) / tool->breaks;
            const Way *rest = &obstacle->ways[total - own];
            if (rest->cost < 0 || uses > tool->uses)
                continue;
            Way way = setup;
            add_uses(&way, tool, uses);
            add_uses(&way, &(Tool){.each = *rest}, 1);
            Way *best = &obstacle->ways[total];
            if (way.clicks <= clicks && (best->cost < 0 || way.cost < best->cost))
                *best = way;
        }
    }
}

static void find_ways(Mind *mind, Card *ice, const Outcome *so_far, Obstacle *obstacle) {
    obstacle->ways[0] = (Way){0};
    for (int i = 1; i <= obstacle->count; i++)
        obstacle->ways[i].cost = NO_WAY;
    Tools tools;
    tools.count = 0;
    int kind = heard(mind->table, ABILITY_STATIC, BIT(STATIC_SUBTYPE), NULL)
                   ? -1
                   : ice_kind(mind, ice->definition);
    add_tools_of(mind, ice, EFFECT_BREAK, so_far, &tools);
    FOR_EACH_CARD (card, mind->game, ZONE_RIG)
        if (kind < 0 || card->host || breakable_kinds(mind, card) >> kind & 1)
            add_tools_of(mind, card, EFFECT_BREAK, so_far, &tools);
    for (const Tool *tool = tools.items; tool < tools.items + tools.count; tool++) {
        Way setup = tool->breaks > 0 ? match_strength(mind, tool, ice, so_far) : (Way){NO_WAY};
        if (setup.cost >= 0)
            improve_ways(tool, setup, mind->clicks[RUNNER] + so_far->clicks[RUNNER], obstacle);
    }
}

static void rank_subroutines(const float *harms, Obstacle *obstacle) {
    for (int i = 0; i < obstacle->count; i++) {
        obstacle->ranks[i] = 0;
        for (int other = 0; other < obstacle->count; other++)
            obstacle->ranks[i] +=
                harms[other] > harms[i] || (harms[other] == harms[i] && other < i);
    }
}

// Broken, or resolved.
static bool is_done_with(Game *game, Subroutine subroutine) {
    const Encounter *encounter = current_encounter(game);
    for (int i = 0; i < encounter->done_count; i++)
        if (encounter->done[i].ability == subroutine.ability && encounter->done[i].copy == subroutine.copy)
            return true;
    return false;
}

// Each is rehearsed as if those before it had resolved, which is the worst that it could do.
static void weigh_subroutines(Mind *mind, const Card *ice, Outcome so_far, Obstacle *obstacle) {
    Subroutine subroutines[MAX_FACED];
    float harms[MAX_WEIGHED];
    int count = list_subroutines(mind->table, ice, subroutines);
    obstacle->count = 0;
    for (int i = 0; i < count && obstacle->count < MAX_WEIGHED; i++) {
        if (is_done_with(mind->game, subroutines[i]))
            continue;
        Forecast forecast = {.outcome = so_far};
        forecast.outcome.ends_run = false;
        rehearse(mind, &(Instance){object_of(ice), .ability = subroutines[i].ability}, NULL,
                 &forecast);
        Outcome *harm = &obstacle->subroutines[obstacle->count];
        *harm = forecast.outcome;
        outcome_subtract(harm, &so_far);
        so_far = forecast.outcome;
        harms[obstacle->count] =
            outcome_worth(mind, CORP, harm) + (harm->ends_run ? GAME_WORTH / 2 : 0);
        obstacle->numbers[obstacle->count++] = (uint8_t)(i + 1);
    }
    rank_subroutines(harms, obstacle);
}

void size_up(Mind *mind, Card *ice, const Outcome *so_far, Obstacle *obstacle) {
    bool begun = encountered_ice(mind->game) == ice;
    Supposition before = suppose_encounter(mind, ice);
    Forecast forecast = {.outcome = *so_far};
    mind->depth++;
    if (!begun) {
        Occurrence encounter = about_card(EVENT_ENCOUNTER, RUNNER, ice);
        suppose_event(mind, &encounter);
        rehearse_triggers(mind, &encounter, &forecast);
    }
    obstacle->arrival = forecast.outcome;
    outcome_subtract(&obstacle->arrival, so_far);
    weigh_subroutines(mind, ice, forecast.outcome, obstacle);
    forecast.outcome.credits[RUNNER] = PLENTY; // What they can pay for is judged later.
    find_ways(mind, ice, &forecast.outcome, obstacle);
    mind->depth--;
    suppose_outcome(mind, NULL);
    unsuppose(mind, &before);
}

// ---- Remembering

static uint64_t mix(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 32;
}

static uint64_t hash_rig(Mind *mind) {
    if (mind->rig_hash)
        return mind->rig_hash;
    uint64_t hash = mix(1, mind->game->lingering_count);
    FOR_EACH_CARD (card, mind->game, ZONE_RIG) {
        bool tool = has_effect(mind, card, EFFECT_BREAK) || has_effect(mind, card, EFFECT_LINGER);
        if (tool || definition_of(mind->table, card)->hooks[ABILITY_STATIC] & BIT(STATIC_STRENGTH))
            hash = mix(hash, card->definition | (uint64_t)fewer(hosted_counters(mind->game, card), 5) << 16);
    }
    return mind->rig_hash = hash;
}

// Only what matters most, or no two would be alike.
static uint64_t hash_circumstances(Mind *mind, const Card *ice, const Outcome *so_far) {
    bool taxes = has_effect(mind, ice, EFFECT_PAY_CREDITS) || has_effect(mind, ice, EFFECT_LOSE_CREDITS);
    bool bioroid = has_effect(mind, ice, EFFECT_BREAK) || has_effect(mind, ice, EFFECT_LOSE_CLICKS);
    uint64_t hash = mix(hash_rig(mind), ice->definition | (uint64_t)server_kind(ice->server) / BIT(FIRST_REMOTE) << 16 |
                                            (uint64_t)(mind->game->servers[ice->server].positions == 1) << 17 |
                                            (uint64_t)(ice->zone == ZONE_ICE) << 18 |
                                            (uint64_t)(mind->stake > 3) << 19 |
                                            (uint64_t)hosted_counters(mind->game, ice) << 20);
    hash = mix(hash, taxes ? (uint64_t)fewer(mind->credits[RUNNER] + so_far->credits[RUNNER], 10) : 0);
    hash = mix(hash, bioroid ? (uint64_t)(mind->clicks[RUNNER] + so_far->clicks[RUNNER]) : 0);
    hash = mix(hash, (uint64_t)(mind->tags + so_far->tags));
    FOR_EACH_CARD (card, mind->game, ZONE_RIG)
        hash = card->host == ice->id ? mix(hash, card->definition) : hash;
    return hash | BIT(63);
}

const Obstacle *obstacle_of(Mind *mind, Card *ice, const Outcome *so_far) {
    uint64_t hash = hash_circumstances(mind, ice, so_far);
    Notes *notes = mind->notes;
    uint64_t slot = hash % OBSTACLE_SLOTS;
    if (notes->circumstances[slot] != hash) {
        Obstacle obstacle; // Sizing it up may fill the same slot on the way.
        size_up(mind, ice, so_far, &obstacle);
        notes->obstacles[slot] = obstacle;
        notes->circumstances[slot] = hash;
    }
    return &notes->obstacles[slot];
}

// ---- Choosing how many to break

static int credits_left(const Mind *mind, const Outcome *outcome) {
    return mind->credits[RUNNER] + mind->loose_credits + outcome->credits[RUNNER];
}

static bool try_breaking(Mind *mind, const Obstacle *obstacle, int broken, Outcome *outcome) {
    const Way *way = &obstacle->ways[broken];
    if (way->cost < 0 || way->credits > more(credits_left(mind, outcome), 0) ||
        way->clicks > more(mind->clicks[RUNNER] + outcome->clicks[RUNNER], 0))
        return false;
    outcome->credits[RUNNER] -= way->credits;
    outcome->clicks[RUNNER] -= way->clicks;
    outcome->other += way->other;
    for (int i = 0; i < obstacle->count && !outcome->ends_run; i++)
        if (obstacle->ranks[i] >= broken)
            outcome_add(outcome, &obstacle->subroutines[i]);
    outcome->credits[RUNNER] -= (int16_t)fewer(credits_left(mind, outcome), 0);
    return true;
}

int pass_obstacle(Mind *mind, const Obstacle *obstacle, Outcome *so_far) {
    outcome_add(so_far, &obstacle->arrival);
    if (so_far->ends_run)
        return 0;
    Outcome best = *so_far;
    float most = NEVER;
    int chosen = 0;
    for (int broken = 0; broken <= obstacle->count; broken++) {
        Outcome outcome = *so_far;
        if (!try_breaking(mind, obstacle, broken, &outcome))
            continue;
        float worth = worth_at_stake(mind, RUNNER, &outcome);
        if (worth > most) {
            best = outcome;
            most = worth;
            chosen = broken;
        }
    }
    *so_far = best;
    return chosen;
}
