// The public interface to balance reports.
#include "toolkit/library/library.h"
#include "toolkit/sim/sim.h"

#include <inttypes.h>

static bool add_version(Plan *plan, const IwVersion *given, Text *error) {
    Version *version = &plan->versions[plan->version_count++];
    IwMatch *match = &version->match;
    version->pool = given->pool;
    match->options = given->options;
    match->options.stops = IW_STOP_AT_CHOICES;
    if (!match->options.points_to_win)
        match->options.points_to_win = iw_deck_points_to_win(&given->decks[CORP], given->pool);
    for (Side side = CORP; side < SIDE_COUNT; side++) {
        match->decks[side] = given->decks[side];
        version->deck_names[side] =
            given->deck_names[side] ? given->deck_names[side] : SIDE_WORDS[side];
        version->player_names[side] = given->players[side] ? given->players[side] : "rules";
        if (!iw_player_read(&match->players[side], version->player_names[side], error))
            return false;
    }
    return true;
}

IwReport *iw_report_play(const IwVersion *baseline, const IwVersion *variant, uint64_t first,
                         uint64_t games, IwText *error) {
    Plan plan = {.first = first, .games = games};
    if (first > MAX_GAMES || games > MAX_GAMES) {
        text_format(error, "games are numbered and counted up to %" PRIu64, MAX_GAMES);
        return NULL;
    }
    bool ready =
        add_version(&plan, baseline, error) && (!variant || add_version(&plan, variant, error));
    return ready ? simulate_here(&plan, error) : NULL;
}

bool iw_report_merge(IwReport *sum, const IwReport *part, IwText *error) {
    return report_merge(sum, part, error);
}

void iw_report_write(const IwReport *report, IwReportForm form, IwText *out) {
    switch (form) {
    case IW_AS_JSON: report_write_json(report, out); break;
    case IW_AS_TEXT: report_write_text(report, out); break;
    case IW_AS_CSV: report_write_csv(report, out); break;
    case IW_AS_HTML: report_write_html(report, out); break;
    }
}

IwReport *iw_report_read(const char *json, size_t length, IwText *error) {
    return report_read_json(json, length, error);
}

void iw_report_destroy(IwReport *report) {
    report_destroy(report);
}
