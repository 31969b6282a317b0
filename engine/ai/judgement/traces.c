// What each player would spend on a trace.
#include "engine/ai/judgement/judgement.h"

TraceContest trace_between(Mind *mind, const Forecast *success, const Forecast *failure, int gap) {
    TraceContest trace = {.gap = gap};
    for (Side side = CORP; side < SIDE_COUNT; side++) {
        float gain = forecast_worth(mind, side, success) - forecast_worth(mind, side, failure);
        trace.stakes[side] = to_side(side, gain);
        trace.credits[side] = fewer(success->outcome.credits[side], failure->outcome.credits[side]);
    }
    return trace;
}

// What it takes from a player to pay so much more; or NEVER if they cannot.
static float paying(Mind *mind, const TraceContest *trace, Side side, int credits) {
    int spent = trace->credits[side];
    if (credits > mind->credits[side] + spent + (side == RUNNER ? mind->loose_credits : 0))
        return NEVER;
    return credits_worth(mind, side, spent - credits) - credits_worth(mind, side, spent);
}

int runner_bid(Mind *mind, const TraceContest *trace, int corp_bid) {
    int needed = trace->gap + corp_bid;
    return needed > 0 && paying(mind, trace, RUNNER, needed) > -trace->stakes[RUNNER] ? needed : 0;
}

// A credit that only draws one from the Runner is seldom worth it, so this is mostly nothing, or
// the least that they will not match.
int corp_bid(Mind *mind, const TraceContest *trace) {
    int best = 0;
    float most = NEVER;
    for (int bid = 0; paying(mind, trace, CORP, bid) > NEVER; bid++) {
        int reply = runner_bid(mind, trace, bid);
        bool succeeds = trace->gap + bid > reply;
        float worth = paying(mind, trace, CORP, bid) +
                      (succeeds ? trace->stakes[CORP]
                                : -mind->rates[CORP].spite * paying(mind, trace, RUNNER, reply));
        if (worth > most + 0.5F) {
            best = bid;
            most = worth;
        }
        if (succeeds)
            break;
    }
    return best;
}
