// The cheapest ways to break subroutines, with whatever abilities the Runner has.
#include "engine/ai/judgement/judgement.h"

enum { MAX_TOOLS = 16, MAX_USES = 30 }; // More are overlooked.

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
    tool.uses = ability->flags & ABILITY_ONCE ? 1
                : forecast.spent              ? hosted_counters(mind->game, card) / forecast.spent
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
    FOR_EACH_PRINTED (ability, mind, card)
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

void find_ways(Mind *mind, Card *ice, const Outcome *so_far, Obstacle *obstacle) {
    obstacle->ways[0] = (Way){0};
    for (int i = 1; i <= obstacle->count; i++)
        obstacle->ways[i].cost = NO_WAY;
    Tools tools;
    tools.count = 0;
    int kind = heard(mind->table, ABILITY_STATIC, HOOK(STATIC_SUBTYPE), NULL)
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
