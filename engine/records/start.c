// How a recorded game starts: its options, its decks, and the sources of their cards.
#include "engine/records/record.h"

#include "interp/support/memory.h"

// ---- Writing

static const char *const STOP_KEYS[] = {
    [IW_STOP_AT_CHOICES] = "choices", [IW_STOP_AT_TABLE] = "table", [IW_STOP_ALWAYS] = "always"};

// With only its own cards, a replay must be told what the whole pool made the game allow for.
static void add_pauses(const IwTable *table, cJSON *json) {
    const IwOptions *options = &table->game->options;
    bool concealing = table->pool->concealed_windows || table->pool->concealed_interrupts;
    cJSON *pauses = cJSON_AddObjectToObject(json, "pauses");
    cJSON_AddStringToObject(pauses, "stops", STOP_KEYS[options->stops]);
    cJSON_AddBoolToObject(pauses, "wary",
                          options->wary || (concealing && options->stops == IW_STOP_AT_TABLE));
}

static cJSON *options_in_json(const IwTable *table) {
    const IwOptions *options = &table->game->options;
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "points_to_win", options->points_to_win);
    cJSON_AddNumberToObject(json, "turn_limit", options->turn_limit);
    cJSON_AddStringToObject(json, "hq_access", options->open_hq_access ? "open" : "private");
    if (options->drafts)
        cJSON_AddTrueToObject(json, "drafts");
    add_pauses(table, json);
    return json;
}

static cJSON *deck_in_json(const IwPool *pool, const IwDeck *deck) {
    cJSON *json = cJSON_CreateObject();
    iw_deck_add_to_json(deck, pool, json);
    return json;
}

static void mark_needs(const IwPool *pool, DefinitionId card, bool *needed) {
    const Definition *definition = &pool->definitions[card];
    for (int i = 0; i < definition->need_count; i++)
        needed[pool->needs[definition->first_need + i]] = true;
}

static bool share_a_file(const Passage *a, const Passage *b) {
    return same_text(a->file, b->file) && same_text(a->set, b->set) && a->built_in == b->built_in;
}

// Destroys the text.
static void add_source(cJSON *sources, const Passage *passage, Text *text) {
    cJSON *source = json_append_object(sources);
    cJSON_AddStringToObject(source, "name", passage->file);
    cJSON_AddStringToObject(source, "set", passage->set);
    cJSON_AddBoolToObject(source, "built_in", passage->built_in);
    cJSON_AddStringToObject(source, "text", text_string(text));
    text_destroy(text);
}

// A table pauses for any card of its pool that could be lurking. Were that only those of the
// decks, the pauses would tell what is in them.
cJSON *iw_record_sources(const IwTable *table, const IwDeck *decks, int count) {
    const IwPool *pool = table->pool;
    bool *needed = memory_allocate((size_t)pool->passage_count, sizeof *needed);
    for (int i = 0; i < pool->lurking_count && table->game->options.stops == IW_STOP_AT_TABLE; i++)
        mark_needs(pool, pool->abilities[pool->lurking[i]].card, needed);
    for (const IwDeck *deck = decks; deck < decks + count; deck++)
        for (int i = -1; i < deck->size + deck->outside; i++)
            mark_needs(pool, i < 0 ? deck->identity : deck->cards[i], needed);
    cJSON *sources = cJSON_CreateArray();
    Text text = {0};
    for (int i = 0; i < pool->passage_count; i++) {
        const Passage *passage = &pool->passages[i];
        if (needed[i])
            text_format(&text, "%s\n", passage->text);
        if (text.length && (i + 1 == pool->passage_count || !share_a_file(passage, passage + 1)))
            add_source(sources, passage, &text);
    }
    memory_free(needed);
    return sources;
}

cJSON *iw_record_start(const IwTable *table, const IwDeck decks[SIDE_COUNT]) {
    const IwPool *pool = table->pool;
    cJSON *start = cJSON_CreateObject();
    cJSON_AddNumberToObject(start, "schema", PLAIN_RECORD_SCHEMA);
    cJSON_AddItemToObject(start, "options", options_in_json(table));
    for (Side side = CORP; side < SIDE_COUNT; side++)
        cJSON_AddItemToObject(start, VIEWER_WORDS[side], deck_in_json(pool, &decks[side]));
    cJSON_AddItemToObject(start, "sources", iw_record_sources(table, decks, SIDE_COUNT));
    return start;
}

// ---- Reading

static bool read_cards(const IwPool *pool, const cJSON *cards, bool outside, IwDeck *deck,
                       Text *error) {
    for (const cJSON *count = cJSON_IsObject(cards) ? cards->child : NULL; count;
         count = count->next) {
        int card = pool_find(pool, count->string, error);
        if (card < 0)
            return false;
        for (int i = 0; i < count->valueint && deck->size + deck->outside < IW_MAX_DECK; i++)
            iw_deck_add(deck, (DefinitionId)card, outside);
    }
    return true;
}

static bool read_deck(const IwPool *pool, const cJSON *json, IwDeck *deck, Text *error) {
    int identity = pool_find(pool, json_string(json, "identity"), error);
    *deck = (IwDeck){.identity = (DefinitionId)identity};
    return identity >= 0 && read_cards(pool, json_member(json, "cards"), false, deck, error) &&
           read_cards(pool, json_member(json, "outside"), true, deck, error);
}

IwOptions recorded_pauses(const cJSON *start) {
    const cJSON *pauses = json_member(json_member(start, "options"), "pauses");
    IwOptions options = {.stops = IW_STOP_AT_TABLE, .wary = json_flag(pauses, "wary")};
    for (int stops = 0; stops < COUNT_OF(STOP_KEYS); stops++)
        if (same_text(json_string(pauses, "stops"), STOP_KEYS[stops]))
            options.stops = (IwStopPolicy)stops;
    return options;
}

bool iw_game_start_as_recorded(IwTable *table, const cJSON *start, IwOptions options, Text *error) {
    const cJSON *json = json_member(start, "options");
    options.points_to_win = json_integer(json, "points_to_win");
    options.turn_limit = json_integer(json, "turn_limit");
    options.open_hq_access = same_text(json_string(json, "hq_access"), "open");
    options.drafts = json_flag(json, "drafts");
    IwDeck decks[SIDE_COUNT];
    for (Side side = CORP; side < SIDE_COUNT; side++)
        if (!read_deck(table->pool, json_member(start, VIEWER_WORDS[side]), &decks[side], error))
            return false;
    bool started = iw_game_start(table, decks, &options);
    if (!started)
        text_add(error, "the record's decks have drafts, or cards of the wrong side");
    return started;
}
