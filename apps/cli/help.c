// The tables of commands and options, as `--help`, as a man page and as completion for a shell.
#include "apps/cli/cli.h"
#include "toolkit/shelf/shelf.h"

#define SUMMARY "a card language and rules engine for Netrunner"
#define ABOUT_PATHS                                                                           \
    "A PATH is a .card file or a folder of them; without one, a command covers the built-in " \
    "cards."

// ---- --help

void print_overview(FILE *stream) {
    fputs("Icewright: " SUMMARY ".\n\nusage: icewright COMMAND [ARGUMENTS]\n\n", stream);
    for (const Command *const *command = COMMANDS; *command; command++)
        fprintf(stream, "  %-12s%s\n", (*command)->name, (*command)->summary);
    fputs("\n" ABOUT_PATHS "\nFor more: icewright COMMAND --help\n\n"
          "example: icewright sim --corp corp-starter --runner runner-starter\n",
          stream);
}

static void add_usage(const Command *command, Text *out) {
    text_format(out, "icewright %s%s%s", command->name, *command->operands ? " " : "",
                command->operands);
    for (Option option = 0; option < OPTION_COUNT; option++)
        if (command->required & BIT(option) && OPTIONS[option].value)
            text_format(out, " --%s %s", OPTIONS[option].name, OPTIONS[option].value);
    text_add(out, " [OPTIONS]");
}

// `indent` stands in for a letter that it lacks.
static void add_option(const OptionInfo *option, const char *indent, Text *out) {
    if (option->letter)
        text_format(out, "-%c, ", option->letter);
    text_format(out, "%s--%s %s", option->letter ? "" : indent, option->name,
                option->value ? option->value : "");
}

void print_help(const Command *command) {
    Text text = {0};
    add_usage(command, &text);
    printf("usage: %s\n\n%s\n\n", text.bytes, command->summary);
    for (Option option = 0; option < OPTION_COUNT; option++) {
        text_truncate(&text, 0);
        add_option(&OPTIONS[option], "    ", &text);
        if (command_accepts(command, option))
            printf("  %-22s%s\n", text.bytes, OPTIONS[option].help);
    }
    printf("\nexample: %s\n", command->example);
    text_destroy(&text);
}

static ExitStatus deliver(const Arguments *arguments, Text *text) {
    if (arguments->values[OPTION_OUTPUT])
        return save(arguments->values[OPTION_OUTPUT], text, REPLACE_NAMED);
    print_text(text);
    return FINE;
}

// ---- The man page

// A line of text under a request. Hyphens and quotes stay as they would be typed.
static void add_roff(const char *request, const char *text, Text *out) {
    text_format(out, "%s\n\\&", request);
    for (; *text; text++)
        text_format(out,
                    *text == '-'    ? "\\%c"
                    : *text == '\'' ? "\\(aq"
                    : *text == '`'  ? "\\(ga"
                                    : "%c",
                    *text);
    text_add(out, "\n");
}

static void add_section(const Command *command, Text *out) {
    Text text = {0};
    add_usage(command, &text);
    add_roff(".SS", text.bytes, out);
    add_roff(".PP", command->summary, out);
    for (Option option = 0; option < OPTION_COUNT; option++) {
        if (!(command->options & BIT(option)))
            continue;
        text_truncate(&text, 0);
        add_option(&OPTIONS[option], "", &text);
        add_roff(".TP\n.B", text.bytes, out);
        add_roff(".br", OPTIONS[option].help, out);
    }
    add_roff(".PP\nExample:\n.I", command->example, out);
    text_destroy(&text);
}

