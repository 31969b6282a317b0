// The steps of both players' turns (5.6, 5.7).
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/paying/paying.h"
#include "engine/procedures/turns/turns.h"
#include "engine/procedures/windows/windows.h"

enum {
    ALLOT_CLICKS,
    TURN_BEGINS,
    MANDATORY_DRAW,
    DRAWN,
    ACTION_PHASE_WINDOW,
    ASK_ACTION,
    TAKE_ACTION,
    ACTION_PHASE_ENDS,
    DISCARD,
    DISCARDED,
    TURN_ENDS,
    NEXT_TURN,
};

// Agendas can be scored only in the Corp's draw and action phases.
static unsigned usual_options(Side active) {
    return active == CORP ? MAY_REZ | MAY_SCORE : MAY_REZ;
}

void resume_turn(Table *table) {
    push_frame(table, FRAME_TURN, table->game->active)->step = ACTION_PHASE_WINDOW;
}

void rewind_turn(Frame *frame) {
    frame->step = ACTION_PHASE_WINDOW;
}

static void allot_clicks(Table *table, Side side) {
    Game *game = table->game;
    game->turn++;
    game->turn_phase = IW_TURN_START;
    game->decisions_in_turn = 0;
    game->active = (uint8_t)side;
    adjust(&game->players[side].clicks,
           player_value_of(table, STATIC_ALLOTMENT, side, usual_clicks(side)) +
               game->players[side].allotment);
    game->players[side].allotment = 0;
    LOG(table, TURN, .side = side, .amount = game->turn);
    open_paid_window(table, usual_options(side));
}

static void ask_action(Table *table, Frame *frame) {
    if (table->game->stray_counters)
        counters_forget_departed(table->game);
    accesses_forget_strays(table->game);
    if (table->game->grouped_count || table->game->kept_count)
        groups_free(table); // The rules make some, outside any ability.
    if (table->game->players[frame->side].clicks && !table->game->action_phase_over)
        offer_actions(table, frame->side);
    if (table->game->decision.count)
        ask(table, frame->side, IW_DECIDE_ACTION);
    else
        frame->step = ACTION_PHASE_ENDS;
}

static void discard(Table *table, Side side) {
    Game *game = table->game;
    bool skipped = prohibited(table, about_player(EVENT_DISCARD, side, 0)); // 5.5.4d
    int most = skipped ? MAX_CARDS : hand_size(table, side);
    game->turn_phase = IW_DISCARD_PHASE;
    if (side == RUNNER && most < 0)
        game_end(game, IW_FLATLINE, CORP); // 1.7.2b
    else if (game->piles[hand_of(side)].size > most)
        push_frame(table, FRAME_DISCARD, side);
}

static Side next_player(Game *game, Side active) {
    return adjust(&game->players[active].extra_turns, -1) ? active : opponent(active);
}

static void next_turn(Table *table, Frame *frame) {
    Game *game = table->game;
    Side next = next_player(game, frame->side);
    lingering_expire(table, FOR_THIS_TURN);
    lingering_expire(table, PROLONGED);
    history_begin_turn(table, next == frame->side);
    if (game->remembered_count)
        forget_choices_of_turn(game);
    game->action_count = 0;
    game->run.server = game->mark = NO_SERVER;
    game->action_phase_over = false;
    if (game->turn >= game->options.turn_limit)
        game_end(game, IW_TURN_LIMIT, NOBODY);
    frame->side = (uint8_t)next;
    frame->step = ALLOT_CLICKS;
}

static inline void take_step(Table *table, Frame *frame) {
    Game *game = table->game;
    Side side = frame->side;
    switch (frame->step++) {
    case ALLOT_CLICKS: allot_clicks(table, side); break;
    case TURN_BEGINS:
        if (side == RUNNER)
            frame->step = ACTION_PHASE_WINDOW;
        refill_recurring_credits(table, side, NULL);
        announce(table, (Occurrence){.event = EVENT_TURN_BEGINS, .player = side});
        break;
    case MANDATORY_DRAW: propose(table, about_player(EVENT_DRAW, CORP, 1)); break;
    case DRAWN: announce(table, about_player(EVENT_DRAW_PHASE_ENDS, CORP, 0)); break;
    case ACTION_PHASE_WINDOW:
        game->turn_phase = IW_ACTION_PHASE;
        if (!game->action_phase_over)
            open_paid_window(table, usual_options(side));
        break;
    case ASK_ACTION: ask_action(table, frame); break;
    case TAKE_ACTION:
        frame->step = ACTION_PHASE_WINDOW;
        begin_action(table, side, game->answer);
        break;
    case ACTION_PHASE_ENDS: announce(table, about_player(EVENT_ACTION_PHASE_ENDS, side, 0)); break;
    case DISCARD: discard(table, side); break;
    case DISCARDED: open_paid_window(table, MAY_REZ); break;
    case TURN_ENDS:
        game->players[side].clicks = 0;
        announce(table, (Occurrence){.event = EVENT_TURN_ENDS, .player = side});
        break;
    default: next_turn(table, frame); break;
    }
}

IN_ONE_GO(turn_step, take_step)
