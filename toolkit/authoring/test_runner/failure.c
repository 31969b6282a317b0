// A failed test in words.
#include "toolkit/authoring/test_runner/test_runner.h"

enum { MAX_SHOWN = 400 }; // Of a name or a step. Real ones fit on a line.

static void add_lines(const char *prefix, const Text *lines, Text *out) {
    for (const char *at = text_string(lines); *at; at += strcspn(at, "\n") + 1)
        text_format(out, "%s%.*s\n", prefix, (int)strcspn(at, "\n"), at);
}

static void add_choices(const Failure *failure, Text *out) {
    const char *step = text_string(&failure->steps);
    if (failure->choices.length)
        text_add(out, "  The legal choices, and the steps that take them:\n");
    for (const char *at = text_string(&failure->choices); *at; at += strcspn(at, "\n") + 1) {
        int length = (int)strcspn(step, "\n");
        text_format(out, "    - %.*s  `%.*s`\n", (int)strcspn(at, "\n"), at, length, step);
        step += length + 1;
    }
}

static void add_field(const char *label, const char *value, Text *out) {
    text_format(out, "  %-10s", label);
    text_add_printable(out, value, MAX_SHOWN);
    text_add(out, "\n");
}

void failure_describe(const Failure *failure, const TestCase *test, Text *out) {
    text_format(out, "%s:%u: test failed: ", test->file, failure->line);
    text_add_printable(out, test->name, MAX_SHOWN);
    text_add(out, "\n");
    add_field("Expected:", text_string(&failure->expected), out);
    add_field("Actual:", text_string(&failure->actual), out);
    if (failure->log.length)
        text_format(out, "  The log, as %s reads it:\n", SIDE_NAMES[failure->reader]);
    else if (failure->step)
        text_add(out, "  The log is empty.\n");
    add_lines("    ", &failure->log, out);
    if (failure->trial.length)
        text_add(out, "  Only as a trial, in a copy of the game:\n");
    add_lines("    ", &failure->trial, out);
    if (failure->question.length)
        text_format(out, "  %s\n", text_string(&failure->question));
    add_choices(failure, out);
    if (failure->by_luck)
        text_add(
            out,
            "  It passes with other luck. Fix what is random with `chance picks \"Title\"`.\n");
}

void failure_destroy(Failure *failure) {
    text_destroy(&failure->expected);
    text_destroy(&failure->actual);
    text_destroy(&failure->log);
    text_destroy(&failure->trial);
    text_destroy(&failure->steps);
    text_destroy(&failure->question);
    text_destroy(&failure->choices);
}