static ExitStatus man_command(const Arguments *arguments) {
    Text page = {0};
    text_add(&page, ".TH ICEWRIGHT 1 \"\" \"Icewright " ICEWRIGHT_VERSION "\"\n.nh\n.ad l\n"
                    ".SH NAME\nicewright \\- " SUMMARY "\n");
    add_roff(".SH SYNOPSIS", "icewright COMMAND [ARGUMENTS]", &page);
    add_roff(".SH DESCRIPTION",
             "Icewright checks, tests and compiles cards, writes their docs, and plays games with "
             "them. " ABOUT_PATHS " A DECK is a file or the name of a built-in deck.",
             &page);
    text_add(&page, ".SH COMMANDS\n");
    for (const Command *const *command = COMMANDS; *command; command++)
        add_section(*command, &page);
    add_roff(".SH EXIT STATUS",
             "0 if all is well, 1 if the input has problems, 2 for wrong usage, and 130 if sim was "
             "stopped.",
             &page);
    add_roff(".SH ENVIRONMENT\n.TP\n.B NO_COLOR", "If it is set, messages have no colour.", &page);
    add_roff(".SH SEE ALSO", "The manual, which starts at share/doc/icewright/README.md.", &page);
    return deliver(arguments, &page);
}

const Command MAN_COMMAND = {
    "man", "", "Print the man page.", "icewright man | man -l -", WITH(OUTPUT), 0, man_command};

// ---- Completion

// What an option takes, if that is a word from a list.
static void add_values(Option option, Text *out) {
    static const char *const VALUES[OPTION_COUNT] = {[OPTION_FORMAT] = "html markdown json",
                                                     [OPTION_PAPER] = "a4 letter",
                                                     [OPTION_HQ_ACCESS] = "private open"};
    const char *value = OPTIONS[option].value;
    if (VALUES[option])
        text_add(out, VALUES[option]);
    else if (option == OPTION_DECK_FORMAT)
        shelf_list(FORMAT_SHELF, "", out);
    else if (same_text(value, "DECK"))
        text_add(out, "$decks");
    else if (same_text(value, "A"))
        text_add(out, "random beginner rules mcts");
    else if (same_text(value, "VIEWER"))
        text_add(out, "corp runner spectator");
}

static void add_cases(const Command *command, Text *out) {
    Text names = {0};
    for (Option option = 0; option < OPTION_COUNT; option++) {
        if (!command_accepts(command, option))
            continue;
        text_format(&names, " --%s", OPTIONS[option].name);
        if (!OPTIONS[option].value)
            continue;
        text_format(out, "    '%s --%s '*) words=\"", command->name, OPTIONS[option].name);
        add_values(option, out);
        text_add(out, "\" ;;\n");
    }
    text_format(out, "    '%s '*' -'*) words='%s' ;;\n", command->name, text_string(&names));
    if (same_text(command->operands, "DECK"))
        text_format(out, "    '%s '*) words=$decks ;;\n", command->name);
    text_destroy(&names);
}

static ExitStatus completion_command(const Arguments *arguments) {
    Text script = {0};
    text_add(&script,
             "# Completion for icewright. Where no word fits, the shell offers files.\n"
             "_icewright() {\n    local typed=${COMP_WORDS[COMP_CWORD]} words='' decks='\n");
    shelf_list(DECK_SHELF, "        ", &script);
    text_add(&script, "'\n    case \"${COMP_WORDS[1]} ${COMP_WORDS[COMP_CWORD - 1]} $typed\" in\n");
    for (const Command *const *command = COMMANDS; *command; command++)
        add_cases(*command, &script);
    text_add(&script, "    esac\n    ((COMP_CWORD > 1)) || words='--help --version");
    for (const Command *const *command = COMMANDS; *command; command++)
        text_format(&script, " %s", (*command)->name);
    text_add(&script, "'\n    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$typed\")\n}\n"
                      "complete -o default -F _icewright icewright\n");
    return deliver(arguments, &script);
}

const Command COMPLETION_COMMAND = {"completion",
                                    "",
                                    "Print the completion for bash.",
                                    "source <(icewright completion)",
                                    WITH(OUTPUT),
                                    0,
                                    completion_command};
