// Writes the fuzzers' first inputs, from the built-in cards and decks and from random cards.
// Usage: sow FOLDER
#include "tests/fuzz/fuzzing.h"

#include "toolkit/built_in/built_in.h"
#include "toolkit/files/files.h"
#include "toolkit/sim/sim.h"

#include <cjson/cJSON.h>

enum { INVENTED_SETS = 40, CARDS_IN_POOL = 5, RECORDS = 12, SMALL_DECK = 8 };

static const char *root;

// Empties the text.
static void sow(const char *fuzzer, Text *input) {
    static int count;
    Text path = {0};
    Text error = {0};
    path_join(root, fuzzer, &path);
    make_folder(path.bytes, &error);
    text_format(&path, "/seed-%d", count++);
    if (!write_file(path.bytes, input, REPLACE_OUTPUT, &error))
        give_up(error.bytes);
    text_destroy(&path);
    text_destroy(input);
}

// Some cards need a definition in another's file, and so make no pool here.
static void sow_small(Text *source) {
    Build build = build_small(text_string(source), source->length);
    Text bytecode = {0};
    if (build.compilation->pool) {
        pool_write(build.compilation->pool, &bytecode);
        sow("bytecode", &bytecode);
    }
    build_destroy(&build);
    sow("compiler", source);
}

static void sow_cards(void) {
    Text several = {0};
    Text one = {0};
    for (int i = 0; i < BUILT_IN_CARDS_COUNT; i++) {
        const char *text = BUILT_IN_CARDS[i].text;
        const char *tests = strstr(text, "\ntest ");
        if (!tests)
            continue;
        text_add_bytes(&several, text, (size_t)(tests - text) + 1);
        if (i % CARDS_IN_POOL)
            continue;
        sow_small(&several);
        if (i % (3 * CARDS_IN_POOL))
            continue;
        text_format(&one, "// all\n%s", text);
        sow("compiler", &one);
    }
    text_destroy(&several);
    for (uint64_t seed = 0; seed < INVENTED_SETS; seed++) {
        invent_cards(seed, &(Inventory){0}, &one);
        sow_small(&one);
    }
}

static void sow_card_data(const IwPool *pool) {
    for (int id = 0; id < pool->definition_count; id += 2) {
        const Definition *card = &pool->definitions[id];
        cJSON *json = cJSON_CreateObject();
        cJSON_AddStringToObject(json, "title", pool_title(pool, id));
        cJSON_AddStringToObject(json, "code", pool_string(pool, card->code));
        cJSON_AddStringToObject(json, "type_code", CARD_TYPE_WORDS[card->type]);
        cJSON_AddStringToObject(json, "side_code", SIDE_WORDS[card->side]);
        cJSON_AddStringToObject(json, "faction_code", "nbn");
        cJSON_AddStringToObject(json, "pack_code", pool_string(pool, card->set));
        cJSON_AddStringToObject(json, "text", pool_string(pool, card->text));
        cJSON_AddNumberToObject(json, "cost", definition_stat(card, STAT_COST));
        char *printed = cJSON_PrintUnformatted(json);
        Text text = text_of(printed, strlen(printed));
        sow("card_data", &text);
        cJSON_free(printed);
        cJSON_Delete(json);
    }
}

static bool sow_record(void *context, uint64_t number, int version, const Story *story) {
    Text record = text_of(story->record.bytes, story->record.length);
    (void)context, (void)number, (void)version;
    sow("record", &record);
    return true;
}

// Short games with few cards, so that a change to one has some chance of mattering.
static void sow_games(const IwPool *pool, int version_count) {
    Version version = {pool, starter_match(pool), {"a", "b"}, {"random", "random"}};
    version.match.options.turn_limit = 3;
    version.match.decks[CORP].size = version.match.decks[RUNNER].size = SMALL_DECK;
    Plan plan = {{version, version},
                 version_count,
                 .games = RECORDS / version_count,
                 .keep_records = true,
                 .on_game = sow_record};
    Text text = {0};
    plan.versions[VARIANT].match.decks[RUNNER].size--;
    Report *report = simulate(&plan, &text);
    report_write_json(report, &text);
    sow("report", &text);
    report_destroy(report);
}

static void sow_shelf(const Source *files, int count) {
    for (int i = 0; i < count; i++) {
        Text text = text_of(files[i].text, files[i].length);
        sow("deck", &text);
    }
}

int main(int argc, char **argv) {
    if (argc != 2)
        give_up("usage: sow FOLDER");
    root = argv[1];
    sow_cards();
    sow_card_data(shipped_pool());
    sow_games(shipped_pool(), 1);
    sow_games(shipped_pool(), MAX_VERSIONS);
    sow_shelf(BUILT_IN_DECKS, BUILT_IN_DECKS_COUNT);
    sow_shelf(BUILT_IN_FORMATS, BUILT_IN_FORMATS_COUNT);
    return 0;
}
