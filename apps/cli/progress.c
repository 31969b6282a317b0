// A long run at the terminal: how far it has come, and stopping it.
#include "apps/cli/playing.h"

#include <inttypes.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { BAR_WIDTH = 20, USUAL_COLUMNS = 80, MINUTE = 60, HOUR = 60 * MINUTE };

static const double REDRAW_SECONDS = 0.2; // A run that is over sooner shows nothing.

static atomic_bool interrupted; // The signal can come to any thread.

static void note_interruption(int signal) {
    (void)signal;
    interrupted = true;
}

void catch_interruptions(void) {
    struct sigaction action = {.sa_handler = note_interruption, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

bool was_interrupted(void) {
    return interrupted;
}

static void describe_time_left(double seconds, Text *out) {
    if (seconds < 2 * MINUTE)
        text_format(out, ", %.0f s left", seconds);
    else if (seconds < 2 * HOUR)
        text_format(out, ", %.0f min left", seconds / MINUTE);
    else
        text_format(out, ", %.0f h left", seconds / HOUR);
}

static void describe_progress(const Report *so_far, uint64_t games, Text *out) {
    double done = (double)so_far->games;
    text_add(out, "[");
    for (uint64_t i = 1; i <= BAR_WIDTH; i++)
        text_add(out, i * games <= BAR_WIDTH * so_far->games ? "#" : " ");
    text_format(out, "] %" PRIu64 " of %" PRIu64 " games", so_far->games, games);
    if (!so_far->games)
        return;
    describe_time_left(so_far->seconds * ((double)games - done) / done, out);
    text_add(out, ", Corp");
    for (int version = 0; version < so_far->version_count; version++)
        text_format(out, "%s %.1f%%", version ? " vs" : "",
                    100 * (double)tally_wins(&so_far->tallies[version], CORP) / done);
}

void progress_show(Progress *progress, const Report *so_far, uint64_t games) {
    if (so_far->seconds < progress->drawn_at + REDRAW_SECONDS || !isatty(STDERR_FILENO))
        return;
    // A line that wrapped could not be drawn over.
    struct winsize size = {0};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &size);
    Text line = {0};
    describe_progress(so_far, games, &line);
    fprintf(stderr, "\r%.*s\033[K", (size.ws_col ? size.ws_col : USUAL_COLUMNS) - 1, line.bytes);
    text_destroy(&line);
    *progress = (Progress){true, so_far->seconds};
}

void progress_clear(Progress *progress) {
    if (progress->shown)
        fputs("\r\033[K", stderr);
    progress->shown = false;
}
