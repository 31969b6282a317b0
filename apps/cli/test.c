// `icewright test`.
#include "apps/cli/testing.h"
#include "toolkit/authoring/test_runner/trace.h"
#include "toolkit/sim/sim.h"

typedef struct {
    const Cards *cards;
    const char *only;
    bool traced;
    SourceMap map;            // Empty unless it is needed.
    Coverage *coverage;       // Or NULL.
    cJSON *failures, *traces; // NULL unless they are wanted as JSON.
    int passed, failed;
} Suite;

static void add_lines(cJSON *object, const char *name, const Text *lines) {
    cJSON *array = cJSON_AddArrayToObject(object, name);
    Text line = {0};
    for (const char *at = text_string(lines); take_line(&at, &line);)
        cJSON_AddItemToArray(array, cJSON_CreateString(text_string(&line)));
    text_destroy(&line);
}

static void report_failure(const Suite *suite, const TestCase *test, const Failure *failure) {
    Text report = {0};
    failure_describe(failure, test, &report);
    fprintf(suite->failures ? stderr : stdout, "%s\n", text_string(&report));
    text_destroy(&report);
    if (!suite->failures)
        return;
    cJSON *json = add_located(suite->failures, test->file, failure->line);
    cJSON_AddStringToObject(json, "test", test->name);
    cJSON_AddStringToObject(json, "expected", text_string(&failure->expected));
    cJSON_AddStringToObject(json, "actual", text_string(&failure->actual));
    add_lines(json, "log", &failure->log);
    add_lines(json, "trial", &failure->trial);
    cJSON_AddStringToObject(json, "question", text_string(&failure->question));
    add_lines(json, "choices", &failure->choices);
    add_lines(json, "steps", &failure->steps);
}

static void add_trace(cJSON *traces, const TestCase *test, const Trace *trace) {
    cJSON *json = add_located(traces, test->file, test->line);
    cJSON_AddStringToObject(json, "test", test->name);
    cJSON *lines = cJSON_AddArrayToObject(json, "trace");
    for (int i = 0; i < trace->count; i++) {
        const TraceLine *line = &trace->lines[i];
        cJSON *item = add_located(lines, line->file, line->line);
        cJSON_AddStringToObject(item, "kind", TRACE_KIND_NAMES[line->kind]);
        if (line->card)
            cJSON_AddStringToObject(item, "card", line->card);
        cJSON_AddStringToObject(item, "text", text_string(&line->text));
    }
}

static void report_trace(const Suite *suite, const TestCase *test, TestResult result) {
    Trace trace = trace_create(suite->cards->pool, &suite->map, test, result);
    if (suite->traces) {
        add_trace(suite->traces, test, &trace);
    } else {
        Text text = {0};
        text_format(&text, "%s:%u: trace of: ", test->file, test->line);
        text_add_printable(&text, test->name, strlen(test->name));
        text_add(&text, "\n");
        trace_describe(&trace, &text);
        text_add(&text, "\n");
        print_text(&text);
    }
    trace_destroy(&trace);
}

static void warn_of_hollow_step(const TestCase *test, const TestStep *step) {
    fprintf(
        stderr,
        "%s:%u: warning: this `cannot` holds only because the moment for that step never comes\n"
        "  hint: add the steps that lead to it. If it is meant not to come, end the line with "
        "`here`, or write `expect %s is not asked`\n",
        test->file, step->line, SIDE_WORDS[step->side]);
}

static void run_test(Suite *suite, const TestCase *test) {
    Failure failure = {0};
    TestResult result = test_play(suite->cards->pool, test,
                                  suite->coverage ? &suite->coverage->observer : NULL, &failure);
    if (suite->traced)
        report_trace(suite, test, result);
    if (!result.passed)
        report_failure(suite, test, &failure);
    if (result.hollow)
        warn_of_hollow_step(test, result.hollow);
    ++*(result.passed ? &suite->passed : &suite->failed);
    failure_destroy(&failure);
}

static Suite suite_create(const Cards *cards, const Arguments *arguments) {
    const char *const *values = arguments->values;
    Suite suite = {cards, values[OPTION_ONLY], values[OPTION_TRACE]};
    if (suite.traced || values[OPTION_COVERAGE])
        suite.map = source_map_create(cards->compilation);
    if (values[OPTION_JSON])
        suite.failures = cJSON_CreateArray();
    if (values[OPTION_JSON] && suite.traced)
        suite.traces = cJSON_CreateArray();
    return suite;
}

// Returns the JSON so far, if that is wanted.
static cJSON *report_counts(const Suite *suite) {
    if (!suite->failures) {
        printf("%d passed, %d failed\n", suite->passed, suite->failed);
        return NULL;
    }
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "passed", suite->passed);
    cJSON_AddNumberToObject(json, "failed", suite->failed);
    if (suite->failed)
        cJSON_AddItemToObject(json, "failures", suite->failures);
    else
        cJSON_Delete(suite->failures);
    if (suite->traces)
        cJSON_AddItemToObject(json, "traces", suite->traces);
    return json;
}

static bool read_threads(const Arguments *arguments, uint64_t *threads) {
    *threads = count_processors(MAX_THREADS);
    return read_number(arguments, OPTION_THREADS, 1, MAX_THREADS, threads);
}

static ExitStatus run_tests(const Cards *cards, const Arguments *arguments) {
    const Compilation *compilation = cards->compilation;
    Suite suite = suite_create(cards, arguments);
    if (arguments->values[OPTION_COVERAGE])
        suite.coverage = coverage_create(&suite.map);
    for (int i = 0; i < compilation->test_count; i++)
        if (test_is_selected(&compilation->tests[i], suite.only))
            run_test(&suite, &compilation->tests[i]);

    cJSON *json = report_counts(&suite);
    bool none_selected = suite.only && suite.passed + suite.failed == 0;
    uint64_t threads;
    if (suite.coverage && !none_selected)
        report_coverage(cards, suite.coverage, json);
    fflush(stdout);
    if (none_selected)
        fprintf(stderr, "icewright: no test has \"%s\" in its name\n", suite.only);
    else if (arguments->values[OPTION_MUTATE] && suite.failed)
        fputs("icewright: the cards are mutated only once all their tests pass\n", stderr);
    else if (arguments->values[OPTION_MUTATE] && read_threads(arguments, &threads))
        report_mutants(cards, suite.only, (int)threads, json);
    if (json)
        print_json(json);
    coverage_destroy(suite.coverage);
    source_map_destroy(&suite.map);
    return suite.failed || none_selected ? BAD_INPUT : FINE;
}

static ExitStatus test_once(const Arguments *arguments) {
    return with_cards(arguments, FOR_TESTS, run_tests);
}

static ExitStatus test_command(const Arguments *arguments) {
    if (!read_threads(arguments, &(uint64_t){0}))
        return BAD_USAGE;
    return arguments->values[OPTION_WATCH] ? watch(arguments, test_once) : test_once(arguments);
}

const Command TEST_COMMAND = {"test",
                              "[PATH...]",
                              "Run the tests in card files.",
                              "icewright test my_set/my_card.card",
                              WITH(ONLY) | WITH(TRACE) | WITH(COVERAGE) | WITH(MUTATE) |
                                  WITH(WATCH) | WITH(THREADS) | WITH(JSON),
                              0,
                              test_command};
