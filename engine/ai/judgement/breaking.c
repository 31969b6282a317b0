// The cheapest ways to break subroutines, with whatever abilities the Runner has.
#include "engine/ai/judgement/judgement.h"

enum { MAX_TOOLS = 24, MAX_USES = 30 }; // More are overlooked.
enum { PLENTY = 30 };                   // Of credits, since what can be paid for is judged later.
enum { TYPICAL_USES = 4, TYPICAL_GROWTH = 3 };

#define NO_WAY (-1.0F)
#define FUSS 0.01F // For each use, so that of two ways that cost the same, the shorter is taken.

// A paid ability that breaks subroutines or changes a strength, and what one use of it costs.
typedef struct {
    Card *card;
    int breaks, boost, weakening, uses;
    bool interfaces;
    Way each;
    float once; // The loss of the card, however many uses that follows.
    bool is_lost;
} Tool;

typedef struct {
    Tool items[MAX_TOOLS];
    int count;
} Tools;

// An encounter, as far as breaking goes.
typedef struct {
    Mind *mind;
    Card *ice;
    Outcome so_far;
    bool typical;
    Obstacle *obstacle;
} Job;

static int uses_left(const Job *job, const Card *card, const Ability *ability, int spent) {
    return ability->flags & (ABILITY_ONCE | ABILITY_TRASHES_SOURCE) ? 1
           : !spent                                                 ? MAX_USES
           : job->typical                                           ? TYPICAL_USES
                          : hosted_counters(job->mind->game, card) / spent;
}

// What a breaker does as an encounter ends, having broken something, is part of its price.
static void rehearse_aftermath(const Job *job, Card *card, Forecast *forecast) {
    Hooks ending = HOOK(EVENT_ENCOUNTER_ENDS);
    if (job->typical || !(definition_of(job->mind->table, card)->hooks[ABILITY_TRIGGER] & ending))
        return;
    Supposition before = suppose_nothing(job->mind);
    Occurrence breaking = about_card(EVENT_BREAK, RUNNER, job->ice);
    breaking.other = card->id;
    suppose_event(job->mind, &breaking);
    FOR_EACH_PRINTED (ability, job->mind, card) {
        Instance instance = instance_of(job->mind, card, ability);
        if (ability->kind == ABILITY_TRIGGER && ability->hooks & ending)
            rehearse(job->mind, &instance, NULL, forecast);
    }
    unsuppose(job->mind, &before);
}

// Returns it, unless it is of no use.
static Tool *add_tool(const Job *job, Card *card, const Ability *ability, int x, Tools *tools) {
    Mind *mind = job->mind;
    Instance instance = instance_of(mind, card, ability);
    Forecast forecast = {.outcome = job->so_far};
    if (tools->count == MAX_TOOLS ||
        !rehearse_at_any_strength(mind, &instance, x, job->typical, &forecast) ||
        (forecast.breaks <= 0 && forecast.boost <= 0 && forecast.weakening <= 0))
        return NULL;
    Outcome *cost = &forecast.outcome;
    Forecast aftermath = {0};
    outcome_subtract(cost, &job->so_far);
    if (forecast.breaks > 0)
        rehearse_aftermath(job, card, &aftermath);
    float other = greater(0, cost->other + 2 * (float)cost->tags);
    Tool *tool = &tools->items[tools->count++];
    *tool =
        (Tool){card,
               forecast.breaks,
               forecast.boost,
               forecast.weakening,
               uses_left(job, card, ability, forecast.spent),
               forecast.interfaces,
               .once = greater(aftermath.outcome.other, 0) + (forecast.loses_source ? other : 0),
               .is_lost = aftermath.loses_source || ability->flags & ABILITY_TRASHES_SOURCE};
    Way *each = &tool->each;
    *each = (Way){.other = forecast.loses_source ? 0 : other,
                  .credits = (int16_t)-cost->credits[RUNNER],
                  .clicks = (int16_t)-cost->clicks[RUNNER],
                  .cards = (int16_t)(cost->damage - cost->cards[RUNNER]),
                  .first = {instance.ability, card->id, (uint8_t)x}};
    each->cost = FUSS + greater(0, each->other + (float)(each->credits + 2 * each->cards) +
                                       1.2F * mind->rates[RUNNER].click * (float)each->clicks);
    return tool;
}

