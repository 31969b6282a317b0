// From the options of `sim` to a plan, and back.
#include "apps/cli/playing.h"

#include "interp/support/memory.h"

enum { MAX_POINTS = 99, USUAL_GAMES = 1000 };

#define USUAL_PLAYER "rules"

static const Option DECKS[MAX_VERSIONS][SIDE_COUNT] = {{OPTION_CORP, OPTION_RUNNER},
                                                       {OPTION_VS_CORP, OPTION_VS_RUNNER}};
static const Option PLAYERS[MAX_VERSIONS][SIDE_COUNT] = {{OPTION_CORP_AI, OPTION_RUNNER_AI},
                                                         {OPTION_VS_CORP_AI, OPTION_VS_RUNNER_AI}};

// A variant has whatever it does not change.
static const char *value_for(const Arguments *arguments, const Option options[][SIDE_COUNT],
                             int version, Side side) {
    const char *changed = version == VARIANT ? arguments->values[options[VARIANT][side]] : NULL;
    return changed ? changed : arguments->values[options[BASELINE][side]];
}

static bool has_variant(const Arguments *arguments) {
    bool found = arguments->values[OPTION_VS_CARDS];
    for (Side side = CORP; side < SIDE_COUNT; side++)
        found |=
            arguments->values[DECKS[VARIANT][side]] || arguments->values[PLAYERS[VARIANT][side]];
    return found;
}

// ---- Usage

static bool read_players(const Arguments *arguments, Plan *plan) {
    Text error = {0};
    for (int i = 0; i < plan->version_count; i++) {
        Version *version = &plan->versions[i];
        for (Side side = CORP; !error.length && side < SIDE_COUNT; side++) {
            const char *name = value_for(arguments, PLAYERS, i, side);
            version->player_names[side] = name ? name : USUAL_PLAYER;
            iw_player_read(&version->match.players[side], version->player_names[side], &error);
        }
    }
    bool known = !error.length;
    if (!known)
        usage_error(arguments->command, "%s", error.bytes);
    text_destroy(&error);
    return known;
}

static bool read_options(const Arguments *arguments, IwOptions *options) {
    const char *access = arguments->values[OPTION_HQ_ACCESS];
    *options = (IwOptions){.seed = 1, .open_hq_access = access && same_text(access, "open")};
    if (access && !options->open_hq_access && !same_text(access, "private")) {
        usage_error(arguments->command, "--hq-access takes `private` or `open`, not `%s`", access);
        return false;
    }
    uint64_t points = 0;
    bool understood = read_number(arguments, OPTION_SEED, 0, UINT64_MAX, &options->seed) &&
                      read_number(arguments, OPTION_POINTS, 1, MAX_POINTS, &points);
    options->points_to_win = (int)points;
    return understood;
}

static bool read_usage(const Arguments *arguments, Plan *plan) {
    uint64_t threads = count_processors(MAX_THREADS);
    int viewer = NOBODY;
    plan->version_count = has_variant(arguments) ? MAX_VERSIONS : 1;
    plan->keep_logs = arguments->values[OPTION_LOG];
    plan->keep_records = arguments->values[OPTION_RECORD];
    plan->games = plan->keep_logs ? 1 : USUAL_GAMES;
    if (plan->keep_logs && arguments->values[OPTION_JSON]) {
        usage_error(arguments->command, "--log does not go with --json");
        return false;
    }
    bool understood = read_number(arguments, OPTION_GAMES, 1, MAX_GAMES, &plan->games) &&
                      read_number(arguments, OPTION_FIRST, 0, MAX_GAMES, &plan->first) &&
                      read_number(arguments, OPTION_THREADS, 1, MAX_THREADS, &threads) &&
                      read_viewer(arguments, OPTION_LOG, &viewer) &&
                      read_options(arguments, &plan->versions[BASELINE].match.options) &&
                      read_players(arguments, plan);
    plan->versions[VARIANT].match.options = plan->versions[BASELINE].match.options;
    plan->threads = (int)threads;
    plan->viewer = (Side)viewer;
    return understood;
}

// ---- Cards and decks

// A deck that the variant shares with the baseline is not read, or warned of, twice.
static ExitStatus load_decks(Request *request, const Arguments *arguments, int index,
                             const Cards *cards) {
    Plan *plan = &request->plan;
    Version *version = &plan->versions[index];
    const Version *baseline = &plan->versions[BASELINE];
    DeckOptions options;
    ExitStatus status = deck_options_read(&options, version->pool, arguments);
    if (status != FINE)
        return status;
    for (Side side = CORP; side < SIDE_COUNT; side++) {
        const char *name = value_for(arguments, DECKS, index, side);
        IwDeck *deck = &version->match.decks[side];
        version->deck_names[side] = path_last_part(name);
        if (index == VARIANT && !arguments->values[DECKS[VARIANT][side]] &&
            version->pool == baseline->pool)
            *deck = baseline->match.decks[side];
        else if (!load_deck_to_play(deck, cards, name, side, &options))
            status = BAD_INPUT;
    }
    version->format = request->formats[index] = options.format;
    return status;
}

