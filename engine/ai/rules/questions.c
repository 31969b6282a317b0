// Answering the questions that cards and the smaller rules ask.
#include "engine/ai/rules/weighing.h"
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/runs/runs.h"

static float keeping_worth(Mind *mind) {
    float worth = 0;
    int ice = count_in(mind, ZONE_HQ, ICE);
    int agendas = count_in(mind, ZONE_HQ, AGENDA);
    FOR_EACH_CARD (card, mind->game, hand_of(mind->side))
        worth += hand_worth(mind, card);
    if (mind->side == CORP)
        return ice == 0 || agendas > 2 ? -3
                                       : (float)(ice - agendas) + worth - mind->weights->corp_keeps;
    float rest = 0;
    FOR_EACH_CARD (card, mind->game, ZONE_STACK)
        rest += hand_worth(mind, card);
    return worth + mind->weights->runner_keeps -
           (worth + rest) * (float)mind->hand[RUNNER] /
               (float)more(mind->hand[RUNNER] + mind->game->piles[ZONE_STACK].size, 1);
}

static float losing_worth(Mind *mind, const Card *card) {
    Outcome outcome = {0};
    foresee_move(mind, card, discard_of(card->owner), &outcome);
    return outcome_worth(mind, mind->side, &outcome);
}

// A host is taken to do its guest some good, unless others must be trashed to make room there.
static float lodging_worth(Mind *mind, const Card *card, CardId host) {
    if (card->type == PROGRAM && lacks_room(mind->table, card, host))
        return host ? -3 : -2;
    return host ? 1 : 0;
}

static float destination_worth(Mind *mind, IwChoice choice) {
    const Frame *frame = top_frame(mind->game);
    Card *card = &mind->game->cards[frame->card];
    if (choice.kind == IW_INSTALL_AT) {
        Outcome outcome = {0};
        foresee_install_at(mind, card, (Server)choice.value, &frame->card_use.terms, &outcome);
        mind->aim.outcome = outcome;
        return outcome_worth(mind, CORP, &outcome);
    }
    Card *host = card_of(mind, choice);
    if (choice.kind == IW_PASS || host->type != ICE)
        return lodging_worth(mind, card, choice.kind == IW_PASS ? 0 : host->id);
    return hindrance_of(mind, host);
}

static float making_room_worth(Mind *mind, IwChoice choice) {
    if (choice.kind == IW_PASS)
        return 0;
    const Card *card = card_of(mind, choice);
    const Card *arriving = &mind->game->cards[top_frame(mind->game)->card];
    bool frees_nothing = card->owner == CORP && arriving->type != ICE &&
                         (card->type == UPGRADE) != (arriving->type == UPGRADE);
    return frees_nothing ? NEVER : -1 - installed_worth(mind, card);
}

// Whoever draws next gets the best card first, but the Corp keeps agendas from the top.
static float arranging_worth(Mind *mind, const Card *card) {
    if (card->type == AGENDA)
        return mind->side == CORP && mind->game->active == RUNNER ? -10 : 2;
    return hand_worth(mind, card);
}

static float rehearsed_worth(Mind *mind, Value answer) {
    Forecast forecast = rehearse_answer(mind, answer);
    forecast.outcome.ends_run |= would_turn_back(mind, &forecast.outcome);
    return forecast_worth(mind, mind->side, &forecast);
}

// Each card is judged as if it were the only one picked, against picking none.
static float target_worth(Mind *mind, IwChoice choice) {
    return rehearsed_worth(mind, choice.kind == IW_PASS ? 0 : card_value(card_of(mind, choice)));
}

static float subroutine_worth(Mind *mind, IwChoice choice) {
    const Card *ice = &mind->game->cards[top_frame(mind->game)->card];
    Subroutine subroutines[MAX_FACED];
    Forecast forecast = {0};
    list_subroutines(mind->table, ice, subroutines);
    rehearse(mind, &(Instance){object_of(ice), .ability = subroutines[choice.value - 1].ability},
             NULL, &forecast);
    return forecast_worth(mind, mind->side, &forecast);
}

// The run has to be made, so the least bad will do, and one that would be given up is the worst.
static float server_worth(Mind *mind, Server server) {
    RunPrice price = price_run(mind, server, mind->game->servers[server].positions, &(Forecast){0});
    return price.spare_cards < 0 ? NEVER : price.worth;
}

