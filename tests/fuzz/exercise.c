// Putting cards, whatever they are, to every use.
#include "tests/fuzz/fuzzing.h"

#include "engine/state/game.h"
#include "grammar/format/format.h"
#include "toolkit/docs/docs.h"

enum { DECK_SIZE = 24, TURNS = 12, MOST_DECISIONS = 400, LOOK_PERIOD = 16 };

static const char PLAIN_CARDS[] =
    "identity \"Firm\" { faction: nbn, deck_size: 20 }\n"
    "identity \"Hacker\" { faction: shaper, deck_size: 20 }\n"
    "agenda \"Plan\" { faction: nbn, advancement: 2, points: 1 }\n"
    "ice \"Wall\" { faction: nbn, subtypes: [barrier], cost: 0, strength: 1; sub { give(1 tag) } "
    "}\n"
    "program \"Drill\" { faction: shaper, subtypes: [icebreaker], cost: 0, memory: 1, strength: 1\n"
    "  interface 1 credit { break(1 subroutine) } }\n";

const IwPool *shipped_pool(void) {
    static const IwPool *pool;
    return pool ? pool : (pool = load_built_in_pool());
}

Build build_small(const char *text, size_t length) {
    return build_on("/prelude/",
                    (Source[]){{"plain.card", PLAIN_CARDS, sizeof PLAIN_CARDS - 1, true},
                               {"given.card", text, length}},
                    2);
}

bool exercise_formatter(const Source *source, Text *formatted) {
    Diagnostics diagnostics = {0};
    Text again = {0};
    bool sound = format_source(source, formatted, &diagnostics);
    if (sound && (!format_source(&(Source){source->name, text_string(formatted), formatted->length},
                                 &again, &diagnostics) ||
                  strcmp(text_string(formatted), text_string(&again)) != 0))
        give_up("formatting a second time made a difference");
    text_destroy(&again);
    diagnostics_destroy(&diagnostics);
    return sound;
}

void exercise_docs(const Compilation *compilation) {
    const Pool *pool = compilation->pool;
    int first = pool->definition_count - compilation->card_count;
    Catalogue *catalogue = catalogue_create(pool, first, compilation, NULL);
    Folder folder = {0};
    Text text = {0};
    site_build(catalogue, &(PrintOrder){"a4"}, &folder);
    cards_in_markdown(catalogue, &folder, &text);
    cJSON_Delete(cards_in_json(catalogue));
    text_destroy(&text);
    folder_destroy(&folder);
    catalogue_destroy(catalogue);
}

// ---- Games

static IwDeck deal_deck(const IwPool *pool, Side side) {
    IwDeck deck = {0};
    bool has_identity = false;
    for (int id = pool->definition_count - 1; id >= 0 && deck.size < DECK_SIZE; id--) {
        const Definition *card = &pool->definitions[id];
        if (card->side != side || card->flags & DEFINITION_DRAFT)
            continue;
        if (card->type != IDENTITY)
            deck.cards[deck.size++] = (DefinitionId)id;
        else if (!has_identity)
            deck.identity = (DefinitionId)id;
        has_identity |= card->type == IDENTITY;
    }
    for (int i = 0; deck.size && deck.size < DECK_SIZE; i++)
        deck.cards[deck.size++] = deck.cards[i];
    return deck;
}

static void look_around(IwTable *table, IwRandom *random) {
    IwTable sample = {iw_game_create(), table->pool};
    IwFullBreak plan;
    Text text = {0};
    iw_game_view(&(IwTable){table->game, table->pool}, (Side)iw_random_below(random, NOBODY + 1),
                 &text);
    iw_choice_identify(table, 0, &text);
    iw_plan_full_break(table, &plan);
    if (iw_game_determinise(&sample, table->game, random->state))
        iw_game_apply(&sample, 0);
    text_destroy(&text);
    iw_game_destroy(sample.game);
}

static void audit(void *trouble, const IwTable *table) {
    if (!((Text *)trouble)->length)
        iw_game_audit(table, trouble);
}

// A card may well reach one of the engine's capacities, but must not catch it in a mistake.
static void check_ending(const IwTable *table, Text *trouble) {
    const Game *game = table->game;
    if (game->ending == IW_FAULT &&
        (game->fault == FAULT_MISSED_MOVE || game->fault == FAULT_NO_CHOICE))
        iw_ending_describe(table, trouble);
}

static void play_out(IwTable *table, uint64_t seed) {
    IwRandom random = iw_random_seeded(seed, 1);
    for (int i = 0; i < MOST_DECISIONS && iw_game_decision(table->game)->count; i++) {
        IwPlayer player = {iw_random_below(&random, 4) ? iw_random_player : iw_rules_player};
        if (i == (int)(seed % MOST_DECISIONS))
            player = (IwPlayer){iw_mcts_player, .iterations = 2};
        if (iw_random_below(&random, LOOK_PERIOD) == 0)
            look_around(table, &random);
        if (!iw_game_apply(table, iw_player_choose(&player, table, &random)))
            give_up("a player made a choice that was not listed");
    }
}

void exercise_pool(const IwPool *pool, uint64_t seed, Text *trouble) {
    IwDeck decks[SIDE_COUNT] = {deal_deck(pool, CORP), deal_deck(pool, RUNNER)};
    IwWatcher watcher = {trouble, audit};
    IwTable table = {iw_game_create(), pool, iw_log_create(), trouble ? &watcher : NULL};
    Text text = {0};
    if (iw_game_start(&table, decks,
                      &(IwOptions){seed, .turn_limit = TURNS, .stops = (IwStopPolicy)(seed % 2)})) {
        play_out(&table, seed);
        iw_game_snapshot(&table, &text);
        iw_log_describe(table.log, pool, (Side)(seed % 3), &text);
        iw_ending_describe(&table, &text);
        if (trouble)
            check_ending(&table, trouble);
    }
    text_destroy(&text);
    iw_log_destroy(table.log);
    iw_game_destroy(table.game);
}
