// What an author could type next, for the report of a test that failed.
#pragma once

#include "toolkit/authoring/test_runner/session.h"

// The step that takes one of the legal choices. What the author must fill in is in capitals.
void advise_step(const IwTable *table, int choice, Text *out);

// Why the game cannot go on to a goal by itself, and what to do about it.
void advise_on_stop(IwTable *table, Goal goal, Text *out);
