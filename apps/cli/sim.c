// The `sim` command.
#include "apps/cli/playing.h"
#include "toolkit/files/ledger.h"

#include <inttypes.h>

typedef struct {
    const Arguments *arguments;
    const Plan *plan;
    Progress progress;
    Text ledger; // Of the folder of records.
    Text error;  // From writing a record.
} Session;

static bool on_progress(void *context, const Report *so_far) {
    Session *session = context;
    progress_show(&session->progress, so_far, session->plan->games);
    return !was_interrupted();
}

static void print_log(const Plan *plan, uint64_t number, int version, const Story *story) {
    Text name = {0};
    describe_game(number, version, &name);
    if (plan->games > 1 || plan->version_count > 1)
        printf("%s==== %s ====\n", number > plan->first || version ? "\n" : "", name.bytes);
    printf("%s%s: %s.\n", text_string(&story->log), name.bytes, text_string(&story->ending));
    text_destroy(&name);
}

static bool keep_record(Session *session, const char *name, const Text *record) {
    Text path = {0};
    path_join(session->arguments->values[OPTION_RECORD], name, &path);
    bool own = ledger_vouches_for(&session->ledger, path.bytes, name);
    bool kept =
        file_holds(path.bytes, record) ||
        write_file(path.bytes, record, own ? REPLACE_OUTPUT : REPLACE_NOTHING, &session->error);
    if (kept && !ledger_lists(&session->ledger, name, record))
        ledger_add(&session->ledger, name, record);
    text_destroy(&path);
    return kept;
}

static bool on_game(void *context, uint64_t number, int version, const Story *story) {
    Session *session = context;
    if (session->plan->keep_logs) {
        progress_clear(&session->progress);
        print_log(session->plan, number, version, story);
    }
    if (!session->plan->keep_records)
        return true;
    Text name = {0};
    text_format(&name, "game-%" PRIu64 "%s.json", number, version == VARIANT ? "-variant" : "");
    bool kept = keep_record(session, name.bytes, &story->record);
    text_destroy(&name);
    return kept;
}

static Report *simulate_with_ledger(Session *session) {
    Text path = {0};
    path_join(session->arguments->values[OPTION_RECORD], ".icewright-records", &path);
    ledger_read(&session->ledger, path.bytes);
    size_t listed = session->ledger.length;
    Report *report = simulate(session->plan, &session->error);
    if (session->ledger.length > listed)
        write_file(path.bytes, &session->ledger, REPLACE_OUTPUT, &session->error);
    text_destroy(&session->ledger);
    text_destroy(&path);
    return report;
}

static ExitStatus report_faults(const Report *report, const Arguments *arguments) {
    ExitStatus status = FINE;
    for (int version = 0; version < report->version_count; version++) {
        Text message = {0};
        if (!describe_fault(report, version, &message))
            continue;
        text_add(&message, "\nTo see it again:\n  ");
        describe_command(arguments, &message);
        text_format(&message, " --first %" PRIu64 " --log corp",
                    report->tallies[version].first_fault);
        status = input_error(&message);
    }
    return status;
}

static void report_unfinished(const Report *report, const Plan *plan, const Arguments *arguments) {
    Text message = {0};
    text_format(&message, "stopped after %" PRIu64 " of %" PRIu64 " games", report->games,
                plan->games);
    if (report->games)
        text_add(&message, ": ");
    report_describe_ranges(report, &message);
    text_add(&message, arguments->values[OPTION_JSON]
                           ? ". To play the rest, for `icewright merge`:\n  "
                           : ". To play the rest:\n  ");
    describe_command(arguments, &message);
    text_format(&message, " --first %" PRIu64 " --games %" PRIu64 "%s", plan->first + report->games,
                plan->games - report->games, arguments->values[OPTION_JSON] ? " --json" : "");
    input_error(&message);
}

static ExitStatus conclude(Session *session, const Report *report) {
    const Arguments *arguments = session->arguments;
    ExitStatus status = deliver_report(report, arguments);
    if (report_faults(report, arguments) != FINE)
        status = BAD_INPUT;
    if (session->error.length)
        status = input_error(&session->error);
    if (report->games == session->plan->games)
        return status;
    report_unfinished(report, session->plan, arguments);
    return status == FINE ? INTERRUPTED : status;
}

static ExitStatus play(Plan plan, const Arguments *arguments) {
    Session session = {arguments, &plan};
    if (plan.keep_records && !make_folder(arguments->values[OPTION_RECORD], &session.error))
        return input_error(&session.error);
    ExitStatus status = check_report_paths(arguments);
    if (status != FINE)
        return status;
    plan.context = &session;
    plan.on_progress = on_progress;
    plan.on_game = on_game;
    catch_interruptions();
    Report *report =
        plan.keep_records ? simulate_with_ledger(&session) : simulate(&plan, &session.error);
    progress_clear(&session.progress);
    status = report ? conclude(&session, report) : input_error(&session.error);
    report_destroy(report);
    return status;
}

static ExitStatus sim_command(const Arguments *arguments) {
    Request request;
    ExitStatus status = request_read(&request, arguments);
    if (status == FINE)
        status = play(request.plan, arguments);
    request_destroy(&request);
    return status;
}

const Command SIM_COMMAND = {
    "sim",
    "",
    "Play games between two decks, and report who wins, how, and with which cards.",
    "icewright sim --corp corp-starter --runner runner-starter --games 10000 --html report.html",
    WITH(CORP) | WITH(RUNNER) | WITH(CORP_AI) | WITH(RUNNER_AI) | WITH(GAMES) | WITH(SEED) |
        WITH(FIRST) | WITH(THREADS) | WITH(POINTS) | WITH(LOG) | WITH(HQ_ACCESS) | WITH(RECORD) |
        WITH(VS_CARDS) | WITH(VS_CORP) | WITH(VS_RUNNER) | WITH(VS_CORP_AI) | WITH(VS_RUNNER_AI) |
        WITH_DECKS | WITH_REPORTS,
    WITH(CORP) | WITH(RUNNER),
    sim_command};
