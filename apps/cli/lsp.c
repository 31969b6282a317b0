// `icewright lsp`.
#include "apps/cli/cli.h"

static ExitStatus lsp_command(const Arguments *arguments) {
    return usage_error(arguments->command, "this is not implemented");
}

const Command LSP_COMMAND = {"lsp", "", "Not implemented.", "icewright lsp", 0, 0, lsp_command};
