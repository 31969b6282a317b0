// Running a command again whenever its cards are saved.
//
// It rereads the cards a few times a second and compares them, rather than asking the system what
// has changed. So it works on any system and any drive, however an editor saves, and for files
// that come and go; and a set is small enough to read in a millisecond or two.
#include "apps/cli/testing.h"
#include "toolkit/files/sets.h"

#include <signal.h>
#include <time.h>
#include <unistd.h>

enum { POLL_NANOSECONDS = 150 * 1000 * 1000 }; // Under what a person feels as a wait.

static volatile sig_atomic_t interrupted;

// A second signal is not caught, so that a long run can be cut short.
static void interrupt(int number) {
    interrupted = true;
    signal(number, SIG_DFL);
}

// All that would be compiled, or why it cannot be read.
static Text snapshot(const Arguments *arguments) {
    Text all = {0};
    Sources sources = {0};
    sources_gather_cards(&sources, arguments->operands, arguments->operand_count, &all);
    for (int i = 0; i < sources.count; i++) {
        text_format(&all, "%s %zu\n", sources.items[i].name, sources.items[i].length);
        text_add_bytes(&all, sources.items[i].text, sources.items[i].length);
    }
    sources_destroy(&sources);
    return all;
}

// Brings `seen` up to date.
static bool has_changed(const Arguments *arguments, Text *seen) {
    nanosleep(&(struct timespec){.tv_nsec = POLL_NANOSECONDS}, NULL);
    Text now = snapshot(arguments);
    bool changed =
        now.length != seen->length || memcmp(text_string(&now), text_string(seen), now.length) != 0;
    text_destroy(seen);
    *seen = now;
    return changed;
}

ExitStatus watch(const Arguments *arguments, ExitStatus (*run)(const Arguments *arguments)) {
    if (arguments->operand_count == 0)
        return usage_error(arguments->command, "--watch needs a file or a folder to watch");
    for (int i = 0; i < arguments->operand_count; i++)
        if (access(arguments->operands[i], F_OK) != 0)
            return run(arguments); // Which says what is wrong with the path.
    signal(SIGINT, interrupt);
    signal(SIGTERM, interrupt);
    ExitStatus status = FINE;
    Text seen = snapshot(arguments);
    while (!interrupted) {
        status = run(arguments);
        fflush(stdout);
        fputs("Watching for changes. Ctrl+C stops.\n", stderr);
        while (!interrupted && !has_changed(arguments, &seen)) {
        }
        while (!interrupted && has_changed(arguments, &seen)) { // Until the saving is over.
        }
        fputs("\n", stderr);
    }
    text_destroy(&seen);
    return status;
}
