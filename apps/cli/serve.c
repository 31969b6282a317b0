// `icewright serve` and `backup`.
#include "apps/cli/cli.h"
#include "apps/server/origins.h"
#include "apps/server/server.h"

#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { USUAL_PORT = 8642, MAX_PORT = 65535, MAX_PACE = 5000 };

static bool find_folder(const Arguments *arguments, Text *folder) {
    const char *data_home = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    if (arguments->values[OPTION_DATA])
        text_add(folder, arguments->values[OPTION_DATA]);
    else if (data_home && *data_home == '/')
        path_join(data_home, "icewright", folder);
    else if (home && *home)
        path_join(home, ".local/share/icewright", folder);
    if (!folder->length)
        usage_error(arguments->command, "give --data a folder to save games in");
    return folder->length;
}

static bool read_options(const Arguments *arguments, ServerOptions *options) {
    uint64_t port = USUAL_PORT;
    uint64_t pace = USUAL_PACE;
    const char *address = arguments->values[OPTION_LISTEN];
    const char *url = arguments->values[OPTION_PUBLIC_URL];
    if (arguments->operand_count)
        usage_error(arguments->command, "it takes no paths; give fan sets with --cards");
    else if (url && !is_public_url(url))
        usage_error(arguments->command,
                    "--public-url takes an address such as https://example.org/netrunner/");
    else if (read_number(arguments, OPTION_PORT, 0, MAX_PORT, &port) &&
             read_number(arguments, OPTION_PACE, 0, MAX_PACE, &pace))
        *options = (ServerOptions){address ? address : "127.0.0.1",
                                   (int)port,
                                   url,
                                   .images = arguments->values[OPTION_IMAGES],
                                   .pace = (int)pace,
                                   .searches = (int)count_processors(INT_MAX)};
    return options->address;
}

static void announce_sets(const WebServer *server, const char *url) {
    const cJSON *key;
    cJSON_ArrayForEach (key, server_set_keys(server)) {
        Text name = {0};
        text_add_printable(&name, key->string, MAX_TITLE);
        fprintf(stderr, "The playtests of %s, for its author: %sset.html#%s\n", text_string(&name),
                url, key->valuestring);
        text_destroy(&name);
    }
}

static void announce_images(const WebServer *server) {
    int unmatched;
    int found = server_count_images(server, &unmatched);
    if (found)
        fprintf(stderr, "Cards with an image: %d. Images whose names are those of no card: %d.\n",
                found, unmatched);
}

static void announce(const ServerOptions *options, const WebServer *server) {
    bool everywhere = same_text(options->address, "0.0.0.0") || same_text(options->address, "::");
    int port = server_port(server);
    Text url = {0};
    text_format(&url,
                !everywhere && strchr(options->address, ':') ? "http://[%s]:%d/" : "http://%s:%d/",
                everywhere ? "127.0.0.1" : options->address, port);
    announce_sets(server, url.bytes);
    announce_images(server);
    puts(url.bytes);
    fflush(stdout);
    text_destroy(&url);
    fprintf(stderr, "Open that in a browser. Games are saved in %s. Ctrl-C stops the server.\n",
            options->folder);
    if (everywhere)
        fprintf(stderr, "Others on your network can open this machine's address, with port %d.\n",
                port);
}

// The signals are blocked before any thread starts, so that only this one takes them.
static ExitStatus serve(const ServerOptions *options, const Cards *cards) {
    sigset_t stopping;
    sigemptyset(&stopping);
    sigaddset(&stopping, SIGINT);
    sigaddset(&stopping, SIGTERM);
    sigprocmask(SIG_BLOCK, &stopping, NULL);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN); // A write that is too large then fails, and is reported.
    umask(S_IRWXG | S_IRWXO); // The saved games hold every seat's token.
    Text error = {0};
    WebServer *server = server_start(options, cards, &error);
    if (!server)
        return input_error(&error);
    announce(options, server);
    sigwait(&stopping, &(int){0});
    server_stop(server);
    return FINE;
}

static ExitStatus serve_command(const Arguments *arguments) {
    ServerOptions options = {0};
    Text folder = {0};
    if (!read_options(arguments, &options) || !find_folder(arguments, &folder))
        return BAD_USAGE;
    options.folder = folder.bytes;
    Cards cards;
    cards_load_to_play(&cards, arguments->card_paths, arguments->card_path_count, FOR_NAMES);
    if (cards.pool && !cards.compilation)
        text_add(&cards.problem,
                 "cards cannot be drawn from bytecode; give --cards the .card files");
    ExitStatus status =
        cards_report(&cards) && cards.compilation ? serve(&options, &cards) : BAD_INPUT;
    cards_destroy(&cards);
    text_destroy(&folder);
    return status;
}

static ExitStatus backup_command(const Arguments *arguments) {
    Text folder = {0};
    Text error = {0};
    if (!find_folder(arguments, &folder))
        return BAD_USAGE;
    umask(S_IRWXG | S_IRWXO);
    bool copied = server_back_up(folder.bytes, arguments->operands[0], &error);
    if (copied)
        fprintf(stderr, "wrote %s\n", arguments->operands[0]);
    text_destroy(&folder);
    return copied ? FINE : input_error(&error);
}

const Command BACKUP_COMMAND = {
    "backup",
    "FILE",
    "Copy the saved games to a new file, even while they are being played.",
    "icewright backup games-monday.sqlite",
    WITH(DATA),
    0,
    backup_command};

const Command SERVE_COMMAND = {"serve",
                               "",
                               "Play in a browser, and write cards there.",
                               "icewright serve --port 8642 --cards night_market",
                               WITH(PORT) | WITH(LISTEN) | WITH(PUBLIC_URL) | WITH(DATA) |
                                   WITH(IMAGES) | WITH(PACE) | WITH(CARDS),
                               0,
                               serve_command};
