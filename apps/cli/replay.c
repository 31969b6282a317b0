// The `replay` command.
#include "apps/cli/cli.h"

#include <stdio.h>

static ExitStatus file_error(const char *path, Text *cause) {
    Text message = {0};
    text_format(&message, "%s: %s", path, text_string(cause));
    text_destroy(cause);
    return input_error(&message);
}

// The record's own log stands in whenever the game cannot be played through.
static ExitStatus replay(const IwRecord *record, const IwPool *pool, const char *path,
                         Side viewer) {
    IwTable table = {iw_game_create(), pool, iw_log_create()};
    Text log = {0};
    Text error = {0};
    bool faithful = pool && iw_record_replay(record, &table, IW_STOP_AT_CHOICES, &error);
    if (faithful) {
        iw_log_describe(table.log, pool, viewer, &log);
        size_t start = log.length;
        iw_ending_describe(&table, &log);
        text_capitalise(&log, start);
        text_add(&log, ".\n");
    } else {
        iw_record_log(record, viewer, &log);
        text_format(&error, "%s\nThe log shown is the one that was recorded.",
                    pool ? "" : "the cards do not compile");
    }
    print_text(&log);
    fflush(stdout);
    iw_log_destroy(table.log);
    iw_game_destroy(table.game);
    return faithful ? FINE : file_error(path, &error);
}

static IwRecord *open_record(const char *path) {
    Text contents = {0};
    Text error = {0};
    bool read = read_file(path, MAX_RECORD_BYTES, &contents, &error);
    IwRecord *record =
        read ? iw_record_read(text_string(&contents), contents.length, &error) : NULL;
    if (!read)
        input_error(&error);
    else if (!record)
        file_error(path, &error);
    text_destroy(&contents);
    return record;
}

static ExitStatus replay_command(const Arguments *arguments) {
    int viewer = NOBODY;
    if (!read_viewer(arguments, OPTION_AS, &viewer))
        return BAD_USAGE;
    IwRecord *record = open_record(arguments->operands[0]);
    if (!record)
        return BAD_INPUT;
    Cards cards;
    cards_load_recorded(&cards, record, arguments->card_paths, arguments->card_path_count);
    if (cards_report(&cards) && arguments->card_path_count &&
        cards.first == cards.pool->definition_count)
        fputs("note: --cards gave no card, so nothing has changed; to try a changed word, give the "
              "cards that use it too\n",
              stderr);
    ExitStatus status = replay(record, cards.pool, arguments->operands[0], (Side)viewer);
    cards_destroy(&cards);
    iw_record_destroy(record);
    return status;
}

const Command REPLAY_COMMAND = {"replay",
                                "FILE",
                                "Play a record back, and print its log.",
                                "icewright replay records/game-0.json --as runner",
                                WITH(AS) | WITH(CARDS),
                                0,
                                replay_command};
