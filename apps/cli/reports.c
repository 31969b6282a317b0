// Printing and saving the report of some games.
#include "apps/cli/playing.h"
#include "interp/support/memory.h"

#include <inttypes.h>
#include <stdlib.h>

static const struct {
    Option option;
    void (*write)(const Report *report, Text *out);
} FILES[] = {{OPTION_CSV, report_write_csv}, {OPTION_HTML, report_write_html}};

// Neither need exist yet.
static bool name_one_file(const char *a, const char *b) {
    char *real[2];
    for (int i = 0; i < 2; i++) {
        Text folder = {0};
        const char *path = i ? b : a;
        text_format(&folder, "%.*s.", (int)(path_last_part(path) - path), path);
        real[i] = path_resolve(folder.bytes);
        text_destroy(&folder);
    }
    bool same = real[0] && real[1] && same_text(real[0], real[1]) &&
                same_text(path_last_part(a), path_last_part(b));
    free(real[0]);
    free(real[1]);
    return same;
}

ExitStatus check_report_paths(const Arguments *arguments) {
    const char *const *values = arguments->values;
    if (values[OPTION_CSV] && values[OPTION_HTML] &&
        name_one_file(values[OPTION_CSV], values[OPTION_HTML]))
        return usage_error(arguments->command, "--csv and --html each need a file of their own");
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        const char *path = values[FILES[i].option];
        Text error = {0};
        // Its name was left out, and the next word must not be written over.
        if (path && (!*path || *path == '-' || has_suffix(path, ".json")))
            return usage_error(
                arguments->command,
                "--csv and --html each take the name of a .csv or .html file to write, not `%s`",
                path);
        if (path && !may_write_file(path, REPLACE_NAMED, &error))
            return input_error(&error);
    }
    return FINE;
}

ExitStatus deliver_report(const Report *report, const Arguments *arguments) {
    Text out = {0};
    if (arguments->values[OPTION_JSON])
        report_write_json(report, &out);
    else if (!arguments->values[OPTION_LOG])
        report_write_text(report, &out);
    // The files come first, as Ctrl-C may have ended whatever was reading the output.
    ExitStatus status = FINE;
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        const char *path = arguments->values[FILES[i].option];
        Text contents = {0};
        if (!path || !report->games) // No games are no reason to replace an earlier report.
            continue;
        FILES[i].write(report, &contents);
        if (save(path, &contents, REPLACE_NAMED) != FINE)
            status = BAD_INPUT;
    }
    print_text(&out);
    fflush(stdout); // So that any message about the games comes after them.
    return status;
}

void describe_game(uint64_t number, int version, Text *out) {
    text_format(out, "Game %" PRIu64 "%s", number, version == VARIANT ? " of the variant" : "");
}

bool describe_fault(const Report *report, int version, Text *out) {
    const Tally *tally = &report->tallies[version];
    if (!tally->results[FAULTED])
        return false;
    describe_game(tally->first_fault, version, out);
    text_format(out, ": %s.", text_string(&tally->fault));
    return true;
}
