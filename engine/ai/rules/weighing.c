#include "engine/ai/rules/weighing.h"
#include "engine/ai/rules/leanings.h"
#include "engine/procedures/runs/runs.h"

// A paid ability must be worth this much, so that one that costs nothing is not used for ever.
#define WORTH_THE_TROUBLE 0.25F

// It can wait for as long as there are clicks, since a window follows the last of them.
static float scoring_worth(Mind *mind, const Card *agenda) {
    bool can_add = mind->clicks[CORP] && mind->credits[CORP] > 0;
    if (can_add && rewards_excess(mind, agenda, advancement_on(mind, agenda)))
        return 0;
    return GAME_WORTH + (float)stat_of(mind, agenda, STAT_POINTS);
}

static float window_worth(Mind *mind, IwChoice choice) {
    switch (choice.kind) {
    case IW_SCORE: return scoring_worth(mind, card_of(mind, choice));
    case IW_REZ: return rez_worth(mind, card_of(mind, choice));
    case IW_USE: return use_worth(mind, choice);
    default: return WORTH_THE_TROUBLE;
    }
}

static float choice_worth(Mind *mind, IwChoice choice) {
    switch (mind->game->decision.kind) {
    case IW_DECIDE_ACTION: return action_worth(mind, choice);
    case IW_DECIDE_INTERRUPT:
    case IW_DECIDE_PAID_WINDOW: return choice.kind == IW_RESOLVE ? 1 : window_worth(mind, choice);
    case IW_DECIDE_JACK_OUT: return choice.kind == IW_PASS ? continuing_worth(mind) : -0.3F;
    case IW_DECIDE_MID_ACCESS: return mid_access_worth(mind, choice);
    default: return answer_worth(mind, choice);
    }
}

static bool offers(const IwDecision *decision, IwChoiceKind kind) {
    for (int i = 0; i < decision->useful; i++)
        if (decision->choices[i].kind == kind)
            return true;
    return false;
}

static void take_stock(Mind *mind) {
    const Game *game = mind->game;
    const IwDecision *decision = &game->decision;
    bool may_end_run = decision->kind == IW_DECIDE_OPTION || offers(decision, IW_USE) ||
                       top_frame(game)->kind == FRAME_TRACE;
    if (game->run.phase != IW_NO_RUN && may_end_run)
        mind->stake = mind->side == CORP ? corp_stake(mind) : runner_stake(mind);
    if (mind->side == CORP && game->active == CORP && game->turn_phase != IW_DISCARD_PHASE)
        corp_take_stock(mind);
    if (mind->side == RUNNER && decision->kind == IW_DECIDE_ACTION)
        runner_take_stock(mind);
    if (decision->kind == IW_DECIDE_ACTION)
        take_stock_of_hand(mind);
}

static void weigh_each(Mind *mind, float *worths) {
    const IwDecision *decision = &mind->game->decision;
    bool leans = has_leanings(mind->game);
    Glance glance;
    take_stock(mind);
    if (leans)
        glance_at_game(mind, &glance);
    for (int i = 0; i < decision->useful; i++) {
        mind->aim = (Aim){0};
        worths[i] = choice_worth(mind, decision->choices[i]);
        if (leans && worths[i] > NEVER / 2)
            worths[i] += lean(mind, i, worths[i], &glance);
    }
}

void weigh_choices(Mind *mind, float *worths) {
    Game *game = mind->game;
    const IwDecision *decision = &game->decision;
    if (is_routine(decision)) {
        weigh_routine(game, worths);
    } else if (decision->kind == IW_DECIDE_BREAK) {
        weigh_breaks(mind, worths);
    } else if (decision->kind == IW_DECIDE_PAID_WINDOW && mind->side == RUNNER &&
               encountered_ice(game)) {
        weigh_encounter(mind, worths);
    } else if (decision->kind == IW_DECIDE_NUMBER && top_frame(game)->kind == FRAME_USE &&
               mind->side == RUNNER && encountered_ice(game)) {
        weigh_encounter_x(mind, worths);
    } else if (decision->kind == IW_DECIDE_NUMBER && top_frame(game)->kind == FRAME_TRACE) {
        take_stock(mind);
        weigh_trace(mind, worths);
    } else {
        weigh_each(mind, worths);
    }
}

int best_choice(const float *worths, int count, float close, IwRandom *random) {
    enum { STEPS = 1000 };
    int best = 0;
    float most = 2 * NEVER;
    for (int i = 0; i < count; i++) {
        float worth = worths[i] + close * (float)iw_random_below(random, STEPS) / STEPS;
        if (worth > most) {
            best = i;
            most = worth;
        }
    }
    return best;
}

// ---- The players

// It looks only at a sample, in which all that its side cannot know is made up.
static int choose(const IwTable *table, Notes *notes, float close, IwRandom *random) {
    Game game;
    Table sample = {&game, table->pool};
    float worths[IW_MAX_CHOICES];
    Mind mind;
    int settled = settled_choice(table, notes);
    if (settled >= 0)
        return settled;
    if (is_routine(&table->game->decision)) {
        weigh_routine(table->game, worths);
        return best_choice(worths, table->game->decision.useful, close, random);
    }
    if (!iw_game_determinise(&sample, table->game, iw_random_below(random, UINT32_MAX)))
        return iw_random_player(NULL, table, random);
    int count = game.decision.useful;
    memset(worths, 0, (size_t)count * sizeof *worths);
    notes_renew(notes, game.turn);
    mind_open(&mind, &sample, game.decision.side, notes);
    weigh_choices(&mind, worths);
    int choice = best_choice(worths, count, close, random);
    note_choice(table->game, choice, notes);
    return choice;
}

int choose_by_rules(const IwTable *table, Notes *notes, IwRandom *random) {
    return choose(table, notes, CLOSE_CALL, random);
}

// It plays its cards and its runs properly, and has hardly any idea which action to take.
int iw_beginner_player(const IwPlayer *player, const IwTable *table, IwRandom *random) {
    const float rough_idea = 60;
    (void)player;
    Notes notes;
    notes_reset(&notes);
    return choose(table, &notes,
                  table->game->decision.kind == IW_DECIDE_ACTION ? rough_idea : CLOSE_CALL, random);
}

int iw_rules_player(const IwPlayer *player, const IwTable *table, IwRandom *random) {
    (void)player;
    Notes notes;
    notes_reset(&notes);
    return choose_by_rules(table, &notes, random);
}
