// What the parts of `icewright test` share.
#pragma once

#include "apps/cli/cli.h"
#include "toolkit/authoring/test_runner/coverage.h"

// ---- test_gaps.c. Each prints its findings, or else adds them to `json` if that is not NULL.

void report_coverage(const Cards *cards, const Coverage *coverage, cJSON *json);
void report_mutants(const Cards *cards, const char *only, int threads, cJSON *json);

// Starts an object in an array with a place in the source.
cJSON *add_located(cJSON *array, const char *file, uint32_t line);

// ---- watch.c

// Calls `run` now, and again whenever what it reads at the operands has changed, until interrupted.
ExitStatus watch(const Arguments *arguments, ExitStatus (*run)(const Arguments *arguments));
