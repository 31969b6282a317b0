// What the engine considered during a test, and why each ability did or did not fire.
#pragma once

#include "toolkit/authoring/test_runner/landmarks.h"
#include "toolkit/authoring/test_runner/test_runner.h"

typedef enum {
    TRACE_STEP,    // Of the test.
    TRACE_LOG,     // An entry.
    TRACE_EVENT,   // One that some ability waits for.
    TRACE_TRIGGER, // A verdict on an ability that waits for the latest event.
    TRACE_ABILITY, // Any other verdict, or a branch that an ability took.
    TRACE_KIND_COUNT
} TraceKind;

extern const char *const TRACE_KIND_NAMES[TRACE_KIND_COUNT];

typedef struct {
    TraceKind kind;
    const char *file; // NULL for the log and events.
    uint32_t line;
    const char *card; // The title, for what is about an ability.
    Text text;
} TraceLine;

typedef struct {
    TraceLine *lines;
    int count;
} Trace;

// Plays the test again as it went in `result`.
Trace trace_create(const IwPool *pool, const SourceMap *map, const TestCase *test,
                   TestResult result);
void trace_destroy(Trace *trace);
void trace_describe(const Trace *trace, Text *out);
