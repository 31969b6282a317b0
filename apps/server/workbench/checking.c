// Compiling the drafts, and showing the cards and the tests of the first.
#include "apps/server/workbench/workbench.h"
#include "interp/support/clock.h"
#include "toolkit/authoring/lsp/messages.h"
#include "toolkit/authoring/lsp/places.h"
#include "toolkit/authoring/test_runner/test_runner.h"

enum { MAX_CARDS_SHOWN = 20, MAX_TESTS_SHOWN = 100 };

#define TESTING_SECONDS 0.5 // No test starts after this. A card's tests take a few milliseconds.

// A set from a spreadsheet has hundreds of warnings, so only those of the open file are given.
static void add_diagnostics(const Diagnostics *all, const Source *open, cJSON *list) {
    for (const Diagnostic *found = all->items; found < END_OF(all->items, all->count); found++) {
        if (found->warning && found->span.source != open)
            continue;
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
        cJSON_AddStringToObject(json, "english", pool_string(pool, pool->definitions[card].text));
        cJSON_AddNumberToObject(json, "line", tree->span.line);
        cJSON_AddItemToArray(list, json);
        shown++;
    }
}

// That of its file's card, or else whose turn it starts in.
static Side side_of_test(const Edition *edition, const Source *file, const TestCase *test) {
    const Program *program = &edition->compilation->program;
    const CardTree *above = NULL;
    for (int i = 0; i < program->card_count; i++)
        if (program->cards[i]->span.source == file &&
            (!above || program->cards[i]->span.line < test->line))
            above = program->cards[i];
    return above ? above->printed.side : test->position.active;
}

// The tests of a shipped card that was copied and renamed would still pass, on the original.
static bool tries_a_draft(const Edition *edition, const TestCase *test) {
    for (int i = 0; i < test->position.card_count; i++)
        if (is_drafted(edition, test->position.cards[i].definition))
            return true;
    return false;
}

static bool needs_people(const IwPool *pool, const TestCase *test) {
    for (int i = 0; i < test->position.card_count; i++)
        if (pool->definitions[test->position.cards[i].definition].flags & DEFINITION_DRAFT)
            return true;
    return false;
}

// Returns how many it did not get to.
static int add_tests(const Edition *edition, const Source *file, cJSON *list) {
    const Compilation *compilation = edition->compilation;
    double end = clock_seconds() + TESTING_SECONDS;
    int run = 0;
    int skipped = 0;
    for (const TestCase *test = compilation->tests;
         test < END_OF(compilation->tests, compilation->test_count); test++) {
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
        cJSON_AddStringToObject(item, "side", SIDE_WORDS[side_of_test(edition, file, test)]);
        cJSON_AddBoolToObject(item, "tries_a_draft", tries_a_draft(edition, test));
        cJSON_AddBoolToObject(item, "by_hand", needs_people(edition->pool, test));
        cJSON_AddBoolToObject(item, "passed", test_run(edition->pool, test, NULL, &report));
        json_add_text(item, "report", &report);
    }
    return skipped;
}

// The card that each draft declares, and the picture that it names.
static void add_contents(const Edition *edition, cJSON *list) {
    const Program *program = &edition->compilation->program;
    for (int i = program->card_count - edition->compilation->card_count; i < program->card_count;
         i++) {
        cJSON *item = json_append_object(list);
        cJSON_AddStringToObject(item, "title", program->cards[i]->title);
        cJSON_AddStringToObject(item, "file", program->cards[i]->span.source->name);
        cJSON_AddNumberToObject(item, "line", program->cards[i]->span.line);
        cJSON_AddItemToObject(item, "art",
                              json_string_or_null(program->cards[i]->presentation.art));
    }
}

void answer_check(const Edition *own, const cJSON *message, Reply *reply) {
    Edition edition = edition_link(own, json_given(message, "drafts"));
    const Compilation *whole = edition.failed ? edition.failed : edition.compilation;
    const Source *first = &edition.compilation->program.scopes.sources[own->sources.count];
    cJSON *json = answer(reply);
    cJSON_AddBoolToObject(json, "compiled", whole->pool != NULL);
    add_diagnostics(&whole->diagnostics, &whole->program.scopes.sources[own->sources.count],
                    cJSON_AddArrayToObject(json, "diagnostics"));
    if (edition.pool) {
        add_cards(&edition, first, cJSON_AddArrayToObject(json, "cards"));
        int skipped = add_tests(&edition, first, cJSON_AddArrayToObject(json, "tests"));
        cJSON_AddNumberToObject(json, "tests_not_run", skipped);
        add_contents(&edition, cJSON_AddArrayToObject(json, "contents"));
    }
    edition_close(&edition);
}
