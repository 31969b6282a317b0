// Checks for our own mistakes, in builds for tests, sanitizers and fuzzers. A user's mistake is
// never one of these, nor is anything that a card or verified bytecode can bring about.
#pragma once

#include <assert.h>

#define ASSERT(condition, message) assert((condition) && message)