// What a breaker has gained for the encounter in progress is gone by the next.
static int passing_boost(const Table *table, const Card *breaker) {
    const Game *game = table->game;
    int boost = 0;
    for (const Lingering *effect = game->lingering;
         effect < game->lingering + game->lingering_count; effect++)
        if (effect->duration == FOR_THIS_ENCOUNTER && effect->depth < game->encounter_count &&
            object_id(effect->instance.source) == breaker->id &&
            ability_of(table, &effect->instance)->own_hooks & HOOK(STATIC_STRENGTH))
            boost += effect->amount;
    return boost;
}

// One whose strength its own text changes has the benefit of the doubt until it is in play.
static int strength_gap(const Job *job, const Card *breaker) {
    Table *table = job->mind->table;
    if (!job->typical)
        return card_strength(table, job->ice) - card_strength(table, breaker) +
               passing_boost(table, breaker);
    bool grows = definition_of(table, breaker)->own_hooks[ABILITY_STATIC] &
                 (HOOK(STATIC_STRENGTH) | HOOK(STATIC_X));
    return stat_of(job->mind, job->ice, STAT_STRENGTH) -
           stat_of(job->mind, breaker, STAT_STRENGTH) - (grows ? TYPICAL_GROWTH : 0);
}

// An X is tried at each number of subroutines, and at the strength that is lacking.
static void add_tools_with_x(const Job *job, Card *card, const Ability *ability, Tools *tools) {
    const Tool *tool = NULL;
    for (int x = 1; x <= job->obstacle->count; x++)
        tool = add_tool(job, card, ability, x, tools);
    int gap = tool && tool->boost ? fewer(strength_gap(job, card), PLENTY) : 0;
    if (gap > job->obstacle->count)
        add_tool(job, card, ability, gap, tools);
}

static void add_tools_of(const Job *job, Card *card, Effect effect, Tools *tools) {
    if (!has_effect(job->mind, card, effect))
        return;
    FOR_EACH_PRINTED (ability, job->mind, card) {
        if (ability->kind != ABILITY_PAID || ability->controller != RUNNER ||
            ability->hooks & paid_hook(RUNNER, TIMING_ACTION) ||
            !summary_has(&ability->summary, effect) ||
            (effect != EFFECT_BREAK && summary_has(&ability->summary, EFFECT_BREAK)))
            continue;
        if (ability->flags & ABILITY_HAS_X)
            add_tools_with_x(job, card, ability, tools);
        else
            add_tool(job, card, ability, 0, tools);
    }
}

static void add_way(Way *way, const Way *each, int times) {
    if (way->cost == 0)
        way->first = each->first;
    way->mixed |= each->mixed || (each->cost > 0 && each->first.card != way->first.card);
    way->cost += (float)times * each->cost;
    way->other += (float)times * each->other;
    way->credits = (int16_t)clamp_amount(way->credits + times * each->credits);
    way->clicks = (int16_t)clamp_amount(way->clicks + times * each->clicks);
    way->cards = (int16_t)clamp_amount(way->cards + times * each->cards);
    if (each->user && !way->exhausts) {
        way->user = each->user;
        way->exhausts = each->exhausts;
    }
}

