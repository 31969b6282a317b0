// Playing a plan's games one after another, for a caller that shares them out for itself.
#include "toolkit/sim/play/play.h"

#include "interp/support/clock.h"

Report *simulate_here(const Plan *plan, Text *error) {
    double start = clock_seconds();
    Setup setup = {plan};
    Report *report = setup_prepare(&setup, error);
    if (!report)
        return NULL;
    IwGame *game = iw_game_create();
    Luck luck = {0};
    for (uint64_t number = plan->first; number < plan->first + plan->games; number++) {
        Outcome outcomes[MAX_VERSIONS] = {0};
        play_versions(&setup, game, &luck, number, outcomes);
        count_outcomes(report, number, outcomes);
        for (int version = 0; version < plan->version_count; version++)
            story_destroy(&outcomes[version].story);
    }
    luck_destroy(&luck);
    iw_game_destroy(game);
    report->seconds = clock_seconds() - start;
    return report;
}
