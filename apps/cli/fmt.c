// `icewright fmt`.
#include "apps/cli/cli.h"

static ExitStatus fmt_command(const Arguments *arguments) {
    return usage_error(arguments->command, "this is not implemented");
}

const Command FMT_COMMAND = {"fmt", "", "Not implemented.", "icewright fmt", 0, 0, fmt_command};
