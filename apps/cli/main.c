#include "apps/cli/cli.h"
#include "interp/memory.h"
#include "interp/spelling.h"

#include <errno.h>
#include <stdio.h>

#define WITH(option) (1U << OPTION_##option)
#define WITH_DECKS (WITH(IDENTITY) | WITH(DECK_FORMAT) | WITH(DATE) | WITH(CARDS))

static const Command COMMANDS[] = {
    {"check", "[PATH...]", "Check cards and their tests for mistakes.", "icewright check my_set/",
     WITH(JSON), 0, check_command},
    {"test", "[PATH...]", "Run the tests in card files.", "icewright test my_set/my_card.card",
     WITH(JSON), 0, test_command},
    {"cards", "[PATH...]", "List cards with their generated text.",
     "icewright cards my_set/ --json", WITH(JSON), 0, cards_command},
    {"docs", "[PATH...]", "Write card docs into a folder.",
     "icewright docs my_set/ -o site --format markdown", WITH(OUTPUT) | WITH(FORMAT), WITH(OUTPUT),
     docs_command},
    {"compile", "[PATH...]", "Compile cards, with the built-in ones, to a bytecode file.",
     "icewright compile my_set/ -o my_set.iwb", WITH(OUTPUT), WITH(OUTPUT), compile_command},
    {"disasm", "CARD", "Show the bytecode of a card, named by its title or code.",
     "icewright disasm \"Urtica Cipher\"", WITH(CARDS), 0, disasm_command},
    {"deck", "DECK", "Read a decklist, or a built-in deck, and check that it is legal.",
     "icewright deck my_deck.txt --format startup", WITH_DECKS | WITH(JSON), 0, deck_command},
    {"sim", "", "Play games between two decks.",
     "icewright sim --corp corp-starter --runner runner-starter --games 10000",
     WITH(CORP) | WITH(RUNNER) | WITH(CORP_AI) | WITH(RUNNER_AI) | WITH(GAMES) | WITH(SEED) |
         WITH(FIRST) | WITH(THREADS) | WITH(POINTS) | WITH(LOG) | WITH(HQ_ACCESS) | WITH(RECORD) |
         WITH_DECKS | WITH(JSON),
     WITH(CORP) | WITH(RUNNER), sim_command},
    {"replay", "FILE", "Play a record back, and print its log.",
     "icewright replay records/game-0.json --as runner", WITH(AS) | WITH(CARDS), 0, replay_command},
};

static void print_overview(FILE *stream) {
    fputs("Icewright: a card language and rules engine for Netrunner.\n\nusage: icewright COMMAND "
          "[ARGUMENTS]\n\n",
          stream);
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        fprintf(stream, "  %-9s%s\n", COMMANDS[i].name, COMMANDS[i].summary);
    fputs("\nA PATH is a .card file or a folder of them; without one, a command covers the "
          "built-in cards.\n"
          "For more: icewright COMMAND --help\n\nexample: icewright sim --corp corp-starter "
          "--runner runner-starter\n",
          stream);
}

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
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (same_text(argv[1], COMMANDS[i].name))
            return run_command(&COMMANDS[i], argc - 1, argv + 1);
        suggestion_consider(&suggestion, COMMANDS[i].name);
    }
    if (suggestion.nearest)
        return usage_error(NULL, "there is no command `%s`; did you mean `%s`?", argv[1],
                           suggestion.nearest);
    return usage_error(NULL, "there is no command `%s`", argv[1]);
}

int main(int argc, char **argv) {
    ExitStatus status = run(argc, argv);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return (int)status;
    fprintf(stderr, "icewright: could not write the output: %s\n", strerror(errno));
    return BAD_INPUT;
}
