// Compiling the drafts, and showing the cards and the tests of the first.
#include "apps/server/workbench/workbench.h"
#include "interp/support/clock.h"
#include "toolkit/authoring/lsp/messages.h"
#include "toolkit/authoring/lsp/places.h"
#include "toolkit/authoring/test_runner/test_runner.h"

enum { MAX_CARDS_SHOWN = 20, MAX_TESTS_SHOWN = 100 };

#define TESTING_SECONDS 0.5 // No test starts after this. A card's tests take a few milliseconds.

static void add_diagnostics(const Diagnostics *all, cJSON *list) {
    for (const Diagnostic *found = all->items; found < all->items + all->count; found++) {
        cJSON *item = json_append_object(list);
        cJSON_AddStringToObject(item, "file", found->span.source->name);
        cJSON_AddItemToObject(item, "range", range_of(found->span));
        cJSON_AddBoolToObject(item, "warning", found->warning);
        cJSON_AddStringToObject(item, "code", found->code);
        cJSON_AddStringToObject(item, "message", found->message);
        cJSON_AddStringToObject(item, "hint", found->hint);
    }
}

static void add_cards(const Edition *edition, const Source *file, cJSON *list) {
    const IwPool *pool = edition->pool;
    for (int card = 0, shown = 0; card < pool->definition_count && shown < MAX_CARDS_SHOWN;
         card++) {
        const CardTree *tree = edition->compilation->program.cards[card];
        if (tree->span.source != file)
            continue;
        cJSON *json = draw_edition_card(edition, (DefinitionId)card);
        cJSON_AddStringToObject(json, "title", tree->title);
        cJSON_AddStringToObject(json, "side", SIDE_WORDS[tree->printed.side]);
        cJSON_AddStringToObject(json, "english", pool_string(pool, pool->definitions[card].text));
        cJSON_AddNumberToObject(json, "line", tree->span.line);
        cJSON_AddItemToArray(list, json);
        shown++;
    }
}

// Returns how many it did not get to.
static int add_tests(const Edition *edition, const Source *file, cJSON *list) {
    const Compilation *compilation = edition->compilation;
    double end = clock_seconds() + TESTING_SECONDS;
    int run = 0;
    int skipped = 0;
    for (const TestCase *test = compilation->tests;
         test < compilation->tests + compilation->test_count; test++) {
        if (!same_text(test->file, file->name))
            continue;
        if (run++ >= MAX_TESTS_SHOWN || clock_seconds() > end) {
            skipped++;
            continue;
        }
        Text report = {0};
        cJSON *item = json_append_object(list);
        cJSON_AddStringToObject(item, "name", test->name);
        cJSON_AddNumberToObject(item, "line", test->line);
        cJSON_AddBoolToObject(item, "passed", test_run(edition->pool, test, NULL, &report));
        json_add_text(item, "report", &report);
    }
    return skipped;
}

void answer_check(const Edition *own, const cJSON *message, Reply *reply) {
    Edition edition = edition_link(own, json_given(message, "drafts"));
    const Source *first = &edition.sources.items[own->sources.count];
    cJSON *json = answer(reply);
    cJSON_AddBoolToObject(json, "compiled", edition.pool != NULL);
    add_diagnostics(&edition.compilation->diagnostics, cJSON_AddArrayToObject(json, "diagnostics"));
    if (edition.pool) {
        add_cards(&edition, first, cJSON_AddArrayToObject(json, "cards"));
        int skipped = add_tests(&edition, first, cJSON_AddArrayToObject(json, "tests"));
        cJSON_AddNumberToObject(json, "tests_not_run", skipped);
    }
    edition_close(&edition);
}
