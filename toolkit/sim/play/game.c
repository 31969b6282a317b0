// Playing one game, watching what becomes of its cards, and counting it.
#include "toolkit/sim/play/play.h"

#include "interp/support/memory.h"
#include "toolkit/sim/report/tally.h"

typedef struct {
    const Setup *setup;
    int version;
    Luck *luck;                // NULL if the seed alone deals the versions alike.
    const IwWatcher *recorder; // Or NULL.
    uint8_t reached[CARD_IDS]; // A set of milestones for each card.
    uint32_t resolved[CARD_IDS];
} Watch;

static void note_card(void *context, const IwTable *table, CardId card, Zone zone, bool active) {
    uint8_t *reached = &((Watch *)context)->reached[card];
    if (zone_in(zone, ZONES_HANDS))
        *reached |= BIT(DRAWN);
    else if (zone_in(zone, ZONES_INSTALLED | BIT(ZONE_PLAY)))
        *reached |= BIT(DRAWN) | BIT(PLAYED);
    else if (zone_in(zone, ZONES_DECKS) && iw_game_status(table->game).turn == 0)
        *reached = 0; // A mulligan.
    if (active && zone_in(zone, ZONES_IN_SERVERS | BIT(ZONE_CORP_SCORE)))
        *reached |= BIT(REZZED_OR_SCORED);
}

static void note_ability(void *context, AbilityId ability) {
    Watch *watch = context;
    const Roster *roster = &watch->setup->rosters[watch->version];
    watch->resolved[roster->abilities[ability].card] |= 1U << roster->abilities[ability].number;
}

static int note_chance(void *context, const IwTable *table, const IwChance *chance) {
    const Watch *watch = context;
    const Roster *roster = &watch->setup->rosters[watch->version];
    IwChance settled = *chance;
    if (watch->luck && watch->version == BASELINE)
        luck_keep(watch->luck, roster, chance);
    else if (watch->luck)
        settled.picked = luck_follow(watch->luck, roster, chance);
    if (watch->recorder)
        watch->recorder->pick_card(watch->recorder->context, table, &settled);
    return settled.picked;
}

static void note_choice(void *context, const IwTable *table, int choice) {
    const IwWatcher *recorder = ((const Watch *)context)->recorder;
    recorder->before_choice(recorder->context, table, choice);
}

static Result result_of(IwStatus status) {
    switch (status.ending) {
    case IW_WON_ON_POINTS: return status.winner == CORP ? CORP_ON_POINTS : RUNNER_ON_POINTS;
    case IW_FLATLINE: return CORP_BY_FLATLINE;
    case IW_RD_EXHAUSTED: return RUNNER_BY_EMPTY_RD;
    case IW_DRAW_ON_POINTS: return DRAW_ON_POINTS;
    case IW_TURN_LIMIT: return DRAW_BY_TURN_LIMIT;
    default: return FAULTED;
    }
}

static void sum_up(const Watch *watch, const IwGame *game, int decisions, Outcome *outcome) {
    const Roster *roster = &watch->setup->rosters[watch->version];
    IwStatus status = iw_game_status(game);
    *outcome = (Outcome){result_of(status), status.turn < LONGEST_GAME ? status.turn : LONGEST_GAME,
                         decisions > 0 ? decisions : 0};
    for (int id = 1; id <= roster->count; id++) {
        outcome->reached[roster->cards[id].side][roster->cards[id].row] |= watch->reached[id];
        outcome->resolved[roster->cards[id].side][roster->cards[id].row] |= watch->resolved[id];
    }
}

static void tell(const Watch *watch, IwTable *table, const IwRecorder *recorder, Outcome *outcome) {
    const Plan *plan = watch->setup->plan;
    const Version *version = &plan->versions[watch->version];
    Story *story = &outcome->story;
    if (iw_game_status(table->game).ending == IW_PLAYING)
        text_add(&story->ending, "a player made a choice that was not listed");
    else if (plan->keep_logs || outcome->result == FAULTED)
        iw_ending_describe(table, &story->ending);
    if (plan->keep_logs)
        iw_log_describe(table->log, table->pool, plan->viewer, &story->log);
    if (recorder)
        iw_recorder_write(recorder, table, version->match.decks, &story->record);
}

