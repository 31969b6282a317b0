// The loop that runs the top frame, and the decisions that stop it.
#include "engine/procedures/machine/machine.h"

static void (*const PROCEDURES[])(Table *, Frame *) = {
#define PROCEDURE(id, function, doing) function,
#include "engine/state/procedures.def"
#undef PROCEDURE
};

Frame *find_frame(Game *game, FrameKind kind) {
    for (int i = game->frame_count - 1; i >= 0; i--)
        if (game->frames[i].kind == kind)
            return &game->frames[i];
    return NULL;
}

bool has_twin_listed(const Game *game, IwChoiceKind kind, const Card *card) {
    for (int i = game->decision.count; i-- > 0;) {
        const IwChoice *listed = &game->decision.choices[i];
        if (listed->kind == kind && game->cards[listed->card].definition == card->definition &&
            cards_interchangeable(game, &game->cards[listed->card], card))
            return true;
    }
    return false;
}

void offer_numbers(Table *table, int least, int most) {
    for (int number = least; number <= most && table->game->decision.count < MAX_NUMBERS; number++)
        offer(table, (IwChoice){.kind = IW_NUMBER, .value = (uint16_t)number});
}

static void take_answer(Game *game, int choice) {
    ASSERT(choice < game->decision.count, "an answer is one of the listed choices");
    game->answer = game->decision.choices[choice];
    withdraw_question(game);
}

// The others then have the same places whether or not these are listed.
static void put_idle_choices_last(IwDecision *decision) {
    for (int i = decision->count - 1; i >= 0 && decision->useful > 1; i--) {
        IwChoice choice = decision->choices[i];
        if (!choice.idle)
            continue;
        memmove(&decision->choices[i], &decision->choices[i + 1],
                (size_t)(--decision->useful - i) * sizeof choice);
        decision->choices[decision->useful] = choice;
    }
}

// Whether the opponent could have told that there was only one choice.
typedef enum { AS_ITS_KIND_HAS_IT, PLAIN, CONCEALED } Plainness;

// Whether a decision with one choice is worth stopping for. At a table it is, unless it is plain.
static bool stops_when_forced(const Game *game, IwDecisionKind kind, Plainness plainness) {
    const uint64_t plain_to_all = BIT(IW_DECIDE_ORDER) | BIT(IW_DECIDE_MEMORY) |
                                  BIT(IW_DECIDE_PAYMENT) | BIT(IW_DECIDE_SERVER) |
                                  BIT(IW_DECIDE_BREAK) | BIT(IW_DECIDE_CANDIDATE) |
                                  BIT(IW_DECIDE_SUBROUTINE) | BIT(IW_DECIDE_COUNTER) |
                                  BIT(IW_DECIDE_ABILITY) | BIT(IW_DECIDE_SUBROUTINE_ORDER);
    if (game->options.stops != IW_STOP_AT_TABLE)
        return game->options.stops == IW_STOP_ALWAYS || kind == IW_DECIDE_BY_HAND;
    return plainness ? plainness == CONCEALED : !(plain_to_all & BIT(kind));
}

static inline void pose(Table *table, Side side, IwDecisionKind kind, Plainness plainness) {
    Game *game = table->game;
    ASSERT(side < SIDE_COUNT, "only a player decides");
    ASSERT(game->decision.kind == IW_DECIDE_NOTHING, "a step asks one question at most");
    game->decision.kind = (uint8_t)kind;
    game->decision.side = (uint8_t)side;
    game->decision.useful = game->decision.count;
    if (game->decision.count == 0)
        fault(table, FAULT_NO_CHOICE);
    else if (game->decision.count == 1 && !stops_when_forced(game, kind, plainness))
        take_answer(game, 0);
    else if (lists_idle_choices(game))
        put_idle_choices_last(&game->decision);
}

void ask(Table *table, Side side, IwDecisionKind kind) {
    pose(table, side, kind, AS_ITS_KIND_HAS_IT);
}

void ask_openly(Table *table, Side side, IwDecisionKind kind) {
    pose(table, side, kind, PLAIN);
}

void ask_guardedly(Table *table, Side side, IwDecisionKind kind) {
    pose(table, side, kind, CONCEALED);
}

void ask_whether(Table *table, Side side, IwDecisionKind kind, IwChoiceKind yes) {
    offer_plain(table, yes);
    offer_plain(table, IW_PASS);
    ask(table, side, kind);
}

void play_on(Table *table) {
    Game *game = table->game;
    const IwWatcher *watcher = table->watcher && table->watcher->after_step ? table->watcher : NULL;
    game->budget = STEP_BUDGET;
    while (game->decision.kind == IW_DECIDE_NOTHING && game->ending == IW_PLAYING) {
        ASSERT(game->frame_count > 0, "a game that is not over has a procedure in progress");
        Frame *frame = game->frames + game->frame_count - 1;
        PROCEDURES[frame->kind](table, frame);
        // An endless game is an endless ability's doing, so wait for one to blame.
        if (--game->budget < 0 && (game->resolution_count || game->budget < -STEP_BUDGET))
            fault(table, FAULT_STEP_BUDGET);
        if (watcher)
            watcher->after_step(watcher->context, table);
    }
    if (game->ending != IW_PLAYING)
        withdraw_question(game);
}

const IwDecision *iw_game_decision(const IwGame *game) {
    return &game->decision;
}

bool iw_game_apply(IwTable *table, int choice) {
    if (choice < 0 || choice >= table->game->decision.count)
        return false;
    if (table->watcher && table->watcher->before_choice)
        table->watcher->before_choice(table->watcher->context, table, choice);
    if ((table->game->decision.useful > 1 || choice) &&
        ++table->game->decisions_in_turn > MAX_DECISIONS_IN_TURN)
        fault(table, FAULT_ENDLESS_TURN);
    take_answer(table->game, choice);
    play_on(table);
    return true;
}

bool iw_game_concede(IwTable *table, Side side) {
    if (side >= SIDE_COUNT || table->game->ending != IW_PLAYING)
        return false;
    game_end(table->game, IW_CONCEDED, opponent(side));
    play_on(table);
    return true;
}
