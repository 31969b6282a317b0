#include "apps/cli/cli.h"

#include "interp/support/memory.h"
#include "interp/support/spelling.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

const Command *const COMMANDS[] = {
#define COMMAND(name) &name##_COMMAND,
#include "apps/cli/commands.def"
#undef COMMAND
    NULL};

static ExitStatus run_command(const Command *command, int count, char **words) {
    Arguments arguments;
    ExitStatus status = arguments_parse(&arguments, command, count, words) ? FINE : BAD_USAGE;
    if (status == FINE && arguments.values[OPTION_HELP])
        print_help(command);
    else if (status == FINE)
        status = command->run(&arguments);
    arguments_destroy(&arguments);
    return status;
}

static ExitStatus run(int argc, char **argv) {
    if (argc < 2 || same_text(argv[1], "--help") || same_text(argv[1], "-h") ||
        same_text(argv[1], "help")) {
        print_overview(argc < 2 ? stderr : stdout);
        return argc < 2 ? BAD_USAGE : FINE;
    }
    if (same_text(argv[1], "--version")) {
        puts("icewright " ICEWRIGHT_VERSION);
        return FINE;
    }
    Suggestion suggestion = {.typed = argv[1]};
    for (int i = 0; COMMANDS[i]; i++) {
        if (same_text(argv[1], COMMANDS[i]->name))
            return run_command(COMMANDS[i], argc - 1, argv + 1);
        suggestion_consider(&suggestion, COMMANDS[i]->name);
    }
    if (suggestion.nearest)
        return usage_error(NULL, "there is no command `%s`; did you mean `%s`?", argv[1],
                           suggestion.nearest);
    return usage_error(NULL, "there is no command `%s`", argv[1]);
}

// Any thread may come here, with locks held, so it leaves without tidying up.
static void leave_for_want_of_memory(void) {
    stop_replacing_files();
    fputs("icewright: out of memory\n", stderr);
    _Exit(BAD_INPUT);
}

int main(int argc, char **argv) {
    iw_on_out_of_memory(leave_for_want_of_memory);
    cJSON_InitHooks(
        &(cJSON_Hooks){memory_take, memory_free}); // Or it would blame the file that it reads.
    guard_inputs();
    signal(SIGXFSZ,
           SIG_IGN); // So that a file past the system's limit is an error like a full disk.
    ExitStatus status = run(argc, argv);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return (int)status;
    fprintf(stderr, "icewright: could not write the output: %s\n", strerror(errno));
    return BAD_INPUT;
}
