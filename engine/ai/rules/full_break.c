// Breaking a whole piece of ice in one go, for a person who would rather not click through it.
//
// Each way is played out on a copy, so a plan that is given is one that works. The ways are those
// of each breaking card by itself, and whatever mixture the rules player would use.
#include "engine/ai/rules/weighing.h"
#include "engine/procedures/paying/paying.h"
#include "engine/procedures/runs/runs.h"

enum { ANY_CARDS_USED };

// ---- Paying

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

static int usual_payment(Table *table) {
    return source_matters(table) ? 0 : table->game->decision.useful - 1; // The least, or the most.
}

// ---- The next step

static int use_of_any_card(Table *table) {
    const IwDecision *decision = &table->game->decision;
    Notes notes;
    Mind mind;
    Obstacle obstacle;
    notes_reset(&notes);
    mind_open(&mind, table, RUNNER, &notes);
    size_up(&mind, encountered_ice(table->game), &(Outcome){0}, &obstacle);
    const Way *way = &obstacle.ways[obstacle.count];
    for (int i = 0; obstacle.count && way->cost >= 0 && i < decision->useful; i++)
        if (starts_way(decision->choices[i], way))
            return i;
    return -1;
}

// It breaks if it can, and otherwise changes a strength, which is a lingering effect.
static int use_of_card(const Table *table, CardId card) {
    const IwDecision *decision = &table->game->decision;
    int other = -1;
    for (int i = decision->useful; i-- > 0;) {
        const IwChoice *choice = &decision->choices[i];
        if (choice->kind != IW_USE || choice->card != card)
            continue;
        const Summary *does = &table->pool->abilities[choice->value].summary;
        if (summary_has(does, EFFECT_BREAK))
            return i;
        other = summary_has(does, EFFECT_LINGER) ? i : other;
    }
    return other;
}

static int count_broken(Table *table) {
    const Card *ice = encountered_ice(table->game);
    Subroutine list[MAX_FACED];
    int broken = 0;
    for (int i = ice ? list_subroutines(table, ice, list) : 0; i-- > 0;)
        broken += list[i].broken;
    return broken;
}

// The least X that breaks anything.
static int least_x(Table *table) {
    Game game;
    Table trial = {&game, table->pool};
    for (int x = 0; x < table->game->decision.useful; x++) {
        iw_game_copy(&game, table->game);
        iw_game_apply(&trial, x);
        while (game.decision.kind == IW_DECIDE_PAYMENT)
            iw_game_apply(&trial, usual_payment(&trial));
        if (game.decision.kind == IW_DECIDE_BREAK || count_broken(&trial) > count_broken(table))
            return x;
    }
    return -1;
}

// Any other question is one that the person should answer.
static int next_step(Table *table, CardId card) {
    const IwDecision *decision = &table->game->decision;
    switch (decision->useful && decision->side == RUNNER ? decision->kind : IW_DECIDE_NOTHING) {
    case IW_DECIDE_BREAK: return 0;
    case IW_DECIDE_PAYMENT: return usual_payment(table);
    case IW_DECIDE_NUMBER: return top_frame(table->game)->kind == FRAME_USE ? least_x(table) : -1;
    case IW_DECIDE_PAID_WINDOW: return card ? use_of_card(table, card) : use_of_any_card(table);
    default: return -1;
    }
}

// ---- What a way takes

// From the dearest: nobody expects to lose a card or a click when credits would have done.
enum { CARDS, CLICKS, COUNTERS, CREDITS, RESOURCE_KINDS };
typedef struct {
    int amounts[RESOURCE_KINDS];
} Resources;

static Resources resources_of(const Table *table) {
    Game *game = table->game;
    Resources held = {{[CARDS] = game->piles[ZONE_RIG].size + game->piles[ZONE_GRIP].size,
                       [CLICKS] = game->players[RUNNER].clicks,
                       [CREDITS] = game->players[RUNNER].credits + game->run.fund}};
    for (const Card *card = game->cards + 1; card <= game->cards + game->card_count; card++)
        for (int kind = 0; card->owner == RUNNER && card->flags & CARD_COUNTERS &&
                           kind < table->pool->counter_count;
             kind++)
            held.amounts[kind == COUNTER_CREDIT ? CREDITS : COUNTERS] +=
                card_counters(game, card, kind);
    return held;
}

static bool leaves_more(const Resources *a, const Resources *b) {
    int kind = 0;
    while (kind < CREDITS && a->amounts[kind] == b->amounts[kind])
        kind++;
    return a->amounts[kind] > b->amounts[kind];
}

// ---- Plans

static bool is_encountered(Game *game, Object ice) {
    return encountered_ice(game) && same_object(current_encounter(game)->ice, ice);
}

// Some breakers are trashed only as the encounter ends.
static int cards_left_after(Table *trial, Object ice) {
    const IwDecision *decision = &trial->game->decision;
    while (decision->kind == IW_DECIDE_ORDER ||
           (decision->kind == IW_DECIDE_PAID_WINDOW && is_encountered(trial->game, ice)))
        iw_game_apply(trial, decision->useful - 1);
    return resources_of(trial).amounts[CARDS];
}

static bool plan_with(const Table *table, CardId card, IwFullBreak *plan, Resources *left) {
    Game game;
    Table trial = {&game, table->pool};
    Object ice = current_encounter(table->game)->ice;
    iw_game_copy(&game, table->game);
    plan->count = plan->routine = 0;
    while (is_encountered(&game, ice) && !current_encounter(&game)->fully_broken) {
        plan->routine += plan->routine == plan->count && !source_matters(&trial);
        int choice = next_step(&trial, card);
        if (choice < 0 || plan->count == IW_MAX_BREAK_STEPS)
            return false;
        plan->choices[plan->count++] = choice;
        iw_game_apply(&trial, choice);
    }
    Resources had = resources_of(table);
    *left = resources_of(&trial);
    plan->cost = (IwCost){more(0, had.amounts[CREDITS] - left->amounts[CREDITS]),
                          more(0, had.amounts[CLICKS] - left->amounts[CLICKS])};
    left->amounts[CARDS] = cards_left_after(&trial, ice);
    return plan->count > 0;
}

static bool can_break_alone(const Table *table, const Card *card) {
    bool breaks = false;
    if (card->zone != ZONE_RIG && card != encountered_ice(table->game))
        return false;
    FOR_EACH_ABILITY (id, definition_of(table, card))
        breaks |= summary_has(&table->pool->abilities[id].summary, EFFECT_BREAK);
    return breaks;
}

bool iw_plan_full_break(const IwTable *table, IwFullBreak *plan) {
    const Game *game = table->game;
    Resources best;
    bool found = false;
    for (int card = ANY_CARDS_USED; encountered_ice(table->game) && card <= game->card_count;
         card++) {
        IwFullBreak other;
        Resources left;
        if ((card && !can_break_alone(table, &game->cards[card])) ||
            !plan_with(table, (CardId)card, &other, &left) || (found && !leaves_more(&left, &best)))
            continue;
        *plan = other;
        best = left;
        found = true;
    }
    return found;
}
