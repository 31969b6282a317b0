// `icewright explain`.
#include "apps/cli/cli.h"

static ExitStatus explain_command(const Arguments *arguments) {
    return usage_error(arguments->command, "this is not implemented");
}

const Command EXPLAIN_COMMAND = {"explain", "", "Not implemented.", "icewright explain",
                                 0,         0,  explain_command};
