// What `sim` and `merge` share.
#pragma once

#include "apps/cli/cli.h"
#include "toolkit/sim/sim.h"

#define WITH_REPORTS (WITH(JSON) | WITH(CSV) | WITH(HTML))

// ---- sim_plan.c

// A plan, and what its versions point into.
typedef struct {
    Plan plan;
    IwFormat *formats[MAX_VERSIONS];
    Cards cards[MAX_VERSIONS]; // The variant's are empty if it has the baseline's.
    Text names[MAX_VERSIONS];  // Of those cards.
} Request;

// Reports what is wrong, if anything is. The request is to be destroyed either way.
ExitStatus request_read(Request *request, const Arguments *arguments);
void request_destroy(Request *request);

// The command with the same match and seed, to which a range of games can be added.
void describe_command(const Arguments *arguments, Text *out);

// ---- progress.c

// From here on Ctrl-C, or a request to terminate, only sets a flag.
void catch_interruptions(void);
bool was_interrupted(void);

// Keeps one line of standard error up to date, if that is a terminal.
typedef struct {
    bool shown;
    double drawn_at;
} Progress;

void progress_show(Progress *progress, const Report *so_far, uint64_t games);
void progress_clear(Progress *progress);

// ---- reports.c

// So that no long run ends by finding that its report has nowhere to go.
ExitStatus check_report_paths(const Arguments *arguments);

// Prints the report, unless logs have taken its place, and writes the files that were asked for.
ExitStatus deliver_report(const Report *report, const Arguments *arguments);

// Says how a version's first fault came about. Returns false if it had none.
bool describe_fault(const Report *report, int version, Text *out);

// Such as "Game 3" or "Game 3 of the variant".
void describe_game(uint64_t number, int version, Text *out);
