// `icewright test`.
#include "apps/cli/cli.h"
#include "apps/test_runner/test_runner.h"

static ExitStatus run_tests(const Cards *cards, const Arguments *arguments) {
    const Compilation *compilation = cards->compilation;
    bool json = arguments->values[OPTION_JSON];
    int failed = 0;
    for (int i = 0; i < compilation->test_count; i++) {
        Text report = {0};
        if (!test_run(cards->pool, &compilation->tests[i], NULL, &report)) {
            fprintf(json ? stderr : stdout, "%s\n", text_string(&report));
            failed++;
        }
        text_destroy(&report);
    }
    if (json) {
        cJSON *counts = cJSON_CreateObject();
        cJSON_AddNumberToObject(counts, "passed", compilation->test_count - failed);
        cJSON_AddNumberToObject(counts, "failed", failed);
        print_json(counts);
    } else {
        printf("%d passed, %d failed\n", compilation->test_count - failed, failed);
    }
    return failed ? BAD_INPUT : FINE;
}

static ExitStatus test_command(const Arguments *arguments) {
    return with_cards(arguments, FOR_TESTS, run_tests);
}

const Command TEST_COMMAND = {"test",
                              "[PATH...]",
                              "Run the tests in card files.",
                              "icewright test my_set/my_card.card",
                              WITH(JSON),
                              0,
                              test_command};
