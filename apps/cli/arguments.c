#include "apps/cli/cli.h"
#include "interp/support/memory.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

// What getopt returns for an operand, and for the first of our long options.
enum { OPERAND = 1, FIRST_OPTION = 256 };

const OptionInfo OPTIONS[] = {
#define OPTION(id, ...) {__VA_ARGS__},
#include "apps/cli/options.def"
#undef OPTION
};

static void describe_options(const Command *command, struct option *longs, Text *letters) {
    text_add(letters,
             "-:"); // Operands come in order, and a missing value is told from a wrong name.
    for (Option option = 0; option < OPTION_COUNT; option++) {
        if (!command_accepts(command, option))
            continue;
        *longs++ = (struct option){OPTIONS[option].name,
                                   OPTIONS[option].value ? required_argument : no_argument, NULL,
                                   FIRST_OPTION + (int)option};
        if (OPTIONS[option].letter)
            text_format(letters, OPTIONS[option].value ? "%c:" : "%c", OPTIONS[option].letter);
    }
}

static bool take(Arguments *arguments, int found, const char *word) {
    if (found == '?' || found == ':') {
        usage_error(arguments->command,
                    found == '?' ? "`%s` is not an option of this command" : "`%s` needs a value",
                    word);
        return false;
    }
    if (found == FIRST_OPTION + OPTION_VS_CARDS && arguments->values[OPTION_VS_CARDS]) {
        usage_error(arguments->command, "--vs-cards takes one path; put the cards in one folder");
        return false;
    }
    if (found == OPERAND)
        APPEND(arguments->operands, arguments->operand_count, optarg);
    if (found == FIRST_OPTION + OPTION_CARDS)
        APPEND(arguments->card_paths, arguments->card_path_count, optarg);
    if (found == FIRST_OPTION + OPTION_IDENTITY)
        APPEND(arguments->identities, arguments->identity_count, optarg);
    for (Option option = 0; option < OPTION_COUNT; option++)
        if (found == FIRST_OPTION + (int)option || found == OPTIONS[option].letter)
            arguments->values[option] = OPTIONS[option].value ? optarg : "";
    return true;
}

static bool is_complete(const Arguments *arguments, const Command *command) {
    for (Option option = 0; option < OPTION_COUNT; option++) {
        if (!(command->required & BIT(option)) ||
            (arguments->values[option] && *arguments->values[option]))
            continue;
        usage_error(command->name, "--%s %s is needed", OPTIONS[option].name,
                    OPTIONS[option].value);
        return false;
    }
    int wanted = *command->operands ? 1 : 0;
    for (const char *at = command->operands; *at; at++)
        wanted += *at == ' ';
    if (*command->operands == '[' || arguments->operand_count == wanted ||
        (arguments->operand_count && has_suffix(command->operands, "...")))
        return true;
    if (arguments->operand_count < wanted)
        usage_error(command->name, "%s is needed", command->operands);
    else
        usage_error(command->name,
                    "`%s` was not expected; put quotes around anything with spaces in it",
                    arguments->operands[wanted]);
    return false;
}

bool arguments_parse(Arguments *arguments, const Command *command, int count, char **words) {
    *arguments = (Arguments){command->name};
    struct option longs[OPTION_COUNT + 1] = {{0}};
    Text letters = {0};
    describe_options(command, longs, &letters);
    bool understood = true;
    for (int found, at = 1;
         understood && (found = getopt_long(count, words, letters.bytes, longs, NULL)) != -1;
         at = optind)
        understood = take(arguments, found, words[at]);
    text_destroy(&letters);
    for (int i = optind; i < count; i++)
        APPEND(arguments->operands, arguments->operand_count, words[i]);
    return understood && (arguments->values[OPTION_HELP] || is_complete(arguments, command));
}

void arguments_destroy(Arguments *arguments) {
    memory_free(arguments->operands);
    memory_free(arguments->card_paths);
    memory_free(arguments->identities);
}

bool read_number(const Arguments *arguments, Option option, uint64_t least, uint64_t most,
                 uint64_t *number) {
    const char *value = arguments->values[option];
    if (!value)
        return true;
    char *end;
    errno = 0;
    *number = strtoull(value, &end, 10);
    if (isdigit((unsigned char)*value) && !*end && !errno && *number >= least && *number <= most)
        return true;
    usage_error(arguments->command,
                "--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not `%s`",
                OPTIONS[option].name, least, most, value);
    return false;
}

bool read_viewer(const Arguments *arguments, Option option, int *viewer) {
    const char *name = arguments->values[option];
    if (!name || (*viewer = viewer_named(name)) >= 0)
        return true;
    usage_error(arguments->command, "--%s takes `corp`, `runner` or `spectator`, not `%s`",
                OPTIONS[option].name, name);
    return false;
}

uint64_t count_processors(uint64_t most) {
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count < 1 ? 1 : (uint64_t)count < most ? (uint64_t)count : most;
}
