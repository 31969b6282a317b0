// Breaking a whole piece of ice in one go, for a person who would rather not click through it.
#include "engine/ai/rules/weighing.h"
#include "engine/procedures/paying/paying.h"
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

// Whether the ability pays with credits from cards of this card's subtype.
static bool calls_for(Table *table, const Ability *ability, const Card *wallet) {
    enum { SUBTYPE_BEFORE = 2 }; // Its last two values are constants.
    const Instruction *code = table->pool->code + ability->body.start;
    for (uint32_t i = SUBTYPE_BEFORE; i < ability->body.length; i++) {
        const Instruction *from = &code[i - SUBTYPE_BEFORE];
        if (code[i].opcode == OP_EFFECT && code[i].operand == EFFECT_PAY_CREDITS &&
            from->opcode == OP_PUSH && from->operand >= 0 &&
            card_has_subtype(table, wallet, (uint8_t)from->operand))
            return true;
    }
    return false;
}

// Credits that will come back, or be lost, are spent first, unless something needs those very ones.
static bool is_worth_keeping(Table *table, const Card *wallet) {
    if (!wallet->id)
        return false;
    FOR_EACH_CARD (card, table->game, ZONE_RIG)
        FOR_EACH_ABILITY (id, definition_of(table, card))
            if (calls_for(table, &table->pool->abilities[id], wallet))
                return true;
    return recurring_credits(table, wallet) <= 0;
}

static bool source_matters(Table *table) {
    const IwDecision *decision = &table->game->decision;
    return decision->kind == IW_DECIDE_PAYMENT && decision->useful > 1 &&
           is_worth_keeping(table, &table->game->cards[decision->choices[0].card]);
}

// Any other question is one that the person should answer.
static int next_step(Table *table, IwCost *cost) {
    const IwDecision *decision = &table->game->decision;
    if (decision->useful == 0 || decision->side != RUNNER)
        return -1;
    if (decision->kind == IW_DECIDE_BREAK)
        return 0;
    if (decision->kind == IW_DECIDE_PAYMENT)
        return source_matters(table) ? 0 : decision->useful - 1; // The least, or the most.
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
    if (!encountered_ice(table->game))
        return false;
    Game game;
    Table trial = {&game, table->pool};
    Object ice = current_encounter(table->game)->ice;
    iw_game_copy(&game, table->game);
    plan->cost = (IwCost){0};
    for (plan->count = plan->routine = 0; is_unbroken(&game, ice); plan->count++) {
        plan->routine += plan->routine == plan->count && !source_matters(&trial);
        int choice = next_step(&trial, plan->count ? &(IwCost){0} : &plan->cost);
        if (choice < 0 || plan->count == IW_MAX_BREAK_STEPS)
            return false;
        plan->choices[plan->count] = choice;
        iw_game_apply(&trial, choice);
    }
    return plan->count > 0;
}
