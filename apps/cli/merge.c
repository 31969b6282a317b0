// The `merge` command.
#include "apps/cli/playing.h"

enum { MAX_REPORT_BYTES = 8 << 20 }; // A comparison of the largest decks takes under 1 MB.

// Adds the file to `*sum`, which is NULL before the first.
static bool merge_file(Report **sum, const char *path, Text *error) {
    Text json = {0};
    Text cause = {0};
    Report *part = NULL;
    if (read_file(path, MAX_REPORT_BYTES, &json, error))
        part = report_read_json(text_string(&json), json.length, &cause);
    if (cause.length) {
        text_format(error, "%s: %s", path, cause.bytes);
    } else if (part && !*sum) {
        *sum = part;
        part = NULL;
    } else if (part && !report_merge(*sum, part, &cause)) {
        text_format(error, "%s does not go with the reports before it: %s", path, cause.bytes);
    }
    report_destroy(part);
    text_destroy(&cause);
    text_destroy(&json);
    return !error->length;
}

static ExitStatus conclude(const Report *report, const Arguments *arguments) {
    ExitStatus status = deliver_report(report, arguments);
    Text message = {0};
    if (report->range_count > 1) {
        report_describe_ranges(report, &message);
        fprintf(stderr, "note: there are gaps; these are games %s\n", message.bytes);
        text_destroy(&message);
    }
    for (int version = 0; version < report->version_count; version++)
        if (describe_fault(report, version, &message))
            status = input_error(&message);
    return status;
}

static ExitStatus merge_command(const Arguments *arguments) {
    ExitStatus status = check_report_paths(arguments);
    Report *sum = NULL;
    Text error = {0};
    for (int i = 0; status == FINE && i < arguments->operand_count; i++)
        if (!merge_file(&sum, arguments->operands[i], &error))
            status = input_error(&error);
    if (status == FINE && sum)
        status = conclude(sum, arguments);
    report_destroy(sum);
    return status;
}

const Command MERGE_COMMAND = {"merge",
                               "REPORT...",
                               "Join the JSON reports of games that `sim` played apart.",
                               "icewright merge first.json second.json --html report.html",
                               WITH_REPORTS,
                               0,
                               merge_command};