// A server that the Runner's card is to keep in mind had better be one that they would run.
static float option_worth(Mind *mind, IwChoice choice) {
    const float slight = 0.1F;
    float worth = rehearsed_worth(mind, choice.value);
    if (choice.kind != IW_SERVER || mind->side != RUNNER || mind->game->run.phase != IW_NO_RUN)
        return worth;
    return worth + slight * greater(server_worth(mind, (Server)choice.value), -5) +
           (choice.value == SERVER_RD || choice.value == SERVER_HQ ? 3 * slight : 0);
}

void weigh_trace(Mind *mind, float *worths) {
    const IwDecision *decision = &mind->game->decision;
    const int16_t *strengths = top_frame(mind->game)->trace.strengths;
    Forecast success = {0};
    Forecast failure = {0};
    if (mind->game->resolution_count) {
        success = rehearse_answer(mind, +1);
        failure = rehearse_answer(mind, -1);
    }
    int link = more(strengths[RUNNER], link_value(mind->table));
    TraceContest trace = trace_between(mind, &success, &failure, strengths[CORP] - link);
    if (mind->side == RUNNER)
        mind->loose_credits = decision->choices[decision->useful - 1].value - mind->credits[RUNNER];
    int bid = mind->side == CORP ? corp_bid(mind, &trace) : runner_bid(mind, &trace, 0);
    for (int i = 0; i < decision->useful; i++)
        worths[i] = decision->choices[i].value == bid ? 1 : -(float)decision->choices[i].value;
}

// An X is as large as it can be, unless it is of something that can be rehearsed.
static float x_worth(Mind *mind, int x) {
    const Frame *frame = top_frame(mind->game);
    Forecast forecast = {0};
    if (frame->kind == FRAME_USE)
        forecast = forecast_use_for(mind, &frame->use.instance, frame->use.occasion, x);
    else if (frame->kind == FRAME_COST && frame->payment.bill.purpose.event == EVENT_PLAY)
        rehearse_play_for(mind, object_printed(mind->game, frame->payment.bill.purpose.card), x,
                          &forecast);
    else
        return (float)x;
    return forecast_worth(mind, mind->side, &forecast);
}

// Whatever describes the most of the opponent's cards is the likeliest to matter.
static float naming_worth(Mind *mind, Kind kind) {
    const IwPool *pool = mind->table->pool;
    int which = kind % KINDS_IN_CLASS;
    float copies = 0;
    FOR_EVERY_CARD (card, mind->game)
        copies += card->owner != mind->side && card->type != IDENTITY &&
                  pool->names[which].definition == card->definition;
    return copies;
}

static float counter_worth(Mind *mind, const Card *card) {
    const Occurrence *each = &top_frame(mind->game)->allot.each;
    Outcome outcome = {0};
    if (each->detail == COUNTER_ADVANCEMENT)
        foresee_advancing(mind, card, 1, &outcome);
    else
        benefit(&outcome, card->owner, counters_worth(mind, card, each->detail, 1));
    return (each->event == EVENT_COUNTERS_PLACED ? 1.0F : -1.0F) *
           to_side(mind->side, outcome.other);
}

float answer_worth(Mind *mind, IwChoice choice) {
    FrameKind asker = top_frame(mind->game)->kind;
    if (choice.kind == IW_NAME && choice.value / KINDS_IN_CLASS == KIND_NAME)
        return naming_worth(mind, choice.value);
    if (asker == FRAME_OPTION)
        return option_worth(mind, choice);
    switch (mind->game->decision.kind) {
    case IW_DECIDE_MULLIGAN: return choice.kind == IW_PASS ? keeping_worth(mind) : 0;
    case IW_DECIDE_TARGET:
        return asker == FRAME_PICK && (top_frame(mind->game) - 1)->kind == FRAME_ABILITY
                   ? target_worth(mind, choice)
                   : (asker == FRAME_USE ? -1.0F : 1.0F) *
                         losing_worth(mind, card_of(mind, choice));
    case IW_DECIDE_DISCARD:
    case IW_DECIDE_MEMORY: return losing_worth(mind, card_of(mind, choice));
    case IW_DECIDE_DESTINATION: return destination_worth(mind, choice);
    case IW_DECIDE_MAKE_ROOM: return making_room_worth(mind, choice);
    case IW_DECIDE_SERVER: return server_worth(mind, (Server)choice.value);
    case IW_DECIDE_ARRANGEMENT: return arranging_worth(mind, card_of(mind, choice));
    case IW_DECIDE_SUBROUTINE: return subroutine_worth(mind, choice);
    case IW_DECIDE_COUNTER: return counter_worth(mind, card_of(mind, choice));
    case IW_DECIDE_NUMBER: return x_worth(mind, choice.value);
    default: return 0;
    }
}