static void add_uses(Way *way, const Tool *tool, int uses) {
    add_way(way, &tool->each, uses);
    way->cost += tool->once;
    way->other += tool->once;
    if (tool->is_lost || tool->uses < MAX_USES) {
        way->user = tool->card->id;
        way->exhausts = tool->is_lost || 2 * uses > tool->uses;
    }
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

// A tool that boosts as it breaks can also be used for its boost alone.
static Way match_strength(const Job *job, const Tool *tool) {
    int gap = tool->interfaces ? strength_gap(job, tool->card) - tool->boost : 0;
    if (gap <= 0)
        return (Way){0};
    Tools boosts;
    boosts.items[0] = *tool;
    boosts.count = tool->boost > 0;
    add_tools_of(job, tool->card, EFFECT_LINGER, &boosts);
    FOR_EACH_CARD (card, job->mind->game, ZONE_RIG)
        if (!job->typical && !has_effect(job->mind, card, EFFECT_BREAK))
            add_tools_of(job, card, EFFECT_LINGER, &boosts);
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
            add_way(&way, rest, 1);
            Way *best = &obstacle->ways[total];
            if (way.clicks <= clicks && (best->cost < 0 || way.cost < best->cost))
                *best = way;
        }
    }
}

// One that is in the heap must first be paid for, though it then stays.
static void try_tools(const Job *job, const Tools *tools) {
    Mind *mind = job->mind;
    for (const Tool *tool = tools->items; tool < tools->items + tools->count; tool++) {
        Way setup = tool->breaks > 0 ? match_strength(job, tool) : (Way){NO_WAY};
        if (setup.cost < 0)
            continue;
        if (tool->card->zone == ZONE_HEAP && !job->typical) {
            int price = printed_cost(mind->table, tool->card);
            add_way(&setup, &(Way){(float)price, -(float)price / 2, (int16_t)price}, 1);
        }
        improve_ways(tool, setup, mind->clicks[RUNNER] + job->so_far.clicks[RUNNER], job->obstacle);
    }
}

static Job begin_job(Mind *mind, Card *ice, const Outcome *so_far, Obstacle *obstacle) {
    Job job = {mind, ice, *so_far, .obstacle = obstacle};
    job.so_far.credits[RUNNER] = PLENTY;
    obstacle->ways[0] = (Way){0};
    for (int i = 1; i <= obstacle->count; i++)
        obstacle->ways[i].cost = NO_WAY;
    return job;
}

// Only to save time, for ice whose subtypes are as printed.
static bool is_no_use_on(Mind *mind, const Card *card, int kind) {
    uint32_t kinds = kind < 0 || card->host ? 0 : breakable_kinds(mind, card);
    return kinds && !(kinds >> kind & 1);
}

void find_ways(Mind *mind, Card *ice, bool from_heap, const Outcome *so_far, Obstacle *obstacle) {
    Job job = begin_job(mind, ice, so_far, obstacle);
    Tools tools;
    tools.count = 0;
    int kind = subtypes_can_change(mind->table, ice) ? -1 : ice_kind(mind, ice->definition);
    add_tools_of(&job, ice, EFFECT_BREAK, &tools);
    FOR_EACH_CARD (card, mind->game, ZONE_RIG)
        if (!is_no_use_on(mind, card, kind))
            add_tools_of(&job, card, EFFECT_BREAK, &tools);
    if (from_heap && heard(mind->table, ABILITY_TRIGGER, HOOK(EVENT_ENCOUNTER), NULL))
        FOR_EACH_CARD (card, mind->game, ZONE_HEAP)
            if (breaks_from_heap(mind, card) && !is_no_use_on(mind, card, kind))
                add_tools_of(&job, card, EFFECT_BREAK, &tools);
    try_tools(&job, &tools);
}

bool find_typical_ways(Mind *mind, Card *breaker, Card *ice, Obstacle *obstacle) {
    Job job = begin_job(mind, ice, &(Outcome){.clicks[RUNNER] = 2}, obstacle);
    Tools tools;
    tools.count = 0;
    job.typical = true;
    add_tools_of(&job, breaker, EFFECT_BREAK, &tools);
    try_tools(&job, &tools);
    return tools.count > 0;
}