static bool play(Watch *watch, IwGame *game, uint64_t number, Outcome *outcome) {
    const Plan *plan = watch->setup->plan;
    const Version *version = &plan->versions[watch->version];
    IwMatch match = version->match;
    match.options.seed = plan->versions[BASELINE].match.options.seed;
    match.halt = &watch->setup->halt;
    IwRecorder *recorder = plan->keep_records ? iw_recorder_create() : NULL;
    watch->recorder = recorder ? iw_recorder_watcher(recorder) : NULL;
    IwWatcher watcher = {watch, .ability_ran = note_ability, .card_placed = note_card,
                         .pick_card = recorder || watch->luck ? note_chance : NULL,
                         .before_choice = recorder ? note_choice : NULL};
    IwTable table = {game, version->pool, recorder || plan->keep_logs ? iw_log_create() : NULL,
                     &watcher};
    int decisions = iw_match_play(&table, &match, number);
    bool finished = decisions >= 0 || !match.halt->asked;
    if (finished) {
        sum_up(watch, game, decisions, outcome);
        tell(watch, &table, recorder, outcome);
    }
    iw_log_destroy(table.log);
    iw_recorder_destroy(recorder);
    return finished;
}

bool play_versions(const Setup *setup, IwGame *game, Luck *luck, uint64_t number,
                   Outcome *outcomes) {
    if (setup->lists_differ)
        luck_reset(luck, setup->plan->versions[BASELINE].match.options.seed, number);
    for (int version = 0; version < setup->plan->version_count; version++) {
        Watch watch = {setup, version, setup->lists_differ ? luck : NULL};
        if (play(&watch, game, number, &outcomes[version]))
            continue;
        if (version == VARIANT)
            story_destroy(&outcomes[BASELINE].story);
        return false;
    }
    return true;
}

void story_destroy(Story *story) {
    text_destroy(&story->log);
    text_destroy(&story->record);
    text_destroy(&story->ending);
}

static void count_cards(Seat *seat, const uint8_t *reached, const uint32_t *resolved, bool won) {
    for (int row = 0; row < seat->card_count; row++) {
        CardTally *card = &seat->cards[row];
        card->resolved |= resolved[row];
        for (Milestone milestone = 0; row && reached[row] >> milestone; milestone++) {
            bool counts = reached[row] & BIT(milestone);
            card->reached[milestone].games += counts;
            card->reached[milestone].wins += counts && won;
        }
    }
}

static void count_outcome(Tally *tally, uint64_t number, const Outcome *outcome) {
    Side winner = RESULTS[outcome->result].winner;
    if (outcome->result == FAULTED && !tally->results[FAULTED]) {
        tally->first_fault = number;
        text_add_printable(&tally->fault, text_string(&outcome->story.ending), SIZE_MAX);
    }
    tally->results[outcome->result]++;
    tally->lengths[winner][outcome->turns]++;
    tally->decisions += (uint64_t)outcome->decisions;
    for (Side side = CORP; side < SIDE_COUNT; side++)
        count_cards(&tally->seats[side], outcome->reached[side], outcome->resolved[side],
                    side == winner);
}

void count_outcomes(Report *report, uint64_t number, const Outcome *outcomes) {
    if (!report->games++)
        APPEND(report->ranges, report->range_count, (Range){number});
    report->ranges->last = number;
    for (int version = 0; version < report->version_count; version++)
        count_outcome(&report->tallies[version], number, &outcomes[version]);
    if (report->version_count > VARIANT)
        report->pairs[RESULTS[outcomes[BASELINE].result].winner]
                     [RESULTS[outcomes[VARIANT].result].winner]++;
}
