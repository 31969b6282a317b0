// The steps of a trace attempt (10.8.6).
#include "engine/procedures/paying/paying.h"
#include "engine/procedures/players/players.h"
#include "engine/procedures/windows/windows.h"

enum {
    BEGIN,
    ASK_FIRST,
    PAY_FIRST,
    FIRST_PAID,
    ASK_SECOND,
    PAY_SECOND,
    SECOND_PAID,
    DETERMINE,
    FINISH
};

void happen_trace(Table *table, const Occurrence *trace) {
    Frame *frame = push_frame(table, FRAME_TRACE, CORP);
    frame->trace.beginning = *trace;
    adjust(&frame->trace.strengths[CORP], trace->amount);
    LOG(table, TRACE, .amount = frame->trace.strengths[CORP]);
}

static Bill trace_bill(const Frame *frame, int credits) {
    return (Bill){about_player(EVENT_TRACE, frame->side, 0), (int16_t)credits};
}

static void ask_to_spend(Table *table, Frame *frame, Side side) {
    frame->side = (uint8_t)side;
    Bill bill = trace_bill(frame, MAX_AMOUNT);
    offer_numbers(table, 0, spendable_credits(table, &bill));
    table->game->decision.prompt = 0;
    ask(table, side, IW_DECIDE_NUMBER);
}

static void spend(Table *table, Frame *frame) {
    Bill bill = trace_bill(frame, table->game->answer.value);
    frame->trace.strengths[frame->side] =
        (int16_t)clamp_amount(frame->trace.strengths[frame->side] + bill.credits);
    pay_credits(table, &bill);
}

static void note_strength(Table *table, Frame *frame) {
    int16_t *strength = &frame->trace.strengths[frame->side];
    if (frame->side == CORP) {
        LOG(table, TRACE_STRENGTH, .amount = *strength);
    } else {
        *strength = (int16_t)clamp_amount(*strength + link_value(table));
        LOG(table, LINK_STRENGTH, .amount = *strength);
    }
    checkpoint(table); // 1.16.3
}

static bool succeeds(const Frame *frame) {
    return frame->trace.strengths[CORP] > frame->trace.strengths[RUNNER];
}

static void determine(Table *table, const Frame *frame) {
    Game *game = table->game;
    if (game->resolution_count)
        memcpy(game->resolutions[game->resolution_count - 1].strengths, frame->trace.strengths,
               sizeof frame->trace.strengths);
    if (succeeds(frame))
        LOG(table, TRACE_SUCCEEDS, .side = CORP);
    else
        LOG(table, TRACE_FAILS, .side = CORP);
    announce(
        table,
        about_player(succeeds(frame) ? EVENT_SUCCESSFUL_TRACE : EVENT_UNSUCCESSFUL_TRACE, CORP, 0));
}

void trace_step(Table *table, Frame *frame) {
    switch (frame->step++) {
    case BEGIN: announce(table, frame->trace.beginning); break;
    case ASK_FIRST:
        ask_to_spend(table, frame, player_has(table, STATIC_SPENDS_FIRST, RUNNER) ? RUNNER : CORP);
        break;
    case ASK_SECOND: ask_to_spend(table, frame, opponent(frame->side)); break;
    case PAY_FIRST:
    case PAY_SECOND: spend(table, frame); break;
    case FIRST_PAID:
    case SECOND_PAID: note_strength(table, frame); break;
    case DETERMINE: determine(table, frame); break;
    default:
        table->game->result = succeeds(frame) ? +1 : -1;
        pop_frame(table);
        break;
    }
}
