// The `sim` command.
#include "apps/cli/cli.h"
#include "apps/embed/built_in.h"
#include "apps/sim/sim.h"
#include "interp/memory.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { MAX_DECK_BYTES = 256 << 10, MAX_POINTS = 99, USUAL_GAMES = 1000 };

#define MAX_GAMES UINT64_C(1000000000000)

static const char *const VIEWERS[] = {[CORP] = "corp", [RUNNER] = "runner", [NOBODY] = "spectator"};

typedef struct {
    IwMatch match;
    uint64_t first, games, threads;
    int viewer; // Whose log to print, or -1.
} Plan;

// ---- Decks

// A built-in deck's name is that of its file, without the folder and the suffix.
static const Source *find_built_in_deck(const char *name, Text *names) {
    for (int i = 0; i < BUILT_IN_DECKS_COUNT; i++) {
        const char *base = strrchr(BUILT_IN_DECKS[i].name, '/') + 1;
        size_t length = strcspn(base, ".");
        if (strlen(name) == length && strncmp(name, base, length) == 0)
            return &BUILT_IN_DECKS[i];
        text_format(names, "\n  %.*s", (int)length, base);
    }
    return NULL;
}

static bool read_decklist(const char *name, Text *list, Text *error) {
    Text names = {0};
    bool is_file = access(name, F_OK) == 0;
    const Source *built_in = is_file ? NULL : find_built_in_deck(name, &names);
    if (built_in)
        text_add(list, built_in->text);
    else if (!is_file)
        text_format(error, "%s: there is no such file or built-in deck. The built-in decks are:%s",
                    name, text_string(&names));
    else if (read_file(name, MAX_DECK_BYTES, list, error) &&
             strlen(text_string(list)) != list->length)
        text_format(error, "%s: this is not a text file", name);
    text_destroy(&names);
    return error->length == 0;
}

static bool load_deck(const IwPool *pool, const char *name, Side side, IwDeck *deck) {
    Text list = {0};
    Text error = {0};
    bool loaded = read_decklist(name, &list, &error);
    if (!loaded) {
        input_error(&error);
    } else if (!(loaded = iw_deck_read(deck, pool, name, text_string(&list), &error))) {
        fputs(text_string(&error), stderr);
    } else if (!(loaded = pool->definitions[deck->identity].side == side)) {
        text_format(&error, "%s: this is a deck for %s, and was given as --%s", name,
                    SIDE_NAMES[opponent(side)], SIDE_WORDS[side]);
        input_error(&error);
    }
    text_destroy(&list);
    text_destroy(&error);
    return loaded;
}

// ---- Options

static bool read_player(const Arguments *arguments, Option option, IwPlayer **player) {
    *player = iw_random_player;
    const char *name = arguments->values[option];
    if (!name || same_text(name, "random"))
        return true;
    usage_error(arguments->command, "there is no player called `%s`; there is `random`", name);
    return false;
}

static bool read_viewer(const Arguments *arguments, int *viewer) {
    const char *name = arguments->values[OPTION_LOG];
    for (int i = 0; name && i < COUNT_OF(VIEWERS); i++)
        if (same_text(name, VIEWERS[i]))
            *viewer = i;
    if (!name || (*viewer >= 0 && !arguments->values[OPTION_JSON]))
        return true;
    usage_error(arguments->command,
                "--log takes `corp`, `runner` or `spectator`, and does not go with --json");
    return false;
}

static bool read_plan(const Arguments *arguments, Plan *plan) {
    long processors = sysconf(_SC_NPROCESSORS_ONLN);
    uint64_t points = 0;
    *plan = (Plan){.match.options.seed = 1,
                   .games = arguments->values[OPTION_LOG] ? 1 : USUAL_GAMES,
                   .threads = processors > 0 ? (uint64_t)processors : 1,
                   .viewer = -1};
    bool understood =
        read_number(arguments, OPTION_GAMES, 1, MAX_GAMES, &plan->games) &&
        read_number(arguments, OPTION_FIRST, 0, MAX_GAMES, &plan->first) &&
        read_number(arguments, OPTION_SEED, 0, UINT64_MAX, &plan->match.options.seed) &&
        read_number(arguments, OPTION_THREADS, 1, MAX_THREADS, &plan->threads) &&
        read_number(arguments, OPTION_POINTS, 1, MAX_POINTS, &points) &&
        read_player(arguments, OPTION_CORP_AI, &plan->match.players[CORP]) &&
        read_player(arguments, OPTION_RUNNER_AI, &plan->match.players[RUNNER]) &&
        read_viewer(arguments, &plan->viewer);
    plan->match.options.points_to_win = (int)points;
    return understood;
}

// ---- Results

