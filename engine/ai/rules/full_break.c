// Breaking a whole piece of ice in one go, for a person who would rather not click through it.
#include "engine/ai/rules/weighing.h"
#include "engine/procedures/runs/runs.h"

static int next_use(Mind *mind, IwCost *cost) {
    const IwDecision *decision = &mind->game->decision;
    Obstacle obstacle;
    size_up(mind, encountered_ice(mind->game), &(Outcome){0}, &obstacle);
    const Way *way = &obstacle.ways[obstacle.count];
    if (obstacle.count == 0 || way->cost < 0)
        return -1;
    *cost = (IwCost){way->credits, way->clicks};
    for (int i = 0; i < decision->useful; i++)
        if (starts_way(decision->choices[i], way))
            return i;
    return -1;
}

// Any other question is one that the person should answer.
static int next_step(Table *table, IwCost *cost) {
    const IwDecision *decision = &table->game->decision;
    if (decision->useful == 0 || decision->side != RUNNER)
        return -1;
    if (decision->kind == IW_DECIDE_BREAK)
        return 0;
    if (decision->kind == IW_DECIDE_PAYMENT)
        return decision->useful - 1; // As much as can come from outside the pool.
    if (decision->kind != IW_DECIDE_PAID_WINDOW)
        return -1;
    Notes notes;
    Mind mind;
    notes_reset(&notes);
    mind_open(&mind, table, RUNNER, &notes);
    return next_use(&mind, cost);
}

static bool is_unbroken(Game *game, Object ice) {
    return encountered_ice(game) && same_object(current_encounter(game)->ice, ice) &&
           !current_encounter(game)->fully_broken;
}

// It is played out on a copy, so a plan that is given is one that works.
bool iw_plan_full_break(const IwTable *table, IwFullBreak *plan) {
    if (table->game->decision.kind != IW_DECIDE_PAID_WINDOW || !encountered_ice(table->game))
        return false;
    Game game;
    Table trial = {&game, table->pool};
    Object ice = current_encounter(table->game)->ice;
    iw_game_copy(&game, table->game);
    for (plan->count = 0; is_unbroken(&game, ice); plan->count++) {
        int choice = next_step(&trial, plan->count ? &(IwCost){0} : &plan->cost);
        if (choice < 0 || plan->count == IW_MAX_BREAK_STEPS)
            return false;
        plan->choices[plan->count] = choice;
        iw_game_apply(&trial, choice);
    }
    return plan->count > 0;
}
