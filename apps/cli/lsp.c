// `icewright lsp`.
#include "toolkit/authoring/lsp/lsp.h"
#include "apps/cli/cli.h"

#include <signal.h>
#include <unistd.h>

static ExitStatus lsp_command(const Arguments *arguments) {
    if (arguments->operand_count)
        return usage_error(arguments->command, "it takes no paths: the editor sends the files");
    if (isatty(STDIN_FILENO))
        fputs("This is for an editor to start: see docs/editors.md. Press Ctrl-D to leave.\n",
              stderr);
    signal(SIGPIPE, SIG_IGN); // An editor that has gone is noticed when a write fails.
    return lsp_serve(stdin, stdout) ? FINE : BAD_INPUT;
}

const Command LSP_COMMAND = {"lsp",
                             "",
                             "Serve an editor with errors, completion, help and formatting.",
                             "icewright lsp --stdio",
                             WITH(STDIO),
                             0,
                             lsp_command};
