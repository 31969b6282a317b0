// Printing and saving the report of some games.
#include "apps/cli/playing.h"
#include "interp/memory.h"

#include <errno.h>
#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>

static const struct {
    Option option;
    void (*write)(const Report *report, Text *out);
} FILES[] = {{OPTION_CSV, report_write_csv}, {OPTION_HTML, report_write_html}};

// 0, or the errno that writing would give.
static int problem_writing(const char *path) {
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return S_ISDIR(status.st_mode) ? EISDIR : 0;
    Text folder = {0};
    text_format(&folder, "%.*s.", (int)(path_last_part(path) - path), path);
    int problem = access(folder.bytes, W_OK) == 0 ? 0 : errno;
    text_destroy(&folder);
    return problem;
}

ExitStatus check_report_paths(const Arguments *arguments) {
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        const char *path = arguments->values[FILES[i].option];
        if (!path)
            continue;
        // Its name was left out, and the next word must not be written over.
        if (!*path || *path == '-' || has_suffix(path, ".json"))
            return usage_error(
                arguments->command,
                "--csv and --html each take the name of a .csv or .html file to write, not `%s`",
                path);
        int problem = problem_writing(path);
        if (!problem)
            continue;
        Text error = {0};
        text_format(&error, "%s: %s", path, strerror(problem));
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
        if (save(path, &contents) != FINE)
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
