// What the commands of `icewright` share.
#pragma once

#include "toolkit/shelf/cards.h"

#include "interp/support/json.h"
#include <stdio.h>

// The last is what a shell gives for a program that Ctrl-C has ended.
typedef enum { FINE, BAD_INPUT, BAD_USAGE, INTERRUPTED = 130 } ExitStatus;

typedef enum {
#define OPTION(id, ...) OPTION_##id,
#include "apps/cli/options.def"
#undef OPTION
    OPTION_COUNT
} Option;

typedef struct {
    const char *name;
    char letter;       // Or 0.
    const char *value; // What it takes, or NULL for a switch.
    const char *help;
} OptionInfo;

extern const OptionInfo OPTIONS[OPTION_COUNT];

typedef struct {
    const char *command;
    const char *values[OPTION_COUNT]; // NULL if not given; "" for a switch that was.
    const char **operands;
    int operand_count;
    const char **card_paths; // Every --cards.
    int card_path_count;
    const char **identities; // Every --identity.
    int identity_count;
} Arguments;

typedef struct {
    const char *name;
    const char *operands;
    const char *summary;
    const char *example;
    uint64_t options, required;
    ExitStatus (*run)(const Arguments *arguments);
} Command;

#define WITH(option) BIT(OPTION_##option)
#define WITH_DECKS (WITH(IDENTITY) | WITH(DECK_FORMAT) | WITH(DATE) | WITH(CARDS))

#define COMMAND(name) extern const Command name##_COMMAND;
#include "apps/cli/commands.def"
#undef COMMAND

extern const Command *const COMMANDS[]; // Ends with NULL.

static inline bool command_accepts(const Command *command, Option option) {
    return option == OPTION_HELP || command->options & BIT(option);
}

// ---- help.c

void print_overview(FILE *stream);
void print_help(const Command *command);

// ---- arguments.c

// Reports what is wrong, if anything is.
bool arguments_parse(Arguments *arguments, const Command *command, int count, char **words);
void arguments_destroy(Arguments *arguments);

// Leaves `number` as it is if the option was not given. Reports a value that is out of range.
bool read_number(const Arguments *arguments, Option option, uint64_t least, uint64_t most,
                 uint64_t *number);

// The same for `corp`, `runner` or `spectator`, which is NOBODY.
bool read_viewer(const Arguments *arguments, Option option, int *viewer);

uint64_t count_processors(uint64_t most);

// ---- output.c

ExitStatus usage_error(const char *command, const char *format, ...) PRINTF_LIKE(2, 3);
ExitStatus input_error(Text *message);                                  // Destroys the message.
void print_text(Text *text);                                            // Destroys the text.
void print_json(cJSON *json);                                           // Deletes the value.
void add_json(cJSON *json, Text *out);                                  // Deletes the value.
ExitStatus save(const char *path, Text *contents, Replacing replacing); // Destroys the contents.
bool wants_colour(FILE *stream);
void print_diagnostics(const Diagnostics *diagnostics);
void print_lines(FILE *stream, const char *prefix, const Text *lines);

static inline const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

// ---- cards.c

void cards_note_replacements(const Cards *cards);

// Prints notes and errors, and returns whether there is a pool.
bool cards_report(Cards *cards);

// Loads the cards that the operands name, reports, and runs `use` if all is well.
typedef ExitStatus CardsUser(const Cards *cards, const Arguments *arguments);
ExitStatus with_cards(const Arguments *arguments, Purpose purpose, CardsUser *use);

// ---- decks.c

// What --format, --date and --identity ask for.
typedef struct {
    IwFormat *format; // NULL without --format. The caller destroys it.
    DefinitionId identities[SIDE_COUNT];
    bool has_identity[SIDE_COUNT];
} DeckOptions;

// Reports what is wrong, if anything is.
ExitStatus deck_options_read(DeckOptions *options, const IwPool *pool, const Arguments *arguments);

static inline const DefinitionId *deck_options_identity(const DeckOptions *options, Side side) {
    return options->has_identity[side] ? &options->identities[side] : NULL;
}

// From a file, or else a set's deck or a built-in one of that name; `identity` can be NULL. Reports
// notes and errors, and also adds the errors to `errors`.
bool load_deck(IwDeck *deck, const Cards *cards, const char *name, const DefinitionId *identity,
               const IwFormat *format, Text *errors);

// The same for one side of a game, with a warning if the deck is not legal.
bool load_deck_to_play(IwDeck *deck, const Cards *cards, const char *name, Side side,
                       const DeckOptions *options);
