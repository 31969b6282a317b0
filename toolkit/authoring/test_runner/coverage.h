// Which abilities and branches the tests get to.
#pragma once

#include "toolkit/authoring/test_runner/landmarks.h"
#include "toolkit/authoring/test_runner/test_runner.h"

typedef struct {
    Observer observer; // Play the tests with this.
    IwTracer tracer;
    const SourceMap *map;
    bool *entered; // For each landmark that is a branch.
} Coverage;

Coverage *coverage_create(const SourceMap *map);
void coverage_destroy(Coverage *coverage);

// For an ability or a branch.
bool coverage_includes(const Coverage *coverage, const Landmark *landmark);
