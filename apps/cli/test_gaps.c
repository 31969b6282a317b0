// What the tests leave out: `--coverage` and `--mutate`.
#include "apps/cli/testing.h"
#include "interp/support/memory.h"
#include "toolkit/authoring/test_runner/mutation.h"

cJSON *add_located(cJSON *array, const char *file, uint32_t line) {
    cJSON *json = cJSON_CreateObject();
    if (file) {
        cJSON_AddStringToObject(json, "file", file);
        cJSON_AddNumberToObject(json, "line", line);
    }
    cJSON_AddItemToArray(array, json);
    return json;
}

// Prints it, or else adds it to `gaps` if that is not NULL.
static void report_gap(cJSON *gaps, Span span, const char *owner, const char *kind,
                       const char *text) {
    if (!gaps) {
        printf("%s:%u: %s: %s\n", span.source->name, span.line, owner, text);
        return;
    }
    cJSON *json = add_located(gaps, span.source->name, span.line);
    cJSON_AddStringToObject(json, "card", owner);
    cJSON_AddStringToObject(json, "kind", kind);
    cJSON_AddStringToObject(json, "text", text);
}

// ---- Coverage

typedef struct {
    int run, total;
} Share;

static void add_share(cJSON *json, const char *name, Share share) {
    cJSON *object = cJSON_AddObjectToObject(json, name);
    cJSON_AddNumberToObject(object, "run", share.run);
    cJSON_AddNumberToObject(object, "total", share.total);
}

static void report_missed(const Pool *pool, const Landmark *landmark, cJSON *missed) {
    Text text = {0};
    landmark_describe_missed(landmark, pool, &text);
    report_gap(missed, landmark->site, pool_title(pool, pool->abilities[landmark->ability].card),
               landmark_is_branch(landmark) ? "branch" : "ability", text_string(&text));
    text_destroy(&text);
}

void report_coverage(const Cards *cards, const Coverage *coverage, cJSON *json) {
    const SourceMap *map = coverage->map;
    cJSON *report = json ? cJSON_AddObjectToObject(json, "coverage") : NULL;
    cJSON *missed = json ? cJSON_AddArrayToObject(report, "missed") : NULL;
    Share abilities = {0};
    Share branches = {0};
    for (int i = 0; i < map->count; i++) {
        const Landmark *landmark = &map->landmarks[i];
        bool branch = landmark_is_branch(landmark);
        if (!source_is_asked_about(landmark->site.source) ||
            !(branch || landmark->kind == LANDMARK_ABILITY))
            continue;
        Share *share = branch ? &branches : &abilities;
        share->total++;
        if (coverage_includes(coverage, landmark))
            share->run++;
        else if (!branch || coverage_includes(coverage, landmark_of(map, landmark->ability)))
            report_missed(cards->pool, landmark, missed);
    }
    if (json) {
        add_share(report, "abilities", abilities);
        add_share(report, "branches", branches);
    } else {
        printf("The tests ran %d of %d abilit%s and %d of %d branch%s.\n", abilities.run,
               abilities.total, abilities.total == 1 ? "y" : "ies", branches.run, branches.total,
               branches.total == 1 ? "" : "es");
    }
}

// ---- Mutants

static const char *owner_of(const Mutant *mutant) {
    return mutant->card ? mutant->card->title : mutant->keyword->word.name;
}

static void report_untested(const Mutant *mutant) {
    report_gap(NULL, mutant->card ? mutant->card->span : mutant->keyword->span, owner_of(mutant),
               NULL, "it has no tests of its own, so every change to it is missed");
}

static void report_survivor(const Mutant *mutant, cJSON *survivors) {
    Text text = {0};
    text_format(&text, "%s%s", survivors ? "" : "the tests still pass ", mutant->description);
    report_gap(survivors, mutant->span, owner_of(mutant), MUTATION_NAMES[mutant->kind],
               text_string(&text));
    text_destroy(&text);
}

static void print_fates(const int counts[FATE_COUNT]) {
    int judged = counts[CAUGHT] + counts[MISSED];
    int permille = judged ? (int)(counts[CAUGHT] * INT64_C(1000) / judged) : 0; // Never rounded up.
    if (judged)
        printf("The tests caught %d of %d change%s (%d.%d%%).\n", counts[CAUGHT], judged,
               plural((uint64_t)judged), permille / 10, permille % 10);
    else
        puts("There was nothing to change.");
    if (counts[MISSED])
        puts("Only the tests in a card's own file, or in a file with no cards, count for it.");
    if (counts[INVALID] || counts[UNCHANGED])
        printf("Not counted: %d that did not compile, and %d that compiled to the same rules.\n",
               counts[INVALID], counts[UNCHANGED]);
}

void report_mutants(const Cards *cards, const char *only, int threads, cJSON *json) {
    static const char *const FATE_KEYS[] = {"caught", "missed", "invalid", "unchanged"};
    cJSON *report = json ? cJSON_AddObjectToObject(json, "mutants") : NULL;
    cJSON *survivors = json ? cJSON_AddArrayToObject(report, "survivors") : NULL;
    Mutants mutants = {0};
    mutants_of_keywords(&mutants, cards->compilation);
    mutants_of_cards(&mutants, cards->compilation);
    Fate *fates = mutants_judge(&mutants, cards->compilation, only, threads);
    int counts[FATE_COUNT] = {0};
    const char *last_untested = NULL;
    for (int i = 0; i < mutants.count; i++) {
        const Mutant *mutant = &mutants.items[i];
        counts[fates[i] == UNTESTED ? MISSED : fates[i]]++;
        if (fates[i] == MISSED || (fates[i] == UNTESTED && json)) {
            report_survivor(mutant, survivors);
        } else if (fates[i] == UNTESTED && owner_of(mutant) != last_untested) {
            report_untested(mutant);
            last_untested = owner_of(mutant);
        }
    }
    for (int fate = 0; json && fate < COUNT_OF(FATE_KEYS); fate++)
        cJSON_AddNumberToObject(report, FATE_KEYS[fate], counts[fate]);
    if (!json)
        print_fates(counts);
    memory_free(fates);
    mutants_destroy(&mutants);
}
