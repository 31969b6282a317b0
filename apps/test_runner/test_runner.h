// Runs the tests that are written in the card language, through the engine's public interface.
#pragma once

#include "engine/icewright.h"
#include "grammar/test_case.h"

// On failure, says what went wrong in `report`. `ran`, if given, has a flag for each ability in the
// pool, which is set if the test ran it.
bool test_run(const IwPool *pool, const TestCase *test, bool *ran, Text *report);