// NULL if they have errors.
static const Cards *load_cards(Request *request, const Arguments *arguments, int index) {
    Cards *cards = &request->cards[index];
    if (index == BASELINE)
        cards_load_to_play(cards, arguments->card_paths, arguments->card_path_count, FOR_USE);
    else if (arguments->values[OPTION_VS_CARDS])
        cards_load_to_play(cards, &arguments->values[OPTION_VS_CARDS], 1, FOR_USE);
    else
        return &request->cards[BASELINE];
    return cards_report(cards) ? cards : NULL;
}

// Such as "night_market (Night Market 0.3)". The folders above it are the author's own business.
static void name_cards(const Cards *cards, const char *const *paths, int count, Text *out) {
    const SetTree *named = NULL;
    for (int i = 0; i < count; i++) {
        size_t length = strlen(paths[i]);
        Text path = {0};
        text_add_bytes(&path, paths[i], length - (length > 1 && has_suffix(paths[i], "/")));
        text_format(out, "%s%s", i ? ", " : "", path_last_part(text_string(&path)));
        text_destroy(&path);
    }
    for (int id = cards->first; cards->compilation && id < cards->pool->definition_count; id++) {
        const SetTree *set = cards->compilation->program.cards[id]->set;
        if (set && set != named)
            text_format(out, " (%s%s%s)", set->name, set->version ? " " : "",
                        set->version ? set->version : "");
        named = set ? set : named;
    }
}

static ExitStatus load_version(Request *request, const Arguments *arguments, int index) {
    Version *version = &request->plan.versions[index];
    const Cards *cards = load_cards(request, arguments, index);
    if (!cards)
        return BAD_INPUT;
    version->pool = cards->pool;
    if (cards == &request->cards[BASELINE])
        name_cards(cards, arguments->card_paths, arguments->card_path_count,
                   &request->names[index]);
    else
        name_cards(cards, &arguments->values[OPTION_VS_CARDS], 1, &request->names[index]);
    version->cards_name = request->names[index].bytes;
    ExitStatus status = load_decks(request, arguments, index, cards);
    if (status != FINE)
        return status;
    IwMatch *match = &version->match;
    if (!match->options.points_to_win)
        match->options.points_to_win = iw_deck_points_to_win(&match->decks[CORP], cards->pool);
    return FINE;
}

ExitStatus request_read(Request *request, const Arguments *arguments) {
    *request = (Request){0};
    ExitStatus status = read_usage(arguments, &request->plan) ? FINE : BAD_USAGE;
    for (int version = 0; status == FINE && version < request->plan.version_count; version++)
        status = load_version(request, arguments, version);
    return status;
}

void request_destroy(Request *request) {
    for (int version = 0; version < MAX_VERSIONS; version++) {
        cards_destroy(&request->cards[version]);
        text_destroy(&request->names[version]);
        iw_format_destroy(request->formats[version]);
    }
}

// ---- The command again

// Quoted so that a shell takes it as one word, whatever is in it.
static void add_option(Option option, const char *value, Text *out) {
    if (!value)
        return;
    text_format(out, " --%s '", OPTIONS[option].name);
    for (const char *at = value; *at; at++)
        text_format(out, *at == '\'' ? "'\\%c'" : "%c", *at);
    text_add(out, "'");
}

void describe_command(const Arguments *arguments, Text *out) {
    static const Option REPEATED[] = {
        OPTION_CORP,      OPTION_RUNNER,     OPTION_CORP_AI,      OPTION_RUNNER_AI, OPTION_VS_CORP,
        OPTION_VS_RUNNER, OPTION_VS_CORP_AI, OPTION_VS_RUNNER_AI, OPTION_VS_CARDS,  OPTION_POINTS,
        OPTION_HQ_ACCESS, OPTION_SEED,       OPTION_RECORD};
    text_add(out, "icewright sim");
    for (int i = 0; i < COUNT_OF(REPEATED); i++)
        add_option(REPEATED[i], arguments->values[REPEATED[i]], out);
    for (int i = 0; i < arguments->identity_count; i++)
        add_option(OPTION_IDENTITY, arguments->identities[i], out);
    for (int i = 0; i < arguments->card_path_count; i++)
        add_option(OPTION_CARDS, arguments->card_paths[i], out);
}
