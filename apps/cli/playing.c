// The `sim` command.
#include "apps/cli/cli.h"
#include "apps/embed/built_in.h"
#include "apps/sim/sim.h"
#include "interp/memory.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { MAX_POINTS = 99, USUAL_GAMES = 1000 };

#define MAX_GAMES UINT64_C(1000000000000)

typedef struct {
    IwMatch match;
    uint64_t first, games, threads;
    int viewer; // Whose log to print, or -1.
} Plan;

// ---- Options

static bool read_player(const Arguments *arguments, Option option, IwPlayer *player) {
    const char *name = arguments->values[option];
    Text error = {0};
    bool known = iw_player_read(player, name ? name : "random", &error);
    if (!known)
        usage_error(arguments->command, "%s", error.bytes);
    text_destroy(&error);
    return known;
}

static bool read_display(const Arguments *arguments, Plan *plan) {
    const char *access = arguments->values[OPTION_HQ_ACCESS];
    plan->match.options.open_hq_access = access && same_text(access, "open");
    if (access && !plan->match.options.open_hq_access && !same_text(access, "private"))
        usage_error(arguments->command, "--hq-access takes `private` or `open`, not `%s`", access);
    else if (arguments->values[OPTION_LOG] && arguments->values[OPTION_JSON])
        usage_error(arguments->command, "--log does not go with --json");
    else
        return read_viewer(arguments, OPTION_LOG, &plan->viewer);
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
        read_display(arguments, plan);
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

// Quoted so that a shell takes it as one word, whatever is in it.
static void add_option(const char *name, const char *value, Text *command) {
    if (!value)
        return;
    text_format(command, " --%s '", name);
    for (const char *at = value; *at; at++)
        text_format(command, *at == '\'' ? "'\\%c'" : "%c", *at);
    text_add(command, "'");
}

static void report_fault(const IwPool *pool, const Arguments *arguments, const Plan *plan,
                         uint64_t index) {
    Text message = {0};
    retell(pool, plan, index, -1, &message);
    text_add(&message, "To see it again:\n  icewright sim");
    add_option("corp", arguments->values[OPTION_CORP], &message);
    add_option("runner", arguments->values[OPTION_RUNNER], &message);
    add_option("corp-ai", arguments->values[OPTION_CORP_AI], &message);
    add_option("runner-ai", arguments->values[OPTION_RUNNER_AI], &message);
    add_option("points", arguments->values[OPTION_POINTS], &message);
    add_option("hq-access", arguments->values[OPTION_HQ_ACCESS], &message);
    for (int i = 0; i < arguments->identity_count; i++)
        add_option("identity", arguments->identities[i], &message);
    for (int i = 0; i < arguments->card_path_count; i++)
        add_option("cards", arguments->card_paths[i], &message);
    text_format(&message, " --seed %" PRIu64 " --first %" PRIu64 " --log corp",
                plan->match.options.seed, index);
    input_error(&message);
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static bool record_game(const IwPool *pool, const Plan *plan, uint64_t index,
                        const IwCardSource *sources, int count, const char *folder, Text *error) {
    IwRecorder *recorder = iw_recorder_create();
    IwTable table = {iw_game_create(), pool, iw_log_create(), iw_recorder_watcher(recorder)};
    Text record = {0};
    Text path = {0};
    iw_match_play(&table, &plan->match, index);
    iw_recorder_write(recorder, &table, plan->match.decks, sources, count, &record);
    text_format(&path, "%s/game-%" PRIu64 ".json", folder, index);
    bool written = write_file(path.bytes, &record, error);
    text_destroy(&path);
    text_destroy(&record);
    iw_log_destroy(table.log);
    iw_game_destroy(table.game);
    iw_recorder_destroy(recorder);
    return written;
}

// Games are played again for this, so that `seconds` is the time of play alone.
static bool record_games(const Cards *cards, const Plan *plan, const char *folder) {
    IwCardSource *sources = NULL;
    int count = 0;
    Text error = {0};
    for (int i = BUILT_IN_CARDS_COUNT; i < cards->sources.count; i++) {
        const Source *file = &cards->sources.items[i];
        const char *name = path_last_part(file->name); // Where it was on this machine is not kept.
        APPEND(sources, count, (IwCardSource){name, file->set, file->text});
    }
    if (count && !cards->compilation)
        text_add(&error, "a record holds the source of its cards, so give --cards the .card files "
                         "rather than bytecode");
    bool written = !error.length && make_folder(folder, &error);
    for (uint64_t i = 0; written && i < plan->games; i++)
        written = record_game(cards->pool, plan, plan->first + i, sources, count, folder, &error);
    if (!written)
        input_error(&error);
    memory_free(sources);
    return written;
}

static ExitStatus load_decks(const IwPool *pool, const Arguments *arguments, IwDeck *decks) {
    DeckOptions options;
    ExitStatus status = deck_options_read(&options, pool, arguments);
    if (status != FINE)
        return status;
    for (Side side = CORP; side < SIDE_COUNT; side++) {
        const char *name = arguments->values[side == CORP ? OPTION_CORP : OPTION_RUNNER];
        if (!load_deck_to_play(&decks[side], pool, name, side, &options))
            status = BAD_INPUT;
    }
    iw_format_destroy(options.format);
    return status;
}

static ExitStatus play(const Cards *cards, const Arguments *arguments, Plan *plan) {
    const IwPool *pool = cards->pool;
    IwMatch *match = &plan->match;
    ExitStatus status = load_decks(pool, arguments, match->decks);
    if (status != FINE)
        return status;
    if (!match->options.points_to_win)
        match->options.points_to_win = iw_deck_points_to_win(&match->decks[CORP], pool);
    for (uint64_t i = 0; plan->viewer >= 0 && i < plan->games; i++) {
        Text story = {0};
        if (plan->games > 1)
            text_format(&story, "%s==== Game %" PRIu64 " ====\n", i ? "\n" : "", plan->first + i);
        retell(pool, plan, plan->first + i, plan->viewer, &story);
        print_text(&story);
    }
    if (arguments->values[OPTION_RECORD] &&
        !record_games(cards, plan, arguments->values[OPTION_RECORD]))
        return BAD_INPUT;
    double start = now();
    Tally tally = simulate(pool, match, plan->first, plan->games, (int)plan->threads);
    if (arguments->values[OPTION_JSON])
        print_tally_in_json(&tally, now() - start);
    else if (plan->viewer < 0)
        print_tally(&tally, plan, now() - start);
    if (tally.endings[IW_FAULT])
        report_fault(pool, arguments, plan, tally.first_fault);
    return tally.endings[IW_FAULT] ? BAD_INPUT : FINE;
}

static ExitStatus sim_command(const Arguments *arguments) {
    Plan plan;
    if (!read_plan(arguments, &plan))
        return BAD_USAGE;
    Cards cards;
    cards_load(&cards, arguments->card_paths, arguments->card_path_count, FOR_USE);
    ExitStatus status = cards_report(&cards) ? play(&cards, arguments, &plan) : BAD_INPUT;
    cards_destroy(&cards);
    return status;
}

const Command SIM_COMMAND = {
    "sim",
    "",
    "Play games between two decks.",
    "icewright sim --corp corp-starter --runner runner-starter --games 10000",
    WITH(CORP) | WITH(RUNNER) | WITH(CORP_AI) | WITH(RUNNER_AI) | WITH(GAMES) | WITH(SEED) |
        WITH(FIRST) | WITH(THREADS) | WITH(POINTS) | WITH(LOG) | WITH(HQ_ACCESS) | WITH(RECORD) |
        WITH_DECKS | WITH(JSON),
    WITH(CORP) | WITH(RUNNER),
    sim_command};
