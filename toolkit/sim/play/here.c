// Playing a plan's games one after another, and telling the caller of each.
#include "toolkit/sim/play/play.h"

#include "interp/support/clock.h"

bool hand_in_game(const Plan *plan, Outcome *outcomes, Report *report) {
    uint64_t number = plan->first + report->games;
    bool wanted = true;
    for (int version = 0; wanted && plan->on_game && version < plan->version_count; version++)
        wanted = plan->on_game(plan->context, number, version, &outcomes[version].story);
    if (wanted)
        count_outcomes(report, number, outcomes);
    for (int version = 0; version < plan->version_count; version++)
        story_destroy(&outcomes[version].story);
    return wanted;
}

bool tell_progress(const Plan *plan, Report *report, Stopwatch *watch) {
    report->seconds = clock_seconds() - watch->start;
    if (!plan->on_progress || report->seconds < watch->told + PROGRESS_SECONDS)
        return true;
    watch->told = report->seconds;
    return plan->on_progress(plan->context, report);
}

void play_here(const Setup *setup, Report *report) {
    const Plan *plan = setup->plan;
    Stopwatch watch = {clock_seconds()};
    IwGame *game = iw_game_create();
    Luck luck = {0};
    for (bool going = true; going && report->games < plan->games;) {
        Outcome outcomes[MAX_VERSIONS] = {0};
        play_versions(setup, game, &luck, plan->first + report->games, outcomes);
        going = hand_in_game(plan, outcomes, report) && tell_progress(plan, report, &watch);
    }
    luck_destroy(&luck);
    iw_game_destroy(game);
}

Report *simulate_here(const Plan *plan, Text *error) {
    Setup setup = {plan};
    Report *report = setup_prepare(&setup, error);
    if (report)
        play_here(&setup, report);
    setup_destroy(&setup);
    return report;
}