// Plays a game again, to tell how it went: with its log if there is a viewer.
static void retell(const IwPool *pool, const Plan *plan, uint64_t index, int viewer, Text *out) {
    IwTable table = {iw_game_create(), pool, iw_log_create()};
    iw_match_play(&table, &plan->match, index);
    if (viewer >= 0)
        iw_log_describe(table.log, pool, (Side)viewer, out);
    text_format(out, "Game %" PRIu64 ": ", index);
    iw_ending_describe(&table, out);
    text_add(out, ".\n");
    iw_log_destroy(table.log);
    iw_game_destroy(table.game);
}

static uint64_t draws(const Tally *tally) {
    return tally->endings[IW_DRAW_ON_POINTS] + tally->endings[IW_TURN_LIMIT];
}

static void print_tally_in_json(const Tally *tally, double seconds) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "games", (double)tally->games);
    cJSON_AddNumberToObject(json, "corp_wins", (double)tally->wins[CORP]);
    cJSON_AddNumberToObject(json, "runner_wins", (double)tally->wins[RUNNER]);
    cJSON_AddNumberToObject(json, "draws", (double)draws(tally));
    cJSON_AddNumberToObject(json, "faults", (double)tally->endings[IW_FAULT]);
    cJSON_AddNumberToObject(json, "decisions", (double)tally->decisions);
    cJSON_AddNumberToObject(json, "seconds", seconds);
    print_json(json);
}

static void print_share(const char *what, uint64_t count, const Tally *tally) {
    printf("%-16s%10" PRIu64 "  %5.1f%%\n", what, count,
           100.0 * (double)count / (double)tally->games);
}

static void print_tally(const Tally *tally, const Plan *plan, double seconds) {
    double games = (double)tally->games;
    printf("%" PRIu64 " game%s to %d points, in %.2f s\n", tally->games, plural(tally->games),
           plan->match.options.points_to_win, seconds);
    print_share("Corp wins", tally->wins[CORP], tally);
    print_share("  on points", tally->wins[CORP] - tally->endings[IW_FLATLINE], tally);
    print_share("  by flatline", tally->endings[IW_FLATLINE], tally);
    print_share("Runner wins", tally->wins[RUNNER], tally);
    print_share("  on points", tally->wins[RUNNER] - tally->endings[IW_RD_EXHAUSTED], tally);
    print_share("  by empty R&D", tally->endings[IW_RD_EXHAUSTED], tally);
    print_share("Draws", draws(tally), tally);
    print_share("Faults", tally->endings[IW_FAULT], tally);
    printf("A game took %.1f turns and %.1f decisions on average.\n", (double)tally->turns / games,
           (double)tally->decisions / games);
}

static void report_fault(const IwPool *pool, const Plan *plan, uint64_t index) {
    Text message = {0};
    retell(pool, plan, index, -1, &message);
    text_format(&message,
                "To see it, play the same decks with: --seed %" PRIu64 " --first %" PRIu64
                " --games 1 --log corp",
                plan->match.options.seed, index);
    input_error(&message);
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static ExitStatus play(const IwPool *pool, const Arguments *arguments, Plan *plan) {
    IwMatch *match = &plan->match;
    bool corp = load_deck(pool, arguments->values[OPTION_CORP], CORP, &match->decks[CORP]);
    bool runner = load_deck(pool, arguments->values[OPTION_RUNNER], RUNNER, &match->decks[RUNNER]);
    if (!corp || !runner)
        return BAD_INPUT;
    if (!match->options.points_to_win)
        match->options.points_to_win = iw_deck_points_to_win(&match->decks[CORP], pool);
    for (uint64_t i = 0; plan->viewer >= 0 && i < plan->games; i++) {
        Text story = {0};
        retell(pool, plan, plan->first + i, plan->viewer, &story);
        print_text(&story);
    }
    double start = now();
    Tally tally = simulate(pool, match, plan->first, plan->games, (int)plan->threads);
    if (arguments->values[OPTION_JSON])
        print_tally_in_json(&tally, now() - start);
    else if (plan->viewer < 0)
        print_tally(&tally, plan, now() - start);
    if (tally.endings[IW_FAULT])
        report_fault(pool, plan, tally.first_fault);
    return tally.endings[IW_FAULT] ? BAD_INPUT : FINE;
}

ExitStatus sim_command(const Arguments *arguments) {
    Plan plan;
    if (!read_plan(arguments, &plan))
        return BAD_USAGE;
    Cards cards;
    cards_load(&cards, arguments->card_paths, arguments->card_path_count, FOR_USE);
    ExitStatus status = cards_report(&cards) ? play(cards.pool, arguments, &plan) : BAD_INPUT;
    cards_destroy(&cards);
    return status;
}
