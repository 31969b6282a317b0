// Runs the tests that are written in the card language, through the engine's public interface.
#pragma once

#include "engine/inspection.h"
#include "grammar/test_case.h"

// What went wrong. It starts zeroed. `log`, `trial`, `choices` and `steps` have a line for each
// entry.
typedef struct {
    uint32_t line;
    const char *step; // As it was written; NULL if the position is at fault.
    Text expected, actual;
    Side reader; // Of the log.
    Text log;
    Text trial;    // What the log gained while a `can` or a `cannot` was tried out.
    Text question; // What the game was asking of whom, or how it ended.
    Text choices;
    Text steps;   // The one that takes each choice.
    bool by_luck; // Another seed passed.
} Failure;

void failure_describe(const Failure *failure, const TestCase *test, Text *out);
void failure_destroy(Failure *failure);

// Follows a test as it is played. Any part may be NULL.
typedef struct {
    bool *ran; // A flag for each ability in the pool, which is set if it runs.
    const IwTracer *tracer;
    // These get the tracer's context. An expectation is judged at a table of its own.
    void (*before_step)(void *context, const IwTable *table, const TestStep *step);
    void (*after_step)(void *context, const IwTable *table);
} Observer;

typedef struct {
    bool passed;
    uint64_t seed;        // That it failed with, or else the first.
    const TestStep *step; // That failed, if one did.
    // The first `cannot` that held only because the moment for its move never came, or NULL.
    const TestStep *hollow;
} TestResult;

// Plays the test with several seeds, until one fails. `observer` and `failure` can be NULL.
TestResult test_play(const IwPool *pool, const TestCase *test, const Observer *observer,
                     Failure *failure);

// The same with the failure in words, and with no observer but `ran`.
bool test_run(const IwPool *pool, const TestCase *test, bool *ran, Text *report);

// Starts a game from the test's position, with its points to win and any open access to HQ.
bool test_arrange(const TestCase *test, IwTable *table, IwOptions options, Text *error);

// Whether its name has the text in it, loosely spelled. NULL selects every test.
bool test_is_selected(const TestCase *test, const char *only);
